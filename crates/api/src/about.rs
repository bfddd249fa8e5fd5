//! What is settled for all tables.

use parlour_table::Policy;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// What a server allows.
#[derive(Serialize, ToSchema, TS)]
pub struct About {
    /// Parlour's version.
    pub version: &'static str,
    /// Whether people may chat.
    pub chat: bool,
    /// Whether tables may be public.
    pub lobby: bool,
    /// How long a seat that is waited for may be away before the others may claim.
    pub absence_seconds: u64,
    /// How long a new table that is timed or public waits for a seat's first action.
    pub grace_seconds: u64,
    /// What links start with; if null, the page's own origin.
    pub url: Option<String>,
    /// Whether it is open to the network.
    pub sharing: Sharing,
}

/// Whether a server lets other devices in.
#[derive(Serialize, ToSchema, TS)]
pub struct Sharing {
    /// Whether devices on the network can reach the server.
    pub on: bool,
    /// Whether the asker may change that.
    pub allowed: bool,
}

impl About {
    /// A device's own tables, which nobody else can reach.
    pub fn device() -> Self {
        let Policy { absence, grace, .. } = Policy::default();
        Self {
            version: env!("CARGO_PKG_VERSION"),
            chat: false,
            lobby: false,
            absence_seconds: absence.as_secs(),
            grace_seconds: grace.as_secs(),
            url: None,
            sharing: Sharing { on: false, allowed: false },
        }
    }
}
