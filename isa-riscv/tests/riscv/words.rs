//! Whatever decodes also verifies, encodes to the same bits, and reads back from its text.

use std::collections::BTreeSet;

use isa_core::text::NoSymbols;
use isa_core::{DecodeError, Inst, instances};
use isa_riscv::{INSTRUCTIONS, Subtarget};

use crate::{large_subtargets, on, seeded};

/// Whether `bytes` are an instruction. No RISC-V encoding ignores a bit, so all must come back.
fn round_trips(bytes: &[u8], subtarget: &Subtarget) -> bool {
    let Ok(decoded) = INSTRUCTIONS.decode(bytes, subtarget) else { return false };
    assert_eq!(decoded.len, bytes.len(), "{}", decoded.inst);
    assert_eq!(decoded.inst.encode(subtarget).unwrap().as_bytes(), bytes, "{}", decoded.inst);
    true
}

fn reads_back(inst: Inst, subtarget: &Subtarget) {
    for aliases in [false, true] {
        let text = inst.display(subtarget).aliases(aliases).to_string();
        let parsed =
            INSTRUCTIONS.parse(&text, subtarget, &mut NoSymbols).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(*parsed.inst(), inst, "{text}");
    }
}

fn legal_parcels(subtarget: &Subtarget) -> usize {
    (0..=u16::MAX).filter(|parcel| parcel & 3 != 3 && round_trips(&parcel.to_le_bytes(), subtarget)).count()
}

#[test]
fn every_16_bit_word() {
    // Of the 49,152 parcels, C reserves: 7 `c.addi4spn` of 0, a major opcode, 64 `c.addiw` to `zero`, 32 upper
    // immediates of 0, two register operations of 64 each, 128 stack loads to `zero`, and `c.jr zero`.
    assert_eq!(legal_parcels(&on("rv64gc")), 49_152 - 7 - 2048 - 64 - 32 - 128 - 128 - 1);
    for subtarget in ["rv32gc", "rv32ec", "rv32im_zbb_zce_zclsd_zcmop_zicfiss"].map(on) {
        assert!(legal_parcels(&subtarget) > 20_000, "{subtarget:?}");
    }
}

#[test]
fn a_sample_of_32_bit_words() {
    let mut random = seeded(1);
    for subtarget in large_subtargets().into_iter().chain([on("rv64i"), on("rv32e")]) {
        let legal = (0..5_000).filter(|_| round_trips(&(random() as u32 | 3).to_le_bytes(), &subtarget)).count();
        assert!(legal > 200, "{subtarget:?}");
    }
}

/// Random words all but never meet an instruction without operands.
#[test]
fn every_instruction_and_some_words_one_bit_away() {
    let real = INSTRUCTIONS.definitions().iter().filter(|definition| !definition.descriptor().is_pseudo());
    let (mut unseen, mut random) = (real.map(|definition| definition.type_name).collect::<BTreeSet<_>>(), seeded(4));
    for subtarget in large_subtargets() {
        for descriptor in INSTRUCTIONS.available(&subtarget).filter(|descriptor| !descriptor.is_pseudo()) {
            let inst = instances::legal(descriptor, &subtarget, random()).unwrap();
            reads_back(inst, &subtarget);
            let encoded = inst.encode(&subtarget).unwrap();
            assert!(round_trips(encoded.as_bytes(), &subtarget), "{descriptor}");
            for bit in [(); 3].map(|()| 2 + random() as usize % (8 * encoded.len() - 2)) {
                let mut bytes = encoded.as_bytes().to_vec();
                bytes[bit / 8] ^= 1 << (bit % 8);
                round_trips(&bytes, &subtarget);
            }
            unseen.remove(descriptor.definition().type_name);
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn lengths_follow_from_the_first_parcel() {
    for (parcel, length) in [(0x0001_u16, 2), (0x000b, 4), (0x001f, 6), (0x003f, 8), (0x007f, 10), (0x607f, 22)] {
        let mut bytes = [0; 24];
        bytes[..2].copy_from_slice(&parcel.to_le_bytes());
        assert_eq!(INSTRUCTIONS.skip(&bytes), length);
    }
    assert_eq!(INSTRUCTIONS.decode(&[0x13, 0], &on("rv64gc")), Err(DecodeError::Truncated));
}
