//! What the rivals' next turns may bring, estimated by Monte Carlo rollouts of one round.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use smallvec::SmallVec;
use whodunit_core::{Answering, Asking, CardSet, Holder, Player, PlayerSet, Question};

use super::history::{Action, random_card};
use super::knowledge::{PublicKnowledge, count_envelopes};
use super::likelihood::Likelihood;
use super::strategy::{STRATEGIES, Situation, Strategy};
use super::{OpponentModel, Weighting};
use crate::Budget;
use crate::matrix::Shape;

/// The most budget steps for drawing the scenarios and playing each once.
const MAX_STEPS: u64 = 1_000_000;
/// The cards shown to a rival are drawn this many times, and one draw is chosen by its likelihood.
const DRAWS: usize = 2;
/// The chance that a rival guesses when at most [`FEW_ENVELOPES`] are left.
const GUESS_RATE: f64 = 0.3;
const FEW_ENVELOPES: f64 = 3.0;

/// A rival as they may be in one deal.
struct SampledRival {
    player: Player,
    strategy: &'static Strategy,
    shown: CardSet,
    previous_suggestion: CardSet,
}

/// One deal, with the rivals who can still win in the order in which they play.
struct Scenario {
    hands: Vec<CardSet>,
    rivals: SmallVec<[SampledRival; 5]>,
}

/// Equally likely scenarios. Each has its own random numbers, so every move is tried against the same luck.
pub(crate) struct Race<'a> {
    shape: Shape<'a>,
    public: PublicKnowledge,
    /// The players who do not answer.
    gone: PlayerSet,
    scenarios: Vec<Scenario>,
    /// The scenarios have every so many of the resampled deals, from the first on.
    pub(crate) stride: usize,
}

/// A suggestion of one's own, which the rivals hear answered before they play.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub(crate) by: Player,
    pub(crate) cards: CardSet,
    pub(crate) ask: Option<Player>,
}

/// The chances of how a round of the rivals' turns ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    /// Nobody wins.
    pub(crate) no_winner: f64,
    /// Nobody accuses at all.
    pub(crate) no_accusation: f64,
    /// Every rival accuses wrongly.
    pub(crate) all_out: f64,
}

impl<'a> OpponentModel<'a> {
    /// Draws scenarios in which the `contenders` play in that order, and the players who are `gone` do not answer.
    pub(crate) fn race(&self, contenders: &[Player], gone: PlayerSet, budget: &Budget) -> Race<'a> {
        let Self { likelihood, weighting, effort, .. } = self;
        let mut rng = Pcg64Mcg::seed_from_u64(2);
        let cost = 1 + likelihood.cost() + round_cost(&likelihood.public, contenders.len());
        let count = (((budget.remaining() / 2).min(MAX_STEPS) / cost) as usize).clamp(1, effort.scenarios);
        let _ = budget.spend(count as u64 * cost);
        let scenario = |hands: &[CardSet]| {
            let draw = |&player: &Player| SampledRival::draw(likelihood, player, hands, *weighting, &mut rng);
            Scenario { hands: hands.to_vec(), rivals: contenders.iter().filter_map(draw).collect() }
        };
        let stride = effort.resampled_deals.div_ceil(count);
        let scenarios = self.resample().step_by(stride).map(scenario).collect();
        Race { shape: likelihood.shape.clone(), public: likelihood.public.clone(), gone, scenarios, stride }
    }
}

fn round_cost(public: &PublicKnowledge, rivals: usize) -> u64 {
    rivals as u64 * (20 + 2 * public.cost())
}

impl Race<'_> {
    /// The budget steps for playing every scenario once.
    pub(crate) fn cost(&self) -> u64 {
        self.scenarios.iter().map(|scenario| round_cost(&self.public, scenario.rivals.len())).sum()
    }

    /// The mean outlook if the rivals play now.
    pub(crate) fn outlook(&self) -> Outlook {
        let (mut mean, share) = (Outlook::default(), 1.0 / self.scenarios.len() as f64);
        for outlook in self.play(None) {
            mean.no_winner += share * outlook.no_winner;
            mean.no_accusation += share * outlook.no_accusation;
            mean.all_out += share * outlook.all_out;
        }
        mean
    }

    /// The outlook in each scenario.
    pub(crate) fn play(&self, opening: Option<Opening>) -> impl Iterator<Item = Outlook> {
        self.scenarios.iter().zip(0u64..).map(move |(Scenario { hands, rivals }, number)| {
            let rng = |player: Player| Pcg64Mcg::seed_from_u64(number << 8 | player.index() as u64);
            let mut rollout = Rollout { race: self, public: self.public.clone(), hands };
            if let Some(Opening { by, cards, ask }) = opening {
                rollout.answer(by, cards, ask, CardSet::EMPTY, &mut rng(by));
            }
            let mut outlook =
                Outlook { no_winner: 1.0, no_accusation: 1.0, all_out: f64::from(!rivals.is_empty()) };
            for rival in rivals {
                let (right, wrong) = rollout.play_turn(rival, &mut rng(rival.player));
                outlook.no_winner *= 1.0 - right;
                outlook.no_accusation *= 1.0 - right - wrong;
                outlook.all_out *= wrong;
            }
            outlook
        })
    }
}

impl SampledRival {
    fn draw(
        likelihood: &Likelihood,
        player: Player,
        hands: &[CardSet],
        weighting: Weighting,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let rival = likelihood.rivals.iter().position(|rival| rival.player == player)?;
        let mut options = Vec::with_capacity(DRAWS * STRATEGIES.len());
        for _ in 0..if weighting == Weighting::Likelihood { DRAWS } else { 1 } {
            let cards = likelihood.draw_shown(rival, hands, rng);
            let shown: CardSet = cards.iter().copied().collect();
            if options.first().is_some_and(|&(_, first, _)| first == shown) {
                break;
            }
            let weights = match weighting {
                Weighting::Likelihood => likelihood.strategy_weights(rival, hands, &cards),
                Weighting::Uniform => STRATEGIES.each_ref().map(|strategy| strategy.prior),
            };
            options
                .extend(STRATEGIES.iter().zip(weights).map(|(strategy, weight)| (strategy, shown, weight)));
        }
        let &(strategy, mut shown, _) =
            options.choose_weighted(rng, |option| option.2).ok().or(options.first())?;
        let history = &likelihood.rivals[rival];
        for action in &history.actions {
            if let Action::Saw(cards) = action {
                shown |= *cards;
            }
        }
        let previous_suggestion = history.suggestions.last().copied().unwrap_or_default();
        Some(Self { player, strategy, shown, previous_suggestion })
    }
}

/// One scenario, as it is played on.
struct Rollout<'a> {
    race: &'a Race<'a>,
    public: PublicKnowledge,
    hands: &'a [CardSet],
}

impl Rollout<'_> {
    /// Plays one suggestion of `rival`, and returns the chances that they then accuse rightly and wrongly.
    fn play_turn(&mut self, rival: &SampledRival, rng: &mut impl Rng) -> (f64, f64) {
        let SampledRival { player, strategy, shown, previous_suggestion } = *rival;
        let shape = &self.race.shape;
        let (setup, hand) = (shape.setup, self.hands[player.index()]);
        let knowledge = self.public.deduce(shape, self.hands, hand | shown);
        let situation = Situation {
            knowledge: &knowledge,
            own: hand | setup.face_up(),
            shown,
            public_candidates: self.public.candidates(shape),
            previous: previous_suggestion,
        };
        let categories = setup.deck().categories().iter();
        let mut cards: CardSet = categories
            .filter_map(|category| strategy.choose(&situation.pools(category.cards), rng))
            .collect();
        if setup.question() == Question::AnyTwo {
            cards = cards.iter().sample(rng, 2).into_iter().collect();
        }
        let asks_one = setup.asking() == Asking::Anyone && setup.answering() == Answering::First;
        let present = setup.players_after(player).filter(|&other| !self.race.gone.contains(other));
        let ask = if asks_one { present.choose(rng) } else { None };
        let located = knowledge.located | self.answer(player, cards, ask, shown, rng);

        let envelopes =
            count_envelopes(setup.deck(), self.public.deduce(shape, self.hands, located).candidates);
        let accuses = match envelopes {
            1.0 => strategy.alertness,
            ..=FEW_ENVELOPES => strategy.alertness * GUESS_RATE,
            _ => return (0.0, 0.0),
        };
        (accuses / envelopes, accuses - accuses / envelopes)
    }

    /// Answers a suggestion of `asker`, who has `seen` some cards, and returns the cards that they see now.
    fn answer(
        &mut self,
        asker: Player,
        cards: CardSet,
        ask: Option<Player>,
        seen: CardSet,
        rng: &mut impl Rng,
    ) -> CardSet {
        let Race { shape, gone, .. } = self.race;
        let is_asked = |&other: &Player| !gone.contains(other) && ask.is_none_or(|asked| asked == other);
        let mut shown = CardSet::EMPTY;
        for responder in shape.setup.players_after(asker).filter(is_asked) {
            let card = random_card(cards & self.hands[responder.index()], rng);
            self.public.add_response(responder.index(), cards, card.is_some());
            shown |= CardSet::from_iter(card);
            if card.is_some() && shape.setup.answering() == Answering::First {
                break;
            }
        }
        if shown.is_empty() && shape.setup.peek() {
            return CardSet::from_iter(random_card(self.hands[shape.row(Holder::FaceDown)] - seen, rng));
        }
        shown
    }
}
