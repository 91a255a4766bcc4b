//! The stores and loads of a whole segment, which become one of whole registers for each field.

use isa_core::InstructionSet;
use isa_core::function::mir::{Parameter, Signature};

use super::name::{Name, named};
use super::signature::{INTEGERS, vectors};

const STORES: [&str; 3] = ["vs1r.v", "vs2r.v", "vs4r.v"];
const LOADS: [&str; 3] = ["vl1re8.v", "vl2re8.v", "vl4re8.v"];

pub(super) fn derive(set: &InstructionSet, name: &Name<'_>) -> Option<Signature> {
    let (fields, real) = match name.stem.strip_prefix("VSPILL") {
        Some(fields) => (fields, STORES),
        None => (name.stem.strip_prefix("VRELOAD")?, LOADS),
    };
    let &[digit @ b'2'..=b'8'] = fields.as_bytes() else { return None };
    if name.is_ratio || name.is_masked || name.is_tied || name.sew.or(name.second_group).is_some() {
        return None;
    }
    let group = name.first_group?.max(0);
    let mut signature = Signature::new(named(set, real.get(group as usize)?)?);
    let classes = [vectors(group, digit - b'0', false)?, INTEGERS];
    for ((place, info), class) in (0..).zip(signature.real.operands()).zip(classes) {
        let mut parameter = Parameter::new(info.name, class);
        (parameter.def, parameter.place) = (info.def, Some(place));
        signature.push(parameter);
    }
    Some(signature)
}
