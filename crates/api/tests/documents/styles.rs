//! Seeded games in every edition, worded in many styles, read back as the same game until a meaning is added.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg as Rng;
use whodunit_core::{
    Answer, Answering, Card, CardSet, Edition, Event, Game, Player, Response, Setup, SetupDraft,
};
use whodunit_format::GameDocument;

use crate::read;

struct Writer {
    rng: Rng,
    setup: Setup,
}

impl Writer {
    /// One of the choices, which are separated by bars.
    fn any(&mut self, choices: &'static str) -> &'static str {
        choices.split('|').choose(&mut self.rng).unwrap()
    }

    fn emphasize(&mut self, name: &str) -> String {
        let name = if self.rng.random_bool(0.3) { name.to_lowercase() } else { name.into() };
        let mark = self.any("|||**|*|_|`");
        format!("{mark}{name}{mark}")
    }

    fn card(&mut self, card: Card) -> String {
        let printed = self.setup.deck().edition().unwrap().cards().nth(card.index()).unwrap();
        let name = [printed.name].iter().chain(printed.aliases).choose(&mut self.rng).unwrap().to_string();
        let name = if self.rng.random() {
            name.replace('ü', "ue").replace('é', "e").replace('ñ', "n")
        } else {
            name
        };
        format!("{}{}", self.any("|the "), self.emphasize(&name))
    }

    fn player(&mut self, player: Player) -> String {
        let is_me = self.setup.me() == Some(player) && self.rng.random();
        let name = self.setup.name_of(player).to_owned();
        self.emphasize(if is_me { "I" } else { &name })
    }

    fn list(&mut self, cards: CardSet, joints: &'static str) -> String {
        let mut names: Vec<String> = cards.iter().map(|card| self.card(card)).collect();
        names.shuffle(&mut self.rng);
        names.into_iter().reduce(|list, name| list + self.any(joints) + &name).unwrap()
    }

    fn question(&mut self, by: Player, verbs: &'static str, cards: CardSet) -> String {
        let (by, verb) = (self.player(by), self.any(verbs));
        format!("{by} {verb} {}", self.list(cards, ", |; | with | in |, in | and |, and | / | - "))
    }

    fn reply(&mut self, player: Player, response: Response) -> String {
        let said = match response {
            Response::Passed => {
                self.any("passes|passed|can't|could not disprove it|has none|showed nothing").into()
            }
            Response::Showed(None) => {
                self.any("shows|showed a card|disproved it|refutes|showed them one").into()
            }
            Response::Showed(Some(card)) => {
                format!(
                    "{} {}",
                    self.any("shows|showed her|revealed|disproves with|shows a card:"),
                    self.card(card)
                )
            }
        };
        format!("{} {said}", self.player(player))
    }

    /// A random event, and its wording.
    fn event(&mut self) -> (Event, String) {
        let deck = self.setup.deck().clone();
        let by = self.setup.players().choose(&mut self.rng).unwrap();
        let cards: CardSet =
            deck.categories().iter().filter_map(|it| it.cards.iter().choose(&mut self.rng)).collect();
        let (card, holder, who) = (cards.iter().choose(&mut self.rng).unwrap(), by.into(), self.player(by));
        let pause = self.any(": |, | - |. | — | -> |\n|\n  - |, and ");
        match self.rng.random_range(0..8) {
            0 => (
                Event::Has { holder, card },
                format!("{who} {} {}", self.any("has|holds|must have|had"), self.card(card)),
            ),
            1 => {
                let verb = self.any("doesn't have|has none of|cannot have|does not hold any of");
                (Event::Lacks { holder, cards }, format!("{who} {verb} {}", self.list(cards, ", | or ")))
            }
            2 => {
                let verb = self.any("has|has either|holds one of|must have");
                (
                    Event::HasOneOf { holder, cards },
                    format!("{who} {verb} {}", self.list(cards, " or |, or ")),
                )
            }
            3 => {
                let correct = self.rng.random();
                let verdict =
                    self.any(if correct { "right|was correct|wins" } else { "wrong|she was wrong|loses" });
                (
                    Event::Accusation { by, cards, correct },
                    self.question(by, "accuses|accused", cards) + pause + verdict,
                )
            }
            _ => {
                let (answer, words) = self.answer(by, card);
                let question =
                    self.question(by, "suggests|suggested|asks about|guessed|suggests it was", cards);
                (Event::Suggestion { by, cards, answer }, question + pause + &words)
            }
        }
    }

    fn answer(&mut self, by: Player, card: Card) -> (Answer, String) {
        let others: Vec<Player> = self.setup.players_after(by).collect();
        let (place, shown) =
            (self.rng.random_range(0..=others.len()), self.rng.random::<bool>().then_some(card));
        let in_order = |refuter, shown| Answer::InOrder { refuter, shown, skipped: Default::default() };
        let Some(&refuter) = others.get(place) else {
            let words = self.any("nobody shows|no one could disprove|everyone passed|nobody had any of them");
            return (in_order(None, None), words.into());
        };
        if place == 0 || self.rng.random() {
            return (in_order(Some(refuter), shown), self.reply(refuter, Response::Showed(shown)));
        }
        let passes = others[..place].iter().map(|&player| (player, Response::Passed));
        let responses: Vec<_> = passes.chain([(refuter, Response::Showed(shown))]).collect();
        let words: Vec<String> = responses.iter().map(|&(player, said)| self.reply(player, said)).collect();
        (Answer::Listed(responses), words.join(self.any(", |. |\n|; | and ")))
    }
}

/// A random game, and a log of it in a mix of styles.
fn styled_game(seed: u64) -> (Game, String) {
    let mut rng = Rng::seed_from_u64(seed);
    let edition = Edition::all().filter(|it| it.deck().categories().len() > 1).choose(&mut rng).unwrap();
    let mut draft = SetupDraft::new(edition.deck(), ["Ana", "Mary Jo", "Zoé"]);
    (draft.me, draft.answering) = (Some(Player::new(0)), Answering::First);
    let setup = Setup::new(draft).unwrap();
    let mut text = format!("Deck: {}\nRules: first\nPlayers: Ana, Mary Jo, Zoé\nMe: Ana\n", edition.id());
    let (mut game, mut writer) = (Game::new(setup.clone()), Writer { rng, setup });
    for _ in 0..10 {
        let (event, words) = writer.event();
        game.push(event).unwrap();
        text += &format!("{}{words}{}\n", writer.any("||- |7. |Turn 7: "), writer.any("|.|!| # hm?"));
    }
    (game, text)
}

#[test]
fn a_game_is_the_same_in_any_style() {
    for seed in 0..600 {
        let (game, text) = styled_game(seed);
        assert_eq!(read(&text).as_ref().map(Game::entries), Ok(game.entries()), "{text}");
    }
}

/// What may be put before and after a word to doubt it, deny it or strike it out.
#[rustfmt::skip]
const ADDITIONS: &[(&str, &str)] = &[
    ("{", "}"), ("[", "]"), ("<", ">"), ("⟨", "⟩"), ("「", "」"), ("[[", "]]"), ("/", "/ /"), ("~~", "~~"), ("~", "~"),
    ("<s>", "</s>"), ("<del>", "</del>"), ("¿", "?"), ("-", "-"), ("", "\u{336}"), ("", "\u{338}"), ("", "\u{305}"),
    ("", "\u{20e0}"), ("", "?"), ("", "？"), ("", "⁉️"), ("", " (?)"), ("", "†"), ("", " %"), ("", "…"), ("", " ..."),
    ("", " ✓"), ("", "✗"), ("", " ❌"), ("", " 🤔"), ("", " <-"), ("", " ↺"), ("", " \\"), ("", " §"), ("", " 50%"),
    ("!", ""), ("¬", ""), ("~", ""), ("≠ ", ""), ("☐ ", ""), ("[ ] ", ""), ("🚫", ""), ("@", ""), ("0.5 ", ""), ("‡ ", ""),
    ("not ", ""), ("never ", ""), ("maybe ", ""), ("probably ", ""), ("may ", ""), ("unless ", ""), ("except ", ""),
    ("almost ", ""), ("non-", ""), ("nicht ", ""), ("", " perhaps"), ("", " or not"), ("", " (I think)"),
    ("", " (bluff)"), ("", " lied"),
];

#[test]
fn a_meaningful_mark_or_word_is_never_dropped() {
    for seed in 0..80 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (game, styled) = styled_game(seed);
        let text = if rng.random() { styled } else { GameDocument::from(&game).to_text() };
        let lines: Vec<&str> = text.lines().filter_map(|line| line.split('#').next()).collect();
        for &(before, after) in ADDITIONS {
            let chosen = lines.iter().enumerate().filter(|(_, line)| line.contains(char::is_alphabetic));
            let (number, line) = chosen.choose(rng).unwrap();
            let words = line.split(|c: char| !c.is_alphanumeric() && c != '\'' && c != '-');
            let word = words.filter(|word| word.starts_with(char::is_alphabetic)).choose(rng).unwrap();
            let start = word.as_ptr() as usize - line.as_ptr() as usize;
            let changed = format!("{}{before}{word}{after}{}", &line[..start], &line[start + word.len()..]);
            let log = [&lines[..number], &[&changed], &lines[number + 1..]].concat().join("\n");
            assert!(read(log).ok().is_none_or(|read| read != game), "seed {seed}: {changed}");
        }
    }
}
