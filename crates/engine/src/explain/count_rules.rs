//! The rules for counts: one count, several of one holder, several holders' over the same cards, and hand sizes.
//!
//! A lower bound forces ticks among a count's candidates, and an upper bound forces crosses. The two are
//! symmetric, so each rule is written once, for the mark that `held` selects.

use std::cmp::{Ordering, Reverse};

use whodunit_core::{Card, CardSet, Count, Fact, Holder, PerHolder, Player};

use super::derivation::Inference;
use super::reasoner::FAMILY_STARTS;
use super::sheet::{Marks, Sheet};
use super::step::{Conclusion, CountSource, CountSum, KnownCount, Rule, Share};
use crate::{Budget, Exhausted};

/// A known count, as it stands on a sheet.
#[derive(Clone, Copy)]
struct OpenCount {
    known: KnownCount,
    candidates: CardSet,
    /// How many of the candidates the holder must have.
    ticks: usize,
    /// How many of the candidates the holder must lack.
    crosses: usize,
}

impl OpenCount {
    fn new(sheet: &Sheet, known: KnownCount) -> Self {
        let Count { holder, cards, min, max } = known.count;
        let (held, candidates) = ((cards & sheet.has(holder)).len(), cards & sheet.open(holder));
        let ticks = usize::from(min).saturating_sub(held);
        Self { known, candidates, ticks, crosses: (held + candidates.len()).saturating_sub(max.into()) }
    }

    fn forced(&self, held: bool) -> usize {
        if held { self.ticks } else { self.crosses }
    }

    fn is_size(&self) -> bool {
        self.known.source == CountSource::Size
    }
}

/// Counts of one holder that together force so many marks of one kind among some open cells.
#[derive(Default)]
struct Family {
    forced: usize,
    members: Vec<KnownCount>,
    /// The members' candidates.
    covered: CardSet,
    /// Counts that force the other mark elsewhere, and so confine a member to those cells.
    opposed: Vec<KnownCount>,
}

/// Some families of `counts` that share no candidate in `cells`. They are chosen greedily: whatever that
/// misses is found by cases.
fn families<'a>(
    counts: impl Iterator<Item = &'a OpenCount>,
    cells: CardSet,
    held: bool,
) -> impl Iterator<Item = Family> {
    let inside = |count: &OpenCount| count.forced(held).saturating_sub((count.candidates - cells).len());
    let mut useful: Vec<_> =
        counts.map(|count| (inside(count), count)).filter(|&(forced, _)| forced > 0).collect();
    useful.sort_by_key(|&(forced, count)| (count.candidates & cells).len().saturating_sub(forced));
    (0..useful.len().min(FAMILY_STARTS)).map(move |start| {
        let mut family = Family::default();
        for &(forced, count) in useful[start..].iter().chain(&useful[..start]) {
            if !(count.candidates & cells).intersects(family.covered) {
                family.forced += forced;
                family.members.push(count.known);
                family.covered |= count.candidates;
            }
        }
        family
    })
}

fn strongest(families: impl Iterator<Item = Family>) -> Family {
    let size = |family: &Family| family.members.len() + family.opposed.len();
    families.min_by_key(|family| (Reverse(family.forced), size(family))).unwrap_or_default()
}

/// The counts that a sheet's marks do not meet yet.
pub(super) struct Counts<'a> {
    sheet: &'a Sheet<'a>,
    of: PerHolder<Vec<OpenCount>>,
}

impl<'a> Counts<'a> {
    /// The `stated` counts, those in the sheet's notes, and the sizes of all places.
    pub(super) fn new(sheet: &'a Sheet<'a>, stated: impl Iterator<Item = KnownCount>) -> Self {
        let (setup, deck) = (sheet.setup, sheet.setup.deck());
        let noted = (sheet.notes.iter())
            .filter(|note| !matches!(note, Conclusion::Outside(_)))
            .filter_map(|&note| Some(KnownCount { count: note.count()?, source: CountSource::Step(note) }));
        let size = |holder, cards, (min, max): (usize, usize)| KnownCount {
            count: Count { holder, cards, min: min as u8, max: max as u8 },
            source: CountSource::Size,
        };
        let envelope = (deck.categories().iter())
            .map(|category| size(Holder::Envelope, category.cards, (category.hidden, category.hidden)));
        let hands = (setup.holders().filter(|&holder| holder != Holder::Envelope))
            .map(|holder| size(holder, deck.cards(), setup.sizes_of(holder).into_inner()));
        let mut of = PerHolder::<Vec<OpenCount>>::default();
        for known in stated.chain(noted).chain(envelope).chain(hands) {
            let count = OpenCount::new(sheet, known);
            if count.ticks + count.crosses > 0 {
                of[known.count.holder].push(count);
            }
        }
        Self { sheet, of }
    }

    fn all(&self) -> impl Iterator<Item = &OpenCount> {
        self.sheet.setup.holders().flat_map(|holder| &self.of[holder])
    }

    /// The open cells of each count other than a size.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (Holder, CardSet)> {
        self.all().filter(|count| !count.is_size()).map(|count| (count.known.count.holder, count.candidates))
    }

    /// What one count tells by itself.
    pub(super) fn single(&self) -> Option<Inference> {
        self.all().find_map(|count| self.settle(count))
    }

    /// What several counts tell together.
    pub(super) fn several(&self, budget: &Budget) -> Result<Option<Inference>, Exhausted> {
        for holder in self.sheet.setup.holders() {
            if let Some(found) = self.compare(&self.of[holder], budget)? {
                return Ok(Some(found));
            }
        }
        if let Some(found) = self.extra_cards().or_else(|| self.hand_size()) {
            return Ok(Some(found));
        }
        let counted = self.all().filter(|count| !count.is_size());
        let mut sets: Vec<CardSet> = counted.map(|count| count.known.count.cards).collect();
        sets.sort_unstable_by_key(|&cards| (cards.len(), cards));
        sets.dedup();
        for (cards, held) in sets.into_iter().flat_map(|cards| [(cards, true), (cards, false)]) {
            // Most new counts lead nowhere, so one is only noted if it gives a mark at once.
            let gives_mark = |new: OpenCount| {
                let own = [&self.of[new.known.count.holder][..], &[new]].concat();
                Ok(self.settle(&new).is_some() || self.compare(&own, budget)?.is_some())
            };
            if let Some(found) = self.share_out(cards, held, gives_mark, budget)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The bound `goal` from its holder's counts, or else a tighter bound on its cards from the other holders'.
    pub(super) fn towards(&self, goal: Fact, budget: &Budget) -> Result<Option<Inference>, Exhausted> {
        if let Some(found) = self.add_up(goal) {
            return Ok(Some(found));
        }
        let Count { holder, cards, min, .. } = goal.count();
        self.share_out(cards, min == 0, |new| Ok(new.known.count.holder == holder), budget)
    }

    /// A count that forces the same mark on all its candidates, or on more than it has.
    fn settle(&self, count: &OpenCount) -> Option<Inference> {
        let (holder, cards) = (count.known.count.holder, count.candidates);
        let held = [false, true].into_iter().find(|&held| count.forced(held) >= cards.len().max(1))?;
        let marks = (count.forced(held) == cards.len()).then_some(Marks { holder, cards, held });
        let family = Family { members: vec![count.known], ..Family::default() };
        let sum = self.sum(holder, family, held, CardSet::EMPTY);
        Some(infer(if held { Rule::CountJustEnough } else { Rule::CountMet }, sum, conclusion(marks)))
    }

    /// One of a holder's `own` counts whose candidates are all spoken for: it forces one mark on some, and
    /// the other counts force the opposite mark on the rest.
    fn compare(&self, own: &[OpenCount], budget: &Budget) -> Result<Option<Inference>, Exhausted> {
        budget.spend((own.len() * own.len()) as u64)?;
        let against = |outer: &OpenCount, held: bool| {
            let (holder, cells) = (outer.known.count.holder, outer.candidates);
            let others = own.iter().filter(|other| other.known != outer.known);
            families(others, cells, held).find_map(|family| {
                let marks = match (family.forced + outer.forced(!held)).cmp(&cells.len()) {
                    Ordering::Less => return None,
                    Ordering::Greater => None,
                    Ordering::Equal => {
                        let rest = Marks { holder, cards: cells - family.covered, held: !held };
                        let beyond = Marks { holder, cards: family.covered - cells, held };
                        Some([rest, beyond].into_iter().find(|marks| !marks.cards.is_empty())?)
                    }
                };
                let sum =
                    self.sum(holder, Family { opposed: vec![outer.known], ..family }, held, CardSet::EMPTY);
                Some(infer(Rule::CountsCompared, sum, conclusion(marks)))
            })
        };
        let sides = own.iter().flat_map(|outer| [(outer, true), (outer, false)]);
        Ok(sides
            .filter(|(outer, held)| outer.forced(!held) > 0)
            .find_map(|(outer, held)| against(outer, held)))
    }

    /// The family that forces the most marks among `cards`: counts on those cards, or else the size of a
    /// place less what counts on its other cards allow.
    fn family(&self, holder: Holder, cards: CardSet, held: bool) -> Family {
        let (own, cells) = (&self.of[holder], cards & self.sheet.open(holder));
        let sizes = own.iter().filter(|size| size.is_size() && size.candidates.intersects(cells));
        let remainders = sizes.filter_map(|size| {
            let elsewhere = size.candidates - cells;
            let opposed = strongest(families(own.iter().filter(|count| !count.is_size()), elsewhere, !held));
            let forced = (size.forced(held) + opposed.forced).saturating_sub(elsewhere.len());
            (forced > 0).then(|| Family {
                forced,
                members: vec![size.known],
                covered: size.candidates,
                opposed: opposed.members,
            })
        });
        strongest(families(own.iter(), cells, held).chain(remainders))
    }

    /// The fewest of `cards` that `holder` has by `family` if it forces ticks, and otherwise the most.
    fn bound(&self, holder: Holder, cards: CardSet, family: &Family, held: bool) -> usize {
        let (ticks, open) = ((cards & self.sheet.has(holder)).len(), (cards & self.sheet.open(holder)).len());
        ticks + if held { family.forced } else { open.saturating_sub(family.forced) }
    }

    /// The bound `goal`, if its holder's counts and marks add up to it.
    fn add_up(&self, goal: Fact) -> Option<Inference> {
        let Count { holder, cards, min, max } = goal.count();
        let held = min > 0;
        let family = self.family(holder, cards, held);
        let bound = self.bound(holder, cards, &family, held);
        let follows = if held { bound >= min.into() } else { bound <= max.into() };
        follows
            .then(|| infer(Rule::CountsAdded, self.sum(holder, family, held, cards), Conclusion::Fact(goal)))
    }

    /// A new bound on one holder's share of `cards` that is `wanted`, from what the others have at least
    /// (`held`) or at most. It is a contradiction if all shares cannot add up.
    fn share_out(
        &self,
        cards: CardSet,
        held: bool,
        wanted: impl Fn(OpenCount) -> Result<bool, Exhausted>,
        budget: &Budget,
    ) -> Result<Option<Inference>, Exhausted> {
        let (holders, cards) = (self.sheet.setup.holders(), cards & self.sheet.setup.hidden_cards());
        budget.spend(2 * self.all().count() as u64)?;
        let bound = |holder| self.bound(holder, cards, &self.family(holder, cards, held), held);
        let bounds: Vec<usize> = holders.clone().map(bound).collect();
        let total: usize = bounds.iter().sum();
        let Some(slack) =
            (if held { cards.len().checked_sub(total) } else { total.checked_sub(cards.len()) })
        else {
            return Ok(Some(self.shared(cards, held, Conclusion::Contradiction)));
        };
        for (holder, bound) in holders.zip(bounds) {
            let (min, max) = if held {
                (0, (bound + slack).min(cards.len()))
            } else {
                (bound.saturating_sub(slack), cards.len())
            };
            let count = Count { holder, cards, min: min as u8, max: max as u8 };
            let conclusion = Conclusion::of(count);
            let new = OpenCount::new(self.sheet, KnownCount { count, source: CountSource::Step(conclusion) });
            if new.forced(!held) > 0
                && new.forced(!held) > self.family(holder, cards, !held).forced
                && !self.sheet.notes.contains(&conclusion)
                && wanted(new)?
            {
                return Ok(Some(self.shared(cards, held, conclusion)));
            }
        }
        Ok(None)
    }

    /// The inference of `conclusion` from the shares of all holders that it is not about.
    fn shared(&self, cards: CardSet, held: bool, conclusion: Conclusion) -> Inference {
        let share = |holder| {
            let family = self.family(holder, cards, held);
            Share {
                number: self.bound(holder, cards, &family, held),
                sum: self.sum(holder, family, held, cards),
            }
        };
        let others = self.sheet.setup.holders().filter(|&holder| Some(holder) != conclusion.holder());
        let shares: Vec<Share> = others.map(share).collect();
        let rule = Rule::CountsShared { cards, at_least: held, shares: shares.clone() };
        shares
            .iter()
            .fold(Inference::bare(rule, conclusion), |inference, share| relying_on(inference, &share.sum))
    }

    fn open_hands(&self) -> impl Iterator<Item = Player> + Clone {
        self.sheet.setup.players().filter(|&player| self.sheet.setup.seat(player).may_have_extra)
    }

    /// An open hand's size, from its own counts and marks.
    fn hand_size(&self) -> Option<Inference> {
        let sizes =
            self.open_hands().map(|player| [true, false].map(|larger| self.sheet.size_fact(player, larger)));
        let unsettled = sizes.filter(|sizes| !sizes.iter().any(|&size| self.sheet.has_note(size)));
        unsettled.flatten().find_map(|size| self.add_up(size))
    }

    /// An open hand's size, once all hands of the other size are known.
    fn extra_cards(&self) -> Option<Inference> {
        let (sheet, extra) = (self.sheet, self.sheet.setup.extra_cards());
        [(true, extra), (false, self.open_hands().count() - extra)].into_iter().find_map(|(larger, hands)| {
            let known = self.open_hands().filter(|&player| sheet.has_note(sheet.size_fact(player, larger)));
            let known: Vec<Player> = known.take(hands).collect();
            let others = self.open_hands().filter(|player| known.len() == hands && !known.contains(player));
            let size =
                others.map(|player| sheet.size_fact(player, !larger)).find(|&size| !sheet.has_note(size))?;
            let rule = Rule::ExtraCards { players: known.iter().copied().collect(), larger };
            let notes = known.iter().map(|&player| Conclusion::Fact(sheet.size_fact(player, larger)));
            Some(Inference::bare(rule, Conclusion::Fact(size)).noting(notes))
        })
    }

    /// `family`, with the marks that it needs to bound the cards `about`. A card that is counted as often
    /// from below as from above cancels out, and needs no mark.
    fn sum(&self, holder: Holder, family: Family, held: bool, about: CardSet) -> CountSum {
        let times =
            |counts: &[KnownCount], card| counts.iter().filter(|it| it.count.cards.contains(card)).count();
        let excess = |card: Card| {
            times(&family.members, card)
                .cmp(&(times(&family.opposed, card) + usize::from(about.contains(card))))
        };
        let marked = |tick: bool| {
            let all = Marks { holder, cards: self.sheet.setup.deck().cards(), held: tick };
            let matters = if tick == held { Ordering::Less } else { Ordering::Greater };
            self.sheet.shown(all).iter().filter(|&card| excess(card) == matters).collect()
        };
        let (ticks, lacked) = (marked(true), marked(false));
        let (lower, upper) =
            if held { (family.members, family.opposed) } else { (family.opposed, family.members) };
        CountSum { holder, lower, upper, held: ticks, lacked }
    }
}

fn conclusion(marks: Option<Marks>) -> Conclusion {
    marks.map_or(Conclusion::Contradiction, Conclusion::from)
}

fn infer(rule: fn(CountSum) -> Rule, sum: CountSum, conclusion: Conclusion) -> Inference {
    relying_on(Inference::bare(rule(sum.clone()), conclusion), &sum)
}

/// `inference`, with the marks, events and notes of `sum` among its needs.
fn relying_on(mut inference: Inference, sum: &CountSum) -> Inference {
    inference.needs.extend([Marks::has(sum.holder, sum.held), Marks::lacks(sum.holder, sum.lacked)]);
    for known in sum.counts() {
        match known.source {
            CountSource::Event(event) => inference.events.push(event),
            CountSource::Step(note) => inference.notes.push(note),
            CountSource::Size => {}
        }
    }
    inference
}
