//! A problem as a call's status, short enough for the 4 KiB of headers that proxies allow by default.

use prost::Message;
use tonic::Status;
use tonic::metadata::MetadataValue;
use whodunit_format::Problem;

use super::pb;

/// For a text, after percent-encoding.
const TEXT_BYTES: usize = 1000;
/// For the problem, before base64.
const PROBLEM_BYTES: usize = 2048;

pub(super) fn status(problem: Problem) -> Status {
    let code = problem.class().grpc().into();
    let mut problem = pb::Problem::from(problem);
    shorten(&mut problem.detail);
    problem.pointer.iter_mut().for_each(shorten);
    while problem.encoded_len() > PROBLEM_BYTES
        && (problem.errors.pop().is_some() || problem.suggestions.pop().is_some())
    {}
    let mut status = Status::new(code, &problem.detail);
    status.metadata_mut().insert_bin("problem-bin", MetadataValue::from_bytes(&problem.encode_to_vec()));
    status
}

fn shorten(text: &mut String) {
    let mut encoded = 0;
    let overflows = |&(_, c): &(usize, char)| {
        encoded += if c.is_ascii_alphanumeric() { 1 } else { 3 * c.len_utf8() };
        encoded > TEXT_BYTES
    };
    if let Some((end, _)) = text.char_indices().find(overflows) {
        text.replace_range(end.., "…");
    }
}
