//! The directives that choose a section.

use rustc_hash::FxHashMap;

use super::Reader;
use crate::diagnostic::Fault;
use crate::program::{Item, Section};
use crate::{lex, rules};

/// Sections that are loaded into memory even if the directive gives no flags.
const LOADED: &[&str] =
    &[".data", ".rodata", ".bss", ".sdata", ".srodata", ".sbss", ".tdata", ".tbss", ".init_array", ".fini_array"];
const CODE: &[&str] = &[".text", ".init", ".fini"];
const ZEROED: &[&str] = &[".bss", ".sbss", ".tbss"];

/// Positions in the program's list of sections.
#[derive(Debug)]
pub(super) struct SectionState {
    pub current: usize,
    previous: usize,
    stack: Vec<(usize, usize)>,
    by_name: FxHashMap<String, usize>,
    subsections: FxHashMap<(usize, u64), usize>,
}

impl Default for SectionState {
    fn default() -> Self {
        let by_name = FxHashMap::from_iter([(".text".to_owned(), 0)]);
        Self { current: 0, previous: 0, stack: Vec::new(), by_name, subsections: FxHashMap::default() }
    }
}

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn section_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            ".text" | ".data" | ".bss" | ".rodata" => {
                let section = self.section(name, None);
                self.enter_subsection(section, operands)
            }
            ".section" => self.named_section(operands),
            ".pushsection" => {
                self.sections.stack.push((self.sections.current, self.sections.previous));
                self.named_section(operands)
            }
            ".popsection" => match self.sections.stack.pop() {
                Some((current, previous)) => {
                    self.switch(current);
                    self.sections.previous = previous;
                    Ok(())
                }
                None => Err(Fault::error(rules::UNBALANCED_BLOCK, "`.popsection` has no `.pushsection`")),
            },
            ".previous" => {
                self.switch(self.sections.previous);
                Ok(())
            }
            ".subsection" => self.enter_subsection(self.program.sections[self.sections.current].parent, operands),
            ".comm" | ".common" | ".lcomm" => self.common(operands),
            _ => return None,
        })
    }

    fn named_section(&mut self, operands: &str) -> Result<(), Fault> {
        let mut list = lex::split_list(operands);
        let Some(name) = list.next().filter(|name| !name.is_empty()) else {
            return Err(Fault::syntax("expected the name of a section"));
        };
        let mut next = list.next();
        let subsection = next.take_if(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        let section = self.section(lex::unquote(name), next.or_else(|| list.next()));
        self.enter_subsection(section, subsection.unwrap_or_default())
    }

    fn section(&mut self, name: &str, flags: Option<&str>) -> usize {
        if let Some(&known) = self.sections.by_name.get(name) {
            return known;
        }
        let is = |stems: &[&str]| {
            stems
                .iter()
                .any(|stem| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
        };
        let has = |flag| flags.is_some_and(|flags| flags.contains(flag));
        let (index, code) = (self.program.sections.len(), has('x') || is(CODE));
        // A section of the user's own with no flags is kept, so that its data is not silently lost.
        let own =
            flags.is_none() && ![".debug", ".note", ".comment", ".AMDGPU"].iter().any(|stem| name.starts_with(stem));
        let loaded = code || has('a') || is(LOADED) || own;
        self.program.sections.push(Section { parent: index, subsection: 0, code, loaded, zeroed: is(ZEROED) });
        self.sections.by_name.insert(name.to_owned(), index);
        index
    }

    fn enter_subsection(&mut self, parent: usize, number: &str) -> Result<(), Fault> {
        let subsection = if number.is_empty() { 0 } else { self.count(number)? };
        let sections = &mut self.program.sections;
        let section = match subsection {
            0 => parent,
            _ => *self.sections.subsections.entry((parent, subsection)).or_insert_with(|| {
                sections.push(Section { subsection, ..sections[parent] });
                sections.len() - 1
            }),
        };
        self.switch(section);
        Ok(())
    }

    fn switch(&mut self, section: usize) {
        self.sections.previous = std::mem::replace(&mut self.sections.current, section);
        if section != self.sections.previous {
            self.push(Item::Section(section));
            self.position.lose_count();
        }
    }

    /// Reserves room for a symbol in `.bss`.
    fn common(&mut self, operands: &str) -> Result<(), Fault> {
        let [name, size, alignment] = lex::operands(operands)?;
        let (name, current, previous) = (lex::name(name)?, self.sections.current, self.sections.previous);
        let section = self.section(".bss", None);
        self.switch(section);
        let aligned = if alignment.is_empty() { Ok(()) } else { self.align(alignment, false, 1) };
        let outcome = aligned.and_then(|()| self.label(name)).and_then(|()| self.fill(size, 1, ""));
        self.switch(current);
        self.sections.previous = previous;
        outcome
    }
}
