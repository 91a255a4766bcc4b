//! `li` gives the constant, in no more instructions than LLVM takes.

use isa_core::Inst;
use isa_riscv::pseudo::load_constant;
use isa_riscv::reg::{A0, ZERO};
use isa_riscv::{Subtarget, feature, with_features};

use crate::{on, seeded};

const SUBTARGETS: [(&str, &str); 8] = [
    ("32", ""),
    ("32", "+zbs"),
    ("64", ""),
    ("64", "+zba"),
    ("64", "+zbb"),
    ("64", "+zbs"),
    ("64", "+zbkb"),
    ("64", "+zba,+zbb,+zbs,+zbkb"),
];

fn subtarget(width: &str, features: &str) -> Subtarget {
    let target = with_features(*on(&format!("rv{width}i")), features, |name| panic!("{name}")).unwrap();
    Subtarget::from_target(target).unwrap()
}

/// Constants near each power of two, and random ones in the shapes that have short sequences.
fn sample(subtarget: &Subtarget) -> Vec<i64> {
    let near = |bit: u32| [-2049, -2048, -1, 0, 1, 2047, 2048].map(|by| (1_i64 << bit).wrapping_add(by));
    let mut values: Vec<i64> = (0..64).flat_map(near).collect();
    let mut random = seeded(2);
    for _ in 0..400 {
        let [a, b, c] = [(); 3].map(|()| random() as i64);
        let (part, by, word) = (a >> (b & 63), c as u32 & 63, a >> 32);
        values.extend([a, part, part << by, (part.cast_unsigned() >> by) as i64, (a >> 52).rotate_left(by)]);
        values.extend([word * 3, word * 5, (word << 12) * 9 + (b >> 53), (word & !0xfff) * 5 + (b >> 53)]);
        values.extend([word << 32 | word & 0xffff_ffff, part ^ 1 << by, 1 << by | 1 << (b & 63) | a >> 53 & 0x7ff]);
    }
    let narrow = |value: i64| if subtarget.has(feature::RV32) { i64::from(value as i32) } else { value };
    values.into_iter().flat_map(|value| [value, !value]).map(narrow).collect()
}

fn sequence(value: i64, subtarget: &Subtarget) -> Vec<Inst> {
    let mut sequence = Vec::new();
    load_constant(A0, value, subtarget, |inst| sequence.push(inst));
    sequence
}

fn execute(inst: &Inst, a0: i64) -> i64 {
    let read = |name| inst.get(name).map_or(0, |value| if value == ZERO.value() { 0 } else { value.int_or(a0) });
    let (a, b, imm, by) = (read("rs1"), read("rs2"), read("imm"), read("shamt"));
    let word = |value: i64| value & 0xffff_ffff;
    match inst.descriptor().name() {
        "lui" => i64::from((imm << 12) as i32),
        "addi" => a.wrapping_add(imm),
        "addiw" => i64::from(a.wrapping_add(imm) as i32),
        "xori" => a ^ imm,
        "slli" => a << by,
        "slli.uw" => word(a) << by,
        "srli" => (a.cast_unsigned() >> by).cast_signed(),
        "rori" => a.rotate_right(by as u32),
        "bseti" => a | 1 << by,
        "bclri" => a & !(1 << by),
        "add.uw" => word(a).wrapping_add(b),
        "pack" => b << 32 | word(a),
        "sh1add" => (a << 1).wrapping_add(b),
        "sh2add" => (a << 2).wrapping_add(b),
        "sh3add" => (a << 3).wrapping_add(b),
        other => panic!("{other} is new to this test"),
    }
}

#[test]
fn the_sequence_is_legal_and_gives_the_constant() {
    for subtarget in SUBTARGETS.map(|(width, features)| subtarget(width, features)) {
        for value in sample(&subtarget) {
            let result = sequence(value, &subtarget).iter().fold(0x5555, |a0, inst| {
                inst.verify(&subtarget).unwrap();
                execute(inst, a0)
            });
            let result = if subtarget.has(feature::RV32) { i64::from(result as i32) } else { result };
            assert_eq!(result, value, "{value:#x} on {subtarget:?}");
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn the_sequence_is_no_longer_than_llvms() {
    for (width, features) in SUBTARGETS {
        let subtarget = subtarget(width, features);
        let values = sample(&subtarget);
        let source: String = values.iter().map(|value| format!("li a0, {value}\necall\n")).collect();
        let output = llvm_mc::run(&[format!("-triple=riscv{width}"), format!("-mattr={features}")], &source);
        assert!(output.status.success());
        let text = String::from_utf8(output.stdout).unwrap();
        let theirs: Vec<_> = text.split_terminator("\tecall\n").collect();
        assert_eq!(theirs.len(), values.len());
        for (value, theirs) in values.into_iter().zip(theirs) {
            let limit = theirs.lines().filter(|line| line.contains("a0")).count();
            assert!(sequence(value, &subtarget).len() <= limit, "{value:#x} with {features}; LLVM has\n{theirs}");
        }
    }
}
