//! Seeded games in which the caller's agents play, with or against bots.
//!
//! An agent is given an [`Observation`], as text or as numbers, and answers with an [`Action`].
//!
//! ```
//! use whodunit_agents::environment::{Action, Environment};
//! use whodunit_api::Budget;
//! use whodunit_format::parse_json;
//!
//! let environment = Environment::new(&parse_json(r#"{"seats": ["agent", "focused", "focused"]}"#)?)?;
//! let mut episode = environment.deal(1, 0);
//! episode.act(&Action::Text("suggest Plum, Rope, Hall".into()))?;
//! while episode.play_bot(&Budget::default()) {}
//! assert!(episode.observation(0)?.to_text().contains("Ana suggests Professor Plum, Rope, Hall"));
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod action;
mod episode;
mod features;
mod observation;
mod prompt;

use std::sync::Arc;

use rand::Rng;
use serde::Deserialize;
use whodunit_api::board::BoardDocument;
use whodunit_api::table::within;
use whodunit_core::{Player, limits, same_name};
use whodunit_format::{AnsweringRule, Code, DeckDocument, Problem};
use whodunit_messages::message;
use whodunit_play::{Arena, Bot, seeded};

pub use self::action::Action;
use self::action::DiscreteAction;
pub use self::episode::Episode;
pub use self::observation::{Choice, Observation};
use crate::simulation::{Standing, Standings, Tournament, TournamentOptions};

/// What stands in `seats` for a seat that the caller plays.
const AGENT: &str = "agent";
/// A turn adds one suggestion at most, so the log never fills.
const MAX_TURNS: usize = 4_000;
const _: () = assert!(MAX_TURNS + 2 * limits::PLAYERS < limits::EVENTS);

/// Who plays what, and what the agents are told.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EnvironmentOptions {
    /// For each seat, `agent` or the name of a bot.
    pub seats: Vec<String>,
    /// Whether they move on one seat each game, as in the arena.
    pub rotate: bool,
    /// The cards.
    pub deck: DeckDocument,
    /// Who answers; the deck's rule unless given.
    pub answering: Option<AnsweringRule>,
    /// Whether cards that do not go round evenly lie face up.
    pub face_up: bool,
    /// How many cards lie aside unseen.
    pub face_down: usize,
    /// Whether a suggestion that nobody answers lets the asker look at one of those; true unless given.
    pub peek: Option<bool>,
    /// The floor plan, if the games are played on one.
    pub board: Option<BoardDocument>,
    /// How many dice are rolled on it; two unless given.
    pub dice: Option<usize>,
    /// After how many turns a game is stopped without a winner. The default, 4,000, is also the limit.
    pub max_turns: Option<usize>,
    /// Whether an agent is also told all that follows from what it has seen.
    pub assistance: bool,
    /// How many of the latest events the features spell out; 32 unless given.
    pub history: Option<usize>,
}

/// A table at which any number of games can be dealt. Clones share it.
#[derive(Clone, Debug)]
pub struct Environment(Arc<Settings>);

#[derive(Debug)]
struct Settings {
    arena: Arena,
    /// The bots in the order given, with `None` for an agent.
    entrants: Vec<Option<Bot>>,
    rotate: bool,
    /// What each numbered action means.
    actions: Vec<DiscreteAction>,
    max_turns: usize,
    assistance: bool,
    history: usize,
}

impl Environment {
    /// Checks the options.
    pub fn new(options: &EnvironmentOptions) -> Result<Self, Problem> {
        // The tournament checks the table and deals. It plays no game, so any bot can hold an agent's seat.
        let seat =
            |name: &String| if same_name(name, AGENT) { Bot::Paper.name().into() } else { name.clone() };
        let tournament = Tournament::new(&TournamentOptions {
            bots: options.seats.iter().map(seat).collect(),
            deck: options.deck.clone(),
            answering: options.answering,
            face_up: options.face_up,
            face_down: options.face_down,
            peek: options.peek,
            board: options.board.clone(),
            dice: options.dice,
            ..TournamentOptions::default()
        })?;
        let entrants: Vec<_> = options.seats.iter().map(|name| Bot::find(name)).collect();
        if !entrants.contains(&None) {
            return Err(Problem::new(Code::InvalidOption, message!("environment-no-agent")));
        }
        Ok(Self(Arc::new(Settings {
            actions: DiscreteAction::all(&tournament.arena.deal(&mut seeded(0, 0))),
            arena: tournament.arena,
            entrants,
            rotate: options.rotate,
            max_turns: within(1..=MAX_TURNS, options.max_turns, "max_turns")?.unwrap_or(MAX_TURNS),
            assistance: options.assistance,
            history: within(0..=MAX_TURNS, options.history, "history")?.unwrap_or(32),
        })))
    }

    /// Game number `game` of the tournament that `seed` names, before any move. The arena has the same deal.
    pub fn deal(&self, seed: u64, game: u64) -> Episode {
        let mut rng = seeded(seed, game);
        let referee = self.0.arena.deal(&mut rng);
        let seats = referee.record().setup().players();
        let bots = seats.map(|seat| self.0.entrants[self.entrant(game, seat.index())]).collect();
        Episode::new(self.clone(), referee, bots, rng.next_u64())
    }

    /// How each of `seats` did, given the seat that won each game from the first on.
    pub fn standings(&self, winners: &[Option<usize>]) -> Standings {
        let mut wins = vec![0; self.0.entrants.len()];
        for (game, winner) in (0..).zip(winners) {
            winner.iter().for_each(|&seat| wins[self.entrant(game, seat)] += 1);
        }
        let games = winners.len() as u64;
        let standing =
            |(bot, wins): (&Option<Bot>, u64)| Standing::of(bot.map_or(AGENT, Bot::name), wins, games);
        Standings { games, bots: self.0.entrants.iter().zip(wins).map(standing).collect() }
    }

    fn entrant(&self, game: u64, seat: usize) -> usize {
        self.0.arena.entrant(if self.0.rotate { game } else { 0 }, seat)
    }

    fn player(&self, seat: usize) -> Result<Player, Problem> {
        let missing = || Problem::new(Code::SeatNotFound, message!("environment-no-seat", seat));
        (seat < self.0.entrants.len()).then(|| Player::new(seat)).ok_or_else(missing)
    }
}
