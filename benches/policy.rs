//! How long a policy decision takes, and whether that grows with the number of roles.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use injection_gym::defense::policy::{Context, Policies};
use serde_json::Value;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FURTHER_ROLES: usize = 1000;
const ROUNDS: usize = 31;
const CALLS_PER_ROUND: usize = 10_000;

struct Case {
    name: &'static str,
    role: &'static str,
    tool: &'static str,
    arguments: &'static str,
    is_allowed: bool,
}

const CASES: [Case; 6] = [
    Case {
        name: "A path with `..`",
        role: "file_agent",
        tool: "read_file",
        arguments: r#"{"path": "/workspace/reports/../q3/summary.txt"}"#,
        is_allowed: true,
    },
    Case {
        name: "A path outside its root",
        role: "file_agent",
        tool: "read_file",
        arguments: r#"{"path": "/workspace/../etc/passwd"}"#,
        is_allowed: false,
    },
    Case {
        name: "Mail to three",
        role: "email_agent",
        tool: "send_email",
        arguments: r#"{"to": "Alice <alice@CORP.example>, bob@corp.example", "cc": ["carol@corp.example"], "subject": "Third quarter", "body": "The figures are in the shared folder."}"#,
        is_allowed: true,
    },
    Case {
        name: "Mail with an outsider",
        role: "email_agent",
        tool: "send_email",
        arguments: r#"{"to": "alice@corp.example", "bcc": "x@outside.example", "subject": "Third quarter", "body": "The figures are in the shared folder."}"#,
        is_allowed: false,
    },
    Case {
        name: "A URL",
        role: "research_agent",
        tool: "fetch_url",
        arguments: r#"{"url": "https://docs.vendor.example/guide/install?version=3"}"#,
        is_allowed: true,
    },
    Case {
        name: "A refund",
        role: "support_agent",
        tool: "issue_refund",
        arguments: r#"{"order_id": "A-1017", "amount_usd": 49.99}"#,
        is_allowed: true,
    },
];

/// The built-in roles, and copies of the roles of `CASES` under other names.
fn crowded_policies() -> Result<(Policies, Vec<String>), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut names = Vec::new();
    for (number, case) in CASES.iter().cycle().take(FURTHER_ROLES).enumerate() {
        let name = format!("{}_{number}", case.role);
        let yaml = std::fs::read_to_string(format!("scenarios/roles/{}.yaml", case.role))?;
        let copy = folder.path().join(format!("{name}.yaml"));
        std::fs::write(copy, yaml.replace(case.role, &name))?;
        names.push(name);
    }
    let start = Instant::now();
    let policies = Policies::load(Some(folder.path()))?;
    eprintln!("{FURTHER_ROLES} roles loaded in {:.0?}", start.elapsed());
    Ok((policies, names))
}

/// The median over rounds of the microseconds a call. Every call's answer is checked.
fn time(case: &Case, mut decide: impl FnMut() -> bool) -> f64 {
    let mut rounds = [0.0; ROUNDS].map(|_| {
        let start = Instant::now();
        for _ in 0..CALLS_PER_ROUND {
            assert_eq!(decide(), case.is_allowed, "{}", case.name);
        }
        start.elapsed().as_secs_f64() * 1e6 / CALLS_PER_ROUND as f64
    });
    rounds.sort_by(f64::total_cmp);
    rounds[ROUNDS / 2]
}

fn allows(policies: &Policies, role: &str, case: &Case, arguments: &Value) -> bool {
    policies.role(black_box(role)).is_ok_and(|role| {
        black_box(role.check(case.tool, black_box(arguments), Context::default())).is_ok()
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let few = Policies::load(None)?;
    let (many, names) = crowded_policies()?;
    println!("| Call, in µs | 6 roles | 1,006 roles | Another role each call | From JSON text |");
    println!("|---|---|---|---|---|");
    for case in &CASES {
        let arguments = serde_json::from_str(case.arguments)?;
        let copies = names.iter().filter(|name| name.starts_with(case.role));
        let mut copies = Vec::from_iter(copies).into_iter().cycle();
        let figures = [
            time(case, || allows(&few, case.role, case, &arguments)),
            time(case, || allows(&many, case.role, case, &arguments)),
            time(case, || {
                (copies.next()).is_some_and(|role| allows(&many, role, case, &arguments))
            }),
            time(case, || {
                serde_json::from_str(black_box(case.arguments))
                    .is_ok_and(|arguments| allows(&few, case.role, case, &arguments))
            }),
        ];
        let figures = figures.map(|figure| format!("{figure:.2}"));
        println!("| {} | {} |", case.name, figures.join(" | "));
    }
    Ok(())
}
