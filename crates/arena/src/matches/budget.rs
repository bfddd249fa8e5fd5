//! How much a bot may think about one action, or in one game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use parlour_catalog::{Clock, Limits};

/// A budget for one action, written `100ms`, `2s`, `5000n` (nodes) or `4d` (depth); or a clock, written `10+0.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This much time.
    Time(Duration),
    /// This many nodes.
    Nodes(u64),
    /// This many actions ahead.
    Depth(u32),
    /// This clock at the start of each game.
    Clock(Clock),
}

impl From<Budget> for Limits {
    fn from(budget: Budget) -> Self {
        match budget {
            Budget::Time(time) => Self::time(time),
            Budget::Nodes(nodes) => Self::nodes(nodes),
            Budget::Depth(depth) => Self::depth(depth),
            Budget::Clock(clock) => under_clock(&Self::default(), Some(clock)),
        }
    }
}

/// What a search leaves on its clock, for the time that passes outside it.
const MOVE_OVERHEAD: Duration = Duration::from_millis(50);

/// `limits` with a `clock`. As a budget, a long one lifts the top level above its own; as a clock it would only cap it.
pub(crate) fn under_clock(limits: &Limits, clock: Option<Clock>) -> Limits {
    let clock = clock.map(|clock| Clock { remaining: clock.remaining.saturating_sub(MOVE_OVERHEAD), ..clock });
    let limits = limits.clone().with_clock(clock);
    limits.clone().with_time(limits.hard_limit())
}

/// Seconds for the game, and seconds added after each turn.
fn clock(text: &str) -> Option<Clock> {
    let seconds = |text: &str| {
        let whole = (text.trim().parse::<f64>().ok()? * 1000.0).round();
        (0.0..1e12).contains(&whole).then(|| Duration::from_millis(whole as u64))
    };
    let (base, increment) = text.split_once('+')?;
    Some(Clock { remaining: seconds(base).filter(|base| !base.is_zero())?, increment: seconds(increment)? })
}

impl FromStr for Budget {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
        let time = |milliseconds: f64| {
            let whole = (number.parse::<f64>().ok()? * milliseconds).round();
            (1.0..1e12).contains(&whole).then(|| Self::Time(Duration::from_millis(whole as u64)))
        };
        let budget = match unit {
            "ms" => time(1.0),
            "s" => time(1000.0),
            "n" => number.parse().ok().filter(|&nodes| nodes > 0).map(Self::Nodes),
            "d" => number.parse().ok().filter(|&depth| depth > 0).map(Self::Depth),
            "" => clock(number).map(Self::Clock),
            _ => None,
        };
        budget.ok_or(
            "write a time such as 100ms or 2s, nodes such as 5000n, a depth such as 4d, or a clock such as 10+0.1",
        )
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(time) => write!(f, "{}ms", time.as_millis()),
            Self::Nodes(nodes) => write!(f, "{nodes}n"),
            Self::Depth(depth) => write!(f, "{depth}d"),
            Self::Clock(clock) => {
                let [base, increment] = [clock.remaining, clock.increment].map(|time| time.as_millis() as f64 / 1000.0);
                write!(f, "{base}+{increment}")
            }
        }
    }
}
