//! A table as one kind of live game.

use std::sync::Arc;

use whodunit_api::{Budget, Problem, Report};
use whodunit_core::Player;

use super::review::review;
use super::state::{Change, Opening, Role, Table};
use super::{Review, TableView};
use crate::Host;
use crate::live::{Kind, Live, Registry, Snapshot, report};
use crate::secret::Digest;

#[derive(Default)]
pub(crate) struct Analysis {
    report: Option<Report>,
    review: Vec<Review>,
}

impl Kind for Table {
    const NAME: &'static str = "table";
    const ONLOOKER: Role = Role { seat: None, is_host: false };

    type Opening = Opening;
    type Change = Change;
    type Role = Role;
    type Perspective = Option<Player>;
    type Analysis = Analysis;
    type View = TableView;

    fn registry(host: &Host) -> &Registry<Self> {
        &host.0.tables
    }

    fn open(opening: &Opening, time: i64) -> Result<Self, Problem> {
        Self::new(opening, time)
    }

    fn apply(&mut self, change: &Change, time: i64) -> Result<(), Problem> {
        self.record(change, time)
    }

    fn role(&self, token: &Digest) -> Option<Role> {
        self.role_of(token)
    }

    fn perspective(&self, role: Role) -> Option<Player> {
        self.player_of(role)
    }

    fn analyse(&self, viewer: Option<Player>, odds: bool, budget: &Budget) -> Analysis {
        let Some(referee) = self.referee.as_ref().filter(|_| self.options.assistance || self.is_over())
        else {
            return Analysis::default();
        };
        let report = Some(report(&referee.view(viewer), odds, budget));
        Analysis { report, review: if self.is_over() { review(referee, budget) } else { Vec::new() } }
    }

    fn view(&self, id: &str, revision: i64, role: Role, analysis: Option<&Analysis>) -> TableView {
        let mut view = self.seen_by(id, revision, role);
        if let Some(Analysis { report, review }) = analysis {
            view.report.clone_from(report);
            view.result.iter_mut().for_each(|result| result.review.clone_from(review));
        }
        view
    }

    fn join_code(&self) -> Option<&str> {
        (!self.is_over()).then_some(&self.code)
    }

    fn due_at(&self) -> Option<i64> {
        self.next_due()
    }

    fn on_stored(host: &Host, live: &Arc<Live<Self>>, snapshot: &Arc<Snapshot<Self>>) {
        host.attend(live, snapshot);
    }
}
