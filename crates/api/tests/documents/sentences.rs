//! Sentences mean what a player would take them to mean, or are refused.

use whodunit_core::Game;
use whodunit_format::{ClaimInput, EventInput, Problem};

use crate::{assert_same, read};

const HEADER: &str = "Players: Ana, Ben, Cy\nMe: Ana\n";
const ASKED: &str = "Ana suggests Green, Knife, Dining Room";

fn game(events: &str) -> Result<Game, Problem> {
    read(format!("{HEADER}{events}"))
}

#[test]
fn questions() {
    assert_same(
        HEADER,
        "Ana suggests Green, Knife, Dining Room: Cy shows",
        &[
            "I guessed Mr. Green in the dining room with a knife. Cy showed me a card.",
            "Ana asks about the knife, Mr Green, and the Dining Room -> Cy disproves it",
            "Ana suggested it was Rev. Green, with the dagger, in the dining room, and Cy had one of them",
            "**Ana** suggests *Green* / `Knife` / __Dining Room__ (Cy shows)",
            "Ana suggests Green Knife Dining Room—disproved by Cy",
            "Turn 4 - Ana: Green - Knife - Dining - Cy showed her something",
            "Round 2\nAna suggests Green, Knife & Dining Room:\n  - Cy shows!",
            "In the dining room, I suggested Green with the knife. I was shown a card by Cy.",
            "Ana moved to the dining room and asked about Green and the knife: Cy shows",
        ],
    );
    assert_same(
        HEADER,
        "Ben accuses Green, Knife, Hall: wrong",
        &[
            "Ben accused Green with the knife in the hall and was wrong",
            "Ben wrongly accuses Green, Knife, Hall",
            "Ben accuses Green, Knife, Hall (incorrect)",
            "Ben accuses Green, Knife, Hall\nHe was wrong.",
        ],
    );
}

#[test]
fn answers() {
    let header = &format!("{HEADER}{ASKED}");
    let nobody = [
        ". No one could disprove it",
        ", but nobody had any",
        " - everyone passed",
        ": no one",
        "\nunanswered",
    ];
    assert_same(header, ": nobody shows", &nobody);
    let knife = [
        "\nCy showed me the knife",
        ": Cy shows the knife to Ana",
        "; Cy refutes with the Knife",
        ": Cy shows (Knife)",
        ", Cy had the knife",
        ". I was shown the knife by Cy",
    ];
    assert_same(header, ": Cy shows Knife", &knife);
    let listed = [
        ": Ben can't, Cy shows",
        ". Ben has none. Cy has one.",
        ": Ben passes\nCy shows",
        "\nBen: no\nCy: yes",
    ];
    assert_same(header, ": Ben passes, Cy shows", &listed);
    assert_same(
        header,
        ": Ben passes, Cy passes",
        &[
            ": Ben and Cy pass",
            ": Ben showed nothing and Cy didn’t have any",
            ". Neither Ben nor Cy could disprove it",
            ": neither Ben nor Cy had any",
            ". Ben couldn't. Cy couldn't either.",
        ],
    );
    assert_same(header, ": Cy shows (skipped: Ben)", &[": Ben was not asked, Cy shows"]);
}

#[test]
fn only_the_asker_learns_from_being_shown_nothing() {
    for (answer, plain) in [
        ("Cy showed me nothing", "Cy passes"),
        ("Cy did not show me anything", "Cy passes"),
        ("Cy couldn't help me", "Cy passes"),
        ("nobody showed me a card", "nobody shows"),
        ("neither Ben nor Cy showed me anything", "Ben passes, Cy passes"),
    ] {
        assert_eq!(game(&format!("{ASKED}: {answer}")), Ok(game(&format!("{ASKED}: {plain}")).unwrap()));
        let problem = game(&format!("Ben suggests Plum, Rope, Hall: {answer}")).unwrap_err();
        assert!(problem.detail.contains("Ben asked"), "{answer}: {problem}");
    }
}

#[test]
fn a_card_called_something_is_not_a_forgotten_one() {
    let header = "Category a: Something, Else\nCategory b: Up, Down\nPlayers: Ana, Ben\n";
    let turn = "Ana suggests Something, Up: Ben shows";
    assert_same(header, &format!("{turn} \"Something\""), &[&format!("{turn} Something")]);
}

#[test]
fn facts() {
    let has =
        ["Ben holds the rope", "Ben must have a rope", "Ben has got the Rope!", "The rope is in Ben's hand"];
    assert_same(HEADER, "Ben has Rope", &has);
    assert_same(
        HEADER,
        "Ben has Rope\nBen has Hall",
        &[
            "Ben has the rope and the hall",
            "Ben has Rope. So, Ben has Hall.",
            "Ben has Rope and Ben has Hall",
        ],
    );
    assert_same(
        HEADER,
        "Ben has one of Rope, Hall",
        &["Ben has either the rope or the hall", "Ben has Rope/Hall"],
    );
    let lacks = [
        "Ben doesnt have the rope or the hall",
        "Ben has neither Rope nor Hall",
        "Ben can't have any of Rope, Hall",
    ];
    assert_same(HEADER, "Ben lacks Rope, Hall", &lacks);
    assert_same(HEADER, "Ben has Rope\nBen lacks Hall", &["Ben has the rope but not the hall"]);
    assert_same(
        HEADER,
        "Ben lacks Rope\nCy lacks Rope",
        &["Neither Ben nor Cy has the rope", "Ben and Cy don't have Rope"],
    );
    assert_same(
        HEADER,
        "envelope lacks Plum",
        &["It wasn't Plum", "Plum is not in the envelope", "The killer isn't Plum", "Plum is innocent"],
    );
    assert_same(
        HEADER,
        "Hand: Plum, Green, Rope, Knife, Hall, Study",
        &["My cards: Plum, Green, Rope, Knife, Hall and the Study"],
    );
}

#[test]
fn a_card_shown_in_private_stays_so_in_a_referees_record() {
    let header = "Players: Ana, Ben, Cy\nHand of Cy: Plum, Green, Rope, Knife, Hall, Study\n";
    assert_same(
        header,
        "Ben has Wrench (seen by: Ana, Ben)",
        &["Ben showed Ana the wrench", "Ana was shown the wrench by Ben"],
    );
}

#[test]
fn names_may_hold_the_words_of_the_grammar() {
    let header = "Category a: Salt and Pepper, Salt, Pepper, No Man's Land, Dr. No\nCategory b: Man in the Moon, Moon, It\n\
                  Players: I (2), Moon (2), No One (2)\n";
    assert_same(header, "\"I\" has \"Salt and Pepper\"", &["I have Salt and Pepper"]);
    assert_same(header, "\"No One\" has \"No Man's Land\"", &["no one has no mans land"]);
    assert_same(header, "I lacks Salt", &["I have no Salt"]);
    assert_same(header, "I suggests Salt, It: \"Moon\" shows", &["I suggest Salt with It, Moon shows"]);
    assert_same(
        header,
        "I suggests Salt, \"Man in the Moon\": Moon shows",
        &["I ask Man in the Moon and Salt. Moon shows"],
    );
    let header = "Deck: 2008\nPlayers: Jack, Ben, Cy\nJack suggests Mustard, Axe, Spa";
    assert_same(header, ": Cy shows", &[": Cy showed Jack"]);
}

#[test]
fn what_is_doubtful_or_unclear_is_refused() {
    let facts = "Ben has -Rope|Ben has - Rope|Ben has ! Rope|Ben has Rope ?|Ben has (Rope)|(Ben has Rope)|envelope? has Rope|Ben has ~~Rope~~|Ben? has Rope|\
        -Ben has Rope|Ben has Rope -|Ben might have Rope|Ben may not have Rope|Ben could have Rope|I think Ben has Rope|\
        If Ben has Rope, Cy has Hall|Ben has Rope, I guess|Ben has Rope (maybe)|Ben has Rope. Or not.|Ben never has Rope|\
        Ben says he has Rope|Ben has Rope or not|Ben or Cy has Rope|Ben and Cy have Rope|Nobody had Rope|\
        Ben doesn't have Rope and Hall|Ben lacks Rope or Hall|Ben has Rope and Hall or Plum|Ben didn't show the Rope|\
        Ben doesn't have one of Rope, Hall|Ben has only Rope|It wasn't Plum with the Rope|It wasn't Plum, Rope, Hall|\
        Ben has Rope, Plum and Hall are in the envelope|Ben has Room|Ben shows|Ben passes|wrong|\
        Ben accuses Plum, Rope, Hall|Ben accuses Plum, Rope, Hall: Cy wins|Ben asks Cy about Plum, Rope, Hall: Cy shows|\
        Ben: Plum, Rope, Hall\nCy showed the Rope|Ben suggests Plum, Rope, Hall\nCy showed me the Rope|\
        Ben suggests Plum or Green, Rope, Hall: Cy shows|Ben suggests Plum?, Rope, Hall: Cy shows|\
        Plum or Green is innocent|Plum is not innocent|Plum is innocent?|Ben entered the Rope|\
        In the Hall, Ben suggests Plum, Rope, Study: Cy shows|Ben entered the Hall and accused Plum, Rope: wrong";
    let answers = "|, Cy|: Ben, Cy shows|: Cy shows Knife?|: Cy shows Knife or Green|: Cy? shows|: Ben didn't answer|\
        : Ben doesn't have it|: Cy shows, nobody shows|: nobody shows?|: Cy showed Ben|: right|: Cy has Rope|\
        : Cy shows\nBen passes|: nobody but Cy shows|: Cy answered no|: not everyone passes|\
        : neither Ben nor Cy answered|: neither Ben nor Cy showed the Knife|: neither Ben nor Cy passed|\
        : Ben was shown a card by Cy|: I was not shown the Knife by Cy";
    let answers = answers.split('|').map(|answer| format!("{ASKED}{answer}"));
    for line in facts.split('|').map(String::from).chain(answers) {
        assert!(game(&line).is_err(), "{line}");
    }
}

#[test]
fn a_refusal_says_what_stopped_it() {
    for (line, words) in [
        ("Ben probably has Rope", "\"probably\" may doubt"),
        ("Ben only has Rope", "\"only\" may doubt"),
        ("Ben has Rope?", "\"Rope?\" may doubt"),
        ("Ben has the Lead Pype", "no card \"the Lead Pype\""),
        ("Ben suggests Plum with the Rpoe in the Hall: Cy shows", "Did you mean \"Rope\"?"),
        ("Ben suggests Plum, Rope, Hall: Cyy shows", "Did you mean \"Cy\"?"),
        ("Ben suggests Plum, Rope, Knife, Hall: Cy shows", "of one category, weapon"),
        ("Ben suggests Plum, Rope: Cy shows", "No room is named"),
        ("Ben has Heizungsrohr", "\"classic-de\""),
        ("face_down has Rope", "Face down: 4"),
    ] {
        let detail = game(line).unwrap_err().into_fields().detail;
        assert!(detail.contains(words), "{line}: {detail}");
    }
    assert!(read("Players: Ana, Ben\nI have Rope").unwrap_err().detail.contains("\"Me: Ana\""));
}

#[test]
fn claims_and_single_events_share_the_grammar() {
    let game = game("").unwrap();
    let claim = |text: &str| ClaimInput::from(text).to_claim(&game);
    for (text, plain) in [
        ("I must have the knife", "Ana has Knife"),
        ("The weapon is the rope", "envelope has Rope"),
        ("Green did it", "envelope has Green"),
        ("It was Green or Plum", "envelope has one of Green, Plum"),
        ("Green did it with the rope in the hall", "solution is Green, Rope, Hall"),
        ("The envelope contains Green, Rope and Hall", "solution is Green, Rope, Hall"),
        ("It must be Green in the hall", "solution is Green, ?, Hall"),
    ] {
        assert_eq!(claim(text), Ok(claim(plain).unwrap()), "{text}");
    }
    for text in [
        "Ben has Rope and Hall",
        "Ben has Rope (ignored)",
        "Cy shows Rope",
        "It was Green and Plum",
        "// Ben has Rope",
    ] {
        assert!(claim(text).is_err(), "{text}");
    }
    let event = |text: &str| EventInput::from(text).to_entry(game.setup());
    assert_eq!(event("Cy showed me the rope"), Ok(event("Cy has Rope").unwrap()));
    assert!(event("Cy has Rope and Hall").unwrap_err().detail.contains("2 events"));
}

#[test]
fn what_only_looks_like_a_fact_is_refused() {
    let lines = "- [ ] Ben has Rope|[] Ben has Rope|Ben has [ ] Rope|Ben helped Plum|Ben helped with Plum|\
        Ben answered Plum|The room is Plum|The room is not Plum|The weapon is Rope or Plum|Plum is the room|\
        The murderer is the Rope|The murder weapon is the Hall|The Rope is not the crime scene";
    for line in lines.split('|') {
        assert!(game(line).is_err(), "{line}");
    }
    assert_same(HEADER, "envelope has Hall", &["The room is the Hall", "The Hall is the crime scene"]);
    assert_same(HEADER, "It was Plum, Rope", &["The murderer is Plum with the Rope"]);
    let header = &format!("{HEADER}{ASKED}");
    assert_same(header, ": Cy shows", &[": Cy helped me", ": Cy answered"]);
    assert_same(header, ": Cy shows Knife", &[": Cy answered with the Knife"]);
}
