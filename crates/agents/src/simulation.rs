//! Games between bots: the arena, and seeded positions.
//!
//! ```
//! use whodunit_agents::simulation::{Tournament, TournamentOptions};
//!
//! let mut options = TournamentOptions::default();
//! options.bots = vec!["logic".into(), "paper".into(), "paper".into()];
//! let standings = Tournament::new(&options)?.standings(30, || ());
//! assert_eq!(standings.bots.iter().map(|bot| bot.wins).sum::<u64>(), 30);
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

use serde::{Deserialize, Serialize};
use whodunit_api::Stop;
use whodunit_api::board::{BoardDocument, optional_board, too_few_pawns};
use whodunit_api::why::hands;
use whodunit_core::{Answering, Event, Game, Player, SetupDraft, limits, nearest, printable};
use whodunit_format::{AnsweringRule, Code, DeckDocument, GameDocument, Keyed, Label, Labels, Problem};
use whodunit_messages::{Arg, message};
use whodunit_play::{Arena, Bot, Leftovers, PLAYER_NAMES};

/// The bots of a tournament, and the game that they play.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TournamentOptions {
    /// The bots by name, one for each seat.
    pub bots: Vec<String>,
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
    /// The same seed gives the same games.
    pub seed: u64,
    /// The floor plan, if the games are played on one.
    pub board: Option<BoardDocument>,
    /// How many dice are rolled on it; two unless given.
    pub dice: Option<usize>,
    /// Whether each position comes with the deal and the winner of its game.
    pub truth: bool,
}

/// Whose record of a game to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Observer {
    /// One player's, from the next seat each game.
    Seat,
    /// A spectator's.
    Spectator,
    /// The referee's, with every hand and shown card.
    Referee,
}

/// The result of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standings {
    /// How many games were played.
    pub games: u64,
    /// The bots, in the order given.
    pub bots: Vec<Standing>,
}

/// How one bot did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// The bot's name.
    pub name: &'static str,
    /// The games that it won.
    pub wins: u64,
    /// Its share of the games.
    pub rate: f64,
    /// Wilson's 95% interval for that share.
    pub interval: [f64; 2],
}

impl Standing {
    pub(crate) fn of(name: &'static str, wins: u64, games: u64) -> Self {
        let rate = wins as f64 / games.max(1) as f64;
        Self { name, wins, rate, interval: wilson_interval(rate, games.max(1) as f64) }
    }
}

/// One position, as a line of a batch.
#[derive(Clone, Debug, Serialize)]
pub struct SimulatedPosition {
    /// The number of the game, from 1, and of the events so far.
    pub id: String,
    /// The record so far.
    pub game: GameDocument,
    /// What the record does not show, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meta: Option<Truth>,
}

/// How a simulated game was dealt, and how it ended.
#[derive(Clone, Debug, Serialize)]
pub struct Truth {
    /// Each holder's cards.
    pub deal: Keyed<Labels>,
    /// The player who won.
    pub winner: Option<Label>,
}

/// Seeded games in which the bots move on one seat each game.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub(crate) arena: Arena,
    bots: Vec<Bot>,
    truth: bool,
}

impl Tournament {
    /// Checks the options.
    pub fn new(options: &TournamentOptions) -> Result<Self, Problem> {
        let bots = options.bots.iter().map(|name| find_bot(name)).collect::<Result<Vec<_>, _>>()?;
        let names = default_names(bots.len())?;
        let mut table = SetupDraft::new(options.deck.to_deck()?, names.iter().copied());
        table.answering = options.answering.map_or(table.answering, Answering::from);
        (table.face_down, table.peek) = (options.face_down, options.peek.unwrap_or(true));
        let leftovers = if options.face_up { Leftovers::FaceUp } else { Leftovers::Dealt };
        let board = optional_board(options.board.as_ref(), &table.deck, options.dice)?;
        let mut arena = Arena::new(table, leftovers, &bots, options.seed)?;
        if let Some(board) = board {
            arena = arena.on_board(board.clone()).ok_or_else(|| too_few_pawns(&board, bots.len()))?;
        }
        Ok(Self { arena, bots, truth: options.truth })
    }

    /// Plays `games` games on all cores. `tick` is called after each.
    pub fn standings(&self, games: u64, tick: impl Fn() + Sync) -> Standings {
        let go_on = || {
            tick();
            true
        };
        self.standings_of(games, self.arena.wins(games, go_on))
    }

    /// Like [`standings`](Self::standings), unless `stop` is raised before the end.
    pub fn standings_unless(&self, games: u64, stop: &Stop) -> Option<Standings> {
        let wins = self.arena.wins(games, || !stop.is_raised());
        (!stop.is_raised()).then(|| self.standings_of(games, wins))
    }

    fn standings_of(&self, games: u64, wins: Vec<u64>) -> Standings {
        let standing = |(bot, wins): (&Bot, u64)| Standing::of(bot.name(), wins, games);
        Standings { games, bots: self.bots.iter().zip(wins).map(standing).collect() }
    }

    /// The positions of game number `game`, from the deal up to but without the winning accusation, or only the
    /// `last` of them.
    pub fn positions(
        &self,
        game: u64,
        observer: Observer,
        last: bool,
    ) -> impl Iterator<Item = SimulatedPosition> + use<> {
        let referee = self.arena.play(game);
        let record: Game = match observer {
            Observer::Seat => referee.view(Some(Player::new((game % self.bots.len() as u64) as usize))),
            Observer::Spectator => referee.view(None),
            Observer::Referee => referee.record().clone(),
        };
        let truth = self.truth.then(|| Truth {
            deal: hands(record.setup(), referee.deal()),
            winner: referee.winner().map(|winner| record.setup().name_of(winner).into()),
        });
        let is_open =
            |entry: &&whodunit_core::Entry| !matches!(entry.event, Event::Accusation { correct: true, .. });
        let end = record.entries().iter().take_while(is_open).count();
        (if last { end } else { 0 }..=end).map(move |events| SimulatedPosition {
            id: format!("{}-{events}", game + 1),
            game: (&record.after(events)).into(),
            meta: truth.clone(),
        })
    }
}

/// The default names for this number of players.
pub(crate) fn default_names(players: usize) -> Result<&'static [&'static str], Problem> {
    PLAYER_NAMES.get(..players).filter(|_| players >= 2).ok_or_else(|| {
        Problem::new(
            Code::InvalidValue,
            message!("simulation-player-count", players, limit = limits::PLAYERS),
        )
    })
}

fn find_bot(name: &str) -> Result<Bot, Problem> {
    Bot::find(name).ok_or_else(|| {
        let known = Bot::ALL.iter().map(|bot| bot.name());
        let message =
            message!("simulation-unknown-bot", name = &*printable(name), bots = Arg::list(known.clone()));
        Problem::new(Code::UnknownName, message).suggesting(nearest(name, known))
    })
}

pub(crate) fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let correction = Z * Z / games;
    let spread = Z * (rate * (1.0 - rate) / games + correction / (4.0 * games)).sqrt();
    [-spread, spread].map(|offset| ((rate + correction / 2.0 + offset) / (1.0 + correction)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = super::wilson_interval(0.5, 100.0);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }
}
