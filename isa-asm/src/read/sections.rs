//! The directives that choose a section.

use rustc_hash::FxHashMap;

use super::Reader;
use crate::rules;
use crate::text::fault::{Fault, quote};
use crate::text::{lex, number};
use crate::unit::flag::{ALLOC, CODE, EXCLUDE, GROUP, LINK_ORDER, MERGE, RETAIN, STRINGS, THREAD_LOCAL, WRITE};
use crate::unit::{Chain, Contents, Item, Meaning, Section};

const PROGBITS: &str = "progbits";
const NOBITS: &str = "nobits";

/// The flags and the type that go with a name. With a `*`, they go with `name.anything` too.
const BY_NAME: &[(&str, u64, &str)] = &[
    (".text*", ALLOC | CODE, PROGBITS),
    (".init", ALLOC | CODE, PROGBITS),
    (".fini", ALLOC | CODE, PROGBITS),
    (".rodata*", ALLOC, PROGBITS),
    (".rodata1", ALLOC, PROGBITS),
    (".data*", ALLOC | WRITE, PROGBITS),
    (".data1", ALLOC | WRITE, PROGBITS),
    (".bss*", ALLOC | WRITE, NOBITS),
    (".tdata*", ALLOC | WRITE | THREAD_LOCAL, PROGBITS),
    (".tbss*", ALLOC | WRITE | THREAD_LOCAL, NOBITS),
    (".init_array*", ALLOC | WRITE, "init_array"),
    (".fini_array*", ALLOC | WRITE, "fini_array"),
    (".preinit_array*", ALLOC | WRITE, "preinit_array"),
];
/// These exist before the file names them, so it cannot give them other flags.
const STANDARD: &[&str] = &[".text", ".data", ".bss", ".rodata", ".tdata", ".tbss"];
/// Without flags, these are left out of raw output. Any other is kept, so that its data is not silently lost.
const NOT_LOADED: &[&str] = &[".debug", ".note", ".comment", ".AMDGPU"];

#[rustfmt::skip]
const FLAGS: &[(char, u64)] = &[
    ('a', ALLOC), ('w', WRITE), ('x', CODE), ('M', MERGE), ('S', STRINGS), ('G', GROUP), ('T', THREAD_LOCAL),
    ('o', LINK_ORDER), ('e', EXCLUDE), ('R', RETAIN), ('?', 0),
];

/// The same in the notation of Solaris, where `#` starts no comment.
const FLAG_WORDS: &[(&str, u64)] =
    &[("#alloc", ALLOC), ("#write", WRITE), ("#execinstr", CODE), ("#exclude", EXCLUDE), ("#tls", THREAD_LOCAL)];

#[rustfmt::skip]
const TYPES: &[&str] = &[
    PROGBITS, NOBITS, "note", "init_array", "fini_array", "preinit_array", "unwind", "llvm_odrtab", "llvm_linker_options",
    "llvm_call_graph_profile", "llvm_dependent_libraries", "llvm_sympart", "llvm_bb_addr_map", "llvm_offloading",
    "llvm_lto", "llvm_jt_sizes", "llvm_cfi_jump_table", "llvm_call_graph",
];

/// The chains are positions in the unit's list.
#[derive(Debug, Default)]
pub(super) struct State {
    pub current: u32,
    previous: Option<u32>,
    stack: Vec<(u32, Option<u32>)>,
    /// Whether an instruction needs no word with the current section.
    pub takes_instructions: bool,
    /// By its name and all else that tells it from another.
    by_key: FxHashMap<String, usize>,
    chains: FxHashMap<(usize, u32), u32>,
    ranked: u32,
}

/// What `.section` says.
#[derive(Default)]
struct Request<'a> {
    name: &'a str,
    /// Its group, the symbol that it is linked to, and its unique number.
    identity: String,
    flags: Option<u64>,
    kind: Option<&'static str>,
    entry_size: u64,
}

fn has_stem(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn parse_flags(written: &str) -> Result<u64, Fault> {
    let letters = lex::string(written)?;
    let flag = |letter| {
        let found = FLAGS.iter().find(|(known, _)| *known == letter).map(|(_, flag)| *flag);
        found.ok_or_else(|| Fault::syntax(format!("unknown flag {}", quote(&letter.to_string()))).at(written))
    };
    number::literal(&letters)
        .map_or_else(|| letters.chars().try_fold(0, |all, it| Ok(all | flag(it)?)), |all| Ok(all as u64))
}

fn parse_type(written: &str) -> Result<&'static str, Fault> {
    let name = written.strip_prefix(['@', '%']).map_or(lex::unquote(written), str::trim_ascii_start);
    let found = match number::literal(name) {
        Some(number) => Some(if number == 8 { NOBITS } else { PROGBITS }),
        None => TYPES.iter().copied().find(|known| *known == name),
    };
    found
        .filter(|_| name != written)
        .ok_or_else(|| Fault::syntax("expected a type, such as @progbits or @nobits").at(written))
}

impl Reader<'_> {
    /// Handles `name` if it is one of these directives.
    pub(super) fn section_directive(&mut self, name: &str, operands: &str) -> Option<Result<(), Fault>> {
        Some(match name {
            _ if STANDARD.contains(&name) => self
                .find_section(&Request { name, ..Request::default() })
                .and_then(|it| self.enter_subsection(it, operands)),
            ".section" => self.named_section(operands, false),
            ".pushsection" => {
                self.sections.stack.push((self.sections.current, self.sections.previous));
                self.named_section(operands, true)
            }
            ".popsection" => match self.sections.stack.pop() {
                Some((current, previous)) => self.switch(current).map(|()| self.sections.previous = previous),
                None => Err(Fault::error(rules::UNBALANCED_BLOCK, "`.popsection` has no `.pushsection`")),
            }
            .and(lex::nothing(operands)),
            ".previous" => match self.sections.previous {
                Some(previous) => self.switch(previous).and(lex::nothing(operands)),
                None => Err(Fault::unportable("`.previous` before any other section")),
            },
            ".subsection" => self.enter_subsection(self.section_index(), operands),
            _ => return None,
        })
    }

    pub(super) fn start_in_text(&mut self) -> Result<(), Fault> {
        self.find_section(&Request { name: ".text", ..Request::default() }).map(drop)
    }

    pub(super) fn section_index(&self) -> usize {
        self.unit.chains[self.sections.current as usize].section
    }

    pub(super) fn section(&self) -> &Section {
        &self.unit.sections[self.section_index()]
    }

    pub(super) fn section_mut(&mut self) -> &mut Section {
        let index = self.section_index();
        &mut self.unit.sections[index]
    }

    /// Gives the current section its place in the output, if it has none yet.
    #[inline]
    pub(super) fn rank_section(&mut self) {
        if self.section().rank.is_none() {
            self.sections.ranked += 1;
            self.section_mut().rank = Some(self.sections.ranked);
        }
    }

    /// Readies the current section for something other than zeros.
    pub(super) fn expect_contents(&mut self) -> Result<(), Fault> {
        let section = self.section_mut();
        if section.contents == Contents::OnlyZeros {
            let fault =
                Fault::error(rules::ZEROED_SECTION, format!("the section {} holds only zeros", quote(&section.name)));
            return Err(fault.help("put this in `.data` or `.text`"));
        }
        section.contents = Contents::Any;
        Ok(())
    }

    #[cold]
    pub(super) fn first_instruction(&mut self) -> Result<(), Fault> {
        self.rank_section();
        let section = self.section_mut();
        (section.is_loaded, section.has_instructions) = (true, true);
        self.expect_contents().map(|()| self.sections.takes_instructions = true)
    }

    /// Lets `write` add to a subsection of `.bss`, and comes back.
    pub(super) fn in_zeroed_section(
        &mut self,
        number: u32,
        write: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (current, previous) = (self.sections.current, self.sections.previous);
        let section = self.find_section(&Request { name: ".bss", ..Request::default() })?;
        let chain = self.chain(section, number);
        let outcome = self.switch(chain).and_then(|()| write(self));
        self.switch(current).map(|()| self.sections.previous = previous).and(outcome)
    }

    fn named_section(&mut self, operands: &str, may_have_subsection: bool) -> Result<(), Fault> {
        let mut list = lex::split_list(operands).peekable();
        let name = list.next().filter(|name| name.starts_with('"') || !name.is_empty() && !name.contains([' ', '\t']));
        let name =
            name.ok_or_else(|| Fault::syntax("expected the name of a section, and a comma before anything else"))?;
        let subsection = list.next_if(|next| may_have_subsection && !next.starts_with('"'));
        let mut request = Request { name: lex::unquote(name), ..Request::default() };
        // The section is entered in spite of a fault, so that what follows is not blamed for it.
        self.describe(&mut request, list).or_else(|fault| self.report(fault))?;
        let section = self.find_section(&request)?;
        self.enter_subsection(section, subsection.unwrap_or_default())
    }

    /// Reads `"flags", @type, entry size, linked symbol, group, comdat, unique, number`, as far as the flags call for them.
    fn describe<'t>(&self, request: &mut Request<'_>, list: impl Iterator<Item = &'t str>) -> Result<(), Fault> {
        let mut list = list.peekable();
        let Some(letters) = list.next() else { return Ok(()) };
        if letters.starts_with('#') {
            return [letters].into_iter().chain(list).try_for_each(|word| {
                let found = FLAG_WORDS.iter().find(|(known, _)| *known == word);
                *request.flags.get_or_insert(0) |= found.ok_or_else(|| Fault::syntax("unknown flag").at(word))?.1;
                Ok(())
            });
        }
        let flags = *request.flags.insert(parse_flags(letters)?);
        request.identity.extend(letters.contains('?').then_some('?'));
        request.kind = list.next().map(parse_type).transpose()?;
        let mut needed = |flag: u64, what: &str| match list.next_if(|_| flags & flag != 0) {
            None if flags & flag != 0 => {
                Err(Fault::syntax(format!("these flags call for a type, and then {what}")).at(letters))
            }
            operand => Ok(operand),
        };
        if let Some(size) = needed(MERGE, "the size of an entry")? {
            let positive = Some(self.count(size)?).filter(|size| *size > 0);
            request.entry_size = positive.ok_or_else(|| Fault::syntax("an entry has at least 1 byte").at(size))?;
        }
        if let Some(symbol) = needed(LINK_ORDER, "a symbol")?.filter(|symbol| *symbol != "0") {
            if !matches!(self.meaning(lex::name(symbol)?), Some(Meaning::Label { .. } | Meaning::Formula(_))) {
                return Err(
                    Fault::error(rules::UNDEFINED_SYMBOL, format!("{} is no earlier label", quote(symbol))).at(symbol)
                );
            }
            request.identity.extend(["\n", lex::unquote(symbol)]);
        }
        if let Some(group) = needed(GROUP, "the name of a group")? {
            request.identity.extend(["\n\n", lex::unquote(group)]);
            list.next_if_eq(&"comdat");
        }
        if let Some(word) = list.next_if_eq(&"unique") {
            let number =
                self.count(list.next().ok_or_else(|| Fault::syntax("expected a number after this").at(word))?)?;
            request.identity.extend(["\n\n\n", &number.to_string()]);
        }
        list.next().map_or(Ok(()), |extra| Err(Fault::syntax("the flags call for no such operand").at(extra)))
    }

    /// The section that is asked for, which is made if it is new.
    fn find_section(&mut self, request: &Request<'_>) -> Result<usize, Fault> {
        let (name, key) = (request.name, format!("{}\0{}", request.name, request.identity));
        let is_named = |stem: &str| stem.strip_suffix('*').map_or(name == stem, |stem| has_stem(name, stem));
        let by_name = BY_NAME.iter().find(|(stem, ..)| is_named(stem)).map(|(_, flags, kind)| (*flags, *kind));
        let (mut flags, mut kind) = by_name.unwrap_or((0, if name.starts_with(".note") { "note" } else { PROGBITS }));
        let (asked_flags, asked_kind) = (flags | request.flags.unwrap_or(0), request.kind.unwrap_or(kind));
        let index = self.sections.by_key.get(&key).copied().unwrap_or(self.unit.sections.len());
        if index == self.unit.sections.len() {
            if !STANDARD.contains(&name) || !request.identity.is_empty() {
                (flags, kind) = (asked_flags, asked_kind);
            }
            let is_small_zeroed = request.kind.is_none() && has_stem(name, ".sbss");
            let unsaid = request.flags.is_none() && !NOT_LOADED.iter().any(|stem| name.starts_with(stem));
            let chain = self.chain(index, 0);
            self.unit.sections.push(Section {
                name: name.to_owned(),
                flags,
                kind,
                entry_size: request.entry_size,
                contents: match kind {
                    NOBITS => Contents::OnlyZeros,
                    _ if is_small_zeroed => Contents::ZerosSoFar,
                    _ => Contents::Any,
                },
                is_loaded: flags & (ALLOC | CODE) != 0 || unsaid,
                has_instructions: false,
                alignment_log2: 0,
                start: self.unit.symbols.define_section(name, chain)?,
                rank: None,
            });
            self.sections.by_key.insert(key, index);
        }
        let section = &self.unit.sections[index];
        let says_anything = request.flags.is_some_and(|flags| flags != 0) || request.kind.is_some();
        let changed = [
            ("type", request.kind.is_some_and(|kind| kind != section.kind)),
            ("flags", says_anything && asked_flags != section.flags && !request.identity.starts_with('?')),
            ("entry size", says_anything && request.entry_size != section.entry_size),
        ];
        if let Some((what, _)) = changed.iter().find(|(_, is_changed)| *is_changed) {
            self.report(Fault::unportable(format!("a change to the {what} of the section {}", quote(name))))?;
        }
        Ok(index)
    }

    fn chain(&mut self, section: usize, number: u32) -> u32 {
        let chains = &mut self.unit.chains;
        *self.sections.chains.entry((section, number)).or_insert_with(|| {
            chains.push(Chain { section, number });
            chains.len() as u32 - 1
        })
    }

    fn enter_subsection(&mut self, section: usize, number: &str) -> Result<(), Fault> {
        let too_large = |_| Fault::syntax(format!("a subsection's number is at most {}", i32::MAX)).at(number);
        let number = if number.is_empty() { 0 } else { i32::try_from(self.count(number)?).map_err(too_large)? };
        let chain = self.chain(section, number as u32);
        self.switch(chain).map(|()| self.rank_section())
    }

    fn switch(&mut self, chain: u32) -> Result<(), Fault> {
        let before = std::mem::replace(&mut self.sections.current, chain);
        (self.sections.previous, self.sections.takes_instructions) = (Some(before), false);
        if chain == before {
            return Ok(());
        }
        self.unit.switches.try_reserve(1).map_err(Fault::out_of_memory)?;
        self.unit.switches.push((self.unit.statements.len() as u32, chain));
        self.push(Item::Switch(chain))
    }
}
