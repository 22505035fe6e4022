//! The server's settings.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use ipnet::IpNet;
use whodunit_host::HostSettings;
use whodunit_host::workers::WorkerSettings;

/// How a server runs.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The address to listen on. Port 0 takes a free one.
    pub listen: SocketAddr,
    /// The path of an SQLite file, or a `postgres://` URL.
    pub database: String,
    /// The origins whose pages may call the API. Empty allows all.
    pub allowed_origins: Vec<Origin>,
    /// The proxies whose `X-Forwarded-For` is trusted.
    pub trusted_proxies: Vec<Network>,
    /// How long games are kept, and how fast one address may make and join them.
    pub games: HostSettings,
    /// The solving threads and their queue.
    pub workers: WorkerSettings,
    /// Bytes that solving and the bodies in transit share. Fewer threads run if need be.
    /// Without it, the server stays within the limit of its container, if there is one.
    pub memory: Option<usize>,
    /// Bytes of temporary files for batches whose clients send before they read.
    pub spool: usize,
    /// Connections open at once. Others wait to be accepted.
    pub max_connections: NonZero<usize>,
    /// How long a client may take to send a request or take a response, or stay silent.
    pub client_timeout: Duration,
    /// How long a request may take until its response begins.
    pub request_timeout: Duration,
    /// How long requests may take to finish once the server is told to stop.
    pub shutdown_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 8080).into(),
            database: "whodunit.db".into(),
            allowed_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            games: HostSettings::default(),
            workers: WorkerSettings::default(),
            memory: None,
            spool: 4096usize.saturating_mul(1 << 20),
            max_connections: const { NonZero::new(16_384).unwrap() },
            client_timeout: Duration::from_secs(30),
            request_timeout: Duration::from_secs(60),
            shutdown_timeout: Duration::from_secs(25),
        }
    }
}

/// The scheme, host and port of a site, as in `https://example.com`, or `*` for all.
#[derive(Clone, Debug)]
pub struct Origin(pub(crate) HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "an origin is a scheme and a host with no path, as in https://example.com";
        if text.trim() == "*" {
            return Ok(Self(HeaderValue::from_static("*")));
        }
        let uri: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let (Some(scheme), Some(host), "/", None) = (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(EXPECTED);
        };
        // Browsers leave the default port out.
        let origin = match (scheme, uri.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        };
        origin.parse().map(Self).map_err(|_| EXPECTED)
    }
}

/// One IP address, or a range of them as in `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl Network {
    pub(crate) fn contains(&self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| "expected an IP address, or a range such as 10.0.0.0/8")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn origins_are_spelt_as_browsers_send_them() {
        assert_eq!("HTTPS://Example.com:443/".parse::<Origin>().unwrap().0, "https://example.com");
        assert_eq!("http://localhost:5173".parse::<Origin>().unwrap().0, "http://localhost:5173");
        assert!("example.com".parse::<Origin>().is_err());
        assert!("https://example.com/app".parse::<Origin>().is_err());
    }
}
