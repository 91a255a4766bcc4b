//! Verifying and encoding typed instructions whose operands are known only at run time.

use std::hint::black_box;

use dynasmrt::{DynasmApi, dynasm};
use isa_core::Violation;
use isa_riscv::inst::{Add, Addi, Ld, Sd, Slli};
use isa_riscv::{Gpr, Subtarget};

use crate::Result;
use crate::measure::{best, compare, in_turns};

/// The operands of five instructions.
#[derive(Clone, Copy)]
struct Row {
    a: u8,
    b: u8,
    c: u8,
    shift: u8,
    offset: i32,
}

pub fn run() -> Result {
    let mut state = 1_u32;
    let mut random = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) % limit
    };
    let mut row = |_| {
        let [a, b, c, shift] = [32, 32, 32, 64].map(|limit| random(limit) as u8);
        Row { a, b, c, shift, offset: random(4096) as i32 - 2048 }
    };
    let rows: Vec<Row> = (0..4000).map(&mut row).collect();
    let rv64: Subtarget = "rv64gc".parse()?;

    let time = |code: &mut Vec<u8>, emit: &dyn Fn(&[Row], &mut Vec<u8>) -> bool| {
        Ok(best(200, || {
            code.clear();
            assert!(emit(black_box(&rows), code));
        }))
    };
    let (limits, [mut a, mut b, mut c]) = (Limits { registers: 32, xlen: 64 }, [const { Vec::new() }; 3]);
    let [ours, by_hand, dynasm] = in_turns(
        100,
        [
            &mut || time(&mut a, &|rows, code| typed(rows, black_box(&rv64), code).is_ok()),
            &mut || time(&mut b, &|rows, code| by_hand(rows, black_box(limits), code).is_some()),
            &mut || time(&mut c, &with_dynasm),
        ],
    )?;
    if a != b || a != c {
        return Err("the three encoders disagree".into());
    }
    compare("typed verify and encode", ours, "the same checks by hand", by_hand, 5 * rows.len());
    compare("typed verify and encode", ours, "dynasm", dynasm, 5 * rows.len());
    Ok(())
}

#[inline(never)]
fn typed(rows: &[Row], on: &Subtarget, code: &mut Vec<u8>) -> std::result::Result<(), Violation> {
    for row in rows {
        let [a, b, c] = [row.a, row.b, row.c].map(|index| Gpr::new(index.into()));
        code.extend_from_slice(Addi::new(a, b, row.offset).encode(on)?.as_bytes());
        code.extend_from_slice(Add::new(c, a, b).encode(on)?.as_bytes());
        code.extend_from_slice(Slli::new(b, c, row.shift.into()).encode(on)?.as_bytes());
        code.extend_from_slice(Ld::new(a, c, row.offset).encode(on)?.as_bytes());
        code.extend_from_slice(Sd::new(b, a, row.offset).encode(on)?.as_bytes());
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Limits {
    registers: u8,
    xlen: u8,
}

#[inline(never)]
fn by_hand(rows: &[Row], limits: Limits, code: &mut Vec<u8>) -> Option<()> {
    let reg = |index: u8| (index < limits.registers).then_some(u32::from(index));
    let simm12 = |imm: i32| (-2048..=2047).contains(&imm).then_some(imm as u32 & 0xfff);
    let rv64 = || (limits.xlen == 64).then_some(());
    let mut put = |word: u32| code.extend_from_slice(&word.to_le_bytes());
    for &Row { a, b, c, shift, offset } in rows {
        put(simm12(offset)? << 20 | reg(b)? << 15 | reg(a)? << 7 | 0x13);
        put(reg(b)? << 20 | reg(a)? << 15 | reg(c)? << 7 | 0x33);
        put(u32::from((shift < limits.xlen).then_some(shift)?) << 20 | reg(c)? << 15 | reg(b)? << 7 | 0x1013);
        rv64()?;
        put(simm12(offset)? << 20 | reg(c)? << 15 | reg(a)? << 7 | 0x3003);
        rv64()?;
        let imm = simm12(offset)?;
        put(imm >> 5 << 25 | reg(b)? << 20 | reg(a)? << 15 | (imm & 31) << 7 | 0x3023);
    }
    Some(())
}

#[inline(never)]
#[allow(clippy::useless_conversion, clippy::unnecessary_cast, reason = "in dynasm's expansion")]
fn with_dynasm(rows: &[Row], code: &mut Vec<u8>) -> bool {
    let mut assembler = dynasmrt::SimpleAssembler { ops: std::mem::take(code) };
    for &Row { a, b, c, shift, offset } in rows {
        dynasm!(assembler
            ; .arch riscv64
            ; addi X(a), X(b), offset
            ; add X(c), X(a), X(b)
            ; slli X(b), X(c), u32::from(shift)
            ; ld X(a), [X(c), offset]
            ; sd X(b), [X(a), offset]
        );
    }
    *code = assembler.ops;
    true
}
