use std::fs;
use std::path::Path;

use parlour_arena::matches::{Error, Journal, Plan, Standings};

use crate::play_on;

fn plan() -> Plan {
    crate::plan("chinese-checkers", "max-rounds=5", &["random", "baseline:greedy"])
}

/// Plays the match saved at `path` on to `games` games, and returns how many were new.
fn resume(plan: Plan, path: &Path, games: usize) -> Result<usize, Error> {
    let mut standings = Standings::new(plan, None)?;
    let mut journal = Journal::open(path, &mut standings)?;
    let new = play_on(&mut standings, games, 2);
    new.iter().try_for_each(|played| journal.add(played))?;
    assert_eq!(standings.games(), games);
    Ok(new.len())
}

#[test]
fn a_match_cut_off_at_any_point_resumes_to_the_same_records() {
    let folder = tempfile::tempdir().unwrap();
    let (path, journal_path) = (folder.path().join("games.pgn"), folder.path().join("games.pgn.journal"));
    resume(plan(), &path, 4).unwrap();
    let (records, journal) = (fs::read_to_string(&path).unwrap(), fs::read_to_string(&journal_path).unwrap());
    let starts: Vec<usize> = records.match_indices("[Game").map(|(start, _)| start).chain([records.len()]).collect();
    for cut in (0..journal.len()).step_by(97).chain([journal.len()]) {
        let saved = journal[..cut].matches('\n').count().saturating_sub(1);
        fs::write(&journal_path, &journal[..cut]).unwrap();
        fs::write(&path, &records[..starts[saved].saturating_sub(cut % 50)]).unwrap();
        assert_eq!(resume(plan(), &path, 4).unwrap(), 4 - saved);
        assert_eq!(fs::read_to_string(&path).unwrap(), records);
        assert_eq!(resume(plan(), &path, 4).unwrap(), 0);
    }
}

#[test]
fn files_that_are_not_this_matchs_are_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let refused = |plan, text: &str, cause| {
        fs::write(&path, text).unwrap();
        let message = resume(plan, &path, 4).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    };
    refused(plan(), "my own notes", "no journal");
    let journal = path.with_added_extension("journal");
    fs::write(&journal, "my own notes").unwrap();
    refused(plan(), "", "no match journal");
    assert_eq!(fs::read_to_string(&journal).unwrap(), "my own notes");
    fs::remove_file(&journal).unwrap();
    resume(plan(), &path, 2).unwrap();
    let records = fs::read_to_string(&path).unwrap();
    refused(Plan { seed: 8, ..plan() }, &records, "differs in its seed");
    refused(plan(), &records.replacen("1. ", "1. {mine} ", 1), "game 1 has been changed");
    refused(plan(), &(records.clone() + "{mine}"), "added to");
}

#[test]
fn a_journal_cut_off_in_its_first_line_is_free_for_any_match() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let journal = path.with_added_extension("journal");
    resume(plan(), &path, 1).unwrap();
    let saved = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, saved.lines().next().unwrap()).unwrap();
    fs::write(&path, "").unwrap();
    assert_eq!(resume(Plan { seed: 8, ..plan() }, &path, 1).unwrap(), 1);
}

#[test]
fn two_matches_cannot_write_one_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let _first = Journal::open(&path, &mut Standings::new(plan(), None).unwrap()).unwrap();
    assert!(resume(plan(), &path, 2).unwrap_err().to_string().contains("another match"));
}
