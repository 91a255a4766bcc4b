//! The formats of export.

use isa_core::{Choice, Finding, Inst, OperandType, Predicate, Style, Target, Value};

use crate::operand::target::ExportTarget;
use base::feature::{GCN3_ENCODING, GFX11_UP};
use base::operand::takes::{OFF, VGPR};
use base::operand::{B32, DataType, VReg, Void, operand_type};
use base::property::EXPORT;
use base::reg::{EXEC, M0};
use base::{Amdgpu, Format, VGPRS};

type Source = VReg<B32, { VGPR | OFF }>;

/// The bits of a source's code above the register number enable its channels. The number of one that is off is ignored.
const fn source(enable: i64) -> [Choice; 2] {
    let mut off = Choice::absent();
    off.max = 255;
    [VGPRS.all().code(enable << 8), off]
}

const ONE_CHANNEL: OperandType = operand_type(B32::DATA, VGPR, &source(0b1)).expected("one vector register, or `off`");
const TWO_CHANNELS: OperandType = ONE_CHANNEL.with_choices(&source(0b11));

/// The classes of a flag that tells forms apart.
const SET: OperandType = OperandType::new(&[Choice::integer(1)]).style(Style::Flag);
const CLEAR: OperandType = OperandType::new(&[Choice::integer(0)]).style(Style::Flag).default(Value::from_int(0));

/// MIR ends with `compr` and the mask of enabled channels, and names a register even for a channel that is off.
fn read_mask(inst: &mut Inst, name: &str, written: &[Value], target: &Target) -> Option<Finding> {
    let [.., compr, mask] = written else { return None };
    let is_compressed = inst.get("compr").is_some();
    if compr.int().map(i64::unsigned_abs) != Some(is_compressed.into()) {
        return Some(Finding::new("`compr` is a flag, which can be set only up to GFX10"));
    }
    let Some(mask @ 0..16) = mask.int() else { return Some(Finding::new("the mask of channels has four bits")) };
    let enables = if is_compressed { [0b11, 0b1100, 0, 0] } else { [1, 2, 4, 8] };
    for (source, enable) in ["src0", "src1", "src2", "src3"].into_iter().zip(enables) {
        if mask & enable == 0 {
            *inst.get_mut(source)? = Value::ABSENT;
        }
    }
    // LLVM leaves `vm` in the operands where the encoding has dropped it.
    if GFX11_UP.holds(target) {
        *inst.get_mut("vm")? = Value::from_int(0);
    }
    *inst.get_mut("done")? = Value::from_int(name.ends_with("_DONE").into());
    None
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, requires = GFX11_UP | Predicate::constant(!ROW), reads(EXEC, Predicate::constant(ROW) => M0))]
#[format(syntax = "{target} {src0}, {src1}, {src2}, {src3}{? {done}}{? {vm}}{? {row_en}}", properties(EXPORT))]
#[format(encoding(
    110001 0000000000000 vm done 0 target[5:0] src3[8] src2[8] src1[8] src0[8];
    src3[7:0] src2[7:0] src1[7:0] src0[7:0], when = GCN3_ENCODING
))]
#[format(encoding(
    111110 000000000000 row_en vm done 0 target[5:0] src3[8] src2[8] src1[8] src0[8];
    src3[7:0] src2[7:0] src1[7:0] src0[7:0], when = !GCN3_ENCODING
))]
#[format(mir(target, src0, src1, src2, src3, vm, _, _, suffix = if ROW { "_ROW(_DONE|)" } else { "(_DONE|)" }, hook = read_mask))]
struct Whole<const ROW: bool> {
    target: ExportTarget,
    #[operand(class = ONE_CHANNEL)]
    src0: Source,
    #[operand(class = ONE_CHANNEL)]
    src1: Source,
    #[operand(class = ONE_CHANNEL)]
    src2: Source,
    #[operand(class = ONE_CHANNEL)]
    src3: Source,
    #[operand(default)]
    done: bool,
    #[operand(default, requires = !GFX11_UP)]
    vm: bool,
    #[operand(implied, class = if ROW { SET } else { CLEAR })]
    row_en: u8,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "compr", requires = !GFX11_UP, reads(EXEC), properties(EXPORT))]
#[format(syntax = "{target} {src0}, {src0}, {src1}, {src1}{? {done}}{? {compr}}{? {vm}}")]
#[format(encoding(
    110001 0000000000000 vm done compr target[5:0] src1[9:8] src0[9:8];
    ???????? ???????? src1[7:0] src0[7:0], when = GCN3_ENCODING
))]
#[format(encoding(
    111110 0000000000000 vm done compr target[5:0] src1[9:8] src0[9:8];
    ???????? ???????? src1[7:0] src0[7:0], when = !GCN3_ENCODING
))]
#[format(mir(target, src0, src1, _, _, vm, _, _, suffix = "(_DONE|)", hook = read_mask))]
struct Compressed {
    target: ExportTarget,
    #[operand(class = TWO_CHANNELS)]
    src0: Source,
    #[operand(class = TWO_CHANNELS)]
    src1: Source,
    #[operand(implied)]
    src2: VReg<Void>,
    #[operand(implied)]
    src3: VReg<Void>,
    #[operand(default)]
    done: bool,
    #[operand(default)]
    vm: bool,
    #[operand(class = SET)]
    compr: u8,
}

/// A target and four channels, each a register or [`VReg::OFF`].
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Whole<false>, Whole<true>, Compressed))]
#[non_exhaustive]
pub struct Export {
    /// Where it goes.
    pub target: ExportTarget,
    /// The first channel, or with `compr` the first two.
    pub src0: Source,
    /// The second channel, or with `compr` the last two.
    pub src1: Source,
    /// The third channel. Off with `compr`.
    pub src2: Source,
    /// The fourth channel. Off with `compr`.
    pub src3: Source,
    /// It is the shader's last export of its kind.
    #[operand(default)]
    pub done: bool,
    /// Each source holds two 16-bit channels. Up to GFX10.
    #[operand(default)]
    pub compr: bool,
    /// `exec` says which pixels are valid. Up to GFX10.
    #[operand(default)]
    pub vm: bool,
    /// `m0` gives the row. From GFX11.
    #[operand(default)]
    pub row_en: bool,
}
