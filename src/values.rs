//! The values that the flags of several subcommands take, so that each is written the same way everywhere.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, RangedI64ValueParser, TypedValueParser};
use clap::value_parser;

use crate::files;

/// A number of threads.
pub fn threads() -> RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=256)
}

/// The size of a search's table.
pub fn megabytes() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=65536)
}

/// A `TIME`.
pub fn time(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text).map_err(|_| "write a time with its unit, such as 500ms, 10s, 5m or 3d")
}

/// A file for which standard input or output cannot stand.
pub fn named_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path: PathBuf| {
        if files::is_standard(&path) { Err("name a file: this cannot be standard input or output") } else { Ok(path) }
    })
}
