//! A notebook on a device, with what the device knows of the server's copy.
//!
//! At most one [`Push`] is under way. It is sent again, unchanged and under the same key, until the server says
//! whether it was stored; only then is a [`Pull`] applied. So the last game that both had is always known, and
//! requests may be lost, repeated or late.

use serde::{Deserialize, Serialize};
use whodunit_core::Game;
use whodunit_format::{GameDocument, Problem};

use super::dispute::{Choices, Dispute, Side};
use super::merge::{Branch, Merge, Merged, includes, merge_unrelated, new_events};
use super::{Notebook, NotebookEdit, Pull, Push, Renamed};
use crate::saved;

/// A notebook that can be edited with no connection, and synchronized later.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replica {
    notebook: Notebook,
    /// `None` until a server has the notebook.
    base: Option<ServerCopy>,
    sent: Option<Sent>,
    /// From the names of `sent`, or else of `base`, to the notebook's.
    renamed: Renamed,
    /// Whether the server has refused a copy, so that a pull must come before the next push.
    is_behind: bool,
    /// A server's copy that waits for the player's choices.
    incoming: Option<Incoming>,
    choices: Choices,
    /// Copies that lost a dispute, until they are taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<SetAside>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SetAside(#[serde(with = "saved::game")] Game);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ServerCopy {
    revision: i64,
    #[serde(with = "saved::game")]
    game: Game,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Sent {
    key: String,
    #[serde(with = "saved::game")]
    game: Game,
    /// From the names of the base.
    renamed: Renamed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Incoming {
    theirs: ServerCopy,
    /// From the names of the base. `None` if theirs does not descend from it.
    renamed: Option<Renamed>,
    /// Whether the server has been written to since the device last heard from it, and has not only gone back.
    #[serde(default)]
    has_moved_on: bool,
}

/// The request that a device must repeat until it is answered.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outgoing {
    /// Creates the notebook on the server.
    Create {
        /// The request's idempotency key.
        key: String,
        /// The game to start it with.
        game: Box<GameDocument>,
    },
    /// Stores this copy on the server.
    Push {
        /// The request's idempotency key.
        key: String,
        /// The revision that it is meant for.
        revision: i64,
        /// The body.
        push: Box<Push>,
    },
}

impl Replica {
    /// A notebook with `game` in it, which a server has at `revision`, if any has.
    pub fn new(game: Game, revision: Option<i64>) -> Self {
        Self {
            base: revision.map(|revision| ServerCopy { revision, game: game.clone() }),
            notebook: Notebook::new(game),
            sent: None,
            renamed: Renamed::default(),
            is_behind: false,
            incoming: None,
            choices: Choices::default(),
            set_aside: Vec::new(),
        }
    }

    /// The device's copy.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// The last revision that the device has received.
    pub fn revision(&self) -> Option<i64> {
        self.base.as_ref().map(|base| base.revision)
    }

    /// Whether the server has all that the device has.
    pub fn is_sent(&self) -> bool {
        let is_base = self.base.as_ref().is_some_and(|base| base.game == *self.notebook.game());
        is_base && self.sent.is_none() && self.renamed.is_empty()
    }

    /// The numbers of the events that the server lacks.
    pub fn unsent(&self) -> Vec<usize> {
        let game = self.notebook.game();
        let Some(base) = &self.base else { return (1..=game.entries().len()).collect() };
        let renamed =
            self.sent.as_ref().map_or(self.renamed.clone(), |sent| sent.renamed.then(&self.renamed));
        new_events(&base.game, Branch { game, renamed: &renamed })
    }

    /// Makes an edit on the device. A refused one changes nothing.
    pub fn edit(&mut self, edit: &NotebookEdit) -> Result<(), Problem> {
        let change = self.notebook.decide(edit)?;
        let renamed = self.notebook.renaming(&change).map(|next| self.renamed.then(next));
        self.notebook.apply(&change)?;
        if let Some(renamed) = renamed {
            self.renamed = renamed;
        }
        Ok(())
    }

    /// Clears the undo and redo history.
    pub fn forget_history(&mut self) {
        self.notebook = Notebook::new(self.notebook.game().clone());
    }

    /// Forgets the server, so that the notebook is sent as a new one.
    pub fn detach(&mut self) {
        let set_aside = std::mem::take(&mut self.set_aside);
        *self = Self {
            notebook: self.notebook.clone(),
            set_aside,
            ..Self::new(self.notebook.game().clone(), None)
        };
    }

    /// Starts a request under a new `key`, unless one is under way, a pull must come first, a dispute is
    /// open or there is nothing to send.
    pub fn send(&mut self, key: &str) {
        if self.sent.is_none() && !self.is_behind && self.incoming.is_none() && !self.is_sent() {
            let (game, renamed) = (self.notebook.game().clone(), std::mem::take(&mut self.renamed));
            self.sent = Some(Sent { key: key.to_owned(), game, renamed });
        }
    }

    /// The request that is under way.
    pub fn outgoing(&self) -> Option<Outgoing> {
        let sent = self.sent.as_ref()?;
        let (key, game) = (sent.key.clone(), GameDocument::from(&sent.game));
        let Some(base) = &self.base else { return Some(Outgoing::Create { key, game: game.into() }) };
        let push = Push { base: (&base.game).into(), game, renamed: sent.renamed.clone() };
        Some(Outgoing::Push { key, revision: base.revision, push: push.into() })
    }

    /// The server has answered the request `key`: with the `revision` that it made, or else that it was not stored.
    pub fn answered(&mut self, key: &str, revision: Option<i64>) {
        let Some(sent) = self.sent.take_if(|sent| sent.key == key) else { return };
        match revision {
            Some(revision) => self.base = Some(ServerCopy { revision, game: sent.game }),
            None => (self.renamed, self.is_behind) = (sent.renamed.then(&self.renamed), self.base.is_some()),
        }
    }

    /// Keeps the server's changes since revision `since` for [`Replica::merge`]. An outdated answer is ignored.
    pub fn receive(&mut self, since: i64, pull: &Pull) -> Result<(), Problem> {
        let Some(base) = self.base.as_ref().filter(|base| base.revision == since && self.sent.is_none())
        else {
            return Ok(());
        };
        let descends = pull
            .base
            .as_ref()
            .map(GameDocument::to_stored_game)
            .transpose()?
            .is_some_and(|game| game == base.game);
        let theirs = ServerCopy { revision: pull.revision, game: pull.game.to_stored_game()? };
        let has_moved_on = match &self.incoming {
            Some(earlier) => earlier.has_moved_on || pull.revision > earlier.theirs.revision,
            None => pull.revision > base.revision,
        };
        self.is_behind = false;
        self.incoming =
            Some(Incoming { theirs, renamed: descends.then(|| pull.renamed.clone()), has_moved_on });
        Ok(())
    }

    /// Settles a dispute that [`Replica::merge`] gave.
    pub fn choose(&mut self, dispute: Dispute, side: Side) {
        self.choices.add(dispute, side);
    }

    /// Merges what was received with the device's copy, and counts the turns that both had logged. While a dispute
    /// is open, the copy stays as it is.
    pub fn merge(&mut self) -> Result<usize, Dispute> {
        let (Some(base), Some(Incoming { theirs, renamed, has_moved_on })) = (&self.base, &self.incoming)
        else {
            return Ok(0);
        };
        let (mine, choices) = (self.notebook.game(), &self.choices);
        let merged = match renamed {
            _ if theirs.game == base.game && renamed.as_ref().is_none_or(Renamed::is_empty) => {
                Merged::whole(mine, self.renamed.clone())
            }
            Some(_) if self.is_sent() => Merged::whole(&theirs.game, Renamed::default()),
            Some(renamed) => {
                let mine = Branch { game: mine, renamed: &self.renamed };
                Merge { base: &base.game, mine, theirs: Branch { game: &theirs.game, renamed }, choices }
                    .run()?
            }
            None if theirs.game == *mine => Merged::whole(mine, Renamed::default()),
            // Another device has already given the server back what it had lost.
            None if *has_moved_on && includes(&theirs.game, mine) => {
                Merged::whole(&theirs.game, Renamed::default())
            }
            None => merge_unrelated(mine, &theirs.game, choices)?,
        };
        for (winner, loser) in [(Side::Mine, &theirs.game), (Side::Theirs, mine)] {
            if choices.include(winner) && merged.game != *loser {
                self.set_aside.push(SetAside(loser.clone()));
            }
        }
        // The steps to undo name events by their numbers, which have just changed.
        if merged.game != *mine {
            self.notebook = Notebook::new(merged.game);
        }
        self.base = self.incoming.take().map(|incoming| incoming.theirs);
        (self.renamed, self.choices) = (merged.renamed, Choices::default());
        Ok(merged.twice)
    }

    /// Takes the copies that lost a dispute, each as it was before the merge, so that no choice loses a turn for good.
    pub fn take_set_aside(&mut self) -> Vec<Game> {
        self.set_aside.drain(..).map(|SetAside(game)| game).collect()
    }
}
