//! Reads the kernel descriptors and the metadata of an AMDGPU code object, and checks them.

use isa_amdgpu::kernel::metadata::{Reader, Value};
use isa_amdgpu::kernel::{Descriptor, Kernel, Kernels, Place as About, Problem};
use isa_core::Target;
use isa_core::flow::Builder;
use isa_report::Location;
use rmpv::ValueRef;

use crate::{Diagnostic, Mode, Object, Place};

/// The metadata's own keys nest five deep, and the decoder counts each level twice.
const MOST_DEPTH: usize = 128;

/// Attaches the kernels of `object` to its graph, and gives what is wrong with them but for their code.
pub(crate) fn attach<'a>(
    object: &Object<'a>,
    target: &dyn Fn(Mode<'a>) -> Target,
    builder: &mut Builder<'_>,
) -> Vec<Diagnostic<'a>> {
    let (descriptors, mut found) = (&object.descriptors, Vec::new());
    if descriptors.is_empty() && object.notes.is_empty() {
        return found;
    }
    let mut report = |kernel: Option<usize>, Problem { rule, severity, place, message, .. }| {
        let location = match (place, kernel) {
            (About::Metadata(note), _) => {
                Location { section: Some(object.notes[note as usize].0), ..Location::default() }
            }
            (_, kernel) => kernel.map(|kernel| descriptors[kernel].location).unwrap_or_default(),
        };
        let of = kernel.filter(|_| matches!(place, About::Metadata(_))).map(|kernel| descriptors[kernel].kernel);
        let own = Diagnostic::new(severity, rule.name, message, Place { location, code: &[] }).allowable_if(true);
        found.push(own.with_notes(of.map(|name| format!("this is of the kernel `{name}`"))));
    };
    let metadata = (0..).zip(&object.notes).map(|(index, (_, bytes))| read(bytes, index)).collect();
    let kernels =
        descriptors.iter().map(|it| Kernel::new(it.kernel, Descriptor::from_bytes(it.bytes, &target(it.mode))));
    builder.attach(Kernels::new(kernels.collect(), metadata, &mut report));
    found
}

/// What is left of a map or a list.
enum Rest<'v, 'a> {
    Map(std::slice::Iter<'v, (ValueRef<'a>, ValueRef<'a>)>),
    List(std::slice::Iter<'v, ValueRef<'a>>),
}

fn read(mut bytes: &[u8], place: u64) -> Reader {
    let mut reader = Reader::for_code_object();
    let document = match rmpv::decode::read_value_ref_with_max_depth(&mut bytes, MOST_DEPTH) {
        Ok(document) => document,
        Err(error) => {
            reader.refuse(place, format!("the metadata is not valid MessagePack: {error}"));
            return reader;
        }
    };
    let (mut next, mut open) = (Some(&document), Vec::new());
    loop {
        match next {
            Some(ValueRef::Map(pairs)) => {
                reader.map(place);
                open.push(Rest::Map(pairs.iter()));
            }
            Some(ValueRef::Array(items)) => {
                reader.list(place);
                open.push(Rest::List(items.iter()));
            }
            Some(leaf) => reader.value(value(leaf), place),
            None => {
                reader.end();
                open.pop();
            }
        }
        next = match open.last_mut() {
            Some(Rest::Map(pairs)) => pairs.next().map(|(key, value)| {
                reader.key(text(key).unwrap_or_default());
                value
            }),
            Some(Rest::List(items)) => items.next(),
            None => return reader,
        };
    }
}

fn text<'v>(value: &'v ValueRef<'_>) -> Option<&'v str> {
    if let ValueRef::String(text) = value { Some(text.as_str().unwrap_or(crate::read::NOT_UTF8)) } else { None }
}

fn value<'v>(leaf: &'v ValueRef<'_>) -> Value<'v> {
    match leaf {
        ValueRef::Integer(number) => number.as_u64().map_or(Value::Negative, Value::Number),
        ValueRef::Boolean(_) => Value::Flag,
        _ => text(leaf).map_or(Value::Other, Value::Text),
    }
}
