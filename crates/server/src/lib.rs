//! Parlour's tables, store, HTTP interface and sockets.
