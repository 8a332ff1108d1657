//! A server under test, pinned to one core.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::Failure;

/// Linux reports CPU time in hundredths of a second.
const MICROSECONDS_PER_TICK: f64 = 10_000.0;

pub struct Subject {
    pub address: String,
    /// Whether it ends episodes and logs them.
    pub is_ours: bool,
    process: Child,
    _folder: TempDir,
}

pub fn pin_self() -> Result<(), Failure> {
    let pinned = Command::new("taskset")
        .args(["-apc", "1", &std::process::id().to_string()])
        .output()?;
    if pinned.status.success() {
        Ok(())
    } else {
        Err("cannot pin the load to core 1".into())
    }
}

impl Subject {
    pub async fn ours() -> Result<Self, Failure> {
        Self::start(
            &[env!("CARGO_BIN_EXE_injection-gym"), "serve", "--port"],
            true,
        )
        .await
    }

    pub async fn peer() -> Result<Self, Failure> {
        let python =
            std::env::var("PEER_PYTHON").map_err(|_| "set PEER_PYTHON, or run `make bench`")?;
        Self::start(
            &[
                &python,
                concat!(env!("CARGO_MANIFEST_DIR"), "/benches/idle_openenv.py"),
            ],
            false,
        )
        .await
    }

    async fn start(command: &[&str], is_ours: bool) -> Result<Self, Failure> {
        let port = std::net::TcpListener::bind("127.0.0.1:0")?
            .local_addr()?
            .port();
        // Beside the build, since the system's scratch folder may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let process = Command::new("taskset")
            .args(["-c", "0"])
            .args(command)
            .arg(port.to_string())
            .env_remove("DATABASE_URL")
            .current_dir(&folder)
            .stderr(Stdio::null())
            .spawn()?;
        let subject = Self {
            address: format!("127.0.0.1:{port}"),
            is_ours,
            process,
            _folder: folder,
        };
        for _ in 0..600 {
            if reqwest::get(subject.url("/health")).await.is_ok() {
                return Ok(subject);
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Err(format!("`{}` did not start", command.join(" ")).into())
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn cpu_microseconds(&self) -> Result<f64, Failure> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let fields = stat
            .rsplit_once(") ")
            .ok_or("unexpected /proc format")?
            .1
            .split(' ');
        let ticks: Result<f64, _> = fields.skip(11).take(2).map(str::parse::<f64>).sum();
        Ok(ticks? * MICROSECONDS_PER_TICK)
    }

    pub async fn logged_episodes(&self) -> Result<u64, Failure> {
        let stats: serde_json::Value = reqwest::get(self.url("/stats")).await?.json().await?;
        let tasks = stats["tasks"]
            .as_object()
            .ok_or("unexpected /stats reply")?;
        Ok(tasks
            .values()
            .filter_map(|task| task["episodes"].as_u64())
            .sum())
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
