//! Starts a server, accepts connections, and shuts down gracefully.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use crate::{AppState, Settings, http, router};

const DATABASE_CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const LISTEN_BACKLOG: u32 = 4096;

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    #[error("Cannot listen on {0}: {1}.")]
    Listen(SocketAddr, io::Error),
    /// The database cannot be opened.
    #[error(transparent)]
    Database(#[from] whodunit_host::OpenError),
}

/// A server that has its port and its database, and is ready to [`run`](Server::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    state: AppState,
}

impl Server {
    /// Binds the port, opens the database, and raises the process's limit on open files.
    pub async fn start(settings: Settings) -> Result<Self, StartError> {
        let wanted = settings.listen;
        let (listener, address) = listen(wanted).map_err(|error| StartError::Listen(wanted, error))?;
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        Ok(Self { listener, address, state: AppState::open(settings).await? })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where games are kept: an absolute path, or a URL without its password.
    pub fn database(&self) -> String {
        self.state.host.location()
    }

    /// The addresses at which other devices can reach it, likeliest first. There are none on loopback.
    pub fn network_addresses(&self) -> Vec<SocketAddr> {
        let listening = self.address.ip();
        let mut found = vec![listening];
        if listening.is_unspecified() {
            let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            interfaces.retain(|it| !it.is_link_local() && (it.ip().is_ipv4() || listening.is_ipv6()));
            interfaces.sort_by_key(|it| (!it.is_oper_up(), home_network_rank(it.ip())));
            found = interfaces.iter().map(|it| it.ip()).collect();
        }
        found.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| (ip, self.address.port()).into()).collect()
    }

    /// Serves until `stop` ends. Then it closes event streams and lets requests finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, state, .. } = self;
        let connections = TaskTracker::new();
        tokio::select! {
            () = accept(listener, &state, &connections) => {}
            () = state.metrics.keep_up() => {}
            () = stop => {}
        }

        tracing::info!(connections = connections.len(), "stopping");
        state.stopping.cancel();
        state.host.shutdown();
        connections.close();
        if tokio::time::timeout(state.settings.shutdown_timeout, connections.wait()).await.is_err() {
            tracing::warn!(connections = connections.len(), "gave up waiting for requests to finish");
        }
        tokio::time::timeout(DATABASE_CLOSE_TIMEOUT, state.host.close()).await.ok();
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(LISTEN_BACKLOG)?, address))
}

/// Home routers hand out 192.168.x.x; 172.16.x.x and up is usually a container bridge.
fn home_network_rank(address: IpAddr) -> u8 {
    match address {
        IpAddr::V4(v4) if v4.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(v4) if v4.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    }
}

async fn accept(listener: TcpListener, state: &AppState, connections: &TaskTracker) {
    let router = router::router(state);
    let permits = Arc::new(Semaphore::new(state.settings.max_connections.get().min(Semaphore::MAX_PERMITS)));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let serving = http::serve_connection(stream, peer, router.clone(), state.clone());
                connections.spawn(async move {
                    serving.await;
                    drop(permit);
                });
            }
            Err(error) => {
                // Usually there are no file descriptors left, and trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
