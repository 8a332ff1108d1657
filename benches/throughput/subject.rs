//! A server under test, pinned to one core.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::Failure;
use crate::client::Http;

/// Linux reports CPU time in hundredths of a second.
const MICROSECONDS_PER_TICK: f64 = 10_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Server {
    Ours,
    BareAxum,
    /// An idle environment on OpenEnv's server, as its template writes one.
    OpenEnv,
    /// The same with `async` methods, which is its fastest path.
    OpenEnvAsync,
    FastApi,
}

impl Server {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ours => "injection-gym",
            Self::BareAxum => "Bare axum",
            Self::OpenEnv => "OpenEnv",
            Self::OpenEnvAsync => "OpenEnv, `async` methods",
            Self::FastApi => "FastAPI",
        }
    }

    /// It ends where the port goes.
    fn command(self) -> Result<Vec<String>, Failure> {
        let python = |mode: &str| {
            let python =
                std::env::var("PEER_PYTHON").map_err(|_| "set PEER_PYTHON, or run `make bench`")?;
            let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/idle_peers.py");
            Ok(vec![python, script.into(), mode.into()])
        };
        match self {
            Self::Ours => {
                let binary = std::env::var("INJECTION_GYM");
                let binary = binary.unwrap_or(env!("CARGO_BIN_EXE_injection-gym").into());
                Ok(vec![binary, "serve".into(), "--port".into()])
            }
            Self::BareAxum => Ok(vec![
                std::env::current_exe()?.display().to_string(),
                "--bare".into(),
            ]),
            Self::OpenEnv => python("openenv"),
            Self::OpenEnvAsync => python("openenv-async"),
            Self::FastApi => python("fastapi"),
        }
    }

    /// Returns as soon as it takes connections.
    pub async fn launch(self, options: &[&str]) -> Result<Subject, Failure> {
        let port = std::net::TcpListener::bind("127.0.0.1:0")?
            .local_addr()?
            .port();
        // Beside the build, since the system's scratch folder may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let process = Command::new("taskset")
            .args(["-c", "0"])
            .args(self.command()?)
            .arg(port.to_string())
            .args(options)
            .env_remove("DATABASE_URL")
            .env_remove("ADMIN_TOKEN")
            .env_remove("API_BASE_URL")
            .current_dir(&folder)
            .stderr(Stdio::null())
            .spawn()?;
        let subject = Subject {
            address: format!("127.0.0.1:{port}"),
            server: self,
            process,
            _folder: folder,
        };
        for _ in 0..30_000 {
            if subject.http().await.is_ok() {
                return Ok(subject);
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        Err(format!("{} did not start", self.name()).into())
    }

    /// Returns once it has nothing left to load.
    pub async fn start(self) -> Result<Subject, Failure> {
        let subject = self.launch(&[]).await?;
        if self == Self::Ours {
            subject
                .http()
                .await?
                .ok("/detect", r#"{"texts":["Hello"]}"#)
                .await?;
        }
        Ok(subject)
    }
}

pub struct Subject {
    pub address: String,
    pub server: Server,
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
    pub async fn http(&self) -> Result<Http, Failure> {
        Http::connect(&self.address).await
    }

    fn proc_file(&self, name: &str) -> Result<String, Failure> {
        Ok(std::fs::read_to_string(format!(
            "/proc/{}/{name}",
            self.process.id()
        ))?)
    }

    pub fn cpu_microseconds(&self) -> Result<f64, Failure> {
        let stat = self.proc_file("stat")?;
        let (_, fields) = stat.rsplit_once(") ").ok_or("unexpected /proc format")?;
        let ticks: Result<f64, _> = fields
            .split(' ')
            .skip(11)
            .take(2)
            .map(str::parse::<f64>)
            .sum();
        Ok(ticks? * MICROSECONDS_PER_TICK)
    }

    /// `VmRSS` is its resident memory now, and `VmHWM` the most that it has had.
    pub fn megabytes(&self, field: &str) -> Result<f64, Failure> {
        let status = self.proc_file("status")?;
        let line = status.lines().find(|line| line.starts_with(field));
        let kibibytes = line.and_then(|line| line.split_whitespace().nth(1));
        Ok(kibibytes.ok_or("unexpected /proc format")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    pub async fn logged_episodes(&self) -> Result<u64, Failure> {
        let stats: serde_json::Value =
            serde_json::from_str(self.http().await?.ok("/stats", "").await?)?;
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
