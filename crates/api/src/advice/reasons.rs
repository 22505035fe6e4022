//! The reasons for advice that do not depend on a board.

use whodunit_core::{CardSet, Holder, Player, Setup};
use whodunit_engine::Deduction;
use whodunit_engine::advise::{
    Evaluation, LikelyCard, Planner, RankedSuggestion, Recommendation, ShowOption,
};
use whodunit_messages::{Message, message};

use crate::reading::hunch_reason;
use crate::wording::{estimate, paragraph};

/// A smaller chance that nobody answers is not mentioned in the list of suggestions.
const NOTABLE_UNANSWERED: f64 = 0.1;
/// Less information than this counts as none.
const NOTABLE_BITS: f64 = 0.005;

/// What the cards of a suggestion are for.
#[derive(Clone, Copy)]
pub(crate) struct Purpose {
    cards: CardSet,
    /// The cards that may or may not be in the envelope.
    pub(crate) tests: CardSet,
    /// The player's own cards, which nobody can show instead.
    pub(crate) blockers: CardSet,
}

impl Purpose {
    pub(crate) fn of(cards: CardSet, setup: &Setup, deduction: &Deduction) -> Self {
        let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
        Self { cards, tests: cards & deduction.maybe(Holder::Envelope), blockers: cards & hand }
    }

    /// `tests` must not be empty.
    fn message(self, setup: &Setup) -> Message {
        let [tests, own] = [self.tests, self.blockers].map(|cards| setup.deck().names(cards));
        if self.blockers.is_empty() {
            message!("advice-tests", tests)
        } else if self.tests | self.blockers == self.cards {
            message!("advice-tests-holding-the-rest", tests, own)
        } else {
            message!("advice-tests-holding-some", tests, own)
        }
    }
}

/// What a listed suggestion is for, and how it is likely to be answered.
pub(super) fn for_suggestion(setup: &Setup, purpose: Purpose, suggestion: &RankedSuggestion) -> Message {
    let aim = match (purpose.tests.is_empty(), suggestion.bits > 0.0) {
        (false, _) => purpose.message(setup),
        (true, true) => message!("advice-locates-other-cards"),
        (true, false) => message!("advice-tells-nothing"),
    };
    let aim = addressed(setup, suggestion.ask, aim);
    let parts = |likely: &LikelyCard| {
        (setup.deck().name(likely.card).as_str(), setup.name_of(likely.player), likely.probability)
    };
    let mut likely = suggestion.likely.iter().map(parts);
    let Some((card, player, chance)) = likely.next() else {
        return paragraph([aim, message!("advice-expect-no-answer")]);
    };
    let answers = match likely.next() {
        Some((card2, player2, chance2)) => {
            message!("advice-likeliest-cards", card, player, chance, card2, player2, chance2)
        }
        None => message!("advice-likeliest-card", card, player, chance),
    };
    let chance = suggestion.unanswered;
    let unanswered = (chance >= NOTABLE_UNANSWERED).then(|| message!("advice-unanswered", chance));
    paragraph([aim, answers].into_iter().chain(unanswered))
}

/// Says whom to `ask` before `reason`, where the asker chooses.
fn addressed(setup: &Setup, ask: Option<Player>, reason: Message) -> Message {
    match ask {
        Some(player) => paragraph([message!("advice-ask", player = setup.name_of(player)), reason]),
        None => reason,
    }
}

/// Why to make the move that `planner` recommends.
pub(super) fn for_move(setup: &Setup, planner: &Planner, recommendation: Recommendation) -> Message {
    match recommendation {
        Recommendation::Suggest(suggestion) => {
            addressed(setup, suggestion.ask, for_best_suggestion(setup, planner, suggestion))
        }
        Recommendation::Accuse(cards) => message!("advice-solved", cards = setup.deck().names(cards)),
        Recommendation::Guess(guess, waiting) if waiting.can_learn_more => message!(
            "advice-guess-before-rival-wins",
            chance = estimate(guess.chance),
            by_waiting = estimate(waiting.chance),
            rival_wins = estimate(1.0 - waiting.another_turn),
        ),
        Recommendation::Guess(guess, _) => message!("advice-guess-at-last", chance = estimate(guess.chance)),
        Recommendation::Pass(guess) => {
            message!("advice-wait", cards = setup.deck().names(guess.cards), chance = estimate(guess.chance))
        }
        Recommendation::LetRivalsGuess(guess, waiting) => {
            message!(
                "advice-let-rivals-guess",
                chance = estimate(guess.chance),
                by_waiting = estimate(waiting.chance)
            )
        }
        Recommendation::NoMoreTurns => message!("advice-no-more-turns"),
    }
}

fn for_best_suggestion(setup: &Setup, planner: &Planner, suggestion: Evaluation) -> Message {
    let purpose = Purpose::of(suggestion.cards, setup, planner.deduction());
    if purpose.tests.is_empty() {
        return if suggestion.gain > 0.0 {
            message!("advice-locates-other-cards")
        } else {
            message!("advice-nothing-within-reach")
        };
    }
    let unanswered = message!("advice-unanswered", chance = estimate(suggestion.unanswered));
    let mut hunches = planner.posterior().into_iter().flat_map(|posterior| posterior.hunches);
    let hunch = hunches.find(|hunch| hunch.holder == Holder::Envelope && purpose.tests.contains(hunch.card));
    paragraph(
        [purpose.message(setup), unanswered].into_iter().chain(hunch.map(|it| hunch_reason(setup, &it))),
    )
}

/// What showing a card would tell `asker`. For the `best` card, this is the reason to show it.
pub(super) fn for_show(setup: &Setup, asker: Player, option: ShowOption, best: ShowOption) -> Message {
    let (player, card) = (setup.name_of(asker), setup.deck().name(option.card).as_str());
    match (option.known, option.bits) {
        (true, _) => message!("show-already-known", player, card),
        (false, Some(..NOTABLE_BITS)) => message!("show-tells-little", player, card),
        (false, Some(bits)) if !best.known && best.bits.is_some_and(|least| bits < least + NOTABLE_BITS) => {
            message!("show-tells-least", player, card)
        }
        (false, Some(_)) => message!("show-tells-more", player, card),
        (false, None) if !best.known => message!("show-as-good-as-any", player, card),
        (false, None) => message!("show-not-yet-seen", player, card),
    }
}

#[cfg(test)]
mod tests {
    use whodunit_engine::advise::Beliefs;
    use whodunit_format::GameInput;

    use super::*;
    use crate::Budget;

    #[test]
    fn only_a_worse_card_is_said_to_tell_more() {
        let log = "Players: Ana, Ben, Cy\nMe: Ana\nHand: Plum, White, Rope, Knife, Hall, Study";
        let game = GameInput::from(log).to_game().unwrap();
        let (setup, ben, budget) = (game.setup(), Player::new(1), Budget::default());
        let rope = setup.deck().find("Rope").unwrap();
        let option = Beliefs::new(&game, &budget).unwrap().show_options(ben, rope.into(), &budget)[0];
        let telling = |bits| ShowOption { bits: Some(bits), ..option };
        let why = |option, best| for_show(setup, ben, option, best).to_string();
        assert_eq!(why(option, option), "Rope would tell Ben next to nothing about the envelope.");
        assert_eq!(
            why(telling(0.3), telling(0.3)),
            "Of the cards that you can show, Rope tells Ben the least."
        );
        assert_eq!(why(telling(0.6), telling(0.3)), "Rope would tell Ben more about the envelope.");
    }
}
