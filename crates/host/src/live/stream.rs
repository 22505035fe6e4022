//! Streams of revisions. Each stream pulls them at its own pace, so nothing queues up for a slow reader.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::stream::{self, BoxStream, StreamExt};
use whodunit_api::Extras;
use whodunit_format::{Class, Problem};
use whodunit_messages::Language;

use super::memory::SMALL;
use super::{GameKind, Games, LiveGame, Rendered, Snapshot};
use crate::request::Access;
use crate::secret::Digest;

/// The pause before a stream tries again after finding the solver busy or the database unavailable.
const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// An item of a game's stream.
#[derive(Clone, Debug)]
pub enum Update {
    /// The next revision.
    Revision(Rendered),
    /// The game has been deleted. Nothing follows.
    Deleted,
}

struct Subscriber<K: GameKind> {
    live: Arc<LiveGame<K>>,
    token: Digest,
    extras: Extras,
    /// The last revision that the subscriber has.
    last_seen: i64,
    /// That revision, while the subscriber is behind. An idle stream holds nothing of its game.
    last_sent: Option<Arc<Snapshot<K>>>,
}

impl<K: GameKind> Games<K> {
    /// Every revision after `last_seen`. If that is not given, unknown or pruned, the stream starts at the current one.
    pub(crate) async fn follow(
        &self,
        access: &Access,
        last_seen: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        let live = self.open(access).await?;
        let current = live.current().await?;
        current.authorize(&access.token)?;
        let last_seen = match last_seen {
            Some(seen) if (live.summarize(1..=1).await?.oldest - 1..=current.revision).contains(&seen) => {
                seen
            }
            _ => current.revision - 1,
        };
        let (token, extras) = (Digest::of_token(&access.token), access.extras);
        self.streams.fetch_add(1, Ordering::Relaxed);
        let subscriber = Subscriber { live, token, extras, last_seen, last_sent: None };
        let language = Language::current();
        let updates = stream::unfold(Some(subscriber), move |subscriber| async move {
            let mut subscriber = subscriber?;
            let update = language.scope_future(subscriber.next()).await?;
            let continues = matches!(update, Update::Revision(_));
            Some((update, continues.then_some(subscriber)))
        });
        Ok(updates.take_until(self.stopping.clone().cancelled_owned()).boxed())
    }
}

impl<K: GameKind> Subscriber<K> {
    /// `None` when the stream cannot continue without a gap, or its token is revoked.
    async fn next(&mut self) -> Option<Update> {
        loop {
            if self.live.revision() == Some(self.last_seen) {
                self.last_sent = None;
            }
            match self.live.changed_from(self.last_seen).await {
                None => return Some(Update::Deleted),
                Some(newest) if newest < self.last_seen => return None,
                Some(_) => {}
            }
            // The future is boxed, so that an idle stream does not hold the space for a replay.
            match Box::pin(self.advance()).await {
                Ok(rendered) => return rendered.map(Update::Revision),
                Err(problem) if problem.class() == Class::Unavailable => {
                    // Memory may be short because of what the streams themselves hold.
                    self.last_sent.take_if(|snapshot| snapshot.footprint.view > SMALL);
                    tokio::time::sleep(RETRY_PAUSE).await
                }
                Err(problem) => return (problem.class() == Class::NotFound).then_some(Update::Deleted),
            }
        }
    }

    /// The next revision, or `None` if it has been pruned.
    async fn advance(&mut self) -> Result<Option<Rendered>, Problem> {
        self.live.require_unrevoked(&self.token).await?;
        let Some(snapshot) = self.live.at(self.last_seen + 1, self.last_sent.as_deref()).await? else {
            return Ok(None);
        };
        let role = snapshot.state.role(&self.token).unwrap_or(K::SPECTATOR);
        let rendered = match snapshot.render(role, self.extras).await {
            Err(problem) if problem.class() != Class::Unavailable => snapshot.render_unsolved(role).await,
            rendered => rendered?,
        };
        (self.last_seen, self.last_sent) = (snapshot.revision, Some(snapshot));
        Ok(Some(rendered))
    }
}

impl<K: GameKind> Drop for Subscriber<K> {
    fn drop(&mut self) {
        self.live.context.streams.fetch_sub(1, Ordering::Relaxed);
    }
}
