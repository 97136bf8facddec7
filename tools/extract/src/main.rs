//! Turns the specification into C: `hashgrove-extract SOURCE_FOLDER OUTPUT_FOLDER`.
//!
//! The source folder holds a crate that rustc accepts, one module to a file. All but `lib.rs` and
//! `prelude.rs` are extracted. Nothing is written unless all of them are within the subset.

mod c;
mod ir;
mod lower;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn located(folder: &Path, module: &str, error: &syn::Error) -> String {
    let at = error.span().start();
    format!("{}/{module}.rs:{}:{}: {error}", folder.display(), at.line, at.column + 1)
}

fn read_sources(folder: &Path) -> Result<Vec<lower::Source>, String> {
    let failed = |error| format!("{}: {error}", folder.display());
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).map_err(failed)? {
        let file = entry.map_err(failed)?.file_name();
        let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".rs")) else { continue };
        if name != "lib" && name != "prelude" {
            let text = fs::read_to_string(folder.join(&file)).map_err(failed)?;
            let syntax = syn::parse_file(&text).map_err(|error| located(folder, name, &error))?;
            sources.push(lower::Source { name: name.to_string(), text, syntax });
        }
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sources)
}

fn extract(source: &Path, output: &Path) -> Result<(), String> {
    let sources = read_sources(source)?;
    let program =
        lower::program(&sources).map_err(|(module, error)| located(source, module, &error))?;
    let failed = |error| format!("{}: {error}", output.display());
    fs::create_dir_all(output).map_err(failed)?;
    c::files(&program)
        .into_iter()
        .try_for_each(|(name, text)| fs::write(output.join(name), text).map_err(failed))
}

fn main() -> ExitCode {
    let outcome = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [source, output] => extract(Path::new(source), Path::new(output)),
        _ => Err("usage: hashgrove-extract SOURCE_FOLDER OUTPUT_FOLDER".to_string()),
    };
    if let Err(message) = &outcome {
        eprintln!("{message}");
    }
    ExitCode::from(2 * u8::from(outcome.is_err()))
}
