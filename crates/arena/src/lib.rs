//! Matches between bots, the ratings that they give, and UGI for engines that are programs of their own.
//!
//! ```
//! use parlour_catalog::find;
//! use parlour_core::Options;
//! use parlour_arena::matches::{Entrant, Plan, Run, Standings};
//! use parlour_arena::players::{BuiltIn, Player};
//!
//! let game = find("chinese-checkers")?;
//! let entrants = ["baseline:greedy", "random"].map(|name| Entrant { name: name.into(), ..Entrant::default() }).into();
//! let options = Options::standard(game.info);
//! let plan = Plan::new(game, options, entrants, 1);
//!
//! let hire = |entrant: &Entrant| {
//!     let bot = entrant.name.parse().and_then(|name| BuiltIn::new(game, name, entrant.settings));
//!     bot.map(|bot| Box::new(bot) as Box<dyn Player>).map_err(|cause| cause.to_string())
//! };
//! let mut standings = Standings::new(plan, None)?;
//! Run { games: 4, threads: 2, hire: &hire }.play(&mut standings, &mut |_, _| Ok(()))?;
//! assert!(standings.bots()[0].points > 2.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod matches;
pub mod players;
pub mod ratings;
pub mod ugi;
