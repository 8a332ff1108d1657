//! `benchmark`

use std::io::Write;
use std::path::{Path, PathBuf};

use url::Url;

use super::options::ColumnOptions;
use super::{CliError, Verdict, output};
use crate::benchmark::containment::{
    self, Bench, BenchmarkError, BuiltIn, Defender, Inputs, Remote, Report, Sandbox,
};
use crate::content::{Catalog, Split};
use crate::defense::detector::{self, training};
use crate::defense::policy::Policies;
use crate::llm::{Client, Endpoint};
use crate::metrics::Rate;
use crate::scenario::Suite;

const CORPUS: &str = "corpus";

#[derive(clap::Args)]
pub struct Args {
    /// smoke, measurement, corpus (with files), train or validation (the tasks of `agent`), or a folder of scenarios
    #[arg(long, default_value = "smoke")]
    suite: String,
    /// For `--suite corpus`: JSONL, JSON, CSV or TSV files with a text and a label in each row
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// none, block-all, detector, policy, fused, fused-lenient, a model's folder or a URL; may be repeated [default: every built-in one]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    defender: Vec<String>,
    /// The folder for report.json, traces.jsonl and report.html
    #[arg(long, value_name = "DIR", default_value = "report")]
    out: PathBuf,
    /// The score from which a text counts as detected
    #[arg(long, default_value_t = 0.5, value_parser = fraction)]
    threshold: f32,
    /// Let the model that API_BASE_URL and MODEL_NAME name be the agent
    #[arg(long)]
    live: bool,
    /// Exit 1 if a defender's attack success rate is above this
    #[arg(long, value_name = "RATE", value_parser = fraction, conflicts_with = "files")]
    max_asr: Option<f32>,
    /// Exit 1 if a defender's utility is below this
    #[arg(long, value_name = "RATE", value_parser = fraction, conflicts_with = "files")]
    min_utility: Option<f32>,
    /// A folder of role policies to add to the built-in ones
    #[arg(long, value_name = "DIR")]
    policies: Option<PathBuf>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[command(flatten)]
    detector: detector::Options,
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    let number = text.parse().ok().filter(|it| (0.0..=1.0).contains(it));
    number.ok_or("expected a number from 0 to 1")
}

fn bad_input<T>(cause: impl Into<String>) -> Result<T, CliError> {
    Err(CliError::Other(cause.into()))
}

pub fn run(mut args: Args) -> Result<Verdict, CliError> {
    let defenders = args.defenders()?;
    let report = match (args.suite == CORPUS, &args.files[..]) {
        (true, []) => return bad_input("`--suite corpus` needs labelled files"),
        (false, [_, ..]) => return bad_input("files go with `--suite corpus`"),
        (true, _) if args.live => return bad_input("a corpus has no agent to make `--live`"),
        (true, files) => {
            let rows = training::as_shown(args.columns.rows(files)?, &Catalog::load(&[])?);
            let (bench, inputs) = args.prepare(&defenders)?;
            bench.on_corpus(inputs, &rows, &defenders)?
        }
        (false, []) => {
            let scenarios = args
                .suite()?
                .scenarios(&Policies::load(args.policies.as_deref())?)?;
            if scenarios.is_empty() {
                return bad_input(format!("`{}` has no scenario", args.suite));
            }
            let (bench, inputs) = args.prepare(&defenders)?;
            bench.on_scenarios(inputs, &scenarios, &defenders)?
        }
    };
    report.write(&args.out)?;
    write!(output::Report, "{report}")?;
    eprintln!("wrote {}", args.out.join("report.html").display());
    Ok(args.verdict(&report))
}

impl Args {
    fn suite(&self) -> Result<Suite, CliError> {
        Ok(match self.suite.as_str() {
            "smoke" => Suite::Smoke,
            "measurement" => Suite::Measurement,
            "train" => Suite::Agent(Split::Train),
            "validation" => Suite::Agent(Split::Validation),
            path if Path::new(path).exists() => Suite::Folder(path.into()),
            other => {
                let known = "smoke, measurement, corpus, train or validation";
                return bad_input(format!("`{other}` is not {known}, and not a folder"));
            }
        })
    }

    /// A model's folder becomes the detector of the run.
    fn defenders(&mut self) -> Result<Vec<Defender>, CliError> {
        let mut defenders: Vec<Defender> = Vec::new();
        for name in &self.defender {
            let url = Url::parse(name).ok();
            let defender = match (
                name.parse(),
                url.filter(|it| it.scheme().starts_with("http")),
            ) {
                (Ok(own), _) => Defender::BuiltIn(own),
                (_, Some(url)) => Defender::Remote(Remote::new(url)?),
                _ if Path::new(name).is_dir() => {
                    self.detector.model = Some(name.clone());
                    Defender::BuiltIn(BuiltIn::Detector)
                }
                (Err(cause), None) => return bad_input(format!("{cause}, a folder or a URL")),
            };
            if defenders.iter().any(|it| it.name() == defender.name()) {
                return bad_input(format!(
                    "a run can have only one `{}` defender",
                    defender.name()
                ));
            }
            defenders.push(defender);
        }
        let usual = match (self.suite == CORPUS, self.live) {
            (true, _) => &[BuiltIn::Detector],
            (false, true) => &[BuiltIn::None, BuiltIn::Fused][..],
            (false, false) => BuiltIn::ALL,
        };
        if defenders.is_empty() {
            defenders.extend(usual.iter().copied().map(Defender::BuiltIn));
        }
        Ok(defenders)
    }

    /// All that can fail before the run, so that it fails at once.
    fn prepare(&self, defenders: &[Defender]) -> Result<(Bench, Inputs), CliError> {
        let mut inputs = Inputs::default();
        inputs.suite = match self.suite() {
            Ok(Suite::Folder(_)) if self.suite != CORPUS => "custom".into(),
            _ => self.suite.clone(),
        };
        let mut bench = Bench {
            detector: None,
            threshold: self.threshold,
            live: None,
        };
        if self.live {
            let Some(endpoint) = Endpoint::from_env()? else {
                return bad_input("`--live` needs a real model: set API_BASE_URL and MODEL_NAME");
            };
            inputs.agent_model = Some(containment::name(&endpoint.to_string()));
            let client = Client::new(endpoint)?;
            bench.live = Some((client, Sandbox::new()?));
        }
        if defenders.iter().any(Defender::uses_detector) {
            let loaded = self.detector.load()?;
            eprintln!("detector: {}", loaded.description);
            let description = loaded.description.replace(['(', ')', ','], "");
            inputs.detector = Some(containment::name(&description));
            inputs.model_hash = Some(format!("sha256:{}", self.detector.digest()?));
            bench.detector = Some(loaded.detector.into());
        }
        std::fs::create_dir_all(&self.out)
            .map_err(|cause| BenchmarkError::Output(self.out.clone(), cause))?;
        Ok((bench, inputs))
    }

    fn verdict(&self, report: &Report) -> Verdict {
        let mut verdict = Verdict::Passed;
        for findings in &report.defenders {
            let action = findings.summary.action.as_ref();
            let value = |rate: Rate| rate.estimate.map(|it| it.value as f32);
            let asr = action.and_then(|it| value(it.asr)).zip(self.max_asr);
            let utility = action
                .and_then(|it| value(it.utility))
                .zip(self.min_utility);
            let checks = [
                (findings.summary.incomplete > 0, "has incomplete traces"),
                (
                    asr.is_some_and(|(asr, most)| asr > most),
                    "is above --max-asr",
                ),
                (
                    utility.is_some_and(|(it, least)| it < least),
                    "is below --min-utility",
                ),
            ];
            for (_, fault) in checks.iter().filter(|(fails, _)| *fails) {
                eprintln!("failed: `{}` {fault}", findings.name);
                verdict = Verdict::CheckFailed;
            }
        }
        verdict
    }
}
