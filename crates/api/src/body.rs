//! A request's body.

use parlour_core::message;
use serde::Deserialize;

use crate::{Code, Refusal, malformed};

/// The most bytes in a command, or in any request that holds no record.
pub const SMALL_BODY: usize = 16 << 10;
/// The most bytes in a request that holds a record.
pub const LARGE_BODY: usize = 1 << 20;

/// Refuses a body whose `size` is past the `limit`.
pub fn check_size(size: usize, limit: usize) -> Result<(), Refusal> {
    if size <= limit {
        Ok(())
    } else {
        Err(Code::TooLarge.because(message!("server-body-too-large", kilobytes = limit >> 10)))
    }
}

/// Reads a request's JSON `body`.
pub fn read_json<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|cause| malformed("json", &cause))
}
