//! Whole games between bots.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
#[cfg(feature = "threads")]
use rayon::prelude::*;
use whodunit_board::Board;
use whodunit_core::{Invalid, SetupDraft};
use whodunit_engine::Budget;

use crate::{Bot, Leftovers, Referee, deal};

/// The random number generator for game number `game` of the series with this `seed`.
pub fn seeded(seed: u64, game: u64) -> impl Rng + use<> {
    Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).next_u64() ^ game)
}

/// Plays to the end. Seat `i` is played by `bots[i]`, repeating the bots if there are fewer than seats.
pub fn play_out(referee: &mut Referee, bots: &[Bot], rng: &mut impl Rng) {
    while let Some((player, prompt)) = referee.awaited() {
        let bot = bots.iter().cycle().nth(player.index()).unwrap_or(&Bot::Logic);
        let (view, at) = (referee.view(Some(player)), referee.board_turn());
        let chosen = bot.choose(&view, at.as_ref(), prompt, rng, &Budget::default());
        referee.play(player, chosen, rng).expect("bots make legal moves");
    }
}

/// A series of seeded games in which the bots rotate by one seat after each game.
#[derive(Clone, Debug)]
pub struct Arena {
    table: SetupDraft,
    leftovers: Leftovers,
    bots: Vec<Bot>,
    seed: u64,
    board: Option<Arc<Board>>,
}

impl Arena {
    /// Seats `bots` at `table`, repeating the bots if there are fewer than seats.
    pub fn new(table: SetupDraft, leftovers: Leftovers, bots: &[Bot], seed: u64) -> Result<Self, Invalid> {
        deal(table.clone(), leftovers, &mut seeded(seed, 0))?;
        let bots = if bots.is_empty() { &[Bot::Logic] } else { bots };
        let bots = bots.iter().copied().cycle().take(table.seats.len()).collect();
        Ok(Self { bots, table, leftovers, seed, board: None })
    }

    /// The same series on `board`, which must have the table's deck. Returns `None` if it has too few pawns.
    pub fn on_board(self, board: Arc<Board>) -> Option<Self> {
        (self.bots.len() <= board.starts().len()).then_some(Self { board: Some(board), ..self })
    }

    /// Deals a game at the table.
    pub fn deal(&self, rng: &mut impl Rng) -> Referee {
        let referee = deal(self.table.clone(), self.leftovers, rng).expect("the table was dealt once");
        let Some(board) = &self.board else { return referee };
        referee.on_board(Arc::clone(board)).expect("the pawns were counted")
    }

    /// Which of the bots, in the order given, has `seat` in game number `game`.
    pub fn entrant(&self, game: u64, seat: usize) -> usize {
        let seats = self.bots.len();
        (seat + (game % seats as u64) as usize) % seats
    }

    /// Plays game number `game` to its end.
    pub fn play(&self, game: u64) -> Referee {
        let mut rng = seeded(self.seed, game);
        let mut referee = self.deal(&mut rng);
        let seated: Vec<Bot> = (0..self.bots.len()).map(|seat| self.bots[self.entrant(game, seat)]).collect();
        play_out(&mut referee, &seated, &mut rng);
        referee
    }

    /// The wins of each bot in the first `games` games, played on all cores with the feature `threads`.
    /// `go_on` is called before each game, and ends the series by returning false.
    pub fn wins(&self, games: u64, go_on: impl Fn() -> bool + Sync) -> Vec<u64> {
        let seats = self.bots.len();
        let tally = |mut wins: Vec<u64>, game| {
            if let Some(winner) = self.play(game).winner() {
                wins[self.entrant(game, winner.index())] += 1;
            }
            wins
        };
        #[cfg(feature = "threads")]
        {
            let add = |one: Vec<u64>, other: Vec<u64>| one.iter().zip(other).map(|(a, b)| a + b).collect();
            let games = (0..games).into_par_iter().take_any_while(|_| go_on());
            games.fold(|| vec![0; seats], tally).reduce(|| vec![0; seats], add)
        }
        #[cfg(not(feature = "threads"))]
        (0..games).take_while(|_| go_on()).fold(vec![0; seats], tally)
    }
}
