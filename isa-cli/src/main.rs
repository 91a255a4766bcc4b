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
    refuse_when_out_of_memory();
    let matches = args::command().get_matches();
    let Some((name, matches)) = matches.subcommand() else { return ExitCode::from(report::REFUSED) };
    let args = Args(matches);
    let mut report = Report::new(args.style());
    let outcome = commands::run(name, &args, &mut report);
    report.exit(outcome, args.switch("deny-warnings"))
}

/// Large requests for memory are checked where they are made. When any other fails, the runtime says so and aborts, and
/// stable Rust has no hook for that. This turns the abort into the status of a refusal.
fn refuse_when_out_of_memory() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        report::REFUSED.into(),
        std::sync::Arc::new(true.into()),
    );
}
