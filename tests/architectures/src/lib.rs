//! What the tests of each architecture share.

use isa_core::text::NoSymbols;
use isa_core::{Inst, InstructionSet, Target, instances};

/// Reads a line and encodes it, or gives the message.
pub fn assemble(set: &InstructionSet, target: &Target, line: &str) -> Result<Vec<u8>, String> {
    let parsed = set.parse(line, target, &mut NoSymbols).map_err(|error| error.to_string())?;
    Ok(parsed.inst().encode(target).map_err(|error| error.to_string())?.as_bytes().to_vec())
}

/// Asserts that each line is refused, with a message that has the words beside it.
pub fn assert_refuses(set: &InstructionSet, target: &Target, lines: &[(&str, &str)]) {
    for (line, words) in lines {
        let outcome = assemble(set, target, line);
        assert!(outcome.as_ref().is_err_and(|message| message.contains(words)), "{line}: {outcome:?}");
    }
}

/// The legal instances of every form, at each boundary and at some random places.
pub fn samples(set: &InstructionSet, target: &Target) -> Vec<Inst> {
    let of_form = |form| {
        let bounds = instances::of(form, target).into_iter().filter(|it| it.is_legal()).map(|it| it.inst);
        bounds.chain((1..20).filter_map(move |seed| instances::legal(form, target, seed)))
    };
    set.available(target).flat_map(of_form).collect()
}

/// What `llvm-mc` writes for `source`, which it must take without a word.
pub fn llvm(flags: &[&str], source: &str) -> Vec<u8> {
    let output = llvm_mc::run(&flags.iter().map(ToString::to_string).collect::<Vec<_>>(), source);
    assert!(output.status.success() && output.stderr.is_empty(), "{:.2000}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The instructions that it lists, each with its encoding if that is shown.
fn listing(flags: &[&str], mode: &str, source: &str) -> Vec<(String, Vec<u8>)> {
    let output = String::from_utf8(llvm(&[flags, &[mode]].concat(), source)).unwrap();
    let read = |line: &str| {
        let (text, bytes) = line.split_once(" encoding: [").unwrap_or((line, ""));
        let bytes = bytes.split_terminator([',', ']']).map(|byte| u8::from_str_radix(&byte[2..], 16).unwrap());
        (text.trim_end_matches(['#', '@']).trim().replace('\t', " "), bytes.collect())
    };
    output.lines().map(read).filter(|(text, _)| !text.is_empty() && !text.starts_with('.')).collect()
}

/// Asserts that LLVM prints the text of each instruction as it is, and gives it the bytes that we do.
pub fn assert_assembles_alike(set: &InstructionSet, target: &Target, flags: &[&str], insts: &[Inst]) {
    let lines: Vec<_> = insts.iter().map(|inst| inst.display(target).to_string()).collect();
    let theirs = listing(flags, "-show-encoding", &(lines.join("\n") + "\n"));
    assert!(!lines.is_empty() && theirs.len() == lines.len());
    for (line, (text, bytes)) in lines.iter().zip(theirs) {
        assert_eq!((line, assemble(set, target, line)), (&text, Ok(bytes)));
    }
}

/// Asserts that LLVM decodes the bytes of each instruction to its text.
pub fn assert_disassembles_alike(target: &Target, flags: &[&str], insts: &[Inst]) {
    let codes: Vec<_> = insts.iter().map(|inst| inst.encode(target).unwrap()).collect();
    let source: String = codes.iter().flat_map(|code| code.as_bytes()).map(|byte| format!("{byte}\n")).collect();
    let theirs = listing(flags, "-disassemble", &source);
    assert!(!insts.is_empty() && theirs.len() == insts.len());
    for ((inst, code), (text, _)) in insts.iter().zip(codes).zip(theirs) {
        assert_eq!(inst.display(target).to_string(), text, "{code:x}");
    }
}
