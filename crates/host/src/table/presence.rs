//! Who is at a table. Presence is not in the log, so coming and going makes no revision.

use whodunit_api::table::{Attendance, BotName, Role};
use whodunit_format::Problem;
use whodunit_store::PresenceRecord;

use super::people::HOST;
use super::{HostedTable, Presence, SeatPresence, Tables};
use crate::Access;
use crate::time::{millis, now};

/// A page can stay open after its player has left. So a connected player also counts as away once a table without a
/// turn timer has waited for them for this many times `away_after`.
const IDLE_FACTOR: u32 = 9;

type Moment = fn(&PresenceRecord) -> i64;

impl Tables {
    /// Who is at the table. Pages poll this, so it does not count as activity.
    pub async fn presence(&self, access: &Access) -> Result<Presence, Problem> {
        let (snapshot, role) = self.authorize(access).await?;
        self.presence_for(&access.id, &snapshot.state, role).await
    }

    /// Like [`Tables::presence`], and counts as activity.
    pub async fn report_presence(&self, access: &Access) -> Result<Presence, Problem> {
        let (snapshot, role) = self.visit(access).await?;
        self.presence_for(&access.id, &snapshot.state, role).await
    }

    async fn presence_for(&self, id: &str, table: &HostedTable, role: Role) -> Result<Presence, Problem> {
        let attendance = self.attendance(table, &self.presence_records(id).await?);
        let describe = |seat| SeatPresence {
            seat,
            connected: attendance.connected.contains(&seat),
            away: attendance.away.contains(&seat),
            may_put_bot_in: table.game.put_bot_in(role, seat, BotName::default(), &attendance).is_ok(),
            may_unseat: table.game.unseat(role, seat, &attendance).is_ok(),
            may_make_key: table.game.make_key(role, seat, &attendance).is_ok(),
        };
        Ok(Presence {
            seats: table.people.seats().map(|(seat, _)| describe(seat)).collect(),
            host_away: attendance.host_away,
            may_host: attendance.may_run_lobby(role),
            marks_revision: match role.seat {
                Some(seat) => self.marks_of(id, seat).await?.revision,
                None => 0,
            },
            now_ms: now(),
        })
    }

    pub(super) async fn presence_records(&self, id: &str) -> Result<Vec<PresenceRecord>, Problem> {
        self.presence.records(&self.games.store, id).await
    }

    pub(super) fn attendance(&self, table: &HostedTable, records: &[PresenceRecord]) -> Attendance {
        let settings = &self.games.settings;
        let (time, away_after) = (now(), millis(settings.away_after));
        let idle_after =
            millis(settings.test.idle_after.unwrap_or(settings.away_after.saturating_mul(IDLE_FACTOR)));

        let records_of = |person| records.iter().filter(move |record| record.person == person);
        let time_since = |person, moment: Moment| time - self.latest(table, records, person, moment);
        let is_gone = |person| time_since(person, |it| it.seen_at) >= away_after;
        let is_idle = |person| time_since(person, |it| it.active_at).min(time - table.asked_at) >= idle_after;
        let awaited = table.game.awaited().filter(|awaited| awaited.time_limit.is_none()).map(|it| it.seat);

        // An open page connects to the next game, whether or not anybody is looking at it.
        let host_away = is_gone(HOST) || table.is_rematch_lobby() && is_idle(HOST);
        let mut attendance = Attendance { host_away, ..Attendance::default() };
        for (seat, person) in table.people.seats() {
            // A server that crashed leaves its records behind, so only recent ones count.
            if records_of(person).any(|it| it.is_connected && time - it.seen_at < away_after) {
                attendance.connected.push(seat);
            }
            if is_gone(person) || awaited == Some(seat) && is_idle(person) {
                attendance.away.push(seat);
                attendance.host_away |= person == HOST;
            }
        }
        attendance
    }

    /// The people who are gone from the finished `table`, have left it, or have let a bot play and done nothing since.
    pub(super) fn absentees(&self, table: &HostedTable, records: &[PresenceRecord]) -> Vec<u32> {
        let cutoff = now() - millis(self.games.settings.away_after);
        let is_absent = |&(seat, person): &(Option<u32>, u32)| {
            let latest = |moment: Moment| self.latest(table, records, person, moment);
            latest(|it| it.seen_at) <= cutoff
                || table.game.departed().any(|departed| Some(departed) == seat)
                || seat.is_some_and(|seat| table.game.has_stand_in(seat))
                    && latest(|it| it.active_at) <= cutoff
        };
        let people = table.people.seats().map(|(seat, person)| (Some(seat), person));
        people.chain([(None, HOST)]).filter(is_absent).map(|(_, person)| person).collect()
    }

    /// The latest `moment` in the records of `person`. It is never before their arrival, or the end of an outage.
    fn latest(&self, table: &HostedTable, records: &[PresenceRecord], person: u32, moment: Moment) -> i64 {
        let earliest = self.games.uptime.since().max(table.people.arrival(person));
        records.iter().filter(|record| record.person == person).map(moment).fold(earliest, i64::max)
    }
}
