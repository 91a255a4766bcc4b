//! What a clean debug build of each crate costs, its dependencies aside, and what a small program links.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::measure::{best, command, cost, output};
use crate::{Result, inputs};

pub fn run() -> Result {
    let user = inputs::cached("user", write_user_crate)?;
    let (workspace, core) = (inputs::workspace(), "-p isa-core --no-default-features --features alloc");
    let builds = [
        ("isa-riscv", workspace, "-p isa-riscv", "", core),
        ("isa-riscv, only RV64GC", workspace, "-p isa-riscv", "--no-default-features --features alloc", core),
        ("isa-amdgpu", workspace, "-p isa-amdgpu", "", core),
        (
            "isa-amdgpu, only scalar and valu",
            workspace,
            "-p isa-amdgpu",
            "--no-default-features --features alloc,scalar,valu",
            core,
        ),
        ("a user's 100 instructions", &user, "-p user", "--lib", "--lib"),
    ];
    for (name, folder, package, flags, dependency) in builds {
        let cargo = |words: &str| {
            let mut cargo =
                command(&format!("cargo {words} --target-dir"), [inputs::workspace().join("target/bench/clean")]);
            cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
            // As for any dependency from a registry or from git.
            cargo.env("CARGO_INCREMENTAL", "0");
            cargo
        };
        let build = format!("build {package} {flags}");
        output(&mut cargo(&format!("build {dependency}")))?;
        output(&mut cargo(&format!("clean {package}")))?;
        let mut figures = Ok((0.0, 0.0));
        let wall = best(1, || figures = cost(&cargo(&build)));
        let (seconds, peak) = figures?;
        println!("{name}: {:.1} s, {seconds:.1} s of processor time, peak {peak:.0} MB", wall.as_secs_f64());
    }
    output(command("cargo build --release", [""; 0]).current_dir(&user))?;
    let size = |program: &str| fs::metadata(user.join("target/release").join(program)).map(|file| file.len() / 1024);
    let (empty, ten, all) = (size("empty")?, size("ten")?, size("all")?);
    println!(
        "a program that emits ten kinds of RISC-V instruction grows by {} kB; one that decodes, by {} kB",
        ten - empty,
        all - empty
    );
    Ok(())
}

fn write_user_crate(folder: &Path) -> Result {
    fs::create_dir_all(folder.join("src/bin"))?;
    let path = |name: &str| inputs::workspace().join(name);
    let (core, riscv) = (path("isa-core"), path("isa-riscv"));
    fs::write(
        folder.join("Cargo.toml"),
        format!(
            "[package]\nname = \"user\"\nedition = \"2024\"\n[workspace]\n[profile.release]\nstrip = true\n\
             [dependencies]\nisa-core.path = {core:?}\nisa-riscv.path = {riscv:?}\n"
        ),
    )?;

    let mut library = "use isa_riscv::{Gpr, Riscv};\n\
         #[derive(isa_core::Format, Clone, Copy, Debug, PartialEq, Eq)]\n\
         #[format(isa = Riscv, encoding(opcode[6:0] imm[4:0] rs1[4:0] 000 rd[4:0] 0001011))]\n\
         pub struct Custom { #[operand(def)] pub rd: Gpr, pub rs1: Gpr, #[operand(range = -16..=15)] pub imm: i32 }\n\
         isa_core::instruction_set! { pub static SET: Riscv = [..ALL]; }\n\
         isa_core::instructions! { pub static ALL;\n"
        .to_owned();
    for number in 0..100 {
        writeln!(
            library,
            "#[instruction(name = \"op{number}\", opcode = {number})] pub struct Op{number}(pub Custom);"
        )?;
    }
    fs::write(folder.join("src/lib.rs"), library + "}\n")?;

    let start = "fn main() { let on: isa_riscv::Subtarget = std::env::args().next_back().unwrap().parse().unwrap();";
    let emits = ["Add", "Sub", "And", "Or", "Xor", "Sll", "Srl", "Sra", "Mul", "Div"]
        .map(|name| format!("println!(\"{{:?}}\", isa_riscv::inst::{name}::new(r, r, r).encode(&on));"));
    let ten = format!("{start} let r = isa_riscv::Gpr::new(std::process::id()); {} }}", emits.concat());
    fs::write(folder.join("src/bin/ten.rs"), ten)?;
    fs::write(
        folder.join("src/bin/all.rs"),
        format!("{start} println!(\"{{:?}}\", isa_riscv::INSTRUCTIONS.decode(&[1, 0], &on)); }}"),
    )?;
    Ok(fs::write(folder.join("src/bin/empty.rs"), "fn main() { println!(\"{:?}\", std::env::args()); }")?)
}
