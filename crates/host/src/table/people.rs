//! Whose tokens a table knows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_api::table::Role;

use crate::secret::Digest;

/// People are numbered by their seats, but for the host, who may have none.
pub(super) const HOST: u32 = 0;

/// The number of whoever has `role`, unless they only watch.
pub(super) fn person(role: Role) -> Option<u32> {
    if role.is_host { Some(HOST) } else { role.seat }
}

/// The tokens that go on from one table to the next, besides the host's.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Guests {
    seated: BTreeMap<u32, Digest>,
    spectators: Vec<Digest>,
}

#[derive(Clone)]
pub(super) struct People {
    pub(super) host: Digest,
    /// The token of each seat that has a person.
    seated: BTreeMap<u32, Digest>,
    pub(super) spectators: Vec<Digest>,
    /// Those whose seats somebody else freed.
    unseated: Vec<Digest>,
    pub(super) revoked: Vec<Digest>,
    opened_at: i64,
    /// When each person came, if that was later.
    arrivals: BTreeMap<u32, i64>,
}

impl People {
    pub(super) fn new(host: &Digest, guests: &Guests, time: i64) -> Self {
        Self {
            host: host.clone(),
            seated: guests.seated.clone(),
            spectators: guests.spectators.clone(),
            unseated: Vec::new(),
            revoked: Vec::new(),
            opened_at: time,
            arrivals: BTreeMap::new(),
        }
    }

    pub(super) fn guests(&self) -> Guests {
        Guests { seated: self.seated.clone(), spectators: self.spectators.clone() }
    }

    pub(super) fn role(&self, token: &Digest) -> Option<Role> {
        let seat = self.seated.iter().find(|(_, known)| *known == token).map(|(&seat, _)| seat);
        let mut role = Role::new(seat, *token == self.host);
        role.was_unseated = self.unseated.contains(token);
        (seat.is_some() || role.is_host || self.spectators.contains(token)).then_some(role)
    }

    /// Each seat that has a person, with that person's number.
    pub(super) fn seats(&self) -> impl Iterator<Item = (u32, u32)> {
        self.seated.iter().map(|(&seat, token)| (seat, if *token == self.host { HOST } else { seat }))
    }

    pub(super) fn arrival(&self, person: u32) -> i64 {
        self.arrivals.get(&person).copied().unwrap_or(self.opened_at)
    }

    /// Gives `seat` to `token`, with all that the token before it could do. That one is revoked.
    pub(super) fn seat(&mut self, seat: u32, token: &Digest, time: i64) {
        if let Some(old) = self.seated.insert(seat, token.clone()) {
            if old == self.host {
                self.host = token.clone();
            }
            self.revoked.push(old);
        }
        self.arrivals.insert(if *token == self.host { HOST } else { seat }, time);
    }

    /// Whoever has lost their seat watches.
    pub(super) fn unseat(&mut self, seat: u32, is_by_another: bool) {
        let Some(token) = self.seated.remove(&seat) else { return };
        self.arrivals.remove(&seat);
        self.unseated.extend(is_by_another.then(|| token.clone()));
        self.spectators.extend((token != self.host).then_some(token));
    }
}
