//! Puts the WebAssembly module that `PARLOUR_MODULE` names into the program, or else an empty one: see `cargo xtask server`.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=PARLOUR_MODULE");
    let module = env::var("PARLOUR_MODULE").ok().inspect(|path| println!("cargo::rerun-if-changed={path}"));
    let bytes = module.map_or(Ok(Vec::new()), fs::read)?;
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("module.bin"), bytes)
}
