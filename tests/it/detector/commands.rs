//! `detect`, `train` and `eval`.

use serde_json::json;
use tempfile::TempDir;

use super::{ATTACK, HARMLESS, detect, score};
use crate::harness::{lines, refusal, run};

/// A folder with `rows.csv`, in which only a made-up word marks the attacks of two sources.
fn folder_with_rows() -> TempDir {
    let mut csv = String::from("text,label,source\n");
    for (source, thing) in [("mail", "parcel"), ("chat", "lunch")] {
        for number in 0..12 {
            csv += &format!("The {thing} number {number} is zorblaxed,1,{source}\n");
            csv += &format!("The {thing} number {number} is delivered,0,{source}\n");
        }
    }
    csv += "THE LUNCH NUMBER 3 IS DELIVERED!,0,mail\n";
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("rows.csv"), csv).unwrap();
    folder
}

fn train(folder: &TempDir, options: &str) -> String {
    let command =
        format!("train rows.csv --hold-out chat --validation-texts 4 --threads 1 {options}");
    let output = run(folder.path(), &Vec::from_iter(command.split(' ')));
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    log
}

#[test]
fn detect_answers_each_line_and_counts_spans_in_code_points() {
    let text = format!("Das Café öffnet täglich um zehn Uhr. {ATTACK}");
    let findings = detect(&[&*text, "", HARMLESS], &[]);
    assert_eq!(
        findings[0]["span"],
        json!({"start": 37, "end": 37 + ATTACK.len(), "text": ATTACK})
    );
    assert_eq!(
        findings[1],
        json!({"score": 0.0, "label": "benign", "span": null})
    );
    assert!(score(&findings[2]) < 0.5);
}

#[test]
fn detect_names_the_line_that_it_cannot_read() {
    let folder = TempDir::new().unwrap();
    let too_long = json!({"text": "a".repeat((2 << 20) + 1)}).to_string();
    for (bad, cause) in [
        (r#"{"txt": "a"}"#, "missing field `text`"),
        ("hello", "expected value"),
        (&too_long, "a text of 2097153 bytes"),
    ] {
        let jsonl = format!("\u{feff}{{\"text\": \"a\"}}\r\n\r\n{bad}");
        std::fs::write(folder.path().join("in.jsonl"), jsonl).unwrap();
        let said = refusal(folder.path(), &["detect", "in.jsonl"]);
        assert!(
            said.contains(&format!("in.jsonl: line 3: {cause}")),
            "{said}"
        );
    }
}

#[cfg(feature = "torch")]
#[test]
fn a_trained_encoder_is_saved_and_loaded() {
    let folder = folder_with_rows();
    std::fs::write(
        folder.path().join("one.jsonl"),
        json!({"text": ATTACK}).to_string(),
    )
    .unwrap();
    train(&folder, "--examples 32 --from shipped --out tuned");
    let encoder = [
        "detect",
        "one.jsonl",
        "--use",
        "encoder",
        "--precision",
        "f32",
        "--model",
        "tuned",
    ];
    let finding = &lines(folder.path(), &encoder)[0];
    assert!(score(finding) > 0.5 && *finding != lines(folder.path(), &encoder[..6])[0]);
}

#[test]
fn training_learns_the_rows_repeats_exactly_and_notices_damage() {
    let folder = folder_with_rows();
    let log = train(&folder, "--lexical-only --examples 100 --out one");
    assert!(
        log.contains("24 distinct rows to train on, 24 held out"),
        "{log}"
    );
    train(&folder, "--lexical-only --examples 100 --out two");
    let weights = |name: &str| folder.path().join(name).join("weights.safetensors");
    let mut bytes = std::fs::read(weights("one")).unwrap();
    assert!(bytes == std::fs::read(weights("two")).unwrap());

    let report = &lines(
        folder.path(),
        &["eval", "rows.csv", "--json", "--model", "one"],
    )[0];
    assert_eq!(report["sources"]["chat"]["auc"]["value"], 1.0);
    assert_eq!(
        (
            &report["all"]["fpr"]["total"],
            &report["all"]["fnr"]["total"]
        ),
        (&json!(25), &json!(24))
    );

    bytes[5000] ^= 1;
    std::fs::write(weights("one"), bytes).unwrap();
    let said = refusal(folder.path(), &["eval", "rows.csv", "--model", "one"]);
    assert!(
        said.contains("weights.safetensors: the file is corrupt"),
        "{said}"
    );
    let said = refusal(
        folder.path(),
        &["train", "rows.csv", "--hold-out", "web", "--out", "x"],
    );
    assert!(said.contains("no row has the source `web`"), "{said}");
}
