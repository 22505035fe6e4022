//! An explanation as claims that cite their turns, which is the form in which a model's steps are checked.

use std::collections::BTreeSet;

use whodunit_api::why::StepDocument;
use whodunit_format::ClaimDocument;
use whodunit_messages::Language;

/// What `steps` conclude, each with the turns that it rests on, also through earlier steps. A step inside a case
/// holds only under its supposition, so of a case there is just the outcome.
pub(super) fn cited_proof(steps: &[StepDocument]) -> Vec<String> {
    let (mut turns, mut lines) = (Vec::<BTreeSet<usize>>::new(), Vec::new());
    for step in steps {
        let inherited = step.uses.iter().flat_map(|&number| &turns[number - 1]);
        let given: BTreeSet<usize> = inherited.chain(&step.events).copied().collect();
        for claim in step.concludes.iter().filter(|_| step.depth == 0) {
            let cited = ClaimDocument { given: Some(given.iter().copied().collect()), ..claim.clone() };
            // The grader reads English.
            lines.push(Language::ENGLISH.scope(|| cited.to_text()));
        }
        turns.push(given);
    }
    lines
}
