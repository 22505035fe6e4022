//! No seat or spectator can learn a hidden card: two deals that they cannot tell apart at a real table give them
//! the same responses, errors, stream and metrics, byte for byte.

use std::collections::{BTreeMap, VecDeque};
use std::io::{Read, Write};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use whodunit_board::{Board, Dice, Place, Plan, Room};
use whodunit_core::{Answering, Card, CardSet, Deal, Edition, Entry, Holder, Player, Setup, SetupDraft};
use whodunit_play::{Leftovers, Move, Referee, deal};

use crate::client::{Client, opening, revision};
use crate::database::{Database, on_both_databases};
use crate::group::seeded;
use crate::server::{Reply, Server, eventually};

on_both_databases!(hidden_cards_change_nothing_that_a_viewer_receives);

const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Dee", "Eve"];
const TURNS: usize = 6;
/// The scripts, of which the last are played on a board.
const SCRIPTS: usize = 18;
const WITHOUT_BOARD: usize = 12;
const HELP: [&str; 4] = ["advice", "sheet", "coach", "pencil"];
const LOOK_SEED: u64 = 7;

struct Script {
    setup: Setup,
    /// `None` is a spectator.
    viewer: Option<Player>,
    turns: Vec<Turn>,
    board: Option<Board>,
    help: &'static str,
}

struct Turn {
    by: Player,
    /// On a board, what the dice show and the room that is walked into.
    walk: Option<([u8; 2], Room)>,
    suggestion: CardSet,
    accusation: Option<CardSet>,
}

impl Turn {
    /// Pawns stand only in rooms and on their starts, where they are in nobody's way.
    fn walk_into_a_room(&mut self, board: &Board, pawns: &mut [(Card, Place)], rng: &mut Pcg64) {
        let mover = pawns[self.by.index()];
        let (faces, room) = loop {
            let faces = [(); 2].map(|()| rng.random_range(Dice::FACES));
            let reach = board.plan().reach(mover.1, faces.iter().sum(), &[]);
            if let Some(room) = reach.into_iter().filter_map(Place::room).choose(rng) {
                break (faces, room);
            }
        };
        let card = board.card(room);
        self.walk = Some((faces, room));
        self.suggestion = (self.suggestion - board.deck().category_of(card).cards) | card;
        let moved = pawns.iter_mut().filter(|pawn| (self.suggestion | mover.0).contains(pawn.0));
        moved.for_each(|pawn| pawn.1 = Place::Room(room));
    }
}

impl Script {
    fn random(seed: usize, rng: &mut Pcg64) -> (Self, Deal) {
        let seats = 2 + seed % 4;
        let mut draft = SetupDraft::new(Edition::default().deck(), NAMES.into_iter().take(seats));
        draft.face_down = if seats == 2 { 4 } else { 0 };
        draft.answering = if rng.random() { Answering::Everyone } else { Answering::First };
        let referee =
            deal(draft, if rng.random() { Leftovers::FaceUp } else { Leftovers::Dealt }, rng).unwrap();
        let setup = (**referee.record().setup()).clone();
        let one_of_each = |rng: &mut Pcg64| -> CardSet {
            setup
                .deck()
                .categories()
                .iter()
                .filter_map(|category| category.cards.iter().choose(rng))
                .collect()
        };

        let mut order: VecDeque<Player> = setup.players().collect();
        let mut turns = Vec::new();
        let board = (seed >= WITHOUT_BOARD).then(|| Board::of(Plan::classic(), Dice::Two));
        let mut pawns: Vec<(Card, Place)> = board
            .iter()
            .flat_map(Board::starts)
            .map(|&(suspect, start)| (suspect, Place::Square(start)))
            .collect();
        for _ in 0..TURNS {
            let is_wrong = |cards: &CardSet| *cards != referee.deal()[Holder::Envelope];
            let accusation =
                (order.len() > 2 && rng.random_ratio(1, 4)).then(|| one_of_each(rng)).filter(is_wrong);
            let by = order.pop_front().unwrap();
            order.extend(accusation.is_none().then_some(by));
            let mut turn = Turn { by, walk: None, suggestion: one_of_each(rng), accusation };
            if let Some(board) = &board {
                turn.walk_into_a_room(board, &mut pawns, rng);
            }
            turns.push(turn);
        }
        // The host, another seat and a spectator take turns as the viewer.
        let viewer = [Some(0), Some(rng.random_range(1..seats)), None][seed % 3].map(Player::new);
        (Self { setup, viewer, turns, board, help: HELP[seed / 4 % HELP.len()] }, referee.deal().clone())
    }

    /// Who shows what on `turn`, worked out without the referee.
    fn answers(&self, deal: &Deal, turn: &Turn) -> Vec<(Player, Card)> {
        let shows = |player| Some((player, (deal[player] & turn.suggestion).first()?));
        let most = if self.setup.answering() == Answering::First { 1 } else { usize::MAX };
        self.setup.players_after(turn.by).filter_map(shows).take(most).collect()
    }

    /// Who looks at which face-down card. The referee draws these at random, so it has to be asked.
    fn looks(&self, deal: &Deal) -> Vec<(Player, Option<Card>)> {
        let mut referee = Referee::new(&self.setup, deal, Some(LOOK_SEED)).unwrap();
        for turn in &self.turns {
            let shown = self.answers(deal, turn).into_iter().map(|(player, card)| (player, Move::Show(card)));
            let last = (turn.by, turn.accusation.map_or(Move::Pass, Move::Accuse));
            let mut moves =
                [(turn.by, Move::Suggest(turn.suggestion))].into_iter().chain(shown).chain([last]);
            if !moves.all(|(player, played)| referee.apply(player, played).is_ok()) {
                break;
            }
        }
        referee.record().entries().iter().filter_map(Entry::as_look).collect()
    }

    /// All that the viewer would see of `deal` at a real table, besides their hand.
    fn observed(&self, deal: &Deal) -> impl PartialEq + use<> {
        let observe = |turn: &Turn| {
            let seen = |(player, card)| (player, (self.viewer == Some(turn.by)).then_some(card));
            let answers: Vec<_> = self.answers(deal, turn).into_iter().map(seen).collect();
            (answers, turn.accusation == Some(deal[Holder::Envelope]))
        };
        let own_looks = self.looks(deal).into_iter().filter(|&(player, _)| Some(player) == self.viewer);
        (self.turns.iter().map(observe).collect::<Vec<_>>(), own_looks.collect::<Vec<_>>())
    }

    /// A deal far from `deal` that looks the same to the viewer, with another envelope.
    fn twin(&self, deal: &Deal, rng: &mut Pcg64) -> Deal {
        let hidden: Vec<Holder> =
            self.setup.holders().filter(|&it| Some(it) != self.viewer.map(Into::into)).collect();
        let categories = self.setup.deck().categories();
        let mut twin = deal.clone();
        for step in 0..100_000 {
            if step > 500 && twin[Holder::Envelope] != deal[Holder::Envelope] {
                return twin;
            }
            let holders = [(); 2].map(|()| *hidden.choose(rng).unwrap());
            let swapped: CardSet =
                holders.iter().filter_map(|&holder| twin[holder].iter().choose(rng)).collect();
            let mut next = twin.clone();
            holders.into_iter().for_each(|holder| next[holder] = next[holder] ^ swapped);
            let is_deal = categories.iter().all(|category| category.cards.intersects(next[Holder::Envelope]));
            if is_deal && self.observed(&next) == self.observed(deal) {
                twin = next;
            }
        }
        panic!("the script gives the envelope away");
    }

    fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.setup.deck().name(card).as_str()).collect()
    }

    fn moves(&self, deal: &Deal) -> Vec<(Player, Value)> {
        let mut moves = Vec::new();
        for turn in &self.turns {
            if let Some((board, (faces, room))) = self.board.as_ref().zip(turn.walk) {
                moves.push((turn.by, json!({"rolled": {"seat": turn.by.index() + 1, "faces": faces}})));
                moves.push((turn.by, json!({"type": "move", "to": board.name(room)})));
            }
            moves.push((turn.by, json!({"type": "suggest", "cards": self.names(turn.suggestion)})));
            let show = |(player, card): (Player, Card)| {
                (player, json!({"type": "show", "card": self.names(card.into())[0]}))
            };
            moves.extend(self.answers(deal, turn).into_iter().map(show));
            let accuse = |cards| json!({"type": "accuse", "cards": self.names(cards)});
            moves.push((turn.by, turn.accusation.map_or(json!({"type": "pass"}), accuse)));
        }
        moves
    }

    fn dealt(&self, deal: &Deal) -> Value {
        let seat = |player| json!({"name": self.setup.name_of(player), "hand": self.names(deal[player])});
        let setup = json!({
            "players": self.setup.players().map(seat).collect::<Value>(),
            "rules": {"answering": if self.setup.answering() == Answering::First { "first" } else { "everyone" }},
            "face_up": self.names(self.setup.face_up()),
            "face_down": self.setup.size_of(Holder::FaceDown),
        });
        let envelope = self.names(deal[Holder::Envelope]);
        json!({"dealt": {"setup": setup, "envelope": envelope, "look_seed": LOOK_SEED}})
    }

    /// The server has no way to be told a deal or a roll, so they are written into the table's log.
    fn plant(database: &Database, table: &Value, change: &Value) {
        let (id, next) = (table["id"].as_str().unwrap(), revision(table) + 1);
        database.execute(&format!(
            "INSERT INTO changes (game_id, revision, format, made_at, body) VALUES ('{id}', {next}, 1, 0, '{change}');
             UPDATE games SET revision = {next} WHERE id = '{id}'"
        ));
    }

    /// Plays the script on `deal`, and gives all that the viewer received, then all that the other seats could read.
    fn play(&self, database: &Database, server: &Server, deal: &Deal) -> (Vec<String>, Vec<Value>) {
        let metrics = MetricsSince::now(server);
        let board = self.board.as_ref().and_then(|board| board.plan().id());
        let mut seats =
            vec![Client::table(server, &json!({"name": NAMES[0], "board": board, "help": self.help}))];
        for name in &NAMES[1..self.setup.seats().len()] {
            seats.push(seats[0].invite(server, Some(name)));
        }
        let spectator = seats[0].invite(server, None);
        Self::plant(database, &spectator.first, &self.dealt(deal));
        let viewer = self.viewer.map_or(&spectator, |player| &seats[player.index()]);
        let unheld = self.setup.deck().cards() - self.viewer.map_or(CardSet::EMPTY, |player| deal[player]);

        let mut stream = viewer.listen(server, Some(0));
        let mut received = Vec::new();
        for (number, (player, played)) in self.moves(deal).into_iter().enumerate() {
            if played.get("rolled").is_some() {
                Self::plant(database, &viewer.read(server), &played);
                received.push(whole(&viewer.ask(server, "GET ?odds=true")));
                continue;
            }
            let key = [("idempotency-key", &*number.to_string())];
            let is_viewer = Some(player) == self.viewer;
            let mut probe =
                |played: Value| received.push(whole(&viewer.call(server, "POST /moves", &key, &played)));
            let guess = self.turns[number % TURNS].suggestion;
            probe(json!({"type": "show", "card": self.names(unheld)[number % unheld.len()]}));
            if !is_viewer {
                probe(json!({"type": "move", "to": "Hall"}));
                probe(json!({"type": "roll"}));
                probe(json!({"type": "accuse", "cards": self.names(guess)}));
            }
            let answer = seats[player.index()].call(server, "POST /moves", &key, &played);
            assert_eq!(answer.status, 200, "{}", answer.text);
            // The key of another's move must not confirm a guess at that move.
            probe(json!({"type": "show", "card": self.names(unheld)[0]}));
            received.extend(is_viewer.then(|| whole(&answer)));
            received.push(whole(&viewer.ask(server, "GET ?odds=true")));
            received.push(metrics.changes());
        }
        let last = viewer.ask(server, "GET ?odds=true&reading=true");
        assert_eq!(last.json()["report"].is_null(), matches!(self.help, "coach" | "pencil"));
        received.push(whole(&last));
        received.extend((0..revision(&viewer.read(server))).map(|_| stream.event().join("\n")));

        let [id, code] = ["id", "code"].map(|field| spectator.first[field].as_str().unwrap());
        let received = received.iter().map(|text| text.replace(id, "ID").replace(code, "CODE")).collect();
        let seen_by_seats = seats.iter().map(|seat| seat.read(server)["game"].clone()).collect();
        assert_eq!(seats[0].ask(server, "DELETE").status, 204);
        (received, seen_by_seats)
    }
}

/// What anyone can read in `/metrics`, compared with an earlier moment.
struct MetricsSince<'a> {
    server: &'a Server,
    before: BTreeMap<String, f64>,
}

impl<'a> MetricsSince<'a> {
    fn now(server: &'a Server) -> Self {
        eventually("the last stream has closed", || Self::read(server)["whodunit_open_streams"] == 0.0);
        Self { server, before: Self::read(server) }
    }

    /// Every sample, except those about the requests for `/metrics` itself.
    fn read(server: &Server) -> BTreeMap<String, f64> {
        let text = server.get("/metrics").text;
        let lines =
            text.lines().filter(|line| !line.starts_with('#') && !line.contains(r#"route="/metrics""#));
        let samples = lines.filter_map(|line| line.rsplit_once(' '));
        samples.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).collect()
    }

    fn changes(&self) -> String {
        let mut changes = Self::read(self.server);
        changes.iter_mut().for_each(|(name, value)| *value -= self.before.get(name).unwrap_or(&0.0));
        changes.retain(|_, change| *change != 0.0);
        assert!(changes.contains_key("whodunit_game_bytes"), "{changes:?}");
        format!("{changes:#?}")
    }
}

fn whole(reply: &Reply) -> String {
    let is_steady =
        |(name, _): &(&ureq::http::HeaderName, _)| !matches!(name.as_str(), "date" | "x-request-id");
    format!(
        "{} {:?} {}",
        reply.status,
        reply.headers.iter().filter(is_steady).collect::<Vec<_>>(),
        reply.text
    )
}

fn hidden_cards_change_nothing_that_a_viewer_receives(database: &Database) {
    // So many tables from one address would pass the rate limits on a quick machine.
    let unlimited = ["--games-per-minute", "0", "--joins-per-minute", "0"];
    let server = Server::start_with(&[&["--database", &database.address][..], &unlimited].concat(), &[]);
    let (mut told_apart, mut own_looks, mut hidden_looks) = (0, 0, 0);
    for seed in 0..SCRIPTS {
        let rng = &mut Pcg64::seed_from_u64(seed as u64);
        let (script, deal) = Script::random(seed, rng);
        let twin = script.twin(&deal, rng);
        let [(one, seats), (other, twin_seats)] =
            [&deal, &twin].map(|deal| script.play(database, &server, deal));
        assert_eq!(one.len(), other.len(), "seed {seed}");
        one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other, "seed {seed}"));
        told_apart += usize::from(seats != twin_seats);
        let looks = script.looks(&deal);
        own_looks += looks.iter().filter(|&&(player, _)| Some(player) == script.viewer).count();
        hidden_looks += looks.iter().zip(script.looks(&twin)).filter(|&(&one, other)| one != other).count();
    }
    assert!(own_looks > 0 && hidden_looks > 0, "the scripts have looks that the viewer sees, and others");
    assert_eq!(told_apart, SCRIPTS, "other seats see that the deals differ");
}

#[test]
fn metrics_do_not_tell_which_card_went_into_a_notebook() {
    let [short, long] = ["Plum", "Conservatory"].map(|shown| {
        let server = Server::start();
        let metrics = MetricsSince::now(&server);
        let ana = Client::notebook(&server);
        let turn = format!("Ana suggests Plum, Wrench, Conservatory: Ben shows {shown}");
        ana.append(&server, &json!(turn)).ok();
        ana.ask(&server, "GET ?odds=true").ok();
        metrics.changes()
    });
    assert_eq!(short, long);
}

#[test]
fn metrics_do_not_show_how_long_solving_took() {
    let server = Server::start();
    server.post("/v1/deduce", &opening()).ok();
    let seconds = MetricsSince::read(&server)[r#"whodunit_request_duration_seconds_sum{route="/v1/deduce"}"#];
    assert_eq!(seconds % 0.25, 0.0);
}

#[test]
fn metrics_do_not_show_the_size_of_a_view_in_transit() {
    // Long names make a report larger than the buffers of a connection.
    let card = |number: usize| format!("{number}{}", "\u{1}".repeat(96));
    let category =
        |kind: usize| json!({"name": kind, "cards": Vec::from_iter((32 * kind..32 * kind + 32).map(card))});
    let deck = json!({"categories": Vec::from_iter((0..4).map(category))});
    let server = seeded();
    let ana = Client::table(
        &server,
        &json!({"name": "Ana", "bots": vec!["paper"; 9], "deck": deck, "start": true}),
    );
    let notebook = Client::admitted(&server.post("/v1/notebooks", &ana.first["game"]));
    let buffered = || MetricsSince::read(&server)["whodunit_buffered_bytes"];
    eventually("the notebook's creation has been sent", || buffered() == 0.0);

    let stall = |client: &Client| {
        let mut connection = server.connect();
        write!(
            connection,
            "GET {} HTTP/1.1\r\nHost: x\r\nAuthorization: {}\r\n\r\n",
            client.path,
            client.bearer()
        )
        .unwrap();
        connection.read_exact(&mut [0]).unwrap();
        connection
    };
    let _unread = stall(&ana);
    assert_eq!(buffered(), 0.0);
    // Only on Linux does the server limit how much of a response the kernel takes.
    if cfg!(target_os = "linux") {
        let _unread = stall(&notebook);
        assert!(buffered() > 0.0, "a response of this size stays in the server's memory");
    }
}
