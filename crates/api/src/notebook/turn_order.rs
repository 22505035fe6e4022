//! Whose turn it is at a real table, as far as the record tells.

use serde::Serialize;
use whodunit_core::{Entry, Event, Game, Player, PlayerSet, Setup};
use whodunit_format::{Keyed, Label, Labels};

/// Who asks next, and who answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TurnOrder {
    /// Whose turn follows the last suggestion, accusation or count that somebody asked for. If the record shows
    /// that the turn passes to whoever gave a count, it is theirs. Null once everyone has left or is out.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub next: Option<Label>,
    /// For each player who has not left, in seating order: those who answer them, or may be asked, in order.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
    pub answering: Keyed<Labels>,
    /// Who has accused wrongly. They take no more turns, and still answer.
    pub out: Labels,
    /// Whether somebody has accused rightly.
    pub over: bool,
}

impl TurnOrder {
    /// The order after the last event of `game`. For an earlier turn, give [`Game::after`].
    pub fn of(game: &Game) -> Self {
        game.entries()
            .iter()
            .fold(TurnState::START, |state, entry| state.after(entry, game.setup()))
            .order(game.setup())
    }
}

/// The order of play at every point of a record, so that a turn can be logged anywhere in it.
#[derive(Clone, Debug, Serialize)]
pub struct Rounds {
    /// Whose turn follows the first 0, 1, 2… events.
    next: Vec<Option<Label>>,
    /// The whole order at the start, and wherever more than `next` changes, each with the number of events before it.
    stages: Vec<(usize, TurnOrder)>,
    /// Whose turn would follow one more suggestion by each player, so that the app can show it without waiting.
    following: Keyed<Option<Label>>,
}

impl Rounds {
    pub(super) fn of(game: &Game) -> Self {
        let (setup, mut state) = (game.setup(), TurnState::START);
        let (mut next, mut stages) = (vec![state.next(setup)], vec![(0, state.order(setup))]);
        for (count, entry) in (1..).zip(game.entries()) {
            let before = state;
            state = state.after(entry, setup);
            next.push(state.next(setup));
            if (TurnState { out: state.out, gone: state.gone, over: state.over, ..before }) != before {
                stages.push((count, state.order(setup)));
            }
        }
        let follows =
            |asker| (setup.name_of(asker), TurnState { last: Some(asker), asked: None, ..state }.next(setup));
        Self { next, stages, following: setup.players().map(follows).collect() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct TurnState {
    last: Option<Player>,
    /// Who gave the last count that was asked for, unless another turn has followed.
    asked: Option<Player>,
    /// Whether the turn has been passing to the player who was asked, as in Black Vienna, rather than to the next seat.
    passes_to_asked: bool,
    out: PlayerSet,
    gone: PlayerSet,
    over: bool,
}

impl TurnState {
    const START: Self = Self {
        last: None,
        asked: None,
        passes_to_asked: false,
        out: PlayerSet::EMPTY,
        gone: PlayerSet::EMPTY,
        over: false,
    };

    fn after(mut self, entry: &Entry, setup: &Setup) -> Self {
        // An ignored turn says nothing about the cards, but it was taken.
        match entry.event {
            Event::Suggestion { by, .. } => (self.last, self.asked) = (Some(by), None),
            Event::Count { by: Some(by), count } => {
                let (was_asked, was_next) = (self.asked == Some(by), self.next_seat(setup) == Some(by));
                if self.asked.is_some() && was_asked != was_next {
                    self.passes_to_asked = was_asked;
                }
                (self.last, self.asked) = (Some(by), count.holder.player());
            }
            Event::Accusation { by, correct, .. } => {
                (self.last, self.asked) = (Some(by), None);
                self.over |= correct && !entry.ignored;
                if !correct && !entry.ignored {
                    self.out = self.out.with(by);
                }
            }
            Event::Leaves { player, .. } if !entry.ignored => self.gone = self.gone.with(player),
            Event::Has { .. }
            | Event::Lacks { .. }
            | Event::HasOneOf { .. }
            | Event::Leaves { .. }
            | Event::Count { by: None, .. } => {}
        }
        self
    }

    fn takes_turns(self, player: Player) -> bool {
        !self.gone.contains(player) && !self.out.contains(player)
    }

    fn next(self, setup: &Setup) -> Option<Label> {
        let asked = self.asked.filter(|&player| self.passes_to_asked && self.takes_turns(player));
        asked.or_else(|| self.next_seat(setup)).map(|player| setup.name_of(player).into())
    }

    fn next_seat(self, setup: &Setup) -> Option<Player> {
        // Turns go round in the direction of the answers, and the first listed player begins.
        let start = self.last.unwrap_or(Player::new(0));
        let opener = self.last.is_none().then_some(start);
        let mut round = opener.into_iter().chain(setup.players_after(start)).chain(self.last);
        round.find(|&player| self.takes_turns(player))
    }

    fn order(self, setup: &Setup) -> TurnOrder {
        let name = |player: Player| Label::from(setup.name_of(player));
        let is_present = |player: &Player| !self.gone.contains(*player);
        let answering = |asker| setup.players_after(asker).filter(is_present).map(name).collect::<Labels>();
        TurnOrder {
            next: self.next(setup),
            answering: setup
                .players()
                .filter(is_present)
                .map(|asker| (name(asker), answering(asker)))
                .collect(),
            out: self.out.iter().map(name).collect(),
            over: self.over,
        }
    }
}
