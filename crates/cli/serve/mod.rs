//! The command that runs the server.

mod banner;
mod flags;
mod logging;

use std::io;
use std::process::ExitCode;

use whodunit_server::Server;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run the web app, the HTTP API and gRPC on one port
    Serve(Box<flags::Flags>),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode, crate::Failure> {
        let Self::Serve(flags) = self;
        let log = logging::start(&flags.logging)?;
        // Solving has threads of its own; these only read and write temporary files.
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(4).enable_all().build()?;
        let served = runtime.block_on(serve(*flags));
        runtime.shutdown_background();
        log.drain();
        Ok(served.map(|()| ExitCode::SUCCESS)?)
    }
}

async fn serve(flags: flags::Flags) -> io::Result<()> {
    // Before the address is printed, so that whoever waits for it can signal at once.
    let mut signals = Signals::listen()?;
    let server = Server::start(flags.settings()).await.map_err(io::Error::other)?;
    banner::print(&server);

    let (stop, stopped) = tokio::sync::oneshot::channel();
    let asked_twice = async {
        signals.next().await;
        stop.send(()).ok();
        signals.next().await;
    };
    tokio::select! {
        () = server.run(async { stopped.await.unwrap_or_default() }) => {}
        () = asked_twice => {}
    }
    Ok(())
}

/// Requests to stop: SIGTERM and Ctrl-C.
#[cfg(unix)]
struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

/// Requests to stop: Ctrl-C.
#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}
