//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;

#[derive(clap::Args)]
pub(super) struct Logging {
    /// What to log: error, warn, info or debug, or a filter such as warn,whodunit_host=debug
    #[arg(long, env = "WHODUNIT_LOG", value_name = "FILTER", default_value = "info")]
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

pub(super) fn start(logging: &Logging) -> io::Result<()> {
    let filter = EnvFilter::try_new(&logging.log)
        .map_err(|error| io::Error::other(format!("--log cannot be read: {error}.")))?;
    let subscriber = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    let subscriber = subscriber.log_internal_errors(false);
    match logging.log_format {
        Format::Text => subscriber.with_target(false).with_ansi(io::stderr().is_terminal()).init(),
        Format::Json => subscriber.json().flatten_event(true).with_span_list(false).init(),
    }
    // A panic belongs in the log, in its format and with the id of its request.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Ok(())
}
