//! Subtargets, registers and constants.

use isa_amdgpu::feature::{GFX9, WAVE32, WAVE64, XNACK};
use isa_amdgpu::inst::{SMovB32, SMovB64};
use isa_amdgpu::operand::{B32, DataType, Number, SSrc, choices, extend_choices, lit, operand_type, takes};
use isa_amdgpu::{Amdgpu, Subtarget, reg, s};
use isa_core::{Choices, Instruction, OperandType, Predicate};

use crate::{assemble, round_trip};

#[test]
fn subtargets_parse() {
    let id: Subtarget = "amdgcn-amd-amdhsa--gfx90a:sramecc-:xnack+".parse().unwrap();
    assert!(id.has(GFX9) && id.has(XNACK) && id.has(WAVE64));
    let wide: Subtarget = "gfx1100,+wavefrontsize64,-cumode".parse().unwrap();
    assert!(wide.has(WAVE64) && !wide.has(WAVE32));
    assert_eq!("fiji".parse::<Subtarget>(), "gfx803".parse());
    for row in isa_amdgpu::subtarget::PROCESSORS {
        assert_eq!(row.name.parse(), Ok(row.subtarget()));
    }
    assert!("gfx1250".parse::<Subtarget>().unwrap_err().to_string().contains("gfx1201"));
    for bad in ["gfx1030:xnack+", "gfx900,+wavefrontsize32", "gfx900,-dpp", "gfx900,+nonsense", "gfx900:xnack", ""] {
        assert!(bad.parse::<Subtarget>().is_err(), "{bad}");
    }
}

#[test]
fn registers_have_their_generation_s_codes() {
    round_trip("gfx700", "s_mov_b64 flat_scratch, ttmp[2:3]", "7204e8be");
    round_trip("gfx900", "s_mov_b64 flat_scratch, ttmp[2:3]", "6e01e6be");
    round_trip("gfx1030", "s_mov_b32 m0, null", "7d03fcbe");
    round_trip("gfx1100", "s_mov_b32 m0, null", "7c00fdbe");
    assert_eq!(assemble("gfx900", "s_mov_b64 [s2,s3], s[1+1:2*2-1]").unwrap(), "020182be");
    for bad in ["s102, 0", "null, 0", "s0, s[0:1]", "s0, v0", "src_scc, s0", "s0, s[3:1]", "s0, -s1"] {
        assert!(assemble("gfx900", &format!("s_mov_b32 {bad}")).is_err(), "{bad}");
    }
    for bad in ["s[1:2], 0", "[s0,s2], 0", "[vcc_hi,exec_lo], 0", "s[0:1], m0", "s[0:1], 1.5", "s[0:1], 0x100000000"] {
        assert!(assemble("gfx900", &format!("s_mov_b64 {bad}")).is_err(), "{bad}");
    }
}

#[test]
fn constants_are_inline_where_they_can_be() {
    round_trip("gfx900", "s_mov_b32 s0, -16", "d00080be");
    round_trip("gfx900", "s_mov_b32 s0, -4.0", "f70080be");
    round_trip("gfx900", "s_mov_b64 s[0:1], -2.0", "f50180be");
    round_trip("gfx900", "s_mov_b32 s0, 0.15915494", "f80080be");
    round_trip("gfx700", "s_mov_b32 s0, 0x3e22f983", "ff0380be83f9223e");
    round_trip("gfx900", "s_mov_b32 s0, lit(0x1)", "ff0080be01000000");
    round_trip("gfx900", "s_mov_b64 s[0:1], 0xffffffff", "ff0180beffffffff");
    assert_eq!(assemble("gfx900", "s_mov_b32 s0, 0xffffffff").unwrap(), "c10080be");
}

#[test]
fn floats_round_to_their_type() {
    let bits = |number: Number, float| number.constant(float).int();
    assert_eq!(bits(Number::F16, 65504.0), Some(0x7bff));
    assert_eq!(bits(Number::F16, 65520.0), None);
    assert_eq!(bits(Number::F16, -0.1), Some(0xae66));
    assert_eq!(bits(Number::F16, 2_f64.powi(-24)), Some(1));
    assert_eq!(bits(Number::F16, 1e-7), None);
    assert_eq!(bits(Number::BF16, 1.5), Some(0x3fc0));
    for float in [0.1, -3.7e20, 1.0 + 2_f64.powi(-24), 1.999_999_999, -0.0] {
        assert_eq!(bits(Number::F32, float), Some((float as f32).to_bits().into()));
    }
}

#[test]
fn typed_sources_convert() {
    assert_eq!(SMovB32::new(s(0), 1.5).to_string(), "s_mov_b32 s0, 0x3fc00000");
    assert_eq!(SMovB32::new(reg::M0, lit(1)).to_string(), "s_mov_b32 m0, lit(0x1)");
    assert_eq!(SMovB64::new(s(4..6), 1.0).to_string(), "s_mov_b64 s[4:5], 1.0");
    assert_eq!(SMovB64::new(reg::EXEC, s(2..=3)).to_string(), "s_mov_b64 exec, s[2:3]");
}

#[test]
fn a_literal_that_is_appended_to_other_choices_keeps_its_code() {
    const LIST: Choices = extend_choices(choices(B32::DATA, takes::SGPR), B32::DATA, takes::LITERAL, Predicate::ALWAYS);
    const CLASS: OperandType = operand_type(B32::DATA, takes::SGPR | takes::LITERAL, LIST.as_slice());

    #[derive(Instruction, Clone, Copy)]
    #[instruction(isa = Amdgpu, name = "take", encoding(000000000000000000000000 source[7:0]))]
    struct Take {
        #[operand(class = CLASS)]
        source: SSrc,
    }

    let bytes = Take { source: 0x4000.into() }.encode(&"gfx900".parse().unwrap()).unwrap();
    assert_eq!(format!("{bytes:x}"), "ff00000000400000");
}
