//! Joint answers as clauses over several hands, and the case split that lets them and open hand sizes be counted.
//!
//! The count can only follow constraints on one hand at a time. So a position with joint answers or open hand
//! sizes is split into disjoint cases that have none, and their counts are added up.

use rand::{Rng, RngExt};
use smallvec::SmallVec;
use whodunit_core::{CardSet, Fact, JointAnswer, Player};

use super::graph::Graph;
use super::group::Group;
use crate::matrix::{Bin, Rows};
use crate::{Budget, Exhausted, Position};

/// Work for listing one clause.
const WORK_PER_CLAUSE: u64 = 10;
/// Work for copying and simplifying a case, in calls of the basic rules.
const WORK_PER_CASE: u64 = 10;
/// Work for allocating the graph of one more case.
const WORK_PER_GRAPH: u64 = 500;
/// More clauses could be neither counted nor sampled on any reasonable budget.
const MOST_CLAUSES: usize = 100_000;
/// The positions of the cases may take the memory divided by this.
const MEMORY_DIVISOR: usize = 8;

/// At least one of the players in `rows` has at least one of `cards`.
pub(super) struct SharedClause {
    rows: SmallVec<[usize; 4]>,
    cards: CardSet,
}

impl SharedClause {
    /// The clauses that the joint answers of a simplified position add to its other constraints.
    ///
    /// By Hall's theorem, an answer holds unless n + 1 of its players are confined to n forgotten cards.
    /// After the basic rules, it has no more players than the suggestion has cards.
    pub(super) fn all(position: &Position, budget: &Budget) -> Result<Vec<Self>, Exhausted> {
        let mut clauses = Vec::new();
        for answer in &position.constraints.joint_answers {
            let forgotten: Vec<CardSet> = answer.forgotten_choices(position.setup().deck()).collect();
            let rows: Vec<usize> = answer.players.iter().map(Player::index).collect();
            let named = answer.cards() - forgotten.iter().copied().collect::<CardSet>();
            for count in 1..=forgotten.len() {
                // Two forgotten cards may have the same choices, so the others are joined, not the confined taken away.
                for others in subsets(&forgotten, forgotten.len() - count).rev() {
                    let cards = named | CardSet::from_iter(others);
                    for clause in subsets(&rows, count + 1).map(|rows| Self { rows, cards }) {
                        budget.spend(WORK_PER_CLAUSE + position.constraints.len() as u64 / 4)?;
                        clauses.extend((!clause.follows_from(position)).then_some(clause));
                    }
                }
            }
            if clauses.len() > MOST_CLAUSES {
                return Err(Exhausted);
            }
        }
        Ok(clauses)
    }

    #[inline]
    pub(super) fn holds_in(&self, hands: &Rows) -> bool {
        self.rows.iter().any(|&row| hands[row].intersects(self.cards))
    }

    fn follows_from(&self, position: &Position) -> bool {
        let mut own_clauses = self.rows.iter().flat_map(|&row| position.constraints.of_row(row));
        self.holds_in(&position.matrix.has) || own_clauses.any(|own| own.cards.is_subset(self.cards))
    }

    /// Adds to `cases` a case of `position` for each player being the first one who satisfies this clause.
    fn split<'a>(&self, mut position: Position<'a>, cases: &mut Vec<Position<'a>>) {
        for &row in &self.rows {
            let (mut case, holder) = (position.clone(), position.shape.holder(row));
            case.add(Fact::AtLeast(holder, self.cards, 1));
            position.add(Fact::Lacks(holder, self.cards));
            if case.simplify().is_ok() {
                cases.push(case);
            }
        }
    }
}

/// Adds to `cases` a case of `position` for each size that the open hand of `row` can have.
fn split_by_size<'a>(position: &Position<'a>, row: usize, cases: &mut Vec<Position<'a>>) {
    let (least, extra_cards) = (position.shape.size(row), position.shape.extra_cards);
    let other_hands = position.shape.open_bins().count() - 1;
    for extra in extra_cards.saturating_sub(other_hands)..=extra_cards.min(1) {
        let mut case = position.clone();
        case.shape.fix_size(row, least + extra);
        if case.simplify().is_ok() {
            cases.push(case);
        }
    }
}

fn subsets<T: Copy>(items: &[T], size: usize) -> impl DoubleEndedIterator<Item = SmallVec<[T; 4]>> {
    let masks = (0u32..1 << items.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| {
        (0..items.len()).filter(|index| mask >> index & 1 == 1).map(|index| items[index]).collect()
    })
}

/// A part of the deals, and their count.
#[derive(Debug)]
pub(super) struct Case<'a> {
    pub(super) position: Position<'a>,
    pub(super) graph: Graph,
    /// The number of deals in all earlier cases.
    deals_before: f64,
}

/// Counts the deals that fit a simplified `position` and its `clauses`, with the holders in the `groups` of each
/// case. Every case has at least one deal.
pub(super) fn count<'a>(
    position: Position<'a>,
    clauses: &[SharedClause],
    groups: fn(&Position) -> Vec<Group>,
    budget: &Budget,
) -> Result<Vec<Case<'a>>, Exhausted> {
    let case_bytes =
        size_of::<Case>() + (position.constraints.len() + clauses.len()) * size_of::<JointAnswer>();
    let check_memory = |cases: usize| {
        if cases * case_bytes > budget.memory() / MEMORY_DIVISOR { Err(Exhausted) } else { Ok(()) }
    };
    let open_bins: Vec<Bin> = position.shape.open_bins().copied().collect();
    let mut positions = vec![position];
    for bin in open_bins {
        for position in std::mem::take(&mut positions) {
            budget.spend(2 * WORK_PER_CASE * position.rules().cost())?;
            split_by_size(&position, bin.row, &mut positions);
            check_memory(positions.len())?;
        }
    }
    for clause in clauses {
        for position in std::mem::take(&mut positions) {
            budget.spend(position.rules().cost())?;
            if clause.follows_from(&position) {
                positions.push(position);
            } else {
                budget.spend(WORK_PER_CASE * position.rules().cost() * clause.rows.len() as u64)?;
                clause.split(position, &mut positions);
            }
            check_memory(positions.len())?;
        }
    }
    let extra = positions.len().saturating_sub(1);
    if extra > 0 {
        budget.spend(extra as u64 * WORK_PER_GRAPH)?;
    }
    let (mut bytes, mut cases) = (extra * case_bytes, Vec::with_capacity(positions.len()));
    let mut deals_before = 0.0;
    for position in positions {
        let graph = budget.reserving(bytes, |rest| Graph::build(groups(&position), rest))?;
        let deals = graph.total();
        if deals > 0.0 {
            bytes += graph.bytes();
            cases.push(Case { position, graph, deals_before });
            deals_before += deals;
        }
    }
    Ok(cases)
}

/// One of `cases`, in proportion to its deals. There must be at least one.
pub(super) fn choose<'a, 'b>(cases: &'b [Case<'a>], rng: &mut impl Rng) -> &'b Case<'a> {
    let [_, .., last] = cases else { return &cases[0] };
    let point = rng.random::<f64>() * (last.deals_before + last.graph.total());
    &cases[cases.partition_point(|case| case.deals_before <= point) - 1]
}
