//! The formats of export.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Finding, Format, Inst, Operand, OperandType, Predicate, Style, Target, Value};

use crate::feature::{GCN3_ENCODING, GFX10_UP, GFX11_UP};
use crate::operand::takes::{OFF, VGPR};
use crate::operand::{B32, DataType, VReg, Void, operand_type};
use crate::reg::{EXEC, M0};
use crate::{Amdgpu, VGPRS};

/// Targets that share a name. Where there are several, a number follows it.
struct Targets {
    name: &'static str,
    first: u8,
    count: u8,
}

const MRT: Targets = Targets { name: "mrt", first: 0, count: 8 };
const MRTZ: Targets = Targets { name: "mrtz", first: 8, count: 1 };
const NULL: Targets = Targets { name: "null", first: 9, count: 1 };
const POS: Targets = Targets { name: "pos", first: 12, count: 5 };
const PRIM: Targets = Targets { name: "prim", first: 20, count: 1 };
const BLEND: Targets = Targets { name: "dual_src_blend", first: 21, count: 2 };
const PARAM: Targets = Targets { name: "param", first: 32, count: 32 };
const TARGETS: [Targets; 7] = [MRT, MRTZ, NULL, POS, PRIM, BLEND, PARAM];

impl Targets {
    const fn all(&self) -> Choice {
        Choice::integers(self.first as i64, (self.first + self.count - 1) as i64)
    }

    /// One past the last gives a code that no processor takes, so that verifying reports it.
    const fn nth(&self, index: u8) -> ExportTarget {
        ExportTarget(if index < self.count { self.first + index } else { u8::MAX })
    }
}

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExportTarget(u8);

impl ExportTarget {
    /// The depth buffer.
    pub const MRTZ: Self = MRTZ.nth(0);
    /// Nowhere. Up to GFX10.
    pub const NULL: Self = NULL.nth(0);
    /// The connectivity of a primitive. From GFX10.
    pub const PRIM: Self = PRIM.nth(0);

    /// Render target 0 to 7.
    pub const fn mrt(index: u8) -> Self {
        MRT.nth(index)
    }

    /// Position 0 to 3, or from GFX10 to 4.
    pub const fn pos(index: u8) -> Self {
        POS.nth(index)
    }

    /// Source 0 or 1 of dual-source blending. From GFX11.
    pub const fn dual_src_blend(index: u8) -> Self {
        BLEND.nth(index)
    }

    /// Parameter 0 to 31. Up to GFX10.
    pub const fn param(index: u8) -> Self {
        PARAM.nth(index)
    }

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl Operand for ExportTarget {
    const TYPE: &'static OperandType = &OperandType::new(&[
        MRT.all(),
        MRTZ.all(),
        NULL.all().when(GFX11_UP.not()),
        Targets { count: 4, ..POS }.all(),
        POS.all().when(GFX10_UP),
        PRIM.all().when(GFX10_UP),
        BLEND.all().when(GFX11_UP),
        PARAM.all().when(GFX11_UP.not()),
    ])
    .style(Style::Custom { print: print_target, parse: parse_target })
    .expected(
        "mrt0 to mrt7, mrtz, or pos0 to pos3; up to GFX10 also null or param0 to param31; from GFX10 also pos4 or prim; \
         from GFX11 also dual_src_blend0 or dual_src_blend1",
    );

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u8::from_value(value).map(Self)
    }
}

fn print_target(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match TARGETS.iter().find(|targets| targets.all().covers(value)) {
        Some(targets) if targets.count == 1 => out.write_str(targets.name),
        Some(targets) => write!(out, "{}{}", targets.name, value.int_or(0) - i64::from(targets.first)),
        None => out.write_str("invalid_target_").and_then(|()| out.plain(value)),
    }
}

fn parse_target(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let word = input.word().unwrap_or_default();
    let found = TARGETS.iter().find_map(|targets| match word.strip_prefix(targets.name)? {
        "" if targets.count == 1 => Some(targets.nth(0)),
        number => number
            .parse()
            .ok()
            .filter(|index| targets.count > 1 && *index < targets.count)
            .map(|index| targets.nth(index)),
    });
    let target = found.ok_or_else(|| input.mismatch())?;
    input.eat(",");
    Ok(target.value())
}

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
#[format(syntax = "{target} {src0}, {src1}, {src2}, {src3}{? {done}}{? {vm}}{? {row_en}}")]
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
#[format(isa = Amdgpu, name = "compr", requires = !GFX11_UP, reads(EXEC))]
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
