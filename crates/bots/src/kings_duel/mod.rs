//! What the Kings' Duel bot knows.
