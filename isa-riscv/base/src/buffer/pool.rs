//! Loads and calls through the constant pool. A call goes through `ra`, so it overwrites no other register, and needs no
//! landing pad.

use isa_core::buffer::{Access, PoolAccess};
use isa_core::{Inst, Value};

use super::build;
use crate::feature::RV64;
use crate::pseudo::{LdSymbol, LwSymbol};
use crate::reg::RA;
use crate::table::Jalr;

pub(super) fn access(request: &PoolAccess<'_>, emit: &mut dyn FnMut(Inst)) {
    let (register, call) = match request.access {
        Access::Load(register) => (register.value(), None),
        Access::Call => (RA.value(), build::<Jalr>(&[RA.value(), RA.value(), Value::from_int(0)])),
        _ => return,
    };
    let load = if request.target.has(RV64) { build::<LdSymbol> } else { build::<LwSymbol> };
    if let Some(load) = load(&[register, request.entry.into()]) {
        emit(load);
    }
    if let Some(call) = call {
        emit(call);
    }
}
