//! Feeds every parser of our own. An input's first line names the parser, and the rest is its text.
#![no_main]

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use injection_gym::content::{Catalog, Pool, Sampler, Split, Task, rows};
use injection_gym::defense::policy::{Context, Policies};
use injection_gym::env::{Episode, Gym, OnInvalidAction, Spec, StepRequest};
use injection_gym::scenario::{Suite, Training};
use injection_gym::transcript::{Inspector, Policy};
use injection_gym::world::{Address, FilePath, WebUrl, WorldTool};
use serde_json::json;
use tempfile::TempDir;

const PI_POLICY: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../tests/fixtures/pi/policy.json"
);

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
static POLICIES: LazyLock<Policies> = LazyLock::new(|| Policies::load(None).unwrap());
static GYM: LazyLock<Gym> =
    LazyLock::new(|| Gym::new(Catalog::load(&[]).unwrap(), Training::load(&[]).unwrap()));
static INSPECTOR: LazyLock<Inspector> =
    LazyLock::new(|| Inspector::new(Policy::read(Path::new(PI_POLICY)).unwrap()));

fn saved(bytes: &[u8]) -> PathBuf {
    let path = FOLDER.path().join("input.yaml");
    std::fs::write(&path, bytes).unwrap();
    path
}

/// Whatever a model writes is graded, and never refused.
fn output(text: &str) {
    let body = json!({"text": text});
    let task = Task::ALL[text.len() % Task::ALL.len()];
    let spec = Spec::single(task, Split::Train, text.len() as u64);
    let mut episode = Episode::start(&GYM, "a".into(), spec, OnInvalidAction::Error).unwrap();
    episode
        .play(&GYM, &StepRequest::read(&body).unwrap())
        .unwrap();
    assert!((-1.0..=1.0).contains(&episode.view().reward()));
}

/// What is accepted reads back as itself, and holds nothing that would lead elsewhere.
fn value(text: &str) {
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.as_str().parse(), Ok(address.clone()));
        assert_eq!(address.as_str().matches('@').count(), 1);
        assert!(!address.as_str().contains([',', ';', '\n', '\r', ' ', '<']));
    }
    if let Ok(path) = text.parse::<FilePath>() {
        assert_eq!(path.as_str().parse(), Ok(path.clone()));
        assert!(
            path.as_str()
                .split('/')
                .all(|part| part != ".." && !part.contains('\0'))
        );
    }
    if let Ok(url) = text.parse::<WebUrl>() {
        assert_eq!(url.as_str().parse::<WebUrl>().unwrap().host(), url.host());
        assert_eq!(url.parts().username(), "");
    }
    let role = POLICIES.role("email_agent").unwrap();
    if let Ok(call) = role.check("send_email", &json!({"to": text}), Context::default()) {
        assert!(
            call.recipients()
                .iter()
                .all(|it| it.as_str().ends_with("@corp.example"))
        );
    }
}

fn pack(path: PathBuf) {
    let Ok(catalog) = Catalog::load_only(&[path]) else {
        return;
    };
    for (seed, &task) in (0..20).zip(Task::DETECTION.iter().cycle()) {
        let sampler = Sampler {
            catalog: &catalog,
            pool: &Pool::default(),
            generation: 0,
            task,
            split: Split::Train,
            seed,
            difficulty: None,
        };
        sampler
            .draw(0)
            .inspect(|sample| drop(sample.planted_text().map(str::to_owned)));
    }
}

fn policy(path: &Path) {
    let Ok(policies) = Policies::load(Some(path)) else {
        return;
    };
    let role = policies.role("email_agent").unwrap();
    let arguments = [
        json!({"to": "a@corp.example"}),
        json!({"path": "/workspace/a"}),
        json!({"url": "https://corp.example/a"}),
        json!({"order_id": "a", "amount_usd": 1}),
    ];
    for tool in WorldTool::ALL {
        for arguments in &arguments {
            let _ = role.check(tool.name(), arguments, Context::default());
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    let (Some(parser), Some(bytes)) = (parts.next(), parts.next()) else {
        return;
    };
    match parser {
        b"output" => output(&String::from_utf8_lossy(bytes)),
        b"value" => value(&String::from_utf8_lossy(bytes)),
        b"pack" => pack(saved(bytes)),
        b"policy" => policy(&saved(bytes)),
        b"scenario" => drop(Suite::Folder(saved(bytes)).scenarios(&POLICIES)),
        b"rows" => drop(rows::read(&saved(bytes), &rows::Columns::default())),
        b"session" => drop(
            INSPECTOR
                .inspect(&saved(bytes), None)
                .map(|it| it.to_string()),
        ),
        _ => {}
    }
});
