//! The set, its messages, its typed instructions and its code buffer.

use aarch64::arch::LO12;
use aarch64::inst::{AddImm, Adrp, AndImmW, BCond, Ld2, LdrX, Ret, StpX, Ubfm};
use aarch64::operand::{Address, Arrangement, Condition, ListAddress, PairAddress, Writeback};
use aarch64::reg::{LR, SP, d, v, w, x};
use aarch64::{FULL, INSTRUCTIONS, Subtarget};
use isa_core::buffer::CodeBuffer;
use isa_core::text::{NoSymbols, Symbols};
use isa_core::{Instruction, Symbol, SymbolKind, Value, stub};

fn assemble(text: &str, on: &Subtarget) -> Result<u32, String> {
    let parsed = INSTRUCTIONS.parse(text, on, &mut NoSymbols).map_err(|error| error.to_string())?;
    let bytes = parsed.inst().encode(on).map_err(|error| error.to_string())?;
    Ok(u32::from_le_bytes(bytes.as_bytes().try_into().unwrap()))
}

fn listing(bytes: &[u8]) -> Vec<String> {
    INSTRUCTIONS
        .disassemble(bytes, &FULL)
        .map(|(_, inst)| inst.unwrap().display(&FULL).aliases(true).to_string())
        .collect()
}

#[test]
fn round_trip() {
    INSTRUCTIONS.assert_round_trip();
}

#[test]
fn other_spellings_are_read() {
    for (written, printed) in [
        ("and w0, w1, -16", "and w0, w1, #0xfffffff0"),
        ("mov w0, #0xffffffff", "mov w0, #-1"),
        ("mov x0, 0x5555555555555555", "mov x0, #6148914691236517205"),
        ("stp fp, lr, [sp, -16]!", "stp x29, x30, [sp, #-16]!"),
        ("tbz x0, 3, 8", "tbz w0, #3, #8"),
        ("ubfiz x0, x1, #0, #8", "ubfx x0, x1, #0, #8"),
        ("b.cs 8", "b.hs #8"),
        ("ins v0.s[1], w2", "mov v0.s[1], w2"),
        ("uxtl2 v0.8h, v1.16b", "ushll2 v0.8h, v1.16b, #0"),
        ("ld1 {v31.4s-v1.4s}, [x0], 48", "ld1 { v31.4s, v0.4s, v1.4s }, [x0], #48"),
    ] {
        assert_eq!(listing(&assemble(written, &FULL).unwrap().to_le_bytes()), [printed]);
    }
}

#[test]
fn an_error_says_what_is_wrong() {
    let mut wrong = Vec::new();
    for (text, message) in [
        ("add x0, w1, x2", "the registers must be of one size"),
        ("add x0, x1, x2, ror #1", "`shift` is ror, but must be lsl, lsr or asr"),
        ("and x0, x1, #5", "must be a rotated run of ones"),
        ("mov x0, #0x12345", "a shifted halfword, the inverse of one, or a bit mask"),
        ("ubfx w0, w1, #30, #3", "small enough for the field to end within the register"),
        ("lsl w0, w1, #32", "less than the size of the register"),
        ("cset w0, al", "a condition other than `al` and `nv`"),
        ("ldr x0, [x1, #32768]", "a multiple of 8 in 0..=32760"),
        ("ldr w1, [x1], #4", "a base that is written back cannot also be transferred"),
        ("stp x0, x1, [x1, #16]!", "a base that is written back cannot also be transferred"),
        ("ldp d0, d0, [sp]", "a pair is loaded into two different registers"),
        ("stxr w0, x1, [x0]", "the status cannot go to the data or the base"),
        ("casp x0, x2, x4, x5, [sp]", "this is not the register that the list must have here"),
        ("ld1 { v0.16b }, [x0], #8", "the number of bytes that are transferred"),
        ("xtn v0.16b, v1.8h", "the mnemonic ends in `2`"),
        ("fmov d0, #0.3", "n/16 times 2 to the power e"),
    ] {
        let outcome = assemble(text, &FULL);
        wrong.extend((!outcome.as_ref().is_err_and(|error| error.contains(message))).then_some((text, outcome)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(assemble("ldaddal x0, x1, [x2]", &Subtarget::new()).unwrap_err().ends_with("needs lse"));
    // The stack pointer and the zero register share only their code.
    assert_eq!(assemble("str xzr, [sp, #-16]!", &FULL), Ok(0xf81f_0fff));
}

#[test]
fn a_struct_holds_values_and_is_encoded_by_the_compiler() {
    const CODE: &[u8] = stub!(
        FULL,
        [
            StpX::new(x(29), LR, PairAddress::new(SP).offset(-16).writeback(Writeback::Before)),
            AndImmW::new(w(0), w(1), 0xf),
            Ubfm::new(x(0), x(1), 4, 63),
            Ret::new(LR),
        ]
    );
    assert_eq!(listing(CODE), ["stp x29, x30, [sp, #-16]!", "and w0, w1, #0xf", "lsr x0, x1, #4", "ret"]);

    let load = Ld2::new(v(31), Arrangement::S4, ListAddress::new(x(3)).bytes(32)).to_inst(&FULL).unwrap();
    assert!(load.defs(&FULL).eq([v(31).reg(), v(0).reg(), x(3).reg()]));
    assert!(load.defs(&FULL).any(|reg| reg.overlaps(d(0).reg())));
}

#[test]
fn a_symbol_has_no_hash() {
    struct Any;
    impl Symbols for Any {
        fn resolve(&mut self, _: &str) -> Option<Value> {
            Some(Symbol::new(SymbolKind::External, 0).into())
        }
    }
    for text in ["adrp x0, table", "ldr x0, [x0, :lo12:table]", "b.ne table"] {
        let inst = *INSTRUCTIONS.parse(text, &FULL, &mut Any).unwrap().inst();
        assert_eq!(inst.display(&FULL).symbols(&|_, out| out.write_str("table")).to_string(), text);
    }
}

#[test]
fn adrp_counts_pages_from_its_own() {
    let mut buffer = CodeBuffer::new(&FULL);
    let table = buffer.external("table");
    buffer.emit_to(Adrp { rd: x(0), offset: 0 }, table).unwrap();
    buffer.emit_to(AddImm::new(x(1), x(0), 0), table.with_specifier(LO12)).unwrap();
    buffer.emit_to(LdrX::new(x(2), Address::new(x(0))), table.with_specifier(LO12)).unwrap();
    let code = buffer.finish().unwrap();
    let link = |at, address| {
        let mut memory = [0; 12];
        code.link(&mut memory, at, |_| Some(address)).map(|()| listing(&memory).join("; "))
    };

    // Twelve bytes on is the next page, and 4088 bytes on may be the same.
    assert_eq!(link(0x1ffc, 0x2008).unwrap(), "adrp x0, #4096; add x1, x0, #8; ldr x2, [x0, #8]");
    assert_eq!(link(0x1000, 0x1ff8).unwrap(), "adrp x0, #0; add x1, x0, #4088; ldr x2, [x0, #4088]");
    assert_eq!(link(0x1_0000_0ffc, 0).unwrap(), "adrp x0, #-4294967296; add x1, x0, #0; ldr x2, [x0]");
    assert!(link(0xffc, 0x1_0000_0000).is_err(), "one page out of reach");
    assert!(link(0x1000, 0x2004).is_err(), "the load cannot hold an offset of 4");
}

#[test]
fn a_buffer_has_labels_padding_and_a_pool() {
    let mut buffer = CodeBuffer::new(&FULL);
    let top = buffer.label();
    buffer.bind(top).unwrap();
    buffer.call(0x1234_5678_9abc_u64).unwrap();
    buffer.emit_to(BCond { cond: Condition::Ne, offset: 0 }, top).unwrap();
    buffer.align_to(16).unwrap();
    let code = buffer.finish().unwrap();
    assert_eq!(listing(&code.bytes()[..16]), ["ldr x16, #16", "blr x16", "b.ne #-8", "nop"]);
    assert_eq!(code.bytes()[16..], 0x1234_5678_9abc_u64.to_le_bytes());
}
