//! A TCP stream that records its activity, and closes without losing the last response.

use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

/// Closing a socket with unread input resets it, and a client that is still sending would never
/// see its 413 or 503. So input is discarded until it pauses for this long, or `LINGER_LIMIT` has passed.
const LINGER_PAUSE: Duration = Duration::from_millis(500);
const LINGER_LIMIT: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Traffic {
    /// Whether bytes were sent or received since this was last cleared.
    pub(super) is_active: AtomicBool,
    /// Whether the last write had to wait for the client.
    pub(super) is_blocked: AtomicBool,
}

pub(super) struct Socket {
    stream: TcpStream,
    traffic: Arc<Traffic>,
    lingering: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl Socket {
    pub(super) fn new(stream: TcpStream, traffic: Arc<Traffic>) -> Self {
        // Otherwise small events wait for the acknowledgement of earlier ones.
        stream.set_nodelay(true).ok();
        // Otherwise the kernel buffers megabytes for each client that does not read, outside every budget.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&stream).set_tcp_notsent_lowat(super::CHUNK as u32).ok();
        Self { stream, traffic, lingering: None }
    }

    fn record_write(&self, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        self.traffic.is_blocked.store(written.is_pending(), Relaxed);
        if written.is_ready() {
            self.traffic.is_active.store(true, Relaxed);
        }
        written
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let read = ready!(Pin::new(&mut self.stream).poll_read(cx, buffer));
        self.traffic.is_active.store(true, Relaxed);
        Poll::Ready(read)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.record_write(written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[io::IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.record_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        let Self { stream, lingering, .. } = self.get_mut();
        if lingering.is_none() {
            ready!(Pin::new(&mut *stream).poll_shutdown(cx))?;
        }
        let (end, pause) =
            lingering.get_or_insert_with(|| (Instant::now() + LINGER_LIMIT, Box::pin(sleep(LINGER_PAUSE))));
        let mut discarded = [MaybeUninit::uninit(); 32 << 10];
        let mut discarded = ReadBuf::uninit(&mut discarded);
        match Pin::new(stream).poll_read(cx, &mut discarded) {
            Poll::Ready(Ok(())) if !discarded.filled().is_empty() && Instant::now() < *end => {
                pause.as_mut().reset(Instant::now() + LINGER_PAUSE);
                // It reads once in each poll, so that many refused uploads cannot starve other requests.
                cx.waker().wake_by_ref();
                Poll::Pending
            }
            Poll::Ready(_) => Poll::Ready(Ok(())),
            Poll::Pending => pause.as_mut().poll(cx).map(Ok),
        }
    }
}
