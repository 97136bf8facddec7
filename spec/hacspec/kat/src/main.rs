//! Runs the specification's definitions. No laned form and no cache takes part.

mod eval;
mod k2sn_cases;
mod key;
mod primitive_cases;

use serde_json::Value;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage:
  hashgrove-kat all FOLDER                       write every file of kat/
  hashgrove-kat one ALG SEED_HEX MSG_HEX INDEX   print one key and one signature, with its trace
  hashgrove-kat eval                             run single functions, one JSON object to a line";

/// A JSON list with one case to a line.
fn listing(cases: &[Value]) -> String {
    format!("[\n{}\n]\n", cases.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
}

fn write_all(folder: &Path) -> Result<(), String> {
    let files = [
        ("README.md", include_str!("layout.md").to_string()),
        ("k2sn.json", listing(&k2sn_cases::all())),
        ("swifft.json", listing(&primitive_cases::swifft_cases())),
        ("cff.json", listing(&primitive_cases::cff_cases())),
        ("chacha20.json", listing(&primitive_cases::chacha20_cases())),
        ("shake256.json", listing(&primitive_cases::shake256_cases())),
    ];
    let failed = |error| format!("{}: {error}", folder.display());
    fs::create_dir_all(folder).map_err(failed)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text).map_err(failed))
}

fn print_one(alg: &str, seed: &str, message: &str, index: &str) -> Result<(), String> {
    let set = key::find_set(alg)?;
    let seed = hex::decode(seed).ok().and_then(|seed| seed.try_into().ok());
    let seed = seed.ok_or("the seed must be 64 bytes in hex: SK, then PUB")?;
    let message =
        hex::decode(message).map_err(|error| format!("the message must be hex: {error}"))?;
    let index = index.parse().ok().filter(|index| index >> set.h == 0);
    let index = index.ok_or(format!("the index must be a number below {}", 1 << set.h))?;
    if set.h > 10 {
        eprintln!("computing {} leaves by the definitions; this takes long", 1 << set.h);
    }
    let key = key::Key::generate(set, seed);
    let signing = k2sn_cases::sign_case(&key, index, &message, k2sn_cases::Detail::Full);
    print!("{}", listing(&[k2sn_cases::keygen_case(&key), signing]));
    Ok(())
}

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["all", folder] => write_all(Path::new(folder)),
        ["one", alg, seed, message, index] => print_one(alg, seed, message, index),
        ["eval"] => eval::serve(),
        _ => Err(USAGE.to_string()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::from(2)
        }
    }
}
