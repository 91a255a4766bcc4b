//! A `type` row of a table behaves as the same row does as a `struct`.

use isa_core::{Format, Instruction, Subtarget, architecture, features, instruction_set, instructions};

features! {
    static FEATURES;

    WIDE = "wide";
}

architecture! { struct Tiny { name: "tiny", byte_order: Big, features: FEATURES } }

#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Tiny, syntax = "{amount}{? {twice}}", encoding(opcode[2:0] twice[0:0] amount[3:0]))]
struct Step<const MOST: u8> {
    #[operand(range = 1..=MOST)]
    amount: u8,
    #[operand(default)]
    twice: bool,
}

const NINE: u8 = 9;

mod shared {
    use super::*;

    instructions! {
        pub(crate) static ROWS, each(flags(side_effects));

        /// Goes up.
        #[instruction(name = "up", opcode(WIDE => 1, not(WIDE) => 2), alias("inc", amount = 1, twice = false))]
        pub(crate) type Up = Row<Step<9>>;
        #[instruction(name = "down", opcode = 3, requires = WIDE)]
        pub(crate) type Down = Row<Step<NINE>>;
        #[instruction(name = "nudge", opcode = 3, requires = WIDE, overrides(Down))]
        pub(crate) type Nudge = Row<Step<2>>;
    }
}

mod own {
    use super::*;

    instructions! {
        pub(crate) static ROWS, each(flags(side_effects));

        /// Goes up.
        #[instruction(name = "up", opcode(WIDE => 1, not(WIDE) => 2), alias("inc", amount = 1, twice = false))]
        pub(crate) struct Up(pub(crate) Step<9>);
        #[instruction(name = "down", opcode = 3, requires = WIDE)]
        pub(crate) struct Down(pub(crate) Step<NINE>);
        #[instruction(name = "nudge", opcode = 3, requires = WIDE, overrides(Down))]
        pub(crate) struct Nudge(pub(crate) Step<2>);
    }
}

instruction_set! { static SHARED: Tiny = [..shared::ROWS]; }
instruction_set! { static OWN: Tiny = [..own::ROWS]; }

fn subtargets() -> [Subtarget<Tiny>; 2] {
    [Subtarget::new(), Subtarget::new().with(WIDE)]
}

#[test]
fn they_verify_encode_and_print_alike() {
    for (on, amount) in subtargets().into_iter().flat_map(|on| (0..=10).map(move |amount| (on, amount))) {
        let (a, b) = (shared::Up::new(amount).twice(true), own::Up::new(amount).twice(true));
        assert_eq!(a.0, b.0);
        assert_eq!(format!("{a} {a:?} {:?}", a.encode(&on)), format!("{b} {b:?} {:?}", b.encode(&on)));
        let (a, b) = (shared::Down::new(amount), own::Down::new(amount));
        assert_eq!(format!("{:?}", a.verify(&on)), format!("{:?}", b.verify(&on)));
    }
    let (a, b) = (shared::Up::DEFINITION, own::Up::DEFINITION);
    assert_eq!((a.type_name, a.doc, a.flags), (b.type_name, b.doc, b.flags));
}

#[test]
fn they_decode_alike() {
    for (on, byte) in subtargets().into_iter().flat_map(|on| (0..=u8::MAX).map(move |byte| (on, byte))) {
        let [a, b] = [&SHARED, &OWN].map(|set| set.decode(&[byte], &on).ok().map(|found| found.inst.to_string()));
        assert_eq!(a, b);
    }
    let inst = SHARED.decode(&[0x62], &subtargets()[1]).unwrap().inst;
    assert_eq!((inst.to(), inst.to::<shared::Down>()), (Some(shared::Nudge::new(2)), None));
}

#[test]
fn a_shared_row_is_checked_in_const_context() {
    const { assert!(shared::Up::new(9).encode(&Subtarget::new()).is_ok()) };
    const { assert!(shared::Up::new(10).verify(&Subtarget::new()).is_err()) };
}
