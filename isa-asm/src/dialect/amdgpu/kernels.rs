//! Makes kernels of the `.amdhsa_kernel` blocks and the metadata of a file.

use isa_amdgpu::kernel::{Descriptor, Field, Kernel, Kernels, Place, Problem, Setting, rules};

use super::yaml;
use crate::dialect::blocks::{Attach, Block, Known, Spot};
use crate::text::fault::{Fault, quote};

pub(super) fn describe(blocks: &[Block<'_>], texts: &[&str], report: &mut dyn FnMut(Spot, Fault)) -> Attach {
    let kernels = blocks.iter().enumerate().map(|(index, block)| kernel(index, block, report)).collect();
    let mut report = |kernel: Option<usize>, Problem { rule, severity, place, message, .. }| {
        let (kernel, fault) = (kernel.unwrap_or(0), Fault { severity, ..Fault::error(rule.name, message) });
        let written = |field: Field| blocks[kernel].fields.iter().position(|(name, _)| *name == field.name());
        let spot = match place {
            Place::Metadata(place) => Spot::Text((place >> 32) as usize, place as u32 as usize),
            Place::Field(field) if rule.name == rules::FIELD.name => {
                written(field).map_or(Spot::Block(kernel), |field| Spot::Name(kernel, field))
            }
            Place::Field(field) => written(field).map_or(Spot::Block(kernel), |field| Spot::Value(kernel, field)),
            _ => Spot::Block(kernel),
        };
        report(spot, fault);
    };
    let metadata = (0_u64..).zip(texts).map(|(index, text)| yaml::read(text, index << 32)).collect();
    let kernels = Kernels::new(kernels, metadata, &mut report);
    Box::new(move |builder| builder.attach(kernels.clone()))
}

fn kernel(index: usize, block: &Block<'_>, report: &mut dyn FnMut(Spot, Fault)) -> Kernel {
    let (mut descriptor, mut is_whole) = (Descriptor::new(block.target), true);
    let mut refuse = |spot, fault| {
        is_whole = false;
        report(spot, fault);
    };
    for (at, (name, known)) in block.fields.iter().enumerate() {
        let Some(field) = Field::named(name) else {
            refuse(Spot::Name(index, at), unknown(name));
            continue;
        };
        if descriptor.setting(field) != Setting::Default {
            refuse(Spot::Name(index, at), Fault::error(rules::FIELD.name, format!("`{name}` is given twice")));
            continue;
        }
        let setting = match known {
            Known::Early(number) => Setting::Given(*number as u64),
            Known::Late(number) => Setting::Late(number.map(|number| number as u64)),
            Known::Open(_) if !field.needs_number(block.target) => Setting::Late(None),
            Known::Open(fault) | Known::Malformed(fault) => {
                refuse(Spot::Value(index, at), fault.clone());
                if field.is_required() { Setting::Late(None) } else { Setting::Default }
            }
        };
        descriptor.set(field, setting);
    }
    let kernel = Kernel::new(block.subject, descriptor);
    if is_whole { kernel } else { kernel.incomplete() }
}

fn unknown(name: &str) -> Fault {
    const LONGEST: usize = 80;
    const MOST_EDITS: usize = 4;
    let fault = Fault::error(rules::FIELD.name, format!("a kernel descriptor has no field {}", quote(name)));
    let names = Field::ALL.iter().map(|field| field.name()).filter(|_| name.len() <= LONGEST);
    match names.map(|known| (strsim::osa_distance(known, &name.to_ascii_lowercase()), known)).min() {
        Some((..=MOST_EDITS, near)) => fault.help(format!("there is `{near}`")),
        _ => fault,
    }
}
