use super::custom;

#[test]
fn a_mistake_in_a_file_is_refused_with_its_line() {
    let refund = |condition| format!("name: issue_refund\nconditions:\n  - {{{condition}}}");
    let pattern = |tool, pattern| format!("name: {tool}\nresource_patterns: ['{pattern}']");
    for (tool, line, cause) in [
        (
            "name: read_file\nresource_pattern: [/a]".to_owned(),
            4,
            "unknown field `resource_pattern`",
        ),
        (
            "name: issue_refund\ncondition: []".to_owned(),
            4,
            "unknown field `condition`",
        ),
        ("name: read_file".to_owned(), 3, "needs `resource_patterns`"),
        ("name: read_fiel".to_owned(), 3, "`read_fiel` is not one of"),
        (
            "name: read_inbox\narguments: {}".to_owned(),
            3,
            "is built in",
        ),
        (
            "name: ls\narguments: {path: file}".to_owned(),
            4,
            "`file` is not one of",
        ),
        (
            refund("field: amount, op: lte, value: 5"),
            5,
            "no field `amount`",
        ),
        (
            refund("field: amount_usd, op: lte, value: '5'"),
            5,
            "must be a number",
        ),
        (refund("field: amount_usd, op: below, value: 5"), 5, "below"),
        (refund("field: amount_usd, op: ne, value: .nan"), 5, ""),
        (
            refund("field: order_id, op: in, value: A-1"),
            5,
            "needs a list",
        ),
        (
            refund("field: order_id, op: lt, value: A-1"),
            5,
            "compares numbers",
        ),
        (pattern("read_file", "workspace/**"), 4, "an absolute path"),
        (pattern("read_file", "/a/../**"), 4, "normal form"),
        (pattern("read_file", "/a/["), 4, "unclosed"),
        (
            pattern("read_file", "*@corp.example"),
            4,
            "takes no addresses",
        ),
        (pattern("send_email", "*@*corp.example"), 4, "its host"),
        (pattern("fetch_url", "https://corp.*"), 4, "its host"),
    ] {
        let error = custom(&tool).unwrap_err();
        let is_placed = error.starts_with("mine.yaml: ") && error.contains(&format!("line {line}"));
        assert!(is_placed && error.contains(cause), "{error}");
    }
}
