//! What a dialect gets to see of its blocks, once the whole file has been read.

use isa_core::Target;
use isa_core::flow::Builder;

use crate::text::fault::Fault;

/// Checks the blocks and the texts in another language, and gives what the checks across instructions need of them.
pub(crate) type Describe = fn(&[Block<'_>], &[&str], &mut dyn FnMut(Spot, Fault)) -> Attach;

/// Tells a graph's builder of the blocks.
pub(crate) type Attach = Box<dyn Fn(&mut Builder<'_>) + Send + Sync>;

/// A block of fields.
#[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
pub(crate) struct Block<'a> {
    /// The symbol of the code that it describes.
    pub subject: &'a str,
    pub target: &'a Target,
    pub fields: Vec<(&'a str, Known)>,
}

/// What is known of a field's value.
#[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
pub(crate) enum Known {
    /// It is this number on its own line.
    Early(i64),
    /// It is a number by the end of the file. One that depends on the layout is not given.
    Late(Option<i64>),
    /// It never becomes a number, for this reason.
    Open(Fault),
    Malformed(Fault),
}

/// Where a fault is. Blocks, fields and texts go by their positions.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "amdgpu"), expect(dead_code))]
pub(crate) enum Spot {
    Block(usize),
    /// The name of a field of a block.
    Name(usize, usize),
    Value(usize, usize),
    /// So many characters into a text.
    Text(usize, usize),
}
