//! The real binary, serving on a free port of the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tungstenite::WebSocket;

/// Killed when dropped.
pub struct Server {
    process: Child,
    address: String,
    /// Removed when the last server on it is gone.
    pub data: Arc<TempDir>,
}

impl Server {
    pub fn start() -> Server {
        Server::with(&["--port", "0"])
    }

    pub fn with(arguments: &[&str]) -> Server {
        let data = Arc::new(TempDir::new().unwrap());
        Server::spawn(serve().arg("--data").arg(data.path()).args(arguments), data)
    }

    /// On a free port, with this data folder.
    pub fn on(data: &Arc<TempDir>) -> Server {
        Server::spawn(serve().args(["--port", "0", "--data"]).arg(data.path()), data.clone())
    }

    /// Kills the server without warning (SIGKILL on Unix), and starts another on its data.
    pub fn restart(self) -> Server {
        let data = self.data.clone();
        drop(self);
        Server::on(&data)
    }

    pub fn spawn(command: &mut Command, data: Arc<TempDir>) -> Server {
        let mut process = command.arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let report: Value = serde_json::from_str(&line).unwrap();
        let address = report["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Server { process, address, data }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// `127.0.0.1:PORT`.
    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// The status and the JSON answer.
    pub fn get(&self, path: &str) -> (u16, Value) {
        answer(agent().get(self.url(path)).call().unwrap())
    }

    pub fn post(&self, path: &str, body: Value) -> (u16, Value) {
        answer(agent().post(self.url(path)).send_json(body).unwrap())
    }

    pub fn post_text(&self, path: &str, body: &str) -> (u16, Value) {
        answer(agent().post(self.url(path)).content_type("application/json").send(body).unwrap())
    }

    pub fn socket(&self, path: &str) -> WebSocket<TcpStream> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        // Only so that a broken server fails the test instead of hanging it.
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        tungstenite::client(format!("ws://{}{path}", self.address), stream).unwrap().0
    }

    /// The whole response to a GET with exactly these headers.
    pub fn raw(&self, path: &str, headers: &[&str]) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{}\r\nConnection: close\r\n\r\n", headers.join("\r\n")).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn serve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifeplus"));
    command.args(["serve", "--no-open"]);
    command
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn answer(mut response: ureq::http::Response<ureq::Body>) -> (u16, Value) {
    (response.status().as_u16(), response.body_mut().read_json().unwrap())
}
