//! The rules and notation of Chinese Checkers.
