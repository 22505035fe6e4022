//! A queue of bytes in a temporary file.

use std::io::{self, SeekFrom};

use axum::body::Bytes;
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt, AsyncWriteExt};
use whodunit_format::{Code, Problem};
use whodunit_host::workers::Workers;

use crate::http::{PIECE, Share};

/// More than a connection hands over at once.
const CHUNK_ROOM: u64 = 2 * PIECE as u64;

pub(super) struct Spool {
    /// It has no name, so the system removes it however the process ends.
    file: Option<File>,
    read: u64,
    written: u64,
    disk: Share,
}

impl Spool {
    pub(super) fn new(disk: Share) -> Self {
        Self { file: None, read: 0, written: 0, disk }
    }

    /// Sets room aside for one more chunk, if the allowance has it.
    pub(super) fn reserve(&mut self) -> bool {
        self.disk.resize(self.written + CHUNK_ROOM).is_ok()
    }

    /// Why there is no more room, when the whole allowance is `limit`.
    pub(super) fn full(&self, limit: u64) -> Problem {
        if self.written + CHUNK_ROOM <= limit {
            return Workers::overloaded();
        }
        let detail = format!("Through a proxy, a batch is limited to {} MiB. Send it in parts.", limit >> 20);
        Problem::new(Code::TooLarge, detail)
    }

    pub(super) async fn push(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        self.write(chunk).await.map_err(unusable)
    }

    pub(super) async fn pop(&mut self) -> Result<Option<Bytes>, Problem> {
        self.read().await.map_err(unusable)
    }

    async fn write(&mut self, chunk: &[u8]) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tokio::task::spawn_blocking(tempfile::tempfile).await??.into()),
        };
        file.seek(SeekFrom::Start(self.written)).await?;
        file.write_all(chunk).await?;
        file.flush().await?;
        self.written += chunk.len() as u64;
        Ok(())
    }

    async fn read(&mut self) -> io::Result<Option<Bytes>> {
        let Some(file) = self.file.as_mut().filter(|_| self.read < self.written) else {
            (self.file, self.read, self.written) = (None, 0, 0);
            self.disk.resize(0).ok();
            return Ok(None);
        };
        let mut chunk = vec![0; (self.written - self.read).min(PIECE as u64) as usize];
        file.seek(SeekFrom::Start(self.read)).await?;
        file.read_exact(&mut chunk).await?;
        self.read += chunk.len() as u64;
        Ok(Some(chunk.into()))
    }
}

fn unusable(error: io::Error) -> Problem {
    tracing::error!(%error, "cannot use a temporary file");
    Problem::new(Code::Overloaded, "The server has no room for the rest of the batch. Send it in parts.")
}
