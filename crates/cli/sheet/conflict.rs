//! What to print for a record that no deal fits.

use whodunit_api::{Game, Report};

use crate::output::style::ERROR;

pub(super) fn render(_: &Game, _: &Report) -> String {
    format!("{ERROR}No deal fits this record.{ERROR:#}\n")
}
