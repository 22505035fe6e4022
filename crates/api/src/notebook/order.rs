//! Whose turn it is at a real table, as far as the record tells.

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_core::exhaustive::EventCase;
use whodunit_core::{Game, Player, PlayerSet};

use crate::{Keyed, Label, Labels};

/// Who asks next, and who answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TurnOrder {
    /// Whose turn follows the last suggestion or accusation. Null once everyone has left or is out.
    #[schema(required = true)]
    pub next: Option<Label>,
    /// For each player who has not left, in seating order: those who answer them, in order.
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    pub answering: Keyed<Labels>,
    /// Who has accused wrongly. They take no more turns, and still answer.
    pub out: Labels,
    /// Whether somebody has accused rightly.
    pub over: bool,
}

impl TurnOrder {
    /// The order after the last event of `game`. For an earlier turn, give [`Game::after`].
    pub fn of(game: &Game) -> Self {
        let (mut last, mut out, mut over) = (None, PlayerSet::EMPTY, false);
        for entry in game.entries() {
            // An ignored turn tells nothing of the cards, but it was taken.
            match entry.event.case() {
                EventCase::Suggestion { by, .. } => last = Some(by),
                EventCase::Accusation { by, correct, .. } => {
                    last = Some(by);
                    over |= correct && !entry.ignored;
                    if !correct && !entry.ignored {
                        out = out.with(by);
                    }
                }
                EventCase::Has { .. }
                | EventCase::Lacks { .. }
                | EventCase::HasOneOf { .. }
                | EventCase::Leaves { .. } => {}
            }
        }
        let setup = game.setup();
        let name = |player: Player| Label::from(setup.name_of(player));
        let is_present = |player: &Player| !game.gone().contains(*player);
        let answering = |asker| setup.players_after(asker).filter(is_present).map(name).collect::<Labels>();
        let first = last.map_or(0, |last| last.index() + 1);
        let round = setup.players().cycle().skip(first).take(setup.seats().len());
        Self {
            next: round.filter(is_present).find(|&player| !out.contains(player)).map(name),
            answering: setup
                .players()
                .filter(is_present)
                .map(|asker| (name(asker), answering(asker)))
                .collect(),
            out: out.iter().map(name).collect(),
            over,
        }
    }
}
