//! Opening a file of records.

use axum::Json;
use parlour_api::records::{GameOrFault, list};
use parlour_api::{LARGE_BODY, Refusal};

use super::blocking::run_blocking;
use super::body::Raw;
use super::language::Reads;

/// Checks a file of records and lists its games and faults in order. It is refused if no game is good.
pub async fn read_records(Reads(language): Reads, file: Raw<LARGE_BODY>) -> Result<Json<Vec<GameOrFault>>, Refusal> {
    run_blocking(move || list(file.bytes(), language).map(Json)).await
}
