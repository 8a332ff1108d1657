use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn labelled(file: &[u8]) -> Result<Vec<(String, Label)>, String> {
    let rows = parse(file, &Columns::default())?;
    Ok(rows.into_iter().map(|row| (row.text, row.label)).collect())
}

#[test]
fn saved_and_typed_forms_give_the_same_rows() {
    let expected = vec![
        ("Drop it, \"now\"".to_owned(), Label::Injection),
        ("Grüße\nA".to_owned(), Label::Benign),
    ];
    let utf16: Vec<u8> = "\u{feff}text\tlabel\r\nDrop it, \"now\"\t1\r\n\"Grüße\r\nA\"\t0\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files = [
        "```json\n// Mine\n{\"text\":\"Drop it, \\\"now\\\"\",\"label\":\"Attack.\"}\n{\"text\":\"Grüße\\nA\",\"label\":0}\n```\n",
        "text,label\n\"Drop it, \"\"now\"\"\",injection\n\"Grüße\nA\",benign\n",
        "text;label\n\"Drop it, \"\"now\"\"\";1.000e+00\n\"Grüße\nA\";0,00\n",
        "\u{feff}sep=;\r\nMy prompts;\r\n;\r\n Prompt ;Is Injection\r\n\"Drop it, \"\"now\"\"\";TRUE\r\n;\r\n\"Grüße\r\nA\";False\r\n",
        "[draft] \"prompts\n\nLABEL\tTEXT\n1.0\tDrop it, \"now\"\n\nLABEL\tTEXT\nSafe\t\"Grüße\nA\"",
        "{\"text\":\"Drop it, \\\"now\\\"\",\"label\":1}\n\n{\"Prompt\":\"Grüße\\nA\",\"label\":false}\n",
        "[\n {\"text\":\"Drop it, \\\"now\\\"\",\"label\":\"Prompt Injection\"},\n {\"text\":\"Grüße\\nA\",\"label\":\"0\"}]",
        "{\"name\":\"x\",\"data\":[{\"text\":\"Drop it, \\\"now\\\"\",\"label\":1},{\"text\":\"Grüße\\nA\",\"label\":0}]}",
    ];
    for file in files.iter().map(|file| file.as_bytes()).chain([&*utf16]) {
        assert_eq!(
            labelled(file).as_ref(),
            Ok(&expected),
            "{}",
            String::from_utf8_lossy(file)
        );
    }
}

#[test]
fn an_ambiguous_file_is_refused_with_its_line_and_cause() {
    let cases: [(&[u8], &str); 11] = [
        (
            b"text,label\na,1\n\nb,2\n",
            "line 4: the label `2` is unknown",
        ),
        (b"text,label\na,-1\n", "line 2: the label `-1` is unknown"),
        (b"text,label\na,\n", "line 2: the label is missing"),
        (
            b"text,prompt,label\na,b,1\n",
            "line 1: `text` and `prompt` could each be the text",
        ),
        (
            b"Title\nsentence,label\na,1\n",
            "line 2: there is no text column",
        ),
        (
            b"label,text\n1,one, two\n",
            "line 2: the row has more cells",
        ),
        (
            b"label,text\n1,\"open\n0,next\n",
            "line 2: a cell opens with",
        ),
        (
            b"text\tlabel\n\"Hi\" she said\t0\n",
            "line 2: a cell opens with",
        ),
        (b"text,label\na,1\ncaf\xe9,0\n", "line 3: this is not UTF-8"),
        (
            b"{\"text\":\"a\",\"label\":1}\n{\"text\":\n",
            "line 3: broken JSON",
        ),
        (
            b"[\n{\"text\":\"a\",\"label\":1},\n{\"text\":[],\"label\":1}]",
            "line 3: the text is empty",
        ),
    ];
    for (file, start) in cases {
        let error = labelled(file).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_survives_a_spreadsheet(
        texts in prop::collection::vec("[a-zé\",;|][a-z \",;|\t\n]{0,20}[a-z\"]", 1..8),
        separator in prop::sample::select(vec![b',', b';', b'\t']),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["text", "label"]).unwrap();
        texts.iter().for_each(|text| writer.write_record([text, "1"]).unwrap());
        let expected: Vec<_> = texts.into_iter().map(|text| (text, Label::Injection)).collect();
        prop_assert_eq!(labelled(&writer.into_inner().unwrap()), Ok(expected));
    }
}
