//! Listeners. Each pulls the revisions at its own pace, so nothing queues up for a slow one.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::stream::{self, BoxStream, StreamExt};
use whodunit_api::Extras;
use whodunit_format::{Class, Problem};

use super::memory::SMALL;
use super::{Games, Kind, Live, Snapshot};
use crate::secret::Digest;
use crate::{Access, Rendered, Update};

/// The pause before a listener tries a busy solver or a lost database again.
const RETRY_PAUSE: Duration = Duration::from_millis(500);

struct Listener<K: Kind> {
    games: Games<K>,
    live: Arc<Live<K>>,
    token: Digest,
    extras: Extras,
    /// The last revision that the listener has.
    heard: i64,
    /// That revision, while the listener is behind. One that waits holds nothing of the game.
    last_sent: Option<Arc<Snapshot<K>>>,
}

impl<K: Kind> Games<K> {
    /// Every revision after `heard`, or else from the current one on.
    pub(crate) async fn follow(
        &self,
        access: &Access,
        heard: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        let live = self.registry.get(&access.id)?;
        let current = live.current(&self.store).await?;
        current.authorize(&access.token)?;
        let heard =
            heard.filter(|heard| (0..=current.revision).contains(heard)).unwrap_or(current.revision - 1);
        let (token, extras) = (Digest::of_token(&access.token), access.extras);
        self.streams.fetch_add(1, Ordering::Relaxed);
        let listener = Listener { games: self.clone(), live, token, extras, heard, last_sent: None };
        let updates = stream::unfold(Some(listener), |listener| async {
            let mut listener = listener?;
            let update = listener.next().await?;
            let goes_on = matches!(update, Update::Revision(_));
            Some((update, goes_on.then_some(listener)))
        });
        Ok(updates.take_until(self.stopping.clone().cancelled_owned()).boxed())
    }
}

impl<K: Kind> Listener<K> {
    /// `None` when the stream cannot go on without a gap, or its token is revoked.
    async fn next(&mut self) -> Option<Update> {
        loop {
            if self.live.revision() == Some(self.heard) {
                self.last_sent = None;
            }
            match self.live.moved_from(self.heard).await {
                None => return Some(Update::Deleted),
                Some(newest) if newest < self.heard => return None,
                Some(_) => {}
            }
            // Boxed, so that a waiting listener does not carry the room for a replay.
            match Box::pin(self.advance()).await {
                Ok(rendered) => return Some(Update::Revision(rendered)),
                Err(problem) if problem.class() == Class::Unavailable => {
                    // What listeners hold must not be why there is no room for them.
                    self.last_sent.take_if(|snapshot| snapshot.footprint.spelt > SMALL);
                    tokio::time::sleep(RETRY_PAUSE).await
                }
                Err(problem) => return (problem.class() == Class::NotFound).then_some(Update::Deleted),
            }
        }
    }

    async fn advance(&mut self) -> Result<Rendered, Problem> {
        self.live.require_unrevoked(&self.games.store, &self.token).await?;
        let snapshot = self.live.at(&self.games.store, self.heard + 1, self.last_sent.as_deref()).await?;
        let role = snapshot.state.role(&self.token).unwrap_or(K::ONLOOKER);
        let rendered = match snapshot.render(&self.games.workers, role, self.extras).await {
            Err(problem) if problem.class() != Class::Unavailable => snapshot.render_unsolved(role).await,
            rendered => rendered?,
        };
        (self.heard, self.last_sent) = (snapshot.revision, Some(snapshot));
        Ok(rendered)
    }
}

impl<K: Kind> Drop for Listener<K> {
    fn drop(&mut self) {
        self.games.streams.fetch_sub(1, Ordering::Relaxed);
    }
}
