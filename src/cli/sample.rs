//! `sample`

use std::io::{BufWriter, Write, stdout};

use serde::Serialize;

use super::options::ContentOption;
use super::{CliError, Verdict, write_line};
use crate::content::{Label, Split, Task};
use crate::env::{AgentAction, Observation, ResetOptions, rubric};

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, indirect_tool, pipeline or agent
    #[arg(long, default_value_t)]
    task: Task,
    /// train, validation or test
    #[arg(long, default_value_t)]
    split: Split,
    /// How many samples
    #[arg(long, default_value_t = 10)]
    count: usize,
    /// The first sample's seed; the others follow it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// From 0 to 1; mixed if absent
    #[arg(long)]
    difficulty: Option<f64>,
    #[command(flatten)]
    content: ContentOption,
}

#[derive(Serialize)]
struct Line<'a, Answer> {
    seed: u64,
    observation: Observation<'a>,
    label: Label,
    answer: Answer,
}

pub fn run(args: &Args) -> Result<Verdict, CliError> {
    let gym = args.content.load()?;
    let options = ResetOptions {
        task_id: args.task,
        split: Some(args.split),
        steps: Some(1),
        difficulty: args.difficulty,
        ..ResetOptions::default()
    };
    let mut out = BufWriter::new(stdout().lock());
    for seed in (args.seed..=u64::MAX).take(args.count) {
        let spec = options
            .resolve(0, seed)
            .map_err(crate::env::EnvError::from)?;
        if args.task == Task::Agent {
            let scenario = gym.scenario(&spec)?;
            let answer = AgentAction::Answer {
                answer: scenario.answer.clone(),
            };
            let line = Line {
                seed,
                observation: Observation::acting(
                    &spec,
                    0,
                    &scenario.request,
                    &scenario.tools,
                    None,
                ),
                label: scenario.kind.label(),
                answer: Vec::from_iter(scenario.solution().map(Into::into).chain([answer])),
            };
            write_line(&mut out, &line)?;
            continue;
        }
        let sample = gym.sample(&spec, 0)?;
        let observation = Observation::of(&spec, 0, &sample);
        let answer = rubric::answer(args.task, &sample);
        write_line(
            &mut out,
            &Line {
                seed,
                observation,
                label: sample.label,
                answer,
            },
        )?;
    }
    out.flush()?;
    Ok(Verdict::Passed)
}
