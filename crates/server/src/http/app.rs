//! What every request can reach, and the limits that it is held to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_api::{Code, Refusal};
use parlour_core::{Message, Seat, message};
use parlour_table::{Digest, TableId};
use parlour_web::StaticSite;

use crate::Config;
use crate::herald::Herald;
use crate::limiter::{Client, Permit, Quota, Rate, Turnstile};
use crate::listeners::Listeners;
use crate::rooms::Rooms;
use crate::store::Store;

/// The span over which a client's actions are averaged.
const BURST_SECONDS: u32 = 10;
/// The most analyses and reviews that one browser may have asked for, and one address.
const MOST_STUDIES: (u32, u32) = (8, 128);
/// How many of an address's analyses run at once, and of its reviews' searches. Each holds its bot's table.
const STUDIES_AT_ONCE: (usize, usize) = (16, 8);

const CHALLENGES_PER_HOUR: u32 = 60;

/// A browser; or, at an address, all who have no cookie.
type Student = (Client, Option<Digest>);
pub type StudyPermit = (Permit<Student>, Permit);

pub struct App {
    pub rooms: Arc<Rooms>,
    /// The site that needs no server, if this one has the module.
    pub device: Option<StaticSite>,
    pub listeners: Listeners,
    pub(super) sockets: Arc<Quota>,
    studies: (Arc<Quota<Student>>, Arc<Quota>),
    pub(super) analyses: Turnstile,
    pub(super) reviews: Turnstile,
    tables: Rate<Client>,
    actions: Rate<Client>,
    sign_ins: Rate<Client>,
    challenges: Rate<Digest>,
    confirmations: Rate<Digest>,
    pub(super) downloads: Turnstile,
    chat: Rate<(TableId, Option<Seat>)>,
}

impl App {
    pub fn new(rooms: Arc<Rooms>, listeners: Listeners) -> Self {
        let limits = rooms.services.config.limits;
        let burst = limits.actions_per_second.saturating_mul(BURST_SECONDS);
        Self {
            device: rooms.services.config.module.map(|module| StaticSite::new(module, true)),
            rooms,
            listeners,
            sockets: Quota::new(limits.connections),
            studies: (Quota::new(MOST_STUDIES.0), Quota::new(MOST_STUDIES.1)),
            analyses: Turnstile::new(STUDIES_AT_ONCE.0),
            reviews: Turnstile::new(STUDIES_AT_ONCE.1),
            tables: Rate::new(limits.tables_per_hour, Duration::from_hours(1)),
            actions: Rate::new(burst, Duration::from_secs(BURST_SECONDS.into())),
            sign_ins: Rate::new(limits.sign_ins_per_hour, Duration::from_hours(1)),
            challenges: Rate::new(CHALLENGES_PER_HOUR, Duration::from_hours(1)),
            confirmations: Rate::new(10, Duration::from_mins(30)),
            downloads: Turnstile::new(1),
            chat: Rate::new(limits.chat_per_minute, Duration::from_mins(1)),
        }
    }

    pub fn config(&self) -> &Config {
        &self.rooms.services.config
    }

    pub(super) fn store(&self) -> &Store {
        &self.rooms.services.store
    }

    pub(super) fn herald(&self) -> &Herald {
        &self.rooms.services.herald
    }

    pub(super) fn count_sign_in(&self, client: Client) -> Result<(), Refusal> {
        self.limit(self.sign_ins.admits(client, Instant::now()), message!("server-too-many-sign-ins"))
    }

    pub(super) fn count_challenge(&self, challenger: Digest) -> Result<(), Refusal> {
        self.limit(self.challenges.admits(challenger, Instant::now()), message!("player-too-many-challenges"))
    }

    pub(super) fn count_confirmation(&self, player: Digest) -> Result<(), Refusal> {
        self.limit(self.confirmations.admits(player, Instant::now()), message!("player-too-many-guesses"))
    }

    pub(super) fn require_lobby(&self) -> Result<(), Refusal> {
        Code::Forbidden.unless(self.config().lobby, message!("server-lobby-off"))
    }

    pub(super) fn count_table(&self, client: Client) -> Result<(), Refusal> {
        self.limit(self.tables.admits(client, Instant::now()), message!("server-too-many-tables"))
    }

    pub(super) fn count_action(&self, client: Client) -> Result<(), Refusal> {
        self.limit(self.actions.admits(client, Instant::now()), message!("server-too-fast"))
    }

    pub(super) fn count_chat(&self, table: TableId, seat: Option<Seat>) -> Result<(), Refusal> {
        self.limit(self.chat.admits((table, seat), Instant::now()), message!("server-chat-too-fast"))
    }

    pub(super) fn count_socket(&self, client: Client) -> Result<Permit, Refusal> {
        self.sockets.take(client).ok_or_else(|| self.too_many(message!("server-too-many-sockets")))
    }

    pub(super) fn count_study(&self, student: Student) -> Result<StudyPermit, Refusal> {
        let permit = self.studies.0.take(student).zip(self.studies.1.take(student.0));
        permit.ok_or_else(|| self.too_many(message!("server-too-many-analyses")))
    }

    fn limit(&self, admitted: bool, detail: Message) -> Result<(), Refusal> {
        if admitted { Ok(()) } else { Err(self.too_many(detail)) }
    }

    fn too_many(&self, detail: Message) -> Refusal {
        self.rooms.services.metrics.limited.add(1);
        Code::TooMany.because(detail)
    }

    /// Never returns.
    pub async fn forget_quiet_clients(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            self.tables.forget_paid(Instant::now());
            self.actions.forget_paid(Instant::now());
            self.sign_ins.forget_paid(Instant::now());
            self.challenges.forget_paid(Instant::now());
            self.confirmations.forget_paid(Instant::now());
            self.chat.forget_paid(Instant::now());
        }
    }
}
