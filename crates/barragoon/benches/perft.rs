//! Perft 5 from the start: the crate's generator beside a plain array walker.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/rules/walker.rs"]
mod walker;

use divan::{Bencher, black_box};
use parlour_barragoon::Barragoon;
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};

const DEPTH: u32 = 5;
const SEQUENCES: u64 = 109_930_509;

fn start() -> Barragoon {
    Barragoon::start(&Options::standard(Barragoon::INFO), &mut seeded(0), &mut |_| {})
}

#[divan::bench(sample_count = 20)]
fn bitboards(bencher: Bencher) {
    let game = start();
    bencher.bench_local(|| assert_eq!(black_box(&game).perft(DEPTH), SEQUENCES));
}

#[divan::bench(sample_count = 20)]
fn array_walker(bencher: Bencher) {
    let walker = walker::Walker::new(&start().position());
    bencher.bench_local(|| assert_eq!(black_box(&walker).perft(DEPTH), SEQUENCES));
}

fn main() {
    divan::main();
}
