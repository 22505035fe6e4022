//! The strongest bot. It assumes only that its rivals deduce well, and nothing about how they choose.

use whodunit_core::{CardSet, Game};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Beliefs, Question};

use crate::baseline::must_guess;
use crate::{Move, Prompt};

fn tune(i: usize) -> f64 {
    static T: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        std::env::var("BOT").unwrap_or("1,1,0.8,1".into()).split(',').map(|x| x.parse().unwrap()).collect()
    });
    T[i]
}

/// `None` if the budget allows no advice.
pub(crate) fn choose(view: &Game, prompt: Prompt, budget: &Budget) -> Option<Move> {
    if let Prompt::Show { matching, .. } = prompt
        && let Some(only) = matching.single()
    {
        return Some(Move::Show(only));
    }
    let beliefs = Beliefs::new(view, budget).ok()?;
    if let Prompt::Show { by, cards, .. } = prompt {
        return Some(Move::Show(beliefs.reveals(by, cards, budget).first()?.card));
    }
    let &(likeliest, chance) = beliefs.solutions(1, budget).first()?;
    if chance >= 1.0 || must_guess(view) {
        return Some(Move::Accuse(likeliest));
    }
    let merit = |question: &Question| question.bits + tune(0) * question.confidence;
    let best_question = || {
        beliefs
            .questions(CardSet::EMPTY, budget)
            .questions
            .into_iter()
            .min_by(|a, b| merit(b).total_cmp(&merit(a)))
    };
    if prompt == Prompt::Suggest {
        return Some(Move::Suggest(best_question()?.cards));
    }
    if chance < 0.1 {
        return Some(Move::Pass);
    }
    let next_turn: f64 = beliefs
        .rivals(budget)
        .iter()
        .map(|rival| 1.0 - (rival.solved + tune(1) * (rival.guess - rival.solved)).min(1.0))
        .product();
    let waiting = next_turn * tune(3) * (tune(2) * best_question()?.confidence + 1.0 - tune(2));
    Some(if chance > waiting { Move::Accuse(likeliest) } else { Move::Pass })
}
