//! What the Chinese Checkers bot knows.
