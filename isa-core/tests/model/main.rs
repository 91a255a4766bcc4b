//! The model, through a small architecture that uses all of it.

mod toy;
mod typed;

use isa_core::text::NoSymbols;
use isa_core::{DecodeError, Encoded, Inst, Instruction, Severity, Subtarget, Symbol, SymbolKind, Value, Variadic};
use toy::*;

const OLD_TOY: Subtarget<Toy> = Subtarget::new().with(OLD);
const NEW_TOY: Subtarget<Toy> = Subtarget::new().with(NEW);

fn parse(text: &str, on: &Subtarget<Toy>) -> Result<Inst, String> {
    let parsed = SET.parse(text, on, &mut NoSymbols).map_err(|error| error.to_string())?;
    parsed.inst().verify(on).map(|()| *parsed.inst()).map_err(|error| error.to_string())
}

#[test]
fn a_generic_format_is_built_verified_and_encoded_in_const_context() {
    const ROOT: Encoded = match Sqrt::new(Fpr::new(1), Fpr::new(2)).rounding(Rounding::Up).encode(&NEW_TOY) {
        Ok(bytes) => bytes,
        Err(violation) => violation.panic(),
    };
    assert_eq!(ROOT.as_bytes(), 0b1100_1000_1000_0100_u16.to_le_bytes());
    const { assert!(Swap::new(r(1), r(1)).verify(&NEW_TOY).is_err()) };
    const {
        assert!(
            Add(Alu::new(r(1), Source::new(Value::from_int(99)), Source::new(r(2).value()))).verify(&OLD_TOY).is_ok()
        )
    };
}

#[test]
fn errors_say_what_is_allowed() {
    let tiny = OLD_TOY.with(TINY);
    for (text, on, message) in [
        ("ld r1, 1024(r2)", &OLD_TOY, "ld: `offset` is 1024, but must be a multiple of 4 in 0..=1020 or %lo(symbol)"),
        ("ld r1, (r2) volatile", &OLD_TOY, "ld: `volatile` is 1, which needs new"),
        ("mov r9, r1", &tiny, "mov: `rd` is r9, but must be one of zero to r7"),
        ("mov r1, r2, ru", &OLD_TOY, "mov: `rounding` is ru, but must be rn or rz"),
        ("mov r1, r2, up", &OLD_TOY, "mov: `rounding` must be rn or rz"),
        ("mov r1", &OLD_TOY, "mov: too few operands"),
        ("acc r1, r9, r3", &OLD_TOY, "acc: too many operands"),
        ("sqrt f1, f2", &OLD_TOY, "sqrt: needs div or new without tiny"),
        ("jump 0", &OLD_TOY, "jump: `offset` is 0, but must be a multiple of 2 in -1024..=1022 or a symbol, and not 0"),
        ("swap r1, r1", &OLD_TOY, "swap: the result must differ from the input (`rd` is r1)"),
        ("add r1, 100, 200", &NEW_TOY, "add.l: `b` is 200, but `a` has taken the one literal that fits"),
        ("add.s r1, neg r2, r3", &NEW_TOY, "add.s: `a` does not take this modifier"),
        ("mvo r1, r2", &NEW_TOY, "unknown mnemonic"),
    ] {
        assert_eq!(parse(text, on).unwrap_err(), message);
    }
    assert_eq!(SET.nearest_mnemonic("mvo", &NEW_TOY), Some("mov"));
}

#[test]
fn text_bytes_and_text_again_agree() {
    for (text, on, printed, bytes) in [
        ("MOV sp , r1", &OLD_TOY, "mov r15, r1", "7c00"),
        ("clear r3", &OLD_TOY, "mov r3, zero", "0c00"),
        ("nop", &OLD_TOY, "nop", "0000"),
        ("sqrt f1, f2, rz", &NEW_TOY, "root f1, f2, rz", "8448"),
        ("ld r1, (r2)", &OLD_TOY, "ld r1, (r2)", "850000"),
        ("ld r1, -(2 + 2) * 2(r2) volatile", &NEW_TOY, "ld r1, -8(r2) volatile", "8540fe"),
        ("add r1, -1, r2", &OLD_TOY, "add.s r1, -1, r2", "0616"),
        ("add r1, 300, r2", &OLD_TOY, "add.s r1, 300, r2", "c6172c01"),
        ("mul r1, r2, r3", &OLD_TOY.with(MUL), "mul.l r1, r2, r3", "43246200"),
        ("add r1, 300, neg 300 shift:3 clamp", &NEW_TOY, "add.l r1, 300, neg 300 clamp shift:3", "4320ffeb2c01"),
        ("acc r1, r9", &OLD_TOY, "acc r1, r9", "4418"),
        ("halt", &OLD_TOY, "halt", "001c"),
        ("fill f0, 2", &OLD_TOY, "fill f0, 2", "8020"),
        ("jump -2", &OLD_TOY, "jump -2", "fcdf"),
    ] {
        let inst = parse(text, on).unwrap();
        let encoded = inst.encode(on).unwrap();
        assert_eq!((inst.display(on).to_string().as_str(), format!("{encoded:x}").as_str()), (printed, bytes));
        let decoded = SET.decode(encoded.as_bytes(), on).unwrap();
        assert_eq!((decoded.inst, decoded.len), (inst, encoded.len()));
        assert_eq!(SET.decode(&encoded.as_bytes()[..encoded.len() - 1], on), Err(DecodeError::Truncated), "{text}");
    }
}

#[test]
fn every_word_that_decodes_encodes_back() {
    for on in [OLD_TOY, NEW_TOY, OLD_TOY.with(TINY)] {
        let mut legal = 0;
        for word in 0..=u16::MAX {
            let bytes = [word.to_le_bytes(), [3, 0], [1, 0]].concat();
            let Ok(decoded) = SET.decode(&bytes, &on) else { continue };
            let mut expected = bytes[..decoded.len].to_vec();
            if decoded.inst.to::<Ld>().is_some() {
                expected[1] &= 0x7f;
            }
            assert_eq!(decoded.inst.encode(&on).unwrap().as_bytes(), expected, "{}", decoded.inst);
            legal += 1;
        }
        assert!(legal > 1000);
    }
}

#[test]
fn a_family_takes_the_first_legal_form() {
    let add = Add::new(r(1), (5,), (r(2),));
    assert_eq!(add.to_string(), "add.s r1, 5, r2");
    assert_eq!(add.clamp(true).to_string(), "add.l r1, 5, r2 clamp");
    assert_eq!(add.clamp(true).encode(&OLD_TOY).unwrap().len(), 4);
    assert_eq!(add.shift(4).verify(&OLD_TOY).unwrap_err().rule().name, "immediate-range");
    for typed in [add, add.shift(2)] {
        assert_eq!(typed.to_inst(&NEW_TOY).unwrap().to::<Add>(), Some(typed));
        assert_eq!(typed.to_inst(&NEW_TOY).unwrap().encode(&NEW_TOY), typed.encode(&NEW_TOY));
    }
    assert_eq!(add.to_inst(&NEW_TOY).unwrap().to::<Mul>(), None);
}

#[test]
fn warnings_fail_only_on_a_strict_subtarget() {
    let widen = Widen::new(r(1), r(1));
    assert!(widen.verify(&OLD_TOY).is_ok());
    assert_eq!(widen.verify(&OLD_TOY.strict()).unwrap_err().rule().name, "early-clobber-overlap");
    let all: Vec<_> = Swap::new(r(0), r(0)).violations(&OLD_TOY).map(|it| (it.rule().name, it.severity())).collect();
    assert_eq!(all, [("toy-distinct", Severity::Error), ("toy-useless", Severity::Warning)]);
    assert!(Flip::new(r(1), r(1)).verify(&OLD_TOY).is_ok());
}

#[test]
fn ties_and_computed_widths_hold_in_typed_instructions() {
    let error = Accumulate { rd: r(1), old: r(2), rs: r(9) }.verify(&OLD_TOY).unwrap_err();
    assert_eq!(error.to_string(), "acc: `old` is r2, but is tied to `rd`, which is r1");
    let virtuals = Accumulate { rd: Gpr::virt(1), old: Gpr::virt(2), rs: r(9) };
    assert!(virtuals.verify(&OLD_TOY).is_ok());
    assert_eq!(virtuals.encode(&OLD_TOY).unwrap_err().rule().name, "encodable");

    let fill = Fill { data: Tuple(F.reg(2).with_width(3).value()), count: 3 };
    assert_eq!(SET.decode(fill.encode(&OLD_TOY).unwrap().as_bytes(), &OLD_TOY).unwrap().inst.to(), Some(fill));
    let short = Fill { count: 2, ..fill }.verify(&OLD_TOY).unwrap_err();
    assert_eq!(short.rule().name, "register-width");
    assert!(short.to_string().ends_with("but the other operands call for 2 registers"), "{short}");
}

#[test]
fn an_operand_can_be_left_open() {
    let label = Symbol::new(SymbolKind::Label, 7);
    let jump = Jump { offset: 0 }.open(label, &OLD_TOY).unwrap();
    assert_eq!(jump.to_string(), "jump .L7");
    assert_eq!(jump.encode(&OLD_TOY).unwrap_err().rule().name, "encodable");
    let load = Ld::new(r(1), r(2));
    assert_eq!(load.open(label, &OLD_TOY).unwrap_err().rule().name, "symbol-specifier");
    assert_eq!(load.open(label.with_specifier(LOW), &OLD_TOY).unwrap().to_string(), "ld r1, %lo(.L7)(r2)");
    assert!(load.open(Symbol::new(SymbolKind::FrameSlot, 0), &OLD_TOY).is_ok());
    assert!(Halt {}.open(label, &OLD_TOY).is_err());
}

#[test]
fn aliases_expansions_and_tails() {
    assert_eq!(Inst::from(Mov::new(r(4), r(4))).display(&OLD_TOY).aliases(true).to_string(), "keep r4");
    let mut emitted = Vec::new();
    Inst::from(Double { rd: r(9) }).expand(&OLD_TOY, &mut |inst| emitted.push(inst.to_string())).unwrap();
    assert_eq!(emitted, ["acc r9, r9"]);

    let call = Call { callee: 3, arguments: Variadic::new([r(1), r(2)]).unwrap() };
    assert_eq!(call.to_string(), "call 3, r1, r2");
    assert_eq!(parse("call 3, r1, r2", &OLD_TOY).unwrap().to(), Some(call));
    assert_eq!(Inst::from(call).uses(&OLD_TOY).collect::<Vec<_>>(), [r(1).reg(), r(2).reg(), r(15).reg()]);
    assert!(Call { arguments: Variadic::new([r(16)]).unwrap(), ..call }.verify(&OLD_TOY).is_err());
    let huge = Call { callee: u64::MAX, ..call }.verify(&OLD_TOY).unwrap_err();
    assert_eq!(huge.to_string(), "call: `callee` is 18446744073709551615, but must be in 0..=9");
}

#[test]
fn subtargets_close_over_implication_and_refuse_contradictions() {
    assert!("old,div".parse::<Subtarget<Toy>>().unwrap().has(MUL));
    assert!(!OLD_TOY.with(DIV).without(MUL).has(DIV));
    let error = "old,div,tiny".parse::<Subtarget<Toy>>().unwrap_err();
    assert_eq!(error.to_string(), "`div` and `tiny` exclude each other");
}

#[test]
fn only_what_is_legal_and_encodable_gets_a_proof() {
    let mov = Mov::new(r(1), r(2)).verified(&OLD_TOY).unwrap();
    assert_eq!((mov.inst().0.rs, *mov.encoded()), (r(2), Mov::new(r(1), r(2)).encode(&OLD_TOY).unwrap()));
    let long = Add::new(r(1), (5,), (r(2),)).clamp(true).verified(&OLD_TOY).unwrap().erase();
    assert_eq!((long.to_string().as_str(), long.as_ref().len()), ("add.l r1, 5, r2 clamp", 4));

    let open = Jump { offset: 2 }.open(Symbol::new(SymbolKind::Label, 0), &OLD_TOY).unwrap();
    for (inst, rule) in [
        (Sqrt::new(Fpr::new(1), Fpr::new(2)).into(), "subtarget-predicate"),
        (Mov::new(Gpr::virt(1), r(2)).into(), "encodable"),
        (Double { rd: r(9) }.into(), "encodable"),
        (open, "encodable"),
    ] {
        assert_eq!(Inst::verified(inst, &OLD_TOY).unwrap_err().rule().name, rule, "{inst}");
    }
}

#[test]
fn a_stub_is_its_instructions_in_a_row() {
    const STUB: &[u8] = isa_core::stub!(OLD_TOY, [Mov::new(r(15), r(1)), Ld::new(r(1), r(2)), Halt {}]);
    assert_eq!(STUB, [0x7c, 0x00, 0x85, 0x00, 0x00, 0x00, 0x1c]);
    let listing = SET.disassemble(&STUB[..6], &OLD_TOY).map(|(range, inst)| (range, inst.map(|inst| inst.to_string())));
    let expected =
        [(0..2, Ok("mov r15, r1".into())), (2..5, Ok("ld r1, (r2)".into())), (5..6, Err(DecodeError::Truncated))];
    assert_eq!(listing.collect::<Vec<_>>(), expected);
}

#[test]
fn the_features_needed_leave_out_the_spare_and_the_implied() {
    let needed = |inst: Inst, on: Subtarget<Toy>| {
        inst.features_needed(&on).map(|all| all.map(|info| info.name).collect::<Vec<_>>().join(","))
    };
    let (full, mul) = (OLD_TOY.with(DIV), Mul::new(r(1), (r(2),), (r(3),)));
    assert_eq!(needed(Mov::new(r(1), r(2)).into(), full).unwrap(), "old");
    assert_eq!(needed(mul.to_inst(&full).unwrap(), full).unwrap(), "old,mul");
    assert_eq!(needed(Sqrt::new(Fpr::new(1), Fpr::new(2)).into(), full).unwrap(), "old,div");
    assert_eq!(needed(mul.to_inst(&NEW_TOY).unwrap(), NEW_TOY.with(DIV)).unwrap(), "new");
    assert!(needed(mul.to_inst(&full).unwrap(), OLD_TOY).is_err());
}
