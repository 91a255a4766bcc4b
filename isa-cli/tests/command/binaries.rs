//! ELF files, archives, fat binaries and raw bytes.

use std::io::Read;

use serde_json::json;

use crate::elf::{Elf, FUNC, NOTYPE, OBJECT, TEXT, archive};
use crate::{command, file, isa};

const VERIFY: &str = "verify --format json -";
const NOP: [u8; 4] = [0x13, 0, 0, 0];
const MUL: [u8; 4] = [0x33, 0x05, 0xa5, 0x02];
const RESERVED: [u8; 4] = [0x63, 0x20, 0, 0];
const S_ENDPGM: [u8; 4] = [0, 0, 0x81, 0xbf];
const GFX900: u32 = 0x2c;
const GFX1030: u32 = 0x36;

#[test]
fn an_error_names_the_section_address_and_symbol_and_the_rest_is_still_checked() {
    for address in [0, 0x1000] {
        let mut elf = Elf::riscv("rv64i2p1", &[NOP, NOP, RESERVED, NOP].concat()).symbol("f", FUNC, TEXT, 4, 12);
        elf.address = address;
        let outcome = isa(VERIFY, elf.bytes());
        assert_eq!(outcome.verdict(), (1, 3, 1));
        let error = &outcome.records("diagnostic")[0];
        assert_eq!(json!([error["section"], error["address"], error["symbol"]]), json!([".text", address + 8, "f"]));
        assert!(isa("verify -", elf.bytes()).err.contains(&format!("{:#x} <f+0x4>", address + 8)));
    }
}

#[test]
fn the_attributes_give_the_subtarget_and_flags_win() {
    let elf = Elf::riscv("rv64i2p1_m2p0", &MUL).bytes();
    assert_eq!(isa(VERIFY, &elf).verdict(), (0, 1, 0));
    assert_eq!(isa("verify --format json --target riscv64 -", &elf).verdict(), (0, 1, 0));
    assert_eq!(isa("verify --format json --march rv64i -", &elf).verdict(), (1, 0, 1));
    isa("verify --mcpu gfx900 -", &elf).assert_refused("ELF file for riscv");

    let newer = isa(VERIFY, Elf::riscv("rv64i2p1_m2p0_xacme1p0", &MUL).bytes());
    assert_eq!((newer.verdict(), newer.column("diagnostic", "rule")), ((0, 1, 0), vec![json!("unknown-feature")]));

    let mut stripped = Elf::riscv("", &MUL);
    stripped.extra = (1, Vec::new());
    isa(VERIFY, stripped.bytes()).assert_refused("--march");
    assert_eq!(isa("verify --format json --march rv64gc -", stripped.bytes()).verdict(), (0, 1, 0));
}

#[test]
fn mapping_symbols_mark_data_and_change_the_subtarget() {
    let elf = Elf::riscv("rv64i2p1", &[NOP, RESERVED, MUL, MUL, RESERVED].concat())
        .symbol("$d", NOTYPE, TEXT, 4, 0)
        .symbol("$xrv64i2p1_m2p0", NOTYPE, TEXT, 8, 0)
        .symbol("$x.1", NOTYPE, TEXT, 12, 0)
        .symbol("table", OBJECT, TEXT, 16, 4);
    let outcome = isa(VERIFY, elf.bytes());
    // The `nop` runs into the first data, which is only a warning.
    assert_eq!((outcome.verdict(), outcome.column("diagnostic", "address")), ((1, 2, 1), vec![json!(12), json!(4)]));
    assert_eq!(outcome.column("diagnostic", "rule")[1], "data-as-code");
}

#[test]
fn zero_words_outside_gpu_functions_are_padding() {
    let elf = Elf::amdgpu(GFX900, &[[0; 4], S_ENDPGM, [0; 4], [0; 4], S_ENDPGM].concat()).symbol("k", FUNC, TEXT, 0, 8);
    let outcome = isa("decode --format json -", elf.bytes());
    assert_eq!(
        [outcome.column("diagnostic", "address"), outcome.column("instruction", "address")].concat(),
        [0, 4, 16]
    );
}

#[test]
#[cfg(feature = "amdgpu-valu")]
fn a_kernel_descriptor_gives_the_wave_size() {
    for (properties, mask) in [(0, "vcc,"), (4, "vcc_lo,")] {
        let mut elf = Elf::amdgpu(GFX1030, &[0, 3, 0x84, 0x7d]).symbol("k", FUNC, TEXT, 0, 4).symbol(
            "k.kd",
            OBJECT,
            TEXT + 1,
            0,
            64,
        );
        elf.extra.1 = vec![0; 64];
        elf.extra.1[57] = properties;
        let outcome = isa("decode -", elf.bytes());
        assert!(outcome.out.contains(&format!("v_cmp_eq_u32_e32 {mask}")), "{}{}", outcome.out, outcome.err);
    }
}

#[test]
fn code_inside_archives_and_host_programs_is_verified() {
    let (old, new) = (Elf::amdgpu(GFX900, &S_ENDPGM).bytes(), Elf::amdgpu(GFX1030, &S_ENDPGM.repeat(2)).bytes());
    let host = Elf::host(&[&b"__CLANG_OFFLOAD_BUNDLE__."[..], &old, &new].concat()).bytes();
    assert_eq!(isa(VERIFY, &host).verdict(), (0, 3, 0));
    assert_eq!(isa("verify --format json --mcpu gfx1030 -", &host).verdict(), (0, 2, 0));
    isa(VERIFY, Elf::host(b"").bytes()).assert_refused("x86-64");
    isa(VERIFY, Elf::host(b"CCOB\x02\0\x01\0").bytes()).assert_refused("llvm-objdump --offloading");

    let outcome = isa(VERIFY, archive(&[("host.o", &host), ("bad.o", &Elf::riscv("rv64i2p1", &RESERVED).bytes())]));
    assert_eq!((outcome.verdict(), outcome.column("diagnostic", "file")), ((1, 3, 1), vec![json!("<stdin>(bad.o)")]));
}

#[test]
fn an_old_code_object_names_its_processor_in_a_note() {
    let mut elf = Elf::amdgpu(0, &S_ENDPGM);
    isa(VERIFY, elf.bytes()).assert_refused("--mcpu");
    let words = [4, 16, 3, u32::from_le_bytes(*b"AMD\0"), 0, 8, 0, 3];
    elf.extra = (7, words.map(u32::to_le_bytes).concat());
    assert_eq!(isa(VERIFY, elf.bytes()).verdict(), (0, 1, 0));
    assert_eq!(isa_elf::Object::parse(&elf.bytes()).unwrap().machine.processor(), Some("gfx803"));
}

#[test]
#[cfg(feature = "amdgpu")]
fn a_field_that_is_unused_and_not_zero_is_a_warning() {
    for (words, field, text) in [
        ([0xd116_0001_u32, 0x0006_0702], "`src2`", "v_mac_f32_e64 v1, v2, v3"),
        ([0xdc70_8000, 0x057f_0402], "`vdst`", "global_store_dword v[2:3], v4, off"),
        ([0xdd08_8000, 0x057f_0402], "`vdst`", "global_atomic_add v[2:3], v4, off"),
    ] {
        let outcome = isa("decode --format json -", Elf::amdgpu(GFX900, &words.map(u32::to_le_bytes).concat()).bytes());
        assert_eq!(outcome.column("diagnostic", "rule"), ["unused-field"], "{}", outcome.out);
        assert!(outcome.status == 0 && outcome.out.contains(field) && outcome.column("instruction", "text") == [text]);
    }
}

#[test]
#[cfg(feature = "amdgpu-valu")]
fn the_second_word_of_a_bad_instruction_is_not_taken_for_another() {
    let code = [[0, 0, 0x01, 0xd1], [0xd1, 0x02, 0x02, 0x20], S_ENDPGM].concat();
    assert_eq!(isa(VERIFY, Elf::amdgpu(GFX900, &code).bytes()).verdict(), (1, 1, 1));
}

#[test]
fn a_riscv_host_is_verified_with_its_code_objects() {
    let host = |embedded: &[u8]| {
        let code = [&NOP, embedded].concat();
        Elf::riscv("rv64i2p1", &code).symbol("$d", NOTYPE, TEXT, 4, 0).bytes()
    };
    let fat = host(&Elf::amdgpu(GFX900, &[S_ENDPGM, S_ENDPGM, [0xff; 4]].concat()).bytes());
    assert_eq!(isa(VERIFY, &fat).verdict(), (1, 3, 1));
    assert_eq!(isa("verify --format json --march rv64gc -", &fat).verdict(), (1, 3, 1));
    assert_eq!(isa("verify --format json --mcpu gfx900 -", &fat).verdict(), (1, 2, 1));
    let compressed = isa(VERIFY, host(b"CCOB\x02\0\x01\0"));
    assert_eq!(compressed.verdict(), (2, 1, 1));
    compressed.assert_refused("compressed");
}

#[test]
fn what_was_not_checked_gets_a_warning() {
    let mut unflagged = Elf::riscv("rv64i2p1", &NOP).symbol("$x", NOTYPE, TEXT, 0, 0);
    unflagged.unflagged = true;
    let members: [(_, &[u8]); 6] = [
        ("good.o", &Elf::riscv("rv64i2p1", &NOP).bytes()),
        ("boot.o", &unflagged.bytes()),
        ("data.o", &Elf::riscv("rv64i2p1", &NOP).symbol("$d", NOTYPE, TEXT, 0, 0).bytes()),
        ("zeros.o", &Elf::amdgpu(GFX900, &[0; 8]).bytes()),
        ("lto.o", b"BC\xc0\xde"),
        ("x86.o", &Elf::host(b"").bytes()),
    ];
    let outcome = isa(VERIFY, archive(&members));
    assert_eq!(
        (outcome.verdict(), outcome.column("diagnostic", "rule")),
        ((0, 1, 0), vec![json!("nothing-checked"); 5])
    );
    let reasons = ["not executable", "no executable section", "no executable section", "bitcode", "x86-64"];
    for ((found, (name, _)), reason) in outcome.records("diagnostic").iter().zip(&members[1..]).zip(reasons) {
        assert!(
            found["file"] == format!("<stdin>({name})") && found["message"].as_str().unwrap().contains(reason),
            "{found}"
        );
    }
    isa(VERIFY, archive(&members[4..5])).assert_refused("bitcode");
    let empty = isa(VERIFY, archive(&[]));
    assert_eq!((empty.status, empty.column("diagnostic", "rule")), (0, vec![json!("nothing-checked")]));
}

#[test]
fn an_extension_that_the_attributes_lack_is_named_with_its_flag() {
    let outcome = isa(VERIFY, Elf::riscv("rv64i2p1", &MUL).bytes());
    assert!(outcome.records("diagnostic")[0]["help"].as_str().unwrap().ends_with("--mattr +zmmul"), "{}", outcome.out);
    let addw = isa("verify --format json --march rv32i -", "3b05a500");
    assert!(addw.status == 1 && !addw.out.contains("+64bit"), "{}", addw.out);
}

#[test]
fn the_library_verifies_a_file_as_the_command_does() {
    let bad = Elf::riscv("rv64i2p1_xacme1p0", &[NOP, RESERVED].concat()).symbol("f", FUNC, TEXT, 0, 8).bytes();
    let bytes = archive(&[("a.o", &bad), ("k.o", &Elf::amdgpu(GFX900, &S_ENDPGM).bytes()), ("lto.o", b"BC\xc0\xde")]);
    let (mut found, levels) = (Vec::new(), isa_report::Levels::new().allow("unknown-feature"));
    let counts =
        isa_elf::verify("l.a", &bytes, &levels, &mut |it| found.push((it.location.to_string(), it.rule))).unwrap();
    let expected = [("l.a(lto.o)", "nothing-checked"), ("l.a(a.o) at 0x4 <f+0x4> in .text", "known-opcode")];
    assert_eq!(found, expected.map(|(place, rule)| (place.to_owned(), rule)));
    assert_eq!((counts.verified, counts.errors, counts.warnings, counts.allowed), (2, 1, 1, 1));
    assert_eq!(isa(VERIFY, &bytes).verdict(), (1, 2, 1));
}

#[test]
fn a_damaged_file_is_refused_or_read_and_never_panics() {
    let good = Elf::riscv("rv64i2p1", &NOP)
        .symbol("f", FUNC, TEXT, 0, 4)
        .relocation(0, 43, 0, 2)
        .relocation(0, 27, 1, 0)
        .bytes();
    for length in [4, 20, 64, good.len() - 1] {
        isa(VERIFY, &good[..length]).assert_refused("damaged or truncated");
    }
    let names = (4..good.len()).map(|at| {
        let mut damaged = good.clone();
        damaged[at] ^= 0xff;
        file(&format!("damaged-{at}.o"), damaged);
        format!("damaged-{at}.o")
    });
    let outcome = isa(&format!("verify --format json {}", names.collect::<Vec<_>>().join(" ")), "");
    assert_eq!(outcome.verdict().0, 2);
}

#[test]
fn raw_bytes() {
    let code = [&NOP[..], &[0x6f, 0xf0, 0xdf, 0xff, 0x13, 0x05]].concat();
    isa("verify --march rv64i -", &code).assert_refused("--raw");
    let outcome = isa("decode --raw --no-aliases --format json --march rv64i -", &code);
    assert_eq!(outcome.column("instruction", "text"), ["addi zero, zero, 0", "jal zero, -4"]);
    assert_eq!(outcome.column("diagnostic", "rule"), ["truncated-instruction"]);
    assert!(isa("decode --raw --march rv64i -", &code).out.contains("00000004:  6ff0dfff          j -4  // 0x0\n"));
}

#[test]
fn the_output_is_in_order_on_any_number_of_threads() {
    let text: Vec<u8> = (0..100_000_u32).flat_map(|n| (0x537 | n << 12).to_le_bytes()).collect();
    let elf = (0..9).fold(Elf::riscv("rv64i2p1", &text), |elf, n| elf.symbol("f", FUNC, TEXT, n * 10_000, 0)).bytes();
    let one = isa("decode -j 1 -", &elf).out;
    assert_eq!(one.lines().filter(|line| line.contains("lui")).count(), 100_000);
    assert!(one == isa("decode -j 3 -", &elf).out);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    file("long.bin", NOP.repeat(100_000));
    let mut child = command("decode --raw --march rv64i long.bin").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(141), &b""[..]));
}
