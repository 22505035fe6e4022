//! What the fuzz targets share: making large inputs, and checking the games that a parser accepts.

use whodunit_api::{Budget, Engine, Options, Report, Status, deduce};
use whodunit_core::Game;
use whodunit_format::{GameDocument, GameInput, MAX_DOCUMENT_BYTES};

/// What stands between the first two of these in an input is repeated.
const REPEAT_MARK: u8 = b'@';

/// `bytes`, with its marked part repeated to about half the size limit.
///
/// Quadratic work shows only on long, repetitive input, which a fuzzer's mutations would hardly ever make.
pub fn expand(bytes: &[u8]) -> Vec<u8> {
    match bytes.splitn(3, |&byte| byte == REPEAT_MARK).collect::<Vec<_>>()[..] {
        [start, part @ [_, ..], end] => {
            [start, &part.repeat(MAX_DOCUMENT_BYTES / 2 / part.len()), end].concat()
        }
        _ => bytes.to_vec(),
    }
}

/// If `bytes` are a game in any form, checks it with [`check_game`].
pub fn check_file(bytes: &[u8]) {
    if let Ok(game) = GameInput::read(&expand(bytes)).and_then(|input| input.to_game()) {
        check_game(&game);
    }
}

/// Checks that every written form reads back as the same game, and that the engines agree on it.
pub fn check_game(game: &Game) {
    let document = GameDocument::from(game);
    let json = serde_json::to_string(&document).expect("a game is plain JSON");
    let text = document.to_text();
    for written in [&json, &text, &document.to_sheet()] {
        let again =
            GameInput::parse(written.trim_start_matches('\u{feff}')).and_then(|input| input.to_game());
        let again = again.unwrap_or_else(|problem| panic!("{problem}\n{written}"));
        assert_eq!(GameDocument::from(&again), document, "{written}");
    }

    let (auto, sat) = (report(game, Engine::Auto), report(game, Engine::Sat));
    let is_decided = |report: &Report| report.complete && report.status != Status::Unknown;
    if is_decided(&auto) && is_decided(&sat) {
        assert_eq!(
            (auto.status, &auto.players, &auto.envelope, &auto.face_down),
            (sat.status, &sat.players, &sat.envelope, &sat.face_down),
            "{text}",
        );
    }
    let cards = auto.odds.iter().flat_map(|odds| &odds.cards).flat_map(|cards| cards.iter());
    for (card, chances) in cards {
        let sum: f64 = chances.iter().map(|(_, chance)| chance).sum();
        assert!((sum - 1.0).abs() < 1e-6, "the chances of {card} add up to {sum}\n{text}");
    }
}

fn report(game: &Game, engine: Engine) -> Report {
    let options = Options { engine, odds: engine == Engine::Auto, ..Options::default() };
    // A small budget keeps runs short, and so also reaches the code that handles running out.
    let report = deduce(game, &options, &Budget::new(200_000)).expect("the engines agree");
    serde_json::to_vec(&report).expect("a report is plain JSON");
    report
}
