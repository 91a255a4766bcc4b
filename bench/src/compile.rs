//! What a user's first debug build costs, other projects' crates aside, and what a small program links.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::measure::{best, command, cost, output};
use crate::{Result, inputs};

pub fn run() -> Result {
    let user = inputs::cached("user", write_user_crate)?;
    let only = |features: &str| format!("default-features = false, features = [\"alloc\"{features}]");
    let builds = [
        ("isa-riscv", empty_crate("isa-riscv", "")?),
        ("isa-riscv, only RV64GC", empty_crate("isa-riscv", &only(""))?),
        ("isa-amdgpu", empty_crate("isa-amdgpu", "")?),
        ("isa-amdgpu, only scalar and valu", empty_crate("isa-amdgpu", &only(", \"scalar\", \"valu\""))?),
        ("a user's 100 instructions", user.clone()),
    ];
    for (name, folder) in builds {
        let cargo = |words: &str| command(&format!("cargo {words} --manifest-path"), [folder.join("Cargo.toml")]);
        let build = "build --lib";
        output(&mut cargo(build))?;
        let (tree, _) = output(&mut cargo("tree --prefix none"))?;
        let names = tree.lines().filter_map(|line| line.split(' ').next());
        let timed = names.filter(|name| if folder == user { *name == "user" } else { name.starts_with("isa-") });
        output(cargo("clean").args(timed.flat_map(|name| ["-p", name])))?;
        fs::remove_dir_all(folder.join("target/debug/incremental"))?;
        let mut figures = Ok((0.0, 0.0));
        let wall = best(1, || figures = cost(&cargo(build)));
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

/// A crate with no code that depends on `name`, with these further keys.
fn empty_crate(name: &str, keys: &str) -> Result<PathBuf> {
    let (folder, path) = (format!("target/bench/uses-{name}-{}", keys.len()), inputs::workspace().join(name));
    let (folder, comma) = (inputs::workspace().join(folder), if keys.is_empty() { "" } else { "," });
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("src/lib.rs"), "")?;
    let package = "package = { name = \"empty\", edition = \"2024\" }\nworkspace = {}";
    fs::write(
        folder.join("Cargo.toml"),
        format!("{package}\ndependencies.{name} = {{ path = {path:?}{comma} {keys} }}\n"),
    )?;
    Ok(folder)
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
