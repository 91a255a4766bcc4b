//! Decoding real code in process, operands included.

use std::hint::black_box;
use std::time::Duration;

use isa_core::{Decoder, InstructionSet, Target};

use crate::measure::{best, command, compare, output};
use crate::{Result, inputs};

pub fn run() -> Result {
    let code = inputs::text_section(&inputs::glibc())?;
    let (ours, count) = ours(&isa_riscv::INSTRUCTIONS, &"rv64gc".parse::<isa_riscv::Subtarget>()?.into(), &code);
    let rv64gc: riscv_isa::Target =
        "RV64IMAFDCZicsr_Zifencei".parse().map_err(|_| "riscv-isa refuses the ISA string")?;
    let theirs =
        best(30, || riscv_isa::Decoder::from_le_bytes(rv64gc, black_box(&code)).for_each(|inst| _ = black_box(&inst)));
    compare("decode glibc", ours, "riscv-isa", theirs, count);
    compare(
        "decode glibc",
        ours,
        "LLVM in process",
        llvm(["riscv64", "", "+m,+a,+f,+d,+c"], "glibc.bin", &code)?,
        count,
    );

    let code = inputs::text_section(&inputs::ocml("o")?)?;
    let (ours, count) =
        self::ours(&isa_amdgpu::INSTRUCTIONS, &"gfx90a".parse::<isa_amdgpu::Subtarget>()?.into(), &code);
    compare(
        "decode ocml-gfx90a.o",
        ours,
        "LLVM in process",
        llvm(["amdgcn-amd-amdhsa", "gfx90a", ""], "ocml.bin", &code)?,
        count,
    );
    Ok(())
}

/// The time, and how many instructions there are.
fn ours(set: &InstructionSet, target: &Target, code: &[u8]) -> (Duration, usize) {
    let (mut count, mut failed) = (0, 0);
    let time = best(30, || {
        let (mut rest, mut decoder) = (black_box(code), Decoder::new(set, black_box(target)));
        (count, failed) = (0, 0);
        while !rest.is_empty() {
            let len = decoder.decode(rest).unwrap_or_else(|_| {
                failed += 1;
                set.skip(rest)
            });
            black_box(decoder.inst());
            (rest, count) = (&rest[len..], count + 1);
        }
    });
    if failed > 0 {
        println!("{failed} of {count} words did not decode");
    }
    (time, count)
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
