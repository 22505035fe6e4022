//! Which questions are wanted.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use whodunit_api::why::Level;
use whodunit_core::{Answering, SetupDraft};
use whodunit_format::{AnsweringRule, Code, DeckDocument, Label, Labels, Problem, keywords, lenient};
use whodunit_messages::message;

use crate::simulation::default_names;

/// A shorter proof only repeats a line of the record, or says that a card which was seen is nowhere else.
const DEFAULT_MIN_STEPS: usize = 3;
const DEFAULT_PLAYERS: usize = 4;
const DEFAULT_PUZZLE_PLAYERS: usize = 3;

keywords! {
    /// Whose record a question gives.
    #[derive(Default)]
    pub enum Viewpoint {
        /// The first player's, with their hand and the cards that they saw.
        #[default]
        Seat = "seat",
        /// A spectator's, with no hand and no shown card.
        Spectator = "spectator",
    }
}

keywords! {
    /// What a question asks for.
    #[derive(Default)]
    pub enum Ask {
        /// Whether a claim about one card is proved, refuted or undetermined.
        #[default]
        Verdict = "verdict",
        /// The cards in the envelope, in a mystery puzzle.
        Solution = "solution",
    }
}

/// Which questions are wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct QuestionsRequest {
    /// How many; 12 unless given. Each three in a row that ask for a verdict have one of each.
    #[serde(default, deserialize_with = "lenient::number")]
    pub count: Option<usize>,
    /// The same seed gives the same questions; 1 unless given.
    pub seed: Option<u64>,
    /// What they ask for; a verdict unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub ask: Ask,
    /// Whether the prompt also asks for steps that cite their turns, which grading then checks.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub cite: bool,
    /// The reasoning that they take. Unless it is given, the levels take turns.
    pub level: Option<Level>,
    /// The fewest steps in a proof; 3 unless given, or `max_steps` if that is less.
    #[serde(default, deserialize_with = "lenient::number")]
    pub min_steps: Option<usize>,
    /// The most steps in a proof.
    #[serde(default, deserialize_with = "lenient::number")]
    pub max_steps: Option<usize>,
    /// Whose record they give; a player's unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub view: Viewpoint,
    /// The cards; the classic edition unless given.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub deck: DeckDocument,
    /// How many players there are; one for each of `names`, or else 4, or 3 in a puzzle.
    #[serde(default, deserialize_with = "lenient::number")]
    pub players: Option<usize>,
    /// The players' names.
    #[serde(default, deserialize_with = "lenient::or_default")]
    pub names: Labels,
    /// Who answers a suggestion; the deck's rule unless given.
    pub answering: Option<AnsweringRule>,
    /// Whether cards that do not go round evenly lie face up.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub face_up: bool,
    /// How many cards lie aside unseen.
    #[serde(default, deserialize_with = "lenient::number")]
    pub face_down: Option<usize>,
    /// Whether players ask how many of some cards another has, in place of suggestions. With a deck that is
    /// played so, such as `sleuth`, they always do.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub counts: bool,
    /// Whether each question has invented names for its cards and players. Nothing else changes.
    #[serde(default, deserialize_with = "lenient::flag")]
    pub rename: bool,
}

impl QuestionsRequest {
    pub(super) fn count(&self) -> usize {
        self.count.unwrap_or(12)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// A puzzle is a player's record, and is dealt in its own way.
    pub(super) fn check_ask(&self) -> Result<(), Problem> {
        let options = [
            ("view", self.view != Viewpoint::Seat),
            ("face_up", self.face_up),
            ("face_down", self.face_down.is_some_and(|cards| cards > 0)),
        ];
        match options.into_iter().find(|&(_, is_set)| is_set && self.ask == Ask::Solution) {
            Some((option, _)) => {
                let message = message!("questions-not-in-puzzles", option);
                Err(Problem::new(Code::InvalidValue, message).at(format_args!("/{option}")))
            }
            None => Ok(()),
        }
    }

    pub(super) fn steps(&self) -> Result<RangeInclusive<usize>, Problem> {
        let most = self.max_steps.unwrap_or(usize::MAX);
        let fewest = self.min_steps.unwrap_or(DEFAULT_MIN_STEPS.min(most));
        if most < fewest.max(1) {
            let message = message!("questions-step-range", fewest = fewest.max(1), most);
            return Err(Problem::new(Code::InvalidValue, message).at("/max_steps"));
        }
        Ok(fewest..=most)
    }

    pub(super) fn table(&self) -> Result<SetupDraft, Problem> {
        let named = Some(self.names.len()).filter(|&count| count > 0);
        let usual = if self.ask == Ask::Solution { DEFAULT_PUZZLE_PLAYERS } else { DEFAULT_PLAYERS };
        let players = self.players.or(named).unwrap_or(usual);
        let mut names = default_names(players)?.to_vec();
        if named == Some(players) {
            names = self.names.iter().map(Label::as_str).collect();
        } else if let Some(named) = named {
            let message = message!("questions-name-count", players, named);
            return Err(Problem::new(Code::InvalidValue, message).at("/names"));
        }
        let mut table = SetupDraft::new(self.deck.to_deck().map_err(|problem| problem.at("/deck"))?, names);
        table.answering = self.answering.map_or(table.answering, Answering::from);
        (table.face_down, table.peek) = (self.face_down.unwrap_or(0), false);
        Ok(table)
    }
}
