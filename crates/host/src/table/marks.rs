//! Pencil marks, kept for a seat so that they follow its person from device to device.

use whodunit_format::Problem;

use super::{Marks, MarksRequest, Tables};
use crate::Access;
use crate::live::{to_json, unavailable};
use crate::workers::Workers;

impl Tables {
    /// The caller's pencil marks.
    pub async fn marks(&self, access: &Access) -> Result<Marks, Problem> {
        self.marks_of(&access.id, self.visit(access).await?.1.require_seat()?).await
    }

    /// Sets and erases some of the caller's pencil marks, and gives them all.
    pub async fn change_marks(&self, access: &Access, request: &MarksRequest) -> Result<Marks, Problem> {
        loop {
            let (snapshot, role) = self.visit(access).await?;
            let seat = role.require_seat()?;
            let before = self.marks_of(&access.id, seat).await?;
            let table = &snapshot.state.game;
            let marks = table.merge_marks(&before.marks, &request.marks).map_err(|it| it.at("/marks"))?;
            if marks == before.marks {
                return Ok(before);
            }
            let (revision, body) = (before.revision + 1, to_json(&marks));
            let is_stored = self.games.store.write_seat_data(&access.id, seat, revision, &body).await;
            if is_stored.map_err(unavailable)? {
                return Ok(Marks { revision, marks });
            }
        }
    }

    pub(super) async fn marks_of(&self, id: &str, seat: u32) -> Result<Marks, Problem> {
        let Some((revision, body)) = self.games.store.seat_data(id, seat).await.map_err(unavailable)? else {
            return Ok(Marks::default());
        };
        Ok(Marks { revision, marks: serde_json::from_str(&body).map_err(|_| Workers::failed())? })
    }
}
