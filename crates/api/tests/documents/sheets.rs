//! A spreadsheet gives the game of the log that says the same.

use whodunit_format::{GameDocument, GameInput};

use crate::{encodings, read, warnings};

const SET_UP: &str = "Players:,Ana,Ben,Zoé,,,\nMe:,Ana,,,,,\n,,,,,,\n";
const TABLE: &str = "\
Turn,Player,Suspect,Weapon,Room,Shown by,Card
1,Ana,Peacock,Rope,Study,Zoé,Rope
2,Ben,Mr. Green,,Hall,Zoé,?
3,Zoé,Peacock,Lead Pipe,Study,no one,-
";
const LOG: &str = "Players: Ana, Ben, Zoé\nMe: Ana
Ana suggests Peacock, Rope, Study: Zoé shows Rope
Ben suggests Green, ?, Hall: Zoé shows
Zoé suggests Peacock, Lead Pipe, Study: nobody shows
";

#[test]
fn ways_of_saving_change_nothing() {
    let sheet = format!("{SET_UP}{TABLE}");
    let each_row = |change: fn(&str) -> String| sheet.lines().map(change).collect::<Vec<_>>().join("\n");
    let expected = read(LOG).unwrap();
    for saved in [
        format!("sep=;\n{}", sheet.replace(',', ";")),
        sheet.replace(',', "\t").replace('\n', "\r"),
        sheet.replace(',', " , ").replace(':', ""),
        format!("\n{sheet},,,\n4,,,,,,"),
        format!("{TABLE}{SET_UP}"),
        format!("```csv\n{sheet}```\n"),
        sheet.replace("Ana,Ben,Zoé", ",,Ana,,Ben,,Zoé"),
        sheet.replace("2,Ben", "# a comment, with a comma\n#REF!,Ben"),
        format!("Players: Ana, Ben, Zoé\nMe: Ana\n{TABLE}"),
        sheet.replace("Ana,Ben,Zoé", "\"Ana, Ben, Zoé\"").replace("1,Ana", "1,me"),
        sheet.replace(
            "Turn,Player,Suspect,Weapon,Room,Shown by,Card",
            "#,Asked by,Who?,What?,Where?,DISPROVED_BY,Shown",
        ),
        sheet.replace("2,Ben", "Turn,Player,Suspect,Weapon,Room,Shown by,Card\nRound 2\n2,Ben"),
        each_row(|row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_row(|row| format!("| {} |", row.replace(',', " | "))).replace("Card |", "Card |\n|---|:--|"),
        SET_UP.to_owned()
            + &TABLE
                .lines()
                .map(|row| row.rsplit(',').collect::<Vec<_>>().join(",") + "\n")
                .collect::<String>(),
    ] {
        assert_eq!(read(&saved).as_ref(), Ok(&expected), "{saved}");
        assert_eq!(warnings(&saved), [], "{saved}");
    }
    for bytes in encodings(&sheet) {
        assert_eq!(read(bytes).as_ref(), Ok(&expected));
    }
}

#[test]
fn further_columns() {
    let sheet = "Type,Player,Suggestion,Passed,Skipped,Result,Event
        ,Ana,Plum with the rope in the hall,Ben,,Zoé shows Rope
        suggestion,Ana,\"Plum, Rope, Hall\",,Ben,Zoé
        accusation,Ben,Plum / Rope / Hall,,,wrong
        ,,,,,,Ben has Study";
    let log = "Players: Ana, Ben, Zoé\nMe: Ana
        Ana suggests Plum, Rope, Hall: Ben passes, Zoé shows Rope
        Ana suggests Plum, Rope, Hall: Zoé shows (skipped: Ben)
        Ben accuses Plum, Rope, Hall: wrong
        Ben has Study";
    assert_eq!(read(format!("{SET_UP}{sheet}")), Ok(read(log).unwrap()));
}

#[test]
fn an_empty_answer_is_unknown() {
    for empty in ["", "?", "-"] {
        let sheet = format!("{SET_UP}{TABLE}").replace("no one", empty);
        assert_eq!(read(&sheet), Ok(read(LOG.replace("nobody shows", "nobody asked")).unwrap()));
        assert_eq!(warnings(&sheet), [(7, "unknown_answer")]);
    }
}

#[test]
fn where_everyone_answers_nobody_is_taken_to_have_passed() {
    let sheet =
        format!("Rules:,everyone\n{SET_UP}Player,Suspect,Weapon,Room,Shown by\nAna,Plum,Rope,Hall,Zoé");
    let log = "Rules: everyone\nPlayers: Ana, Ben, Zoé\nMe: Ana\nAna suggests Plum, Rope, Hall: Zoé shows (nobody else asked)";
    assert_eq!(read(&sheet), Ok(read(log).unwrap()));
    assert_eq!(warnings(&sheet), [(6, "unknown_answer")]);
}

/// The sample sheet with one more column, which has `cell` in its first row.
fn with_column(heading: &str, cell: &str) -> String {
    let table = TABLE.replace("Card\n", &format!("Card,{heading}\n"));
    format!("{SET_UP}{}", table.replace("Rope\n", &format!("Rope,{cell}\n")))
}

#[test]
fn a_skipped_row_is_a_warning() {
    let sheet = format!("{SET_UP}{TABLE}4,Ana,,,,,\n5,,,,,,");
    assert_eq!(read(&sheet), Ok(read(LOG).unwrap()));
    assert_eq!(warnings(&sheet), [(8, "unread")]);
}

#[test]
fn a_title_or_a_caption_is_skipped() {
    for sheet in
        [format!("\"Friday, at \"\"home\"\"\",,\n\n{SET_UP}{TABLE}"), format!("{SET_UP}Our turns,,\n{TABLE}")]
    {
        assert_eq!(read(&sheet), Ok(read(LOG).unwrap()), "{sheet}");
    }
}

#[test]
fn a_harmless_column_is_skipped_with_a_warning() {
    for (heading, cell) in [
        ("Notes", "pizza came"),
        ("Notes", "The dog barked (loudly)!"),
        ("Notes", "# Ben had nothing?"),
        ("Notes", "-"),
        ("Date", "3 May 2025 19:30"),
        ("Dice", "7"),
        ("Moved to", "Study"),
        ("Minutes", "12"),
        ("", "tea break"),
        ("# Remarks", "Ben had nothing"),
    ] {
        let sheet = with_column(heading, cell);
        assert_eq!(read(&sheet), Ok(read(LOG).unwrap()), "{cell}");
        assert_eq!(warnings(&sheet), [(4, "unread")], "{cell}");
    }
    assert_eq!(warnings(&with_column("Accusation?", "")), []);
}

#[test]
fn a_note_that_may_bear_on_the_game_is_refused() {
    let notes = [
        "had nothing",
        "couldn’t help",
        "last guess - WRONG",
        "Accusation!",
        "not sure",
        "Ben skipped",
        "Ben has Hall",
        "Ben's in the bathroom",
        "really the wrench",
        "scratch that",
        "oops",
        "hatte nichts",
        "✗",
        "?",
        "*",
        "!",
        "W",
        "❌ sorry",
    ];
    let values = [("Hit", "1"), ("Solved?", "7"), ("Ben", "-"), ("Dice", "void"), ("Time", "never happened")];
    let noted = ["Notes", "Misc", ""].into_iter().flat_map(|heading| notes.map(|note| (heading, note)));
    for (heading, cell) in noted.chain(values) {
        let problem = read(with_column(heading, cell)).unwrap_err();
        assert_eq!(problem.line, Some(5), "{cell}: {problem}");
        for words in [cell, "may change what this row says", "only a remark", "\"Passed\"", "begin it with #"]
        {
            assert!(problem.detail.contains(words), "{cell}: {problem}");
        }
    }
}

#[test]
fn no_other_cell_is_dropped() {
    let far = format!("Zoé,Rope{}wrong", ",".repeat(300));
    for (from, to) in [("1,Ana", "1 (accusation),Ana"), ("1,Ana", "1?,Ana"), ("Zoé,Rope", &far)] {
        assert_eq!(read(format!("{SET_UP}{TABLE}").replace(from, to)).unwrap_err().line, Some(5), "{to}");
    }
    let accusation = "Type,Player,Suggestion,Passed,Result\naccusation,Ben,Plum / Rope / Hall,Ana,wrong";
    assert_eq!(read(format!("{SET_UP}{accusation}")).unwrap_err().line, Some(5));
}

#[test]
fn a_remark_beside_the_players_is_not_a_player() {
    let problem = read("Players:,Ana,Ben,,,checked\nPlayer,Suspect,Weapon,Room,Shown by").unwrap_err();
    assert!(problem.line == Some(1) && problem.detail.contains("\"checked\" stands apart"), "{problem}");
}

#[test]
fn too_many_rows_are_refused() {
    let problem = read(format!("{SET_UP}{TABLE}{}", "4,Ana\n".repeat(300_000))).unwrap_err();
    assert_eq!((problem.status, problem.line), (413, Some(10_005)), "{problem}");
}

#[test]
fn a_bad_row_is_refused_on_its_line() {
    for (from, to, line, words) in [
        ("Weapon", "Wepon", 4, "Not known: \"Wepon\""),
        ("Turn", "Asker", 4, "mean the same"),
        ("Zoé,Rope", "Zoé?,Rope", 5, "doubt"),
        ("Zoé,Rope", ",Rope", 5, "who showed"),
        ("Zoé,Rope", "Zoé,none", 5, "Write one card"),
        ("Zoé,Rope", "\"Ben, Zoé\",", 5, "Only one player"),
        ("Zoé,Rope", "Zoé,Rope,Hall", 5, "beyond the last column"),
        ("Zoé,Rope", "Zoé,\"Rope", 5, "not closed"),
        ("2,Ben", "2,Bem", 6, "\"Ben\"?"),
        ("2,Ben", "2,", 6, "who asked"),
        ("Hall", "- Hall", 6, "Cannot read"),
        ("3,Zoé,Peacock", "\n\n3,Zoé,Pecock", 9, "\"Mrs. Peacock\"?"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let problem = read(format!("{SET_UP}{TABLE}").replace(from, to).replace('\n', end)).unwrap_err();
            assert!(problem.line == Some(line) && problem.detail.contains(words), "{to}: {problem}");
        }
    }
}

#[test]
fn a_row_for_each_responder_is_refused() {
    let sheet = |names: &str, answers: &[&str]| {
        let rows: Vec<_> = answers.iter().map(|answer| format!("Ana,Plum,Rope,Hall,{answer}")).collect();
        read(format!("{SET_UP}Player,Suspect,Weapon,Room,{names}\n{}", rows.join("\n")))
    };
    for (names, answers) in [
        ("Responder,Showed?", &["Ben,"][..]),
        ("Answered by,Showed?", &["Ben,-"]),
        ("Responder,Had a card", &["Zoé,no"]),
        ("Responder,Had a card", &["Ben,"]),
        ("Answered by,Had a card", &["Ben,FALSE"]),
        ("Responder,Card", &["Ben,", "Zoé,Rope"]),
        ("Responder,Card", &["Ben,none"]),
        ("Answered by,Card", &["Ben,-"]),
        ("Answered by,Card", &["Ben,", "Zoé,"]),
        ("Shown by,Card", &["Ben,-", "Zoé,Rope"]),
        ("Refuted by", &["Ben", "Zoé"]),
        ("Result", &["Ben", "nobody"]),
        ("Result", &["Ben passes", "Zoé passes"]),
        ("Shown by,Had a card", &["Ben,no"]),
        ("Responder,Card", &["Ben,"]),
    ] {
        let problem = sheet(names, answers).unwrap_err();
        assert!(problem.detail.contains("may have shown nothing"), "{names}: {problem}");
    }
    assert_eq!(sheet("Shown by,Card", &["Ben,"]), Ok(sheet("Shown by", &["Ben"]).unwrap()));
}

#[test]
fn a_turn_on_several_rows_is_refused_however_its_question_is_repeated() {
    let first = "Ben,Plum,Rope,Hall,Zoé,";
    for (heading, rows) in [
        ("Turn", format!("1,{first}\n1,ben,Professor Plum,rope,Hall,me,Rope")),
        ("Turn", format!("1,{first}\n,Ben,,,,Ana,Rope")),
        ("Turn", format!("1,{first}\n,,,,,Ana,Rope")),
        ("Turn", format!("1,{first}\n,,,,,Ana shows Rope")),
        ("Turn", format!("1.1,{first}\n1.2,Ben,Plum,Rope,Hall,Ana,Rope")),
        ("Turn", format!("1,{first}-\n2,Ben,Plum,Rope,Hall,Ana,Rope")),
        ("Turn", format!("1,{first}\n2,Ana,Green,Rope,Study,Zoé,\n1,Ben,Plum,Rope,Hall,Ana,Rope")),
        ("#", format!("1,{first}\n2,Ben,Plum,Rope,Hall,Ana,Rope")),
    ] {
        let problem =
            read(format!("{SET_UP}{heading},Player,Suspect,Weapon,Room,Shown by,Card\n{rows}")).unwrap_err();
        assert!(problem.detail.contains("Give each turn one row"), "{rows}: {problem}");
    }
    let two_players = "Players:,Ana,Ben\nPlayer,Suspect,Weapon,Room,Responder,Card\nAna,Plum,Rope,Hall,Ben,";
    assert!(read(two_players).unwrap_err().detail.contains("may have shown nothing"));
}

#[test]
fn a_question_may_be_asked_again() {
    let log = "Players: Ana, Ben, Zoé\nMe: Ana
        Ben suggests Plum, Rope, Hall: Zoé shows
        Ben suggests Plum, Rope, Hall: Zoé shows
        Zoé suggests Plum, Rope, Hall: nobody shows
        Zoé accuses Plum, Rope, Hall: wrong";
    let sheet = "Type,Player,Suspect,Weapon,Room,Answered by,Card
        ,Ben,Plum,Rope,Hall,Zoé,-
        ,Ben,Plum,Rope,Hall,Zoé,-
        ,Zoé,Plum,Rope,Hall,nobody,-
        accusation,Zoé,Plum,Rope,Hall,wrong,";
    assert_eq!(read(format!("{SET_UP}{sheet}")), Ok(read(log).unwrap()));
}

#[test]
fn a_sheet_exported_by_release_8b577e7_opens_whole() {
    let sheet = include_str!("fixtures/export-8b577e7.csv");
    assert_eq!(read(sheet), Ok(read(include_str!("fixtures/export-8b577e7.json")).unwrap()));
}

#[test]
fn no_exported_cell_is_a_formula_whatever_the_delimiter() {
    let log = r#"Players: "a;=1+1;", "b\t@SUM(1)", "c,-1,"
        "a;=1+1;" suggests Plum, Rope, Hall: "c,-1," shows
        "b\t@SUM(1)" lacks Rope, Hall"#;
    let game = read(log).unwrap();
    let warnings = GameInput::from(&*with_column("Tea;+1\t-1", "7")).import(None).unwrap().warnings;
    assert_eq!(warnings.len(), 1);
    let sheet = GameDocument { warnings, ..GameDocument::from(&game) }.to_sheet();
    assert_no_formula(&sheet);
    assert!(sheet.contains("# Warning: Line 4"), "{sheet}");
    let imported = GameInput::from(&*sheet).import(None).unwrap();
    assert_eq!((imported.game, imported.warnings), (game, vec![]));
}

pub(crate) fn assert_no_formula(sheet: &str) {
    for delimiter in *b",;\t" {
        let mut builder = csv::ReaderBuilder::new();
        let rows =
            builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(sheet.as_bytes());
        for row in rows.into_records() {
            let is_formula =
                |cell: &str| cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']);
            assert!(!row.unwrap().iter().any(is_formula), "{sheet}");
        }
    }
}

#[test]
fn a_title_may_sound_like_the_names_of_columns() {
    for title in ["Who, what, where", "Who; what; where; result\nFriday"] {
        for game in [LOG, &format!("{SET_UP}{TABLE}")] {
            assert_eq!(read(format!("{title}\n{game}")), Ok(read(LOG).unwrap()), "{title}");
        }
    }
}

#[test]
fn names_keep_their_own_marks() {
    let expected = read("Players: \"_x_\", \"*Star*\", Cy\nStar suggests Plum, Rope, Hall: x shows").unwrap();
    for text in [
        "Players: _x_, *Star*, Cy\n*Star* suggests Plum, Rope, Hall: _x_ shows",
        "*Players:* _x_, *Star*, **Cy**\nStar suggests Plum, Rope, Hall: x shows",
        "Players:,_x_,*Star*,**Cy**\nPlayer,Suspect,Weapon,Room,Shown by\n*Star*,Plum,Rope,Hall,_x_",
    ] {
        let game = read(text).unwrap();
        let names: Vec<_> = game.setup().players().map(|it| game.setup().name_of(it).to_owned()).collect();
        assert_eq!(names, ["_x_", "*Star*", "Cy"], "{text}");
        assert_eq!(game, expected, "{text}");
    }
}
