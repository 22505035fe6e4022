//! The server's settings as flags and environment variables.

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use clap::value_parser;
use url::Url;
use whodunit_server::{Network, Origin, Settings};

use super::logging::Logging;

const DAY: u64 = 24 * 60 * 60;

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// The address and port to listen on; 0.0.0.0:8080 lets phones on your network connect, and port 0 picks a free one
    #[arg(long, env = "WHODUNIT_LISTEN", value_name = "ADDRESS", value_parser = address)]
    #[arg(default_value_t = Settings::default().listen)]
    listen: SocketAddr,

    /// The address to print for players, if it is not this machine's: in Docker, or behind a proxy
    #[arg(long, env = "WHODUNIT_PUBLIC_URL", value_name = "URL")]
    public_url: Option<MaybeEmpty<WebAddress>>,

    /// An SQLite file, or a postgres:// URL
    #[arg(long, env = "WHODUNIT_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    #[arg(default_value_t = Settings::default().database)]
    database: String,

    /// Sites whose pages may call the API, with commas between [default: all]
    #[arg(long, env = "WHODUNIT_ALLOWED_ORIGINS", value_name = "ORIGINS", value_delimiter = ',')]
    allowed_origins: Vec<MaybeEmpty<Origin>>,

    /// Addresses or ranges whose X-Forwarded-For is trusted, with commas between
    #[arg(long, env = "WHODUNIT_TRUSTED_PROXIES", value_name = "RANGES", value_delimiter = ',')]
    trusted_proxies: Vec<MaybeEmpty<Network>>,

    /// Delete games that have not changed for this long [default: keep them]
    #[arg(long, env = "WHODUNIT_RETENTION_DAYS", value_name = "DAYS", value_parser = days)]
    retention_days: Option<Duration>,

    #[command(flatten)]
    test: TestFlags,

    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,

    #[command(flatten, next_help_heading = "Logs")]
    pub(super) logging: Logging,
}

#[derive(clap::Args)]
struct Limits {
    /// New games that one address may make in a minute; 0 is no limit
    #[arg(long, env = "WHODUNIT_GAMES_PER_MINUTE", value_name = "N")]
    #[arg(default_value_t = Settings::default().games.creations_per_minute)]
    games_per_minute: u32,

    /// Join codes that one address may try in a minute; 0 is no limit
    #[arg(long, env = "WHODUNIT_JOINS_PER_MINUTE", value_name = "N")]
    #[arg(default_value_t = Settings::default().games.joins_per_minute)]
    joins_per_minute: u32,

    /// Storage for all games; 0 is no limit
    #[arg(long, env = "WHODUNIT_STORAGE_MB", value_name = "MIB")]
    #[arg(default_value_t = (Settings::default().games.quotas.total >> 20) as u32)]
    storage_mb: u32,

    /// Storage for the games that one address has created; 0 is no limit
    #[arg(long, env = "WHODUNIT_ADDRESS_STORAGE_MB", value_name = "MIB")]
    #[arg(default_value_t = (Settings::default().games.quotas.address >> 20) as u32)]
    address_storage_mb: u32,

    /// Storage for one game and its history; 0 is no limit
    #[arg(long, env = "WHODUNIT_GAME_STORAGE_MB", value_name = "MIB")]
    #[arg(default_value_t = (Settings::default().games.quotas.game >> 20) as u32)]
    game_storage_mb: u32,

    /// How long a player must be disconnected before a table may continue without them
    #[arg(long, env = "WHODUNIT_AWAY_SECONDS", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=DAY))]
    #[arg(default_value_t = Settings::default().games.away_after.as_secs())]
    away_seconds: u64,

    /// Worker threads, which solve games [default: one for each core]
    #[arg(long, env = "WHODUNIT_WORKERS", value_name = "N")]
    workers: Option<NonZero<u16>>,

    /// Tasks that may wait for a worker thread; further requests get 503
    #[arg(long, env = "WHODUNIT_QUEUE", value_name = "N", default_value_t = Settings::default().workers.queue)]
    queue: usize,

    /// Steps of work for one request or batch line
    #[arg(long, env = "WHODUNIT_WORK", value_name = "STEPS", value_parser = value_parser!(u64).range(1..))]
    #[arg(default_value_t = Settings::default().workers.work)]
    work: u64,

    /// Memory for solving and for request and response bodies [default: what the threads need and the system allows]
    #[arg(long, env = "WHODUNIT_MEMORY_MB", value_name = "MIB", value_parser = value_parser!(u32).range(64..))]
    memory_mb: Option<u32>,

    /// Temporary disk for batches whose clients send before they read
    #[arg(long, env = "WHODUNIT_SPOOL_MB", value_name = "MIB")]
    #[arg(default_value_t = (Settings::default().spool >> 20) as u32)]
    spool_mb: u32,

    /// Connections that may be open at once; further ones wait to be accepted
    #[arg(long, env = "WHODUNIT_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = Settings::default().max_connections)]
    max_connections: NonZero<usize>,

    /// Time for a client to send a request, read a response or stay idle
    #[arg(long, env = "WHODUNIT_CLIENT_TIMEOUT", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=DAY))]
    #[arg(default_value_t = Settings::default().client_timeout.as_secs())]
    client_timeout: u64,

    /// Time from a request's arrival to the start of its response, except for batches
    #[arg(long, env = "WHODUNIT_REQUEST_TIMEOUT", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=DAY))]
    #[arg(default_value_t = Settings::default().request_timeout.as_secs())]
    request_timeout: u64,

    /// Time for requests to finish after SIGTERM or Ctrl-C
    #[arg(long, env = "WHODUNIT_SHUTDOWN_TIMEOUT", value_name = "SECONDS", value_parser = value_parser!(u64).range(..=DAY))]
    #[arg(default_value_t = Settings::default().shutdown_timeout.as_secs())]
    shutdown_timeout: u64,
}

// Hidden from the help, because only the project's own tests need them.
#[derive(clap::Args)]
struct TestFlags {
    /// Fix deals, dice and bots' choices, so that anyone who knows the seed knows every hand
    #[arg(long, hide = true, env = "WHODUNIT_TEST_SEED")]
    test_seed: Option<u64>,

    /// The bots' pause at tables that do not choose one
    #[arg(long, hide = true, env = "WHODUNIT_TEST_BOT_PAUSE_MS")]
    test_bot_pause_ms: Option<usize>,

    /// Time for which a connected player who does nothing may keep a table waiting
    #[arg(long, hide = true, env = "WHODUNIT_TEST_IDLE_SECONDS")]
    test_idle_seconds: Option<u64>,
}

impl Flags {
    pub(super) fn public_url(&self) -> Option<String> {
        Some(self.public_url.as_ref()?.0.as_ref()?.0.to_string())
    }

    pub(super) fn settings(self) -> Settings {
        let (limits, Settings { mut games, mut workers, .. }) = (self.limits, Settings::default());
        games.retention = self.retention_days;
        games.test.seed = self.test.test_seed;
        games.test.bot_pause_ms = self.test.test_bot_pause_ms;
        games.test.idle_after = self.test.test_idle_seconds.map(Duration::from_secs);
        games.creations_per_minute = limits.games_per_minute;
        games.joins_per_minute = limits.joins_per_minute;
        games.quotas.total = u64::from(limits.storage_mb) << 20;
        games.quotas.address = u64::from(limits.address_storage_mb) << 20;
        games.quotas.game = u64::from(limits.game_storage_mb) << 20;
        games.away_after = Duration::from_secs(limits.away_seconds);
        workers.threads = limits.workers.map_or(workers.threads, NonZero::from);
        workers.queue = limits.queue;
        workers.work = limits.work;
        let bytes = |mebibytes: u32| (mebibytes as usize).saturating_mul(1 << 20);
        Settings {
            listen: self.listen,
            database: self.database,
            allowed_origins: self.allowed_origins.into_iter().filter_map(|item| item.0).collect(),
            trusted_proxies: self.trusted_proxies.into_iter().filter_map(|item| item.0).collect(),
            games,
            workers,
            memory: limits.memory_mb.map(bytes),
            spool: bytes(limits.spool_mb),
            max_connections: limits.max_connections,
            client_timeout: Duration::from_secs(limits.client_timeout),
            request_timeout: Duration::from_secs(limits.request_timeout),
            shutdown_timeout: Duration::from_secs(limits.shutdown_timeout),
        }
    }
}

/// A value, or an item of a list. It may be empty, as a variable that is set to nothing is.
#[derive(Clone)]
struct MaybeEmpty<T>(Option<T>);

impl<T: FromStr> FromStr for MaybeEmpty<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        (!text.trim().is_empty()).then(|| text.parse()).transpose().map(Self)
    }
}

#[derive(Clone)]
struct WebAddress(Url);

impl FromStr for WebAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or("expected a URL, as in http://192.168.1.20:8080")
    }
}

/// Reads `HOST:PORT`, or a port alone, which stays on loopback.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.parse() {
        return Ok(SocketAddr::new(Settings::default().listen.ip(), port));
    }
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("expected an address and a port, as in 127.0.0.1:8080")
}

fn days(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|days: f64| Duration::try_from_secs_f64(days * DAY as f64).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected more than 0 days; leave it out to keep games for ever")
}
