//! Whether a rival plays like someone who deduces all they can, and how soon they would then win.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Deal, Event, Fact, Game, Player};

use super::Beliefs;
use super::rivals::{candidates, envelopes};
use crate::{Budget, Position};

const IMAGINED_DEALS: usize = 48;
/// How likely a sharp player is to make a slip: to ask about a card that they know to be in another's
/// hand, or to end a turn without accusing although they know the envelope.
const SLIP: f64 = 0.1;

/// One rival, supposing that they deduce all they can.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    /// Who.
    pub player: Player,
    /// How well their play fits that supposition: 1 if it shows no slip, near 0 if it shows several.
    pub fit: f64,
    /// The chance that they know the envelope.
    pub solved: f64,
    /// The chance that one guess among their candidates would be right.
    pub guess: f64,
}

impl Beliefs<'_> {
    /// The threat from each player who can still win.
    pub fn threats(&self, budget: &Budget) -> Vec<Threat> {
        self.for_each_rival(budget, |beliefs, player, budget| {
            let view = beliefs.game.seen_by(Some(player));
            let mut rng = Pcg64Mcg::seed_from_u64(0);
            let (mut deals, mut fit, mut solved, mut guess) = (0.0, 0.0, 0.0, 0.0);
            for deal in beliefs.imagined(IMAGINED_DEALS, budget) {
                let (slips, left) = replay(&view, player, &deal, &mut rng, budget);
                let weight = SLIP.powi(slips.min(100) as i32);
                (deals, fit) = (deals + 1.0, fit + weight);
                (solved, guess) = (solved + weight * f64::from(left == 1.0), guess + weight / left);
            }
            (deals > 0.0).then(|| Threat {
                player,
                fit: fit / deals,
                solved: solved / fit,
                guess: guess / fit,
            })
        })
    }
}

/// The slips that `rival` has made if `deal` is the true one, and the envelopes that they have left.
fn replay(view: &Game, rival: Player, deal: &Deal, rng: &mut Pcg64Mcg, budget: &Budget) -> (usize, f64) {
    let setup = view.setup();
    let mut known = Position::new(setup);
    known.add(Fact::Has(rival.into(), deal[rival]));
    let mut slips = 0;
    for (entry, gone) in view.timeline().filter(|(entry, _)| !entry.ignored) {
        let asked = if let Event::Suggestion { by, cards, .. } = entry.event
            && by == rival
            && budget.remaining() > 0
        {
            cards
        } else {
            entry.event.for_each_fact(setup, gone, |fact| known.add(fact));
            continue;
        };
        slips += ((asked & setup.hidden_cards()) - deal[rival] - candidates(&known, budget)).len();
        entry.event.for_each_fact(setup, gone, |fact| {
            known.add(match fact {
                Fact::OneOf(holder, cards) => {
                    Fact::Has(holder, (cards & deal[holder]).iter().choose(rng).into_iter().collect())
                }
                Fact::Has(..) | Fact::Lacks(..) | Fact::NotAllInEnvelope(_) => fact,
            });
        });
        slips += usize::from(envelopes(setup, candidates(&known, budget)) == 1.0);
    }
    (slips, envelopes(setup, candidates(&known, budget)))
}
