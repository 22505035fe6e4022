//! Who is at a table. It is no part of the log: coming and going makes no revision.

use whodunit_api::table::{Attendance, Role};
use whodunit_format::Problem;
use whodunit_store::Sighting;

use super::people::{HOST, person};
use super::{HostedTable, Presence, SeatPresence, Tables};
use crate::Access;
use crate::time::{millis, now};

/// A connection can outlast its person. Without a timer, they may keep a table waiting for so many times as long as
/// it takes to be away without one.
const IDLE_FACTOR: i64 = 9;

impl Tables {
    /// Who is at the table. Asking is no sign of life, since a page asks by itself.
    pub async fn presence(&self, access: &Access) -> Result<Presence, Problem> {
        let (snapshot, role) = self.games.enter(access).await?;
        self.presence_for(&access.id, &snapshot.state, role).await
    }

    /// Like [`Tables::presence`], from somebody who is at the screen.
    pub async fn report_presence(&self, access: &Access) -> Result<Presence, Problem> {
        let (snapshot, role) = self.visit(access).await?;
        self.presence_for(&access.id, &snapshot.state, role).await
    }

    async fn presence_for(&self, id: &str, table: &HostedTable, role: Role) -> Result<Presence, Problem> {
        let attendance = self.attendance(table, &self.sightings(id).await?);
        let describe = |seat| SeatPresence {
            seat,
            connected: attendance.connected.contains(&seat),
            away: attendance.away.contains(&seat),
        };
        Ok(Presence {
            seats: table.people.seats().map(|(seat, _)| describe(seat)).collect(),
            host_away: attendance.host_away,
            may_host: attendance.may_host(role),
            marks_revision: match role.seat {
                Some(seat) => self.marks_of(id, seat).await?.revision,
                None => 0,
            },
            now_ms: now(),
        })
    }

    pub(super) async fn sightings(&self, id: &str) -> Result<Vec<Sighting>, Problem> {
        self.presence.sightings(&self.games.store, id).await
    }

    /// Takes a request as a sign of life.
    pub(super) fn notice(&self, id: &str, role: Role) {
        person(role).into_iter().for_each(|person| self.presence.record_request(id, person));
    }

    pub(super) fn attendance(&self, table: &HostedTable, sightings: &[Sighting]) -> Attendance {
        let (time, patience) = (now(), millis(self.games.settings.away_after));
        let of = |person| sightings.iter().filter(move |sighting| sighting.person == person);
        let quiet_for = |person, sign: fn(&Sighting) -> i64| {
            let earliest = self.games.uptime.since().max(table.people.arrival(person));
            time - of(person).map(sign).fold(earliest, i64::max)
        };
        let is_gone = |person| quiet_for(person, |sighting| sighting.seen_at) >= patience;
        let awaited = table.game.awaited().filter(|awaited| awaited.patience.is_none());
        let is_idle = |person| {
            let idle_for = quiet_for(person, |sighting| sighting.active_at).min(time - table.asked_at);
            idle_for
                >= self.games.settings.test.idle_after.map_or(patience.saturating_mul(IDLE_FACTOR), millis)
        };

        let mut attendance = Attendance::default();
        // An open page follows the group to its next game, whether or not anybody is looking at it.
        attendance.host_away = is_gone(HOST) || table.awaits_next_deal() && is_idle(HOST);
        for (seat, person) in table.people.seats() {
            // A host that died leaves its word behind, which is believed only while it is fresh.
            if of(person).any(|sighting| sighting.is_connected && time - sighting.seen_at < patience) {
                attendance.connected.push(seat);
            }
            if is_gone(person) || awaited.is_some_and(|awaited| awaited.seat == seat) && is_idle(person) {
                attendance.away.push(seat);
                attendance.host_away |= person == HOST;
            }
        }
        attendance
    }
}
