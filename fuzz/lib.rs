//! What must hold of every game that a reader accepts.

use whodunit_api::{Budget, Engine, Options, Report, Status, deduce};
use whodunit_core::Game;
use whodunit_format::{GameDocument, GameInput, read_json};

/// Every written form reads back as the same game, and the engines agree on it.
pub fn exercise(game: &Game) {
    let document = GameDocument::from(game);
    let json = serde_json::to_vec(&document).expect("a game is plain JSON");
    let (text, sheet) = (document.to_text(), document.to_sheet());
    for written in
        [read_json::<GameInput>(&json), GameInput::read(text.as_bytes()), GameInput::read(sheet.as_bytes())]
    {
        let again = written
            .and_then(|input| input.to_game())
            .unwrap_or_else(|problem| panic!("{problem}\n{text}\n{sheet}"));
        assert_eq!(GameDocument::from(&again), document, "{text}");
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
    let mut options = Options::default();
    (options.engine, options.odds) = (engine, engine == Engine::Auto);
    // A small budget keeps runs short, and so also reaches the code that handles running out.
    let report = deduce(game, &options, &Budget::new(200_000)).expect("the engines agree");
    serde_json::to_vec(&report).expect("a report is plain JSON");
    report
}
