//! The network's side of a batch.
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
use whodunit_api::Options;
use whodunit_format::{MAX_DOCUMENT_BYTES, Problem};

use super::lines::{Lines, error_line};
use super::spool::Spool;
use crate::AppState;
use crate::http::{PIECE, Share, broken_off, piecemeal_body, unless_silent};

/// Memory that a batch of short lines holds: a chunk coming in, its lines, and answers going out.
const USUAL_BYTES: usize = 6 * PIECE;
/// How long answers must be stuck before the request is read ahead.
const STUCK: Duration = Duration::from_millis(20);
/// How long solving must take before the same: only reading shows that a client has hung up.
const SLOW: Duration = Duration::from_millis(500);

pub(super) struct Exchange {
    state: AppState,
    options: Arc<Options>,
    request: Fuse<BodyDataStream>,
    spool: Spool,
    lines: Lines,
    /// Bytes that were read since an answer last came of them: the length of an unfinished line.
    unanswered: usize,
    memory: Share,
    answers: Sender<Option<Frame<Bytes>>>,
}

enum Halt {
    /// The client has gone or stalled, and there is nobody to tell.
    Silently,
    Because(Problem),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Because(problem)
    }
}

impl Exchange {
    /// Admits a batch, and gives the body of its response.
    pub(super) async fn open(state: AppState, options: Options, body: Body) -> Result<(Self, Body), Problem> {
        state.workers.admit()?;
        let mut request = body.into_data_stream().fuse();
        // Asking for the body is what sends "100 Continue", which cannot follow the response's head.
        let first = unless_silent(&state, request.next()).await?.transpose().map_err(|_| broken_off())?;
        let mut lines = Lines::default();
        lines.splitter.push(&first.unwrap_or_default());

        let (answers, response) = piecemeal_body();
        let (spool, memory) = (Spool::new(state.spool.share()), state.buffers.take(USUAL_BYTES)?);
        let options = Arc::new(options);
        Ok((Self { state, options, request, spool, lines, unanswered: 0, memory, answers }, response))
    }

    /// Moves the whole request to the spool.
    pub(super) async fn read_to_end(&mut self) -> Result<(), Problem> {
        while let Some(chunk) = unless_silent(&self.state, self.request.next()).await? {
            if !self.spool.reserve() {
                return Err(self.spool.full(self.state.settings.spool));
            }
            self.spool.push(&chunk.map_err(|_| broken_off())?).await?;
        }
        Ok(())
    }

    pub(super) async fn run(mut self) {
        let answers = self.answers.clone();
        let outcome = tokio::select! {
            outcome = self.answer_all() => outcome,
            () = answers.closed() => return,
        };
        let last_words = match outcome {
            Ok(()) => None,
            Err(Halt::Because(problem)) => {
                Some(Frame::data(error_line(self.lines.answered + 1, problem).into()))
            }
            Err(Halt::Silently) => return,
        };
        let timeout = self.state.settings.client_timeout;
        drop(self);
        for message in last_words.into_iter().map(Some).chain([None]) {
            if answers.send_timeout(message, timeout).await.is_err() {
                return;
            }
        }
    }

    async fn answer_all(&mut self) -> Result<(), Halt> {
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

    async fn next_chunk(&mut self) -> Result<Option<Bytes>, Halt> {
        match self.spool.pop().await? {
            Some(chunk) => Ok(Some(chunk)),
            None => {
                unless_silent(&self.state, self.request.next()).await?.transpose().or(Err(Halt::Silently))
            }
        }
    }

    /// A long line takes all that it could need at once, so that no two wait for each other's memory.
    fn bytes_for_lines(&self) -> u64 {
        (USUAL_BYTES + if self.unanswered > 2 * PIECE { 2 * MAX_DOCUMENT_BYTES } else { 0 }) as u64
    }

    async fn make_room(&mut self) -> Result<(), Problem> {
        let deadline = Instant::now() + self.state.workers.settings().patience;
        loop {
            match self.memory.resize(self.bytes_for_lines()) {
                Err(_) if Instant::now() < deadline => sleep(Duration::from_millis(50)).await,
                outcome => return outcome,
            }
        }
    }

    async fn answer_whole_lines(&mut self) -> Result<(), Halt> {
        loop {
            let stand_in = Lines { answered: self.lines.answered, ..Lines::default() };
            let mut lines = std::mem::replace(&mut self.lines, stand_in);
            let (workers, options) = (self.state.workers.clone(), Arc::clone(&self.options));
            let turn = workers.run_patiently(move |budget| (lines.answer_some(&options, budget), lines));
            let (answers, lines) = self.reading_ahead(turn, SLOW, Duration::MAX).await??;

            if !answers.is_empty() {
                self.unanswered = 0;
            }
            self.memory.resize(self.bytes_for_lines() + answers.len().saturating_sub(2 * PIECE) as u64)?;
            self.lines = lines;
            let (sender, timeout) = (self.answers.clone(), self.state.settings.client_timeout);
            for piece in answers.chunks(PIECE) {
                let sending = sender.send(Some(Frame::data(Bytes::copy_from_slice(piece))));
                self.reading_ahead(sending, STUCK, timeout).await?.or(Err(Halt::Silently))?;
            }
            if self.lines.exhausted {
                return Ok(());
            }
        }
    }

    /// Waits for `task`, and from `after` on moves the request to the spool meanwhile. Gives up
    /// when neither has got anywhere for `timeout`.
    async fn reading_ahead<T>(
        &mut self,
        task: impl Future<Output = T>,
        after: Duration,
        timeout: Duration,
    ) -> Result<T, Halt> {
        let (mut task, mut delay) = (pin!(task), pin!(sleep(after)));
        loop {
            let next_chunk = async {
                delay.as_mut().await;
                if self.spool.reserve() { self.request.next().await } else { None }
            };
            let chunk = tokio::select! {
                biased;
                outcome = task.as_mut() => return Ok(outcome),
                Some(chunk) = next_chunk => chunk.or(Err(Halt::Silently))?,
                () = sleep(timeout) => return Err(Halt::Silently),
            };
            self.spool.push(&chunk).await?;
        }
    }
}
