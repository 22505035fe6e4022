//! Whether a rival would win before one's next turn, found by playing the round out.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Answering, CardSet, Player, PlayerSet};

use super::Weighed;
use super::common::{Common, Sheet, pick};
use super::conduct::Act;
use super::evidence::Evidence;
use super::kinds::{KINDS, Kind, Mind};
use crate::Budget;

const ROUNDS: usize = 160;
/// A rival is imagined as the likeliest of about so many guesses at what they were shown.
const GUESSES: usize = 3;
/// The chance that a rival who is down to a few envelopes takes a guess, and how few those are.
const DARING: f64 = 0.3;
const FEW_ENVELOPES: f64 = 3.0;

/// A rival as they may be in one deal.
struct Imagined {
    player: Player,
    kind: &'static Kind,
    shown: CardSet,
    previous: CardSet,
}

impl Weighed<'_> {
    /// The chance that none of the `contenders` wins when each has a turn, in that order.
    /// The players who are `gone` do not answer.
    pub(crate) fn chance_of_another_turn(
        &mut self,
        contenders: &[Player],
        gone: PlayerSet,
        budget: &Budget,
    ) -> f64 {
        let Self { evidence, sample, heeded, .. } = self;
        let mut rng = Pcg64Mcg::seed_from_u64(2);
        let cost = evidence.cost() + contenders.len() as u64 * (20 + 2 * evidence.common.cost());
        let rounds = ROUNDS.min((budget.remaining() / 2 / cost.max(1)) as usize).max(1);
        let _ = budget.spend(rounds as u64 * cost);
        let mut survived = 0.0;
        for hands in sample.spread(rounds) {
            let mut round = Round { common: evidence.common.clone(), hands, gone };
            let mut lasts = 1.0;
            for &player in contenders {
                if let Some(rival) = evidence.imagine(player, hands, *heeded, &mut rng) {
                    lasts *= 1.0 - round.play_turn(evidence, rival, &mut rng);
                }
            }
            survived += lasts;
        }
        survived / rounds as f64
    }
}

impl Evidence<'_> {
    fn imagine(
        &mut self,
        player: Player,
        hands: &[CardSet],
        heeded: bool,
        rng: &mut impl Rng,
    ) -> Option<Imagined> {
        let rival = self.rivals.iter().position(|rival| rival.player == player)?;
        let mut choices = Vec::with_capacity(GUESSES * KINDS.len());
        for _ in 0..if heeded { GUESSES } else { 1 } {
            let shown = self.guess_shown(rival, hands, rng);
            let weights = if heeded {
                let (fit, scale) = self.fit(rival, hands, &shown);
                fit.by_kind().map(|weight| weight * scale.exp())
            } else {
                KINDS.each_ref().map(|kind| kind.prior)
            };
            let shown: CardSet = shown.into_iter().collect();
            choices.extend(KINDS.iter().zip(weights).map(|(kind, weight)| (kind, shown, weight)));
        }
        let &(kind, unseen, _) = choices.choose_weighted(rng, |choice| choice.2).ok().or(choices.first())?;
        let conduct = &self.rivals[rival];
        let seen =
            conduct.acts.iter().filter_map(|act| if let Act::Saw(cards) = act { Some(*cards) } else { None });
        let previous = conduct.questions.last().copied().unwrap_or_default();
        Some(Imagined { player, kind, shown: seen.collect::<CardSet>() | unseen, previous })
    }
}

struct Round<'a> {
    common: Common,
    hands: &'a [CardSet],
    gone: PlayerSet,
}

impl Round<'_> {
    /// Lets `rival` ask, and returns the chance that they then win.
    fn play_turn(&mut self, evidence: &Evidence, rival: Imagined, rng: &mut impl Rng) -> f64 {
        let (shape, setup) = (&evidence.shape, evidence.shape.setup);
        let Imagined { player, kind, shown, previous } = rival;
        let hand = self.hands[player.index()];
        let sheet = self.common.deduce(shape, self.hands, hand | shown);
        let open_to_all = self.common.candidates(shape);
        let mind = Mind { sheet: &sheet, own: hand | setup.face_up(), shown, open_to_all, previous };
        let categories = || setup.deck().categories().iter().map(|category| category.cards);
        let cards: CardSet = categories().filter_map(|cards| kind.name(&mind.pools(cards), rng)).collect();

        let mut placed = sheet.placed;
        for responder in setup.players_after(player).filter(|&other| !self.gone.contains(other)) {
            let card = pick(cards & self.hands[responder.index()], rng);
            self.common.hear(responder.index(), cards, card.is_some());
            placed |= card.into_iter().collect::<CardSet>();
            if card.is_some() && setup.answering() == Answering::First {
                break;
            }
        }
        let Sheet { candidates, .. } = self.common.deduce(shape, self.hands, placed);
        let envelopes: f64 = categories().map(|cards| (cards & candidates).len() as f64).product();
        match envelopes {
            1.0 => kind.alert,
            ..=FEW_ENVELOPES => kind.alert * DARING / envelopes,
            _ => 0.0,
        }
    }
}
