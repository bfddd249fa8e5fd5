//! Parlour with no server: the same tables, bots and study, compiled to WebAssembly for a browser's worker.
//!
//! The worker owns the browser's database, the timers and the other workers (`crates/web/assets/worker`). It hands each
//! [`Call`] the log of the table that it is about, and stores the [`Answer`]'s changes before it lets the page see it.
//! No table is kept between calls, so a call can run inside one transaction, and any number of tabs agree.

mod call;
mod log;
mod restore;
mod routes;
mod searches;
mod socket;
mod tables;

use std::time::Duration;

use parlour_api::{Code, Incoming, Outgoing, Refusal};
use parlour_core::{Language, message};

pub use call::{Answer, Call};
use call::{Job, StorageFault};
use log::Logs;
use socket::Socket;

/// What one worker keeps between calls.
#[derive(Default)]
pub struct Device {
    socket: Option<Socket>,
}

/// All that a job is given.
struct Context<'a> {
    language: &'static Language,
    pace: Duration,
    body: &'a [u8],
    logs: Logs,
    /// Takes the JSON of each event of a stream.
    events: &'a mut dyn FnMut(String),
}

impl Device {
    /// Does what `call` asks. `body` is that of its request, or its socket's message.
    pub fn answer(&mut self, call: Call, body: &[u8], events: &mut dyn FnMut(String)) -> Answer {
        let Call { job, language, wall, quick, table, fault } = call;
        let pace = if quick { Duration::ZERO } else { parlour_api::bots::USUAL_PACE };
        let language = parlour_web::negotiate(&language);
        let mut context = Context { language, pace, body, logs: Logs::new(table, wall), events };
        let is_message = matches!(job, Job::Send);
        match fault.map_or_else(|| self.run(job, &mut context), |fault| Err(fault.refusal())) {
            Ok(answer) => Answer { changes: context.logs.changes(), ..answer },
            Err(refusal) => Answer {
                status: refusal.code.status(),
                body: if is_message {
                    Outgoing::error(&Incoming::read(body).0, &refusal, language)
                } else {
                    refusal.document(language, serde_json::Map::new())
                },
                ..Answer::default()
            },
        }
    }

    /// As [`answer`](Self::answer), from JSON and to it.
    ///
    /// # Panics
    ///
    /// If `call` is not a [`Call`].
    pub fn answer_json(&mut self, call: &[u8], body: &[u8], events: &mut dyn FnMut(String)) -> String {
        call::json(&self.answer(serde_json::from_slice(call).expect("the worker's calls are typed"), body, events))
    }

    fn run(&mut self, job: Job, context: &mut Context<'_>) -> Result<Answer, Refusal> {
        match job {
            Job::Request(request) => routes::answer(&request, context),
            Job::List { heads } => Ok(tables::list(heads)),
            Job::Open { query } => {
                self.socket = None;
                self.socket = Some(Socket::open(&query, context)?);
                Ok(Answer::text(String::new()))
            }
            Job::Send => self.socket()?.receive(context),
            Job::Tell => self.socket()?.tell(context),
            Job::Settle => context.logs.open()?.settle().map(|()| Answer::text(String::new())),
            Job::Think => tables::think(context),
            Job::Act => tables::act_for_bot(context),
            Job::Restore { known } => restore::restore(known.as_deref(), context),
        }
    }

    fn socket(&mut self) -> Result<&mut Socket, Refusal> {
        self.socket.as_mut().ok_or(Code::Unavailable.because(message!("device-failed")))
    }
}

impl StorageFault {
    fn refusal(self) -> Refusal {
        Code::Unavailable.because(match self {
            Self::Full => message!("device-storage-full"),
            Self::Denied => message!("device-storage-denied"),
            Self::Other => message!("device-failed"),
        })
    }
}
