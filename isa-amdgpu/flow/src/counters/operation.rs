//! Which counters an instruction counts on, and in what order it finishes.

use base::property as is;
use isa_core::Context;

use super::pending::{Hold, Order, Way};
use crate::facts::kind::{EXPORT, FLAT, GDS, IMAGE, LDS, LDS_LOAD, SMEM, STORE, VMEM, WRITE_BACK};
use crate::facts::{Counter, Facts, Generation, file};

/// One count of an instruction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    pub counter: Counter,
    pub order: Order,
    pub hold: Hold,
    pub limit: u8,
}

pub(super) type Operations = [Option<Operation>; 3];

/// Before GFX9 a flat access is the only way to a global pointer, and nothing shows where it goes. In a whole
/// function it is taken to go to memory, as its waits mostly assume.
pub(super) fn operations(inst: &Context<'_>, facts: &Facts, has_functions: bool) -> Operations {
    let generation = facts.generation;
    let on = |counter: Counter, order, hold| {
        let counter = counter.on(generation);
        Some(Operation { counter, order, hold, limit: counter.limit(inst.target()) })
    };
    let result = |counter, order, way| on(counter, order, Hold::Result(way));
    match () {
        () if facts.is(VMEM) && inst.is(is::UNCOUNTED) => [None; 3],
        () if facts.is(FLAT) && has_functions && generation < Generation::Gfx900 => {
            [result(Counter::Loads, Order::Memory, Way::Flat), None, None]
        }
        () if facts.is(VMEM) => {
            let loads =
                facts.files[1] & file::VECTOR != 0 || inst.is(is::ADDRESSED_BY_M0) || !facts.is(STORE | WRITE_BACK);
            let (counter, way) = match () {
                () if !loads => (Counter::Stores, Way::Load),
                () if inst.is(is::TRACES_RAYS) => (Counter::Rays, Way::Ray),
                () if facts.is(IMAGE) && (inst.is(is::MULTISAMPLE) || !inst.get("ssamp").is_absent()) => {
                    (Counter::Samples, if generation < Generation::Gfx1010 { Way::Load } else { Way::Sample })
                }
                () => (Counter::Loads, Way::Load),
            };
            let way = if generation == Generation::Gfx1200 { Way::Own } else { way };
            let order = |order| if facts.is(FLAT) && generation < Generation::Gfx1010 { Order::None } else { order };
            let locks = generation == Generation::Gfx600 && facts.is(STORE);
            [
                result(counter, order(Order::Memory), way),
                result(Counter::Local, order(Order::Local), Way::Own).filter(|_| facts.is(FLAT)),
                on(Counter::Exports, Order::Memory, Hold::Source).filter(|_| locks),
            ]
        }
        () if facts.is(GDS) => [
            result(Counter::Local, Order::Global, Way::Global),
            on(Counter::Exports, Order::Global, Hold::Source),
            None,
        ],
        () if facts.is(LDS) => [result(Counter::Local, Order::Local, Way::Local), None, None],
        () if facts.is(SMEM) || inst.is(is::ANSWERS_LATER) => {
            [result(Counter::Scalars, Order::None, Way::Own), None, None]
        }
        () if facts.is(LDS_LOAD) => [result(Counter::Exports, Order::ParameterLoads, Way::Parameter), None, None],
        () if facts.is(EXPORT) => {
            let order = match inst.get("target").int_or(0) {
                12..=16 => Order::Positions,
                32.. => Order::Parameters,
                _ => Order::Colours,
            };
            [on(Counter::Exports, order, Hold::Source), None, None]
        }
        () => [None; 3],
    }
}
