//! The real server on a free port of the loopback address, with its data in the benchmark's folder.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::Outcome;
use crate::measure::{Bench, LIFEPLUS};

/// Killed when dropped.
pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    pub fn start(bench: &Bench) -> Outcome<Server> {
        let mut command = Command::new(LIFEPLUS);
        command.args(["serve", "--no-open", "--json", "--port", "0", "--data"]).arg(bench.path("data"));
        let mut server = Server { process: command.stdout(Stdio::piped()).spawn()?, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().ok_or("the server has no output")?).read_line(&mut line)?;
        let report: serde_json::Value = serde_json::from_str(&line)?;
        server.address = report["url"].as_str().unwrap_or_default().trim_start_matches("http://").replace('/', "");
        Ok(server)
    }

    /// The most bytes that it has had in memory, as Linux tells.
    pub fn peak_memory(&self) -> Outcome<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM")).ok_or("the peak is not known")?;
        Ok(1024.0 * line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
