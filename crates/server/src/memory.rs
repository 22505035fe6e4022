//! The memory budget, and its division between solving, bodies in transit and live games.

use std::num::NonZero;

use whodunit_host::workers::WorkerSettings;

use crate::Settings;

/// Bytes for request and response bodies when there is no memory limit.
const DEFAULT_BODY_BYTES: usize = 128 << 20;

/// The settings of the worker threads, and the bytes for request and response bodies.
pub(crate) fn plan(settings: &Settings) -> (WorkerSettings, usize) {
    let workers = settings.workers.clone();
    let wanted = workers.threads.get().saturating_mul(workers.memory).saturating_add(DEFAULT_BODY_BYTES);
    // The rest of the limit is left for parsed games, the solver, connections and the allocator's slack.
    let affordable = system_limit().map(|limit| limit / 8 * 5).filter(|&affordable| affordable < wanted);
    match settings.memory.or(affordable) {
        Some(total) => divide(total, workers),
        None => (workers, DEFAULT_BODY_BYTES),
    }
}

/// The bytes for games in memory, in addition to those that [`plan`] gives to solving and bodies.
pub(crate) fn for_games(settings: &Settings) -> usize {
    let shares = [settings.memory.map(|total| total / 10), system_limit().map(|limit| limit / 16)];
    shares.into_iter().flatten().fold(settings.games.memory, usize::min)
}

/// Splits `total` between bodies and solving. If memory is short, fewer threads run before a task gets less,
/// because a task's memory affects its answer.
fn divide(total: usize, mut workers: WorkerSettings) -> (WorkerSettings, usize) {
    let (for_bodies, for_solving) = (total / 5, total - total / 5);
    workers.memory = workers.memory.min(for_solving).max(1);
    let fitting = NonZero::new(for_solving / workers.memory).unwrap_or(NonZero::<usize>::MIN);
    workers.threads = workers.threads.min(fitting);
    (workers, for_bodies)
}

/// The tightest limit that a container or `ulimit` puts on this process.
fn system_limit() -> Option<usize> {
    let files = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let limits = files.into_iter().filter_map(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
    #[cfg(target_os = "linux")]
    let limits =
        limits.chain([rlimit::Resource::DATA, rlimit::Resource::AS].into_iter().flat_map(|it| it.get_soft()));
    limits.min().and_then(|limit: u64| limit.try_into().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_budget_costs_threads_first() {
        let divided = |megabytes: usize| {
            let workers = WorkerSettings { threads: NonZero::new(8).unwrap(), ..WorkerSettings::default() };
            let (workers, for_bodies) = divide(megabytes << 20, workers);
            (workers.threads.get(), workers.memory >> 20, for_bodies >> 20)
        };
        assert_eq!(divided(3000), (8, 256, 600));
        assert_eq!(divided(640), (2, 256, 128));
        assert_eq!(divided(100), (1, 80, 20));
    }
}
