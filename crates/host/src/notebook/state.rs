//! A notebook as it is stored: the game, with its tokens.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_api::notebook::{Change, Notebook, NotebookView, Renamed};
use whodunit_api::{Budget, Extras, Game, GameDocument, Problem, Report, deduce};

use crate::Host;
use crate::live::{Kind, Registry};
use crate::secret::Digest;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(super) owner: Digest,
    pub(super) watcher: Digest,
    pub(super) game: GameDocument,
}

/// An entry of the log: a new token for watchers, or else the notebook's own change as it is.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    WatcherReplaced(Digest),
    #[serde(untagged)]
    Notebook(Box<Change>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Owner,
    Watcher,
}

#[derive(Clone)]
pub(crate) struct HostedNotebook {
    owner: Digest,
    watcher: Digest,
    pub(super) revoked: Arc<Vec<Digest>>,
    pub(super) notebook: Notebook,
    /// Every change of names so far, for devices that have missed some.
    pub(super) renames: Arc<Vec<Renamed>>,
}

impl HostedNotebook {
    pub(super) fn game(&self) -> &Game {
        self.notebook.game()
    }
}

impl Kind for HostedNotebook {
    const NAME: &'static str = "notebook";
    const ONLOOKER: Role = Role::Watcher;

    type Opening = Opening;
    type Change = Stored;
    type Role = Role;
    type Perspective = ();
    type Analysis = Report;
    type View = NotebookView;

    fn registry(host: &Host) -> &Registry<Self> {
        &host.0.notebooks
    }

    fn open(Opening { owner, watcher, game }: &Opening, _: i64) -> Result<Self, Problem> {
        let notebook = Notebook::new(game.to_game()?);
        Ok(Self {
            owner: owner.clone(),
            watcher: watcher.clone(),
            revoked: Arc::default(),
            notebook,
            renames: Arc::default(),
        })
    }

    fn apply(&mut self, change: &Stored, _: i64) -> Result<(), Problem> {
        let change = match change {
            Stored::Notebook(change) => change,
            Stored::WatcherReplaced(watcher) => {
                Arc::make_mut(&mut self.revoked).push(std::mem::replace(&mut self.watcher, watcher.clone()));
                return Ok(());
            }
        };
        let renamed = self.notebook.renaming(change).filter(|renamed| !renamed.is_empty()).cloned();
        self.notebook.apply(change)?;
        if let Some(renamed) = renamed {
            Arc::make_mut(&mut self.renames).push(renamed);
        }
        Ok(())
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        (*token == self.owner).then_some(Role::Owner).or((*token == self.watcher).then_some(Role::Watcher))
    }

    fn revocation(&self, token: &Digest) -> Option<&'static str> {
        self.revoked.contains(token).then_some("The owner has withdrawn this link. Ask for the new one.")
    }

    fn format(&self) -> i64 {
        if self.revoked.is_empty() { 1 } else { 3 }
    }

    fn perspective(&self, _: Role) {}

    fn analyse(&self, (): (), extras: Extras, budget: &Budget) -> Report {
        report(self.game(), extras, budget)
    }

    fn view(&self, id: &str, revision: i64, role: Role, report: Option<&Report>) -> NotebookView {
        let mut view = self.notebook.view(id, revision, report.cloned());
        view.read_only = role == Role::Watcher;
        view
    }
}

pub(super) fn report(game: &Game, extras: Extras, budget: &Budget) -> Report {
    deduce(game, &extras.into(), budget)
}
