//! Game-agnostic search for Parlour's bots.
