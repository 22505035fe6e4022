//! A notebook as it is stored, and the state that its log comes to.

use serde::{Deserialize, Serialize};
use whodunit_api::{Budget, EventDocument, Game, GameDocument, Problem, Report};

use super::NotebookView;
use super::history::{History, Step};
use crate::Host;
use crate::live::{Kind, Registry, report};
use crate::secret::Digest;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(super) owner: Digest,
    pub(super) watcher: Digest,
    pub(super) game: GameDocument,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Inserted { number: usize, event: EventDocument },
    Corrected { number: usize, event: EventDocument },
    Removed { number: usize },
    Replaced { game: GameDocument },
    Undone,
    Redone,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Owner,
    Watcher,
}

#[derive(Clone)]
pub(crate) struct Notebook {
    owner: Digest,
    watcher: Digest,
    history: History,
}

impl Notebook {
    pub(super) fn game(&self) -> &Game {
        self.history.game()
    }
}

impl Kind for Notebook {
    const NAME: &'static str = "notebook";
    const ONLOOKER: Role = Role::Watcher;

    type Opening = Opening;
    type Change = Change;
    type Role = Role;
    type Perspective = ();
    type Analysis = Report;
    type View = NotebookView;

    fn registry(host: &Host) -> &Registry<Self> {
        &host.0.notebooks
    }

    fn open(Opening { owner, watcher, game }: &Opening, _: i64) -> Result<Self, Problem> {
        Ok(Self { owner: owner.clone(), watcher: watcher.clone(), history: History::new(game.to_game()?) })
    }

    fn apply(&mut self, change: &Change, _: i64) -> Result<(), Problem> {
        let setup = self.game().setup();
        let step = match change {
            Change::Inserted { number, event } => Step::Insert(*number, event.to_entry(setup)?),
            Change::Corrected { number, event } => Step::Correct(*number, event.to_entry(setup)?),
            Change::Removed { number } => Step::Remove(*number),
            Change::Replaced { game } => Step::Replace(game.to_game()?),
            Change::Undone => return self.history.undo(),
            Change::Redone => return self.history.redo(),
        };
        self.history.edit(step)
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        (*token == self.owner).then_some(Role::Owner).or((*token == self.watcher).then_some(Role::Watcher))
    }

    fn perspective(&self, _: Role) {}

    fn analyse(&self, (): (), odds: bool, budget: &Budget) -> Report {
        report(self.game(), odds, budget)
    }

    fn view(&self, id: &str, revision: i64, role: Role, report: Option<&Report>) -> NotebookView {
        NotebookView {
            id: id.to_owned(),
            revision,
            game: self.game().into(),
            report: report.cloned(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            read_only: role == Role::Watcher,
        }
    }
}
