//! Forward chaining: the basic rules of explanations, and the order in which all rules are tried.

use std::cmp::Reverse;

use whodunit_core::{CardSet, Fact, Holder, JointAnswer};

use super::count_rules::Counts;
use super::counting;
use super::derivation::{Derivation, Inference};
use super::event_facts::EventFacts;
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, CountSource, KnownCount, Place, Rule, UnseenAnswer};
use crate::matrix::WORK_PER_JOINT_ANSWER;
use crate::{Budget, Exhausted};

const WORK_PER_LOOK: u64 = 30;
/// How many answers of a place are tried as the first of a family with no card in common.
pub(super) const FAMILY_STARTS: usize = 8;

/// Reasons from the set-up and some of a game's events.
pub(super) struct Reasoner<'a> {
    facts: &'a EventFacts<'a>,
    events: &'a [usize],
    /// A player's own marks, if steps are to start from those and the set-up, rather than from a blank sheet.
    marked: Option<&'a [Fact]>,
    answers: Vec<UnseenAnswer>,
    wrong_accusations: Vec<(usize, CardSet)>,
    joint_answers: Vec<(usize, JointAnswer)>,
    /// The counts that say more than marks or an unseen answer can.
    counts: Vec<KnownCount>,
    pub(super) budget: &'a Budget,
}

impl<'a> Reasoner<'a> {
    pub(super) fn new(facts: &'a EventFacts<'a>, events: &'a [usize], budget: &'a Budget) -> Self {
        let mut reasoner = Self {
            facts,
            events,
            marked: None,
            answers: Vec::new(),
            wrong_accusations: Vec::new(),
            joint_answers: Vec::new(),
            counts: Vec::new(),
            budget,
        };
        for &event in events {
            let told = facts.facts_of(event);
            let needs_counting = |fact: &Fact| matches!(fact, Fact::AtLeast(_, _, 2..) | Fact::FewerThan(..));
            match facts.count_of(event).filter(|_| told.iter().any(needs_counting)) {
                Some(count) => reasoner.counts.push(KnownCount { count, source: CountSource::Event(event) }),
                None => told.iter().for_each(|&fact| reasoner.note_constraint(event, fact)),
            }
            reasoner.joint_answers.extend(facts.joint_answer_of(event).map(|answer| (event, answer)));
        }
        reasoner
    }

    /// Takes the set-up's marks and the `marked` cells for granted.
    pub(super) fn starting_from(self, marked: &'a [Fact]) -> Self {
        Self { marked: Some(marked), ..self }
    }

    /// Notes `fact` if it is an unseen answer or a wrong accusation.
    fn note_constraint(&mut self, event: usize, fact: Fact) {
        match fact {
            Fact::AtLeast(holder, cards, 1) => {
                self.answers.push(UnseenAnswer { event, holder, cards, candidates: cards })
            }
            Fact::FewerThan(_, cards, _) if is_clause(fact) => self.wrong_accusations.push((event, cards)),
            Fact::Has(..) | Fact::Lacks(..) | Fact::AtLeast(..) | Fact::FewerThan(..) => {}
        }
    }

    /// Whether the rules find, without cases, that no deal fits the events and `extra`.
    pub(super) fn refutes(mut self, extra: &[Fact]) -> Result<bool, Exhausted> {
        let mut derivation = self.start_derivation()?;
        for &fact in extra {
            if is_clause(fact) {
                // This derivation is never shown, so the event index does not matter.
                self.note_constraint(usize::MAX, fact);
            } else {
                derivation.add(Inference::bare(Rule::Suppose, Conclusion::Fact(fact)));
            }
        }
        self.advance(&mut derivation, |_| false)?;
        Ok(derivation.is_closed())
    }

    /// A derivation with the marks that the set-up and the events give outright.
    pub(super) fn start_derivation(&self) -> Result<Derivation<'a>, Exhausted> {
        let setup = self.facts.setup;
        self.budget.spend(WORK_PER_LOOK * (1 + self.events.len() as u64))?;
        let given = |rule, marks| Inference::new(rule, Some(marks), Vec::new());
        let mut derivation = Derivation::new(Sheet::blank(setup));
        setup
            .holders()
            .for_each(|holder| derivation.add(given(Rule::FaceUp, Marks::lacks(holder, setup.face_up()))));
        for hand in setup.facts().filter_map(Marks::of) {
            derivation.add(given(Rule::Hand, hand));
            derivation.add(given(Rule::Hand, hand.flipped().on(setup.hidden_cards() - hand.cards)));
        }
        if let Some(marked) = self.marked {
            marked.iter().copied().filter_map(Marks::of).for_each(|marks| derivation.sheet.mark(marks));
            derivation = Derivation::new(derivation.sheet);
        }
        for &event in self.events {
            for marks in self.facts.facts_of(event).iter().copied().filter_map(Marks::of) {
                derivation.add(given(Rule::Event, marks).citing([event]));
            }
        }
        Ok(derivation)
    }

    /// Applies the easiest rule that works, repeatedly, until none does or the sheet is `enough`.
    pub(super) fn advance(
        &self,
        derivation: &mut Derivation,
        enough: impl Fn(&Sheet) -> bool,
    ) -> Result<(), Exhausted> {
        while !derivation.is_closed() && !enough(&derivation.sheet) {
            let Some(inference) = self.easiest(&derivation.sheet)? else { break };
            derivation.add(inference);
        }
        Ok(())
    }

    fn easiest(&self, sheet: &Sheet) -> Result<Option<Inference>, Exhausted> {
        let (places, answers) = (sheet.places(true), self.open_answers(sheet));
        let smallest = (sheet.setup.extra_cards() > 0).then(|| sheet.places(false));
        let smallest = smallest.as_deref().unwrap_or(&places);
        let looked_at = 2 * places.len()
            + self.answers.len()
            + self.wrong_accusations.len()
            + WORK_PER_JOINT_ANSWER * self.joint_answers.len();
        self.budget.spend(WORK_PER_LOOK + looked_at as u64)?;
        let simple = (answers.iter().find_map(last_candidate))
            .or_else(|| places.iter().find_map(full))
            .or_else(|| last_holder(sheet))
            .or_else(|| smallest.iter().find_map(just_enough))
            .or_else(|| self.wrong_accusations.iter().find_map(|&accused| wrong_accusation(sheet, accused)))
            .or_else(|| self.joint_answers.iter().find_map(|&answer| forgotten_card(sheet, answer)));
        if simple.is_some() {
            return Ok(simple);
        }
        let counts = self.uses_counts(sheet).then(|| self.counts(sheet)).transpose()?;
        if let Some(single) = counts.as_ref().and_then(Counts::single) {
            return Ok(Some(single));
        }
        self.budget.spend(((places.len() + 2 * FAMILY_STARTS) * (1 + answers.len())) as u64)?;
        let families: Vec<Vec<Vec<UnseenAnswer>>> =
            places.iter().map(|place| families(place, &answers)).collect();
        let filled = (places.iter().zip(&families))
            .find_map(|(place, families)| families.iter().find_map(|family| answers_fill(place, family)));
        if filled.is_some() {
            return Ok(filled);
        }
        if let Some(counts) = counts
            && let Some(several) = counts.several(self.budget)?
        {
            return Ok(Some(several));
        }
        let largest: Vec<&[UnseenAnswer]> =
            families.iter().map(|all| all.first().map_or(&[][..], Vec::as_slice)).collect();
        counting::count_slots(sheet, &places, smallest, &largest, self.budget)
    }

    /// Whether there is anything to count beyond what the rules for answers and places cover.
    pub(super) fn uses_counts(&self, sheet: &Sheet) -> bool {
        !self.counts.is_empty() || !sheet.notes.is_empty() || sheet.setup.extra_cards() > 0
    }

    /// Every count that is known on `sheet`, unseen answers included.
    pub(super) fn counts<'s>(&self, sheet: &'s Sheet) -> Result<Counts<'s>, Exhausted> {
        let listed = self.counts.len() + self.answers.len() + sheet.notes.len();
        self.budget.spend(WORK_PER_LOOK + listed as u64)?;
        let answers = self.answers.iter().map(|answer| KnownCount {
            count: Fact::AtLeast(answer.holder, answer.cards, 1).count(),
            source: CountSource::Event(answer.event),
        });
        Ok(Counts::new(sheet, self.counts.iter().copied().chain(answers)))
    }

    /// The answers that no tick accounts for yet.
    pub(super) fn open_answers(&self, sheet: &Sheet) -> Vec<UnseenAnswer> {
        let open = self.answers.iter().filter(|answer| !answer.cards.intersects(sheet.has(answer.holder)));
        open.map(|&answer| UnseenAnswer { candidates: answer.cards & sheet.open(answer.holder), ..answer })
            .collect()
    }
}

/// Whether `fact` has the form of an unseen answer or of a wrong accusation.
pub(super) fn is_clause(fact: Fact) -> bool {
    matches!(fact, Fact::AtLeast(_, _, 1)) || fact == Fact::not_all(Holder::Envelope, fact.count().cards)
}

fn last_candidate(answer: &UnseenAnswer) -> Option<Inference> {
    (!answer.candidates.has_several()).then(|| {
        let marks = answer.candidates.first().map(|card| Marks::has(answer.holder, card));
        Inference::new(Rule::LastCandidate(*answer), marks, vec![answer.crosses()]).citing([answer.event])
    })
}

fn full(place: &Place) -> Option<Inference> {
    if place.held.len() > place.size {
        let place = Place { held: place.held.iter().take(place.size + 1).collect(), ..*place };
        return Some(Inference::new(Rule::Full(place), None, vec![place.ticks()]).noting(place.note()));
    }
    (place.free() == 0 && !place.candidates.is_empty()).then(|| {
        let marks = Marks::lacks(place.holder, place.candidates);
        Inference::new(Rule::Full(*place), Some(marks), vec![place.ticks()]).noting(place.note())
    })
}

fn last_holder(sheet: &Sheet) -> Option<Inference> {
    let holders = sheet.setup.holders();
    let (mut unplaced, mut once, mut twice) = (sheet.setup.hidden_cards(), CardSet::EMPTY, CardSet::EMPTY);
    for holder in holders.clone() {
        unplaced -= sheet.has(holder);
        twice |= once & sheet.open(holder);
        once |= sheet.open(holder);
    }
    let card = (unplaced - once).first().or((unplaced - twice).first())?;
    let last = holders.clone().find(|&holder| sheet.open(holder).contains(card));
    let needs = holders.filter(|&holder| Some(holder) != last).map(|holder| Marks::lacks(holder, card));
    Some(Inference::new(Rule::LastHolder(card), last.map(|holder| Marks::has(holder, card)), needs.collect()))
}

fn just_enough(place: &Place) -> Option<Inference> {
    let (free, candidates) = (place.free(), place.candidates.len());
    (free > 0 && candidates <= free).then(|| {
        let marks = (candidates == free).then(|| Marks::has(place.holder, place.candidates));
        Inference::new(Rule::JustEnough(*place), marks, vec![place.crosses()]).noting(place.note())
    })
}

fn wrong_accusation(sheet: &Sheet, (event, cards): (usize, CardSet)) -> Option<Inference> {
    let rest = cards - sheet.has(Holder::Envelope);
    (!rest.has_several() && rest.is_subset(sheet.open(Holder::Envelope))).then(|| {
        let marks = rest.first().map(|card| Marks::lacks(Holder::Envelope, card));
        let needs = vec![Marks::has(Holder::Envelope, cards - rest)];
        Inference::new(Rule::WrongAccusation(cards), marks, needs).citing([event])
    })
}

fn forgotten_card(sheet: &Sheet, (event, answer): (usize, JointAnswer)) -> Option<Inference> {
    let possible = |player| sheet.has(Holder::Player(player)) | sheet.open(Holder::Player(player));
    let shortage = answer.assign(sheet.setup.deck(), possible).err()?;
    let needs = shortage.players.iter().map(|player| Marks::lacks(player.into(), shortage.cards));
    Some(Inference::new(Rule::ForgottenCard(shortage), None, needs.collect()).citing([event]))
}

/// Some families of answers that each need a slot of their own at `place`, the largest first.
/// They are chosen greedily: whatever that misses is found by cases.
fn families(place: &Place, answers: &[UnseenAnswer]) -> Vec<Vec<UnseenAnswer>> {
    let belongs =
        |answer: &&UnseenAnswer| answer.holder == place.holder && answer.candidates.is_subset(place.scope);
    let mut own: Vec<&UnseenAnswer> = answers.iter().filter(belongs).collect();
    own.sort_by_key(|answer| answer.candidates.len());
    let grow = |first: &&UnseenAnswer| {
        let mut taken = CardSet::EMPTY;
        let is_apart = |answer: &UnseenAnswer| {
            let apart = !answer.candidates.intersects(taken);
            if apart {
                taken |= answer.candidates;
            }
            apart
        };
        std::iter::once(first)
            .chain(&own)
            .map(|&&answer| answer)
            .filter(is_apart)
            .take(place.free() + 1)
            .collect()
    };
    let mut families: Vec<Vec<UnseenAnswer>> = own.iter().take(FAMILY_STARTS).map(grow).collect();
    families.sort_by_key(|family| Reverse(family.len()));
    families
}

fn answers_fill(place: &Place, family: &[UnseenAnswer]) -> Option<Inference> {
    let others = place.candidates - family.iter().map(|answer| answer.candidates).collect::<CardSet>();
    let fits = family.len() == place.free();
    (family.len() > place.free() || fits && !others.is_empty()).then(|| {
        let mut family = family.to_vec();
        family.sort_by_key(|answer| answer.event);
        let needs = family.iter().map(UnseenAnswer::crosses).chain([place.ticks()]).collect();
        let events: Vec<usize> = family.iter().map(|answer| answer.event).collect();
        let marks = fits.then(|| Marks::lacks(place.holder, others));
        Inference::new(Rule::AnswersFill(*place, family), marks, needs).noting(place.note()).citing(events)
    })
}
