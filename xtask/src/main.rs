//! Makes the web player's folder from the compiled program. `web/build` runs it.
//!
//! It stands in for `wasm-bindgen-cli`, whose version would have to match the lockfile's.

mod licences;
mod order;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, out] = &arguments[..] else { return Err("usage: PROGRAM.wasm FOLDER".into()) };
    write_bindings(program, out)?;
    fs::write(out.join("licenses.txt"), licences::notices()?)?;
    write_page(out)
}

/// Writes the program and the script that binds it.
fn write_bindings(program: &Path, out: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(program)
        .out_name("levelproof")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(out)?;
    let bound = out.join("levelproof_bg.wasm");
    Ok(fs::write(&bound, order::sorted(&fs::read(&bound)?)?)?)
}

/// Copies the page and its scripts from `web/`.
fn write_page(out: &Path) -> Result<()> {
    // `levelproof export` reads the version and this list from the page.
    let mut files =
        ["levelproof.js", "levelproof_bg.wasm", "licenses.txt"].map(String::from).to_vec();
    for entry in fs::read_dir("web")? {
        let path = entry?.path();
        if let Some(name) = path.file_name().filter(|_| path.extension() == Some("js".as_ref())) {
            fs::copy(&path, out.join(name))?;
            files.push(name.to_string_lossy().into_owned());
        }
    }
    files.sort();
    let page = fs::read_to_string("web/index.html")?
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{files}", &files.join(" "));
    Ok(fs::write(out.join("index.html"), page)?)
}
