//! From stored changes to states.

use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use whodunit_api::{Code, Problem};
use whodunit_store::{Change, Store};

use super::{Kind, Snapshot, internal, not_found, unavailable};

/// The latest version of the stored format. Every earlier one stays readable.
const FORMAT: i64 = 3;

/// More changes or bytes than these are replayed off the async threads.
const BRIEF_CHANGES: usize = 4;
const BRIEF_BYTES: usize = 16 << 10;

/// Long replays share so many threads, a page at a time.
static LONG_REPLAYS: Semaphore = Semaphore::const_new(2);

/// A game's state, on its way through the log.
pub(super) struct Replay<K> {
    pub(super) revision: i64,
    state: Option<K>,
}

impl<K: Kind> Replay<K> {
    /// Starts at `snapshot`, or else before the first change.
    pub(super) fn from(snapshot: Option<&Snapshot<K>>) -> Self {
        Self {
            revision: snapshot.map_or(0, |snapshot| snapshot.revision),
            state: snapshot.map(|snapshot| snapshot.state.clone()),
        }
    }

    /// Reads and applies the changes up to `revision`.
    pub(super) async fn reach(
        mut self,
        store: &Store,
        id: &str,
        revision: i64,
    ) -> Result<Snapshot<K>, Problem> {
        while self.revision < revision {
            let page = store.read(K::NAME, id, self.revision + 1..=revision).await.map_err(unavailable)?;
            let changes = page.ok_or_else(not_found::<K>)?.changes;
            if changes.is_empty() {
                return Err(damaged(id, self.revision + 1));
            }
            self = self.through(id, changes).await?;
        }
        self.into_snapshot(id)
    }

    pub(super) async fn through(mut self, id: &str, changes: Vec<Change>) -> Result<Self, Problem> {
        let is_brief = changes.len() <= BRIEF_CHANGES
            && changes.iter().map(|change| change.body.len()).sum::<usize>() <= BRIEF_BYTES;
        let id = id.to_owned();
        let apply_all = move || changes.iter().try_for_each(|change| self.apply(&id, change)).map(|()| self);
        if is_brief {
            return apply_all();
        }
        let permit = LONG_REPLAYS.acquire().await;
        let replay = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            apply_all()
        });
        replay.await.map_err(|_| internal())?
    }

    pub(super) fn into_snapshot(self, id: &str) -> Result<Snapshot<K>, Problem> {
        Ok(Snapshot::new(id, self.revision, self.state.ok_or_else(|| damaged(id, 1))?))
    }

    fn apply(&mut self, id: &str, change: &Change) -> Result<(), Problem> {
        if change.format > FORMAT {
            let detail = format!("This {} was written by a newer version of the server.", K::NAME);
            return Err(Problem::of(Code::NewerFormat, detail));
        }
        self.revision += 1;
        let applied = match &mut self.state {
            _ if change.revision != self.revision => None,
            Some(state) => parse(change).and_then(|next| state.apply(&next, change.made_at).ok()),
            None => {
                self.state = parse(change).and_then(|opening| K::open(&opening, change.made_at).ok());
                self.state.as_ref().map(drop)
            }
        };
        applied.ok_or_else(|| damaged(id, self.revision))
    }
}

fn parse<T: DeserializeOwned>(change: &Change) -> Option<T> {
    serde_json::from_str(&change.body).ok()
}

/// The cause is left out even of the log, since it could name a hidden card.
fn damaged(id: &str, revision: i64) -> Problem {
    tracing::error!(game = id, revision, "a stored change is missing or cannot be replayed");
    internal()
}
