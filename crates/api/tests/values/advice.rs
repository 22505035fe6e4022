use serde_json::json;
use whodunit_api::Budget;
use whodunit_api::advice::{advise, show};
use whodunit_api::table::{Table, TableAction};
use whodunit_format::{GameInput, Labels};
use whodunit_play::{Bot, Move, Prompt, seeded};

use crate::read;

/// A person posts whatever advice says, as it is. The bot is asked at each of their moves, and must agree.
#[test]
fn the_reader_plays_what_advice_says() {
    let mut kinds = Vec::new();
    for seed in 0..8 {
        let options = json!({"name": "Ana", "bots": ["focused", "bluffer"], "start": true});
        let mut rng = seeded(seed, 0);
        let mut table = Table::create(&read(options), &mut rng).unwrap();
        while !table.is_over() {
            if let Some(change) = table.bot_move(&mut rng, &Budget::default()) {
                table.apply(change).unwrap();
                continue;
            }
            let view = json!(table.view("id", 1, table.host(), None));
            let game = read::<GameInput>(view["game"].clone()).to_game().unwrap();
            let (setup, deck) = (game.setup(), game.setup().deck());
            let cards = |names: &serde_json::Value| {
                whodunit_format::find_cards(deck, &read::<Labels>(names.clone())).unwrap()
            };
            let (prompt, advised) = if view["prompt"]["moves"][0] == "show" {
                let (by, named) = (&view["suggestion"]["by"], &view["suggestion"]["cards"]);
                let request = json!({"game": view["game"], "by": by, "cards": named});
                let first = show(read(request), &Budget::default()).unwrap().cards.remove(0).card;
                let by = setup.find_player(by.as_str().unwrap()).unwrap();
                let prompt =
                    Prompt::Show { by, cards: cards(named), matching: cards(&view["prompt"]["cards"]) };
                (prompt, json!({"type": "show", "card": first}))
            } else {
                let asked = view["prompt"]["moves"][0] != "suggest";
                let request = json!({"game": view["game"], "asked": asked, "limit": 0});
                let next = advise(read(request), &Budget::default()).unwrap().next;
                (if asked { Prompt::Conclude } else { Prompt::Suggest }, json!(next))
            };
            let kind = advised["type"].as_str().unwrap();
            let expected = match kind {
                "suggest" => Move::Suggest(cards(&advised["cards"])),
                "accuse" => Move::Accuse(cards(&advised["cards"])),
                "show" => Move::Show(deck.find(advised["card"].as_str().unwrap()).unwrap()),
                _ => Move::Pass,
            };
            assert_eq!(Bot::Reader.choose(&game, None, prompt, &mut rng, &Budget::default()), expected);
            assert_eq!(advised["chance"].is_f64(), kind == "accuse");
            kinds.push(kind.to_owned());
            table.act(table.host(), &TableAction::Play(read(advised)), &mut rng).unwrap();
        }
    }
    for kind in ["suggest", "show", "pass", "accuse"] {
        assert!(kinds.iter().any(|it| it == kind), "no move was {kind}");
    }
}
