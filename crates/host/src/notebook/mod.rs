//! Notebooks: one player's record of a game at a real table.

mod documents;
mod state;

use std::sync::Arc;

use futures_util::stream::BoxStream;
use whodunit_api::notebook::{NotebookEdit, NotebookView, Pull, TurnOrder, WhatIf};
use whodunit_api::{Extras, View};
use whodunit_core::Game;
use whodunit_format::size::{Size, check_storable};
use whodunit_format::{Code, GameDocument, Problem};

pub use self::documents::{NewNotebook, WatchToken};
use self::state::HostedNotebook;
use self::state::{Opening, Role, Stored, report};
use crate::live::{Context, Creation, Games, Written};
use crate::secret::{Digest, derived_token};
use crate::{Access, Conditions, Rendered, Update};

/// The stored notebooks. Clones share them.
#[derive(Clone)]
pub struct Notebooks {
    pub(crate) games: Games<HostedNotebook>,
}

impl Notebooks {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        Self { games: Games::new(context) }
    }

    /// Starts a notebook, or gives the one that was started under `idempotency_key`, with its tokens.
    pub async fn create(
        &self,
        game: &Game,
        idempotency_key: Option<&str>,
        extras: impl Into<Extras>,
    ) -> Result<NewNotebook, Problem> {
        let (memory, bytes) = (&self.games.memory, Size::of(game).spelt);
        let _held = memory.hold(bytes)?;
        let creation = || {
            check_storable(game, None)?;
            Ok(Creation::of::<HostedNotebook>(idempotency_key, &GameDocument::from(game)))
        };
        let creation = memory.work(bytes, creation).await?;
        let watch_token = watch_token_of(&creation.token, 0);
        let (owner, watcher) = (Digest::of_token(&creation.token), Digest::of_token(&watch_token));
        let opening = || Ok(Opening { owner: owner.clone(), watcher: watcher.clone(), game: game.into() });
        let Written { snapshot, replayed } = self.games.create(&creation, opening).await?;
        let notebook = snapshot.introduce(&self.games.workers, Role::Owner, extras.into()).await;
        Ok(NewNotebook { token: creation.token, watch_token, notebook, replayed })
    }

    /// The notebook, with the report on all its events or on the first `after`.
    pub async fn read(&self, access: &Access, after: Option<usize>) -> Result<Rendered, Problem> {
        let (snapshot, role) = self.games.enter(access).await?;
        if after.is_none() {
            return snapshot.render(&self.games.workers, role, access.extras).await;
        }
        let (earlier, extras) = (first_events(snapshot.state.game(), after)?, access.extras);
        let _held = self.games.memory.hold(snapshot.footprint.spelt)?;
        self.games
            .workers
            .run(move |budget| snapshot.rendering(role, Some(&report(&earlier, extras, budget))))
            .await
    }

    /// The notebook as it would be, starting from all its events or the first `after`. Nothing is stored.
    pub async fn what_if(
        &self,
        access: &Access,
        after: Option<usize>,
        what_if: WhatIf,
    ) -> Result<NotebookView, Problem> {
        let events = Size::of_document(&what_if.events).memory + size_of_val(&what_if.events[..]);
        let _held = self.games.memory.hold(events + size_of_val(&what_if.ignore[..]))?;
        let ((snapshot, role), extras) = (self.games.enter(access).await?, access.extras);
        let imagine = self.games.workers.run(move |budget| {
            let game = what_if.apply(&first_events(snapshot.state.game(), after)?)?;
            let mut view = snapshot.view(role, Some(&report(&game, extras, budget)));
            (view.game, view.order) = ((&game).into(), TurnOrder::of(&game));
            Ok(view)
        });
        imagine.await?
    }

    /// Changes the notebook.
    pub async fn edit(
        &self,
        access: &Access,
        conditions: &Conditions,
        edit: NotebookEdit,
    ) -> Result<Rendered, Problem> {
        let decide = |hosted: &HostedNotebook, role| {
            require_owner(role)?;
            if edit.names_an_event() && !conditions.names_a_revision() {
                let detail =
                    "Event numbers shift, so this write needs If-Match with the revision that you saw.";
                return Err(Problem::new(Code::RevisionRequired, detail));
            }
            hosted.notebook.decide(&edit).map(|change| Stored::Notebook(change.into()))
        };
        self.games.write_as(access, conditions, &edit, decide).await
    }

    /// What has become of the notebook since revision `since`, for a device that keeps a copy.
    pub async fn pull(&self, access: &Access, since: i64) -> Result<Pull, Problem> {
        let (current, _) = self.games.enter(access).await?;
        let (revision, game) = (current.revision, current.state.game());
        let missed = current.state.renames_after(since).filter(|_| since <= revision);
        let base = match missed {
            Some(_) => Some(self.games.registry.get(&access.id)?.at(&self.games.store, since, None).await?),
            None => None,
        };
        let bytes = current.footprint.spelt + base.as_ref().map_or(0, |base| base.footprint.spelt);
        let base = || base.as_ref().map(|base| base.state.game().into());
        let pull = || Ok(Pull::new(revision, game.into(), base(), &missed.unwrap_or_default()));
        self.games.memory.work(bytes, pull).await
    }

    /// The notebook's revision, and what `write` makes of its game. A large one holds up no other request meanwhile.
    pub async fn export<T>(
        &self,
        access: &Access,
        write: impl FnOnce(GameDocument) -> T,
    ) -> Result<(i64, T), Problem> {
        let (snapshot, _) = self.games.enter(access).await?;
        let export = || Ok((snapshot.revision, write(snapshot.state.game().into())));
        self.games.memory.work(snapshot.footprint.spelt, export).await
    }

    /// The read-only token, for the owner.
    pub async fn watch_token(&self, access: &Access) -> Result<WatchToken, Problem> {
        let (snapshot, role) = self.games.enter(access).await?;
        require_owner(role)?;
        Ok(WatchToken { watch_token: watch_token_of(&access.token, snapshot.state.revoked.len()) })
    }

    /// Makes the read-only token useless, ends its streams, and gives a new one.
    pub async fn revoke_watch_token(
        &self,
        access: &Access,
        conditions: &Conditions,
    ) -> Result<WatchToken, Problem> {
        let decide = |hosted: &HostedNotebook, role| {
            let next = watch_token_of(&access.token, hosted.revoked.len() + 1);
            require_owner(role).map(|()| Stored::WatcherReplaced(Digest::of_token(&next)))
        };
        let written = self.games.write_for(access, conditions, &"revoke the watch token", decide).await?;
        Ok(WatchToken { watch_token: watch_token_of(&access.token, written.snapshot.state.revoked.len()) })
    }

    /// The notebook at every revision after `heard`, or else from the current one on.
    pub async fn follow(
        &self,
        access: &Access,
        heard: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        self.games.follow(access, heard).await
    }

    /// Deletes the notebook and its history.
    pub async fn delete(&self, access: &Access, conditions: &Conditions) -> Result<(), Problem> {
        self.games.delete(access, conditions, require_owner).await
    }
}

/// It follows from the owner's token, so the owner can ask for it again although only its hash is stored.
fn watch_token_of(token: &str, revoked: usize) -> String {
    match revoked {
        0 => derived_token(&["watch", token]),
        _ => derived_token(&["watch", token, &revoked.to_string()]),
    }
}

fn require_owner(role: Role) -> Result<(), Problem> {
    let forbidden = || Problem::new(Code::Forbidden, "This token can only watch the notebook.");
    if role == Role::Owner { Ok(()) } else { Err(forbidden()) }
}

fn first_events(game: &Game, after: Option<usize>) -> Result<Game, Problem> {
    Ok(View { after, ..View::default() }.apply(game.clone().into())?.game)
}
