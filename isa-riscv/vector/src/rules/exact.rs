//! The rules on register groups, under a known `vtype`.

use core::ops::Range;

use isa_core::{Context, Finding, Inst, Rule, Target, Violation};

use super::shape::{INDEXED, Role, SINGLE_RESULT, Width, fields};
use base::feature::ZVE64X;
use base::operand::Vtype;
use base::reg::{V, VL};

static SUPPORTED: Rule = Rule::new(
    "vector-type",
    "The `vtype` in force is not reserved, and under it each operand has elements of 8 bits to ELEN, in a group of an \
     eighth of a register to 8 registers.",
);
static ALIGNMENT: Rule = Rule::new(
    "vector-group-alignment",
    "A group of n registers starts at a multiple of n. The fields of a segment take at most 8, and end by `v31`.",
);
static OVERLAP: Rule = Rule::new(
    "vector-group-overlap",
    "A result overlaps an input only if their elements are equally wide, or it is the lowest part of a wider input, or \
     a narrower input of whole registers is its highest part. No register is read with two element widths.",
);

/// The rules that only [`verify_under`] applies.
pub static RULES: &[&Rule] = &[&SUPPORTED, &ALIGNMENT, &OVERLAP];

const ROLES: [(&str, Role); 6] = [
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

/// Verifies `inst`, and that its register groups are legal while `vtype` is in force: their sizes, alignment and overlap.
///
/// An instruction that does not depend on `vtype` is only verified, and a pseudo-instruction is judged by those that it
/// stands for. Whether the subtarget has floats of that width, or a cryptographic instruction that SEW, is not checked.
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
    let mut outcome = Ok(());
    inst.expand(target, &mut |real| {
        if outcome.is_ok() && real.descriptor().implicit_uses(target).any(|reg| reg == VL) {
            let context = real.context(target);
            outcome = check(&context, vtype).map_err(|(rule, finding)| context.violation(rule, finding));
        }
    })?;
    outcome
}

type Checked<T = ()> = Result<T, (&'static Rule, Finding)>;

fn demand(holds: bool, rule: &'static Rule, finding: Finding) -> Checked {
    if holds { Ok(()) } else { Err((rule, finding)) }
}

fn check(context: &Context<'_>, vtype: Vtype) -> Checked {
    let widest = if context.has(ZVE64X) { 6 } else { 5 };
    let shape = vtype.shape().map(|(sew, lmul)| (sew.log2(), lmul.log2()));
    let Some((sew, lmul)) = shape.filter(|(sew, lmul)| *sew <= widest && *lmul >= 3 - widest) else {
        return Err((&SUPPORTED, Finding::new("cannot run under a vtype that is reserved or unsupported")));
    };
    let mut groups = [const { None }; ROLES.len()];
    for (slot, (name, role)) in groups.iter_mut().zip(ROLES) {
        *slot = group(context, name, role, (sew, lmul), widest)?;
    }
    let [result, inputs @ ..] = &groups;
    for (count, input) in inputs.iter().flatten().enumerate() {
        if let Some(result) = result.as_ref().filter(|result| result.overlaps(input)) {
            let finding = Finding::new("the result, v{} to v{}, must not overlap this input in this way");
            let finding = finding.with(result.registers.start.into()).with(i64::from(result.registers.end) - 1);
            demand(may_overlap(context, result, input), &OVERLAP, finding.at(input.at))?;
        }
        let mut later = inputs.iter().flatten().skip(count + 1);
        let one_width = later.all(|other| other.width == input.width || !other.overlaps(input));
        demand(one_width, &OVERLAP, Finding::new("reads this register with two element widths").at(input.at))?;
    }
    Ok(())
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
