//! The extensions by themselves, and against LLVM.

use std::io::Write;
use std::process::{Command, Stdio};

use isa_core::instances;
use isa_core::text::NoSymbols;
use isa_riscv::Subtarget;
use isa_riscv::reg::{A0, A1, A2};
use xthead::{INSTRUCTIONS, ThAddsl, ThLwd, ThSwd, XTHEAD, subtarget};

fn assemble(line: &str, subtarget: &Subtarget) -> Option<Vec<u8>> {
    let parsed = INSTRUCTIONS.parse(line, subtarget, &mut NoSymbols).ok()?;
    Some(parsed.inst().encode(subtarget).ok()?.as_bytes().to_vec())
}

#[test]
fn each_needs_its_feature() {
    let add = ThAddsl::new(A0, A1, A2, 3);
    assert_eq!(add.encode(&subtarget("rv32i_xtheadba").unwrap()).unwrap().as_bytes(), [0x0b, 0x95, 0xc5, 0x06]);
    assert!(add.verify(&subtarget("rv32i_xtheadmempair").unwrap()).unwrap_err().is_unavailable());
    assert!(subtarget("rv32i_xtheadbb").is_err());
}

#[test]
fn the_registers_of_a_paired_load_differ() {
    let rv32 = subtarget("rv32i_xtheadmempair").unwrap();
    assert!(ThLwd::new(A0, A1, A2, 0).verify(&rv32).is_ok());
    for (rd1, rd2, rs1) in [(A0, A0, A2), (A0, A1, A0), (A0, A1, A1)] {
        assert_eq!(ThLwd::new(rd1, rd2, rs1, 0).verify(&rv32).unwrap_err().rule().name, "xthead-distinct");
        assert!(ThSwd::new(rd1, rd2, rs1, 0).verify(&rv32).is_ok());
    }
}

/// The bytes of each line that LLVM takes.
fn llvm(triple: &str, lines: &[String]) -> Vec<Option<Vec<u8>>> {
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple", triple, "-mattr=+xtheadba,+xtheadmempair", "-show-encoding"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("llvm-mc-22 must be on the path");
    let source: String = lines.iter().map(|line| format!("{line}\necall\n")).collect();
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let bytes = |text: &str| {
        let (_, list) = text.lines().find(|line| line.contains("th."))?.split_once("[0x")?;
        list.trim_end_matches(']').split(",0x").map(|byte| u8::from_str_radix(byte, 16).ok()).collect()
    };
    output.split("\tecall").take(output.matches("\tecall").count()).map(bytes).collect()
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_gives_the_same_verdicts_and_bytes() {
    let rv64 = subtarget("rv64i_xtheadba_xtheadmempair").unwrap();
    let all = XTHEAD.definitions().iter().flat_map(|definition| instances::of(definition.descriptor(), &rv64));
    let mut lines: Vec<String> = all.map(|instance| instance.inst.to_string()).collect();
    lines.extend(["a0, a0, (a2)", "a0, a1, (a0)", "a0, a1, (a1)"].map(|registers| format!("th.lwd {registers}, 0, 3")));
    for (triple, ours) in [("riscv64", rv64), ("riscv32", subtarget("rv32i_xtheadba_xtheadmempair").unwrap())] {
        let theirs = llvm(triple, &lines);
        assert_eq!(theirs.len(), lines.len());
        assert!(theirs.iter().any(Option::is_some) && theirs.iter().any(Option::is_none));
        for (line, theirs) in lines.iter().zip(theirs) {
            assert_eq!(assemble(line, &ours), theirs, "{line} on {triple}");
        }
    }
}
