//! The tests that two ways to one result agree.

use isa_core::buffer::Patch;
use isa_core::{
    Decoder, Definition, Encoded, Inst, Instruction, InstructionSet, Subtarget, Target, Violation, instances,
};

type Method<I, T> = fn(&I, &Subtarget<<I as Instruction>::Isa>) -> Result<T, Violation>;

/// Calls `test` with an instance on each side of each boundary of `definition`, on a few subtargets.
fn each_instance(set: &InstructionSet, definition: &'static Definition, test: &dyn Fn(&Inst, &Target)) {
    let arch = definition.descriptor().arch();
    for names in ["", "a", "b", "c,b", "d,b"] {
        let base = if arch.features.find("new").is_some() { "new" } else { "" };
        let target = Target::parse(arch, &format!("{base},{names}")).unwrap();
        let mut decoder = Decoder::new(set, &target);
        for instance in definition.descriptors().flat_map(|descriptor| instances::of(descriptor, &target)) {
            test(&instance.inst, &target);
            if let Ok(bytes) = instance.inst.encode(&target) {
                test_readers(set, &mut decoder, &instance.inst, bytes.as_bytes());
            }
        }
    }
}

/// Holds a struct's own `verify` and `encode`, which are const, to those of the dynamic form.
pub fn test_typed<I: Instruction>(set: &InstructionSet, verify: Method<I, ()>, encode: Method<I, Encoded>) {
    each_instance(set, I::DEFINITION, &|inst, target| {
        let (Some(typed), on) = (I::from_inst(inst), &Subtarget::from_target(*target).unwrap()) else { return };
        compare(inst, target, typed.to_inst(on), verify(&typed, on), encode(&typed, on));
    });
}

fn compare(
    inst: &Inst,
    target: &Target,
    dynamic: Result<Inst, Violation>,
    verified: Result<(), Violation>,
    encoded: Result<Encoded, Violation>,
) {
    let words = |violation: Violation| violation.to_string();
    let due = (dynamic.and_then(|it| it.verify(target)), dynamic.and_then(|it| it.encode(target)));
    assert_eq!(verified.map_err(words), due.0.map_err(words), "the struct and {inst:?} disagree");
    assert_eq!(encoded.map_err(words), due.1.map_err(words), "the struct and {inst:?} disagree");
    if inst.descriptor().definition().forms.len() == 1 {
        assert_eq!(dynamic.ok(), Some(*inst), "the struct holds something else");
    }
}

/// Holds a `Decoder` and a `Patch` to the set's `decode`, on the `bytes` of `inst` and on each word that is a bit away.
fn test_readers(set: &InstructionSet, decoder: &mut Decoder<'_>, inst: &Inst, bytes: &[u8]) {
    let (target, mut memory) = (*decoder.target(), [bytes, &[0; 24]].concat());
    if let Some(back) = set.decode(bytes, &target).ok().filter(|it| it.inst.descriptor() == inst.descriptor()) {
        let patched = Patch::new(0, inst.descriptor(), &target).get(bytes);
        assert_eq!(patched.ok(), Some(back.inst), "a patch misreads {bytes:02x?}");
    }
    for bit in 0..(8 * bytes.len()).min(32) {
        memory[bit / 8] ^= 1 << (bit % 8);
        let general = set.decode(&memory, &target).ok().map(|it| (it.len, it.inst));
        let fast = decoder.decode(&memory).ok().filter(|_| decoder.verify().is_ok()).map(|len| (len, *decoder.inst()));
        assert_eq!(fast, general, "the decoders disagree on {memory:02x?}");
        memory[bit / 8] ^= 1 << (bit % 8);
    }
}
