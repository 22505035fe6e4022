//! Deleting on a full disk.

use std::process::Command;

use super::marked_game;
use crate::client::{Client, assert_refused};
use crate::database::skip;
use crate::server::{Server, eventually};

const BINARY: &str = env!("CARGO_BIN_EXE_whodunit");

/// Makes notebooks until the disk takes no more.
fn fill(server: &Server) -> Vec<Client> {
    let mut owners = Vec::new();
    for events in [5000, 100] {
        let mut refusals = 0;
        // A refusal truncates the write-ahead log, so only the second in a row is final.
        while refusals < 2 {
            let reply = server.post("/v1/notebooks", &marked_game(0, events));
            if reply.status == 201 {
                owners.push(Client::admitted(&reply));
                refusals = 0;
            } else {
                assert_refused(&reply, 503, "storage_unavailable");
                refusals += 1;
            }
        }
    }
    owners
}

fn assert_deleting_frees_space(server: &Server, owners: &[Client]) {
    for owner in &owners[..3] {
        assert_eq!(owner.ask(server, "DELETE").status, 204);
    }
    eventually("a game fits again", || server.post("/v1/notebooks", &marked_game(0, 5000)).status == 201);
    owners.last().unwrap().read(server);
}

#[test]
fn deleting_frees_space_on_a_full_file_system() {
    let folder = tempfile::tempdir().unwrap();
    // The small file system is visible only to the server, and disappears with it.
    let on_small_disk = |then: &str| {
        let mut command = Command::new("unshare");
        let script = format!("mount -t tmpfs -o size=3m tmpfs \"$1\" && {then}");
        command.args(["-Urm", "sh", "-c", &script, BINARY]).arg(folder.path());
        command
    };
    if !on_small_disk("true").output().is_ok_and(|output| output.status.success()) {
        return skip("it needs unshare and user namespaces");
    }
    let server = Server::spawn(on_small_disk("exec \"$0\" serve --database \"$1/games.db\""), &[]);
    let owners = fill(&server);
    // Another program takes whatever is left.
    let rest = format!("/proc/{}/root{}/rest", server.pid(), folder.path().display());
    let error = std::fs::write(rest, vec![1; 3 << 20]).unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::StorageFull);
    assert_deleting_frees_space(&server, &owners);
}

#[test]
fn deleting_frees_space_under_a_limit_on_file_sizes() {
    let server = Server::start();
    server.limit_file_size(Some(2_000_000));
    assert_deleting_frees_space(&server, &fill(&server));
}
