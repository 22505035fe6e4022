//! The bots on a board.

use rand::Rng;
use whodunit_core::{Game, Holder};
use whodunit_engine::advise::{Planner, Turn};
use whodunit_engine::{Budget, Method, Position, Status};

use super::nearest::head_for;
use super::{Course, Standpoint};
use crate::baseline::{Notes, draw, has_asked};
use crate::referee::has_room_to_suggest;
use crate::{Bot, Move, Prompt, adviser};

/// Questions for each card, after which a plain bot guesses. Those asked in passing need not teach it anything.
const PATIENCE: usize = 3;

impl Bot {
    /// Like [`choose`](Self::choose), also for a game on a board, where the seat stands `at` a place.
    pub fn choose_at(
        self,
        view: &Game,
        at: Option<&Standpoint>,
        prompt: Prompt,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Move {
        let Some(at) = at.filter(|_| !matches!(prompt, Prompt::Show { .. })) else {
            return self.choose(view, prompt, rng, budget);
        };
        let advised = match (self, prompt) {
            (Self::Reader, _) if has_room_to_suggest(view) => follow_advice(view, at, prompt, budget),
            (Self::Adviser, Prompt::Conclude) => adviser::choose(view, prompt, budget),
            _ => None,
        };
        advised.unwrap_or_else(|| self.play_plainly(view, at, prompt, rng, budget))
    }

    fn play_plainly(
        self,
        view: &Game,
        at: &Standpoint,
        prompt: Prompt,
        rng: &mut impl Rng,
        budget: &Budget,
    ) -> Move {
        let (notes, setup) = (Notes::new(self, view, budget), view.setup());
        if notes.candidates.len() == setup.size_of(Holder::Envelope) || has_asked(view, PATIENCE) {
            return Move::Accuse(draw(view, notes.candidates, rng));
        }
        if let Some(chosen) = head_for(notes.candidates, at, prompt) {
            return chosen;
        }
        let may_ask = matches!(prompt, Prompt::Suggest | Prompt::Roll { summoned: true, .. });
        let Some(room) = at.from.room().filter(|_| may_ask).map(|room| at.board.card(room)) else {
            return Move::Pass;
        };
        let weighed = (self == Self::Adviser).then(|| adviser::question(view, room.into(), budget)).flatten();
        let question = weighed.unwrap_or_else(|| notes.question(view, rng));
        Move::Suggest((question - setup.deck().category_of(room).cards) | room)
    }
}

/// `None` if the budget allows no advice.
fn follow_advice(view: &Game, at: &Standpoint, prompt: Prompt, budget: &Budget) -> Option<Move> {
    // Where there is no choice but to roll, advice says so too, and the thinking can be spared.
    let must_roll = Prompt::Roll { passage: false, summoned: false, shut_in: false };
    if prompt == must_roll && Position::of(view).deduce(Method::Auto, budget).status != Status::Solved {
        return Some(Move::Roll);
    }
    let mut planner = Planner::new(view, true, budget).ok()?;
    Some(Course::plan(view, &mut planner, at, &Turn::default(), budget).played())
}
