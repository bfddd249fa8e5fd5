//! Any bytes as a file of records.

#![no_main]

use parlour_catalog::Replay;
use parlour_core::record::{Reader, Record};
use parlour_fuzz::check_refusal;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for read in Reader::new(input) {
        match read.map_err(Into::into).and_then(|record| Ok((Replay::of(&record)?, record))) {
            Ok((replay, record)) => check_written(&record, &replay),
            Err::<_, parlour_catalog::RecordError>(refusal) => check_refusal(&refusal),
        }
    }
});

/// What we write of a good record is one record of the same game, and writing that again changes nothing.
fn check_written(source: &Record, replay: &Replay) {
    let mut record = replay.play.record();
    record.carry_over(source);
    let write_and_read = |record: &Record| {
        let text = record.to_string();
        let mut records: Vec<_> = Reader::new(text.as_bytes()).collect();
        assert_eq!(records.len(), 1, "{text}");
        records.remove(0).unwrap_or_else(|cause| panic!("{text}: {cause}"))
    };
    let read = write_and_read(&record);
    let again = Replay::of(&read).unwrap_or_else(|cause| panic!("{record}: {cause}"));
    assert_eq!((again.play.position(), again.ending), (replay.play.position(), replay.ending), "{record}");
    assert_eq!(write_and_read(&read).to_string(), read.to_string());
}
