//! Verdicts on claims, and the reasoning behind them.
//!
//! The solver decides what is true and which events are needed. The steps are then found apart from it,
//! the way a player would: on a sheet, with the easiest rule that makes progress.
//! Events and steps are named by their index, from 0; only their messages count from 1.

mod cases;
mod count_rules;
mod counting;
mod derivation;
pub(crate) mod event_facts;
mod hints;
mod reasoner;
mod sheet;
pub(crate) mod step;
mod subject;
pub(crate) mod unsat_core;

use whodunit_core::{Claim, Deal, Fact, Game, Holder};

use self::event_facts::{EventFacts, charge, position_of};
pub use self::hints::{Hint, easiest_marks, hints};
use self::reasoner::Reasoner;
pub use self::step::{
    Conclusion, CountSource, CountSum, Demand, ExplanationStep, KnownCount, Place, Rule, Share, SizeSource,
    UnseenAnswer,
};
pub use self::subject::Subject;
use self::unsat_core::{find_deal_or_refute, minimize, rules_out};
use crate::{Budget, Exhausted};

/// The budget for finding steps. An explanation that needs more would have too many cases to read.
const STEP_SEARCH_WORK: u64 = 60_000_000;

/// How a claim stands against a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It holds in every deal that fits.
    Proved,
    /// It holds in none.
    Refuted,
    /// It holds in some, but not in all.
    Undetermined,
    /// No deal fits the game.
    Contradictory,
    /// The budget ran out first.
    Unknown,
}

/// A verdict, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How the claim stands.
    pub verdict: Verdict,
    /// For a refuted or undetermined claim, a deal that fits the game and breaks it.
    pub counterexample: Option<Deal>,
    /// For an undetermined claim, a deal that fits the game and meets it.
    pub example: Option<Deal>,
    /// From [`explain`], why a claim is proved or refuted.
    pub explanation: Option<Explanation>,
}

/// Why something follows from a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Events that suffice, each with the meaning that it has in the whole game. All are needed if `complete`.
    pub events: Vec<usize>,
    /// The reasoning from those events. The last step states what was to be shown.
    pub steps: Vec<ExplanationStep>,
    /// False if an event may be unnecessary, or the steps fall back on [`Rule::Solver`].
    pub complete: bool,
}

/// Judges `claim` against `game`.
pub fn judge(game: &Game, claim: Claim, budget: &Budget) -> Judgement {
    let deals = || -> Result<_, Exhausted> {
        let position = position_of(game, budget)?;
        let deal_with = |extra: &[Fact]| {
            let search = |part: &Budget| {
                charge(game.entries().len(), part)?;
                let mut position = position.clone();
                extra.iter().for_each(|&fact| position.add(fact));
                position.find_deal(part)
            };
            let is_refuted = || {
                let facts = EventFacts::of(game);
                Reasoner::new(&facts, &facts.informative_events(), budget).refutes(extra)
            };
            find_deal_or_refute(search, is_refuted, budget)
        };
        let example = deal_with(&claim.facts().collect::<Vec<_>>())?;
        let counterexample = claim.facts().find_map(|fact| deal_with(&[fact.denial()]).transpose());
        Ok((example, counterexample.transpose()?))
    };
    Judgement::from_deals(deals())
}

impl Judgement {
    /// The verdict that follows from the search for a deal that meets a claim, and for one that breaks it.
    pub(crate) fn from_deals(deals: Result<(Option<Deal>, Option<Deal>), Exhausted>) -> Self {
        let (verdict, example, counterexample) = match deals {
            Ok((Some(_), None)) => (Verdict::Proved, None, None),
            Ok((None, against @ Some(_))) => (Verdict::Refuted, None, against),
            Ok((None, None)) => (Verdict::Contradictory, None, None),
            Ok((example, against)) => (Verdict::Undetermined, example, against),
            Err(Exhausted) => (Verdict::Unknown, None, None),
        };
        Self { verdict, counterexample, example, explanation: None }
    }
}

/// Like [`judge`], with the reasoning if the claim is proved or refuted.
pub fn explain(game: &Game, claim: Claim, budget: &Budget) -> Judgement {
    let judgement = judge(game, claim, budget);
    let alternatives: Vec<Vec<Fact>> = match judgement.verdict {
        Verdict::Proved => claim.facts().map(|fact| vec![fact.denial()]).collect(),
        Verdict::Refuted => vec![claim.facts().collect()],
        Verdict::Undetermined | Verdict::Contradictory | Verdict::Unknown => return judgement,
    };
    let facts = EventFacts::of(game);
    let goal = |events: &[usize]| goal(&facts, events, claim, judgement.verdict == Verdict::Proved, budget);
    let mut events = candidate_events(&facts, goal(&facts.informative_events()), budget);
    let minimal =
        budget.portion(budget.remaining() / 2, |part| minimize(&facts, &mut events, &alternatives, part));
    // Fewer events may refute a count without telling any more which of its bounds fails.
    let goal = goal(&events);
    Judgement { explanation: Some(derive_steps(&facts, events, minimal.is_ok(), goal, budget)), ..judgement }
}

/// What steps from `events` are to show about `claim`, which they prove or else refute.
fn goal(facts: &EventFacts, events: &[usize], claim: Claim, is_proved: bool, budget: &Budget) -> Conclusion {
    let stated = match claim {
        Claim::Count(count) => Conclusion::of(count),
        Claim::Has(holder, card) => Conclusion::Fact(Fact::Has(holder, card.into())),
        Claim::Lacks(holder, cards) => Conclusion::Fact(Fact::Lacks(holder, cards)),
        Claim::HasOneOf(holder, cards) => Conclusion::Fact(Fact::AtLeast(holder, cards, 1)),
        Claim::Solution(cards) => Conclusion::Fact(Fact::Has(Holder::Envelope, cards)),
    };
    match stated {
        Conclusion::Fact(fact) => plainest(if is_proved { fact } else { fact.denial() }),
        Conclusion::Within(count) if !is_proved => {
            let fails = |&fact: &Fact| {
                budget.portion(budget.remaining() / 8, |part| rules_out(facts, events, &[fact], part))
                    == Ok(true)
            };
            count.facts().find(fails).map_or(Conclusion::Outside(count), |fact| plainest(fact.denial()))
        }
        Conclusion::Within(_) | Conclusion::Outside(_) | Conclusion::Contradiction => stated,
    }
}

/// `fact` as marks on the sheet, if they say the same.
fn plainest(fact: Fact) -> Conclusion {
    Conclusion::Fact(fact.count().facts().next().unwrap_or(fact))
}

/// The events from which the named rules reach `goal` without cases, or else all of them.
/// Minimizing these gives an easier explanation than minimizing the whole log does, and takes less work.
pub(crate) fn candidate_events(facts: &EventFacts, goal: Conclusion, budget: &Budget) -> Vec<usize> {
    let all = facts.informative_events();
    let work = (budget.remaining() / 4).min(STEP_SEARCH_WORK);
    match budget.portion(work, |part| Reasoner::new(facts, &all, part).derive_without_cases(goal)) {
        Ok(Some(steps)) => {
            let mut cited: Vec<usize> = steps.into_iter().flat_map(|step| step.events).collect();
            cited.sort_unstable();
            cited.dedup();
            cited
        }
        Ok(None) | Err(Exhausted) => all,
    }
}

/// The steps from `events` to `goal`, which the solver has shown to follow from them.
pub(crate) fn derive_steps(
    facts: &EventFacts,
    events: Vec<usize>,
    minimal: bool,
    goal: Conclusion,
    budget: &Budget,
) -> Explanation {
    let work = (budget.remaining() / 2).min(STEP_SEARCH_WORK);
    let found = budget.portion(work, |part| Reasoner::new(facts, &events, part).derive_steps(goal));
    let complete = minimal && found.is_ok();
    let steps = found.unwrap_or_else(|Exhausted| {
        vec![ExplanationStep {
            rule: Rule::Solver,
            conclusion: goal,
            events: events.clone(),
            uses: Vec::new(),
            depth: 0,
        }]
    });
    Explanation { events, steps, complete }
}
