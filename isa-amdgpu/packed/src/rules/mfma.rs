//! What an MFMA demands of its result and its addend.

use isa_core::{Context, Finding, Inst, Target, Value, rule};

use base::property::FORMATS;
use base::{AGPRS, VGPRS};

/// The addend C of an MFMA is in the same register file as the result, since one bit names the file of both.
#[rule(
    name = "amd-mfma-operands",
    example("gfx90a", "v_mfma_f32_4x4x1f32 a[4:7], v1, v2, v[4:7]", "v_mfma_f32_4x4x1f32 a[4:7], v1, v2, a[4:7]")
)]
pub(crate) const fn addend_file(vdst: Value, src2: Value) -> Option<Finding> {
    let (Some(result), Some(addend)) = (vdst.reg(), src2.reg()) else { return None };
    let is_vector = addend.is_in(AGPRS) || addend.is_in(VGPRS);
    Finding::new("the addend must be in the same register file as the result")
        .on("src2")
        .when(is_vector && addend.file() != result.file())
}

/// An MFMA result of more than four registers is either exactly the addend C or apart from it, since its first
/// registers are written before the last of C are read. Where `cbsz` and `blgp` give the formats of the factors, LLVM
/// lets this pass, and it is a warning.
#[rule(
    name = "amd-mfma-overlap",
    example(
        "gfx90a",
        "v_mfma_f32_16x16x1f32 a[0:15], v1, v2, a[2:17]",
        "v_mfma_f32_16x16x1f32 a[0:15], v1, v2, a[0:15]"
    )
)]
pub(crate) const fn addend_overlap(context: &Context<'_>, vdst: Value, src2: Value) -> Option<Finding> {
    let (Some(result), Some(addend)) = (vdst.reg(), src2.reg()) else { return None };
    let finding = Finding::new("the addend must not partly overlap the result").on("src2");
    let finding = if context.is(FORMATS) { finding.warning() } else { finding };
    finding.when(result.width() > 4 && !result.is_virtual() && result.overlaps(addend) && !result.same(addend))
}

/// LLVM's opcode name repeats the file of the result, and any widths that the formats of A and B give.
pub(crate) fn agrees_with_name(inst: &mut Inst, name: &str, _: &[Value], _: &Target) -> Option<Finding> {
    let reg = |operand| inst.get(operand).and_then(Value::reg);
    if reg("vdst").is_some_and(|result| result.is_in(AGPRS) == name.contains("_vgprcd")) {
        return Some(Finding::new("the result is a VGPR exactly if the opcode has `_vgprcd`").on("vdst"));
    }
    let widths = name.split('_').filter_map(|part| part.strip_prefix('f')?.parse::<u8>().ok());
    let mut factors = ["src0", "src1"].into_iter().zip(widths);
    let (operand, width) = factors.find(|(operand, width)| reg(operand).is_some_and(|reg| reg.width() != *width))?;
    Some(Finding::new("the opcode calls for {} registers").with(width.into()).on(operand))
}
