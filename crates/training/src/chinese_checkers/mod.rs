//! Chinese Checkers has two evaluations to train: the networks, and the weights of the hand-written one.

mod fit;
mod self_play;

pub use fit::fit;
pub use self_play::SelfPlay;
