use tokio::task::JoinHandle;

use super::*;

fn one_thread(queue: usize, max_wait: Duration) -> Workers {
    Workers::new(WorkerSettings { threads: NonZero::<usize>::MIN, queue, max_wait, ..Default::default() })
}

/// Submits a task that ends only when it is stopped, and waits until `ready`.
async fn endless(workers: &Workers, ready: impl Fn() -> bool) -> JoinHandle<Result<(), Problem>> {
    let spin = |budget: &Budget| {
        while budget.remaining() > 0 {
            thread::sleep(Duration::from_millis(1));
        }
    };
    let workers = workers.clone();
    let handle = tokio::spawn(async move { workers.run(spin).await });
    while !ready() {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    handle
}

#[tokio::test]
async fn a_full_queue_refuses_and_abandoned_tasks_make_room() {
    let workers = one_thread(1, Duration::from_secs(600));
    let running = endless(&workers, || workers.running() == 1).await;
    let waiting = endless(&workers, || workers.waiting() == 1).await;
    assert_eq!(workers.run(|_| ()).await.unwrap_err().status, 503);

    waiting.abort();
    waiting.await.unwrap_err();
    assert_eq!(workers.waiting(), 0);
    running.abort();
    assert_eq!(workers.run(|budget| budget.remaining()).await, Ok(Budget::DEFAULT_WORK));
}

#[tokio::test]
async fn max_wait_limits_waiting_but_not_running() {
    let workers = one_thread(1, Duration::from_millis(500));
    let running = endless(&workers, || workers.running() == 1).await;
    assert_eq!(workers.run(|_| ()).await.unwrap_err().code, "overloaded");
    assert!(!running.is_finished());
}

#[tokio::test]
async fn a_slow_backlog_refuses_before_the_queue_is_full() {
    let workers = one_thread(1000, Duration::from_secs(600));
    endless(&workers, || workers.running() == 1).await;
    for count in 1..=BACKLOG_PER_THREAD {
        assert_eq!(workers.admit(), Ok(()));
        endless(&workers, || workers.waiting() == count).await;
    }
    tokio::time::sleep(BACKLOG_WAIT).await;
    assert_eq!(workers.admit(), Err(Workers::overloaded()));
}

#[tokio::test]
async fn a_panic_costs_one_task() {
    let workers = one_thread(0, Duration::from_secs(600));
    assert_eq!(workers.run::<()>(|_| panic!("on purpose")).await.unwrap_err().status, 500);
    assert_eq!(workers.run(|_| 7).await, Ok(7));
}

#[tokio::test]
async fn unmetered_tasks_take_room_and_are_not_counted() {
    let workers = one_thread(1, Duration::from_secs(600));
    let unmetered = workers.clone().unmetered();
    endless(&unmetered, || workers.pool.shared.lock().busy_threads == 1).await;
    endless(&unmetered, || workers.admit().is_err()).await;
    assert_eq!((workers.running(), workers.waiting()), (0, 0));
}
