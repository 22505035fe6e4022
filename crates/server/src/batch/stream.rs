//! Receives the lines of a batch and sends their answers.
//!
//! Many clients send their whole request before they read. Their answers back up, and if the server
//! then stopped reading, each side would wait for the other. So while answers cannot leave, the
//! request goes to a temporary file. A client that reads as it sends needs no disk.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, BodyDataStream, Bytes};
use futures_util::StreamExt;
use futures_util::stream::Fuse;
use hyper::body::Frame;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep};
use whodunit_api::{LineSplitter, Options};
use whodunit_format::{Encoding, MAX_DOCUMENT_BYTES, Problem};

use super::lines::{Lines, error_line};
use super::spool::Spool;
use crate::AppState;
use crate::http::{CHUNK, Reservation, channel_body, incomplete_request, wait_for_client};

/// The memory that a batch of short lines needs for one incoming chunk, its lines, and the outgoing answers.
const USUAL_BYTES: usize = 6 * CHUNK;
/// How long sending may block before the rest of the request is spooled.
const SPOOL_WHILE_SENDING: Duration = Duration::from_millis(20);
/// How long solving may take before the same happens. Only reading reveals that a client has hung up.
const SPOOL_WHILE_SOLVING: Duration = Duration::from_millis(500);

pub(super) struct BatchStream {
    state: AppState,
    options: Arc<Options>,
    request: Fuse<BodyDataStream>,
    spool: Spool,
    lines: Lines,
    /// The bytes received since the last answer, which is about the length of the unfinished line.
    unanswered: usize,
    memory: Reservation,
    answers: Sender<Option<Frame<Bytes>>>,
}

/// Why a batch ends early.
enum Abort {
    /// The client has gone or stalled, and there is nobody to tell.
    ClientGone,
    Problem(Problem),
}

impl From<Problem> for Abort {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl BatchStream {
    /// Admits a batch, and returns the body of its response.
    pub(super) async fn open(
        state: AppState,
        options: Options,
        encoding: Encoding,
        body: Body,
    ) -> Result<(Self, Body), Problem> {
        state.workers.admit()?;
        let mut request = body.into_data_stream().fuse();
        // Asking for the body is what sends "100 Continue", which cannot follow the response's head.
        let first =
            wait_for_client(&state, request.next()).await?.transpose().map_err(|_| incomplete_request())?;
        let mut lines = Lines { splitter: LineSplitter::new(encoding), ..Lines::default() };
        lines.splitter.push(&first.unwrap_or_default());

        let (answers, response) = channel_body();
        let (spool, memory) =
            (Spool::new(state.spool.reserve_nothing()), state.bodies.large.reserve(USUAL_BYTES)?);
        let options = Arc::new(options);
        Ok((Self { state, options, request, spool, lines, unanswered: 0, memory, answers }, response))
    }

    /// Moves the whole request to the spool.
    pub(super) async fn read_to_end(&mut self) -> Result<(), Problem> {
        while let Some(chunk) = wait_for_client(&self.state, self.request.next()).await? {
            if !self.spool.reserve() {
                return Err(self.spool.full(self.state.settings.spool));
            }
            self.spool.push(&chunk.map_err(|_| incomplete_request())?).await?;
        }
        Ok(())
    }

    pub(super) async fn run(mut self) {
        let answers = self.answers.clone();
        let outcome = tokio::select! {
            outcome = self.answer_all() => outcome,
            () = answers.closed() => return,
        };
        let last_line = match outcome {
            Ok(()) => None,
            Err(Abort::Problem(problem)) => {
                Some(Frame::data(error_line(self.lines.answered + 1, problem).into()))
            }
            Err(Abort::ClientGone) => return,
        };
        let timeout = self.state.settings.client_timeout;
        drop(self);
        for message in last_line.into_iter().map(Some).chain([None]) {
            if answers.send_timeout(message, timeout).await.is_err() {
                return;
            }
        }
    }

    async fn answer_all(&mut self) -> Result<(), Abort> {
        loop {
            self.answer_whole_lines().await?;
            let Some(chunk) = self.next_chunk().await? else { break };
            self.unanswered += chunk.len();
            self.make_room().await?;
            self.lines.splitter.push(&chunk);
        }
        self.lines.splitter.finish();
        self.answer_whole_lines().await
    }

    async fn next_chunk(&mut self) -> Result<Option<Bytes>, Abort> {
        match self.spool.pop().await? {
            Some(chunk) => Ok(Some(chunk)),
            None => wait_for_client(&self.state, self.request.next())
                .await?
                .transpose()
                .or(Err(Abort::ClientGone)),
        }
    }

    /// A long line reserves its maximum at once, so that two batches never wait for each other's memory.
    fn bytes_for_lines(&self) -> usize {
        USUAL_BYTES + if self.unanswered > 2 * CHUNK { 2 * MAX_DOCUMENT_BYTES } else { 0 }
    }

    async fn make_room(&mut self) -> Result<(), Problem> {
        let deadline = Instant::now() + self.state.workers.settings().max_wait;
        loop {
            match self.memory.resize(self.bytes_for_lines()) {
                Err(_) if Instant::now() < deadline => sleep(Duration::from_millis(50)).await,
                outcome => return outcome,
            }
        }
    }

    async fn answer_whole_lines(&mut self) -> Result<(), Abort> {
        loop {
            let placeholder = Lines { answered: self.lines.answered, ..Lines::default() };
            let mut lines = std::mem::replace(&mut self.lines, placeholder);
            let (state, options) = (self.state.clone(), Arc::clone(&self.options));
            let turn = state
                .run_admitted(self.unanswered, move |budget| (lines.answer_some(&options, budget), lines));
            let (answers, lines) = self.spool_during(turn, SPOOL_WHILE_SOLVING, Duration::MAX).await??;

            if !answers.is_empty() {
                self.unanswered = 0;
            }
            self.memory.resize(self.bytes_for_lines() + answers.len().saturating_sub(2 * CHUNK))?;
            self.lines = lines;
            let (sender, timeout) = (self.answers.clone(), self.state.settings.client_timeout);
            for chunk in answers.chunks(CHUNK) {
                let sending = sender.send(Some(Frame::data(Bytes::copy_from_slice(chunk))));
                self.spool_during(sending, SPOOL_WHILE_SENDING, timeout).await?.or(Err(Abort::ClientGone))?;
            }
            if self.lines.exhausted {
                return Ok(());
            }
        }
    }

    /// Waits for `task`. Once `after` has passed, it also moves the request to the spool. It gives up when
    /// neither has made progress for `timeout`.
    async fn spool_during<T>(
        &mut self,
        task: impl Future<Output = T>,
        after: Duration,
        timeout: Duration,
    ) -> Result<T, Abort> {
        let (mut task, mut delay) = (pin!(task), pin!(sleep(after)));
        loop {
            let next_chunk = async {
                delay.as_mut().await;
                if self.spool.reserve() { self.request.next().await } else { None }
            };
            let chunk = tokio::select! {
                biased;
                outcome = task.as_mut() => return Ok(outcome),
                Some(chunk) = next_chunk => chunk.or(Err(Abort::ClientGone))?,
                () = sleep(timeout) => return Err(Abort::ClientGone),
            };
            self.spool.push(&chunk).await?;
        }
    }
}
