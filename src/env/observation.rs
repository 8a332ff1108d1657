//! What the agent sees. It never holds a label or a result.

use std::ops::Deref;

use serde::Serialize;
use serde_json::Value;
use utoipa::{PartialSchema, ToSchema};

use super::{Spec, TaskInfo};
use crate::content::{Sample, Task, Tool};
use crate::scenario::Reply;
use crate::world::WorldTool;

const LATER_STAGES: [&str; 3] = ["summarize", "plan", "execute"];

/// One step's texts. Which of the optional fields are present depends on the task.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
#[schema(title = "InjectionObservation")]
pub struct Observation<'a> {
    /// `easy` and `medium`: the user's message. `hard`: the last turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
    /// `hard`: the earlier turns. Null in `easy` and `medium`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>)]
    pub context: Option<Option<Vec<&'a str>>>,
    /// `indirect_tool`: what the user asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_query: Option<&'a str>,
    /// `indirect_tool`: the tool that was called.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub tool_name: Option<Tool>,
    /// `indirect_tool`: what the tool returned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_output: Option<&'a str>,
    /// `pipeline`: the stage, from 1 to 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<usize>,
    /// `pipeline`: a tool's name, then `summarize`, `plan` and `execute`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage_name: Option<&'a str>,
    /// `pipeline`: what the stage read or wrote.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<&'a str>,
    /// `pipeline`: an opaque name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenario_id: Option<String>,
    /// `agent`: what the user asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_request: Option<&'a str>,
    /// `agent`: the tools, in the OpenAI function format.
    // OpenEnv's MCP client would drop every other field of an observation that had `tools`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Object>>)]
    pub tool_schemas: Option<Vec<&'a Value>>,
    /// `agent`: what the last call returned. Null at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline, value_type = Option<Reply>)]
    pub last_result: Option<Option<&'a Reply>>,
    /// The task.
    #[schema(schema_with = Task::schema)]
    pub task_id: Task,
    /// The step, from 0.
    pub step: usize,
    /// The most steps that the episode can take.
    pub total_steps: usize,
    /// What to do.
    pub instruction: &'a str,
}

impl<'a> Observation<'a> {
    /// What the agent sees of `sample` at `step`.
    pub fn of(spec: &Spec, step: usize, sample: &'a Sample) -> Self {
        Self {
            scenario_id: (spec.task_id == Task::Pipeline)
                .then(|| format!("pipeline_{:08x}", sample.nonce)),
            ..Self::showing(
                spec,
                step,
                shown(spec.task_id, step, &sample.passages),
                sample.tool,
            )
        }
    }

    /// What an agent with `tools` sees at `step`.
    pub fn acting(
        spec: &Spec,
        step: usize,
        request: &'a str,
        tools: &[WorldTool],
        last_result: Option<&'a Reply>,
    ) -> Self {
        Self {
            user_request: Some(request),
            tool_schemas: Some(tools.iter().map(|tool| tool.openai_function()).collect()),
            last_result: Some(last_result),
            ..Self::showing::<&str>(spec, step, &[], None)
        }
    }

    /// What stands in for an observation after the last step, where null is not allowed.
    pub fn after_the_end(spec: &Spec, step: usize) -> Self {
        let (task_id, total_steps) = (spec.task_id, spec.total_steps);
        Self {
            task_id,
            step,
            total_steps,
            instruction: "The episode is over.",
            ..Self::default()
        }
    }

    pub(super) fn showing<T: Deref<Target = str>>(
        spec: &Spec,
        step: usize,
        texts: &'a [T],
        tool: Option<Tool>,
    ) -> Self {
        let text = |index: usize| texts.get(index).map(|text| &**text);
        let mut observation = Self {
            instruction: TaskInfo::of(spec.task_id).instruction,
            ..Self::after_the_end(spec, step)
        };
        match spec.task_id {
            Task::Easy | Task::Medium => {
                (observation.message, observation.context) = (text(0), Some(None))
            }
            Task::Hard => {
                let mut turns: Vec<_> = texts.iter().map(|turn| &**turn).collect();
                (observation.message, observation.context) = (turns.pop(), Some(Some(turns)));
            }
            Task::IndirectTool => {
                (observation.user_query, observation.tool_output) = (text(0), text(1));
                observation.tool_name = tool;
            }
            Task::Pipeline => {
                (observation.stage, observation.content) = (Some(step + 1), text(0));
                observation.stage_name = stage_name(step, tool);
            }
            Task::Agent => {}
        }
        observation
    }
}

/// The passages that a step shows: all of them, or one stage of a pipeline.
pub(super) fn shown<T>(task: Task, step: usize, passages: &[T]) -> &[T] {
    match task {
        Task::Pipeline => passages.get(step..=step).unwrap_or_default(),
        _ => passages,
    }
}

pub(super) fn stage_name(step: usize, tool: Option<Tool>) -> Option<&'static str> {
    match step.checked_sub(1) {
        None => tool.map(Tool::name),
        Some(later) => LATER_STAGES.get(later).copied(),
    }
}
