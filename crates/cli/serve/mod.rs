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
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        fit_address_space();
        let log = logging::start(&flags.logging)?;
        // Solving has threads of its own; these only handle temporary files and replay stored games.
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(4).enable_all().build()?;
        let served = runtime.block_on(serve(*flags));
        runtime.shutdown_background();
        log.drain();
        Ok(served.map(|()| ExitCode::SUCCESS)?)
    }
}

/// glibc sets 64 MiB of address space aside for each thread, which alone can use up a `ulimit -v`.
/// `MALLOC_ARENA_MAX` prevents that but is read only at startup, so under such a limit the process re-executes itself.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn fit_address_space() {
    use std::os::unix::process::CommandExt;
    use std::{env, fs, process};

    const ARENAS: &str = "MALLOC_ARENA_MAX";
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let soft_limit = limits.lines().find_map(|line| line.strip_prefix("Max address space"));
    if soft_limit.is_some_and(|limit| !limit.trim_start().starts_with("unlimited"))
        && env::var_os(ARENAS).is_none()
        && let Ok(program) = env::current_exe()
    {
        // `exec` returns only if it fails. This process then continues as it is.
        let _failure = process::Command::new(program).args(env::args_os().skip(1)).env(ARENAS, "2").exec();
    }
}

async fn serve(flags: flags::Flags) -> io::Result<()> {
    // Before the address is printed, so that whoever waits for it can signal at once.
    let mut signals = Signals::listen()?;
    let public_url = flags.public_url();
    let server = Server::start(flags.settings()).await.map_err(io::Error::other)?;
    banner::print(&server, public_url.as_deref());

    let (stop, stopped) = tokio::sync::oneshot::channel();
    let second_signal = async {
        signals.next().await;
        stop.send(()).ok();
        signals.next().await;
    };
    tokio::select! {
        () = server.run(async { stopped.await.unwrap_or_default() }) => {}
        () = second_signal => {}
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
