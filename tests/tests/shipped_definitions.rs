//! The compile-time checks of the shipped rows, which users' builds leave out.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn check(folder: &Path, args: &[&str]) -> Output {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shipped-definitions");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--quiet", "--offline", "--target-dir"]).arg(target).args(args);
    cargo.current_dir(folder).output().unwrap()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn every_shipped_row_passes() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let run = check(&root, &["-p", "isa-riscv", "-p", "isa-amdgpu", "--features", "check-definitions"]);
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
fn a_shipped_row_that_is_spoiled_fails() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let spoiled = Path::new(env!("CARGO_TARGET_TMPDIR")).join("spoiled");
    copy(&root.join("isa-riscv/base/src"), &spoiled.join("src"));
    fs::copy(root.join("Cargo.lock"), spoiled.join("Cargo.lock")).unwrap();
    let manifest = format!(
        "package = {{ name = \"spoiled\", edition = \"2024\" }}\nworkspace = {{}}\ndependencies.isa-core.path = {:?}\n\
         features = {{ alloc = [], check-definitions = [] }}\n",
        root.join("isa-core")
    );
    fs::write(spoiled.join("Cargo.toml"), manifest).unwrap();
    // A `struct` row, a `type` row and a format.
    for (file, right, wrong) in [
        ("table/i.rs", "rs1 = ZERO, imm = 0)", "rs1 = ZERO, imm = 4096)"),
        ("table/zba.rs", "name = \"sh1add\", opcode = 0b", "name = \"sh1add\", opcode = 0b1"),
        ("format/system.rs", "range = 0..=31", "range = 0..=77"),
    ] {
        let path = spoiled.join("src").join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(right, wrong, 1)).unwrap();
    }

    let errors = String::from_utf8(check(&spoiled, &["--features", "check-definitions"]).stderr).unwrap();
    for cause in ["the alias gives `imm`", "opcode 147763", "77"] {
        let is_reported = errors.lines().any(|line| line.contains("evaluation panicked") && line.contains(cause));
        assert!(is_reported, "{cause}: {errors}");
    }
}
