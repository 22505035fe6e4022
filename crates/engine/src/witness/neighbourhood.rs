//! The deals that are one exchange of cards away from a witness, and fit as well.

use whodunit_core::{CardSet, limits};

use crate::matrix::{Bound, Clause, Matrix, Rows, Rules, exchangeable};

/// The cells of `hands`, which fit, and of deals that one exchange of cards makes of them.
pub(crate) fn neighbourhood(rules: Rules, matrix: &Matrix, hands: &Rows) -> Rows {
    let Rules { shape, constraints } = rules;
    let mut movable = shape.cards;
    for &Clause { row, cards } in &constraints.clauses {
        let meeting = cards & hands[row];
        // A hand passes on one card in an exchange, but the envelope may pass on one of each category.
        if !meeting.has_several() || row == shape.envelope {
            movable -= meeting;
        }
    }
    for answer in &constraints.joint_answers {
        movable -= shape.assign(answer, hands).unwrap_or(answer.cards());
    }
    // The cards that can leave their rows, and join others, whatever they are exchanged for.
    let (mut accepts, mut spare) = (matrix.can, movable);
    for &Bound { row, cards, min, max } in &constraints.bounds {
        let passes = if row == shape.envelope { shape.setup.deck().categories().len() } else { 1 };
        let meeting = cards & hands[row];
        let held = meeting.len();
        if held < min + passes {
            spare -= meeting.iter().take(min).collect::<CardSet>();
        }
        if held + passes > max {
            accepts[row] -= ((cards & accepts[row]) - meeting).iter().skip(max - held).collect::<CardSet>();
        }
    }
    if !constraints.has_counts() {
        return exchangeable(shape, hands, spare, &accepts);
    }
    with_short_cycles(rules, matrix, hands, movable, exchangeable(shape, hands, spare, &accepts))
}

/// An exact count pins every card that it names, unless another of them takes its place. This adds to `reached`
/// the cells of such exchanges among two or three rows, each of which replaces one of the `movable` cards.
fn with_short_cycles(
    rules: Rules,
    matrix: &Matrix,
    hands: &Rows,
    movable: CardSet,
    mut reached: Rows,
) -> Rows {
    // For each card, those that may take its place, and those whose place it may take.
    let (mut replacements, mut replaced) = ([CardSet::EMPTY; limits::CARDS], [CardSet::EMPTY; limits::CARDS]);
    for bin in &rules.shape.bins {
        let (hand, open) = (hands[bin.row], matrix.open(bin.row) & bin.cards & movable);
        (hand & open).iter().for_each(|card| replacements[card.index()] = open - hand);
    }
    for &Bound { row, cards, min, max } in &rules.constraints.bounds {
        let meeting = cards & hands[row];
        if meeting.len() == min {
            meeting.iter().for_each(|card| replacements[card.index()] &= cards);
        }
        if meeting.len() == max {
            (hands[row] - cards).iter().for_each(|card| replacements[card.index()] -= cards);
        }
    }
    for card in movable {
        replacements[card.index()].iter().for_each(|other| replaced[other.index()] |= card);
    }
    for (&hand, reached) in hands[..rules.shape.rows].iter().zip(&mut reached) {
        for card in hand & movable {
            let closing = replaced[card.index()] | card;
            let candidates = (replacements[card.index()] - *reached).iter();
            *reached |= candidates
                .filter(|other| replacements[other.index()].intersects(closing))
                .collect::<CardSet>();
        }
    }
    reached
}
