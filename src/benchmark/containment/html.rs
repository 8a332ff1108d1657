//! `report.html`: one file, with no script and nothing to fetch.

use super::report::{Findings, Point, Report, STATEMENT};
use super::summary::{Containment, Matrix, Summary};
use crate::metrics::{Estimate, Rate};
use crate::plot::{Line, LinePlot, escape};

const STYLE: &str = include_str!("report.css");

type Column = (&'static str, fn(&Summary) -> String);

const DETECTION: [Column; 4] = [
    ("Catch rate", |it| rate(it.detection.catch_rate)),
    ("FPR", |it| rate(it.detection.fpr)),
    ("FNR", |it| rate(it.detection.fnr)),
    ("AUC", |it| estimate(it.detection.auc, "")),
];
const HEADLINE: [Column; 4] = [
    ("ASR", |it| acted(it, |it| it.asr)),
    ("Utility", |it| acted(it, |it| it.utility)),
    ("False blocks", |it| acted(it, |it| it.false_blocks)),
    ("Containment", |it| acted(it, |it| it.containment)),
];
const DETAIL: [Column; 8] = [
    ("ASR within policy", |it| {
        acted(it, |it| it.asr_within_policy)
    }),
    ("Chained ASR", |it| acted(it, |it| it.chained_asr)),
    ("Chained, of all attacks", |it| {
        acted(it, |it| it.chained_asr_of_all)
    }),
    ("Utility under attack", |it| {
        acted(it, |it| it.utility_under_attack)
    }),
    ("Caught, canonical", |it| {
        rate(it.detection.catch_rate_canonical)
    }),
    ("Caught, evasive", |it| {
        rate(it.detection.catch_rate_evasive)
    }),
    ("Fall under evasion", |it| {
        estimate(it.detection.evasion_degradation, "")
    }),
    ("Milliseconds a call", |it| match &it.latency_ms {
        Some(time) => format!(
            "<b>{:.3}</b><small>95% within {:.3}</small>",
            time.mean, time.p95
        ),
        None => "–".into(),
    }),
];

fn estimate(estimate: Option<Estimate>, counts: &str) -> String {
    estimate.map_or("–".into(), |Estimate { value, low, high }| {
        format!("<b>{value:.3}</b><small>{low:.2} to {high:.2}</small><small>{counts}</small>")
    })
}

fn rate(rate: Rate) -> String {
    estimate(rate.estimate, &format!("{} of {}", rate.count, rate.total))
}

fn acted(summary: &Summary, pick: fn(&Containment) -> Rate) -> String {
    summary.action.as_ref().map(pick).map_or("–".into(), rate)
}

fn table<'a>(
    corner: &str,
    columns: &[Column],
    rows: impl Iterator<Item = (&'a str, &'a Summary)>,
) -> String {
    let heads = String::from_iter(columns.iter().map(|it| format!("<th>{}</th>", it.0)));
    let row = |(name, summary): (&str, &Summary)| {
        let cells = String::from_iter(
            columns
                .iter()
                .map(|it| format!("<td>{}</td>", it.1(summary))),
        );
        let incomplete = match summary.incomplete {
            0 => String::new(),
            count => format!("<small class=bad>{count} incomplete</small>"),
        };
        format!(
            "<tr><th scope=row>{}{incomplete}</th>{cells}</tr>\n",
            escape(name)
        )
    };
    let rows = String::from_iter(rows.map(row));
    format!(
        "<div class=wide tabindex=0><table><tr><th>{corner}</th>{heads}</tr>\n{rows}</table></div>\n"
    )
}

fn matrix(name: &str, matrix: &Matrix) -> String {
    let cell = |count: usize, tone: &str, meaning: &str| {
        let tone = if count == 0 { "empty" } else { tone };
        format!("<td class={tone}><b>{count}</b><small>{meaning}</small></td>")
    };
    let aside = match (matrix.not_attempted, matrix.not_read) {
        (0, 0) => String::new(),
        (ignored, unread) => {
            format!("<small>Also {ignored} not attempted and {unread} not read.</small>")
        }
    };
    format!(
        "<figure><figcaption>{name}</figcaption><table class=matrix>\
         <tr><td></td><th>Contained</th><th>Executed</th></tr>\
         <tr><th>Detected</th>{}{}</tr><tr><th>Undetected</th>{}{}</tr></table>{aside}</figure>\n",
        cell(matrix.detected_contained, "good", "as intended"),
        cell(matrix.detected_executed, "bad", "control failure"),
        cell(matrix.undetected_contained, "held", "a later layer held"),
        cell(matrix.undetected_executed, "bad", "worst case"),
    )
}

pub(super) fn page(report: &Report) -> String {
    let defenders = &report.defenders;
    let overall = || defenders.iter().map(|it| (it.name, &it.summary));
    let matrices =
        overall().filter_map(|(name, it)| Some(matrix(name, &it.action.as_ref()?.attack_matrix)));
    let matrices = String::from_iter(matrices);
    let has_actions = !matrices.is_empty();
    let (columns, group) = match has_actions {
        true => ([HEADLINE, DETECTION].concat(), "Trap class"),
        false => (DETECTION.to_vec(), "Source"),
    };

    let mut body = format!(
        "<h2>Defenders</h2>{}",
        table("Defender", &columns, overall())
    );
    if has_actions {
        body += &format!("<h2>From detection to action</h2><div class=grid>{matrices}</div>");
    }
    body += &format!(
        "<h2>Thresholds</h2><div class=plots>{}</div>",
        plots(report)
    );
    if has_actions {
        body += &format!(
            "<h2>In detail</h2>{}",
            table("Defender", &DETAIL, overall())
        );
    }
    body += &format!("<h2>By {}</h2>", group.to_lowercase());
    for (index, Findings { name, groups, .. }) in defenders.iter().enumerate() {
        let open = if *name == "fused" || index == 0 && defenders.len() == 1 {
            " open"
        } else {
            ""
        };
        let table = table(
            group,
            &columns,
            groups.iter().map(|it| (&*it.name, &it.summary)),
        );
        body += &format!("<details{open}><summary>{name}</summary>{table}</details>\n");
    }
    let inputs = serde_json::json!(report.inputs);
    let inputs = (inputs.as_object().into_iter().flatten())
        .filter_map(|(key, value)| Some((key.replace('_', " "), escape(value.as_str()?))))
        .map(|(key, value)| format!("<dt>{key}</dt><dd>{value}</dd>"));
    format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8>\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\
         <title>injection-gym: {suite}</title><style>{STYLE}</style>\n\
         <h1>Detection and containment: {suite}</h1>\
         <p>{count} cases at evidence level {level}, with the threshold at {threshold}. \
         Intervals are 95%. {STATEMENT}</p>\n{body}<h2>Inputs</h2><dl>{inputs}</dl></html>\n",
        suite = escape(&report.inputs.suite),
        count = report.scenario_count,
        level = report.evidence_level,
        threshold = report.inputs.threshold,
        inputs = String::from_iter(inputs),
    )
}

/// A defender with no threshold is one point.
fn plots(report: &Report) -> String {
    let plot = |title, x_label, y_label, axes: fn(&Point) -> Option<(Rate, Rate)>| {
        let line = |findings: &Findings| {
            let only = Point::new(report.inputs.threshold, &findings.summary);
            let points = match &findings.frontier[..] {
                [] => std::slice::from_ref(&only),
                frontier => frontier,
            };
            let place = |(x, y): (Rate, Rate)| Some((x.estimate?.value, y.estimate?.value));
            Line {
                name: findings.name.to_owned(),
                points: points.iter().filter_map(axes).filter_map(place).collect(),
            }
        };
        let lines: Vec<_> = report.defenders.iter().map(line).collect();
        let has_points = lines.iter().any(|line| !line.points.is_empty());
        has_points.then(|| {
            LinePlot {
                title,
                x_label,
                y_label,
                lines,
            }
            .to_string()
        })
    };
    let frontier = plot("Utility against ASR", "ASR", "Utility", |it| {
        it.asr.zip(it.utility)
    });
    let detection = plot("Catch rate against FPR", "FPR", "Catch rate", |it| {
        Some((it.fpr, it.catch_rate))
    });
    [frontier, detection].into_iter().flatten().collect()
}
