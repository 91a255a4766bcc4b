//! What clang makes of the programs in `tests/programs` has no errors.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::isa;

/// The functions whose passes are logged. LLVM is slow to print.
const LOGGED: &str = "dispatch,frames,exchange,multiply,search,blur";

/// Runs a tool of LLVM 22 where the command runs, with its standard error in the file `log`.
fn tool(line: &str, source: Option<&str>, log: &str) {
    let (mut words, folder) = (line.split_whitespace(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let mut command = Command::new(format!("{}-22", words.next().unwrap()));
    command.args(words).args(source.map(|name| format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))));
    command.current_dir(folder).env("LLVM_DISABLE_SYMBOLIZATION", "1").stderr(File::create(folder.join(log)).unwrap());
    let status = command.status().unwrap_or_else(|error| panic!("cannot run {line}: {error}"));
    assert!(
        status.success(),
        "{line}: {:?}",
        fs::read_to_string(folder.join(log)).unwrap().lines().rev().take(20).collect::<Vec<_>>()
    );
}

/// Builds a program in each way, and verifies its assembly, object, linked file, and where asked its pass log.
fn check(source: &str, triple: &str, rows: &[(&str, &str, bool)]) {
    for (index, (subtarget, options, with_log)) in rows.iter().enumerate() {
        let (name, flag) =
            (format!("compiled-{triple}-{index}"), if triple.starts_with("riscv") { "march" } else { "mcpu" });
        let options = options.replace("gisel", "-fglobal-isel -mllvm -global-isel-abort=0");
        let clang = format!("clang --target={triple} -{flag}={subtarget} -ffreestanding -nogpulib -fPIC -w {options}");
        let logging = if *with_log {
            format!("-mllvm -print-after-all -mllvm -filter-print-funcs={LOGGED}")
        } else {
            String::new()
        };
        let log = format!("{name}.log");
        tool(&format!("{clang} -c -o {name}.o"), Some(source), &log);
        tool(&format!("ld.lld -shared {name}.o -o {name}.so"), None, &log);
        tool(&format!("llvm-strip {name}.so -o {name}.stripped"), None, &log);
        tool(&format!("{clang} -mllvm -verify-machineinstrs {logging} -S -o {name}.s"), Some(source), &log);
        for kind in ["s", "o", "so", "stripped"] {
            let outcome = isa(&format!("verify --format json --deny-warnings {name}.{kind}"), "");
            assert!(outcome.status == 0 && outcome.verdict().1 > 100, "{clang}, .{kind}: {}", outcome.out);
        }
        if *with_log {
            let outcome =
                isa(&format!("verify --format short --allow unsupported-opcode --{flag} {subtarget} {log}"), "");
            assert!(outcome.status == 0 && !outcome.out.starts_with("0 "), "{clang}, log: {}", outcome.err);
        }
    }
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn riscv32() {
    let rows = [
        ("rv32im", "-O2", true),
        ("rv32im", "-O0 gisel", false),
        ("rv32imac", "-Os -g", false),
        ("rv32ima_zca_zcmp", "-Os", true),
    ];
    check("general.c", "riscv32-linux-gnu", &rows);
    let listing = isa("decode compiled-riscv32-linux-gnu-0.so", "").out;
    assert!(listing.contains("\noutside@plt:\n") && listing.contains(" <outside@plt>\n"));
    assert!(isa("decode compiled-riscv32-linux-gnu-0.o", "").out.contains("// <outside>\n"));
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn riscv64() {
    let rows = [
        ("rv64g", "-O0", true),
        ("rv64g", "-Os -ffunction-sections", false),
        ("rv64gc", "-O2 gisel", true),
        ("rv64gcv", "-O2", false),
    ];
    check("general.c", "riscv64-linux-gnu", &rows);
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
#[cfg(feature = "amdgpu")]
fn amdgpu() {
    let rows = [
        ("gfx900", "-O0", true),
        ("gfx90a", "-O2 -g", false),
        ("gfx942", "-Os gisel", true),
        ("gfx1030", "-O0 gisel", false),
        ("gfx1100", "-O2", true),
        ("gfx1201", "-O2 gisel", false),
    ];
    check("kernels.cl", "amdgcn-amd-amdhsa", &rows);
}

#[test]
#[ignore = "needs llvm-mc-22"]
#[cfg(feature = "amdgpu")]
fn a_kernel_has_the_same_faults_as_assembly_and_as_an_object() {
    // The descriptor's relocation has the addend 16, which is no way into the code.
    let code = "s_load_dword s0, s[0:1], 0\ns_nop 0\ns_nop 0\nv_mov_b32 v1, s0\nv_mov_b32 v2, s5\ns_endpgm";
    let fields = ["next_free_vgpr 4", "next_free_sgpr 8", "user_sgpr_kernarg_segment_ptr 1"].join("\n.amdhsa_");
    let descriptor = format!(".rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_{fields}\n.end_amdhsa_kernel");
    crate::file("same.s", format!(".globl k\n.type k, @function\nk:\n{code}\n{descriptor}\n"));
    tool("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj same.s -o same.o", None, "same.log");
    for name in ["same.s", "same.o"] {
        let outcome = isa(&format!("verify --format json --mcpu gfx900 {name}"), "");
        assert_eq!(outcome.column("diagnostic", "rule"), ["pending-load-read", "kernel-entry-register"], "{name}");
        assert_eq!(outcome.status, 1, "{name}");
    }
}
