//! Deleting a game.

use std::sync::Arc;

use whodunit_format::Problem;

use super::replay::check_format;
use super::{GameKind, Games, LiveGame, unavailable, uncancellable};
use crate::request::{Access, Conditions};
use crate::secret::Digest;

impl<K: GameKind> Games<K> {
    /// Deletes a game, if `permit` accepts the caller's role.
    pub(crate) async fn delete(
        &self,
        access: &Access,
        conditions: &Conditions,
        permit: impl Fn(K::Role) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let live = self.open(access).await?;
        loop {
            let (revision, lock) = match live.revision_for_creator(&access.token).await? {
                Some(revision) => (revision, None),
                None => {
                    let (current, lock) = live.lock_current().await?;
                    permit(current.authorize(&access.token)?)?;
                    (current.revision, Some(lock))
                }
            };
            conditions.check_revision(revision)?;
            let live = Arc::clone(&live);
            let deleted = uncancellable(async move {
                let deleted = live.context.store.delete(&live.id, revision).await;
                let deleted = deleted.map_err(|error| live.write_failed(error))?;
                match lock {
                    _ if !deleted => {}
                    Some(lock) => live.mark_deleted(&lock),
                    // A load that is under way holds the lock until it finds that the game is gone.
                    None => drop(tokio::spawn(async move { live.mark_deleted(&live.lock().await) })),
                }
                Ok(deleted)
            });
            if deleted.await? {
                return Ok(());
            }
        }
    }
}

impl<K: GameKind> LiveGame<K> {
    /// The newest revision, if the game is not in memory and `token` created it. It can then be deleted without
    /// replaying its log.
    async fn revision_for_creator(&self, token: &str) -> Result<Option<i64>, Problem> {
        if self.newest().is_some() {
            return Ok(None);
        }
        let Some(page) = self.context.store.read(K::NAME, &self.id, 1..=1).await.map_err(unavailable)? else {
            return Ok(None);
        };
        page.changes.iter().try_for_each(check_format::<K>)?;
        let token = Digest::of_token(token);
        Ok(page.changes.iter().any(|opening| K::is_created_by(&opening.body, &token)).then_some(page.newest))
    }
}
