//! An HTTP/1.1 client on a bare socket, which can pause, stall or hang up.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::server::{Server, eventually};

pub(crate) struct RawClient(pub(crate) BufReader<TcpStream>);

impl RawClient {
    /// Sends the head of a POST with these header lines.
    pub(crate) fn begin(server: &Server, path: &str, headers: &str) -> Self {
        let mut client = Self(BufReader::new(server.connect()));
        client.write(&format!("POST {path} HTTP/1.1\r\nhost: test\r\n{headers}\r\n\r\n"));
        client
    }

    /// Sends a whole POST, and reads nothing.
    pub(crate) fn post(server: &Server, path: &str, body: &str) -> Self {
        let mut client = Self::begin(server, path, &format!("content-length: {}", body.len()));
        client.write(body);
        client
    }

    pub(crate) fn chunked(server: &Server, path: &str) -> Self {
        Self::begin(server, path, "transfer-encoding: chunked")
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// Sends one chunk. An empty one ends the request.
    pub(crate) fn write_chunk(&mut self, text: &str) {
        self.write(&format!("{:x}\r\n{text}\r\n", text.len()));
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    /// Reads the head of a response, and returns its status.
    pub(crate) fn status(&mut self) -> u16 {
        let status = self.line().split(' ').nth(1).expect("a response").parse().unwrap();
        while !self.line().is_empty() {}
        status
    }

    /// The next chunk of a chunked response, or nothing at its proper end.
    pub(crate) fn chunk(&mut self) -> Option<String> {
        let mut chunk = vec![0; usize::from_str_radix(&self.line(), 16).expect("a chunk")];
        self.0.read_exact(&mut chunk).unwrap();
        self.line();
        (!chunk.is_empty()).then(|| String::from_utf8(chunk).unwrap())
    }

    /// The remaining lines of a chunked response.
    pub(crate) fn answers(&mut self) -> Vec<Value> {
        let text: String = std::iter::from_fn(|| self.chunk()).collect();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Everything until the server closes the connection.
    pub(crate) fn rest(&mut self) -> String {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).unwrap();
        rest
    }
}

/// The value of one line of `/metrics`.
pub(crate) fn metric(server: &Server, name: &str) -> f64 {
    let text = server.get("/metrics").text;
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
}

#[track_caller]
pub(crate) fn await_metric(server: &Server, name: &str, value: f64) {
    eventually(&format!("{name} is {value}"), || metric(server, name) == value);
}
