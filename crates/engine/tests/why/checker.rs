//! Checks an argument the way a sceptical player would: each step by its named rule,
//! from the set-up and from what the step cites, and nothing else.

use whodunit_core::{
    Answer, CardSet, Claim, Count, Event, Fact, Game, Holder, PerHolder, PlayerSet, Question, Response, Setup,
};
use whodunit_engine::explain::{Conclusion, CountSum, Demand, Explanation, ExplanationStep, Place, Rule};

use crate::sums::Inequality;
use crate::tables::facts;

/// Accepts `explanation` only if every step is sound and the last one says `goal`.
pub(crate) fn check(game: &Game, explanation: &Explanation, goal: Conclusion) -> Result<(), String> {
    let steps = &explanation.steps;
    // The steps that may be used, and where in that list each open case begins.
    let (mut in_force, mut cases): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    for (index, step) in steps.iter().enumerate() {
        let is_sound = match step.rule {
            Rule::Suppose => {
                cases.push(in_force.len());
                true
            }
            Rule::RuledOut => cases.pop().is_some_and(|start| {
                let supposition = in_force[start];
                in_force.truncate(start);
                step.uses == [supposition, index - 1]
                    && steps[index - 1].conclusion == Conclusion::Contradiction
                    && is_opposite(steps[supposition].conclusion, step.conclusion)
            }),
            _ => {
                step.uses.iter().all(|used| in_force.contains(used))
                    && Premises::of(game, steps, step).justify(step)
            }
        };
        let cites_only_listed = step.events.iter().all(|event| explanation.events.contains(event));
        let is_used = index + 1 == steps.len() || steps.iter().any(|later| later.uses.contains(&index));
        if !(is_sound && cites_only_listed && is_used && step.depth == cases.len()) {
            return Err(format!("step {index} fails: {step:?}\nin {steps:#?}"));
        }
        in_force.push(index);
    }
    match steps.last() {
        Some(last) if cases.is_empty() && last.conclusion == goal => Ok(()),
        _ => Err(format!("the steps do not end in {goal:?}: {steps:#?}")),
    }
}

/// Whose cards `conclusion` is about, which cards, and the numbers of them that it allows.
fn meaning(conclusion: Conclusion) -> Option<(Holder, CardSet, Vec<usize>)> {
    let range =
        |count: Count| (count.holder, count.cards, usize::from(count.min)..usize::from(count.max) + 1);
    let (holder, cards, range) = match conclusion {
        Conclusion::Fact(Fact::Has(holder, cards)) => (holder, cards, cards.len()..usize::MAX),
        Conclusion::Fact(Fact::Lacks(holder, cards)) => (holder, cards, 0..1),
        Conclusion::Fact(Fact::AtLeast(holder, cards, bound)) => (holder, cards, bound.into()..usize::MAX),
        Conclusion::Fact(Fact::FewerThan(holder, cards, bound)) => (holder, cards, 0..bound.into()),
        Conclusion::Within(count) | Conclusion::Outside(count) => range(count),
        Conclusion::Contradiction => return None,
    };
    let is_denial = matches!(conclusion, Conclusion::Outside(_));
    Some((holder, cards, (0..=cards.len()).filter(|number| range.contains(number) != is_denial).collect()))
}

/// Whether two conclusions are about the same cards of one holder, and `test` accepts whether each allows a
/// number, for every number.
fn relate(one: Conclusion, other: Conclusion, test: impl Fn(bool, bool) -> bool) -> bool {
    meaning(one).zip(meaning(other)).is_some_and(|(one, other)| {
        (one.0, one.1) == (other.0, other.1)
            && (0..=one.1.len()).all(|number| test(one.2.contains(&number), other.2.contains(&number)))
    })
}

fn is_opposite(supposed: Conclusion, concluded: Conclusion) -> bool {
    relate(supposed, concluded, |one, other| one != other)
}

/// Whether `claim` has this `truth` wherever `conclusion` holds.
pub(crate) fn decides(conclusion: Conclusion, claim: Claim, truth: bool) -> bool {
    let claimed = match claim {
        Claim::Count(count) => Conclusion::Within(count),
        _ => Conclusion::Fact(claim.facts().next().unwrap()),
    };
    relate(conclusion, claimed, |allowed, claimed| !allowed || claimed == truth)
}

/// All that one step may rely on.
struct Premises<'a> {
    setup: &'a Setup,
    events: Vec<&'a Event>,
    told: Vec<Fact>,
    /// The conclusions of the cited steps.
    concluded: Vec<Conclusion>,
    has: PerHolder<CardSet>,
    lacks: PerHolder<CardSet>,
}

impl<'a> Premises<'a> {
    fn of(game: &'a Game, steps: &[ExplanationStep], step: &ExplanationStep) -> Self {
        let (mut has, mut lacks) = (PerHolder::<CardSet>::default(), PerHolder::<CardSet>::default());
        for &used in &step.uses {
            match steps[used].conclusion {
                Conclusion::Fact(Fact::Has(owner, cards)) => {
                    has[owner] |= cards;
                    game.setup()
                        .holders()
                        .filter(|&other| other != owner)
                        .for_each(|other| lacks[other] |= cards);
                }
                Conclusion::Fact(Fact::Lacks(holder, cards)) => lacks[holder] |= cards,
                _ => {}
            }
        }
        let events = step.events.iter().map(|&event| &game.entries()[event].event).collect();
        Self {
            setup: game.setup(),
            events,
            told: facts(game, |event| step.events.contains(&event)),
            concluded: step.uses.iter().map(|&used| steps[used].conclusion).collect(),
            has,
            lacks,
        }
    }

    fn justify(&self, step: &ExplanationStep) -> bool {
        use Conclusion::{Contradiction, Fact as Holds};
        let hand = |holder: Holder| holder.player().and_then(|player| self.setup.seat(player).hand);
        match (&step.rule, step.conclusion) {
            (Rule::Hand, Holds(Fact::Has(holder, cards))) => {
                hand(holder).is_some_and(|hand| cards.is_subset(hand))
            }
            (Rule::Hand, Holds(Fact::Lacks(holder, cards))) => {
                hand(holder).is_some_and(|hand| !cards.intersects(hand))
            }
            (Rule::FaceUp, Holds(Fact::Lacks(_, cards))) => cards.is_subset(self.setup.face_up()),
            (Rule::Event, Holds(fact)) => self.told.iter().any(|&told| match (told, fact) {
                (Fact::Has(one, all), Fact::Has(other, some))
                | (Fact::Lacks(one, all), Fact::Lacks(other, some)) => one == other && some.is_subset(all),
                _ => false,
            }),
            (Rule::HeldElsewhere(_) | Rule::Together, conclusion) => {
                meaning(conclusion).is_some_and(|(holder, cards, allowed)| {
                    let (fewest, most) = self.bounds(holder, cards);
                    let marked = (cards & self.has[holder]).len()..=(cards - self.lacks[holder]).len();
                    marked
                        .filter(|number| (fewest..=most).contains(number))
                        .all(|number| allowed.contains(&number))
                })
            }
            (
                Rule::CountMet(sum)
                | Rule::CountJustEnough(sum)
                | Rule::CountsAdded(sum)
                | Rule::CountsCompared(sum),
                conclusion,
            ) => self.add_up([sum], Inequality::default(), conclusion),
            (&Rule::CountsShared { cards, at_least, ref shares }, conclusion) => {
                // Each of the cards has one holder.
                let mut total = Inequality::default();
                total.add(self.setup.holders(), cards, cards.len(), !at_least);
                !cards.intersects(self.setup.face_up())
                    && self.add_up(shares.iter().map(|share| &share.sum), total, conclusion)
            }
            (&Rule::ExtraCards { players, larger }, conclusion) => {
                self.extra_cards(players, larger, conclusion)
            }
            (&Rule::Clash(holder, card), Contradiction) => {
                (self.has[holder] & self.lacks[holder]).contains(card)
            }
            (Rule::LastCandidate(answer), conclusion) => self
                .answer(answer.holder, answer.cards)
                .is_some_and(|left| forces(answer.holder, 1, left, conclusion)),
            (&Rule::LastHolder(card), conclusion) => {
                let left: Vec<Holder> =
                    self.setup.holders().filter(|&holder| !self.lacks[holder].contains(card)).collect();
                !self.setup.face_up().contains(card)
                    && match left[..] {
                        [] => conclusion == Contradiction,
                        [holder] => conclusion == Holds(Fact::Has(holder, card.into())),
                        _ => false,
                    }
            }
            (Rule::JustEnough(place), conclusion) => {
                self.bounds(place.holder, place.scope).0 >= place.size
                    && forces(place.holder, place.size, place.scope - self.lacks[place.holder], conclusion)
            }
            (&Rule::WrongAccusation(cards), conclusion) => {
                let rest = cards - self.has[Holder::Envelope];
                self.told.contains(&Fact::not_all(Holder::Envelope, cards))
                    && match rest.len() {
                        0 => conclusion == Contradiction,
                        count => count == 1 && conclusion == Holds(Fact::Lacks(Holder::Envelope, rest)),
                    }
            }
            (Rule::ForgottenCard(shortage), Contradiction) => {
                self.events.iter().any(|event| self.has_too_few_cards(event, shortage.players))
            }
            (Rule::Full(place), conclusion) => self.fill(place, &[], conclusion),
            (Rule::AnswersFill(place, answers), conclusion) => {
                let left: Option<Vec<CardSet>> =
                    answers.iter().map(|answer| self.answer(place.holder, answer.cards)).collect();
                left.is_some_and(|left| self.fill(place, &left, conclusion))
            }
            (Rule::CardsFill(cards, places), conclusion) => self.cards_fill(*cards, places, conclusion),
            (Rule::CardsTaken(cards, demands), conclusion) => self.cards_taken(*cards, demands, conclusion),
            _ => false,
        }
    }

    /// Whether `players` all showed a card in `event`, yet can only have shown fewer different cards.
    fn has_too_few_cards(&self, event: &Event, players: PlayerSet) -> bool {
        let Event::Suggestion { cards, answer: Answer::Listed(responses), .. } = event else { return false };
        let seen =
            |(_, response): &(_, Response)| if let Response::Showed(card) = *response { card } else { None };
        let named = *cards | responses.iter().filter_map(seen).collect::<CardSet>();
        let could_show = |player| match responses.iter().find(|(listed, _)| *listed == player)?.1 {
            Response::Passed => None,
            Response::Showed(Some(card)) => Some(card.into()),
            Response::Showed(None) => Some((named | self.setup.forgotten_cards(named)) - self.lacks[player]),
        };
        players.iter().map(could_show).collect::<Option<CardSet>>().is_some_and(|shown| {
            let categories = self.setup.deck().categories().iter();
            let most = match self.setup.question() {
                Question::OneOfEach => categories.filter(|kind| kind.cards.intersects(shown)).count(),
                Question::AnyTwo => {
                    let forgotten = 2usize.saturating_sub((*cards | (named - shown)).len());
                    (shown & *cards).len() + (shown - *cards).len().min(forgotten)
                }
            };
            most < players.iter().count()
        })
    }

    /// Whether the place's held cards are established, and it has room for no more than its size.
    fn has_room(&self, place: &Place) -> bool {
        place.held.is_subset(self.has[place.holder] & place.scope)
            && self.bounds(place.holder, place.scope).1 <= place.size
    }

    /// The tightest bounds that the set-up and the cited events and steps state on just these `cards`.
    fn bounds(&self, holder: Holder, cards: CardSet) -> (usize, usize) {
        let deck = self.setup.deck();
        let size = match holder {
            Holder::Envelope => deck
                .categories()
                .iter()
                .find(|kind| kind.cards == cards)
                .map(|kind| (kind.hidden, kind.hidden)),
            _ => (cards == deck.cards()).then(|| self.setup.sizes_of(holder).into_inner()),
        };
        let stated =
            self.told.iter().map(|&fact| Conclusion::Fact(fact)).chain(self.concluded.iter().copied());
        (stated.filter_map(meaning).filter(|stated| (stated.0, stated.1) == (holder, cards)))
            .filter_map(|(_, _, allowed)| Some((*allowed.first()?, *allowed.last()?)))
            .fold(size.unwrap_or((0, cards.len())), |(min, max), (from, to)| (min.max(from), max.min(to)))
    }

    /// Whether `total`, the counts of `sums` and the denial of `conclusion` add up to something impossible.
    fn add_up<'s>(
        &self,
        sums: impl IntoIterator<Item = &'s CountSum>,
        mut total: Inequality,
        conclusion: Conclusion,
    ) -> bool {
        for sum in sums {
            let sides = [(&sum.lower, true), (&sum.upper, false)];
            for (known, is_lower) in
                sides.iter().flat_map(|&(counts, side)| counts.iter().map(move |it| (it, side)))
            {
                let Count { holder, cards, min, max } = known.count;
                let (bound, (fewest, most)) =
                    (usize::from(if is_lower { min } else { max }), self.bounds(holder, cards));
                if if is_lower { fewest < bound } else { most > bound } {
                    return false;
                }
                total.add([holder], cards, bound, is_lower);
            }
        }
        let fails_with = |holder, cards, bound, is_lower| {
            let mut total = total.clone();
            total.add([holder], cards, bound, is_lower);
            total.is_impossible(&self.has, &self.lacks)
        };
        match conclusion {
            Conclusion::Contradiction => total.is_impossible(&self.has, &self.lacks),
            Conclusion::Fact(Fact::Has(holder, cards)) => {
                cards.iter().all(|card| fails_with(holder, card.into(), 0, false))
            }
            Conclusion::Fact(Fact::Lacks(holder, cards)) => {
                cards.iter().all(|card| fails_with(holder, card.into(), 1, true))
            }
            Conclusion::Fact(Fact::AtLeast(holder, cards, bound)) => {
                fails_with(holder, cards, usize::from(bound) - 1, false)
            }
            Conclusion::Fact(Fact::FewerThan(holder, cards, bound)) => {
                fails_with(holder, cards, bound.into(), true)
            }
            Conclusion::Within(_) | Conclusion::Outside(_) => false,
        }
    }

    /// Whether `players` are all who have one of the two open sizes, and `conclusion` gives another the other.
    fn extra_cards(&self, players: PlayerSet, larger: bool, conclusion: Conclusion) -> bool {
        let (deck, extra) = (self.setup.deck().cards(), self.setup.extra_cards());
        let open: Vec<_> =
            self.setup.players().filter(|&player| self.setup.seat(player).may_have_extra).collect();
        let size = |larger| self.setup.seat(open[0]).hand_size + usize::from(larger);
        let has_size = |player| {
            let (fewest, most) = self.bounds(Holder::Player(player), deck);
            open.contains(&player) && if larger { fewest >= size(true) } else { most <= size(false) }
        };
        players.iter().all(has_size)
            && players.iter().count() == if larger { extra } else { open.len() - extra }
            && meaning(conclusion).is_some_and(|(holder, cards, allowed)| {
                holder.player().is_some_and(|player| open.contains(&player) && !players.contains(player))
                    && cards == deck
                    && allowed.contains(&size(!larger))
            })
    }

    /// What is left of a cited answer.
    fn answer(&self, holder: Holder, cards: CardSet) -> Option<CardSet> {
        self.told.contains(&Fact::AtLeast(holder, cards, 1)).then_some(cards - self.lacks[holder])
    }

    fn fill(&self, place: &Place, answers: &[CardSet], conclusion: Conclusion) -> bool {
        let parts: Vec<CardSet> = answers.iter().copied().chain([place.held]).collect();
        let (all, wanted) = (parts.iter().copied().collect::<CardSet>(), place.held.len() + answers.len());
        self.has_room(place)
            && are_apart(&parts)
            && all.is_subset(place.scope)
            && squeezes(wanted, place.size, conclusion, |holder, cards| {
                holder == place.holder && cards.is_subset(place.scope - all)
            })
    }

    fn cards_fill(&self, cards: CardSet, places: &[Place], conclusion: Conclusion) -> bool {
        let scopes = |holder| {
            places.iter().filter(|place| place.holder == holder).map(|place| place.scope).collect::<CardSet>()
        };
        let held: CardSet = places.iter().map(|place| place.held).collect();
        let room = places.iter().map(|place| place.size - place.held.len()).sum();
        places.iter().all(|place| self.has_room(place))
            && !cards.intersects(held | self.setup.face_up())
            && self.setup.holders().all(|holder| (cards - scopes(holder)).is_subset(self.lacks[holder]))
            && squeezes(cards.len(), room, conclusion, |holder, denied| {
                denied.is_subset(scopes(holder) - cards - held)
            })
    }

    fn cards_taken(&self, cards: CardSet, demands: &[Demand], conclusion: Conclusion) -> bool {
        let need = |demand: &Demand| match *demand {
            Demand::Answer(answer) => Some((answer.holder, self.answer(answer.holder, answer.cards)?, 1)),
            Demand::Slots(place) => (self.bounds(place.holder, place.scope).0 >= place.size
                && place.held.is_subset(self.has[place.holder] & place.scope))
            .then(|| {
                (
                    place.holder,
                    place.scope - place.held - self.lacks[place.holder],
                    place.size - place.held.len(),
                )
            }),
        };
        let Some(needs) = demands.iter().map(need).collect::<Option<Vec<_>>>() else { return false };
        let own =
            |holder| needs.iter().filter(|need| need.0 == holder).map(|need| need.1).collect::<Vec<_>>();
        needs.iter().all(|&(holder, from, _)| from.is_subset(cards) && are_apart(&own(holder)))
            && squeezes(needs.iter().map(|need| need.2).sum(), cards.len(), conclusion, |holder, denied| {
                denied.is_subset(cards - own(holder).into_iter().collect::<CardSet>())
            })
    }
}

fn are_apart(sets: &[CardSet]) -> bool {
    sets.iter().map(|set| set.len()).sum::<usize>() == sets.iter().copied().collect::<CardSet>().len()
}

/// Whether `conclusion` follows when `holder` needs `count` of the cards `left`.
fn forces(holder: Holder, count: usize, left: CardSet, conclusion: Conclusion) -> bool {
    match conclusion {
        Conclusion::Contradiction => left.len() < count,
        Conclusion::Fact(Fact::Has(owner, cards)) => {
            owner == holder && left.len() == count && cards.is_subset(left)
        }
        _ => false,
    }
}

/// Whether `conclusion` follows when `wanted` things go into `room`, and a tight fit `excludes` some cells.
fn squeezes(
    wanted: usize,
    room: usize,
    conclusion: Conclusion,
    excludes: impl Fn(Holder, CardSet) -> bool,
) -> bool {
    match conclusion {
        Conclusion::Contradiction => wanted > room,
        Conclusion::Fact(Fact::Lacks(holder, cards)) => wanted == room && excludes(holder, cards),
        _ => false,
    }
}
