//! The holder of one token, and their stream.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::database::Database;
use crate::server::{PATIENCE, Reply, Server, eventually};

pub(crate) fn serve(database: &Database) -> Server {
    Server::start_with(&["--database", &database.address], &[])
}

pub(crate) fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(PATIENCE)).build().into()
}

pub(crate) fn opening() -> Value {
    let hand = ["White", "Rope", "Knife", "Hall", "Study", "Kitchen"];
    json!({"players": ["Ana", "Ben", "Cy"], "me": "Ana", "hand": hand})
}

pub(crate) fn has(player: &str, card: &str) -> Value {
    json!({"type": "has", "player": player, "card": card})
}

/// An ignored event in the server's own spelling, which differs for each `number` below 4,095.
pub(crate) fn numbered(number: usize) -> Value {
    let cards = "Candlestick,Knife,Lead Pipe,Revolver,Rope,Wrench,Kitchen,Ballroom,Library,Study,Hall,Lounge";
    let cards: Vec<_> = (0..).zip(cards.split(',')).filter(|(bit, _)| (number + 1) >> bit & 1 == 1).collect();
    let cards: Vec<_> = cards.into_iter().map(|(_, card)| card).collect();
    json!({"type": "lacks", "player": "Ben", "cards": cards, "ignored": true})
}

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) path: String,
    pub(crate) token: String,
    /// The response that issued the token.
    pub(crate) first: Value,
}

impl Client {
    #[track_caller]
    pub(crate) fn admitted(reply: &Reply) -> Self {
        assert_eq!(reply.status, 201, "{}", reply.text);
        let first = reply.json();
        Self {
            path: reply.header("location").unwrap().into(),
            token: first["token"].as_str().unwrap().into(),
            first,
        }
    }

    pub(crate) fn notebook(server: &Server) -> Self {
        Self::admitted(&server.post("/v1/notebooks", &opening()))
    }

    pub(crate) fn table(server: &Server, options: &Value) -> Self {
        Self::admitted(&server.post("/v1/tables", options))
    }

    /// Someone else at this client's table, who without a name watches.
    pub(crate) fn invite(&self, server: &Server, name: Option<&str>) -> Self {
        Self::admitted(&server.post("/v1/tables/join", &json!({"code": self.first["code"], "name": name})))
    }

    pub(crate) fn watcher(&self) -> Self {
        Self { token: self.first["watch_token"].as_str().unwrap().into(), ..self.clone() }
    }

    pub(crate) fn bearer(&self) -> String {
        format!("Bearer {}", self.token)
    }

    /// `route` is a method and what follows the game's path, as in `POST /undo`. A null body is none.
    pub(crate) fn call(&self, server: &Server, route: &str, headers: &[(&str, &str)], body: &Value) -> Reply {
        let (method, rest) = route.split_once(' ').unwrap_or((route, ""));
        let bearer = self.bearer();
        let headers =
            [&[("authorization", &*bearer), ("content-type", "application/json")], headers].concat();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        server.send(method, &format!("{}{rest}", self.path), &headers, body)
    }

    pub(crate) fn ask(&self, server: &Server, route: &str) -> Reply {
        self.call(server, route, &[], &Value::Null)
    }

    #[track_caller]
    pub(crate) fn read(&self, server: &Server) -> Value {
        self.ask(server, "GET").ok()
    }

    pub(crate) fn append(&self, server: &Server, event: &Value) -> Reply {
        self.call(server, "POST /events", &[], event)
    }

    pub(crate) fn play(&self, server: &Server, played: &Value) -> Reply {
        self.call(server, "POST /moves", &[], played)
    }

    /// The game, once `condition` holds of it.
    #[track_caller]
    pub(crate) fn wait_for(&self, server: &Server, condition: impl Fn(&Value) -> bool) -> Value {
        let mut game = Value::Null;
        eventually("the game moves on", || {
            game = self.read(server);
            condition(&game)
        });
        game
    }

    pub(crate) fn listen(&self, server: &Server, last_seen: Option<u64>) -> Stream {
        self.listen_with(server, "", last_seen)
    }

    pub(crate) fn listen_with(&self, server: &Server, query: &str, last_seen: Option<u64>) -> Stream {
        let request = agent().get(server.url(&format!("{}/stream{query}", self.path)));
        let request = request.header("authorization", self.bearer());
        let response = last_seen
            .iter()
            .fold(request, |request, id| request.header("last-event-id", *id))
            .call()
            .unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Stream(BufReader::new(response.into_body().into_reader()))
    }
}

pub(crate) struct Stream(BufReader<ureq::BodyReader<'static>>);

impl Stream {
    /// The lines up to the next blank one, or nothing at the end of the stream.
    pub(crate) fn block(&mut self) -> Vec<String> {
        (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect()
    }

    pub(crate) fn event(&mut self) -> Vec<String> {
        std::iter::repeat_with(|| self.block()).find(|block| block != &[":"]).unwrap()
    }

    /// The data of the next event, which must be the update to `revision`.
    #[track_caller]
    pub(crate) fn expect(&mut self, revision: u64) -> Value {
        let event = self.event();
        assert_eq!(event[..2], [format!("id: {revision}"), "event: update".into()]);
        let game: Value = serde_json::from_str(event[2].strip_prefix("data: ").unwrap()).unwrap();
        assert_eq!(game["revision"], revision);
        game
    }

    #[track_caller]
    pub(crate) fn expect_deletion(&mut self) {
        assert_eq!(self.event(), ["event: deleted", "data: {}"]);
        assert_eq!(self.event(), [""; 0]);
    }
}

#[track_caller]
pub(crate) fn assert_refused(reply: &Reply, status: u16, code: &str) {
    assert_eq!(reply.problem(status)["code"], code, "{}", reply.text);
}

pub(crate) fn events(game: &Value) -> &[Value] {
    game["game"]["events"].as_array().unwrap()
}

pub(crate) fn revision(game: &Value) -> u64 {
    game["revision"].as_u64().unwrap()
}
