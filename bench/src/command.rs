//! The whole command, beside LLVM's tools.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{command, compare, cost, in_turns, output, time};
use crate::{Result, inputs};

fn build() -> Result<PathBuf> {
    output(command("cargo build --release -p isa-cli", [""; 0]).current_dir(inputs::workspace()))?;
    Ok(inputs::workspace().join("target/release/isa"))
}

fn isa(program: &Path, words: &str, file: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(words.split(' ')).arg(file);
    command
}

pub fn run() -> Result {
    let program = build()?;
    let rows = [
        (
            "verify --mcpu=gfx90a",
            inputs::ocml("ssa.mir")?,
            "llc-22 -mcpu=gfx90a -run-pass=none -verify-machineinstrs -o /dev/null",
        ),
        ("verify", inputs::ocml("s")?, "llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj -o /dev/null"),
        ("verify", inputs::stb_image()?, "llvm-mc-22 -triple=riscv64 -mattr=+d -filetype=obj -o /dev/null"),
        ("decode", inputs::glibc(), "llvm-objdump-22 -d"),
        ("verify", inputs::glibc(), "llvm-objdump-22 -d"),
    ];
    for (words, file, peer) in rows {
        let [theirs, all, one] = in_turns(
            5,
            [
                &mut || time(1, &mut command(peer, [&file])),
                &mut || time(8, &mut isa(&program, words, &file)),
                &mut || time(4, &mut isa(&program, &format!("{words} --jobs=1"), &file)),
            ],
        )?;
        let name = format!("isa {} {}", &words[..6], file.file_name().unwrap_or_default().display());
        let peer = peer.split(' ').next().unwrap_or_default();
        compare(&name, all, peer, theirs, 1);
        compare(&format!("{name}, one thread"), one, peer, theirs, 1);
        let (_, peak) = cost(&isa(&program, words, &file))?;
        println!("{name}: peak {peak:.0} MB for an input of {:.1} MB", fs::metadata(&file)?.len() as f64 / 1_048_576.0);
    }
    let one_line = inputs::cached("one-line.s", |path| Ok(fs::write(path, "s_nop 0\n")?))?;
    let start = time(200, &mut isa(&program, "verify --mcpu=gfx90a", &one_line))?;
    println!("isa verify on one line: {:.2} ms", start.as_secs_f64() * 1e3);
    Ok(())
}

/// Time and memory on an input, and on ten copies of it.
pub fn scale() -> Result {
    let program = build()?;
    let mir = fs::read_to_string(inputs::ocml("ssa.mir")?)?;
    let (module, functions) = mir.split_at(mir.find("\n---\nname:").ok_or("the MIR has no function")? + 1);
    let assembly = fs::read_to_string(inputs::ocml("s")?)?;
    let glibc = fs::read(inputs::glibc())?;
    let object = isa_elf::Object::parse(&glibc)?;
    type Copies<'a> = &'a dyn Fn(usize) -> Vec<u8>;
    let inputs: [(&str, &str, Copies<'_>); 3] = [
        ("ocml.s", "--mcpu=gfx90a", &|copies| renamed_copies(&assembly, copies).into()),
        ("ocml.mir", "--mcpu=gfx90a", &|copies| (module.to_owned() + &functions.repeat(copies)).into()),
        ("glibc.s", "--march=rv64gc", &|copies| words_of(&object, copies).into()),
    ];
    for (name, flags, make) in inputs {
        let mut figures = Vec::new();
        for copies in [1, 10] {
            let mut file =
                inputs::cached(&format!("times-{copies}-{name}"), |path| Ok(fs::write(path, make(copies))?))?;
            if name.starts_with("glibc") {
                let assemble = "llvm-mc-22 -triple=riscv64 -mattr=+d,+c -filetype=obj -o";
                let make = |path: &Path| output(&mut command(assemble, [path, file.as_path()])).map(drop);
                file = inputs::cached(&format!("times-{copies}-glibc.o"), make)?;
            }
            let mut verify = isa(&program, &format!("verify {flags}"), &file);
            figures.push((cost(&verify)?.1, time(5, &mut verify)?.as_secs_f64()));
        }
        let (memory, time) = (figures[1].0 / figures[0].0, figures[1].1 / figures[0].1);
        println!("ten times {name} takes {time:.1} times the time and {memory:.1} times the memory");
    }
    Ok(())
}

/// Whole functions, each copy with labels of its own.
fn renamed_copies(assembly: &str, copies: usize) -> String {
    let code = &assembly[..assembly.find("\t.amdgpu_metadata").unwrap_or(assembly.len())];
    let copy = |copy| code.replace("__oc", &format!("c{copy}_oc")).replace(".L", &format!(".L{copy}_"));
    (0..copies).map(copy).collect()
}

/// Assembly for an object file with an image's code and exported functions, which are at the same distances.
fn words_of(object: &isa_elf::Object<'_>, copies: usize) -> String {
    let mut text = String::from(".ident \"a compiler\"\n");
    for (number, run) in (0..copies).flat_map(|_| &object.runs).enumerate() {
        if run.symbol.is_some_and(|it| it.is_function && it.address == run.address) {
            text += &format!(".globl f{number}\n.type f{number}, @function\nf{number}:\n");
        }
        let mut rest = run.bytes;
        while let Some((word, after)) =
            rest.first().and_then(|low| rest.split_at_checked(if low & 3 == 3 { 4 } else { 2 }))
        {
            text += &format!(".insn {:#x}\n", word.iter().rev().fold(0, |all, byte| all << 8 | u32::from(*byte)));
            rest = after;
        }
    }
    text
}
