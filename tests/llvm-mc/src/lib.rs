//! Asks `llvm-mc` about lines of assembly.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// What LLVM made of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The bytes, in hex.
    Bytes(String),
    /// The message.
    Refused(String),
    /// It crashed, or left a fix-up.
    Unknown,
}

impl Verdict {
    /// The bytes in hex, if it took the line.
    pub fn hex(self) -> Option<String> {
        if let Self::Bytes(hex) = self { Some(hex) } else { None }
    }
}

/// Runs it on `source`. `LLVM_MC` names the program.
pub fn run(flags: &[String], source: &str) -> Output {
    let program = std::env::var("LLVM_MC").unwrap_or_else(|_| "llvm-mc-22".to_owned());
    let mut command = Command::new(&program);
    command.args(flags).env("LLVM_DISABLE_SYMBOLIZATION", "1");
    // It writes its messages a few bytes at a time, which through a pipe takes a third of its time.
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("llvm-mc-{}-{}.err", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    let messages = std::env::temp_dir().join(name);
    let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(File::create(&messages).unwrap()).spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    // It reads all its input before it writes, so this cannot block.
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let stderr = fs::read(&messages).unwrap();
    fs::remove_file(&messages).unwrap();
    Output { stderr, ..output }
}

/// One verdict for each line. `prologue` is one line that goes before them.
pub fn assemble(flags: &[String], prologue: &str, lines: &[impl AsRef<str>]) -> Vec<Verdict> {
    let source: String = lines.iter().enumerate().map(|(at, line)| format!("line{at}: {}\n", line.as_ref())).collect();
    let output = run(&[flags, &["-show-encoding".to_owned()]].concat(), &format!("{prologue}\n{source}"));
    if !matches!(output.status.code(), Some(0 | 1)) {
        let (first, second) = lines.split_at(lines.len() / 2);
        return match first {
            [] => vec![Verdict::Unknown],
            _ => [assemble(flags, prologue, first), assemble(flags, prologue, second)].concat(),
        };
    }

    let mut verdicts = vec![Verdict::Unknown; lines.len()];
    for block in format!("\n{}", String::from_utf8_lossy(&output.stdout)).split("\nline").skip(1) {
        let Some(at) = block.split_once(':').and_then(|(number, _)| number.parse::<usize>().ok()) else { continue };
        let lists = block.split("encoding: [").skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
        let bytes: String = lists.map(|list| list.replace("0x", "").replace(',', "")).collect();
        if !bytes.is_empty() && !block.contains(" fixup A ") {
            verdicts[at] = Verdict::Bytes(bytes);
        }
    }
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        let Some((place, message)) = line.strip_prefix("<stdin>:").and_then(|rest| rest.split_once(": error: ")) else {
            continue;
        };
        let number: usize = place.split(':').next().unwrap().parse().unwrap();
        verdicts[number - 2] = Verdict::Refused(message.to_owned());
    }
    verdicts
}
