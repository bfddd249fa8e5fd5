//! Making, listing and reading the device's tables, and their bots.

use std::time::Duration;

use parlour_api::help::{Hint, Objection, Overlay, Preview};
use parlour_api::{Code, Key, Once, Reader, Refusal, TableReply, bots, read_json};
use parlour_catalog::Stop;
use parlour_core::{Seat, message};
use parlour_table::{BotTurn, NewTable, Outline, millis};
use serde::{Deserialize, Serialize};

use crate::call::{Answer, Head, Request};
use crate::log::{asker, begin, owner, policy};
use crate::{Context, routes};

pub fn make(request: &Request, context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let (new, key): (NewTable, _) = (read_json(context.body)?, request.key.clone().map(Key::try_from).transpose()?);
    let mut secrets = Once::new(key.as_ref(), None, &context.body).secrets();
    let (fact, made) = new.make(owner(), &policy(), &mut secrets, &mut rand::rng())?;
    Code::Illegal.unless(made.invites.is_empty() && !new.public && !new.rated, message!("device-needs-server"))?;
    context.logs.add(begin(made.id, fact, context.logs.wall)?);
    Ok(Answer { status: 201, ..Answer::json(&made) })
}

/// The tables, the latest first.
pub fn list(mut heads: Vec<Head>) -> Answer {
    heads.sort_by_key(|head| std::cmp::Reverse(head.updated));
    let summary = |Head { id, outline, to_act, updated, .. }| {
        Some(serde_json::from_str::<Outline>(&outline).ok()?.summary(id, to_act, updated, Some(owner())))
    };
    Answer::json(&heads.into_iter().filter_map(summary).collect::<Vec<_>>())
}

/// A route of one table that changes nothing. `rest` follows the table's id.
pub fn read(Request { query, .. }: &Request, rest: &[&str], context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let log = &*context.logs.open()?;
    let reader @ Reader { access, language, .. } = log.reader(&asker(query.get("seat").cloned()), context.language)?;
    let (table, action) = (&log.table, query.get("action").map_or("", String::as_str));
    Ok(match *rest {
        [] => {
            let from = query.get("from").and_then(|from| from.parse().ok());
            Answer::json(&TableReply::new(table, reader, routes::wants_guide(query), from))
        }
        ["record"] => Answer::text(table.record()?.to_string()),
        ["views", length] => {
            let length = length.parse().map_err(|_| Code::NotFound.because(message!("server-bad-view")))?;
            Answer::json(&table.past_view(access, language, length)?)
        }
        // Quick bots are no reason for a worse hint.
        ["hint"] => {
            Answer::json(&Hint::search(table.seq(), &table.sight(access)?, bots::USUAL_PACE, &Stop::default())?)
        }
        ["overlay"] => Answer::json(&Overlay::of(table.seq(), &table.sight(access)?)),
        ["preview"] => Answer::json(&Preview::of(table.seq(), &table.sight(access)?, action)?),
        ["objection"] => Answer::json(&Objection::of(table, access, action, language)),
        _ => return Err(routes::needs_server()),
    })
}

/// A bot's action, on its way from the worker that thought of it.
#[derive(Serialize, Deserialize)]
struct Thought {
    turn: BotTurn,
    seat: usize,
    action: String,
    charged: Duration,
}

pub fn think(context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let log = context.logs.open()?;
    let thought = log.table.bot_turn().and_then(|turn| {
        let requests = log.table.bot_requests(turn, log.now.up, &mut rand::rng());
        let bots::Answer { action, thought, wait } = bots::think(&requests, context.pace, &Stop::default());
        let (seat, action) = action?;
        let thought = Thought { turn, seat: seat.index(), action, charged: thought };
        Some(Answer { wait: Some(millis(wait)), ..Answer::json(&thought) })
    });
    Ok(thought.unwrap_or_else(|| Answer::text(String::new())))
}

pub fn act_for_bot(context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let (Thought { turn, seat, action, charged }, log) = (read_json(context.body)?, context.logs.open()?);
    log.settle()?;
    // Another tab's bots may have been quicker, or the last action been taken back.
    if log.table.bot_turn() == Some(turn) {
        log.append(log.table.bot_action(turn, (Seat::new(seat), &action), charged, &mut rand::rng())?, None)?;
    }
    Ok(Answer::text(String::new()))
}
