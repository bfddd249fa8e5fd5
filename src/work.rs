//! What long-running commands share: their threads and their progress bar.

use std::num::NonZero;

use indicatif::{ProgressBar, ProgressStyle};

/// The number of threads that was asked for, or else one for each core.
pub fn threads(asked: Option<u16>) -> usize {
    asked.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {wide_msg}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
