//! Solving by trying every code.

use std::ops::ControlFlow::{Break, Continue};

use whodunit_sat::{Budget, Exhausted};

use super::solution::Findings;
use super::{Lock, conflict};

pub(super) fn search(lock: &Lock, budget: &Budget) -> Findings {
    let mut findings = Findings::new(lock);
    let walked = lock.space.walk(|code| {
        let Ok(fits) = lock.fits(code, budget) else { return Break(()) };
        if fits {
            findings.add(code);
        }
        Continue(())
    });
    if walked.is_continue() {
        findings.close();
        findings.conflict = (findings.count == 0).then(|| conflict::shrink(lock, budget, has_code));
    }
    findings
}

fn has_code(lock: &Lock, budget: &Budget) -> Result<bool, Exhausted> {
    let walked = lock.space.walk(|code| match lock.fits(code, budget) {
        Ok(false) => Continue(()),
        settled => Break(settled),
    });
    walked.break_value().unwrap_or(Ok(false))
}
