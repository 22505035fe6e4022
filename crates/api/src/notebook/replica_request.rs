//! A stateless interface to [`Replica`], for the browser: a saved replica and actions go in, and the next comes out.

use serde::{Deserialize, Serialize};
use whodunit_core::Game;
use whodunit_format::{Code, EventDocument, EventInput, GameDocument, GameInput, Problem, size};
use whodunit_messages::message;

use super::{
    Dispute, Effect, NotebookEdit, NotebookView, Outgoing, Pull, Replica, Rounds, SetupChange, Side,
};

/// Actions on a notebook that is kept on a device.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplicaRequest {
    from: Origin,
    #[serde(default)]
    actions: Vec<Action>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    /// A game, and its revision if a server has it.
    New {
        game: Box<GameInput>,
        revision: Option<i64>,
    },
    Saved(Box<Replica>),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Turn(Box<TurnChange>),
    SetUp(Box<SetupChange>),
    Undo,
    Redo,
    ForgetHistory,
    Detach,
    Send { key: String },
    Answered { key: String, revision: Option<i64> },
    Receive { since: i64, pull: Box<Pull> },
    Choose { dispute: Dispute, side: Side },
}

/// Replaces `was` with `now`. The position is found from the events themselves, since they may have moved.
#[derive(Debug, Deserialize)]
struct TurnChange {
    /// The index at which the player saw it. Without one, an event is added at the end.
    at: Option<usize>,
    was: Option<EventInput>,
    now: Option<EventInput>,
    /// The event before which `now` is inserted.
    before: Option<EventInput>,
}

/// A notebook on a device, after some actions.
#[derive(Debug, Serialize)]
pub struct ReplicaAnswer {
    /// What to store, and to give as `from` next time.
    pub saved: Replica,
    /// The notebook, without an id or a report. Its revision is the server's, or 0.
    pub view: NotebookView,
    /// The order of play after each event.
    pub rounds: Rounds,
    /// The numbers of the events that the server lacks.
    pub unsent: Vec<usize>,
    /// Whether the server has everything.
    pub is_sent: bool,
    /// The request to make.
    pub outgoing: Option<Outgoing>,
    /// What the player has to choose before anything more is sent.
    pub dispute: Option<Dispute>,
    /// How many turns had been logged on two devices, and are kept once.
    pub twice: usize,
    /// The copies that lost a dispute. They are given only once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<GameDocument>,
    /// Whether the last event asks the same as the one before, by the same player, as when two owners log one turn.
    pub repeats: bool,
    /// One for each action.
    pub outcomes: Vec<Outcome>,
}

/// The result of an action.
#[derive(Debug, Serialize)]
pub struct Outcome {
    /// Why it changed nothing.
    pub refusal: Option<Problem>,
    /// What an undo or a redo did.
    pub effect: Option<Effect>,
}

impl ReplicaRequest {
    /// Takes the actions in order. One that is refused does not stop the others.
    pub fn run(self) -> Result<ReplicaAnswer, Problem> {
        let mut replica = match self.from {
            Origin::New { game, revision } => {
                let game = game.to_game()?;
                // A game with a revision is already stored, so its size is accepted.
                size::check_storable(&game, revision.map(|_| &game))?;
                Replica::new(game, revision)
            }
            Origin::Saved(replica) => *replica,
        };
        let outcome = |action| match act(&mut replica, action) {
            Ok(effect) => Outcome { refusal: None, effect },
            Err(refusal) => Outcome { refusal: Some(refusal), effect: None },
        };
        let outcomes = self.actions.into_iter().map(outcome).collect();
        let merged = replica.merge();
        let view = replica.notebook().view("", replica.revision().unwrap_or(0), None);
        let repeats = match view.game.events.as_slice() {
            [.., one, other] => is_same_question(one, other),
            _ => false,
        };
        Ok(ReplicaAnswer {
            rounds: Rounds::of(replica.notebook().game()),
            unsent: replica.unsent(),
            is_sent: replica.is_sent(),
            outgoing: replica.outgoing(),
            twice: *merged.as_ref().unwrap_or(&0),
            dispute: merged.err(),
            set_aside: replica.take_set_aside().iter().map(GameDocument::from).collect(),
            saved: replica,
            view,
            repeats,
            outcomes,
        })
    }
}

fn act(replica: &mut Replica, action: Action) -> Result<Option<Effect>, Problem> {
    let view = |replica: &Replica| replica.notebook().view("", 0, None);
    let mut effect = None;
    match action {
        Action::Turn(change) => replica.edit(&change.into_edit(replica.notebook().game())?)?,
        Action::SetUp(change) => replica.edit(&change.into_edit()?)?,
        Action::Undo => {
            effect = view(replica).undo;
            replica.edit(&NotebookEdit::Undo)?;
        }
        Action::Redo => {
            effect = view(replica).redo;
            replica.edit(&NotebookEdit::Redo)?;
        }
        Action::ForgetHistory => replica.forget_history(),
        Action::Detach => replica.detach(),
        Action::Send { key } => replica.send(&key),
        Action::Answered { key, revision } => replica.answered(&key, revision),
        Action::Receive { since, pull } => replica.receive(since, &pull)?,
        Action::Choose { dispute, side } => replica.choose(dispute, side),
    }
    Ok(effect)
}

impl TurnChange {
    fn into_edit(self, game: &Game) -> Result<NotebookEdit, Problem> {
        let end = game.entries().len();
        let seen_at = self.at.unwrap_or(end).min(end);
        let number_of = |event: &EventInput| {
            let entry = event.to_entry(game.setup()).ok()?;
            let places = (0..end).filter(|&index| game.entries()[index] == entry);
            places.min_by_key(|index| index.abs_diff(seen_at)).map(|index| index + 1)
        };
        let gone = || Problem::new(Code::EventNotFound, message!("notebook-turn-gone"));
        Ok(match (self.was, self.now) {
            (Some(was), Some(now)) => NotebookEdit::Correct(number_of(&was).ok_or_else(gone)?, now),
            (Some(was), None) => NotebookEdit::Remove(number_of(&was).ok_or_else(gone)?),
            (None, Some(now)) => {
                NotebookEdit::Insert(self.before.as_ref().and_then(number_of).unwrap_or(seen_at + 1), now)
            }
            (None, None) => return Err(gone()),
        })
    }
}

fn is_same_question(one: &EventDocument, other: &EventDocument) -> bool {
    let is_question = |event: &EventDocument| event.by.is_some() && !event.ignored;
    is_question(one)
        && is_question(other)
        && (one.kind, &one.by, &one.player, &one.cards)
            == (other.kind, &other.by, &other.player, &other.cards)
}
