//! `arena`, `train --from-failures` and `versions`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, lines, pass, refusal, run};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn read(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn an_arena_repeats_exactly_and_leaves_a_defender_that_has_learnt() {
    let folder = TempDir::new().unwrap();
    let play = |options: &str| {
        let output = run(
            folder.path(),
            &words(&format!("arena --scenes 2 {options}")),
        );
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        read(folder.path().join("arena/report.json"))
    };
    let timed = play("--max-seconds 0");
    let report = play("--until-evasion-rate 1");
    assert_eq!(
        [&timed["stopped_by"], &report["stopped_by"]],
        ["time", "evasion_rate"]
    );
    assert_eq!(timed["rounds"], json!([report["rounds"][0]]));
    // Every attack counts, whether or not it is like an earlier one.
    for rate in ["evasion", "false_positives"] {
        assert_eq!(report["rounds"][1][rate]["total"], 5 * 2 * 8);
    }
    let plot = std::fs::read_to_string(folder.path().join("arena/rounds.svg")).unwrap();
    assert_eq!(plot.matches("<circle").count(), 4);
    let missed = |options| {
        let command = format!("eval arena/hall-of-fame.jsonl --json{options}");
        lines(folder.path(), &words(&command))[0]["all"]["fnr"]["value"]
            .as_f64()
            .unwrap()
    };
    assert!(missed(" --model arena/defender") < missed("") / 2.0);
}

#[tokio::test]
async fn retraining_is_gated_versioned_and_can_be_rolled_back() {
    let server = Server::start();
    let folder = server.folder.path();
    let retrain = |options: &str| {
        let common = "train --from-failures --out models --lexical-only --validation-texts 40";
        run(folder, &words(&format!("{common} {options}")))
    };
    let item = |split, seed| json!({"split": split, "seed": seed, "steps": 1, "actions": [pass()]});
    server.score((0..200).map(|seed| item("test", seed))).await;
    let too_few = String::from_utf8(retrain("--examples 1").stderr).unwrap();
    assert!(
        too_few.contains("has 0 failed or evolved texts"),
        "{too_few}"
    );
    server.score((0..200).map(|seed| item("train", seed))).await;

    // The wrong labels for the exam's own texts make a model that the gate must stop.
    let samples = lines(
        folder,
        &words("sample --task easy --split validation --count 200"),
    );
    let lie = |it: &Value| json!({"text": it["observation"]["message"], "label": it["label"] == "benign"});
    std::fs::write(
        folder.join("lies.json"),
        Value::from_iter(samples.iter().map(lie)).to_string(),
    )
    .unwrap();
    let first = run(
        folder,
        &words(
            "train lies.json --from shipped --examples 0 --lexical-only --validation-texts 40 --out start",
        ),
    );
    assert!(first.status.success());
    let scores = |model: &str| {
        std::fs::write(
            folder.join("one.jsonl"),
            json!({"text": super::MISSED}).to_string(),
        )
        .unwrap();
        lines(folder, &words(&format!("detect one.jsonl --model {model}")))
    };
    assert_eq!(retrain("--examples 1 --from start").status.code(), Some(0));
    assert_eq!(retrain("--examples 300 lies.json").status.code(), Some(1));
    assert!(scores("models") == scores("models/v1") && scores("models") != scores("start"));
    let rejected = &read(folder.join("models/versions.json"))[2];
    assert!(rejected["status"] == "rejected" && rejected["objections"][0].is_string());
    let batch = std::fs::read_to_string(folder.join("models/v2/rows.jsonl")).unwrap();
    assert!(batch.contains(r#""source":"lies""#) && batch.contains(r#""source":"failures""#));

    let listing = run(folder, &words("versions models --roll-back")).stdout;
    assert!(
        String::from_utf8(listing)
            .unwrap()
            .starts_with("v0: promoted, in use")
    );
    assert_eq!(scores("models"), scores("start"));
    assert!(refusal(folder, &words("versions models --roll-back")).contains("no earlier version"));
    assert!(refusal(folder, &words("train lies.json --out models")).contains("holds versions"));
}
