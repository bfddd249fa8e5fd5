//! A SQLite file among people who copy, rename and delete files.

use std::fs;

use crate::support::{
    Caller, Made, Process, Site, Store, eventually, fails_because, parlour, refusal_to_serve, succeeds, two_people,
};

fn make(process: &Process) -> Made {
    Caller::at(process.address).make(&two_people())
}

/// A copy of the one file, once it has `count` tables.
fn copy_with(store: &Store, count: usize) -> Store {
    // A copy that is made during a checkpoint is no database, and the next try does better.
    let mut copy = Store::sqlite();
    eventually(|| {
        copy = Store::sqlite();
        fs::copy(store.path("test.db"), copy.path("test.db")).unwrap();
        let output = copy.parlour(&["backup", "-"]);
        output.status.success() && String::from_utf8_lossy(&output.stdout).lines().count() == count + 2
    });
    copy
}

#[test]
fn a_copy_of_the_file_of_a_quiet_server_has_every_game() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let made = [(); 5].map(|()| site.make(&two_people()));
    let copy = copy_with(&store, 5);
    let other = Site::start(&copy);
    assert!(made.iter().all(|made| made.spectator.via(other.visitor.address).get("").status == 200));
}

#[cfg(unix)]
#[test]
fn closing_the_terminal_stops_a_server_cleanly_unless_it_is_under_nohup() {
    use crate::support::signal;

    let store = Store::sqlite();
    let mut process = Process::after("trap '' HUP", &store);
    signal(&process.child, "HUP");
    make(&process);
    copy_with(&store, 1);
    assert!(process.child.try_wait().unwrap().is_none());
    drop(process);

    let mut command = parlour(&store.url, &crate::support::SERVE);
    // SAFETY: `signal` may be called between fork and exec. The tests themselves may be running under `nohup`.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut process = Process::of(command.args(["--backups", "0"]));
    make(&process);
    signal(&process.child, "HUP");
    assert!(process.child.wait().unwrap().success());
    assert!(!store.path("test.db-wal").exists());
    assert_eq!(store.run("SELECT table_id FROM tables").len(), 2);
}

#[cfg(unix)]
#[test]
fn deleting_the_files_beside_a_served_database_loses_nothing() {
    for endings in [&["wal"][..], &["shm"], &["wal", "shm", "lock"]] {
        let store = Store::sqlite();
        let process = Process::start(&store.url, &[]);
        let [white, brown] = make(&process).white_and_brown();
        white.play("d2-d5");
        for ending in endings {
            fs::remove_file(store.path(&format!("test.db-{ending}"))).unwrap();
        }
        brown.play("c8-c6");
        assert!(refusal_to_serve(&store.url).contains(&process.address.to_string()));
        drop(process);
        let process = Process::start(&store.url, &[]);
        assert_eq!(white.via(process.address).table()["seq"], 2, "{endings:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_server_at_rest_notices_a_deleted_log_too() {
    let store = Store::sqlite();
    let _process = Process::start(&store.url, &["--backups", "0"]);
    fs::remove_file(store.path("test.db-wal")).unwrap();
    eventually(|| store.path("test.db-wal").exists());
    eventually(|| store.parlour(&["backup", "-"]).status.success());
}

#[test]
fn a_file_put_in_the_place_of_a_killed_servers_is_refused_until_the_log_is_gone() {
    let store = Store::sqlite();
    let process = Process::start(&store.url, &[]);
    let early = make(&process);
    succeeds(&store.parlour(&["backup", "early.jsonl"]));
    let (restored, copy) = (Store::sqlite(), copy_with(&store, 1));
    succeeds(&restored.parlour(&["restore", store.path("early.jsonl").to_str().unwrap()]));
    for count in [2, 3] {
        make(&process);
        copy_with(&store, count);
    }
    let late = make(&process);
    drop(process);
    let contents = || ["test.db", "test.db-wal"].map(|name| fs::read(store.path(name)).ok());
    fs::rename(store.path("test.db"), store.path("own.db")).unwrap();
    assert!(refusal_to_serve(&store.url).contains("test.db-wal was left by another file"));

    for stranger in [&restored, &copy] {
        fs::copy(stranger.path("test.db"), store.path("test.db")).unwrap();
        let before = contents();
        assert!(refusal_to_serve(&store.url).contains("test.db-wal was left by another file"));
        fails_because(&store.parlour(&["backup", "ruined.jsonl"]), "left by another file");
        assert!(contents() == before);
    }

    // Each of the two mends that the message gives.
    let log = fs::read(store.path("test.db-wal")).unwrap();
    fs::remove_file(store.path("test.db-wal")).unwrap();
    let site = Site::start(&store);
    early.spectator.via(site.visitor.address).table();
    let own = Store::sqlite();
    fs::rename(store.path("own.db"), own.path("test.db")).unwrap();
    fs::write(own.path("test.db-wal"), log).unwrap();
    late.spectator.via(Site::start(&own).visitor.address).table();
}

#[test]
fn a_server_killed_in_the_middle_of_a_checkpoint_comes_up_whole() {
    let store = Store::sqlite();
    let process = Process::start(&store.url, &[]);
    let made = [(); 20].map(|()| make(&process));
    drop(process);
    // A checkpoint copies pages in order, so the header, which counts them all, comes first.
    let finished = Store::sqlite();
    for name in ["test.db", "test.db-wal"] {
        fs::copy(store.path(name), finished.path(name)).unwrap();
    }
    finished.run("SELECT table_id FROM tables");
    let mut torn = fs::read(store.path("test.db")).unwrap();
    torn[..4096].copy_from_slice(&fs::read(finished.path("test.db")).unwrap()[..4096]);
    fs::write(store.path("test.db"), torn).unwrap();

    let site = Site::start(&store);
    assert!(made.iter().all(|made| made.spectator.via(site.visitor.address).get("").status == 200));
}

#[test]
fn a_second_server_on_one_file_is_told_where_the_first_is() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let white = site.make(&two_people()).seat("white");
    let mut names = vec![store.url.replace("test.db", "./test.db")];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(store.path("test.db"), store.path("link.db")).unwrap();
        names.push(store.url.replace("test.db", "link.db"));
    }
    for name in names {
        assert!(refusal_to_serve(&name).contains(&format!("at http://{}", site.visitor.address)));
    }
    white.play("d2-d5");
}

#[cfg(unix)]
#[test]
fn parameters_after_a_path_are_not_taken_for_part_of_a_new_files_name() {
    let store = Store::sqlite();
    let url = format!("{}?mode=rwc", store.url);
    assert!(refusal_to_serve(&url).contains("leave out the ?"));
    assert!(store.names("").is_empty());

    let made = Site::start(&store).make(&two_people());
    fs::rename(store.path("test.db"), store.path("test.db?mode=rwc")).unwrap();
    let process = Process::start(&url, &[]);
    made.spectator.via(process.address).table();
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_is_a_full_disk_with_its_cause_named() {
    let store = Store::sqlite();
    let mut process = Process::after("ulimit -f 800", &store);
    let (visitor, mut made) = (Caller::at(process.address), 0);
    let refusal = loop {
        match visitor.post("/api/tables", &two_people()) {
            reply if reply.status == 201 => made += 1,
            reply => break reply,
        }
    };
    refusal.refused_because(503, "disk is full");
    process.child.kill().unwrap();
    assert!(std::io::read_to_string(process.child.stderr.take().unwrap()).unwrap().contains("ulimit -f"));
    drop(process);
    assert!(made > 0 && store.run("SELECT table_id FROM tables").len() == made);
}

#[cfg(target_os = "linux")]
#[test]
fn a_served_file_is_refused_to_a_second_server_under_any_other_name() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let made = site.make(&two_people());
    let url = |name| format!("sqlite:{}", store.path(name).display());
    fs::hard_link(store.path("test.db"), store.path("linked.db")).unwrap();
    assert!(refusal_to_serve(&url("linked.db")).contains("a server is using"));
    fs::rename(store.path("test.db"), store.path("club.db")).unwrap();
    assert!(refusal_to_serve(&url("club.db")).contains("a server is using"));
    drop(site);
    made.spectator.via(Process::start(&url("club.db"), &[]).address).table();
}

#[cfg(unix)]
#[test]
fn a_file_that_is_written_over_while_served_acknowledges_nothing_and_is_not_added_to() {
    let other = Store::sqlite();
    drop(Site::start(&other));
    for (name, bytes) in [("test.db", fs::read(other.path("test.db")).unwrap()), ("test.db-wal", Vec::new())] {
        let store = Store::sqlite();
        let mut process = Process::start(&store.url, &["--backups", "0"]);
        let white = make(&process).seat("white");
        fs::write(store.path(name), &bytes).unwrap();
        let left = fs::read(store.path("test.db")).unwrap();
        white.act(0, "d2-d5").refused(503);
        Caller::at(process.address).get("/healthz").refused(503);
        crate::support::signal(&process.child, "TERM");
        process.child.wait().unwrap();
        assert!(fs::read(store.path("test.db")).unwrap() == left, "{name}");
    }
}

#[test]
fn a_backup_saves_what_is_left_of_a_file_that_was_cut_short() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let _made = [(); 60].map(|()| site.make(&two_people()));
    drop(site);
    let whole = fs::read(store.path("test.db")).unwrap();
    fs::write(store.path("test.db"), &whole[..whole.len() - 4096]).unwrap();
    let output = store.parlour(&["backup", "-"]);
    assert!(String::from_utf8_lossy(&output.stdout).lines().count() > 30, "{output:?}");
}
