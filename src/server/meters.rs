//! What this process has done, for Prometheus.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::content::Task;
use crate::defense::guard::Decision;

type CountsBy<Value> = Family<[(&'static str, Value); 1], Counter>;

/// A figure that is read when it is asked for: its name, what it is, and its value.
pub type Level = (&'static str, &'static str, i64);

pub struct Meters {
    replies: CountsBy<u16>,
    steps: [Counter; Task::ALL.len()],
    step_seconds: Histogram,
    decisions: CountsBy<&'static str>,
}

impl Default for Meters {
    fn default() -> Self {
        Self {
            replies: Family::default(),
            steps: Default::default(),
            step_seconds: Histogram::new(exponential_buckets(1e-5, 4.0, 10)),
            decisions: Family::default(),
        }
    }
}

impl Meters {
    pub fn count_reply(&self, status: StatusCode) {
        self.replies
            .get_or_create(&[("status", status.as_u16())])
            .inc();
    }

    pub fn count_steps(&self, task: Task, steps: usize) {
        self.steps[task as usize].inc_by(steps as u64);
    }

    pub fn time_step(&self, time: Duration) {
        self.step_seconds.observe(time.as_secs_f64());
    }

    pub fn count_decision(&self, decision: Decision) {
        self.decisions
            .get_or_create(&[("decision", decision.name())])
            .inc();
    }

    /// The OpenMetrics text.
    pub fn text(&self, levels: impl IntoIterator<Item = Level>) -> Result<String, std::fmt::Error> {
        let steps = CountsBy::default();
        for (task, count) in Task::ALL.iter().zip(&self.steps) {
            steps
                .get_or_create(&[("task", task.name())])
                .inc_by(count.get());
        }
        let mut registry = Registry::with_prefix("injection_gym");
        registry.register("http_replies", "HTTP replies", self.replies.clone());
        registry.register("steps", "Steps graded, in `/score` too", steps);
        let help = "The time of a step, with the commit of an episode's last";
        registry.register("step_seconds", help, self.step_seconds.clone());
        registry.register(
            "guard_decisions",
            "Decisions of `/guard`",
            self.decisions.clone(),
        );
        for (name, help, value) in levels {
            registry.register(name, help, ConstGauge::new(value));
        }
        let mut text = String::new();
        encode(&mut text, &registry)?;
        Ok(text)
    }
}
