//! The memory budget, and its division between solving, bodies in transit and live games.

use std::num::NonZero;

use whodunit_host::workers::WorkerSettings;

use crate::Settings;

/// Bytes for bodies in transit when memory is plentiful.
const PLENTY_FOR_BODIES: usize = 128 << 20;

/// The solving threads' settings, and the bytes for bodies in transit.
pub(crate) fn plan(settings: &Settings) -> (WorkerSettings, usize) {
    let workers = settings.workers.clone();
    let wanted = workers.threads.get().saturating_mul(workers.memory).saturating_add(PLENTY_FOR_BODIES);
    // The rest of a cap is for parsed games, the solver, connections and the allocator's slack.
    let affordable = cap().map(|cap| cap / 8 * 5).filter(|&affordable| affordable < wanted);
    match settings.memory.or(affordable) {
        Some(total) => divide(total, workers),
        None => (workers, PLENTY_FOR_BODIES),
    }
}

/// The bytes for games in memory. They come on top of the rest.
pub(crate) fn for_games(settings: &Settings) -> usize {
    let shares = [settings.memory.map(|total| total / 10), cap().map(|cap| cap / 16)];
    shares.into_iter().flatten().fold(settings.games.memory, usize::min)
}

/// Threads are given up before the size of a task is, because that size decides answers.
fn divide(total: usize, mut workers: WorkerSettings) -> (WorkerSettings, usize) {
    let (for_bodies, for_solving) = (total / 5, total - total / 5);
    workers.memory = workers.memory.min(for_solving).max(1);
    let fitting = NonZero::new(for_solving / workers.memory).unwrap_or(NonZero::<usize>::MIN);
    workers.threads = workers.threads.min(fitting);
    (workers, for_bodies)
}

/// The tightest limit that a container or `ulimit` puts on this process.
fn cap() -> Option<usize> {
    let files = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let caps = files.into_iter().filter_map(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
    #[cfg(target_os = "linux")]
    let caps =
        caps.chain([rlimit::Resource::DATA, rlimit::Resource::AS].into_iter().flat_map(|it| it.get_soft()));
    caps.min().and_then(|cap: u64| cap.try_into().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_budget_costs_threads_first() {
        let divided = |megabytes: usize| {
            let mut workers = WorkerSettings::default();
            workers.threads = NonZero::new(8).unwrap();
            let (workers, for_bodies) = divide(megabytes << 20, workers);
            (workers.threads.get(), workers.memory >> 20, for_bodies >> 20)
        };
        assert_eq!(divided(3000), (8, 256, 600));
        assert_eq!(divided(640), (2, 256, 128));
        assert_eq!(divided(100), (1, 80, 20));
    }
}
