//! The order of the events that two devices have added at the same place.
//!
//! Each device's events keep their order, and stay together if they can. Only a player who leaves can force the two
//! lists apart: that player's turns must come before the leaving, and turns that pass them over must come after it.

use whodunit_core::{Entry, Event, Fact, Holder, PlayerSet, Setup};

/// An event, as the index of its list and its index in that list.
pub(super) type Place = (usize, usize);

/// One event must come before an event of the other list.
struct Constraint {
    earlier: Place,
    later: Place,
    /// Whether breaking it makes the game invalid. Otherwise it makes the record contradict itself.
    is_strict: bool,
}

/// The valid order that changes lists least often, beginning with the first list if that is as good. If no order is
/// valid, this gives an invalid one. An event that does not fit `setup` is `None`.
pub(super) fn interleave(setup: &Setup, lists: [&[Option<&Entry>]; 2]) -> Vec<Place> {
    let constraints = constraints(setup, lists);
    let [first, second] = [0, 1].map(|start| greedy_order(lists.map(<[_]>::len), &constraints, start));
    let switches = |order: &[Place]| order.windows(2).filter(|pair| pair[0].0 != pair[1].0).count();
    if switches(&second) < switches(&first) { second } else { first }
}

/// At most two for each player who leaves.
fn constraints(setup: &Setup, lists: [&[Option<&Entry>]; 2]) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for (list, other) in [(0, 1), (1, 0)] {
        for (index, entry) in lists[list].iter().enumerate() {
            let Some(&Entry { event: Event::Leaves { player, cards }, ignored: false, .. }) = *entry else {
                continue;
            };
            let needs_player =
                |entry: &Entry| entry.event.check(setup, PlayerSet::EMPTY.with(player)).is_err();
            let denies_hand = |entry: &Entry| {
                let mut denies = false;
                entry.event.for_each_fact(setup, PlayerSet::EMPTY, |fact| {
                    denies |= matches!(fact, Fact::Lacks(Holder::Player(who), lacked)
                        if who == player && !(lacked & cards).is_empty());
                });
                denies && !entry.ignored && matches!(entry.event, Event::Suggestion { .. })
            };
            let leaving = (list, index);
            if let Some(last) = lists[other].iter().rposition(|entry| entry.is_some_and(needs_player)) {
                constraints.push(Constraint { earlier: (other, last), later: leaving, is_strict: true });
            }
            if let Some(first) = lists[other].iter().position(|entry| entry.is_some_and(denies_hand)) {
                constraints.push(Constraint { earlier: leaving, later: (other, first), is_strict: false });
            }
        }
    }
    constraints
}

/// Takes events from one list until its next has to wait, and then from the other.
fn greedy_order(lengths: [usize; 2], constraints: &[Constraint], mut list: usize) -> Vec<Place> {
    let (mut order, mut taken) = (Vec::new(), [0, 0]);
    while taken != lengths {
        let obstacle = |list: usize| {
            let is_broken = |rule: &&Constraint| {
                rule.later == (list, taken[list]) && taken[rule.earlier.0] <= rule.earlier.1
            };
            let worst = constraints.iter().filter(is_broken).map(|rule| rule.is_strict).max();
            (taken[list] == lengths[list], worst)
        };
        if obstacle(1 - list) < obstacle(list) {
            list = 1 - list;
        }
        order.push((list, taken[list]));
        taken[list] += 1;
    }
    order
}
