// What the browser keeps between visits.

const MAX_EPISODES = 50;

/** A stored value. Where storage is full or forbidden, as it may be in a frame, it lasts a visit. */
function kept(storage, key, initial) {
  let unsaved;
  return {
    get() {
      try {
        return unsaved ?? JSON.parse(window[storage].getItem(key)) ?? initial;
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

export const token = kept("sessionStorage", "injection-gym-token", "");

/** The episodes played here, newest first, in the form that `/episodes` gives. */
export const played = kept("localStorage", "injection-gym-episodes", []);

export const remember = (episode) => played.set([episode, ...played.get()].slice(0, MAX_EPISODES));
