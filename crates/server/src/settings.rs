//! What an operator can choose.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use ipnet::IpNet;
use whodunit_host::workers::WorkerSettings;

/// Bytes for requests and responses in transit when no memory budget is set.
const DEFAULT_BUFFERS: usize = 128 << 20;

/// How a server runs. Start from the default and change fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The address to listen on. Port 0 takes a free one.
    pub listen: SocketAddr,
    /// The path of an SQLite file, or a `postgres://` URL.
    pub database: String,
    /// The origins whose pages may call the API. Empty allows all.
    pub allowed_origins: Vec<Origin>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    /// The solving threads and their queue.
    pub workers: WorkerSettings,
    /// Bytes that solving and the bodies in transit share. Fewer threads run if need be.
    pub memory: Option<usize>,
    /// Bytes of temporary files for batches whose clients send before they read.
    pub spool: u64,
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
            workers: WorkerSettings::default(),
            memory: None,
            spool: 4 << 30,
            max_connections: const { NonZero::new(16_384).unwrap() },
            client_timeout: Duration::from_secs(30),
            request_timeout: Duration::from_secs(60),
            shutdown_timeout: Duration::from_secs(25),
        }
    }
}

impl Settings {
    /// Splits the memory budget into the solving threads' part and bytes for bodies in transit.
    ///
    /// Threads are given up before the size of a task is, because that size decides answers.
    pub(crate) fn divide_memory(&self) -> (WorkerSettings, usize) {
        let mut workers = self.workers.clone();
        let Some(total) = self.memory else { return (workers, DEFAULT_BUFFERS) };
        let buffers = total / 5;
        workers.memory = workers.memory.clamp(1, (total - buffers).max(1));
        let fitting = NonZero::new((total - buffers) / workers.memory).unwrap_or(NonZero::<usize>::MIN);
        workers.threads = workers.threads.min(fitting);
        (workers, buffers)
    }
}

/// The scheme, host and port of a site, as in `https://example.com`.
#[derive(Clone, Debug)]
pub struct Origin(pub(crate) HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "an origin is a scheme and a host with no path, as in https://example.com";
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
    fn a_small_memory_budget_costs_threads_first() {
        let divided = |megabytes: usize| {
            let mut settings = Settings { memory: Some(megabytes << 20), ..Settings::default() };
            settings.workers.threads = NonZero::new(8).unwrap();
            let (workers, buffers) = settings.divide_memory();
            (workers.threads.get(), workers.memory >> 20, buffers >> 20)
        };
        assert_eq!(divided(5000), (8, 256, 1000));
        assert_eq!(divided(640), (2, 256, 128));
        assert_eq!(divided(100), (1, 80, 20));
    }

    #[test]
    fn origins_are_spelt_as_browsers_send_them() {
        assert_eq!("HTTPS://Example.com:443/".parse::<Origin>().unwrap().0, "https://example.com");
        assert_eq!("http://localhost:5173".parse::<Origin>().unwrap().0, "http://localhost:5173");
        assert!("example.com".parse::<Origin>().is_err());
        assert!("https://example.com/app".parse::<Origin>().is_err());
    }
}
