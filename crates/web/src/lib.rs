//! Parlour's pages, boards and styles.
