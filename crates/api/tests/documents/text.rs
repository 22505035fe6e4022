use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{LOG, document, encodings, read, warnings};

fn each_line(change: impl Fn(usize, &str) -> String) -> String {
    (1..)
        .zip(LOG.lines())
        .map(|(number, line)| if line.is_empty() { "\n".into() } else { change(number, line) + "\n" })
        .collect()
}

#[test]
fn ways_of_saving_and_typing_change_nothing() {
    let clean = read(document().to_string()).unwrap();
    let typed = [
        LOG.replace('\n', "\r"),
        LOG.replace('\n', "\n\n  # a comment: Ben has Rope\n"),
        LOG.replace("\n\n", "\n-----\nEvents:\n"),
        LOG.replace(", ", ";"),
        LOG.replace(", ", "\t"),
        LOG.replace(", ", "\t").replace(": ", ":\t").replace(" (", "\t(").replace(" shows ", "\tshows\t"),
        LOG.replace(' ', " \u{a0}").replace(':', " :"),
        LOG.replace(" (6)", "").replace("Deck: classic", ""),
        LOG.replace("Ben", "“Ben”"),
        LOG.replace("suggests", "SUGGESTS").replace("Hand", "hand").replace("nobody shows", "Nobody Shows"),
        LOG.replace("Zoé shows\n", "Zoé shows a card\n"),
        each_line(|_, line| format!("\t{line}.  ")),
        each_line(|_, line| format!("{line} # was it?")),
        each_line(|_, line| format!("\"{line}\",,")),
        each_line(|_, line| format!("- {line}")),
        each_line(|number, line| format!("{number}. {line}")),
        each_line(|number, line| format!("{number}) {line}")),
        each_line(|number, line| format!("{number}\t{line}")),
        each_line(|number, line| format!("Turn {number}: {line}")),
    ];
    for log in typed {
        assert_eq!(read(&log).as_ref(), Ok(&clean), "{log}");
    }
    for bytes in encodings(LOG) {
        assert_eq!(read(&bytes).as_ref(), Ok(&clean), "{:?}", &bytes[..8]);
    }
}

#[test]
fn titles_are_skipped_with_a_warning() {
    for title in [
        "Friday night",
        "Friday night: game 2\n=====",
        "Murder in the Library",
        "Clue with Ana, Ben and Zoé",
        "[Sunday] 12\" of snow (at last",
        "Date: 2024-05-01\nHost: Ben",
        "Grandma has a birthday",
        "My 3 best games",
        "Hands down, the best game",
        "Players' night",
        "Clue 2023",
        "My first game",
        "Dec 2023",
        "Re: Friday",
        "Ana was here",
        "Grandma has a party in the Library",
        "Year: 2012",
        "Sat 3 May - Murder in the Library (part two)",
        "-- Friday --",
    ] {
        assert_eq!(read(format!("{title}\n{LOG}")), read(LOG), "{title}");
        assert_eq!(warnings(&format!("{title}\n{LOG}"))[0].0, 1, "{title}");
    }
}

#[test]
fn a_mistyped_line_is_never_a_title() {
    let rest = LOG.replace("Deck: classic\n", "");
    for line in [
        "Dekc: 2016",
        "Deck 2016",
        "Deck = 2016",
        "Deck; classic-uk",
        "Deck master detective",
        "Version: 2016",
        "Rulse: everyone answers",
        "Rules everyone answers",
        "Answering: everyone",
        "Face down 3",
        "Face dwon: 3",
        "Faceup Rope",
        "Leftover: Rope",
        "Categroy weapon: Axe, Bow",
        "Category weapon Axe, Bow",
        "Hand of Ben Rope",
        "Ben's hand: Rope, Hall",
        "Ben has Rope",
        "Ben has Rpoe",
        "Bne has Rope",
        "Ben hsa Rope",
        "Ben holds Rope",
        "Zoé showed me the knife",
        "I think Ben revealed the rope",
        "Ben passes",
        "Plum is in the envelope",
        "4;B;Sc;Kn;Ha;Z",
        "Ben\tScar\tKni\tHal",
        "Bne has one of Rope, Hall",
        "Ben sugests Plum, Rope, Hall: Ana shows",
        "1. Ben accuses Plum, Rope, Hall: wrong",
    ] {
        assert_eq!(
            read(format!("{line}\n{rest}")).map_err(|problem| problem.line).err(),
            Some(Some(1)),
            "{line}"
        );
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (from, to, line, words) in [
        ("classic", "clasic", 1, "\"classic\"?"),
        ("Zoé (6)", "Zoé (5)", 2, "add up to 17"),
        ("Zoé (6)", "Zoé (six)", 2, "Ana (5)"),
        ("Ana (6), Ben (6), Zoé (6)", "Ana, Ben and Zoé", 2, "commas"),
        ("Ana (6), Ben (6), Zoé (6)", "Ana, Ben & Zoé", 2, "commas"),
        ("Ana (6), Ben (6), Zoé (6)", "Ana Ben Zoé", 2, "commas"),
        ("Deck", "// Deck", 1, "begins with #"),
        ("Ben suggests", "; Ben suggests", 7, "begins with #"),
        ("Me: Ana", "Me: Anna", 3, "\"Ana\"?"),
        ("Me: Ana", "Deck: 2016", 3, "Line 1 gives this already"),
        ("Me: Ana", "", 4, "Me: Ana"),
        ("Hand:", "Hnad:", 4, "\"Hand\"?"),
        ("Lounge", "Lonuge", 4, "\"Lounge\"?"),
        ("\n\n", "\nHand of Bem: Rope\n", 5, "\"Ben\"?"),
        ("\n\n", "\nHand of Ben: Rope\n", 5, "lists 1 card,"),
        ("\n\n", "\nwe stopped for tea\n", 5, "a comment begins with #"),
        ("shows Rope", "shows Hall", 6, "not one of the suggested"),
        ("shows Rope", "shows Rope, Study", 6, "Rope, Study"),
        ("shows Rope", "shows Rope (ignroed)", 6, "(ignored)"),
        ("Ben suggests", "Ben sugests", 7, "\"suggests\"?"),
        ("Hall: Zoé shows", "Hall", 7, "nobody shows"),
        ("Knife", "\"Knife", 7, "not closed"),
        ("wrong", "maybe", 9, "\": right\""),
    ] {
        let problem = read(LOG.replace(from, to).replace('\n', "\r\n")).unwrap_err();
        assert_eq!((problem.line, &problem.pointer), (Some(line), &None), "{problem:?}");
        assert!(problem.detail.starts_with(&format!("Line {line}: ")), "{problem:?}");
        assert!(problem.detail.contains(words), "{problem:?} lacks {words}");
    }
}

#[test]
fn what_may_have_been_meant_otherwise_is_a_warning() {
    for title in ["Master Detective", "Friday: Harry Potter!", "Clue 2016", "the 2023 edition"] {
        assert_eq!(warnings(&format!("{title}\nPlayers: Ana, Ben")), [(1, "title_names_edition")], "{title}");
    }
    assert_eq!(warnings("Plum and his rope\nPlayers: Ana, Ben"), [(1, "unread")]);
    assert_eq!(warnings("\nPlayers: Ana, Ben, Carl und Dora"), [(2, "joined_players")]);
    for titled in [
        "Master Detective\nDeck: master-detective\nPlayers: Ana, Ben, Cy",
        "Christmas 2023\nPlayers: Ana, \"Carl und Dora\", and Ben",
    ] {
        assert_eq!(warnings(titled), [(1, "unread")], "{titled}");
    }
}

#[test]
fn every_bad_line_is_reported_at_once() {
    let log =
        LOG.replace("Lounge", "Lonuge").replace("Ben suggests", "Bem suggests").replace("wrong", "perhaps");
    let problem = read(log).unwrap_err();
    assert!(problem.detail.ends_with("\"Lounge\"? Lines 7 and 9 are refused too."), "{problem}");
    let errors: Vec<_> = problem.errors.iter().map(|error| (error.line.unwrap(), error.code)).collect();
    assert_eq!(errors, [(4, "unknown_name"), (7, "unknown_name"), (9, "unreadable")]);
    let many = read(format!("{LOG}{}", "Ben has Rpoe\n".repeat(500))).unwrap_err();
    assert!(many.errors.len() == 50 && many.detail.ends_with("reading stopped there."), "{many}");
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let marks = "\"\\():,;\t#?.\n\0 1{[]}“é".as_bytes();
    let mut refused = 0;
    for sample in [LOG.to_owned(), document().to_string()].iter().cycle().take(3000) {
        let mut bytes = sample.clone().into_bytes();
        for _ in 0..rng.random_range(1..5) {
            let start = rng.random_range(0..bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..6));
            bytes.splice(start..end, [marks[rng.random_range(0..marks.len())]]);
        }
        refused += usize::from(read(&bytes).is_err());
    }
    assert!((1500..3000).contains(&refused), "{refused} were refused");
}
