//! A notebook as it is stored: the game, with its tokens.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use whodunit_api::notebook::{Change, Notebook, NotebookView, Renamed};
use whodunit_api::{Budget, Extras, Report};
use whodunit_core::Game;
use whodunit_format::size::Size;
use whodunit_format::{GameDocument, Problem};
use whodunit_messages::{Message, message};

use crate::live::{Footprint, GameKind, stored_format, to_json};
use crate::secret::Digest;

/// How many renamings a device can miss and still merge without asking its player.
const RENAMES: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(super) owner: Digest,
    pub(super) watcher: Digest,
    pub(super) game: GameDocument,
}

/// An entry of the log: a new token for watchers, or else a change of the notebook itself.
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

/// Its serialized form is stored as a checkpoint, so its fields must stay readable.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HostedNotebook {
    owner: Digest,
    watcher: Digest,
    pub(super) revoked: Arc<Vec<Digest>>,
    pub(super) notebook: Notebook,
    revision: i64,
    renames: Arc<Renames>,
}

/// The renamings after revision `since`, each with its revision.
#[derive(Clone, Serialize, Deserialize)]
struct Renames {
    since: i64,
    changes: VecDeque<(i64, Renamed)>,
    bytes: usize,
}

impl Renames {
    fn since(since: i64) -> Arc<Self> {
        Arc::new(Self { since, changes: VecDeque::new(), bytes: 0 })
    }

    fn push(&mut self, revision: i64, renamed: Renamed) {
        self.bytes += Size::of_document(&renamed).spelt;
        self.changes.push_back((revision, renamed));
        if self.changes.len() > RENAMES
            && let Some((revision, oldest)) = self.changes.pop_front()
        {
            (self.since, self.bytes) = (revision, self.bytes - Size::of_document(&oldest).spelt);
        }
    }
}

impl HostedNotebook {
    pub(super) fn game(&self) -> &Game {
        self.notebook.game()
    }

    /// The renamings after `revision`, unless they are no longer known.
    pub(super) fn renames_after(&self, revision: i64) -> Option<Vec<Renamed>> {
        let later = self.renames.changes.iter().filter(|(at, _)| *at > revision);
        (revision >= self.renames.since).then(|| later.map(|(_, renamed)| renamed.clone()).collect())
    }
}

impl GameKind for HostedNotebook {
    const NAME: &'static str = "notebook";
    const SPECTATOR: Role = Role::Watcher;

    type Opening = Opening;
    type Change = Stored;
    type Role = Role;
    type Perspective = ();
    type Analysis = Report;
    type View = NotebookView;

    fn open(Opening { owner, watcher, game }: &Opening, _: i64) -> Result<Self, Problem> {
        let notebook = Notebook::new(game.to_stored_game()?);
        Ok(Self {
            owner: owner.clone(),
            watcher: watcher.clone(),
            revoked: Arc::default(),
            notebook,
            revision: 1,
            renames: Renames::since(1),
        })
    }

    fn apply(&mut self, change: &Stored, _: i64) -> Result<(), Problem> {
        self.revision += 1;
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
            Arc::make_mut(&mut self.renames).push(self.revision, renamed);
        }
        Ok(())
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        (*token == self.owner).then_some(Role::Owner).or((*token == self.watcher).then_some(Role::Watcher))
    }

    fn revocation(&self, token: &Digest) -> Option<Message> {
        self.revoked.contains(token).then(|| message!("notebook-link-revoked"))
    }

    /// A full quota must not keep the owner from shutting out a watcher.
    fn bypasses_quotas(&self, change: &Stored) -> bool {
        const FREE_REVOCATIONS: usize = 16;
        matches!(change, Stored::WatcherReplaced(_)) && self.revoked.len() < FREE_REVOCATIONS
    }

    fn format(&self) -> i64 {
        stored_format(self.notebook.format()).max(if self.revoked.is_empty() { 1 } else { 3 })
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

    fn footprint(&self) -> Footprint {
        let (game, history) = (Size::of(self.game()), self.notebook.history_size());
        let rest =
            self.renames.bytes + self.revoked.len() * (size_of::<Digest>() + self.watcher.as_str().len());
        let checkpoint = Some(game.spelt + history.spelt + rest);
        Footprint { memory: game.memory + history.memory + rest, view: game.spelt, checkpoint }
    }

    fn analysis_bytes(&self, report: &Report) -> usize {
        Size::of_document(report).spelt
    }

    fn to_checkpoint(&self) -> Option<String> {
        Some(to_json(self))
    }

    fn from_checkpoint(checkpoint: &str) -> Option<Self> {
        serde_json::from_str(checkpoint).ok()
    }

    fn skip_to(&self, change: &Stored, revision: i64) -> Option<Self> {
        let Stored::Notebook(change) = change else { return None };
        let notebook = Notebook::replaced_by(change)?;
        Some(Self { notebook, revision, renames: Renames::since(revision), ..self.clone() })
    }

    fn has_full_history(&self) -> bool {
        self.notebook.has_dropped_steps()
    }

    fn lift_limits(&mut self) {
        self.notebook.lift_size_limit();
    }

    fn is_created_by(opening: &str, token: &Digest) -> bool {
        #[derive(Deserialize)]
        struct Owned {
            owner: Digest,
        }

        serde_json::from_str(opening).is_ok_and(|Owned { owner }| owner == *token)
    }
}

pub(super) fn report(game: &Game, extras: Extras, budget: &Budget) -> Report {
    Report::of(game, extras, budget)
}
