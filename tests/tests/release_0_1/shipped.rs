//! The two shipped architectures, through the modules that both have.

use isa_core::Instruction;

use crate::Outcome;

#[test]
fn riscv() -> Outcome {
    use isa_riscv::operand::{Lmul, Rounding, Sew, Vtype};
    use isa_riscv::reg::{A0, A1, FA0, FA1, SP, V8, V12};
    use isa_riscv::{INSTRUCTIONS, Subtarget, feature, format, inst, pseudo, vector};

    #[derive(Instruction, Clone, Copy)]
    #[instruction(name = "own", opcode = 0b000_0001011, requires = feature::M)]
    struct Own(format::IType);

    let on: Subtarget = "rv64gcv_zfh".parse()?;
    assert!(on.has(feature::RV64));
    assert_eq!(Own::new(A0, A1, 7).encode(&on)?.as_bytes(), [0x0b, 0x85, 0x75, 0x00]);
    assert_eq!(inst::i::Sd::new(A0, SP, 8).to_string(), "sd a0, 8(sp)");
    assert_eq!(inst::zfh::FaddH::new(FA0, FA0, FA1).rm(Rounding::TowardZero).to_string(), "fadd.h fa0, fa0, fa1, rtz");
    vector::verify_under(&inst::VwaddVv::new(V8, V12, V12).into(), &on, Vtype::new(Sew::E8, Lmul::M2))?;

    let mut lines = Vec::new();
    pseudo::load_constant(A0, 4097, &on, |inst| lines.push(inst.encode(&on)));
    assert_eq!(lines.len(), 2);
    let found: Vec<_> = INSTRUCTIONS.disassemble(&[0x05, 0x05, 0x82, 0x80], &on).collect();
    assert_eq!((found[1].0.clone(), found[1].1?.display(&on).to_string()), (2..4, "c.jr ra".to_owned()));
    Ok(())
}

#[test]
fn amdgpu() -> Outcome {
    use isa_amdgpu::inst::Modifiers;
    use isa_amdgpu::operand::{CachePolicy, Counters, DppCtrl, F32, abs};
    use isa_amdgpu::subtarget::Processor;
    use isa_amdgpu::{INSTRUCTIONS, Subtarget, a, feature, format, inst, reg, s, v};

    #[derive(Instruction, Clone, Copy)]
    #[instruction(name = "v_own_f32", opcode(feature::GFX9 => 0x3f))]
    struct Own(format::Vop2<F32>);

    let on: Subtarget = Processor::named("gfx90a").ok_or("no such processor")?.subtarget();
    assert_eq!(Own::new(v(0), s(1), s(2)).verify(&on).unwrap_err().rule().name, "amd-constant-bus");
    assert_eq!(inst::valu::VAddF32::new(v(0), -abs(v(1)), 0.5).clamp(true).encode(&on)?.len(), 8);
    inst::VMovB32::new(v(0), v(1)).dpp_ctrl(DppCtrl::row_shr(1)).verify(&on)?;
    inst::SMovB64::new(reg::EXEC, -1).verify(&on)?;
    inst::SWaitcnt::new(Counters::new(&on).vmcnt(0)).verify(&on)?;
    inst::VMfmaF32_16x16x16f16::new(a(0..4), v(0..2), v(2..4), 0).verify(&on)?;

    let load = inst::memory::GlobalLoadDword::new(v(1), v(0)).saddr(s(2..4)).offset(-4).cache(CachePolicy::GLC);
    let decoded = INSTRUCTIONS.decode(load.encode(&on)?.as_bytes(), &on)?;
    assert_eq!(decoded.inst.display(&on).to_string(), "global_load_dword v1, v0, s[2:3] offset:-4 glc");
    assert_eq!(decoded.inst.to(), Some(load));
    Ok(())
}
