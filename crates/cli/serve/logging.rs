//! The server's log, on standard error.

use std::io::{self, BufWriter, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

/// Entries that may wait for a slow reader of the log. Later ones are dropped.
const BACKLOG: usize = 16_384;

#[derive(clap::Args)]
pub(super) struct Logging {
    /// What to log: error, warn, info or debug, or a filter such as warn,whodunit_host=debug
    #[arg(long, env = "WHODUNIT_LOG", value_name = "FILTER", default_value = "info", value_parser = filter)]
    log: String,

    /// How to write each entry
    #[arg(long, env = "WHODUNIT_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// The thread that writes the log, so that a full pipe never stops a request.
pub(super) struct Log(WorkerGuard);

/// `EnvFilter` takes a mistyped level for the name of a module, and would then log nothing at all.
fn filter(text: &str) -> Result<String, &'static str> {
    let is_valid = |part: &str| part.contains('=') || !part.is_empty() && part.parse::<LevelFilter>().is_ok();
    text.split(',')
        .all(is_valid)
        .then(|| text.into())
        .ok_or("expected error, warn, info, debug or MODULE=LEVEL")
}

pub(super) fn start(logging: &Logging) -> io::Result<Log> {
    let filter = EnvFilter::try_new(&logging.log)
        .map_err(|error| io::Error::other(format!("--log cannot be read: {error}.")))?;
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BACKLOG).finish(BufWriter::new(io::stderr()));
    let subscriber = tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer);
    match logging.log_format {
        Format::Text => subscriber.with_target(false).with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => subscriber.json().flatten_event(true).with_span_list(false).init(),
    }
    // A panic belongs in the log, in its format and with the id of its request.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Ok(Log(guard))
}

impl Log {
    /// Waits a little for the last entries to be written.
    pub(super) fn drain(self) {
        // If the log is blocked, the guard prints a complaint to standard output, which may be the same blocked pipe.
        let (done, drained) = mpsc::channel::<()>();
        std::thread::Builder::new().spawn(move || drop((self.0, done))).ok();
        drained.recv_timeout(Duration::from_secs(2)).ok();
    }
}
