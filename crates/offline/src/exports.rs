//! The module's one export, and its imports. `crates/web/assets/worker/module.js` is their other side.

use std::cell::RefCell;

use crate::Device;
use crate::call::json;

#[link(wasm_import_module = "parlour")]
unsafe extern "C" {
    /// Writes the call's JSON and then its body at `start`.
    fn input(start: *mut u8);
    fn event(start: *const u8, length: usize);
    fn answer(start: *const u8, length: usize);
    fn random(start: *mut u8, length: usize);
}

thread_local! {
    static DEVICE: RefCell<Device> = RefCell::default();
}

/// Takes a call and its body, which have these lengths, and gives its events and its answer.
#[unsafe(no_mangle)]
extern "C" fn call(call_length: usize, body_length: usize) {
    let mut bytes = vec![0; call_length + body_length];
    // SAFETY: the worker writes as many bytes as it has announced.
    unsafe { input(bytes.as_mut_ptr()) };
    let (call, body) = bytes.split_at(call_length);
    let call = serde_json::from_slice(call).expect("the worker's calls are typed");
    // SAFETY: the worker only reads the text, and has done so when it returns.
    let mut events = |text: String| unsafe { event(text.as_ptr(), text.len()) };
    let text = json(&DEVICE.with_borrow_mut(|device| device.answer(call, body, &mut events)));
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
