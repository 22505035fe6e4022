//! One revision of a game, and its views, each worked out once.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::OnceCell;
use whodunit_api::Extras;
use whodunit_format::{Code, Problem};

use super::{Charge, Footprint, Kind, Live, Memory, to_json};
use crate::Rendered;
use crate::secret::Digest;
use crate::workers::Workers;

/// How long the answer to a stored write waits for its report.
const REPORT_PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Snapshot<K: Kind> {
    id: String,
    pub(crate) revision: i64,
    pub(crate) state: K,
    /// Whether a task is waiting to play the game on from here.
    pub(crate) is_attended: AtomicBool,
    pub(crate) footprint: Footprint,
    /// What it costs to replay the changes since the last checkpoint.
    pub(super) backlog: AtomicUsize,
    analyses: Memo<(K::Perspective, Extras), Arc<Analysed<K>>>,
    views: Memo<(K::Role, Extras), Rendered>,
    memory: Arc<Memory>,
    _charge: Charge,
}

struct Analysed<K: Kind> {
    analysis: K::Analysis,
    bytes: usize,
    _charge: Charge,
}

impl<K: Kind> Snapshot<K> {
    pub(super) fn new(live: &Live<K>, revision: i64, state: K, backlog: usize) -> Self {
        let footprint = state.footprint();
        Self {
            id: live.id.clone(),
            revision,
            state,
            is_attended: AtomicBool::new(false),
            analyses: Memo::new(),
            views: Memo::new(),
            footprint,
            backlog: backlog.into(),
            memory: Arc::clone(&live.memory),
            _charge: live.memory.charge(footprint.memory),
        }
    }

    pub(crate) fn authorize(&self, token: &str) -> Result<K::Role, Problem> {
        let refusal = || Problem::new(Code::Unauthorized, format!("The token is not for this {}.", K::NAME));
        let token = Digest::of_token(token);
        self.require_unrevoked(&token)?;
        self.state.role(&token).ok_or_else(refusal)
    }

    pub(super) fn require_unrevoked(&self, token: &Digest) -> Result<(), Problem> {
        self.state.revocation(token).map_or(Ok(()), |why| Err(Problem::new(Code::TokenRevoked, why)))
    }

    /// The whole view. Fails when the workers are too busy, or memory is short.
    pub(crate) async fn render(
        self: &Arc<Self>,
        workers: &Workers,
        role: K::Role,
        extras: Extras,
    ) -> Result<Rendered, Problem> {
        let render = async {
            let analysed = self.analysis(workers, role, extras).await?;
            let write = || Ok(self.rendering(role, Some(&analysed.analysis)));
            self.memory.work(self.footprint.spelt + analysed.bytes, write).await
        };
        self.views.get((role, extras), render).await
    }

    /// The answer to a write. It is stored already, so busy workers cost it only its report.
    pub(crate) async fn acknowledge(
        self: &Arc<Self>,
        workers: &Workers,
        role: K::Role,
        extras: Extras,
    ) -> Rendered {
        match in_time(self.render(workers, role, extras)).await {
            Some(rendered) => rendered,
            None => self.render_unsolved(role).await,
        }
    }

    /// Like [`Snapshot::acknowledge`], for an answer that says more than the view.
    pub(crate) async fn introduce(
        self: &Arc<Self>,
        workers: &Workers,
        role: K::Role,
        extras: Extras,
    ) -> K::View {
        let analysed = in_time(self.analysis(workers, role, extras)).await;
        let view = || self.view(role, analysed.as_ref().map(|analysed| &analysed.analysis));
        self.memory.work_patiently(self.footprint.spelt, view).await
    }

    pub(super) async fn render_unsolved(&self, role: K::Role) -> Rendered {
        self.memory.work_patiently(self.footprint.spelt, || self.rendering(role, None)).await
    }

    pub(crate) fn rendering(&self, role: K::Role, analysis: Option<&K::Analysis>) -> Rendered {
        let json = to_json(&self.view(role, analysis));
        let _charge = Arc::new(self.memory.charge(json.len()));
        Rendered { revision: self.revision, json: json.into(), replayed: false, _charge }
    }

    pub(crate) fn view(&self, role: K::Role, analysis: Option<&K::Analysis>) -> K::View {
        self.state.view(&self.id, self.revision, role, analysis)
    }

    async fn analysis(
        self: &Arc<Self>,
        workers: &Workers,
        role: K::Role,
        extras: Extras,
    ) -> Result<Arc<Analysed<K>>, Problem> {
        let (snapshot, perspective) = (Arc::clone(self), self.state.perspective(role));
        let solve = workers.run(move |budget| {
            let analysis = snapshot.state.analyse(perspective, extras, budget);
            let bytes = snapshot.state.analysis_bytes(&analysis);
            Arc::new(Analysed { analysis, bytes, _charge: snapshot.memory.charge(bytes) })
        });
        self.analyses.get((perspective, extras), solve).await
    }
}

async fn in_time<T>(solving: impl Future<Output = Result<T, Problem>>) -> Option<T> {
    tokio::time::timeout(REPORT_PATIENCE, solving).await.ok()?.ok()
}

/// Values that the first caller works out while the others wait. If it fails or leaves, the next one tries.
struct Memo<Key, Value>(Mutex<HashMap<Key, Arc<OnceCell<Value>>>>);

impl<Key: Eq + Hash, Value: Clone> Memo<Key, Value> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    async fn get(
        &self,
        key: Key,
        work: impl Future<Output = Result<Value, Problem>>,
    ) -> Result<Value, Problem> {
        let cell = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        cell.get_or_try_init(|| work).await.cloned()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[tokio::test]
    async fn listeners_share_one_computation_and_no_failure() {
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
