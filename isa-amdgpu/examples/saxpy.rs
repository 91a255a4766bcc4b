//! Builds `y[i] += a * x[i]` for gfx90a, and prints its assembly and bytes.
//!
//! The kernel expects the address of its arguments `(x, y, a, n)` in `s[0:1]`, the number of its workgroup of 64 lanes
//! in `s2`, and the lane's number in `v0`.

use std::error::Error;

use isa_amdgpu::flow::CHECKS;
use isa_amdgpu::inst::{
    GlobalLoadDword, GlobalStoreDword, SAndSaveexecB64, SCbranchExecz, SEndpgm, SLoadDwordx2, SLoadDwordx4, VCmpGtU32,
    VFmaF32, VLshlAddU32, VLshlrevB32,
};
use isa_amdgpu::reg::VCC;
use isa_amdgpu::{INSTRUCTIONS, Subtarget, s, v};
use isa_core::buffer::{Code, CodeBuffer};

fn saxpy(gpu: &Subtarget) -> Result<Code, Box<dyn Error>> {
    let (arguments, group, x, y, a, n) = (s(0..2), s(2), s(4..6), s(6..8), s(8), s(9));
    let (index, offset, x_i, y_i) = (v(0), v(1), v(2), v(3));
    let mut code = CodeBuffer::new(gpu);
    let done = code.label();

    code.emit(SLoadDwordx4::new(s(4..8), arguments, 0))?;
    code.emit(SLoadDwordx2::new(s(8..10), arguments, 16))?;
    code.emit(VLshlAddU32::new(index, group, 6, index))?;

    // Turn off the lanes that are past the end.
    code.emit(VCmpGtU32::new(VCC, n, index))?;
    code.emit(SAndSaveexecB64::new(s(10..12), VCC))?;
    code.emit_to(SCbranchExecz::new(0), done)?;

    code.emit(VLshlrevB32::new(offset, 2, index))?;
    code.emit(GlobalLoadDword::new(x_i, offset).saddr(x))?;
    code.emit(GlobalLoadDword::new(y_i, offset).saddr(y))?;
    code.emit(VFmaF32::new(y_i, a, x_i, y_i))?;
    code.emit(GlobalStoreDword::new(offset, y_i).saddr(y))?;

    code.bind(done)?;
    code.emit(SEndpgm { code: 0 })?;

    // This puts in the waits for the loads.
    let (code, outcome) = code.finish_cured(&CHECKS)?;
    outcome.clean()?;
    Ok(code)
}

fn main() -> Result<(), Box<dyn Error>> {
    let gpu = "gfx90a".parse::<Subtarget>()?.strict();
    let code = saxpy(&gpu)?;
    for (range, inst) in INSTRUCTIONS.disassemble(code.bytes(), &gpu) {
        println!("{:<48} ; {:02x?}", inst?.display(&gpu).to_string(), &code.bytes()[range]);
    }

    // A second scalar source is one more than this processor can read.
    let error = VFmaF32::new(v(3), s(8), s(9), v(3)).verify(&gpu).unwrap_err();
    println!("\n; {error}");
    Ok(())
}

#[test]
fn it_builds_only_where_its_instructions_exist() {
    let code = saxpy(&"gfx90a".parse().unwrap()).unwrap();
    // The branch steps over ten words, to the last.
    assert_eq!(code.bytes()[36..40], [0x0a, 0x00, 0x88, 0xbf]);
    assert_eq!(code.bytes()[24..28], [0x7f, 0xc0, 0x8c, 0xbf], "s_waitcnt lgkmcnt(0)");
    assert_eq!(code.bytes()[60..64], [0x70, 0x0f, 0x8c, 0xbf], "s_waitcnt vmcnt(0)");
    assert_eq!(code.bytes()[80..], [0x00, 0x00, 0x81, 0xbf]);
    assert!(saxpy(&"gfx803".parse().unwrap()).is_err());
}
