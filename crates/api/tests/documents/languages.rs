//! Notes and spreadsheets in other languages mean what their English forms do, or are refused.

use whodunit_format::{ClaimInput, GameDocument, take_language};
use whodunit_messages::Language;

use crate::round_trip::games;
use crate::sheets::assert_no_formula;
use crate::{assert_refused, assert_same, read};

/// The same turns in one language: each English form, with the ways to say it.
struct Notes {
    edition: &'static str,
    header: &'static str,
    sentences: &'static [(&'static str, &'static [&'static str])],
    refused: &'static [&'static str],
}

const NOTES: [Notes; 6] = [
    Notes {
        edition: "classic-de",
        header: "Spieler: Ana, Ben, Cy\nIch: Ana\n",
        sentences: &[
            (
                "Ana suggests Porz, Dolch, Küche: Ben passes, Cy shows Dolch",
                &[
                    "Ich verdächtige Frau Porz mit dem Dolch in der Küche. Ben kann nicht, Cy zeigt mir den Dolch.",
                    "Ana hat nach Porz, Dolch und Kueche gefragt. Ben hat nichts gezeigt. Cy hat mir den Dolch gezeigt.",
                    "Zug 4: Ana SCHLÄGT Porz, Dolch, Küche vor: Ben passt, Cy zeigt Ana den Dolch",
                    "Ana verdaechtigt Porz, Dolch, Küche\nBen kann nichts zeigen\nCy widerlegt mit dem Dolch",
                    "Dann frage ich nach Porz, Dolch, Küche. Dann passt Ben, und dann zeigt mir Cy den Dolch.",
                    "Danach schlägt Ana Porz, Dolch, Küche vor. Ben hat nichts. Dann hat Cy den Dolch gezeigt.",
                    "Dann fragt Ana nach Porz, Dolch, Küche. Ben kann nicht. Gezeigt hat Cy den Dolch.",
                ],
            ),
            (
                "Ben suggests Grün, Seil, Salon: nobody shows",
                &["Ben vermutet Grün, Seil, Salon. Keiner kann."],
            ),
            (
                "Ben accuses Grün, Seil, Salon: wrong",
                &[
                    "Ben klagt Grün mit dem Seil im Salon an und liegt falsch",
                    "Ben beschuldigt Grün, Seil, Salon: stimmt nicht",
                ],
            ),
            (
                "Ben has Seil",
                &["Ben hat das Seil", "Das Seil hat Ben.", "Das Seil ist bei Ben", "Ben has Seil"],
            ),
            ("Ben lacks Seil", &["Ben hat das Seil nicht", "Ben hat kein Seil", "Das Seil hat Ben nicht"]),
            ("Ben lacks Seil, Dolch", &["Ben hat weder das Seil noch den Dolch"]),
            ("Ben has one of Seil, Dolch", &["Ben hat entweder das Seil oder den Dolch"]),
            ("envelope has Porz", &["Die Täterin ist Porz", "Porz ist im Umschlag", "Porz war es"]),
            ("envelope lacks Bloom", &["Bloom war es nicht", "Es war nicht Bloom"]),
        ],
        refused: &[
            "Ben hat vielleicht das Seil",
            "Ben hat Seil, Dolch nicht",
            "Ben hat das Seil und den Dolch nicht",
            "Ben hat das Seil nicht gezeigt",
            "Ben hat das Seil gezeigt bekommen",
            "Ben hat das Seil nicht mehr",
            "Mir zeigt Ben das Seil",
            "Hat Ben das Seil",
            "Fragt Ben nach Porz, Dolch, Küche: keiner",
            "Ana würfelt und fragt Ben nach Porz, Dolch, Küche: keiner",
            "Dann hat Ben vielleicht das Seil",
            "Ana fragt Porz, Dolch, Küche. Gezeigt hat Cy nicht.",
            "Ana fragt Porz, Dolch, Küche. Dann zeigt Cy den Dolch nicht.",
            "Bloom und Porz waren es nicht",
            "Bloom war es wohl nicht",
            "Ben fragt Bloom, Dolch, Küche: Cy zeigt. Bloom war es nicht.",
            "Ben has das Seil nicht",
            "Ana fragt Porz, Dolch, Küche: Ben passt, Cy nicht",
            "Ana fragt Porz, Dolch, Küche: Cy zeigt den Dolch nicht",
        ],
    },
    Notes {
        edition: "classic-nl",
        header: "Spelers: Ana, Ben, Cy\nIk: Ana\n",
        sentences: &[
            (
                "Ana suggests Geelen, Dolk, Hal: Ben passes, Cy shows Dolk",
                &[
                    "Ik verdenk Van Geelen met de dolk in de hal. Ben kan niet, Cy laat mij de dolk zien.",
                    "Ana stelt Geelen, dolk en hal voor: Ben laat niets zien, Cy heeft de dolk laten zien",
                    "Dan vraagt Ana naar Geelen, dolk en hal. Ben past, daarna laat Cy de dolk zien.",
                ],
            ),
            (
                "Ben accuses Wit, Touw, Hal: wrong",
                &["Ben beschuldigt Mevrouw de Wit met het touw in de hal: fout"],
            ),
            ("envelope lacks Pimpel", &["Pimpel was het niet"]),
            ("Ben lacks Touw", &["Ben heeft het touw niet", "Ben heeft geen touw"]),
            ("Ben has one of Touw, Dolk", &["Ben heeft het touw of de dolk", "Ben heeft een van touw, dolk"]),
        ],
        refused: &[
            "Ben heeft misschien het touw",
            "Ben heeft het touw niet laten zien",
            "Ben heeft touw, dolk niet",
        ],
    },
    Notes {
        edition: "classic-fr",
        header: "Joueurs\u{a0}: Ana, Ben, Cy\nMoi : Ana\n",
        sentences: &[
            (
                "Ana suggests Olive, Corde, Salle à manger: Ben passes, Cy shows Corde",
                &[
                    "Je soupçonne le docteur Olive avec la corde dans la salle à manger. Ben n’a rien, Cy me montre la corde.",
                    "J'ai demandé Olive, corde et salle a manger : Ben ne peut pas, Cy m'a montré la corde",
                    "Ana suggere Olive, corde, manger : Ben n'a rien montré, Cy montre la corde à Ana",
                ],
            ),
            (
                "Ben suggests Rose, Corde, Véranda: nobody shows",
                &["Ben propose Rose, corde, jardin d'hiver : personne ne répond"],
            ),
            (
                "Ben accuses Rose, Corde, Hall: wrong",
                &["Ben accuse Rose avec la corde dans le hall et se trompe"],
            ),
            ("Ben lacks Corde, Hall", &["Ben n'a ni la corde ni le hall", "Ben n'a pas la corde ni le hall"]),
            ("envelope has Corde", &["La corde est dans l'enveloppe"]),
        ],
        refused: &[
            "Ben a peut-être la corde",
            "Ben n'a que la corde",
            "Ben n'a plus la corde",
            "J a la corde",
        ],
    },
    Notes {
        edition: "classic-es",
        header: "Jugadores: Ana, Ben, Cy\nYo: Ana\n",
        sentences: &[
            (
                "Ana suggests Mora, Puñal, Cocina: Ben passes, Cy shows Puñal",
                &[
                    "Sugiero al profesor Mora con el puñal en la cocina. Ben no tiene nada, Cy me enseña el puñal.",
                    "Ana preguntó por Mora, punal y cocina: Ben no puede, Cy le muestra a Ana el puñal",
                ],
            ),
            (
                "Ben accuses Mora, Cuerda, Cocina: right",
                &["Ben acusa a Mora con la cuerda en la cocina y acierta"],
            ),
            ("Ana accuses Mora, Cuerda, Cocina: wrong", &["Acuso a Mora con la cuerda en la cocina y fallo"]),
            (
                "Ben accuses Mora, Cuerda, Cocina: wrong",
                &["Ben acuso a Mora con la cuerda en la cocina y fallo"],
            ),
            ("Ben has Cuerda", &["Ben tiene la cuerda", "La cuerda la tiene Ben"]),
            (
                "Ana lacks Cuerda, Cocina",
                &["No tengo ni la cuerda ni la cocina", "Yo no tengo la cuerda ni la cocina"],
            ),
        ],
        refused: &[
            "Ben quizá tiene la cuerda",
            "¿Ben tiene la cuerda?",
            "Ben, tengo la cuerda",
            "Acusó a Mora con la cuerda en la cocina y falló",
            "Ben sugiere Mora, cuerda, cocina: nadie. Acuso a Mora con la cuerda en la cocina y fallo",
            "Le enseno la cuerda a Cy",
            "Ana sugiere Mora, puñal, cocina: Ben pasa, Cy no",
            "Ana sugiere Mora, puñal, cocina\nBen pasa\nCy no",
        ],
    },
    Notes {
        edition: "classic-it",
        header: "Giocatori: Ana, Ben, Cy\nIo: Ana\n",
        sentences: &[
            (
                "Ana suggests Green, Corda, Ingresso: Ben passes, Cy shows Corda",
                &[
                    "Chiedo il reverendo Green con la corda nell'ingresso. Ben non può, Cy mi ha mostrato la corda.",
                ],
            ),
            (
                "Ben accuses Plum, Corda, Studio: wrong",
                &["Ben accusa Plum con la corda nello studio e sbaglia"],
            ),
            ("Ben has Ingresso", &["Ben ha l’ingresso", "L'ingresso ce l'ha Ben"]),
            ("Ben lacks Corda, Studio", &["Ben non ha né la corda né lo studio"]),
            ("envelope has Corda", &["La corda è nella busta"]),
        ],
        refused: &[
            "Ben forse ha la corda",
            "Ben ha la corda è lo studio",
            "Ben non ha più la corda",
            "Plum .è innocente",
        ],
    },
    Notes {
        edition: "classic-br",
        header: "Jogadores: Ana, Ben, Cy\nEu: Ana\n",
        sentences: &[
            (
                "Ana suggests Branca, Faca, Hall: Ben passes, Cy shows Faca",
                &["Dei o palpite Dona Branca com a faca no hall. Ben nao tem, Cy me mostrou a faca."],
            ),
            (
                "Ben suggests Rosa, Cano, Hall: nobody shows",
                &["Ben pergunta por Rosa, cano e hall: ninguém tem nada"],
            ),
            ("Ben accuses Rosa, Cano, Hall: wrong", &["Ben acusou Rosa com o cano no hall e errou"]),
            ("Ben lacks Faca, Cano", &["Ben não tem a faca nem o cano", "O Ben não tem a faca nem o cano"]),
        ],
        refused: &["Ben talvez tem a faca", "Acho que Ben tem a faca", "Ben não tem a faca e o cano"],
    },
];

#[test]
fn the_players_line_selects_the_language_and_the_edition() {
    let mut faults = Vec::new();
    for Notes { edition, header, sentences, refused } in NOTES {
        for (plain, others) in sentences {
            let expected = read(format!("Deck: {edition}\nPlayers: Ana, Ben, Cy\nMe: Ana\n{plain}")).unwrap();
            faults.extend(others.iter().filter_map(|other| match read(format!("{header}{other}")) {
                Ok(game) => (game != expected).then(|| format!("{other} is misread")),
                Err(problem) => Some(problem.into_fields().detail),
            }));
        }
        let accepted = refused.iter().filter(|text| read(format!("{header}{text}")).is_ok());
        faults.extend(accepted.map(|text| format!("{text} is accepted")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_player_who_is_named_like_a_suspect_is_not_cleared() {
    assert!(read("Spieler: Ana, Bloom, Cy\nBloom war es nicht").is_err());
}

#[test]
fn errors_name_categories_in_the_language() {
    let german: Language = "de".parse().unwrap();
    for (text, expected) in [
        ("Ana fragt Porz, Dolch: keiner", "Kategorie Raum:"),
        ("Ana fragt Porz, Dolch, Seil: keiner", "Kategorie, Tatwaffe:"),
        ("Spieler;Gezeigt von;Karte\nAna;Cy;Seil", "Spalte: Verdächtiger, Waffe und Raum."),
    ] {
        let detail =
            german.scope(|| read(format!("Spieler: Ana, Ben, Cy\n{text}")).unwrap_err().into_fields().detail);
        assert!(detail.contains(expected), "{detail}");
    }
}

#[test]
fn a_hedge_is_named() {
    assert_refused(NOTES[0].header, &["Ben hat wohl das Seil"], &["\"wohl\" may doubt"]);
}

#[test]
fn a_sheet_is_read_in_the_language_of_its_headings() {
    let plain = "Deck: classic-de\nPlayers: Ana, Ben, Cy\nAna suggests Porz, Seil, Halle: Cy shows Seil\n\
                 Ben suggests Grün, Dolch, Salon: nobody shows";
    let rows = "Spieler;Verdächtiger;Waffe;Raum;Gezeigt von;Karte\nAna;Porz;Seil;Halle;Cy;Seil\nBen;Grün;Dolch;Salon;keiner;";
    let headers = ["Spieler:;Ana;Ben;Cy", "Spieler;Ana;Ben;Cy", "Deck:;classic-de\nPlayers:;Ana;Ben;Cy"];
    let sheets = headers.map(|header| format!("{header}\n\n{rows}"));
    assert_same("", plain, &sheets.each_ref().map(String::as_str));

    let hedged =
        "Joueurs:;Ana;Ben;Cy\nJoueur;Suspect;Arme;Lieu;Montré par;Remarque\nAna;Rose;Corde;Hall;Cy;je crois";
    assert_refused("", &[hedged], &["\"je crois\""]);
    let noted =
        "Spieler:;Ana;Ben;Cy\nSpieler;Täter;Waffe;Ort;Gezeigt von;Notiz\nAna;Porz;Seil;Halle;Cy;unsicher";
    assert_refused("", &[noted], &["\"unsicher\""]);
}

#[test]
fn a_claim_may_be_in_the_language_of_the_cards() {
    let game = read(NOTES[0].header).unwrap();
    let claim = |text: &str| ClaimInput::from(text).to_claim(&game).unwrap();
    assert_eq!(claim("Ben hat das Seil nicht"), claim("Ben lacks Seil"));
}

#[test]
fn games_come_back_from_every_language() {
    let documents: Vec<_> = games(100).map(|game| (GameDocument::from(&game), game)).collect();
    let mut faults = Vec::new();
    for language in Language::all().skip(1) {
        let mut translated = 0;
        for (document, game) in &documents {
            let (log, sheet) = language.scope(|| (document.to_text(), document.to_sheet()));
            faults.extend([&log, &sheet].into_iter().filter_map(|text| match read(text) {
                Ok(read) => (read != *game).then(|| format!("This is misread:\n{text}")),
                Err(problem) => Some(format!("{problem}\n{text}")),
            }));
            assert_no_formula(&sheet);
            translated += usize::from(!log.contains("\nPlayers: "));
        }
        assert!(translated > 85, "only {translated} games were written in {language}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn any_request_may_name_its_language() {
    for (request, rest) in [
        (r#"{"lang": "EN", "odds": true}"#, r#"{ "odds": true}"#),
        (r#"{"meta": {"lang": 1}, "lang": "en" }"#, r#"{"meta": {"lang": 1}}"#),
        (r#"{"lang":"en"}"#, "{}"),
    ] {
        assert_eq!(take_language(request.as_bytes()), Ok((Some(Language::ENGLISH), rest.as_bytes().into())));
    }
    assert_eq!(take_language(br#"{"meta": {"lang": "en"}}"#).unwrap().0, None);
    assert_eq!(take_language(br#"{"lang": "xx"}"#).unwrap_err().pointer.as_deref(), Some("/lang"));
}
