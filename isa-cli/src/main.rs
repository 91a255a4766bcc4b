//! The `isa` command: a front end to the verifier, encoder and decoder.

mod args;
mod commands;
mod failure;
mod input;
mod parallel;
mod report;
mod rules;
mod subtarget;

use std::process::ExitCode;

use args::Args;
use report::Report;

#[cfg(not(any(feature = "riscv", feature = "amdgpu-base")))]
compile_error!("enable the feature `riscv`, the feature `amdgpu`, or both");

fn main() -> ExitCode {
    let matches = args::command().get_matches();
    let Some((name, matches)) = matches.subcommand() else { return ExitCode::from(2) };
    let args = Args(matches);
    let mut report = Report::new(args.style());
    let outcome = commands::run(name, &args, &mut report);
    report.exit(outcome, args.switch("deny-warnings"))
}
