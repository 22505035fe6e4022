//! Checks an argument the way a sceptical player would: each step by its named rule,
//! from the set-up and from what the step cites, and nothing else.

use whodunit_core::{Answer, CardSet, Event, Fact, Game, Holder, PerHolder, PlayerSet, Response, Setup};
use whodunit_engine::explain::{Conclusion, Demand, Explanation, ExplanationStep, Place, Rule};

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
        Some(last) if cases.is_empty() && plain(last.conclusion) == plain(goal) => Ok(()),
        _ => Err(format!("the steps do not end in {goal:?}: {steps:#?}")),
    }
}

fn plain(conclusion: Conclusion) -> Conclusion {
    match conclusion {
        Conclusion::Fact(Fact::AtLeast(holder, cards, 1)) if cards.len() == 1 => {
            Conclusion::Fact(Fact::Has(holder, cards))
        }
        Conclusion::Fact(Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */)) if cards.len() == 1 => {
            Conclusion::Fact(Fact::Lacks(Holder::Envelope, cards))
        }
        other => other,
    }
}

fn is_opposite(supposed: Conclusion, concluded: Conclusion) -> bool {
    let opposite = match supposed {
        Conclusion::Fact(Fact::Lacks(holder, cards)) => Fact::AtLeast(holder, cards, 1),
        Conclusion::Fact(Fact::Has(holder, cards)) if cards.len() == 1 => Fact::Lacks(holder, cards),
        Conclusion::Fact(Fact::Has(Holder::Envelope, cards)) => Fact::not_all(Holder::Envelope, cards),
        _ => return false,
    };
    plain(Conclusion::Fact(opposite)) == plain(concluded)
}

/// All that one step may rely on.
struct Premises<'a> {
    setup: &'a Setup,
    events: Vec<&'a Event>,
    told: Vec<Fact>,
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
            (Rule::HeldElsewhere(_) | Rule::Together, Holds(fact)) => match fact {
                Fact::Has(holder, cards) => cards.is_subset(self.has[holder]),
                Fact::Lacks(holder, cards) => cards.is_subset(self.lacks[holder]),
                Fact::AtLeast(holder, cards, 1) => cards.intersects(self.has[holder]),
                Fact::FewerThan(Holder::Envelope, cards, _ /* TODO(25) */) => {
                    cards.intersects(self.lacks[Holder::Envelope])
                }
                _ => todo!("25"),
            },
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
                self.has_slots(place.holder, place.scope, place.size)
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

    /// Whether `players` all showed a card in `event`, yet can only have shown cards of fewer categories.
    fn has_too_few_cards(&self, event: &Event, players: PlayerSet) -> bool {
        let Event::Suggestion { cards, answer: Answer::Listed(responses), .. } = event else { return false };
        let seen =
            |(_, response): &(_, Response)| if let Response::Showed(card) = *response { card } else { None };
        let named = *cards | responses.iter().filter_map(seen).collect::<CardSet>();
        let could_show = |player| match responses.iter().find(|(listed, _)| *listed == player)?.1 {
            Response::Passed => None,
            Response::Showed(Some(card)) => Some(card.into()),
            Response::Showed(None) => {
                Some((named | self.setup.deck().unnamed_categories(named)) - self.lacks[player])
            }
        };
        players.iter().map(could_show).collect::<Option<CardSet>>().is_some_and(|shown| {
            let categories = self.setup.deck().categories().iter();
            categories.filter(|kind| kind.cards.intersects(shown)).count() < players.iter().count()
        })
    }

    /// Whether the set-up has such a place, and its held cards are established.
    fn is_real(&self, place: &Place) -> bool {
        place.held.is_subset(self.has[place.holder] & place.scope)
            && self.has_slots(place.holder, place.scope, place.size)
    }

    fn has_slots(&self, holder: Holder, scope: CardSet, size: usize) -> bool {
        match holder {
            Holder::Envelope => {
                size == 1 && self.setup.deck().categories().iter().any(|kind| kind.cards == scope)
            }
            _ => size == self.setup.size_of(holder) && scope == self.setup.deck().cards(),
        }
    }

    /// What is left of a cited answer.
    fn answer(&self, holder: Holder, cards: CardSet) -> Option<CardSet> {
        self.told.contains(&Fact::AtLeast(holder, cards, 1)).then_some(cards - self.lacks[holder])
    }

    fn fill(&self, place: &Place, answers: &[CardSet], conclusion: Conclusion) -> bool {
        let parts: Vec<CardSet> = answers.iter().copied().chain([place.held]).collect();
        let (all, wanted) = (parts.iter().copied().collect::<CardSet>(), place.held.len() + answers.len());
        self.is_real(place)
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
        places.iter().all(|place| self.is_real(place))
            && !cards.intersects(held | self.setup.face_up())
            && self.setup.holders().all(|holder| (cards - scopes(holder)).is_subset(self.lacks[holder]))
            && squeezes(cards.len(), room, conclusion, |holder, denied| {
                denied.is_subset(scopes(holder) - cards - held)
            })
    }

    fn cards_taken(&self, cards: CardSet, demands: &[Demand], conclusion: Conclusion) -> bool {
        let need = |demand: &Demand| match *demand {
            Demand::Answer(answer) => Some((answer.holder, self.answer(answer.holder, answer.cards)?, 1)),
            Demand::Slots(place) => self.is_real(&place).then(|| {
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
        Conclusion::Fact(_) => false,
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
        Conclusion::Fact(_) => false,
    }
}
