//! The module's exports, and its imports. `crates/web/assets/worker/module.js` is their other side.
//!
//! Linking vectorises loops only if the last crate is built for speed. This one is, so that `offline` can be built small.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use parlour_offline::Device;

#[link(wasm_import_module = "parlour")]
unsafe extern "C" {
    /// Writes what was announced at `start`: a call's JSON and then its body, or the networks.
    fn input(start: *mut u8);
    fn event(start: *const u8, length: usize);
    fn answer(start: *const u8, length: usize);
    fn random(start: *mut u8, length: usize);
}

thread_local! {
    static DEVICE: RefCell<Device> = RefCell::default();
}

fn take_input(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the worker writes as many bytes as it has announced.
    unsafe { input(bytes.as_mut_ptr()) };
    bytes
}

/// Takes the packed networks, which have this `length`. No bot or coach can be asked before.
#[unsafe(no_mangle)]
extern "C" fn supply(length: usize) {
    parlour_bots::trained::supply_networks(&take_input(length));
}

/// Takes a call and its body, which have these lengths, and gives its events and its answer.
#[unsafe(no_mangle)]
extern "C" fn call(call_length: usize, body_length: usize) {
    let bytes = take_input(call_length + body_length);
    let (call, body) = bytes.split_at(call_length);
    // SAFETY: the worker only reads the text, and has done so when it returns.
    let mut events = |text: String| unsafe { event(text.as_ptr(), text.len()) };
    let text = DEVICE.with_borrow_mut(|device| device.answer_json(call, body, &mut events));
    // SAFETY: as for an event.
    unsafe { answer(text.as_ptr(), text.len()) };
}

/// The source of `rand`'s seeds, which `.cargo/config.toml` chooses: the browser's cryptographic generator.
#[unsafe(no_mangle)]
#[allow(clippy::unnecessary_wraps, reason = "`getrandom` fixes the signature")]
unsafe extern "Rust" fn __getrandom_v03_custom(start: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    // SAFETY: `getrandom` asks for a buffer of its own to be filled.
    unsafe { random(start, length) };
    Ok(())
}
