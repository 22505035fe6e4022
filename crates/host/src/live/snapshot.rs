//! One revision of a game, and its views. Each view is computed once and then shared.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::OnceCell;
use whodunit_api::Extras;
use whodunit_format::{Code, Problem};
use whodunit_messages::{Language, message};

use super::{Context, Footprint, GameKind, LiveGame, Reservation, to_json};
use crate::secret::Digest;

/// How long the response to a stored write waits for its report.
const REPORT_TIMEOUT: Duration = Duration::from_secs(10);

/// One revision of a game, as one caller may see it.
#[derive(Clone, Debug)]
pub struct Rendered {
    /// The revision.
    pub revision: i64,
    /// The view, as one line of JSON. Callers with the same view share it.
    pub json: Arc<str>,
    /// Whether this answers a write that had been carried out before.
    pub replayed: bool,
    /// The view counts against the memory budget until this value is dropped.
    pub(crate) _reservation: Arc<Reservation>,
}

pub(crate) struct Snapshot<K: GameKind> {
    pub(super) id: String,
    pub(super) context: Arc<Context>,
    pub(crate) revision: i64,
    pub(crate) state: K,
    /// Whether a task is waiting to make the next timed change.
    pub(crate) is_scheduled: AtomicBool,
    pub(crate) footprint: Footprint,
    /// What it costs to replay the changes since the last checkpoint.
    pub(super) backlog: AtomicUsize,
    analyses: Memo<(K::Perspective, Extras), Arc<Analysed<K>>>,
    views: Memo<(K::Role, Extras), Rendered>,
    _reservation: Reservation,
}

struct Analysed<K: GameKind> {
    analysis: K::Analysis,
    bytes: usize,
    _reservation: Reservation,
}

impl<K: GameKind> Snapshot<K> {
    pub(super) fn new(live: &LiveGame<K>, revision: i64, state: K, backlog: usize) -> Self {
        let footprint = state.footprint();
        Self {
            id: live.id.clone(),
            context: Arc::clone(&live.context),
            revision,
            state,
            is_scheduled: AtomicBool::new(false),
            footprint,
            backlog: backlog.into(),
            analyses: Memo::new(),
            views: Memo::new(),
            _reservation: live.context.memory.reserve(footprint.memory),
        }
    }

    pub(crate) fn authorize(&self, token: &str) -> Result<K::Role, Problem> {
        let unknown = || Problem::new(Code::Unauthorized, message!("token-unknown", kind = K::NAME));
        let token = Digest::of_token(token);
        self.require_unrevoked(&token)?;
        self.state.role(&token).ok_or_else(unknown)
    }

    pub(super) fn require_unrevoked(&self, token: &Digest) -> Result<(), Problem> {
        self.state.revocation(token).map_or(Ok(()), |why| Err(Problem::new(Code::TokenRevoked, why)))
    }

    /// The view with its report. Fails when the workers are too busy, or memory is short.
    pub(crate) async fn render(self: &Arc<Self>, role: K::Role, extras: Extras) -> Result<Rendered, Problem> {
        let render = async {
            let analysed = self.analysis(role, extras).await?;
            let serialize = || Ok(self.serialize(&self.view(role, Some(&analysed.analysis)), analysed.bytes));
            self.context.memory.work(self.footprint.view + analysed.bytes, serialize).await
        };
        self.views.get((role, extras), render).await
    }

    /// The response to a write. The write is stored already, so if the workers are too busy only the report is left out.
    pub(super) async fn acknowledge(self: &Arc<Self>, role: K::Role, extras: Extras) -> Rendered {
        match within_timeout(self.render(role, extras)).await {
            Some(rendered) => rendered,
            None => self.render_unsolved(role).await,
        }
    }

    /// Like [`Snapshot::acknowledge`], for a response that adds to the view.
    pub(crate) async fn solved_view(self: &Arc<Self>, role: K::Role, extras: Extras) -> K::View {
        let analysed = within_timeout(self.analysis(role, extras)).await;
        let view = || self.view(role, analysed.as_ref().map(|analysed| &analysed.analysis));
        self.context.memory.work_admitted(self.footprint.view, view).await
    }

    pub(super) async fn render_unsolved(&self, role: K::Role) -> Rendered {
        self.context
            .memory
            .work_admitted(self.footprint.view, || self.serialize(&self.view(role, None), 0))
            .await
    }

    pub(crate) fn serialize(&self, view: &K::View, report_bytes: usize) -> Rendered {
        let json = to_json(view);
        // The estimate is normally the larger, and unlike the length it does not depend on hidden cards.
        let reservation = self.context.memory.reserve(json.len().max(self.footprint.view + report_bytes));
        Rendered {
            revision: self.revision,
            json: json.into(),
            replayed: false,
            _reservation: reservation.into(),
        }
    }

    pub(crate) fn view(&self, role: K::Role, analysis: Option<&K::Analysis>) -> K::View {
        self.state.view(&self.id, self.revision, role, analysis)
    }

    async fn analysis(self: &Arc<Self>, role: K::Role, extras: Extras) -> Result<Arc<Analysed<K>>, Problem> {
        let (snapshot, perspective) = (Arc::clone(self), self.state.perspective(role));
        let solve = self.context.workers.run(move |budget| {
            let analysis = snapshot.state.analyse(perspective, extras, budget);
            let bytes = snapshot.state.analysis_bytes(&analysis);
            Arc::new(Analysed { analysis, bytes, _reservation: snapshot.context.memory.reserve(bytes) })
        });
        self.analyses.get((perspective, extras), solve).await
    }
}

async fn within_timeout<T>(solving: impl Future<Output = Result<T, Problem>>) -> Option<T> {
    tokio::time::timeout(REPORT_TIMEOUT, solving).await.ok()?.ok()
}

/// Values that the first caller computes while the others wait. If it fails or is cancelled, the next one tries.
/// They hold sentences, so each language has its own.
struct Memo<Key, Value>(Mutex<HashMap<(Key, Language), Cell<Value>>>);

type Cell<Value> = Arc<OnceCell<Value>>;

impl<Key: Eq + Hash, Value: Clone> Memo<Key, Value> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    async fn get(
        &self,
        key: Key,
        work: impl Future<Output = Result<Value, Problem>>,
    ) -> Result<Value, Problem> {
        let key = (key, Language::current());
        let cell = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        cell.get_or_try_init(|| work).await.cloned()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::workers::Workers;

    #[tokio::test]
    async fn callers_share_one_computation_and_no_failure() {
        let (memo, runs) = (Memo::new(), AtomicU32::new(0));
        assert!(memo.get("view", async { Err(Workers::overloaded()) }).await.is_err());
        let work = async || {
            tokio::task::yield_now().await;
            Ok(runs.fetch_add(1, Ordering::Relaxed))
        };
        let results = futures_util::future::join_all((0..50).map(|_| memo.get("view", work()))).await;
        assert_eq!(results, vec![Ok(0); 50]);
    }
}
