//! A queue of bytes in a temporary file.

use std::io::{self, SeekFrom};

use axum::body::Bytes;
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt, AsyncWriteExt};
use whodunit_format::{Code, Problem};
use whodunit_host::workers::Workers;
use whodunit_messages::message;

use crate::http::{CHUNK, Reservation};

/// A connection never delivers this much at once.
const MAX_CHUNK: usize = 2 * CHUNK;

pub(super) struct Spool {
    /// It has no name, so the system removes it however the process ends.
    file: Option<File>,
    read: usize,
    written: usize,
    disk: Reservation,
}

impl Spool {
    pub(super) fn new(disk: Reservation) -> Self {
        Self { file: None, read: 0, written: 0, disk }
    }

    /// Reserves space for one more chunk, if the quota has it.
    pub(super) fn reserve(&mut self) -> bool {
        self.disk.resize(self.written + MAX_CHUNK).is_ok()
    }

    /// Says why [`Spool::reserve`] failed. `limit` is the size of the whole quota.
    pub(super) fn full(&self, limit: usize) -> Problem {
        if self.written + MAX_CHUNK <= limit {
            return Workers::overloaded();
        }
        Problem::new(Code::TooLarge, message!("batch-over-spool-limit", mebibytes = limit >> 20))
    }

    pub(super) async fn push(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        self.write(chunk).await.map_err(file_problem)
    }

    pub(super) async fn pop(&mut self) -> Result<Option<Bytes>, Problem> {
        self.read().await.map_err(file_problem)
    }

    async fn write(&mut self, chunk: &[u8]) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tokio::task::spawn_blocking(tempfile::tempfile).await??.into()),
        };
        file.seek(SeekFrom::Start(self.written as u64)).await?;
        file.write_all(chunk).await?;
        file.flush().await?;
        self.written += chunk.len();
        Ok(())
    }

    async fn read(&mut self) -> io::Result<Option<Bytes>> {
        let Some(file) = self.file.as_mut().filter(|_| self.read < self.written) else {
            (self.file, self.read, self.written) = (None, 0, 0);
            self.disk.resize(0).ok();
            return Ok(None);
        };
        let mut chunk = vec![0; (self.written - self.read).min(CHUNK)];
        file.seek(SeekFrom::Start(self.read as u64)).await?;
        file.read_exact(&mut chunk).await?;
        self.read += chunk.len();
        Ok(Some(chunk.into()))
    }
}

fn file_problem(error: io::Error) -> Problem {
    tracing::error!(%error, "cannot use a temporary file");
    Problem::new(Code::Overloaded, message!("batch-spool-failed"))
}
