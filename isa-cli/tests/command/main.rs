//! The command, run as a user runs it.

mod binaries;
mod compiled;
mod elf;
#[cfg(feature = "amdgpu")]
mod fix;
#[cfg(feature = "amdgpu")]
mod gpu_flow;
mod hex;
#[cfg(feature = "amdgpu")]
mod kernels;
mod levels;
mod linking;
mod output;
mod reference;
mod riscv_flow;
mod text;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isa"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR")).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `isa` with `input` on standard input.
fn isa(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command(args).spawn().unwrap();
    // A usage mistake ends the command before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Outcome { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

/// Writes a file where the command runs.
fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path
}

impl Outcome {
    fn records(&self, kind: &str) -> Vec<Value> {
        let all = self.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        all.filter(|record| record["kind"] == kind).collect()
    }

    fn column(&self, kind: &str, key: &str) -> Vec<Value> {
        self.records(kind).iter().map(|record| record[key].clone()).collect()
    }

    /// The exit status, then the instructions verified and the errors, from the last record.
    #[track_caller]
    fn verdict(&self) -> (i32, u64, u64) {
        let last = self.out.lines().last().unwrap_or_else(|| panic!("no output: {}", self.err));
        let summary: Value = serde_json::from_str(last).unwrap();
        (self.status, summary["verified"].as_u64().unwrap(), summary["errors"].as_u64().unwrap())
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        assert!(self.status == 2 && self.err.contains(words), "{}: {}", self.status, self.err);
    }
}
