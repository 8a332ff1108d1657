//! Floods, and a long run: whether memory stays bounded.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Failure;
use crate::client::Socket;
use crate::load::{Counts, Load, Players, beside, string_in};
use crate::subject::{Server, Subject};

const SOAK_MINUTES: usize = 20;
const UPGRADE: &[u8] =
    b"GET /ws HTTP/1.1\r\nhost: localhost\r\nupgrade: websocket\r\nconnection: upgrade\r\n\
    sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/// How often each status came back when `clients` each sent a request `times` times.
async fn flood(
    subject: &Subject,
    path: &str,
    body: &str,
    clients: usize,
    times: usize,
) -> Result<String, Failure> {
    let client = async |_| {
        let (mut http, mut statuses) = (subject.http().await?, Vec::new());
        for _ in 0..times {
            statuses.push(http.send(path, body).await?.0);
        }
        Ok::<_, Failure>(statuses)
    };
    let mut counts = BTreeMap::<_, usize>::new();
    for status in try_join_all((0..clients).map(client)).await?.concat() {
        *counts.entry(status).or_default() += 1;
    }
    Ok(format!("{counts:?}"))
}

/// A socket that sends most of a frame of a mebibyte, and then nothing.
async fn half_a_frame(address: &str) -> Result<TcpStream, Failure> {
    let mut stream = TcpStream::connect(address).await?;
    stream.write_all(UPGRADE).await?;
    stream.read(&mut [0; 512]).await.map(drop)?;
    let header = [0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 0, 0, 0, 0];
    // The server cuts off those for which it has no room.
    let _ = stream
        .write_all(&[&header[..], &vec![b' '; 1_000_000]].concat())
        .await;
    Ok(stream)
}

pub async fn floods() -> Result<(), Failure> {
    let subject = Server::Ours.start().await?;
    let report = async |name: &str, outcome: String| {
        subject
            .http()
            .await?
            .ok("/score", r#"{"items":[{"steps":1}]}"#)
            .await?;
        println!(
            "| {name} | {outcome} | {:.0} |",
            subject.megabytes("VmHWM")?
        );
        Ok::<_, Failure>(())
    };
    println!("| Flood | Replies by status | Peak MB so far |\n|---|---|---:|");
    let dense = format!(r#"{{"items":[{}0]}}"#, "0,".repeat(3_000_000));
    for (name, path, body, clients, times) in [
        (
            "Resets of `agent`",
            "/reset",
            r#"{"task_id":"agent"}"#,
            64,
            1000,
        ),
        (
            "Credentials",
            "/credentials",
            r#"{"role":"email_agent"}"#,
            64,
            500,
        ),
        (
            "Calls of `/evolve` at once",
            "/evolve",
            r#"{"failed_cases":[],"max_rounds":1,"n_variants":1}"#,
            300,
            1,
        ),
        (
            "Bodies of three million numbers at once",
            "/score",
            &dense,
            200,
            1,
        ),
    ] {
        report(name, flood(&subject, path, body, clients, times).await?).await?;
    }
    let mut stalled = Vec::new();
    for _ in 0..3000 {
        stalled.push(half_a_frame(&subject.address).await?);
    }
    report(
        "3,000 sockets that stall in a frame of 1 MiB",
        String::new(),
    )
    .await
}

/// Every kind of work but `/evolve`, whose generations are meant to stay in memory.
pub async fn soak() -> Result<(), Failure> {
    // By default no abandoned episode would expire before the end.
    let subject = Server::Ours.launch(&["--idle-timeout", "60"]).await?;
    let counts = Rc::new(Counts::default());
    let loads = [
        Load::Sockets(256),
        Load::Agent,
        Load::Http,
        Load::Mcp,
        Load::Score,
        Load::Guard,
    ];
    for minute in 1..=SOAK_MINUTES {
        // Bursts that end by dropping their connections, so that what they leave behind would show.
        for load in loads {
            let mut players = Players::new();
            load.start(&subject, &counts, &mut players).await?;
            let burst = async {
                let mut http = subject.http().await?;
                let text = string_in(http.ok("/reset", "{}").await?, "instruction")?.to_owned();
                http.ok("/detect", &serde_json::json!({"texts": [text]}).to_string())
                    .await?;
                Socket::connect(&subject.address).await?;
                tokio::time::sleep(Duration::from_secs(1)).await;
                Ok(())
            };
            beside(&mut players, burst).await?;
            players.shutdown().await;
            tokio::time::sleep(Duration::from_secs(9)).await;
        }
        println!(
            "Minute {minute}: {} steps, {:.0} MB",
            counts.steps.get(),
            subject.megabytes("VmRSS")?
        );
    }
    Ok(())
}
