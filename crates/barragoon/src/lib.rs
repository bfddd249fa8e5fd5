//! The rules and notation of Barragoon.
