//! The chance that a rival wins before one's next turn, estimated by Monte Carlo rollouts of one round.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Answering, Asking, CardSet, Player, PlayerSet, Question};

use super::history::Action;
use super::knowledge::{PublicKnowledge, count_envelopes};
use super::likelihood::Likelihood;
use super::strategy::{STRATEGIES, Situation, Strategy};
use super::{OpponentModel, Weighting};
use crate::Budget;
use crate::matrix::Shape;

const ROLLOUTS: usize = 160;
/// The cards shown to a rival are drawn this many times, and one draw is chosen by its likelihood.
const DRAWS: usize = 3;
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

impl OpponentModel<'_> {
    /// The chance that none of the `contenders` wins when each has one turn, in that order.
    /// The players who are `gone` do not answer.
    pub(crate) fn chance_of_another_turn(
        &mut self,
        contenders: &[Player],
        gone: PlayerSet,
        budget: &Budget,
    ) -> f64 {
        let Self { likelihood, sample, weighting, .. } = self;
        let mut rng = Pcg64Mcg::seed_from_u64(2);
        let cost = likelihood.cost() + contenders.len() as u64 * (20 + 2 * likelihood.public.cost());
        let rollouts = ROLLOUTS.min((budget.remaining() / 2 / cost.max(1)) as usize).max(1);
        let _ = budget.spend(rollouts as u64 * cost);
        let mut total = 0.0;
        for hands in sample.resample(rollouts) {
            let mut round = Round { public: likelihood.public.clone(), hands, gone };
            let mut nobody_wins = 1.0;
            for &player in contenders {
                if let Some(rival) = SampledRival::draw(likelihood, player, hands, *weighting, &mut rng) {
                    nobody_wins *= 1.0 - round.play_turn(&likelihood.shape, rival, &mut rng);
                }
            }
            total += nobody_wins;
        }
        total / rollouts as f64
    }
}

impl SampledRival {
    fn draw(
        likelihood: &mut Likelihood,
        player: Player,
        hands: &[CardSet],
        weighting: Weighting,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let rival = likelihood.rivals.iter().position(|rival| rival.player == player)?;
        let mut options = Vec::with_capacity(DRAWS * STRATEGIES.len());
        for _ in 0..if weighting == Weighting::Likelihood { DRAWS } else { 1 } {
            let shown = likelihood.draw_shown(rival, hands, rng);
            let weights = match weighting {
                Weighting::Likelihood => likelihood.of_rival(rival, hands, &shown).strategy_weights(),
                Weighting::Uniform => STRATEGIES.each_ref().map(|strategy| strategy.prior),
            };
            let shown: CardSet = shown.into_iter().collect();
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

struct Round<'a> {
    public: PublicKnowledge,
    hands: &'a [CardSet],
    gone: PlayerSet,
}

impl Round<'_> {
    /// Plays one suggestion of `rival`, and returns the chance that they then win.
    fn play_turn(&mut self, shape: &Shape, rival: SampledRival, rng: &mut impl Rng) -> f64 {
        let SampledRival { player, strategy, shown, previous_suggestion } = rival;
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
        let gone = self.gone;
        let present = setup.players_after(player).filter(|&other| !gone.contains(other));
        let asks_one = setup.asking() == Asking::Anyone && setup.answering() == Answering::First;
        let asked = if asks_one { present.clone().choose(rng) } else { None };

        let mut located = knowledge.located;
        for responder in present.filter(|&other| asked.is_none_or(|asked| asked == other)) {
            let card = (cards & self.hands[responder.index()]).iter().choose(rng);
            self.public.add_response(responder.index(), cards, card.is_some());
            located |= card.into_iter().collect::<CardSet>();
            if card.is_some() && setup.answering() == Answering::First {
                break;
            }
        }
        match count_envelopes(setup.deck(), self.public.deduce(shape, self.hands, located).candidates) {
            1.0 => strategy.alertness,
            envelopes @ ..=FEW_ENVELOPES => strategy.alertness * GUESS_RATE / envelopes,
            _ => 0.0,
        }
    }
}
