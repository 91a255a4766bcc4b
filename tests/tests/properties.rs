//! Seeded round trips between structs, text and bytes, over every shipped definition.

use isa_core::text::NoSymbols;
use isa_core::{Architecture, DecodeError, Decoder, Inst, Target, Value};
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

fn has_slack(inst: &Inst, target: &Target, is_shorter: bool) -> bool {
    let is_negative_literal = |(at, value): (usize, &Value)| {
        inst.context(target).trailing(at).is_some() && matches!(value.int(), Some(-0x8000..0))
    };
    is_shorter && inst.descriptor().name().starts_with("image_")
        || inst.values().iter().enumerate().any(is_negative_literal)
}

fn round_trip(Machine { set, target, .. }: &Machine, inst: &Inst) -> Result<(), String> {
    let bytes = inst.encode(target).map_err(|error| error.to_string())?;
    let decoded =
        set.decode(bytes.as_bytes(), target).map_err(|error| format!("{bytes:x} does not decode: {error}"))?;
    if decoded.len != bytes.len() || decoded.inst.encode(target) != Ok(bytes) {
        return Err(format!("{bytes:x} decodes to {}", decoded.inst.display(target)));
    }
    if set.decode(&bytes.as_bytes()[..bytes.len() - 1], target) != Err(DecodeError::Truncated) {
        return Err("it is not reported as truncated without its last byte".to_owned());
    }
    let text = inst.display(target).to_string();
    let parsed = set.parse(&text, target, &mut NoSymbols).map_err(|error| format!("it does not parse: {error}"))?;
    match parsed.inst().encode(target) {
        Ok(again) if again == bytes => Ok(()),
        // Text does not show the high half of a 16-bit literal, nor words that a list of addresses leaves unused.
        Ok(again) if has_slack(inst, target, again.len() < bytes.len()) => {
            let show = |inst: Inst| inst.display(target).to_string();
            let shown = set.decode(again.as_bytes(), target).map(|again| show(again.inst));
            if shown == Ok(show(decoded.inst)) { Ok(()) } else { Err(format!("its text reads back as {shown:?}")) }
        }
        // A 32-bit operand that shares such a literal does show the high half.
        Err(violation) if violation.rule().name == "literal-count" && has_slack(inst, target, false) => Ok(()),
        other => Err(format!("it is {bytes:x}, but its text is {other:?}")),
    }
}

#[test]
fn whatever_encodes_decodes_and_parses_to_the_same_bytes() {
    let mut faults = Vec::new();
    for machine in machines() {
        let mut count = 0;
        for inst in machine.random(7).inspect(|_| count += 1) {
            let fault = round_trip(&machine, &inst).err();
            faults.extend(fault.map(|fault| format!("{}: {}: {fault}", machine.name, inst.display(&machine.target))));
        }
        assert!(count > 50, "{} has only {count} instructions", machine.name);
    }
    assert_none(&faults);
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
