//! A compact instruction gives back all that it was made from, however odd.
#![cfg(feature = "alloc")]
#![allow(missing_docs)]

use std::collections::HashSet;

use isa_core::{
    CompactInst, Half, Inst, Instruction, MAX_OPERANDS, Mark, Reg, Specifier, Symbol, SymbolKind, Value, architecture,
};

architecture! {
    pub struct Tiny { name: "tiny", byte_order: Big }
}

#[derive(Instruction, Clone, Copy, Debug, PartialEq)]
#[instruction(isa = Tiny, syntax = "wait {ticks}{?, {scale}}", encoding(scale[3:0] ticks[3:0]))]
struct Wait {
    #[operand(range = 0..=15)]
    ticks: u8,
    #[operand(range = 0..=15, default = 3)]
    scale: u8,
}

/// Values of every kind, on both sides of each length that a record tells apart.
fn values() -> Vec<Value> {
    let edges = (0..64).flat_map(|bit| [1_i64 << bit, (1_i64 << bit).wrapping_sub(1)]).flat_map(|it| [it, !it]);
    let mut all: Vec<Value> = edges.clone().chain(-10..26).map(Value::from_int).collect();
    all.extend([Value::ABSENT, Value::from_unsigned(u64::MAX), Value::from_float(-0.0), Value::from_float(f64::NAN)]);
    for (kind, specifier) in [(SymbolKind::Label, 0), (SymbolKind::External, 63), (SymbolKind::FrameSlot, 255)] {
        let symbol = |it: i64| Symbol::new(kind, it as u32).with_specifier(Specifier(specifier)).with_addend(it);
        all.extend(edges.clone().map(symbol).map(Value::from));
    }
    for index in [0, 255, 256, 65_535, 65_536, 1 << 24, u32::MAX] {
        for reg in [0, 3, 4, 127].into_iter().flat_map(|file| [Reg::physical(file, index), Reg::virt(file, index)]) {
            all.extend([0, 1, 2, 3, 8, 16, 255].map(|width| reg.with_width(width).value()));
            all.extend([reg.with_half(Some(Half::High)), reg.with_offset(255)].map(Reg::value));
        }
    }
    let marked =
        all.clone().into_iter().flat_map(|it| [Mark::new(0), Mark::TRAILING].map(|mark| it.marked(mark, true)));
    all.extend(marked);
    all
}

fn inst(values: &[Value]) -> Inst {
    Inst::new(Wait::DEFINITION.descriptor(), values).unwrap()
}

#[test]
fn any_operands_come_back_and_tell_instructions_apart() {
    let (values, mut insts) = (values(), vec![inst(&[])]);
    for (at, value) in values.iter().enumerate() {
        let mixed: Vec<_> =
            (0..=at % MAX_OPERANDS).map(|step| values[(at + step * step * 37) % values.len()]).collect();
        let after_a_run = [Value::ABSENT, 3.into(), Value::ABSENT, *value, Value::ABSENT];
        insts.extend([inst(&[*value]), inst(&[*value; MAX_OPERANDS]), inst(&after_a_run), inst(&mixed)]);
    }
    let compact: Vec<_> = insts.iter().map(CompactInst::from).collect();
    for (inst, compact) in insts.iter().zip(&compact) {
        assert_eq!((compact.descriptor(), compact.inst().values()), (inst.descriptor(), inst.values()));
    }
    assert_eq!(compact.iter().collect::<HashSet<_>>().len(), insts.iter().collect::<HashSet<_>>().len());
}

#[test]
fn it_goes_to_the_heap_only_past_22_bytes() {
    let is_inline = |values: &[Value]| CompactInst::from(inst(values)).is_inline();
    assert!(is_inline(&[1.into(); 22]) && !is_inline(&[1.into(); 23]));
    assert!(is_inline(&[Value::ABSENT; MAX_OPERANDS]));
    let wait = Wait { ticks: 200, scale: 3 };
    assert_eq!((CompactInst::from(wait).to(), CompactInst::from(wait).to_string()), (Some(wait), wait.to_string()));
}
