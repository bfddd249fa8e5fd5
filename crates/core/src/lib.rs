//! What Parlour's games share: the game trait, seats, options, outcomes and records.
