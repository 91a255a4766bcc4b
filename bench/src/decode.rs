//! Decoding real code in process, operands included.

use std::hint::black_box;
use std::time::Duration;

use isa_core::{Decoder, InstructionSet, Target};

use crate::measure::{best, command, compare, in_turns, output};
use crate::{Result, inputs};

pub fn run() -> Result {
    let code = inputs::text_section(&inputs::glibc())?;
    let (set, target) = (&isa_riscv::INSTRUCTIONS, "rv64gc".parse::<isa_riscv::Subtarget>()?);
    let rv64gc: riscv_isa::Target =
        "RV64IMAFDCZicsr_Zifencei".parse().map_err(|_| "riscv-isa refuses the ISA string")?;
    let peer = || riscv_isa::Decoder::from_le_bytes(rv64gc, black_box(&code)).for_each(|inst| _ = black_box(&inst));
    let [ours, theirs, llvms] = in_turns(
        5,
        [&mut || Ok(best(20, || _ = decode(set, &target, &code))), &mut || Ok(best(20, peer)), &mut || {
            llvm(["riscv64", "", "+m,+a,+f,+d,+c"], "glibc.bin", &code)
        }],
    )?;
    let count = decode(set, &target, &code)?;
    compare("decode glibc", ours, "riscv-isa", theirs, count);
    compare("decode glibc", ours, "LLVM in process", llvms, count);

    let code = inputs::text_section(&inputs::ocml("o")?)?;
    let (set, target) = (&isa_amdgpu::INSTRUCTIONS, "gfx90a".parse::<isa_amdgpu::Subtarget>()?);
    let [ours, llvms] = in_turns(
        5,
        [&mut || Ok(best(20, || _ = decode(set, &target, &code))), &mut || {
            llvm(["amdgcn-amd-amdhsa", "gfx90a", ""], "ocml.bin", &code)
        }],
    )?;
    compare("decode ocml-gfx90a.o", ours, "LLVM in process", llvms, decode(set, &target, &code)?);
    Ok(())
}

/// Decodes all of `code` with a new decoder, and counts the instructions.
fn decode(set: &InstructionSet, target: &Target, code: &[u8]) -> Result<usize> {
    let (mut rest, mut decoder, mut count) = (black_box(code), Decoder::new(set, black_box(target)), 0);
    while !rest.is_empty() {
        let len = decoder.decode(rest)?;
        black_box(decoder.inst());
        (rest, count) = (&rest[len..], count + 1);
    }
    Ok(count)
}

fn llvm(subtarget: [&str; 3], name: &str, code: &[u8]) -> Result<Duration> {
    let program = inputs::cached("llvm-decode", |path| {
        let flags = |which| output(&mut command("llvm-config-22", [which])).map(|(flags, _)| flags);
        let source = inputs::workspace().join("bench/peer/decode.cpp");
        let mut compile = command(&format!("clang++-22 -O2 {} -o", flags("--cxxflags")?), [path, &source]);
        output(compile.args(flags("--ldflags")?.split_whitespace()).args(flags("--libs")?.split_whitespace())).map(drop)
    })?;
    let file = inputs::cached(name, |path| Ok(std::fs::write(path, code)?))?;
    let (nanoseconds, _) = output(std::process::Command::new(program).args(subtarget).arg(file))?;
    Ok(Duration::from_nanos(nanoseconds.trim().parse()?))
}
