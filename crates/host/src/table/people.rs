//! The tokens of the people at a table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_api::table::{Role, Table};

use crate::secret::Digest;

/// A person's number is their seat's id, except for the host, who may have no seat.
pub(super) const HOST: u32 = 0;

/// The number of the person who has `role`, unless they only watch.
pub(super) fn person(role: Role) -> Option<u32> {
    if role.is_host { Some(HOST) } else { role.seat }
}

/// The tokens that carry over to the next table, besides the host's.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Guests {
    seated: BTreeMap<u32, Digest>,
    spectators: Vec<Digest>,
}

/// A revoked token, and the token that took over its rights.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Replacement {
    old: Digest,
    new: Digest,
}

#[derive(Clone)]
pub(super) struct People {
    pub(super) host: Digest,
    /// The token of each seat that has a person.
    seated: BTreeMap<u32, Digest>,
    pub(super) spectators: Vec<Digest>,
    /// The people whose seats somebody else freed.
    unseated: Vec<Digest>,
    /// Oldest first.
    pub(super) replacements: Vec<Replacement>,
    opened_at: i64,
    /// When each person arrived, unless that was when the table opened.
    arrivals: BTreeMap<u32, i64>,
}

impl People {
    pub(super) fn new(host: &Digest, guests: &Guests, time: i64) -> Self {
        Self {
            host: host.clone(),
            seated: guests.seated.clone(),
            spectators: guests.spectators.clone(),
            unseated: Vec::new(),
            replacements: Vec::new(),
            opened_at: time,
            arrivals: BTreeMap::new(),
        }
    }

    /// The guests of the `next` table. Those who have no seat there watch.
    pub(super) fn guests(&self, next: &Table) -> Guests {
        let (seated, gone): (BTreeMap<_, _>, BTreeMap<_, _>) =
            self.seated.clone().into_iter().partition(|&(seat, _)| next.seats().any(|id| id == seat));
        let gone = gone.into_values().filter(|token| *token != self.host);
        Guests { seated, spectators: self.spectators.iter().cloned().chain(gone).collect() }
    }

    pub(super) fn role(&self, token: &Digest) -> Option<Role> {
        let seat = self.seated.iter().find(|(_, known)| *known == token).map(|(&seat, _)| seat);
        let role = Role { seat, is_host: *token == self.host, was_unseated: self.unseated.contains(token) };
        (seat.is_some() || role.is_host || self.spectators.contains(token)).then_some(role)
    }

    pub(super) fn is_revoked(&self, token: &Digest) -> bool {
        self.replacements.iter().any(|replacement| replacement.old == *token)
    }

    pub(super) fn is_hosts_seat(&self, seat: u32) -> bool {
        self.seated.get(&seat) == Some(&self.host)
    }

    /// Each seat that has a person, with that person's number.
    pub(super) fn seats(&self) -> impl Iterator<Item = (u32, u32)> {
        self.seated.keys().map(|&seat| (seat, self.person_in(seat)))
    }

    pub(super) fn arrival(&self, person: u32) -> i64 {
        self.arrivals.get(&person).copied().unwrap_or(self.opened_at)
    }

    /// Makes `person` count as away until they are seen at this table.
    pub(super) fn mark_absent(&mut self, person: u32) {
        self.arrivals.insert(person, 0);
    }

    /// Gives `seat` to `token`, and revokes the token that had it.
    pub(super) fn seat(&mut self, seat: u32, token: &Digest, time: i64) {
        if let Some(old) = self.seated.insert(seat, token.clone()) {
            self.replace(Replacement { old, new: token.clone() });
        }
        self.spectators.retain(|spectator| spectator != token);
        self.arrivals.insert(self.person_in(seat), time);
    }

    /// Makes the person in `seat` a spectator.
    pub(super) fn unseat(&mut self, seat: u32, is_by_another: bool) {
        let Some(token) = self.seated.remove(&seat) else { return };
        self.arrivals.remove(&seat);
        self.unseated.extend(is_by_another.then(|| token.clone()));
        self.spectators.extend((token != self.host).then_some(token));
    }

    /// Whether the revoked token still has a seat here.
    pub(super) fn is_affected_by(&self, replacement: &Replacement) -> bool {
        self.seated.values().any(|token| *token == replacement.old)
    }

    pub(super) fn replace(&mut self, replacement: Replacement) {
        let tokens = self.seated.values_mut().chain([&mut self.host]);
        tokens
            .filter(|token| **token == replacement.old)
            .for_each(|token| token.clone_from(&replacement.new));
        self.replacements.push(replacement);
    }

    fn person_in(&self, seat: u32) -> u32 {
        if self.is_hosts_seat(seat) { HOST } else { seat }
    }
}
