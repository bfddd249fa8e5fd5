//! Parlour's games and bots by name, behind one object-safe face.
