//! `whodunit app`. tests/browser/static.test.js uses the site that it writes.

use std::fs;

use crate::binary::run;

#[test]
fn the_site_is_written_to_a_new_folder_and_over_itself() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("games/whodunit");
    for _ in 0..2 {
        assert_eq!(run(&["app", "--out", folder.to_str().unwrap()], "").status, 0);
    }
    let page = fs::read_to_string(folder.join("index.html")).unwrap();
    let script = page.split('"').find(|part| part.ends_with("/main.js")).unwrap();
    let engine = fs::read(folder.join(script).with_file_name("engine/engine.wasm")).unwrap();
    assert!(engine.starts_with(b"\0asm"));
}

#[test]
fn another_site_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "<title>Mine</title>").unwrap();
    let refused = run(&["app", "--out", folder.path().to_str().unwrap()], "");
    assert!(refused.status == 2 && refused.stderr.contains("another site"), "{refused:?}");
    assert_eq!(fs::read_to_string(page).unwrap(), "<title>Mine</title>");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
