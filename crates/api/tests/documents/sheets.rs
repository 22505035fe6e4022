//! A spreadsheet gives the game of the log that says the same.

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
        format!("\"Friday, at \"\"home\"\"\",,\n\n{sheet},,,\n4,Ana,,,,,\n5,,,,,,"),
        format!("{TABLE}{SET_UP}"),
        sheet.replace("2,Ben", "# a comment, with a comma\n#REF!,Ben"),
        format!("{SET_UP}Our turns,,\n{TABLE}"),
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

#[test]
fn what_is_not_read_is_a_warning() {
    let sheet = format!("{SET_UP}{TABLE}")
        .replace("Card\n", "Card,Dice,Notes\n")
        .replace("Rope\n", "Rope,7,Ben has Hall\n");
    assert_eq!(warnings(&sheet), [(4, "unread"), (5, "unread")]);
}

#[test]
fn a_note_that_puts_its_row_in_doubt_is_a_warning() {
    let noted = |note: &str| {
        let sheet = format!("{SET_UP}{TABLE}").replace("Card\n", "Card,Notes\n");
        warnings(&sheet.replace("Rope\n", &format!("Rope,{note}\n")))
    };
    for note in ["not sure", "Accusation!", "Ben skipped"] {
        assert_eq!(noted(note), [(5, "unread")], "{note}");
    }
    assert_eq!(noted("pizza came"), []);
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
    ] {
        let problem = sheet(names, answers).unwrap_err();
        assert!(problem.detail.contains("may have shown nothing"), "{names}: {problem}");
    }
    assert_eq!(sheet("Responder,Card", &["Ben,"]), Ok(sheet("Shown by", &["Ben"]).unwrap()));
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
