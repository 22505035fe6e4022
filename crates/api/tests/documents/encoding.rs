//! Bytes are UTF-8, or UTF-16 with a byte order mark, or in the encoding that the user names.

use serde_json::json;
use whodunit_api::{Line, LineSplitter};
use whodunit_format::{Code, Encoding, Problem, decode, decode_utf8};

use crate::{LOG, encodings};

/// `text`, which must be within Latin-1, in encodings that must be named, each with its label.
fn named_encodings(text: &str) -> [(&'static str, Vec<u8>); 3] {
    [
        ("latin1", text.chars().map(|c| u8::try_from(c).unwrap()).collect()),
        ("UTF-16LE", text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (" utf-16be ", text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ]
}

fn split(bytes: &[u8], encoding: Encoding, piece: usize) -> Vec<Line> {
    let mut splitter = LineSplitter::new(encoding);
    bytes.chunks(piece).for_each(|piece| splitter.push(piece));
    splitter.finish();
    std::iter::from_fn(|| splitter.next_line()).collect()
}

fn assert_names_both_remedies(problem: &Problem) {
    assert!(problem.is(Code::Unreadable));
    for words in ["not UTF-", "Save the file as UTF-8", "--encoding", "charset", "encoding="] {
        assert!(problem.detail.contains(words), "{problem}");
    }
}

#[test]
fn an_encoding_is_never_guessed() {
    for (label, bytes) in named_encodings(LOG) {
        assert_names_both_remedies(&decode(&bytes).unwrap_err());
        assert_eq!(label.parse::<Encoding>().unwrap().decode(&bytes).unwrap(), LOG);
    }
    let polish = b"Deck: classic\nPlayers: Ana, \xa3ucja";
    assert_eq!(decode(polish).unwrap_err().line, Some(2));
    assert_eq!(decode_utf8(polish).unwrap_err(), decode(polish).unwrap_err());
    assert!("windows-1250".parse::<Encoding>().unwrap().decode(polish).unwrap().ends_with("Łucja"));
}

#[test]
fn other_malformed_bytes_are_refused() {
    let utf16_without_mark: Vec<u8> = "Players: Ana".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16_without_mark[..], b"\xff\xfeA\0B", b"\xff\xfe\0\0A\0\0\0", b"\xef\xbb\xbfZo\xe9"] {
        assert_names_both_remedies(&decode(bytes).unwrap_err());
    }
}

#[test]
fn a_byte_order_mark_overrides_the_label() {
    let encoding: Encoding = "windows-1252".parse().unwrap();
    for bytes in encodings("Zoé").iter().filter(|bytes| bytes[0] != b'Z') {
        assert_eq!(encoding.decode(bytes).unwrap(), "Zoé");
    }
}

#[test]
fn an_unknown_label_is_refused() {
    for label in ["", "ansi", "iso-2022-kr"] {
        assert!(label.parse::<Encoding>().unwrap_err().is(Code::UnknownValue));
    }
}

#[test]
fn a_batch_may_be_in_a_named_encoding() {
    let batch = format!("{}\n{}", json!({"game": LOG}), json!({"id": "é"}));
    let expected = split(batch.as_bytes(), Encoding::default(), usize::MAX);
    for (label, bytes) in named_encodings(&batch) {
        for piece in [1, 3, usize::MAX] {
            assert_eq!(split(&bytes, label.parse().unwrap(), piece), expected, "{label}");
            let unnamed = split(&bytes, Encoding::default(), piece);
            assert_eq!(unnamed.len(), 2);
            unnamed.iter().for_each(|line| assert_names_both_remedies(&line.text().unwrap_err()));
        }
    }
}

#[test]
fn a_malformed_line_does_not_affect_the_others() {
    for batch in [&b"{}\n{\"id\": \"\xe9\"}\n{}"[..], b"[{},{\"id\": \"\xe9\"},{}]", b"{}\n\xc3\n{}"] {
        for piece in [1, usize::MAX] {
            let lines = split(batch, Encoding::default(), piece);
            let texts: Vec<_> = lines.iter().map(|line| (line.number(), line.text().ok())).collect();
            assert_eq!(texts, [(1, Some("{}")), (2, None), (3, Some("{}"))]);
        }
    }
}
