//! The rules and notation of Kings' Duel.
