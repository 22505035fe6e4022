//! Invitations, joining a table, and getting a seat back with a key.

use whodunit_api::Extras;
use whodunit_api::table::Role;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use super::state::{HostedTable, Stored};
use super::{Admission, Invitation, InvitationRequest, JoinRequest, SeatKey, Tables};
use crate::live::{Snapshot, TokenGrant, unavailable};
use crate::secret::{Digest, SECRET_KEY_CHARS, derived_seat_key, parse_join_code};
use crate::{Access, Conditions};

impl Tables {
    /// What a join code leads to. It shows less than a spectator sees, and leaves no trace.
    pub async fn invitation(&self, request: &InvitationRequest) -> Result<Invitation, Problem> {
        let (id, code) = self.find_table(&request.code).await?;
        let snapshot = self.load(&id).await?;
        let view = snapshot.view(Role::SPECTATOR, None);
        Ok(Invitation {
            id,
            code,
            status: view.status,
            options: view.options,
            seats: view.seats,
            spectators: view.spectators,
            series: view.series,
            vacant: view.vacant,
        })
    }

    /// Lets someone take a seat, get theirs back, or watch.
    pub async fn join(
        &self,
        request: &JoinRequest,
        conditions: &Conditions,
        extras: Extras,
    ) -> Result<Admission, Problem> {
        let key = conditions.idempotency_key.as_deref();
        if key.is_some_and(|key| key.len() < SECRET_KEY_CHARS) {
            let detail = message!("table-join-key-too-short", least = SECRET_KEY_CHARS);
            return Err(Problem::new(Code::BadHeader, detail));
        }
        if request.name.is_some() && request.seat_key.is_some() {
            let detail = message!("table-name-with-key");
            return Err(Problem::new(Code::InvalidOption, detail).at("/name"));
        }
        let (id, _) = self.find_table(&request.code).await?;
        let records = if request.seat_key.is_some() { self.presence_records(&id).await? } else { Vec::new() };

        let grant = match &request.seat_key {
            Some(seat_key) => TokenGrant::new("newcomer", key, &[seat_key]),
            None => TokenGrant::new("newcomer", key, &request.name),
        };
        let digest = Digest::of_token(&grant.token);
        let decide = |current: &Snapshot<HostedTable>| {
            conditions.check_revision(current.revision)?;
            let (table, token) = (&current.state, digest.clone());
            let Some(seat_key) = &request.seat_key else { return table.admit(request.name.as_ref(), token) };
            let seat = table.seat_with_key(seat_key)?;
            table.game.hand_back(seat, &self.attendance(table, &records))?;
            Ok(Stored::KeyUsed { seat, token })
        };
        let (written, token) = self.games.write_granting(&id, grant, decide).await?;
        // The seat has changed hands already, so its new token must reach the caller whatever happens here.
        if request.seat_key.is_some()
            && let Err(problem) = self.propagate_replacements(&written.snapshot.state).await
        {
            tracing::warn!(%problem, "earlier tables were not told of a replaced token");
        }
        self.admission(written, token, extras).await
    }

    /// Makes the key with which the absent person of `seat` can join again. Everyone sees that there is one.
    pub async fn make_seat_key(
        &self,
        access: &Access,
        conditions: &Conditions,
        seat: u32,
    ) -> Result<SeatKey, Problem> {
        let (_, role) = self.visit(access).await?;
        let records = self.presence_records(&access.id).await?;
        // The key is derived from the host's token, so a repeated request gets it again though only its hash is stored.
        let key =
            |number: usize| derived_seat_key(&["seat key", &access.token, &access.id, &number.to_string()]);
        let decide = |table: &HostedTable, role: Role| {
            table.game.make_key(role, seat, &self.attendance(table, &records))?;
            Ok(Stored::KeyIssued { seat, by: role.seat, key: table.digest_of_key(&key(table.keys_made + 1)) })
        };
        let written = self.games.write_as(access, conditions, &("seat key", seat), decide).await?;
        Ok(SeatKey {
            seat_key: key(written.snapshot.state.keys_made),
            table: written.snapshot.solved_view(role, access.extras).await,
            replayed: written.replayed,
        })
    }

    /// The id of the open table whose code was `typed`, and that code.
    async fn find_table(&self, typed: &str) -> Result<(String, String), Problem> {
        let unknown = || Problem::new(Code::CodeNotFound, message!("table-code-not-found")).at("/code");
        let code = parse_join_code(typed).ok_or_else(unknown)?;
        Ok((self.games.store.find_by_code(&code).await.map_err(unavailable)?.ok_or_else(unknown)?, code))
    }
}
