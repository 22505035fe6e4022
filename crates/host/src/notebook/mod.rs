//! Notebooks: one player's record of a game at a real table.

mod documents;
mod state;

use std::sync::Arc;

use futures_util::stream::BoxStream;
use whodunit_api::notebook::{NotebookEdit, NotebookView, Pull, TurnOrder, WhatIf};
use whodunit_api::{Budget, Extras, View};
use whodunit_core::Game;
use whodunit_format::size::{Size, check_storable};
use whodunit_format::{Code, GameDocument, Problem, Warning};
use whodunit_messages::message;

pub use self::documents::{NewNotebook, WatchToken};
use self::state::{HostedNotebook, Opening, Role, Stored, report};
use crate::live::{Context, Creation, Games, Rendered, Update, Written};
use crate::request::{Access, Conditions, Creator};
use crate::secret::{Digest, derived_token};

/// The stored notebooks. Clones share them.
#[derive(Clone)]
pub struct Notebooks {
    pub(crate) games: Games<HostedNotebook>,
}

impl Notebooks {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        Self { games: Games::new(context) }
    }

    /// Creates a notebook, or returns the one that an earlier request with the same key created, with its tokens.
    pub async fn create(
        &self,
        game: &Game,
        creator: &Creator,
        extras: Extras,
    ) -> Result<NewNotebook, Problem> {
        let (memory, bytes) = (&self.games.memory, Size::of(game).spelt);
        let _reserved = memory.try_reserve(bytes)?;
        let creation = || {
            check_storable(game, None)?;
            Ok(Creation::new::<HostedNotebook>(creator, &GameDocument::from(game)))
        };
        let mut creation = memory.work(bytes, creation).await?;
        let owner = Digest::of_token(&creation.grant.token);
        let watcher = Digest::of_token(&watch_token_of(&creation.grant.token, 0));
        creation.grant.also_issue(&watcher);
        let opening = || Ok(Opening { owner: owner.clone(), watcher: watcher.clone(), game: game.into() });
        let (Written { snapshot, replayed }, token) = self.games.create(&creation, opening).await?;
        let notebook = snapshot.solved_view(Role::Owner, extras).await;
        Ok(NewNotebook { watch_token: watch_token_of(&token, 0), token, notebook, replayed })
    }

    /// The notebook, with the report on all its events or on the first `after`.
    pub async fn read(&self, access: &Access, after: Option<usize>) -> Result<Rendered, Problem> {
        let (snapshot, role) = self.games.authenticate(access).await?;
        if after.is_none() {
            return snapshot.render(role, access.extras).await;
        }
        let (earlier, extras) = (first_events(snapshot.state.game(), after)?, access.extras);
        let _reserved = self.games.memory.try_reserve(snapshot.footprint.view)?;
        let render = move |budget: &Budget| {
            snapshot.serialize(&snapshot.view(role, Some(&report(&earlier, extras, budget))), 0)
        };
        self.games.workers.run(render).await
    }

    /// The notebook as it would be, starting from all its events or the first `after`. Nothing is stored.
    pub async fn what_if(
        &self,
        access: &Access,
        after: Option<usize>,
        what_if: WhatIf,
    ) -> Result<NotebookView, Problem> {
        let events = Size::of_document(&what_if.events).memory + size_of_val(&what_if.events[..]);
        let _reserved = self.games.memory.try_reserve(events + size_of_val(&what_if.ignore[..]))?;
        let ((snapshot, role), extras) = (self.games.authenticate(access).await?, access.extras);
        let solve = self.games.workers.run(move |budget| {
            let game = what_if.apply(&first_events(snapshot.state.game(), after)?)?;
            let mut view = snapshot.view(role, Some(&report(&game, extras, budget)));
            (view.game, view.order) = ((&game).into(), TurnOrder::of(&game));
            Ok(view)
        });
        solve.await?
    }

    /// Changes the notebook. The response repeats the `warnings` from parsing the edit.
    pub async fn edit(
        &self,
        access: &Access,
        conditions: &Conditions,
        edit: NotebookEdit,
        warnings: Vec<Warning>,
    ) -> Result<Rendered, Problem> {
        let decide = |hosted: &HostedNotebook, role| {
            require_owner(role)?;
            if edit.names_an_event() && !conditions.names_a_revision() {
                return Err(Problem::new(Code::RevisionRequired, message!("notebook-revision-required")));
            }
            hosted.notebook.decide(&edit).map(|change| Stored::Notebook(change.into()))
        };
        if warnings.is_empty() {
            return self.games.write_and_render(access, conditions, &edit, decide).await;
        }
        let Written { snapshot, replayed } = self.games.write_as(access, conditions, &edit, decide).await?;
        let view = snapshot.solved_view(Role::Owner, access.extras).await.with_warnings(warnings);
        let rendered =
            self.games.memory.work_admitted(snapshot.footprint.view, || snapshot.serialize(&view, 0));
        Ok(Rendered { replayed, ..rendered.await })
    }

    /// How the notebook has changed since revision `since`, for a device that keeps a copy.
    pub async fn pull(&self, access: &Access, since: i64) -> Result<Pull, Problem> {
        let (current, _) = self.games.authenticate(access).await?;
        let (revision, game) = (current.revision, current.state.game());
        let renames = current.state.renames_after(since).filter(|_| since <= revision);
        let base = match renames {
            Some(_) => self.games.get(&access.id)?.at(since, None).await?,
            None => None,
        };
        let bytes = current.footprint.view + base.as_ref().map_or(0, |base| base.footprint.view);
        let base = || base.as_ref().map(|base| base.state.game().into());
        let pull = || Ok(Pull::new(revision, game.into(), base(), &renames.unwrap_or_default()));
        self.games.memory.work(bytes, pull).await
    }

    /// The notebook's revision, and its game as `write` formats it. A large game does not block other requests.
    pub async fn export<T>(
        &self,
        access: &Access,
        write: impl FnOnce(GameDocument) -> T,
    ) -> Result<(i64, T), Problem> {
        let (snapshot, _) = self.games.authenticate(access).await?;
        let export = || Ok((snapshot.revision, write(snapshot.state.game().into())));
        self.games.memory.work(snapshot.footprint.view, export).await
    }

    /// The read-only token, for the owner.
    pub async fn watch_token(&self, access: &Access) -> Result<WatchToken, Problem> {
        let (snapshot, role) = self.games.authenticate(access).await?;
        require_owner(role)?;
        Ok(WatchToken { watch_token: watch_token_of(&access.token, snapshot.state.revoked.len()) })
    }

    /// Revokes the read-only token, which ends its streams, and returns a new one.
    pub async fn revoke_watch_token(
        &self,
        access: &Access,
        conditions: &Conditions,
    ) -> Result<WatchToken, Problem> {
        let decide = |hosted: &HostedNotebook, role| {
            let next = watch_token_of(&access.token, hosted.revoked.len() + 1);
            require_owner(role).map(|()| Stored::WatcherReplaced(Digest::of_token(&next)))
        };
        let written = self.games.write_as(access, conditions, &"revoke the watch token", decide).await?;
        Ok(WatchToken { watch_token: watch_token_of(&access.token, written.snapshot.state.revoked.len()) })
    }

    /// The notebook at every revision after `last_seen`, or else from the current one on.
    pub async fn follow(
        &self,
        access: &Access,
        last_seen: Option<i64>,
    ) -> Result<BoxStream<'static, Update>, Problem> {
        self.games.follow(access, last_seen).await
    }

    /// Deletes the notebook and its history.
    pub async fn delete(&self, access: &Access, conditions: &Conditions) -> Result<(), Problem> {
        self.games.delete(access, conditions, require_owner).await
    }
}

/// It is derived from the owner's token, so the owner can ask for it again although only its hash is stored.
fn watch_token_of(token: &str, revoked: usize) -> String {
    match revoked {
        0 => derived_token(&["watch", token]),
        _ => derived_token(&["watch", token, &revoked.to_string()]),
    }
}

fn require_owner(role: Role) -> Result<(), Problem> {
    let forbidden = || Problem::new(Code::Forbidden, message!("notebook-read-only"));
    if role == Role::Owner { Ok(()) } else { Err(forbidden()) }
}

fn first_events(game: &Game, after: Option<usize>) -> Result<Game, Problem> {
    Ok(View { after, ..View::default() }.apply(game.clone().into())?.game)
}
