//! The rules on register groups, under a known `vtype`.

use core::ops::Range;

use isa_core::{Context, Finding, Inst, Rule, Target, Violation};

use super::elements;
use super::setting::{portable_type, supported, unportable, widest};
use super::shape::{INDEXED, Role, SINGLE_RESULT, Width, fields};
use base::operand::Vtype;
use base::reg::{V, VL};

static SUPPORTED: Rule = Rule::new(
    "vector-type",
    "The `vtype` in force is not reserved, and under it each operand has elements of 8 bits to ELEN, in a group of an \
     eighth of a register to 8 registers.",
)
.example(
    "rv64gcv",
    "vsetvli t0, a0, e32, m8, ta, ma\nvwadd.vv v0, v16, v24",
    "vsetvli t0, a0, e32, m4, ta, ma\nvwadd.vv v0, v16, v24",
);
static ALIGNMENT: Rule = Rule::new(
    "vector-group-alignment",
    "A group of n registers starts at a multiple of n. The fields of a segment take at most 8, and end by `v31`.",
)
.example(
    "rv64gcv",
    "vsetvli t0, a0, e32, m4, ta, ma\nvadd.vv v2, v4, v8",
    "vsetvli t0, a0, e32, m2, ta, ma\nvadd.vv v2, v4, v8",
);
static OVERLAP: Rule = Rule::new(
    "vector-group-overlap",
    "A result overlaps an input only if their elements are equally wide, or it is the lowest part of a wider input, or \
     a narrower input of whole registers is its highest part. No register is read with two element widths.",
)
.example(
    "rv64gcv",
    "vsetvli t0, a0, e8, m1, ta, ma\nvnsrl.wi v9, v8, 3",
    "vsetvli t0, a0, e8, m1, ta, ma\nvnsrl.wi v8, v8, 3",
);

/// The rules that need a known `vtype`.
pub static RULES: &[&Rule] = &[&SUPPORTED, &ALIGNMENT, &OVERLAP, &elements::WIDTH, &elements::GROUP];

pub(crate) const ROLES: [(&str, Role); 6] = [
    ("vd", Role::Data),
    ("old", Role::Data),
    ("vs3", Role::Data),
    ("vs2", Role::Vs2),
    ("vs1", Role::Vs1),
    ("vm", Role::Mask),
];

/// A vector operand under one `vtype`.
struct Group {
    at: usize,
    role: Role,
    /// The base-two logarithms of EEW and EMUL.
    width: i8,
    multiple: i8,
    /// Empty for a virtual register.
    registers: Range<u32>,
}

impl Group {
    fn overlaps(&self, other: &Self) -> bool {
        self.registers.start < other.registers.end && other.registers.start < self.registers.end
    }
}

/// Verifies `inst`, and that it is legal while `vtype` is in force on every core of the subtarget: the widths of its
/// elements, and the sizes, alignment and overlap of its register groups.
///
/// An instruction that does not depend on `vtype` is only verified, and a pseudo-instruction is judged by those that it
/// stands for.
///
/// ```
/// use isa_riscv::operand::{Lmul, Sew, Vtype};
/// use isa_riscv::reg::{V5, V8, V12};
/// use isa_riscv::{Subtarget, inst::VwaddVv, vector::verify_under};
///
/// let rv64: Subtarget = "rv64gcv".parse()?;
/// let add = VwaddVv::new(V5, V8, V12).into();
/// assert!(verify_under(&add, &rv64, Vtype::new(Sew::E8, Lmul::Mf2)).is_ok());
/// let error = verify_under(&add, &rv64, Vtype::new(Sew::E8, Lmul::M1)).unwrap_err();
/// assert!(error.to_string().contains("multiple of 2"));
/// # Ok::<(), isa_core::SubtargetError>(())
/// ```
///
/// # Errors
/// The first violation. Under a known `vtype`, each is an error.
pub fn verify_under(inst: &Inst, target: &Target, vtype: Vtype) -> Result<(), Violation> {
    let (mut first, strict) = (None, target.strict());
    inst.expand(target, &mut |real| {
        if first.is_none() && real.descriptor().implicit_uses(target).any(|reg| reg == VL) {
            let context = real.context(&strict);
            let unportable = || Some(context.violation(portable_type::RULE, unportable(&context, vtype)?));
            first = violation_under(&context, vtype).or_else(unportable);
        }
    })?;
    first.map_or(Ok(()), Err)
}

/// What `vtype` makes wrong with a real instruction that depends on it: an error if that traps, or else a warning.
///
/// Unlike [`verify_under`], it takes the instruction to be legal by itself, and the type to be portable.
pub fn violation_under(context: &Context<'_>, vtype: Vtype) -> Option<Violation> {
    check(context, vtype).err().map(|(rule, finding)| context.violation(rule, finding))
}

pub(super) type Checked<T = ()> = Result<T, (&'static Rule, Finding)>;

pub(super) fn demand(holds: bool, rule: &'static Rule, finding: Finding) -> Checked {
    if holds { Ok(()) } else { Err((rule, finding)) }
}

/// What traps comes before what is only reserved.
fn check(context: &Context<'_>, vtype: Vtype) -> Checked {
    let Some((sew, lmul)) = supported(context, vtype) else {
        return Err((&SUPPORTED, Finding::new("cannot run under a vtype that is reserved or unsupported")));
    };
    // A move of whole registers needs no more than that.
    if context.descriptor().implicit_uses(context.target()).all(|reg| reg != VL) {
        return Ok(());
    }
    let mut groups = [const { None }; ROLES.len()];
    for (slot, (name, role)) in groups.iter_mut().zip(ROLES) {
        *slot = group(context, name, role, (sew, lmul), widest(context))?;
    }
    elements::check_width(context, sew)?;
    let [result, inputs @ ..] = &groups;
    for input in inputs.iter().flatten() {
        if let Some(result) = result.as_ref().filter(|result| result.overlaps(input)) {
            let finding = Finding::new("the result, v{} to v{}, must not overlap this input in this way");
            let finding = finding.with(result.registers.start.into()).with(i64::from(result.registers.end) - 1);
            demand(may_overlap(context, result, input), &OVERLAP, finding.at(input.at))?;
        }
    }
    for (count, input) in inputs.iter().flatten().enumerate() {
        let mut later = inputs.iter().flatten().skip(count + 1);
        let one_width = later.all(|other| other.width == input.width || !other.overlaps(input));
        let finding = Finding::new("reads this register with two element widths").warning();
        demand(one_width, &OVERLAP, finding.at(input.at))?;
    }
    elements::check_group(context, sew, lmul)
}

/// Lays out the operand `name`, if the instruction has it.
fn group(context: &Context<'_>, name: &str, role: Role, (sew, lmul): (i8, i8), widest: i8) -> Checked<Option<Group>> {
    let reg = context.get(name).reg().filter(|reg| reg.is_in(V));
    let Some((at, reg)) = context.descriptor().position(name).zip(reg) else { return Ok(None) };
    let (width, is_mask) = match role.width(context) {
        Width::Scaled(by) => (sew + by, false),
        Width::Fixed(width) => (width, false),
        Width::Mask => (0, true),
    };
    let multiple = if is_mask || role.is_single(context) { 0 } else { lmul + width - sew };
    let finding = Finding::new("this would have elements of {} bits, but they must have 8 to {}");
    demand(is_mask || (3..=widest).contains(&width), &SUPPORTED, finding.with(1 << width).with(1 << widest).at(at))?;
    let finding = Finding::new("this would be a group of more than 8 registers, or less than an eighth of one");
    demand((-3..=3).contains(&multiple), &SUPPORTED, finding.at(at))?;

    let size = 1_u32 << multiple.max(0);
    let total = size * if role == Role::Data { fields(context) } else { 1 };
    let finding = Finding::new("the fields would take {} registers, but the limit is 8");
    demand(total <= 8, &ALIGNMENT, finding.with(total.into()).at(at))?;
    let registers = if reg.is_virtual() { 0..0 } else { reg.index()..reg.index() + total };
    let finding = Finding::new("this is a group of {} registers, so it must start at a multiple of {}");
    demand(registers.start % size == 0, &ALIGNMENT, finding.with(size.into()).with(size.into()).at(at))?;
    demand(registers.end <= 32, &ALIGNMENT, Finding::new("its {} registers run past v31").with(total.into()).at(at))?;
    Ok(Some(Group { at, role, width, multiple, registers }))
}

fn may_overlap(context: &Context<'_>, result: &Group, input: &Group) -> bool {
    if input.role.is_apart(context) || context.is(INDEXED) && fields(context) > 1 {
        return false;
    }
    context.is(SINGLE_RESULT)
        || result.width == input.width
        || result.width < input.width && result.registers.start == input.registers.start
        || result.width > input.width && input.multiple >= 0 && result.registers.end == input.registers.end
}
