//! What Parlour's bots know about each game.
