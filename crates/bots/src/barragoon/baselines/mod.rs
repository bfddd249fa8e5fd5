//! The frozen yardsticks.

mod greedy;
mod uct;

use parlour_barragoon::Barragoon;

use crate::Baseline;

pub(super) const GREEDY: Baseline<Barragoon> = Baseline { name: "greedy", make: || Box::new(greedy::Greedy) };
pub(super) const UCT: Baseline<Barragoon> = Baseline { name: "uct", make: || Box::new(uct::Uct) };
