//! Export and interpolation.

use isa_amdgpu::inst::*;
use isa_amdgpu::operand::{Channel, ExportTarget, Parameter, VReg};
use isa_amdgpu::{Subtarget, v};
use isa_core::Severity;

use crate::packed::broken;
use crate::{assemble, disassemble, round_trip};

#[test]
fn exports_round_trip() {
    round_trip("gfx900", "exp param31 v1, off, v3, off done vm", "f51b00c401000300");
    round_trip("gfx1030", "exp mrt0 off, off, v2, v2 done compr vm", "0c1c00f800020000");
    round_trip("gfx1100", "exp dual_src_blend1 v1, v2, v3, v4 row_en", "6f2100f801020304");
    round_trip("gfx1200", "export pos4 v1, off, off, off done", "010900f801000000");
}

#[test]
fn interpolation_round_trips() {
    round_trip("gfx803", "v_interp_p1_f32_e32 v1, v2, attr3.y", "020d04d4");
    round_trip("gfx1030", "v_interp_p2_f32_e64 v1, -|v2|, attr32.w clamp div:2", "018201d6e0040258");
    round_trip("gfx1030", "v_interp_mov_f32_e32 v1, p20, attr0.z", "010206c8");
    round_trip("gfx900", "v_interp_p1lv_f16 v1, v2, attr3.y, -v4 high mul:4", "010075d243051294");
    round_trip("gfx900", "v_interp_p2_f16 v1, v2, attr3.y, v4 op_sel:[0,0,0,1]", "014077d243041204");
    round_trip("gfx1100", "lds_param_load v1, attr32.w wait_vdst:15", "01830fce");
    round_trip("gfx1200", "ds_direct_load v1 wait_va_vdst:3 wait_vm_vsrc:1", "010093ce");
    round_trip("gfx1100", "v_interp_p2_f16_f32 v1.h, -v200.h, v3, v4 op_sel:[1,0,0,1] wait_exp:7", "014f03cdc8071224");
    round_trip("gfx1200", "v_interp_p10_f16_f32 v1, v2, v3, v4 clamp op_sel:[1,0,1,0] wait_exp:0", "01a802cd02071204");
}

#[test]
fn the_first_generation_has_its_own_prefixes() {
    round_trip("gfx600", "exp mrt0 v1, v1, v2, v2 done compr vm", "0f1c00f801020000");
    round_trip("gfx600", "v_interp_mov_f32_e32 v1, p0, attr3.y", "020d06c8");
}

#[test]
fn the_register_of_a_channel_that_is_off_is_ignored_when_read() {
    assert_eq!(disassemble("gfx1030", "010000f801020304"), "exp mrt0 v1, off, off, off");
}

#[test]
fn each_fault_is_filed_under_its_rule() {
    for (subtarget, rule, line) in [
        ("gfx900", "immediate-range", "exp prim v1, v2, v3, v4"),
        ("gfx1100", "immediate-range", "exp param0 v1, v2, v3, v4"),
        ("gfx900", "operand-kind", "exp mrt8 v1, v2, v3, v4"),
        ("gfx900", "syntax", "exp mrt0 v1, v2, v3, v4 compr"),
        ("gfx90a", "subtarget-predicate", "exp mrt0 v1, v2, v3, v4"),
        ("gfx900", "immediate-range", "v_interp_p1_f32 v1, v2, attr33.x"),
        ("gfx900", "syntax", "v_interp_p1_f32 v1, v2, attr0.q"),
        ("gfx900", "immediate-range", "v_interp_p2_f16 v1, v2, attr3.y, v4 op_sel:[0,1,0,0]"),
        ("gfx1100", "immediate-range", "lds_param_load v1, attr0.x wait_vdst:16"),
        ("gfx1100", "operand-modifier", "v_interp_p10_f32 v1, |v2|, v3, v4"),
        ("gfx1100", "amd-true16", "v_interp_p10_f16_f32 v1, v2.h, v3, v4.l op_sel:[0,0,0,0]"),
    ] {
        assert_eq!(broken(subtarget, line), Some((rule, Severity::Error)), "{line}");
    }
}

#[test]
fn structs_encode_as_their_text_does() {
    let on = |name: &str| name.parse::<Subtarget>().unwrap();
    let (gfx900, gfx1100) = (on("gfx900"), on("gfx1100"));
    let export = Exp::new(ExportTarget::mrt(1), v(1), v(2), VReg::OFF, VReg::OFF).done(true);
    for (subtarget, encoded, line) in [
        ("gfx900", export.encode(&gfx900), "exp mrt1 v1, v2, off, off done"),
        ("gfx900", export.compr(true).encode(&gfx900), "exp mrt1 v1, v1, v2, v2 done compr"),
        ("gfx1100", export.row_en(true).encode(&gfx1100), "exp mrt1 v1, v2, off, off done row_en"),
        ("gfx900", VInterpP2F32::new(v(1), -v(2), 3, Channel::Z).encode(&gfx900), "v_interp_p2_f32 v1, -v2, attr3.z"),
        (
            "gfx900",
            VInterpMovF32::new(v(1), Parameter::P0, 3, Channel::W).encode(&gfx900),
            "v_interp_mov_f32 v1, p0, attr3.w",
        ),
        ("gfx1100", LdsDirectLoad::new(v(1)).wait_vdst(4).encode(&gfx1100), "lds_direct_load v1 wait_vdst:4"),
        (
            "gfx1100",
            VInterpP2F16F32::new(v(1).high(), v(2).low(), v(3), v(4)).encode(&gfx1100),
            "v_interp_p2_f16_f32 v1.h, v2.l, v3, v4 op_sel:[0,0,0,1]",
        ),
    ] {
        assert_eq!(format!("{:x}", encoded.unwrap()), assemble(subtarget, line).unwrap(), "{line}");
    }
    assert!(Exp::new(ExportTarget::mrt(8), v(1), v(2), v(3), v(4)).verify(&gfx900).is_err());
}
