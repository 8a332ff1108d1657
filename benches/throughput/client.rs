//! Clients that are light enough not to be what a benchmark measures.

use futures_util::{SinkExt, StreamExt};
use memchr::memmem;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::Failure;

/// One kept-alive connection. Every server here gives a length with its reply.
pub struct Http {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Http {
    pub async fn connect(address: &str) -> Result<Self, Failure> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let buffer = Vec::with_capacity(8192);
        Ok(Self { stream, buffer })
    }

    /// The status and body of the reply. With no body, the request is a GET.
    pub async fn send(&mut self, path: &str, body: &str) -> Result<(u16, &str), Failure> {
        let (method, length) = (if body.is_empty() { "GET" } else { "POST" }, body.len());
        let head = format!(
            "{method} {path} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n\
             content-length: {length}\r\n\r\n"
        );
        if length < self.buffer.capacity() {
            self.stream.write_all((head + body).as_bytes()).await?;
        } else {
            self.stream.write_all(head.as_bytes()).await?;
            self.stream.write_all(body.as_bytes()).await?;
        }
        self.buffer.clear();
        let (status, start, end) = loop {
            if self.stream.read_buf(&mut self.buffer).await? == 0 {
                return Err("the connection closed".into());
            }
            if let Some(blank) = memmem::find(&self.buffer, b"\r\n\r\n") {
                let head = std::str::from_utf8(&self.buffer[..blank])?;
                let length = head
                    .lines()
                    .find_map(|it| it.strip_prefix("content-length: "));
                let end = blank + 4 + length.ok_or("no length")?.parse::<usize>()?;
                if self.buffer.len() >= end {
                    break (head[9..12].parse()?, blank + 4, end);
                }
            }
        };
        Ok((status, std::str::from_utf8(&self.buffer[start..end])?))
    }

    /// The body of a reply that must have status 200.
    pub async fn ok(&mut self, path: &str, body: &str) -> Result<&str, Failure> {
        match self.send(path, body).await? {
            (200, reply) => Ok(reply),
            (status, reply) => Err(format!("{path}: {status} {reply}").into()),
        }
    }
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn connect(address: &str) -> Result<Self, Failure> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{address}/ws");
        let connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
        Ok(Self(connected.await?.0))
    }

    pub async fn ask(&mut self, frame: impl Into<Utf8Bytes>) -> Result<Utf8Bytes, Failure> {
        self.0.send(Message::Text(frame.into())).await?;
        let reply = self
            .0
            .next()
            .await
            .ok_or("the socket closed")??
            .into_text()?;
        match reply.starts_with(r#"{"type":"error""#) {
            true => Err(reply.as_str().into()),
            false => Ok(reply),
        }
    }
}
