//! A problem as a call's status, short enough for the 4 KiB of headers that proxies allow by default.

use prost::Message;
use tonic::Status;
use tonic::metadata::MetadataValue;
use whodunit_format::Problem;

use super::pb;

/// The limit of a text, after percent-encoding.
const TEXT_BYTES: usize = 1000;
/// The limit of the whole problem, before base64.
const PROBLEM_BYTES: usize = 2048;

pub(super) fn status(problem: Problem) -> Status {
    let code = problem.class().grpc().into();
    let mut problem = pb::Problem::from(problem);
    if shorten(&mut problem.detail) {
        problem.message = None;
    }
    problem.pointer.iter_mut().for_each(|pointer| _ = shorten(pointer));
    // The messages only repeat the details, so they are dropped first.
    if problem.encoded_len() > PROBLEM_BYTES {
        problem.errors.iter_mut().for_each(|error| error.message = None);
    }
    while problem.encoded_len() > PROBLEM_BYTES
        && (problem.errors.pop().is_some() || problem.suggestions.pop().is_some())
    {}
    if problem.encoded_len() > PROBLEM_BYTES {
        problem.message = None;
    }
    let mut status = Status::new(code, &problem.detail);
    status.metadata_mut().insert_bin("problem-bin", MetadataValue::from_bytes(&problem.encode_to_vec()));
    status
}

/// Returns whether `text` was too long.
fn shorten(text: &mut String) -> bool {
    let mut encoded = 0;
    let overflows = |&(_, c): &(usize, char)| {
        encoded += if c.is_ascii_alphanumeric() { 1 } else { 3 * c.len_utf8() };
        encoded > TEXT_BYTES
    };
    let Some((end, _)) = text.char_indices().find(overflows) else { return false };
    text.replace_range(end.., "…");
    true
}
