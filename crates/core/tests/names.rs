//! Cards answer to what people call them, and to nothing that could mean another.

use std::collections::HashSet;

use whodunit_core::{Card, Deck, Edition, Role, nearest};

fn find(edition: &str, typed: &str) -> Result<String, String> {
    let deck = Edition::find(edition).unwrap().deck();
    deck.find(typed).map(|card| deck.name(card).to_string()).map_err(|invalid| invalid.to_string())
}

#[test]
fn every_edition_is_a_deck_whose_cards_answer_to_all_their_names() {
    for edition in Edition::all() {
        let deck = edition.deck();
        let is_clue = !["sleuth", "black-vienna"].contains(&edition.id());
        assert_eq!(deck.category_with(Role::Room).is_some(), is_clue, "{}", edition.id());
        assert_eq!(edition.cards().map(|card| card.id).collect::<HashSet<_>>().len(), deck.cards().len());
        for (index, card) in edition.cards().enumerate() {
            for name in [card.name, card.short].iter().chain(card.aliases) {
                assert_eq!(deck.find(name), Ok(Card::new(index)), "{name}");
                // After an article accents do not count, so "the O" could be Ö.
                if !name.ends_with(['O', 'Ö']) {
                    assert_eq!(deck.find(&format!("the {name}")), Ok(Card::new(index)), "the {name}");
                }
            }
        }
    }
    let first: Vec<&str> = Edition::all().map(Edition::id).take(5).collect();
    assert_eq!(first, ["classic", "classic-uk", "2016", "2023", "master-detective"]);
}

#[test]
fn a_card_answers_to_its_words_and_plain_spellings() {
    for (edition, typed, card) in [
        ("classic", "Colonel", "Colonel Mustard"),
        ("classic", "Miss White", "Mrs. White"),
        ("classic", "a lead pipe", "Lead Pipe"),
        ("classic", "Lead - Pipe!", "Lead Pipe"),
        ("classic", "'Mrs.Peacock'", "Mrs. Peacock"),
        ("2023", "purple", "Professor Plum"),
        ("classic-uk", "Mr. Green", "Reverend Green"),
        ("2012", "Col. Mustard", "Mustard"),
        ("classic-de", "von Porz", "Baronin von Porz"),
        ("classic-de", "die Kuche", "Küche"),
        ("classic-de", "Gruen", "Reverend Grün"),
        ("classic-de", "Frau Weiss", "Frau Weiß"),
        ("classic-es", "el punal", "Puñal"),
        ("classic-es", "salon", "Salón"),
        ("classic-es", "baile", "Salón de baile"),
        ("classic-fr", "hiver", "Véranda"),
        ("classic-it", "l'anticamera", "Anticamera"),
        ("harry-potter", "Goyle", "Crabbe & Goyle"),
        ("harry-potter", "dark arts", "Defense Against the Dark Arts"),
    ] {
        assert_eq!(find(edition, typed).as_deref(), Ok(card));
    }
}

#[test]
fn a_refusal_says_why() {
    for (edition, typed, detail) in [
        ("harry-potter", "Malfoy", "\"Malfoy\" could be Draco Malfoy or Lucius Malfoy: say which."),
        ("harry-potter", "the", "There is no card \"the\"."),
        ("classic", "Colonel Plum", "There is no card \"Colonel Plum\"."),
        (
            "classic",
            "Oberst von Gatow",
            "There is no card \"Oberst von Gatow\". The edition \"classic-de\" has",
        ),
        ("classic", "Lonuge", "There is no card \"Lonuge\". Did you mean \"Lounge\"?"),
        ("classic", "Mr. Rope", "There is no card"),
        ("2016", "White", "There is no card \"White\". The edition \"classic\" has"),
        ("classic", "!Wrench", "The mark in"),
        ("classic", "-Wrench", "The mark in"),
        ("classic", "the wrench?", "The mark in"),
        ("classic", "the -Wrench", "The mark in"),
        ("classic", "{Wrench}", "The mark in"),
        ("classic", "Wrench*", "The mark in"),
        ("classic", "Wrench…", "The mark in"),
        ("classic", "H\u{336}a\u{336}l\u{336}l\u{336}", "There is no card"),
        ("classic", "Rev", "\"Rev\" could be Mr. Green or Revolver"),
        ("classic", "Conserv", "There is no card"),
    ] {
        let refusal = find(edition, typed).unwrap_err();
        assert!(refusal.starts_with(detail), "{refusal}");
    }
    assert!(nearest("Gatow", ["Conservatory", "Rope"]).is_empty());
}

#[test]
fn distinct_names_stay_distinct() {
    let names = ["Zoé", "Zoè", "Kuche", "Küche", "A", "B", "C++", "कुल", "Who ?"];
    let mut deck = Deck::new([("thing", names.into_iter())]).unwrap();
    for (index, name) in names.iter().enumerate() {
        assert_eq!(deck.find(&name.to_uppercase()), Ok(Card::new(index)));
    }
    assert_eq!(deck.find("Zoe").unwrap_err().suggestions, ["Zoé", "Zoè"]);
    for stranger in ["A B", "C", "कल", "?", ""] {
        assert!(deck.find(stranger).is_err(), "{stranger}");
    }
    assert!(deck.add_alias(Card::new(0), "b").is_err());
    deck.add_alias(Card::new(0), "Zoe").unwrap();
    assert_eq!(deck.find("zoe"), Ok(Card::new(0)));
}

#[test]
fn an_abbreviation_fits_every_card_that_it_starts() {
    for (edition, typed, cards) in [
        ("classic", "conserv", &["Conservatory"][..]),
        ("classic", "the Bill Room", &["Billiard Room"]),
        ("classic", "Rev", &["Mr. Green", "Revolver"]),
        ("classic", "Wr", &[]),
        ("classic", "Sol", &[]),
        ("classic", "Wren?", &[]),
        ("master-detective", "Pea", &["Mrs. Peacock", "Miss Peach"]),
        ("harry-potter-floo", "Hog", &["The Hog's Head", "Hogwarts Castle"]),
        ("classic-es", "el salon", &["Salón"]),
    ] {
        let deck = Edition::find(edition).unwrap().deck();
        let fitting = deck.fitting_abbreviation(typed).iter().map(|card| deck.name(card).as_str());
        assert_eq!(fitting.collect::<Vec<_>>(), cards, "{typed}");
    }
}

#[test]
fn an_edition_is_found_by_its_title() {
    for edition in Edition::all() {
        assert_eq!(Edition::find(edition.title()), Ok(edition));
    }
    assert_eq!(Edition::find("discover the secrets").map(Edition::id), Ok("2008"));
    assert!(Edition::find("2016?").is_err());
}

#[test]
fn stacked_accents_name_no_card() {
    assert_eq!(find("classic", "Ro\u{302}\u{301}pe").as_deref(), Ok("Rope"));
    for count in [10, 1_000_000] {
        assert!(find("classic", &format!("Ro{}pe", "\u{323}\u{301}".repeat(count))).is_err());
    }
}
