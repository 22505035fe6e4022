//! What can be entered in a game with some set-up.

use serde::Serialize;
use whodunit_core::{Answering, Asking, CardSet, Category, Deck, Group, Holder, Question, Setup};
use whodunit_format::{EventKind, Keyed, Label, Labels};

/// The shapes of a game's turns.
#[derive(Serialize)]
pub(crate) struct PadRules {
    /// The kinds of question that are asked in this game, the usual one first.
    questions: &'static [EventKind],
    suggestion: Vec<Slot>,
    accusation: Vec<Slot>,
    /// Who answers a suggestion: the `first` who can, `everyone` who can, or `anyone` whom the asker picks.
    answering: &'static str,
    /// The deck's groups, in rows that share no card, such as colours and gems. A count names one of each at most.
    attributes: Vec<Keyed<Labels>>,
    /// For each player, how many cards they may lay down when they leave.
    hand_sizes: Keyed<Vec<usize>>,
}

/// A question names `size` of these `cards`.
#[derive(Serialize)]
struct Slot {
    cards: Labels,
    size: usize,
}

impl PadRules {
    pub(crate) fn of(setup: &Setup) -> Self {
        let deck = setup.deck();
        let slot = |cards, size| Slot { cards: Labels::of(deck, cards), size };
        let by_category = |size: fn(&Category) -> usize| {
            deck.categories().iter().map(|category| slot(category.cards, size(category))).collect()
        };
        let sizes = |player| (setup.name_of(player), setup.sizes_of(Holder::Player(player)).collect());
        Self {
            questions: questions(deck),
            suggestion: match setup.question() {
                Question::OneOfEach => by_category(|_| 1),
                Question::AnyTwo => vec![slot(deck.cards(), setup.suggestion_size())],
            },
            accusation: by_category(|category| category.hidden),
            answering: match (setup.asking(), setup.answering()) {
                (Asking::Anyone, _) => "anyone",
                (Asking::InOrder, Answering::First) => "first",
                (Asking::InOrder, Answering::Everyone) => "everyone",
            },
            attributes: attributes(deck),
            hand_sizes: setup.players().map(sizes).collect(),
        }
    }
}

fn questions(deck: &Deck) -> &'static [EventKind] {
    let invites_counts = !deck.groups().is_empty() || deck.hidden() > deck.categories().len();
    match (invites_counts, deck.categories().len()) {
        (false, _) => &[EventKind::Suggestion],
        (true, 1) => &[EventKind::Count],
        (true, _) => &[EventKind::Suggestion, EventKind::Count],
    }
}

/// Puts each group, in the order of the deck, into the first row with which it shares no card.
fn attributes(deck: &Deck) -> Vec<Keyed<Labels>> {
    let mut rows: Vec<(CardSet, Vec<&Group>)> = Vec::new();
    let mut groups: Vec<&Group> = deck.groups().iter().collect();
    groups.sort_by_key(|group| group.cards.iter().last().map(|card| card.index()));
    for group in groups {
        match rows.iter_mut().find(|(taken, _)| !taken.intersects(group.cards)) {
            Some((taken, row)) => {
                *taken |= group.cards;
                row.push(group);
            }
            None => rows.push((group.cards, vec![group])),
        }
    }
    let named = |group: &Group| (Label::from(&group.name), Labels::of(deck, group.cards));
    rows.into_iter().map(|(_, row)| row.into_iter().map(named).collect()).collect()
}
