//! A `Decoder` agrees with the general steps on every word of an architecture made of odd operands.

use isa_core::{
    Choice, Context, DecodeError, Decoder, Instruction, OperandType, RegisterFile, Subtarget, architecture, features,
    instruction_set, instructions, register_type,
};

features! {
    static FEATURES;

    LONG = "long";
}

architecture! {
    struct Odd {
        name: "odd",
        byte_order: Big,
        features: FEATURES,
        files: { R = RegisterFile::new("r", 16) },
    }
}

register_type! { struct Gpr(Odd, R); }

const HALF_WORD: OperandType = OperandType::new(&[Choice::unsigned(2), Choice::unsigned(16).trailing(15, 2)]);
const WHOLE_WORD: OperandType = OperandType::new(&[Choice::unsigned(2), Choice::unsigned(32).trailing(15, 4)]);
const WORD_OR_ZERO: OperandType = OperandType::new(&[
    Choice::unsigned(16).trailing(0, 2).when(LONG.predicate()),
    Choice::integer(0).when(LONG.predicate().not()),
]);
const LOW: OperandType = OperandType::new(&[R.range(0, 7)]);
const TUPLE: OperandType = OperandType::new(&[R.all().width(0)]);
/// The codes overlap, and the first choice that has one wins.
const LAYERED: OperandType = OperandType::new(&[
    Choice::integers(1000, 1009).code(20).synonym().when(LONG.predicate()),
    Choice::integers(-8, -1).code(70).descending().synonym(),
    Choice::integers(2000, 2060).code(100).align(4).synonym(),
    Choice::integers(0, 200),
]);

const fn by_old(context: &Context<'_>) -> u8 {
    match context.get("old").reg() {
        Some(old) => 1 + old.index() as u8 % 2,
        None => 1,
    }
}

instructions! {
    static ALL, each(isa = Odd);

    #[instruction(name = "words", encoding(00000000 a[3:0] b[3:0]))]
    struct Words {
        #[operand(class = HALF_WORD)]
        a: u32,
        #[operand(class = WHOLE_WORD)]
        b: u32,
    }

    #[instruction(syntax = "maybe {word}", encoding(00000001 ????????))]
    struct Maybe {
        #[operand(class = WORD_OR_ZERO, implied)]
        word: u32,
    }

    #[instruction(name = "any", encoding(00000010 bits[7:0]))]
    struct Any {
        #[operand(range = 0..=255)]
        bits: u8,
    }

    #[instruction(syntax = "narrow {rd}", overrides(Any), encoding(00000010 0000 rd[3:0]))]
    struct Narrow {
        #[operand(def)]
        rd: Gpr,
        #[operand(tied = rd, class = LOW)]
        old: Gpr,
    }

    #[instruction(syntax = "tuple {rd}, {rs}", encoding(00000011 rd[3:0] rs[3:0]))]
    struct Tuple {
        #[operand(def)]
        rd: Gpr,
        #[operand(class = TUPLE, width = by_old)]
        rs: Gpr,
        #[operand(tied = rd)]
        old: Gpr,
    }

    // An operand that may be in the trailing word keeps these from having a decoder of their own.
    #[instruction(name = "layered", encoding(0001 more[3:0] value[7:0]))]
    struct Layered {
        #[operand(class = LAYERED)]
        value: i32,
        #[operand(class = HALF_WORD)]
        more: u32,
    }

    #[instruction(name = "signed", encoding(0010 more[3:0] value[7:0]))]
    struct Signed {
        #[operand(range = -100..=90, align = 2)]
        value: i32,
        #[operand(class = HALF_WORD)]
        more: u32,
    }
}

instruction_set! { static SET: Odd = [..ALL]; }

#[test]
fn it_agrees_on_every_word_in_any_order() {
    for on in [Subtarget::<Odd>::new(), Subtarget::new().with(LONG)] {
        let (mut decoder, mut seen) = (Decoder::new(&SET, &on), Vec::new());
        let words = 0..0x3000_u16;
        for word in words.clone().chain(words.clone().rev()).chain(words.map(|word| word.wrapping_mul(40_503) % 0x3000))
        {
            let [high, low] = word.to_be_bytes();
            let bytes = [high, low, 0x12, 0x34, 0x56, 0x78];
            let len = decoder.decode(&bytes);
            if len.is_ok() {
                let mut found = Vec::new();
                decoder.for_each_violation(|violation| found.push(violation));
                assert_eq!(found, decoder.inst().violations(&on).collect::<Vec<_>>(), "{word:#06x}");
            }
            let len = len.and_then(|len| decoder.verify().map(|()| len).map_err(DecodeError::Illegal));
            let afresh = SET.decode(&bytes, &on).map(|decoded| (decoded.inst, decoded.len));
            assert_eq!(len.map(|len| (*decoder.inst(), len)), afresh, "{word:#06x}");
            seen.extend(afresh.map(|(inst, _)| inst.descriptor().definition()));
        }
        assert!(SET.definitions().iter().all(|definition| seen.contains(definition)));
    }
}

#[test]
fn the_code_of_a_range_of_64_bits_stays_in_its_field() {
    const QUARTER: OperandType = OperandType::new(&[Choice::integers(i64::MIN, i64::MAX - 3).align(4).code(0).dense()]);

    #[derive(Instruction)]
    #[instruction(isa = Odd, name = "far", encoding(00 to[61:0]))]
    struct Far {
        #[operand(class = QUARTER)]
        to: i64,
    }

    assert_eq!(Far { to: 0 }.encode(&Subtarget::new()).unwrap().as_bytes(), [0x20, 0, 0, 0, 0, 0, 0, 0]);
}
