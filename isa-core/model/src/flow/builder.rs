//! Takes the instructions of a source in the order of the layout.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

use super::graph::{Placed, UNKNOWN};
use super::seen::Seen;
use super::{At, Graph, Id, Pool, Symbol};
use crate::{Context, Control, InstructionSet};

/// Functions of the C and C++ run-time libraries.
#[rustfmt::skip]
const NEVER_RETURN: &[&str] = &[
    "abort", "exit", "_exit", "_Exit", "quick_exit", "longjmp", "_longjmp", "siglongjmp", "__longjmp_chk",
    "pthread_exit", "thrd_exit", "err", "errx", "__assert_fail", "__assert_func", "__stack_chk_fail",
    "__chk_fail", "__libc_start_main", "__cxa_throw", "__cxa_rethrow", "_Unwind_Resume", "panic",
];

/// What a graph has [attached](Graph::attached) if a compiler wrote its code.
#[derive(Clone, Copy, Debug)]
pub struct Compiled;

/// The `e_flags` of an ELF header, which may name an ABI. A graph has them [attached](Graph::attached) if its file
/// shows them.
#[derive(Clone, Copy, Debug)]
pub struct ElfFlags(pub u32);

/// Code that a [`Graph`] can be made of.
pub trait Source {
    /// Gives `builder` the instructions, in the order of the layout.
    fn build(&self, builder: &mut Builder<'_>);
}

/// What a branch, a call or an address refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum To {
    /// The position of this [label](Builder::label).
    Label(u32),
    /// This address in this [section](Builder::section).
    Address(u32, u64),
    /// So many bytes from the instruction.
    Distance(i64),
    /// Something that is not in the graph.
    Outside,
}

/// Makes a [`Graph`]. Control falls from each instruction into the next one given, unless [`cut`](Self::cut) comes
/// between.
#[derive(Debug)]
pub struct Builder<'a> {
    pub(super) instructions: &'a InstructionSet,
    pub(super) graph: Graph,
    /// Each with its first position.
    pub(super) sections: Vec<(u32, At)>,
    /// By number, each label's position.
    pub(super) labels: Vec<Option<At>>,
    /// The labels that wait for the next instruction, and how many symbols do not.
    waiting: (Vec<u32>, usize),
    /// Each with whether it is a call.
    pub(super) jumps: Vec<(At, bool, To)>,
    pub(super) named: Vec<To>,
    /// The positions that the instruction before does not fall into.
    pub(super) cuts: Vec<At>,
    /// The positions after a function's end.
    pub(super) ends: Vec<At>,
    /// The positions after an instruction that may go elsewhere, or could not be read.
    pub(super) turns: Vec<At>,
    last_control: Option<Control>,
    seen: Seen,
}

impl<'a> Builder<'a> {
    /// An empty one, which decodes any data as `instructions`.
    #[inline]
    pub fn new(instructions: &'a InstructionSet) -> Self {
        let (graph, sections, labels, waiting, jumps, named, cuts, ends, turns, last_control, seen) =
            Default::default();
        Self { instructions, graph, sections, labels, waiting, jumps, named, cuts, ends, turns, last_control, seen }
    }

    /// The instructions that ids refer to.
    #[inline]
    pub fn pool(&mut self) -> &mut Pool {
        &mut self.graph.pool
    }

    /// Makes room for about so many more instructions.
    #[inline]
    pub fn reserve(&mut self, instructions: usize) {
        self.graph.placed.reserve(instructions);
    }

    /// The position that the next instruction will get.
    #[inline]
    pub fn next(&self) -> At {
        At(self.graph.len() as u32)
    }

    /// Starts the section of this number. Its addresses must ascend.
    #[inline]
    pub fn section(&mut self, number: u32) {
        self.cut();
        self.sections.push((number, self.next()));
    }

    /// Says that something other than code comes next. Labels and symbols since the last instruction are its own.
    #[inline]
    pub fn cut(&mut self) {
        self.waiting.0.drain(..).for_each(|label| self.labels[label as usize] = None);
        self.graph.symbols.truncate(self.waiting.1);
        if self.cuts.last() != Some(&self.next()) {
            self.cuts.push(self.next());
        }
    }

    /// Says that a function ends here, so that a call before this does not come back.
    #[inline]
    pub fn end_function(&mut self) {
        self.ends.push(self.next());
    }

    /// Says that a linker will align the next instruction, whatever its address is now.
    #[inline]
    pub fn align(&mut self) {
        self.graph.aligned.push(self.next());
    }

    /// Gives the next instruction a label. Their numbers should be dense.
    #[inline]
    pub fn label(&mut self, number: u32) {
        self.labels.resize(self.labels.len().max(number as usize + 1), None);
        self.labels[number as usize] = Some(self.next());
        self.waiting.0.push(number);
    }

    /// Gives the next instruction a symbol. It should be a function, or exported.
    #[inline]
    pub fn symbol(&mut self, name: &str, is_function: bool, is_exported: bool) {
        self.graph.symbols.push(Symbol { name: name.into(), at: self.next(), is_function, is_exported });
    }

    /// Adds an instruction of the [`pool`](Self::pool). `origin` is for the source to find it by.
    ///
    /// # Panics
    /// If the pool has no such id.
    #[inline]
    pub fn push(&mut self, id: Id, address: u64, origin: u32) {
        let control = self.graph.pool.stored[id as usize].flags.control();
        let distance = if control == Control::Next { None } else { self.graph.pool.get(id).distance() };
        self.place(Placed { address, id, origin }, Some(control), distance);
    }

    /// Adds an instruction that could not be read. Nothing is known after it.
    #[inline]
    pub fn push_unknown(&mut self, address: u64, origin: u32) {
        self.place(Placed { address, id: UNKNOWN, origin }, None, None);
    }

    /// Adds an instruction that was decoded from `bytes`.
    #[inline]
    pub fn push_decoded(&mut self, inst: &Context<'_>, bytes: &[u8], address: u64, origin: u32) {
        self.seen.prepare(inst.target(), self.graph.placed.capacity());
        let (id, control) = self.seen.get(bytes).unwrap_or_else(|| {
            let id = self.graph.pool.add(inst);
            let control = self.graph.pool.stored[id as usize].flags.control();
            self.seen.insert(bytes, id, control);
            (id, control)
        });
        let distance = if control == Control::Next { None } else { inst.distance() };
        self.place(Placed { address, id, origin }, Some(control), distance);
    }

    /// Adds the instruction whose whole encoding is `bytes`, on the subtarget of the last one
    /// [decoded](Self::push_decoded), if that is remembered and only goes on to the next. Tells whether it has.
    #[inline]
    pub fn push_repeat(&mut self, bytes: &[u8], address: u64, origin: u32) -> bool {
        let Some((id, Control::Next)) = self.seen.get(bytes) else { return false };
        self.place(Placed { address, id, origin }, Some(Control::Next), None);
        true
    }

    /// Says where the last instruction goes, in place of any distance that it holds. A jump through a table may be told
    /// several.
    #[inline]
    pub fn goes_to(&mut self, to: To) {
        let Some(last) = self.next().0.checked_sub(1).map(At) else { return };
        self.jumps.pop_if(|(from, _, to)| *from == last && matches!(to, To::Distance(_)));
        self.jumps.push((last, self.last_control == Some(Control::Call), to));
    }

    /// Says what the last instruction's destination is called. Some well-known functions never return.
    #[inline]
    pub fn goes_by(&mut self, name: &str) {
        match self.last_control().filter(|_| NEVER_RETURN.contains(&name)) {
            Some(Control::Call) => self.end_function(),
            Some(Control::Branch | Control::Indirect) => self.graph.fatal.push(At(self.next().0 - 1)),
            _ => {}
        }
    }

    /// Says that an operand of the last instruction is worked out from symbols.
    #[inline]
    pub fn symbolic(&mut self) {
        self.graph.symbolic.extend(self.next().0.checked_sub(1).map(At));
    }

    /// Says that data, or an instruction that does not go there, has this address.
    #[inline]
    pub fn names(&mut self, to: To) {
        self.named.push(to);
    }

    /// Says that a compiler wrote the code. It knew which calls never return, and put any block after those, so a call
    /// is not taken to fall into a block that is entered otherwise too.
    #[inline]
    pub fn compiled(&mut self) {
        self.attach(Compiled);
    }

    /// Gives the checks a fact about the code as a whole, which they find by its type.
    pub fn attach(&mut self, fact: impl Any + Send + Sync) {
        self.graph.attached.push(Box::new(fact));
    }

    /// Where control goes from the last instruction, if that could be read.
    #[inline]
    pub fn last_control(&self) -> Option<Control> {
        self.last_control
    }

    #[inline]
    fn place(&mut self, placed: Placed, control: Option<Control>, distance: Option<i64>) {
        if let Some(distance) = distance {
            self.jumps.push((self.next(), control == Some(Control::Call), To::Distance(distance)));
        }
        self.graph.placed.push(placed);
        if control != Some(Control::Next) {
            self.turns.push(self.next());
        }
        self.last_control = control;
        self.waiting.0.clear();
        self.waiting.1 = self.graph.symbols.len();
    }
}
