//! Which of its two sizes an open hand can still have.

use std::ops::RangeInclusive;

use whodunit_core::Player;

use crate::matrix::{Bin, Rows};
use crate::{Deduction, Exhausted, Method, Position, Status};

impl Deduction<'_> {
    /// How many cards `player` has in the deals that fit. An incomplete deduction may allow more sizes.
    pub fn hand_sizes(&self, player: Player) -> RangeInclusive<usize> {
        let stated = self.position.setup().sizes_of(player.into());
        let (fewest, most) = stated.clone().into_inner();
        match (self.short_hands.contains(player), self.long_hands.contains(player)) {
            _ if self.status == Status::Contradictory => stated,
            (true, false) => fewest..=fewest,
            (false, true) => most..=most,
            _ => stated,
        }
    }

    /// Assumes each size of each open hand that no deal has shown yet, and rules it out if `method` then finds
    /// a contradiction.
    pub(crate) fn settle_hand_sizes(
        &mut self,
        method: Method,
        find: impl Fn(&Position) -> Result<Option<Rows>, Exhausted>,
    ) -> Result<(), Exhausted> {
        let mut deals: Vec<Rows> = self.hands.into_iter().collect();
        for &Bin { row, size: fewest, max: most, .. } in self.position.shape.open_bins() {
            for (size, settled) in [(most, &mut self.short_hands), (fewest, &mut self.long_hands)] {
                if deals.iter().any(|hands| hands[row].len() == size) {
                    continue;
                }
                let mut supposed = self.position.clone();
                supposed.shape.fix_size(row, size);
                let found = match method {
                    Method::Auto | Method::Sat => find(&supposed)?,
                    Method::Matrix | Method::BasicRules if supposed.apply_rules(method).is_ok() => continue,
                    Method::Matrix | Method::BasicRules => None,
                };
                match found {
                    Some(hands) => deals.push(hands),
                    None => *settled = settled.with(Player::new(row)),
                }
            }
        }
        Ok(())
    }
}
