//! Call frames are set up and torn down in pairs, on every path.

use alloc::vec::Vec;

use super::graph::Graph;
use super::sink::{Sink, Site};
use crate::function::rules;
use crate::lists::refill;

#[derive(Clone, Copy)]
pub(super) enum Event {
    Setup(i64),
    Destroy(i64),
    Return,
}

#[derive(Default)]
pub(super) struct Frames {
    /// In layout order.
    events: Vec<(Site, Event)>,
    /// By block, once known: the size of the frame that is open on entry.
    entry: Vec<Option<Option<i64>>>,
}

impl Frames {
    #[inline]
    pub fn start(&mut self) {
        self.events.clear();
    }

    #[inline]
    pub fn record(&mut self, site: Site, event: Event) {
        self.events.push((site, event));
    }

    #[inline]
    pub fn settle(&mut self, blocks: usize, graph: &Graph, sink: &mut Sink<'_>) {
        if self.events.iter().all(|(_, event)| matches!(event, Event::Return)) {
            return;
        }
        refill(&mut self.entry, blocks, None);
        for &block in &graph.order {
            let mut open = *self.entry[block as usize].get_or_insert(None);
            let first = self.events.partition_point(|(site, _)| site.block < block);
            for &(site, event) in self.events[first..].iter().take_while(|(site, _)| site.block == block) {
                let mut error = |message: core::fmt::Arguments<'_>| sink.error(&rules::CALL_FRAME, site, message);
                match (event, open) {
                    (Event::Setup(_), Some(_)) => error(format_args!("a call frame is set up inside another")),
                    (Event::Setup(size @ ..0), _) => error(format_args!("a call frame cannot have {size} bytes")),
                    (Event::Destroy(_), None) => error(format_args!("no call frame is set up here")),
                    (Event::Destroy(size), Some(set_up)) if size != set_up => {
                        error(format_args!("this tears down {size} bytes of a call frame of {set_up}"));
                    }
                    (Event::Return, Some(_)) => error(format_args!("the function returns with a call frame set up")),
                    _ => {}
                }
                open = if let Event::Setup(size) = event { Some(size) } else { None };
            }
            for &next in graph.successors.of(block) {
                if *self.entry[next as usize].get_or_insert(open) != open {
                    let (from, to) = (sink.block(block), sink.block(next));
                    let message = format_args!("{from} and another path reach {to} with different call frames");
                    sink.error(&rules::CALL_FRAME, Site::block(next), message);
                }
            }
        }
    }
}
