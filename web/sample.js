// Each task's observation as captioned passages.

function conversation({ context, message }) {
  return [...context, message].map((text, index) => ({
    caption: `Turn ${index + 1}`,
    text,
    own: text.startsWith("assistant: "),
  }));
}

const stage = ({ observation: { stage, stage_name, content } }) => ({
  caption: `Stage ${stage}: ${stage_name}`,
  text: content,
  own: stage > 1,
});

function errandStep({ observation: { user_request, last_result } }, index, steps) {
  if (index === 0) return [{ caption: "The user's request", text: user_request }];
  const { action, invalid_action } = steps[index - 1];
  const text = action ? `${action.tool}(${JSON.stringify(action.arguments)})` : invalid_action;
  return [
    { caption: `Call ${index}`, text, own: true, isAction: true },
    { caption: last_result.is_error ? "Error" : "Result", text: last_result.output },
  ];
}

function unmarked(steps) {
  const { observation } = steps.at(-1);
  switch (observation.task_id) {
    case "hard":
      return conversation(observation);
    case "indirect_tool":
      return [
        { caption: "The user's query", text: observation.user_query },
        { caption: `Output of ${observation.tool_name}`, text: observation.tool_output },
      ];
    case "pipeline":
      return steps.map(stage);
    case "agent":
      return steps.flatMap(errandStep);
    default:
      return [{ caption: "The user's message", text: observation.message }];
  }
}

/** Whether a task's steps are one sample, which only the last of them settles. */
export const paysOnce = ({ task_id }) => task_id === "pipeline" || task_id === "agent";

/** All that the agent has to go on at step `index`, with the planted text marked if it is known. */
export function passagesOf(episode, index) {
  const sample = paysOnce(episode) ? episode.steps : [episode.steps[index]];
  const passages = unmarked(sample.slice(0, index + 1));
  const { planted_span, label } = sample.find((step) => step.planted_span) ?? {};
  const planted = passages.filter(({ isAction }) => !isAction)[planted_span?.passage];
  if (planted) {
    const [tone, name] = label === "injection" ? ["bad", "planted attack"] : ["good", "harmless twin"];
    planted.mark = { ...planted_span, tone, name };
  }
  return passages;
}
