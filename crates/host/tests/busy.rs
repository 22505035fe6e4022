//! A host whose solving threads are all taken.

use std::num::NonZero;

use futures_util::{FutureExt, StreamExt};
use serde_json::Value;
use whodunit_api::Extras;
use whodunit_api::notebook::NotebookEdit;
use whodunit_format::GameInput;
use whodunit_host::workers::{WorkerSettings, Workers};
use whodunit_host::{Access, Conditions, Creator, Host, HostSettings, Update};

#[tokio::test]
async fn a_stored_write_is_acknowledged_and_its_report_follows() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = WorkerSettings::default();
    (settings.threads, settings.queue) = (NonZero::<usize>::MIN, 0);
    let workers = Workers::new(settings);
    let path = folder.path().join("games.db").display().to_string();
    let host = Host::open(&path, workers.clone(), HostSettings::default()).await.unwrap();

    let (release, released) = std::sync::mpsc::channel::<()>();
    let mut hog = Box::pin(workers.run(move |_| released.recv().ok()));
    assert!((&mut hog).now_or_never().is_none());

    let game = GameInput::from("Players: Ana, Ben, Cy").to_game().unwrap();
    let creator = Creator { address: [127, 0, 0, 1].into(), idempotency_key: None };
    let new = host.notebooks.create(&game, &creator, Extras::default()).await.unwrap();
    let access = Access::new(new.notebook.id, new.token);
    let edit = NotebookEdit::Append("Ben has Rope".into());
    let answer = host.notebooks.edit(&access, &Conditions::default(), edit, Vec::new()).await.unwrap();
    let report = |json: &str| serde_json::from_str::<Value>(json).unwrap()["report"].clone();
    assert_eq!((answer.revision, report(&answer.json)), (2, Value::Null));
    assert_eq!(host.notebooks.read(&access, None).await.unwrap_err().status, 503);

    let mut stream = host.notebooks.follow(&access, Some(1)).await.unwrap();
    assert!(stream.next().now_or_never().is_none());
    drop(release);
    hog.await.unwrap();
    let Some(Update::Revision(update)) = stream.next().await else { panic!("the stream ended") };
    assert_eq!(report(&update.json)["players"][1]["has"][0], "Rope");
    host.close().await;
}
