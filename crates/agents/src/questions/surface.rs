//! What a reader can tell about a cell by counting, without reasoning.

use whodunit_core::{Card, CardSet, Event, Game, Holder, PlayerSet, Response};

/// How many of the counts must agree, from the strictest comparison to the loosest.
const COMPARED: [usize; 3] = [8, 5, 2];

/// Questions come in threes with the same features and one of each verdict, so no feature predicts a verdict.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SurfaceFeatures {
    holder: Holder,
    /// Those that matter most come first.
    counts: [Option<u16>; COMPARED[0]],
}

impl SurfaceFeatures {
    /// With more `slack`, more cells have the same features.
    pub(super) fn of(game: &Game, holder: Holder, card: Card, slack: usize) -> Self {
        let (setup, tally) = (game.setup(), Tally::of(game, holder, card));
        let category = setup.deck().category_of(card).cards;
        let counts = [
            game.entries().len() / (2 * setup.seats().len()),
            tally.named,
            category.first().map_or(0, |first| first.index()),
            tally.answered,
            tally.passers.iter().count(),
            tally.answered_by_others,
            if holder == Holder::Envelope { category & tally.seen } else { tally.seen_in_hand }.len(),
            tally.answered_at_all / 2,
        ];
        let compared = COMPARED[slack.min(COMPARED.len() - 1)];
        Self {
            holder,
            counts: std::array::from_fn(|index| (index < compared).then_some(counts[index] as u16)),
        }
    }
}

#[derive(Default)]
struct Tally {
    /// The turns that name the card.
    named: usize,
    /// The holder's answers to them.
    answered: usize,
    /// Other players' unseen answers to them.
    answered_by_others: usize,
    /// The players, besides the viewer, who passed on any of them.
    passers: PlayerSet,
    /// The holder's answers to any turn.
    answered_at_all: usize,
    /// The cards that the viewer has seen.
    seen: CardSet,
    /// Those of them that the holder showed.
    seen_in_hand: CardSet,
}

impl Tally {
    fn of(game: &Game, holder: Holder, card: Card) -> Self {
        let setup = game.setup();
        let hand = setup.me().and_then(|me| setup.seat(me).hand).unwrap_or_default();
        let mut tally = Self { seen: hand | setup.face_up(), ..Self::default() };
        for entry in game.entries() {
            let Event::Suggestion { by, cards, ref answer } = entry.event else { continue };
            let is_named = cards.contains(card);
            tally.named += usize::from(is_named);
            answer.for_each_response(setup, by, PlayerSet::EMPTY, |player, response| match response {
                Response::Passed if is_named && Some(player) != setup.me() => {
                    tally.passers = tally.passers.with(player);
                }
                Response::Passed => {}
                Response::Showed(shown) => {
                    let shown = shown.map_or(CardSet::EMPTY, CardSet::from);
                    tally.seen |= shown;
                    if holder == player.into() {
                        tally.answered += usize::from(is_named);
                        tally.answered_at_all += 1;
                        tally.seen_in_hand |= shown;
                    } else {
                        tally.answered_by_others += usize::from(is_named && shown.is_empty());
                    }
                }
            });
        }
        tally
    }
}
