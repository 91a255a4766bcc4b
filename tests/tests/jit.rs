//! What a JIT needs of the libraries, on both shipped architectures. `docs/jit.md` has the recipes, which are tests too.

use isa_amdgpu::inst::{SAddU32, SBranch, SCbranchScc0, SMovB32, VAddF32, VMulF32};
use isa_amdgpu::{Amdgpu, reg::SCC};
use isa_core::buffer::{CodeBuffer, ErrorKind};
use isa_core::text::NoSymbols;
use isa_core::{CompactInst, Inst, Instruction, Subtarget, instances, match_inst};
use isa_riscv::Riscv;
use isa_riscv::inst::{Addi, Beq, Jal};
use isa_riscv::pseudo::{Call, Li};
use isa_riscv::reg::{A0, A1, ZERO};

fn rv64() -> Subtarget<Riscv> {
    "rv64gc".parse().unwrap()
}

fn gfx900() -> Subtarget<Amdgpu> {
    "gfx900".parse().unwrap()
}

fn gpu(line: &str) -> Inst {
    *isa_amdgpu::INSTRUCTIONS.parse(line, &gfx900(), &mut NoSymbols).unwrap().inst()
}

#[test]
fn an_amdgpu_branch_counts_words_from_its_end_and_is_not_relaxed() {
    let around = |words: usize| {
        let mut buffer = CodeBuffer::new(&gfx900());
        let (top, done) = (buffer.named_label("top"), buffer.named_label("done"));
        buffer.bind(top)?;
        buffer.emit_to(gpu("s_branch 0").to::<SBranch>().unwrap(), top)?;
        buffer.emit_to(gpu("s_cbranch_scc0 0").to::<SCbranchScc0>().unwrap(), done)?;
        buffer.data(&vec![0; 4 * words]);
        buffer.bind(done)?;
        buffer.finish()
    };
    assert_eq!(around(0x7fff).unwrap().bytes()[..8], [0xff, 0xff, 0x82, 0xbf, 0xff, 0x7f, 0x84, 0xbf]);
    let error = around(0x8000).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OutOfReach { .. }) && error.symbol() == Some("done"), "{error}");
}

#[test]
fn an_amdgpu_literal_is_patched_without_changing_its_length() {
    let mut buffer = CodeBuffer::new(&gfx900());
    let site = buffer.emit_patchable(&gpu("s_mov_b32 s0, 0x12345678")).unwrap();
    let code = buffer.finish().unwrap();
    let (patch, mut memory) = (code.patch(site), code.bytes().to_vec());
    let source = SMovB32::DEFINITION.descriptor().operands()[1].name;
    patch.set(&mut memory, source, 1).unwrap();
    assert_eq!(memory, [0xff, 0x00, 0x80, 0xbe, 1, 0, 0, 0]);
    assert!(patch.set(&mut memory, source, 1_i64 << 32).is_err());
    assert_eq!(memory[4..], [1, 0, 0, 0]);
}

#[test]
fn amdgpu_instructions_tell_their_hidden_registers_and_their_features() {
    let add = gpu("s_add_u32 s0, s1, 4");
    assert_eq!(add.descriptor().definition(), SAddU32::DEFINITION);
    assert_eq!(add.defs(&gfx900()).collect::<Vec<_>>(), [add.values()[0].reg().unwrap(), SCC.reg()]);
    assert_eq!(add.features_needed(&gfx900()).unwrap().map(|feature| feature.name).collect::<Vec<_>>(), ["gfx9"]);
}

#[test]
fn a_proof_is_for_one_architecture_and_one_real_instruction() {
    let add = Inst::from(Addi::new(A0, A0, 1));
    assert_eq!(add.verified(&gfx900()).unwrap_err().to_string(), "addi: belongs to another architecture");
    assert_eq!(Li::new(A0, 1).verified(&rv64()).unwrap_err().rule().name, "encodable");

    let proofs = [add.verified(&rv64()).unwrap(), Jal::new(ZERO, -4).verified(&rv64()).unwrap().erase()];
    let mut buffer = CodeBuffer::new(&rv64());
    buffer.set_compression(true);
    proofs.iter().for_each(|proof| buffer.put(proof));
    assert_eq!(buffer.finish().unwrap().bytes(), [0x13, 0x05, 0x15, 0x00, 0x6f, 0xf0, 0xdf, 0xff]);
}

#[test]
fn a_buffer_refuses_an_instruction_of_another_architecture() {
    let mut buffer = CodeBuffer::new(&rv64());
    for line in ["s_nop 0", "s_add_u32 s0, s1, 4"] {
        assert!(buffer.emit_inst(&gpu(line)).is_err() && buffer.emit_patchable(&gpu(line)).is_err());
    }
    let mut other = CodeBuffer::new(&gfx900());
    let add = Inst::from(Addi::new(A0, A0, 1));
    assert!(other.emit_inst(&add).is_err() && other.emit_patchable(&add).is_err());
    assert!(buffer.finish().unwrap().bytes().is_empty() && other.finish().unwrap().bytes().is_empty());
}

#[test]
fn a_call_can_be_sent_elsewhere_later() {
    let mut buffer = CodeBuffer::new(&rv64());
    let callee = buffer.external("callee");
    buffer.emit(Call::new(callee.into())).unwrap();
    let code = buffer.finish().unwrap();
    let mut memory = [0xaa; 8];
    assert_eq!(code.link(&mut memory, 0x1000, |_| None).unwrap_err().to_string(), "the symbol `callee` is not defined");
    assert_eq!(memory, [0xaa; 8]);

    code.link(&mut memory, 0x1000, |_| Some(0x1010)).unwrap();
    assert_eq!(memory, [0x97, 0x00, 0x00, 0x00, 0xe7, 0x80, 0x00, 0x01]);
    for relocation in code.relocations().iter().filter(|relocation| relocation.name() == "callee") {
        relocation.apply(&mut memory, 0x1000, |_| Some(0x3020)).unwrap();
    }
    assert_eq!(memory, [0x97, 0x20, 0x00, 0x00, 0xe7, 0x80, 0x00, 0x02]);
}

/// Each branch is at the limit of its reach, and spans the next one, so that relaxing the last pushes out all the rest.
#[test]
fn a_chain_of_relaxations_leaves_every_branch_on_its_label() {
    const LINKS: usize = 2000;
    let (rv64, mut buffer) = (rv64(), CodeBuffer::new(&rv64()));
    let labels: Vec<_> = (0..LINKS).map(|_| buffer.label()).collect();
    let mut starts = Vec::new();
    for (at, label) in labels.iter().enumerate() {
        starts.push(buffer.position());
        buffer.emit_to(Beq::new(A0, A1, 0), *label).unwrap();
        if at > 0 {
            buffer.bind(labels[at - 1]).unwrap();
        }
        buffer.data(&[0; 4084]);
    }
    buffer.data(&[0; 8]);
    buffer.bind(labels[LINKS - 1]).unwrap();
    let code = buffer.finish().unwrap();
    for (start, label) in starts.into_iter().zip(labels) {
        let second = code.offset(start) + 4;
        let jump = isa_riscv::INSTRUCTIONS.decode(&code.bytes()[second..], &rv64).unwrap().inst.to::<Jal>().unwrap();
        assert_eq!(Some(second + jump.0.offset as usize), code.label_offset(label));
    }
}

#[test]
fn amdgpu_instructions_are_kept_compactly_and_mostly_off_the_heap() {
    let (mut all, mut inline) = (0, 0);
    for target in ["gfx90a", "gfx1200"].map(|name| name.parse::<Subtarget<Amdgpu>>().unwrap()) {
        let descriptors = isa_amdgpu::INSTRUCTIONS.available(&target);
        for inst in descriptors.filter_map(|descriptor| instances::legal(descriptor, &target, 1)) {
            let compact = CompactInst::from(inst);
            assert_eq!(compact.inst(), inst);
            (all, inline) = (all + 1, inline + usize::from(compact.is_inline()));
        }
    }
    assert!(all > 3000 && 2 * inline > all, "{inline} of {all}");
}

#[test]
fn a_match_sees_a_familys_fields_in_any_form() {
    let is_clamped = |line| {
        match_inst!(gpu(line), {
            VAddF32 { clamp, .. } | VMulF32 { clamp, .. } => Some(clamp),
            _ => None,
        })
    };
    let lines = ["v_add_f32 v0, v1, v2", "v_mul_f32 v0, v1, s2 clamp", "v_sub_f32 v0, v1, v2"];
    assert_eq!(lines.map(is_clamped), [Some(false), Some(true), None]);
}

#[test]
fn an_amdgpu_family_takes_a_symbol_in_place_of_its_number() {
    let symbol = CodeBuffer::new(&gfx900()).external("scale");
    let inst = gpu("v_mul_f32 v0, 0, v2").to::<VMulF32>().unwrap().open(symbol, &gfx900()).unwrap();
    assert_eq!((inst.get("src0"), inst.get("src1")), (Some(symbol.into()), gpu("v_mul_f32 v0, 0, v2").get("src1")));
}
