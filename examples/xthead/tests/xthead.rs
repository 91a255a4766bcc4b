//! The extensions by themselves, and against LLVM.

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

/// The bytes of each line that LLVM takes, in hex.
fn llvm(triple: &str, lines: &[String]) -> Vec<Option<String>> {
    let flags = [format!("-triple={triple}"), "-mattr=+xtheadba,+xtheadmempair".to_owned()];
    llvm_mc::assemble(&flags, "", lines).into_iter().map(llvm_mc::Verdict::hex).collect()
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
            let hex = assemble(line, &ours).map(|bytes| bytes.iter().map(|byte| format!("{byte:02x}")).collect());
            assert_eq!(hex, theirs, "{line} on {triple}");
        }
    }
}
