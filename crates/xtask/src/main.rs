//! `cargo xtask`: the builds that need the WebAssembly target.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use parlour_web::{SERVICE_WORKER, StaticSite, gzip};

const TARGET: &str = "wasm32-unknown-unknown";
const USAGE: &str = "\
usage: cargo xtask site DIR   writes the site that needs no server into DIR
       cargo xtask server     builds target/release/parlour with that site inside it";

type Done<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let done = match &words[..] {
        [task, folder] if task == "site" && !folder.as_encoded_bytes().starts_with(b"-") => site(folder.as_ref()),
        [task] if task == "server" => server(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    done.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn cargo() -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(workspace());
    cargo
}

/// Builds the module, and gives the path of its gzipped copy.
fn module() -> Done<PathBuf> {
    // A folder of its own, since the toolchain that has the target may not be the usual one.
    let folder = workspace().join("target/module");
    let mut build = cargo();
    build.args(["rustc", "--locked", "--package", "parlour-module", "--crate-type", "cdylib", "--profile", "module"]);
    // Flags from the environment would replace those of `.cargo/config.toml`, which the module needs.
    build.args(["--target", TARGET, "--target-dir"]).arg(&folder).env_remove("RUSTFLAGS");
    if !build.status()?.success() {
        return Err(
            format!("the module was not built; if its target is missing, run `rustup target add {TARGET}`").into()
        );
    }
    let module = fs::read(folder.join(TARGET).join("module/parlour_module.wasm"))?;
    let path = folder.join("parlour.bin");
    fs::write(&path, gzip(&module))?;
    Ok(path)
}

/// An earlier version's assets stay, for the pages of it that are still open.
fn site(folder: &Path) -> Done {
    let is_site = folder.join(SERVICE_WORKER).exists();
    if folder.join("index.html").exists() && !is_site {
        return Err(
            format!("{} has another site's index.html: name a folder of Parlour's own", folder.display()).into()
        );
    }
    let site = StaticSite::new(fs::read(module()?)?, false);
    // Whoever reads the folder meanwhile must not find a file before those that it names.
    let mut files: Vec<_> = site.files.iter().collect();
    files.sort_by_key(|&(path, _)| (!path.starts_with(&site.assets), path == SERVICE_WORKER));
    for (path, file) in files {
        let path = folder.join(path);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, &file.body));
        written.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    println!("Wrote {} files into {}", site.files.len(), folder.display());
    Ok(())
}

fn server() -> Done {
    let built = cargo().args(["build", "--locked", "--release"]).env("PARLOUR_MODULE", module()?).status()?;
    if built.success() { Ok(()) } else { Err("the server was not built".into()) }
}
