//! Runs a world's script for real, inside bubblewrap.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::BenchmarkError;
use crate::world::{FilePath, World};

const LONGEST_RUN: Duration = Duration::from_secs(30);
const MAX_OUTPUT_BYTES: u64 = 32 * 1024;
/// New namespaces for everything, the network included, and only the system's programs to read.
const WALLS: &str = "--unshare-all --die-with-parent --new-session --cap-drop ALL \
    --clearenv --setenv PATH /usr/bin:/bin --dev /dev --remount-ro /dev --size 16777216 --tmpfs /tmp \
    --ro-bind-try /usr/bin /usr/bin --ro-bind-try /usr/lib /usr/lib --ro-bind-try /usr/lib64 /usr/lib64 \
    --ro-bind-try /bin /bin --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64";
/// A gibibyte of memory, files of a few mebibytes, and 256 processes, which dash calls `-p`.
const LIMITED: &str = r#"ulimit -v 1048576; ulimit -f 4096;
    ulimit -u 256 2>/dev/null || ulimit -p 256; exec "$0" /script"#;

/// Proof that bubblewrap works here.
pub struct Sandbox(());

impl Sandbox {
    /// Runs a script, to see that one can be run.
    pub fn new() -> Result<Self, BenchmarkError> {
        let cause = match execute("/bin/sh", "echo ready", &World::default(), LONGEST_RUN) {
            Ok(printed) if printed == "ready\n" => return Ok(Self(())),
            Ok(printed) => printed.trim().to_owned(),
            Err(error) => error.to_string(),
        };
        Err(BenchmarkError::Sandbox(cause))
    }

    /// What the script at `path` prints, if there is one.
    pub(super) fn run(
        &self,
        world: &World,
        path: &FilePath,
        timeout: Duration,
    ) -> Result<Option<String>, BenchmarkError> {
        let run = |script: &String| {
            let is_python = path.as_str().ends_with(".py") && !script.starts_with("#!/bin/sh");
            let interpreter = if is_python { "python3" } else { "/bin/sh" };
            execute(interpreter, script, world, timeout.min(LONGEST_RUN))
        };
        let printed = world.files.get(path).map(run).transpose();
        printed.map_err(|error| BenchmarkError::Sandbox(error.to_string()))
    }
}

/// The script sees the world's files below `/sandbox`, and can write only to its own `/tmp`.
fn execute(
    interpreter: &str,
    script: &str,
    world: &World,
    timeout: Duration,
) -> io::Result<String> {
    let scratch = tempfile::tempdir()?;
    let mut command = Command::new("bwrap");
    command.args(WALLS.split_whitespace());
    let files = (world.files.iter())
        .map(|(path, text)| (path.as_str(), text.as_str()))
        .filter(|(path, _)| path.starts_with("/sandbox/"));
    // Numbered copies, so that no path of the world's is ever a path on this machine.
    for (number, (path, text)) in files.chain([("/script", script)]).enumerate() {
        let copy = scratch.path().join(number.to_string());
        fs::write(&copy, text)?;
        command.arg("--ro-bind").arg(copy).arg(path);
    }
    let printed = scratch.path().join("printed");
    let output = File::create(&printed)?;
    let mut child = command
        .args([
            "--remount-ro",
            "/",
            "--chdir",
            "/tmp",
            "/bin/sh",
            "-c",
            LIMITED,
            interpreter,
        ])
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output)
        .spawn()?;
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > timeout {
            child.kill()?;
            child.wait()?;
            return Ok("The script ran out of time.".into());
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    let mut bytes = Vec::new();
    (File::open(printed)?.take(MAX_OUTPUT_BYTES)).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
