//! Verifying, encoding, decoding and parsing one instruction allocate nothing.

use isa_core::text::NoSymbols;
use isa_tests::sample;

#[test]
fn one_instruction_needs_no_allocation() {
    for machine in sample::riscv().into_iter().chain(sample::amdgpu()) {
        let (set, target) = (machine.set, &machine.target);
        let insts: Vec<_> = machine.random(3).step_by(7).map(|inst| (inst, inst.display(target).to_string())).collect();
        assert!(insts.len() > 5);
        let counted = allocation_counter::measure(|| {
            let mut decoder = isa_core::Decoder::new(set, target);
            for (inst, text) in &insts {
                assert!(decoder.decode(inst.encode(target).unwrap().as_bytes()).is_ok() && decoder.verify().is_ok());
                assert!(inst.verify(target).is_ok());
                assert!(set.decode(inst.encode(target).unwrap().as_bytes(), target).is_ok());
                assert!(set.parse(text, target, &mut NoSymbols).is_ok());
            }
            assert!(set.decode(&[0xff; 8], target).is_err());
        });
        assert_eq!(counted.count_total, 0, "on {}", machine.name);
    }
    assert_eq!(allocation_counter::measure(|| drop(std::hint::black_box(vec![1]))).count_total, 1);
}
