//! A system that can be told to refuse memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static MOST: Cell<usize> = const { Cell::new(usize::MAX) };
    static LARGEST: Cell<usize> = const { Cell::new(0) };
}

struct Stingy;

#[global_allocator]
static ALLOCATOR: Stingy = Stingy;

// SAFETY: every block comes from the system's allocator and goes back to it, and null is a refusal.
unsafe impl GlobalAlloc for Stingy {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > MOST.get() {
            return std::ptr::null_mut();
        }
        LARGEST.set(LARGEST.get().max(layout.size()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` had the block from the system.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Does `work` while this thread gets no block over `most` bytes. Also returns the size of the largest that it got.
pub fn within<T>(most: usize, work: impl FnOnce() -> T) -> (T, usize) {
    MOST.set(most);
    LARGEST.set(0);
    let done = work();
    MOST.set(usize::MAX);
    (done, LARGEST.get())
}
