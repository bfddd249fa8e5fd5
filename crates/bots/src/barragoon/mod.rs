//! What the Barragoon bot knows.
