//! Seeded round trips between structs, text and bytes, over every shipped definition.

use isa_core::{Architecture, DecodeError, Decoder, Target, Value};
use isa_tests::sample::{self, Machine};

fn machines() -> impl Iterator<Item = Machine> {
    sample::riscv().into_iter().chain(sample::amdgpu())
}

fn assert_none(faults: &[String]) {
    let step = faults.len().div_ceil(30).max(1);
    assert!(
        faults.is_empty(),
        "{} faults, such as:\n{}",
        faults.len(),
        faults.iter().step_by(step).cloned().collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn whatever_encodes_is_truncated_without_its_last_byte() {
    let mut faults = Vec::new();
    for machine @ Machine { set, target, name, .. } in &machines().collect::<Vec<_>>() {
        let mut count = 0;
        for inst in machine.random(7).inspect(|_| count += 1) {
            let bytes = inst.encode(target).unwrap();
            if set.decode(&bytes.as_bytes()[..bytes.len() - 1], target) != Err(DecodeError::Truncated) {
                faults.push(format!("{name}: {}", inst.display(target)));
            }
        }
        assert!(count > 50, "{name} has only {count} instructions");
    }
    assert_none(&faults);
}

#[test]
fn the_pseudo_instructions_of_mir_do_not_overlap() {
    isa_riscv::mir::pseudo::INSTRUCTIONS.assert_no_overlap();
    isa_amdgpu::mir::pseudo::INSTRUCTIONS.assert_no_overlap();
}

#[test]
fn risc_v_comes_back() {
    isa_riscv::INSTRUCTIONS.assert_round_trip();
}

/// Its features go together only as in the processors.
#[test]
fn amdgpu_comes_back() {
    let other_waves = ["gfx1030,+wavefrontsize64", "gfx1100,+wavefrontsize64", "gfx1200,+wavefrontsize64", "gfx1150"];
    let more = other_waves.map(|name| Target::parse(isa_amdgpu::Amdgpu::ARCH, name).unwrap());
    let targets: Vec<_> = sample::amdgpu().iter().map(|machine| machine.target).chain(more).collect();
    isa_amdgpu::INSTRUCTIONS.assert_round_trip_on(&targets);
}

#[test]
fn bytes_with_a_bit_flipped_are_refused_or_keep_their_meaning() {
    let mut faults = Vec::new();
    for machine @ Machine { set, target, name, .. } in &machines().collect::<Vec<_>>() {
        for (count, inst) in machine.random(11).enumerate() {
            let mut bytes = inst.encode(target).unwrap().as_bytes().to_vec();
            let bit = count * 37 % (8 * bytes.len());
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes.extend([0x11, 0x22, 0, 0]);
            let Ok(decoded) = set.decode(&bytes, target) else { continue };
            // Ignored bits may be lost once, and then nothing changes any more.
            let again =
                decoded.inst.encode(target).ok().and_then(|encoded| set.decode(encoded.as_bytes(), target).ok());
            if again.is_none_or(|again| again.inst != decoded.inst) {
                faults.push(format!("{name}: {bytes:02x?}: {}", decoded.inst.display(target)));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_decoder_agrees_with_decoding_afresh_whatever_it_has_seen() {
    let mut faults = Vec::new();
    for machine @ Machine { set, target, name, .. } in &machines().collect::<Vec<_>>() {
        let (mut decoder, mut state, mut legal) = (Decoder::new(set, target), 1_u32, 0);
        for inst in machine.random(13).step_by(2) {
            let mut bytes = [inst.encode(target).unwrap().as_bytes(), &[0, 0, 0x80, 0x3f]].concat();
            // A walk by single bits, which steps back from an illegal word, visits the codes next to those it has learnt.
            for step in 0..24 {
                let afresh = set.decode(&bytes, target).map(|decoded| (decoded.inst, decoded.len));
                // The second time, it has learnt this very word.
                let len = decoder.decode(&bytes).and_then(|_| decoder.decode(&bytes));
                let again =
                    len.and_then(|len| decoder.verify().map(|()| (*decoder.inst(), len)).map_err(DecodeError::Illegal));
                legal += usize::from(afresh.is_ok());
                if again != afresh {
                    faults.push(format!("{name}: {bytes:02x?}: {again:?}, not {afresh:?}"));
                }
                let mut flip = |state: u32| {
                    let bit = (state >> 16) as usize % (8 * (bytes.len() - 4));
                    bytes[bit / 8] ^= 1 << (bit % 8);
                };
                if step > 0 && afresh.is_err() {
                    flip(state);
                }
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                flip(state);
            }
        }
        assert!(legal > 200, "{name} has only {legal} legal words");
    }
    assert_none(&faults);
}

#[test]
fn the_example_of_each_rule_breaks_it_and_its_fix_does_not() {
    let sets =
        [(&isa_riscv::INSTRUCTIONS, isa_riscv::Riscv::ARCH), (&isa_amdgpu::INSTRUCTIONS, isa_amdgpu::Amdgpu::ARCH)];
    let mut seen = std::collections::HashSet::new();
    let mut faults = Vec::new();
    for rule in sets.iter().flat_map(|(set, _)| set.rules()) {
        let Some(example) = rule.example.filter(|example| seen.insert(example.bad)) else { continue };
        let (set, target) =
            sets.iter().find_map(|(set, arch)| Some((set, Target::parse(arch, example.on).ok()?))).expect(example.on);
        let broken = |text: &str| match set.parse(text, &target, &mut AnySymbol) {
            Ok(parsed) => parsed.inst().violations(&target).map(|violation| violation.rule().name).collect(),
            Err(error) => vec![error.rule().name],
        };
        let (bad, good) = (broken(example.bad), broken(example.good));
        if !bad.contains(&rule.name) || !good.is_empty() {
            faults.push(format!("{}: `{}` breaks {bad:?}, and `{}` {good:?}", rule.name, example.bad, example.good));
        }
    }
    assert!(seen.len() > 20);
    assert_none(&faults);
}

struct AnySymbol;

impl isa_core::text::Symbols for AnySymbol {
    fn resolve(&mut self, _: &str) -> Option<Value> {
        Some(isa_core::Symbol::new(isa_core::SymbolKind::External, 0).into())
    }
}
