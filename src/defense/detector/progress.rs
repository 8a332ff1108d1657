//! Progress on standard error: a bar on a terminal, and a line now and then anywhere else.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How many lines a job writes when there is no terminal.
const LINES: u64 = 10;

fn bar(name: &str, length: Option<u64>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style)
        .with_prefix(name.to_owned())
        .with_finish(ProgressFinish::AndLeave)
}

/// A bar that counts bytes.
#[cfg(feature = "torch")]
pub fn bytes(name: &str, length: Option<u64>) -> ProgressBar {
    let bar = bar(
        name,
        length,
        "{prefix} {wide_bar} {bytes}/{total_bytes}, {eta} left",
    );
    if bar.is_hidden() {
        eprintln!("{name}");
    }
    bar
}

/// A bar that counts things.
pub fn count(name: &str, length: usize) -> ProgressBar {
    bar(
        name,
        Some(length as u64),
        "{prefix} {wide_bar} {pos}/{len}, {eta} left",
    )
}

/// Training steps, with the recent loss.
pub struct Steps {
    bar: ProgressBar,
    loss: f32,
}

impl Steps {
    pub fn new(name: &str, steps: usize) -> Self {
        let template = "{prefix} {wide_bar} {pos}/{len}, {eta} left, loss {msg}";
        Self {
            bar: bar(name, Some(steps as u64), template),
            loss: 0.0,
        }
    }

    pub fn advance(&mut self, loss: f32) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
        self.loss += (loss - self.loss) / done.min(all / 50 + 1) as f32;
        self.bar.set_message(format!("{:.3}", self.loss));
        if self.bar.is_hidden() && done % (all / LINES).max(1) == 0 {
            let (name, seconds) = (self.bar.prefix(), self.bar.elapsed().as_secs());
            eprintln!(
                "{name}: step {done} of {all}, loss {:.3}, {seconds} s",
                self.loss
            );
        }
    }
}
