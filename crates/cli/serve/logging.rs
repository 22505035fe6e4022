//! The server's log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

/// Entries that may wait for a slow reader of the log. Later ones are dropped.
const BACKLOG: usize = 16_384;
/// The pause between two writes, in which entries gather without waking a thread each.
const GATHER: Duration = Duration::from_millis(10);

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

/// The way to the thread that writes the log, so that a full pipe never stops a request.
pub(super) struct Log(SyncSender<Message>);

enum Message {
    Entry(Vec<u8>),
    /// Dropped once everything before it is written.
    Marker(mpsc::Sender<()>),
}

/// A filter reads a mistyped level as the name of a module, and would then log nothing at all.
fn filter(text: &str) -> Result<String, &'static str> {
    let is_sound = |part: &str| part.contains('=') || !part.is_empty() && part.parse::<LevelFilter>().is_ok();
    text.split(',')
        .all(is_sound)
        .then(|| text.into())
        .ok_or("expected error, warn, info, debug or MODULE=LEVEL")
}

pub(super) fn start(logging: &Logging) -> io::Result<Arc<Log>> {
    let filter = EnvFilter::try_new(&logging.log)
        .map_err(|error| io::Error::other(format!("--log cannot be read: {error}.")))?;
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    std::thread::Builder::new().name("log".into()).spawn(move || write_entries(&receiver))?;

    let log = Arc::new(Log(sender));
    let subscriber = tracing_subscriber::fmt().with_env_filter(filter).with_writer(Arc::clone(&log));
    match logging.log_format {
        Format::Text => subscriber.with_target(false).with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => subscriber.json().flatten_event(true).with_span_list(false).init(),
    }
    // A panic belongs in the log, in its format and with the id of its request.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Ok(log)
}

fn write_entries(messages: &Receiver<Message>) {
    while let Ok(first) = messages.recv() {
        let (mut text, mut markers) = (Vec::new(), Vec::new());
        for message in [first].into_iter().chain(messages.try_iter().take(BACKLOG)) {
            match message {
                Message::Entry(entry) => text.extend(entry),
                Message::Marker(marker) => markers.push(marker),
            }
        }
        io::stderr().write_all(&text).ok();
        drop(markers);
        std::thread::sleep(GATHER);
    }
}

impl Log {
    /// Waits a little for the last entries to be written.
    pub(super) fn drain(&self) {
        let (marker, written) = mpsc::channel();
        self.0.try_send(Message::Marker(marker)).ok();
        written.recv_timeout(Duration::from_secs(2)).ok();
    }
}

impl Write for &Log {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        self.0.try_send(Message::Entry(entry.into())).ok();
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
