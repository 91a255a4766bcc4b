//! Times each job beside its peer, on the same input in the same run, and prints the ratio.
//!
//! `cargo run --release -p isa-bench -- [encode] [decode] [function] [command] [scale] [compile]`
//!
//! With no word it runs them all. `docs/benchmarks.md` lists what must be installed.

mod command;
mod compile;
mod decode;
mod encode;
mod function;
mod inputs;
mod measure;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    type Job = fn() -> Result;
    let parts: [(&str, Job); 6] = [
        ("encode", encode::run),
        ("decode", decode::run),
        ("function", function::run),
        ("command", command::run),
        ("scale", command::scale),
        ("compile", compile::run),
    ];
    let asked: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = asked.iter().find(|word| parts.iter().all(|(name, _)| name != word)) {
        return Err(format!("no benchmark is called `{unknown}`").into());
    }
    for (name, run) in parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name)) {
        println!("\n## {name}");
        run()?;
    }
    Ok(())
}
