//! The ways in which one detail of an event can have been entered wrongly.

use whodunit_core::{
    Answer, Answering, Card, CardSet, Count, Entry, Event, Game, Holder, Player, PlayerSet, Question,
    Response, Setup,
};

/// How much rarer a mistake is when it is about a card that the keeper of the record showed themselves.
const FIRST_HAND: f64 = 0.003;

/// A count of more cards than this was most likely entered by the name of a group.
const LONGEST_TYPED_LIST: usize = 4;
/// How much rarer it is that one card of such a count is wrong.
const CARD_OF_GROUP: f64 = 0.01;

/// Which number of a count is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountBound {
    /// Both bounds, which are the same.
    Exactly,
    /// The lower bound.
    AtLeast,
    /// The upper bound.
    AtMost,
}

/// A change to one detail of an event, `from` what was entered `to` what happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Change {
    /// Another card was named. If it is the one that was shown, that changes with it.
    Card { from: Card, to: Card },
    /// A direct fact listed one card too many.
    ExtraCard(Card),
    /// A direct fact left out a card.
    MissingCard(Card),
    /// Another player asked.
    Asker { from: Player, to: Player },
    /// Another player answered, or nobody did.
    Refuter { from: Option<Player>, to: Option<Player> },
    /// Another of the suggested cards was shown.
    Shown { from: Card, to: Card },
    /// The player passed, but overlooked a card.
    Skipped(Player),
    /// Among listed responses, the player `showed` a card after all, or did not.
    Response { player: Player, showed: bool },
    /// The accusation was right after all, or was not.
    Correct(bool),
    /// A direct fact was about another holder, or another player left.
    Holder { from: Holder, to: Holder },
    /// A count had another number.
    Count { bound: CountBound, from: u8, to: u8 },
    /// The event did not happen.
    Delete,
}

impl Change {
    /// Every [`name`](Self::name).
    pub const NAMES: &[&str] =
        &["card", "asker", "refuter", "shown", "skipped", "response", "correct", "player", "count", "delete"];

    /// The name of the detail in documents.
    pub fn name(self) -> &'static str {
        match self {
            Self::Card { .. } | Self::ExtraCard(_) | Self::MissingCard(_) => "card",
            Self::Asker { .. } => "asker",
            Self::Refuter { .. } => "refuter",
            Self::Shown { .. } => "shown",
            Self::Skipped(_) => "skipped",
            Self::Response { .. } => "response",
            Self::Correct(_) => "correct",
            Self::Holder { .. } => "player",
            Self::Count { .. } => "count",
            Self::Delete => "delete",
        }
    }

    /// The relative prior probability of this mistake: a guess at how often its kind happens,
    /// shared among the values that could have been entered instead.
    fn prior(self, setup: &Setup) -> f64 {
        let deck = setup.deck();
        let (players, categories) = (setup.seats().len(), deck.categories().len());
        let (weight, ways) = match self {
            Self::Refuter { .. } | Self::Response { .. } | Self::Holder { .. } => (3.0, players),
            Self::Card { from, to } if deck.category_of(from).cards.contains(to) => (3.0, deck.cards().len()),
            Self::Card { .. } | Self::ExtraCard(_) | Self::MissingCard(_) => (0.5, deck.cards().len()),
            Self::Shown { .. } => (1.0, categories),
            Self::Asker { .. } | Self::Skipped(_) => (1.0, players),
            Self::Correct(_) => (0.3, 1),
            // Most miscounts are off by one, in either direction.
            Self::Count { from, to, .. } => (3.0, 2 * usize::from(from.abs_diff(to)).pow(3)),
            // Deleting lets more deals fit than any other change does, and is rarely what happened.
            Self::Delete => (0.1, deck.cards().len()),
        };
        weight / ways as f64
    }
}

/// A change to one event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The event's index.
    pub event: usize,
    /// The detail that changes.
    pub change: Change,
    /// The corrected event, or `None` to delete it.
    pub replace_with: Option<Entry>,
    /// Its position from 0, likeliest first, among the conflict's repairs of both kinds.
    pub rank: usize,
}

impl Repair {
    /// The relative prior probability of the mistake that it corrects.
    pub(super) fn prior(&self, game: &Game) -> f64 {
        let setup = game.setup();
        let entered = shown_by_me(setup, &game.entries()[self.event]);
        let repaired = self.replace_with.as_ref().and_then(|entry| shown_by_me(setup, entry));
        let is_retracted = entered.is_some() && repaired != entered;
        let is_of_group =
            matches!(self.change, Change::Card { .. } | Change::ExtraCard(_) | Change::MissingCard(_))
                && matches!(
                    game.entries()[self.event].event,
                    Event::Count { count, .. } if count.cards.len() > LONGEST_TYPED_LIST
                );
        let rarity = if is_retracted {
            FIRST_HAND
        } else if is_of_group {
            CARD_OF_GROUP
        } else {
            1.0
        };
        self.change.prior(setup) * rarity
    }
}

/// The card that `me` showed in `entry`, if it says which. A bare "me" is one mistake away from any other
/// name, so it is no better evidence than they are.
fn shown_by_me(setup: &Setup, entry: &Entry) -> Option<Card> {
    let Event::Suggestion { by, ref answer, .. } = entry.event else { return None };
    let mut shown = None;
    answer.for_each_response(setup, by, PlayerSet::EMPTY, |player, response| {
        if Some(player) == setup.me()
            && let Response::Showed(card) = response
        {
            shown = card;
        }
    });
    shown
}

/// Every event that differs from `event` in one detail. Some may not be well formed.
pub(super) fn variants(setup: &Setup, gone: PlayerSet, event: &Event) -> Vec<(Change, Event)> {
    let deck = setup.deck();
    let holders = |from: Holder| {
        setup.holders().filter(move |&to| to != from).map(move |to| (Change::Holder { from, to }, to))
    };
    let replacements = |cards: CardSet| {
        let pairs =
            cards.iter().flat_map(move |from| (deck.cards() - cards).iter().map(move |to| (from, to)));
        pairs.map(move |(from, to)| (Change::Card { from, to }, (cards - from) | to))
    };
    let removals = |cards: CardSet| {
        cards
            .iter()
            .filter(move |_| cards.has_several())
            .map(move |card| (Change::ExtraCard(card), cards - card))
    };
    let additions = |cards: CardSet| {
        (deck.cards() - cards).iter().map(move |card| (Change::MissingCard(card), cards | card))
    };
    match *event {
        Event::Suggestion { by, cards, ref answer } => suggestions(setup, gone, by, cards, answer),
        Event::Accusation { by, cards, correct } => (other_cards(setup, cards, false))
            .map(|(from, to)| (Change::Card { from, to }, (cards - from) | to, correct))
            .chain([(Change::Correct(!correct), cards, !correct)])
            .map(|(change, cards, correct)| (change, Event::Accusation { by, cards, correct }))
            .collect(),
        Event::Has { holder, card: from } => ((deck.cards() - from).iter())
            .map(|to| (Change::Card { from, to }, Event::Has { holder, card: to }))
            .chain(holders(holder).map(|(change, holder)| (change, Event::Has { holder, card: from })))
            .collect(),
        Event::Lacks { holder, cards } => replacements(cards)
            .chain(removals(cards))
            .map(|(change, cards)| (change, Event::Lacks { holder, cards }))
            .chain(holders(holder).map(|(change, holder)| (change, Event::Lacks { holder, cards })))
            .collect(),
        Event::HasOneOf { holder, cards } => replacements(cards)
            .chain(additions(cards))
            .map(|(change, cards)| (change, Event::HasOneOf { holder, cards }))
            .chain(holders(holder).map(|(change, holder)| (change, Event::HasOneOf { holder, cards })))
            .collect(),
        Event::Leaves { player, cards } => replacements(cards)
            .chain(removals(cards).chain(additions(cards)).filter(|_| setup.seat(player).may_have_extra))
            .map(|(change, cards)| (change, Event::Leaves { player, cards }))
            .chain(
                holders(player.into())
                    .filter_map(|(change, to)| Some((change, Event::Leaves { player: to.player()?, cards }))),
            )
            .collect(),
        Event::Count { by, count } => {
            let lists = replacements(count.cards).chain(removals(count.cards)).chain(additions(count.cards));
            (other_numbers(count).into_iter())
                .chain(holders(count.holder).map(|(change, holder)| (change, Count { holder, ..count })))
                .chain(lists.map(|(change, cards)| (change, counting_instead(count, cards))))
                // A count that tells nothing is a deletion in disguise.
                .filter(|(_, count)| count.facts().next().is_some())
                .map(|(change, count)| (change, Event::Count { by, count }))
                .collect()
        }
    }
}

/// `count` with each other number in place of one that it states.
fn other_numbers(count: Count) -> Vec<(Change, Count)> {
    let Count { min, max, .. } = count;
    let all = count.cards.len() as u8;
    let mut counts = Vec::new();
    for to in 0..=all {
        let mut add = |bound, from, min, max| {
            counts.extend(
                (from != to).then_some((Change::Count { bound, from, to }, Count { min, max, ..count })),
            );
        };
        if min == max {
            add(CountBound::Exactly, min, to, to);
            continue;
        }
        if min > 0 {
            add(CountBound::AtLeast, min, to, max);
        }
        if max < all {
            add(CountBound::AtMost, max, min, to);
        }
    }
    counts
}

/// `count` about other `cards`. If it has no upper bound, it gets none.
fn counting_instead(count: Count, cards: CardSet) -> Count {
    let is_unbounded = count.min < count.max && usize::from(count.max) == count.cards.len();
    Count { cards, max: if is_unbounded { cards.len() as u8 } else { count.max }, ..count }
}

/// Each of `cards`, with each card that is not among them and is of its category, or of `any_category`.
fn other_cards(setup: &Setup, cards: CardSet, any_category: bool) -> impl Iterator<Item = (Card, Card)> {
    let deck = setup.deck();
    cards.iter().flat_map(move |from| {
        let choices = if any_category { deck.cards() } else { deck.category_of(from).cards };
        (choices - cards).iter().map(move |to| (from, to))
    })
}

fn suggestions(
    setup: &Setup,
    gone: PlayerSet,
    by: Player,
    cards: CardSet,
    answer: &Answer,
) -> Vec<(Change, Event)> {
    let renamed = other_cards(setup, cards, setup.question() == Question::AnyTwo).map(|(from, to)| {
        let answer = showing_instead(answer, None, from, to);
        (Change::Card { from, to }, Event::Suggestion { by, cards: (cards - from) | to, answer })
    });
    let askers = (setup.players_after(by)).map(|to| {
        (Change::Asker { from: by, to }, Event::Suggestion { by: to, cards, answer: answer.clone() })
    });
    let mut responses = Vec::new();
    answer.for_each_response(setup, by, gone, |player, response| responses.push((player, response)));
    let mut answers = match *answer {
        Answer::InOrder { refuter, shown, skipped } if setup.answering() == Answering::First => {
            in_order(setup, by, refuter, shown, skipped)
        }
        Answer::InOrder { .. } | Answer::Listed(_) => listed(setup, by, &responses),
    };
    for &(player, response) in &responses {
        match response {
            Response::Passed => answers.push((Change::Skipped(player), skipping(answer, player))),
            Response::Showed(Some(from)) => {
                let others = (cards | setup.forgotten_cards(cards)) - from;
                answers.extend(
                    others.iter().map(|to| {
                        (Change::Shown { from, to }, showing_instead(answer, Some(player), from, to))
                    }),
                );
            }
            Response::Showed(None) => {}
        }
    }
    let answered =
        answers.into_iter().map(|(change, answer)| (change, Event::Suggestion { by, cards, answer }));
    answered.chain(renamed).chain(askers).collect()
}

fn in_order(
    setup: &Setup,
    by: Player,
    from: Option<Player>,
    shown: Option<Card>,
    skipped: PlayerSet,
) -> Vec<(Change, Answer)> {
    let answered_by = |to: Option<Player>| {
        let skipped = to.map_or(skipped, |player| skipped.without(player));
        (Change::Refuter { from, to }, Answer::InOrder { refuter: to, shown: to.and(shown), skipped })
    };
    setup.players_after(by).map(Some).chain([None]).filter(|&to| to != from).map(answered_by).collect()
}

fn listed(setup: &Setup, by: Player, responses: &[(Player, Response)]) -> Vec<(Change, Answer)> {
    let mut answers = Vec::new();
    for (index, &(player, response)) in responses.iter().enumerate() {
        let showed = response == Response::Passed;
        let mut flipped = responses.to_vec();
        flipped[index].1 = if showed { Response::Showed(None) } else { Response::Passed };
        answers.push((Change::Response { player, showed }, Answer::Listed(flipped)));
        // Two names were mixed up: one of them is this player's, and the other's passed or is not listed.
        for other in setup.players_after(by).filter(|&other| other != player) {
            let change = match (response, responses.iter().find(|&&(listed, _)| listed == other)) {
                (Response::Passed, None) => Change::Holder { from: player.into(), to: other.into() },
                (Response::Showed(_), None | Some((_, Response::Passed))) => {
                    Change::Refuter { from: Some(player), to: Some(other) }
                }
                (Response::Passed, Some(_)) | (Response::Showed(_), Some((_, Response::Showed(_)))) => {
                    continue;
                }
            };
            let mut swapped = responses.to_vec();
            swapped
                .iter_mut()
                .filter(|(listed, _)| *listed == other)
                .for_each(|(listed, _)| *listed = player);
            swapped[index].0 = other;
            answers.push((change, Answer::Listed(swapped)));
        }
    }
    answers
}

fn skipping(answer: &Answer, player: Player) -> Answer {
    let mut answer = answer.clone();
    match &mut answer {
        Answer::InOrder { skipped, .. } => *skipped = skipped.with(player),
        Answer::Listed(responses) => responses.retain(|&(listed, _)| listed != player),
    }
    answer
}

/// `answer` with `to` shown in place of `from`, by `player` alone if one is given.
fn showing_instead(answer: &Answer, player: Option<Player>, from: Card, to: Card) -> Answer {
    let mut answer = answer.clone();
    match &mut answer {
        Answer::InOrder { shown, .. } => *shown = shown.map(|card| if card == from { to } else { card }),
        Answer::Listed(responses) => {
            for (listed, response) in responses {
                if *response == Response::Showed(Some(from)) && player.is_none_or(|player| player == *listed)
                {
                    *response = Response::Showed(Some(to));
                }
            }
        }
    }
    answer
}
