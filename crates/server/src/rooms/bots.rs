//! Bots at a table: thinking on the pool, and acting when their time has come.

use std::sync::Arc;
use std::time::Duration;

use parlour_api::Code;
use parlour_api::bots::{Answer, deadline, think};
use parlour_table::{BotRequest, BotTurn};

use super::room::Room;
use crate::pool::{Order, Priority};

/// How long to leave the bots to the process that made the last step. If it has died, this one plays instead.
const COURTESY: Duration = Duration::from_secs(4);
const RETRY: Duration = Duration::from_secs(1);

/// Answers `turn`, trying until the answer is stored or the game has moved on.
pub async fn answer(room: Arc<Room>, turn: BotTurn, requests: Vec<BotRequest>, foreign: bool) {
    if foreign {
        tokio::time::sleep(COURTESY).await;
    }
    let pace = room.services.config.bot_pace;
    let deadline = deadline(&requests, pace);
    let order = Order { priority: Priority::Live, client: room.visitors.lock().patron, browser: None, deadline };
    let search = room.services.pool.run(order, move |stop| think(&requests, pace, stop));
    let Ok(Answer { action: Some((seat, action)), thought, wait }) = search.await else { return };
    tokio::time::sleep(wait).await;
    loop {
        let action = action.clone();
        let submitted = room.submit(move |table, _| {
            Ok(Some((table.bot_action(turn, (seat, &action), thought, &mut rand::rng())?, None)))
        });
        match submitted.await.map(drop) {
            Err(refusal) if refusal.code == Code::Unavailable => tokio::time::sleep(RETRY).await,
            _ => return,
        }
    }
}
