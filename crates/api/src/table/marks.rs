//! The marks that a player pencils on their own sheet.

use whodunit_format::Problem;

use super::state::not_started;
use super::{PencilMark, Table};

impl Table {
    /// Applies `changes` to `marks`. Other cells stay as they are, so that several devices can write on one sheet.
    pub fn merge_marks(
        &self,
        marks: &[PencilMark],
        changes: &[PencilMark],
    ) -> Result<Vec<PencilMark>, Problem> {
        let setup = self.referee.as_ref().ok_or_else(not_started)?.record().setup();
        // The list is kept sorted, because another type of map would enlarge the app's engine.
        let mut sheet: Vec<PencilMark> = Vec::new();
        for (index, mark) in [marks, changes].into_iter().flat_map(|it| it.iter().enumerate()) {
            let (holder, card) = mark.cell(setup).map_err(|problem| problem.at(format_args!("/{index}")))?;
            let (holder, card) = (setup.name_of(holder), self.deck.name(card));
            let pencilled = PencilMark { holder: holder.into(), card: card.into(), mark: mark.mark };
            match sheet.binary_search_by(|it| (&*it.holder, &*it.card).cmp(&(holder, card))) {
                Ok(place) => sheet[place] = pencilled,
                Err(place) => sheet.insert(place, pencilled),
            }
        }
        sheet.retain(|it| it.mark.is_some());
        Ok(sheet)
    }
}
