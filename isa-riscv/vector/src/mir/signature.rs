//! The operands of a vector pseudo-instruction, from the operands and the shape of the real one.
//!
//! They are the results, the result's old value, the real inputs, the rounding mode, the length, SEW and the policy.

use isa_core::descriptor::OperandInfo;
use isa_core::function::Class;
use isa_core::function::mir::{Numbers, Parameter, Signature};
use isa_core::{Context, Descriptor, Flags, Inst, Operand, Target, Value};

use super::name::Name;
use crate::rules::exact::ROLES;
use crate::rules::shape::{
    APART_VS2, INDEXED, MASK_RESULT, MASK_VS1, Role, SHORT_VS1, SINGLE_RESULT, SINGLE_VS2, WIDE_RESULT, WIDE_VS2,
    Width, fields,
};
use crate::rules::verify_under;
use base::feature::{ZFBFMIN, ZVFH, ZVL65536B};
use base::mir::names::NOT_ZERO;
use base::mir::rules::{PSEUDO_LENGTH, PSEUDO_POLICY, PSEUDO_ROUNDING, PSEUDO_SEW};
use base::operand::{Lmul, Sew, Vtype};
use base::property::{ROUNDS_FIXED_POINT, SATURATES};
use base::reg::{F, FRM, V, VL, VXSAT, X};

pub(super) const INTEGERS: Class = Class::new("gpr", &[X.all()]);
const FLOATS: Class = Class::new("fpr", &[F.all()]);
const ONLY_V0: Class = Class::new("vmv0", &[V.range(0, 0)]);

/// The `lumop` of a load that may stop short, and then gives the new length.
const FAULT_ONLY_FIRST: u64 = 0b10000;

/// The segments of `fields` groups of two to the power `size` registers, if there are such.
pub(super) fn vectors(size: i8, fields: u8, avoids_mask: bool) -> Option<Class> {
    let members = if avoids_mask { const { &[V.range(1, 31)] } } else { const { &[V.all()] } };
    let group = 1 << (-3..=3).contains(&size).then_some(size.max(0))?;
    (group * fields <= 8).then(|| Class::new("vr", members).tuples(group * fields, group))
}

struct Pseudo<'a> {
    name: &'a Name<'a>,
    real: Context<'a>,
    /// The size of the group of what is computed, loaded or stored.
    lmul: i8,
    /// The size of the group of the offsets, indices or key, if the name has to give that.
    other_group: Option<i8>,
}

pub(super) fn derive(name: &Name<'_>, real: Descriptor, target: &Target) -> Option<Signature> {
    let real = Context::new(real, &[], target);
    let (lmul, other_group) = match (name.first_group, name.second_group) {
        (offsets, Some(data)) if real.is(INDEXED) => (data, offsets),
        (data, other) => (data.unwrap_or(0), other),
    };
    let pseudo = Pseudo { name, real, lmul, other_group };
    pseudo.is_well_named().then(|| pseudo.signature())?
}

fn role(info: &OperandInfo) -> Option<Role> {
    ROLES.into_iter().find_map(|(name, role)| (name == info.name).then_some(role))
}

impl Pseudo<'_> {
    fn operand(&self, name: &str) -> Option<&'static OperandInfo> {
        self.real.descriptor().operands().iter().find(|info| info.name == name)
    }

    fn has(&self, name: &str) -> bool {
        self.operand(name).is_some()
    }

    fn roles(&self) -> impl Iterator<Item = Role> {
        self.real.descriptor().operands().iter().filter_map(role)
    }

    fn reads(&self, state: isa_core::Reg) -> bool {
        self.real.descriptor().implicit_uses(self.real.target()).any(|reg| reg == state)
    }

    fn may_be_masked(&self) -> bool {
        self.operand("vm").is_some_and(|mask| mask.default == Some(Value::ABSENT))
    }

    /// Whether it has `v0` as an input, for a mask or for carries.
    fn reads_mask(&self) -> bool {
        self.name.is_masked || self.has("vm") && !self.may_be_masked()
    }

    fn is_on_masks(&self) -> bool {
        self.roles().all(|role| matches!(role.width(&self.real), Width::Mask))
    }

    /// Whether it moves one element to or from a scalar.
    fn is_on_one_element(&self) -> bool {
        self.roles().all(|role| role.is_single(&self.real))
    }

    /// The operand that has a group size of its own.
    fn other_role(&self) -> Option<Role> {
        let has_key = self.real.is(SINGLE_VS2) && !self.is_on_one_element();
        let vs2 = (self.real.is(INDEXED) || has_key).then_some(Role::Vs2);
        vs2.or(self.real.is(SHORT_VS1).then_some(Role::Vs1))
    }

    /// Whether the name has the parts that this instruction's names have.
    fn is_well_named(&self) -> bool {
        let (name, operands) = (self.name, self.real.descriptor().operands());
        let has_float = operands.iter().any(|info| info.ty.choices().iter().any(|it| it.covers(F.reg(0).value())));
        self.reads(VL)
            && name.first_group.is_none() == self.is_on_one_element()
            && name.is_ratio == self.is_on_masks()
            && self.other_group.is_some() == self.other_role().is_some()
            && self.other_group.is_none_or(|key| !self.real.is(SINGLE_VS2) || key <= self.lmul.min(2))
            && name.float().is_some() == has_float
            && (!name.is_masked || self.may_be_masked())
            && (!name.is_tied || self.real.is(WIDE_RESULT.union(WIDE_VS2)) && self.has("vs1"))
    }

    fn class(&self, info: &OperandInfo) -> Option<Class> {
        let Some(role) = role(info) else {
            let takes = |value| info.choice(value, self.real.target()).is_some();
            return Some(match self.name.float() {
                Some(size) if takes(F.reg(0).value()) => FLOATS.bits(1 << size),
                _ if takes(X.reg(1).value()) => INTEGERS,
                _ => Class::NONE,
            });
        };
        let size = match (role.width(&self.real), self.other_group) {
            _ if role == Role::Mask => return Some(ONLY_V0),
            (_, Some(size)) if self.other_role() == Some(role) => size,
            _ if role.is_single(&self.real) => 0,
            (Width::Mask, _) => 0,
            (Width::Scaled(by), _) => self.lmul + by,
            (Width::Fixed(_), _) => self.lmul,
        };
        // The hardware lets a reduction overwrite its mask, but LLVM does not.
        let avoids_mask = match info.def || info.tied.is_some() {
            true => self.reads_mask() && (Role::Mask.is_apart(&self.real) || self.real.is(SINGLE_RESULT)),
            false => self.name.keeps_inputs_from_mask(),
        };
        vectors(size, if role == Role::Data { fields(&self.real) as u8 } else { 1 }, avoids_mask)
    }

    /// LLVM cannot say which overlaps are legal, so it mostly forbids all where one is not.
    fn is_early_clobber(&self) -> bool {
        let real = &self.real;
        let mut inputs = self.roles().filter(|role| matches!(role, Role::Vs2 | Role::Vs1));
        if real.is(INDEXED) {
            return fields(real) > 1 || self.other_group != Some(self.lmul);
        } else if real.is(SINGLE_RESULT) {
            return false;
        } else if real.is(APART_VS2) {
            // LLVM leaves out the cryptographic instructions, which take no mask of any kind.
            return self.has("vm") || real.is(MASK_VS1);
        }
        inputs.any(|input| match (Role::Data.width(real), input.width(real)) {
            // A comparison or a narrowing shift may overwrite an input of one register; a carry or conversion not.
            (Width::Mask, Width::Scaled(_)) => self.lmul > 0 || !self.may_be_masked(),
            (Width::Scaled(result), Width::Scaled(input)) if result < input => {
                self.lmul >= 0 || !["vs1", "rs1", "imm"].iter().any(|name| self.has(name))
            }
            (Width::Scaled(result), Width::Scaled(input)) => result > input,
            _ => false,
        })
    }

    /// Whether the elements that it does not write may be kept. Those past the end of a computed mask never are.
    fn has_old_value(&self) -> bool {
        let is_load = self.real.descriptor().flags().contains(Flags::LOAD);
        self.has("vd") && (!self.real.is(MASK_RESULT) || self.name.is_masked || is_load)
    }

    /// For a merge, a sum with carries, a compression and a move to one element, the old value implies the policy.
    fn has_policy(&self) -> bool {
        let is_implied = self.reads_mask() != self.name.is_masked || self.real.is(MASK_VS1) || self.is_on_one_element();
        self.has_old_value() && !is_implied
    }

    fn signature(&self) -> Option<Signature> {
        let real = self.real.descriptor();
        let mut signature = Signature::new(real);
        let parameter = |(place, info): (u8, &OperandInfo)| {
            let mut parameter = Parameter::new(info.name, self.class(info)?);
            (parameter.def, parameter.place) = (info.def, Some(place));
            Some(parameter)
        };
        let operands = || (0..).zip(real.operands());
        let old = operands().find(|(_, info)| info.tied.is_some() || self.name.is_tied && info.name == "vs2");
        if let Some(result) = operands().find(|(_, info)| info.def) {
            let mut result = parameter(result)?;
            let mut passthru = Parameter::new(old.map_or("passthru", |(_, info)| info.name), result.class);
            (passthru.tied, passthru.place, passthru.is_optional) = (Some(0), old.map(|(place, _)| place), true);
            result.early_clobber = self.has("vd") && self.is_early_clobber();
            signature.push(result);
            if self.real.opcode_field("lumop") == Some(FAULT_ONLY_FIRST) {
                let mut length = Parameter::new("new length", INTEGERS);
                length.def = true;
                signature.push(length);
            }
            if self.has_old_value() {
                signature.push(passthru);
            }
        }
        for (place, info) in operands().filter(|(_, info)| !info.def && !self.name.is_constant()) {
            if old.is_none_or(|(old, _)| old != place) && (info.name != "vm" || self.reads_mask()) {
                signature.push(parameter((place, info))?);
            }
        }
        self.add_state(&mut signature);
        Some(signature)
    }

    /// Adds what later passes put into control registers.
    fn add_state(&self, signature: &mut Signature) {
        let up_to = |last| Numbers::NONE.with(0, last);
        if self.reads(FRM) {
            signature.push(Parameter::number("rounding mode", up_to(4).with(7, 7), &PSEUDO_ROUNDING));
        } else if self.real.is(ROUNDS_FIXED_POINT) {
            signature.push(Parameter::number("rounding mode", up_to(3), &PSEUDO_ROUNDING));
        }
        if self.has("vd") || !self.is_on_one_element() {
            let mut length = Parameter::number("length", Numbers::NONE.with(-1, 31), &PSEUDO_LENGTH);
            // A register is dropped once `vsetvli` has read it.
            (length.class, length.is_optional) = (Class::new("gprnox0", NOT_ZERO), true);
            signature.push(length);
        }
        let set = |numbers: Numbers, sew| {
            let written = if self.name.is_ratio { 0 } else { sew };
            numbers.with(written, written)
        };
        let widths = (3..=6).filter(|&sew| self.is_named_for(sew) && self.runs_with(sew)).fold(Numbers::NONE, set);
        if widths == Numbers::NONE {
            signature.unavailable = Some("it has no element width with which this can run");
        } else if self.name.is_bfloat() && !self.real.has(ZFBFMIN) {
            signature.unavailable = Some("it has no arithmetic on bfloat16");
        }
        let widths = if widths == Numbers::NONE { up_to(0).with(3, 6) } else { widths };
        signature.push(Parameter::number("log2 SEW", widths, &PSEUDO_SEW));
        if self.has_policy() {
            signature.push(Parameter::number("policy", up_to(3), &PSEUDO_POLICY));
        }
        signature.writes = self.real.is(SATURATES).then_some(VXSAT);
    }

    /// Whether the name and the classes of the operands agree with this SEW.
    fn is_named_for(&self, sew: i8) -> bool {
        let name = self.name;
        let bfloat = name.is_bfloat().then(|| if name.converts_integers() { 3 } else { 4 });
        let has_its_group = |role: Role| match role.width(&self.real) {
            Width::Fixed(width) => {
                let group = self.other_group.filter(|_| self.other_role() == Some(role));
                group.unwrap_or(self.lmul) == self.lmul + width - sew
            }
            _ => true,
        };
        [name.sew, name.float(), bfloat, name.is_ratio.then_some(3)].into_iter().flatten().all(|due| due == sew)
            && self.roles().all(has_its_group)
            // A fraction of a register holds at least that fraction of the widest element.
            && sew <= 6 + self.lmul
    }

    /// Whether the subtarget has the real instruction with this SEW, in some registers.
    fn runs_with(&self, sew: i8) -> bool {
        // A core's registers may be longer than the subtarget promises, so their length rules nothing out.
        let target = self.real.target().with(ZVL65536B);
        // Arithmetic on bfloat16 has the shapes of that on halves.
        let target = if self.name.is_bfloat() { target.with(ZVFH) } else { target };
        let real = self.real.descriptor();
        let mut inst = Inst::blank(real);
        for ((id, info), value) in (0..).zip(real.operands()).zip(inst.values_mut()) {
            let id = info.tied.map_or(id, u32::from);
            let any = [V.virt(id).value(), X.virt(id).value(), F.virt(id).value(), Value::from_int(1)];
            *value = info.default.or(any.into_iter().find(|it| info.choice(*it, &target).is_some())).unwrap_or(*value);
        }
        let field = |code: i8| Value::from_int((code & 7).into());
        let shape = Sew::from_value(field(sew - 3)).zip(Lmul::from_value(field(self.lmul)));
        shape.is_some_and(|(sew, lmul)| verify_under(&inst, &target, Vtype::new(sew, lmul)).is_ok())
    }
}
