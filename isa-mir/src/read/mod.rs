//! Turns a function's text into a [`Body`].

mod blocks;
mod body;
mod derived;
mod frame;
mod instruction;
mod opcodes;
mod operands;
mod shape;
mod virtuals;

use std::fmt;

pub(crate) use body::Body;
use isa_core::function::mir::{Dialect, Signature};
use isa_core::function::{self, Opcode, Stage};
use isa_core::{Rule, Severity, Target, rules};
use rustc_hash::{FxHashMap, FxHashSet};

use self::instruction::Given;
use self::opcodes::{Candidate, Meaning};
use self::virtuals::ClassId;
use crate::diagnostic::{TRUNCATED_DUMP, UNCHECKED_FUNCTION};
use crate::input::Text;
use crate::text::header::{self, Header};
use crate::text::line::{self, Line};
use crate::text::log::{Dump, Margin};
use crate::text::operand::{Name, Table, Written};
use crate::text::{Malformed, lines, offset, yaml};
use crate::{Error, Source, limits};

/// Something wrong at a place in the text.
pub(crate) struct Note<'a> {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub message: String,
    pub at: &'a str,
    pub block: Option<u32>,
    /// A position in [`Body::instructions`].
    pub instruction: Option<usize>,
    pub operand: Option<usize>,
}

/// Something past a limit: where, what, and the limit.
type Excess<'a> = (&'a str, &'static str, usize);

pub(crate) struct Reader<'a> {
    dialect: &'static dyn Dialect,
    target: Target,
    pub body: Body<'a>,
    pub notes: Vec<Note<'a>>,
    pub unsupported: usize,
    /// Whether GlobalISel has selected the function's instructions.
    pub is_global: bool,

    // What names mean, kept for the whole file.
    opcodes: FxHashMap<&'a str, Meaning>,
    candidates: Vec<Candidate>,
    signatures: Vec<Signature>,
    classes: FxHashMap<&'a str, Option<ClassId>>,
    symbols: FxHashMap<&'a str, u32>,

    // The function being read.
    /// A log's margin. `None` in a MIR file, which leaves out the ties that a descriptor implies.
    margin: Option<Margin<'a>>,
    /// The entries of its tables, where the text declares them.
    objects: Option<FxHashSet<(Table, u32)>>,
    block_numbers: FxHashMap<u32, u32>,
    /// Whether the body has been searched for the classes that it declares.
    has_all_classes: bool,
    in_bundle: bool,
    /// The instruction being read, which notes then belong to.
    current: Option<usize>,
    excess: Option<Excess<'a>>,

    // The instruction being read.
    given: Vec<Given<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(dialect: &'static dyn Dialect, target: &Target) -> Self {
        Self {
            dialect,
            target: *target,
            body: Body::new(dialect),
            notes: Vec::new(),
            unsupported: 0,
            is_global: false,
            opcodes: FxHashMap::default(),
            candidates: Vec::new(),
            signatures: Vec::new(),
            classes: FxHashMap::default(),
            symbols: FxHashMap::default(),
            margin: None,
            objects: None,
            block_numbers: FxHashMap::default(),
            has_all_classes: false,
            in_bundle: false,
            current: None,
            excess: None,
            given: Vec::new(),
        }
    }

    pub fn read(&mut self, source: &Source<'a, '_>) -> Result<(), Error> {
        self.body.clear(source.size());
        self.notes.clear();
        self.block_numbers.clear();
        (self.unsupported, self.has_all_classes, self.in_bundle, self.current) = (0, false, false, None);
        match source.text {
            Text::Dump(dump) => self.dump(&dump),
            Text::Document(document, _) => match Header::read(document) {
                Ok(header) => self.document(&header, source),
                Err(malformed) => {
                    self.body.name = source.name();
                    self.malformed(malformed);
                }
            },
        }
        let Some((at, what, limit)) = self.excess.take() else { return Ok(()) };
        let before = &source.input.text.as_bytes()[..offset(source.input.text, at)];
        Err(Error::Limit { line: 1 + memchr::memchr_iter(b'\n', before).count(), what, limit })
    }

    fn dump(&mut self, dump: &Dump<'a>) {
        let Body { stage, frame, .. } = &mut self.body;
        (stage.ssa, stage.no_phis) = (dump.has("IsSSA"), dump.has("NoPHIs"));
        (stage.ties_rewritten, stage.no_virtual_registers) = (dump.has("TiedOpsRewritten"), dump.has("NoVRegs"));
        stage.tracks_liveness = dump.has("TracksLiveness");
        (frame.may_have_pointers, frame.may_have_spills) = (true, stage.no_virtual_registers);
        frame.has_prologue = dump.has_prologue;
        (self.body.name, self.is_global) = (dump.name, dump.has("Selected"));
        (self.margin, self.objects, self.body.lines) = (Some(dump.margin), None, dump.body);
        if !dump.complete {
            // Its last line may be cut short too.
            self.body.lines = dump.body.rsplit_once('\n').map_or(dump.body, |(whole, _)| whole);
            self.body.is_whole = false;
            self.note(&TRUNCATED_DUMP, dump.name, format_args!("this function's dump is cut short"));
        }
        self.statements();
        if dump.has("FailedISel") {
            self.discard();
        }
    }

    fn document(&mut self, header: &Header<'a>, source: &Source<'a, '_>) {
        (self.body.name, self.margin, self.body.lines) = (header.name, None, header.body);
        self.is_global = header.is_selected;
        self.declared_registers(header.registers);
        self.frame(header, source);
        self.statements();

        // LLVM works out what the file does not state.
        let body = &mut self.body;
        let mut stage = Stage::SSA;
        stage.tracks_liveness = header.tracks_liveness;
        stage.no_virtual_registers = header.no_virtual_registers.unwrap_or(false);
        stage.no_phis =
            header.no_phis.unwrap_or_else(|| body.instructions.iter().all(|inst| inst.opcode != Opcode::Phi));
        stage.ssa = header.is_ssa.unwrap_or_else(|| body.defines_each_register_once());
        body.stage = stage;

        if header.has_failed {
            self.discard();
        } else if body.blocks.is_empty() && self.notes.is_empty() {
            self.note(&UNCHECKED_FUNCTION, header.name, format_args!("this function has no body to check"));
        } else if !stage.ssa
            && !body.frame.adjusts_stack
            && let Some(setup) = body.instructions.iter().find(|inst| inst.opcode == Opcode::CallFrameSetup)
        {
            let at = setup.written_opcode.text(body.lines);
            let message = format_args!("a call frame is set up, but `frameInfo` lacks `adjustsStack: true`");
            self.note(&function::rules::CALL_FRAME, at, message);
            self.notes.last_mut().into_iter().for_each(|note| note.block = None);
        }
    }

    /// Takes nothing of a function that LLVM is about to throw away as checked.
    fn discard(&mut self) {
        let name = self.body.name;
        self.unsupported = self.body.instructions.len();
        self.notes.clear();
        self.body.clear(0);
        self.body.name = name;
        self.note(
            &UNCHECKED_FUNCTION,
            name,
            format_args!("GlobalISel has given up on this function, so it is not checked"),
        );
    }

    fn declared_registers(&mut self, list: &'a str) {
        // LLVM writes one register a line, and these lines are a third of its file.
        let mut rest = &list[list.len()..];
        for line in lines(list).filter(|line| !line.is_empty()) {
            let Some((id, class)) = header::register_line(line) else {
                rest = &list[offset(list, line)..];
                break;
            };
            if let Some(number) = self.limited(id, line, "an id") {
                let id = self.body.virtuals.id(Name::Numbered(number));
                self.declare(id, class);
            }
        }
        let (mut id, mut class) = (None, None);
        for (key, value) in yaml::scalars(rest) {
            match key {
                "" => (id, class) = (None, None),
                "id" => id = self.yaml_number(value),
                "class" => class = Some(value),
                _ => continue,
            }
            if let (Some(number), Some(class)) = (id, class) {
                let id = self.body.virtuals.id(Name::Numbered(number));
                self.declare(id, class);
            }
        }
    }

    fn yaml_number(&mut self, text: &'a str) -> Option<u32> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.malformed(Malformed { at: text, expected: "a number" });
            return None;
        }
        self.limited(text.parse().unwrap_or(u32::MAX), text, "an id")
    }

    /// The lines of the body, without what a log puts round them.
    fn body_lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (margin, is_log) = (self.margin.unwrap_or_default(), self.margin.is_some());
        let stripped = lines(self.body.lines).map(move |text| line::content(margin.strip(text)));
        // A log lists the frame, the tables and the function's live-ins first.
        stripped.skip_while(move |text| is_log && !text.starts_with("bb."))
    }

    fn statements(&mut self) {
        let mut written: Vec<Written<'a>> = Vec::new();
        for text in self.body_lines() {
            match line::line(text, &mut written) {
                Ok(Line::Blank) => {}
                Ok(Line::Block { number, abnormal_entry }) => self.start_block(text, number, abnormal_entry),
                Ok(_) if self.body.blocks.is_empty() => {
                    self.malformed(Malformed { at: text, expected: "a block's label" })
                }
                Ok(Line::Successors) => self.successors(&written),
                Ok(Line::LiveIns) => self.live_ins(&written),
                Ok(Line::EndOfBundle) => self.bundle(false, text),
                Ok(Line::Instruction(statement)) => self.instruction(&statement, &written),
                Err(malformed) => self.malformed(malformed),
            }
            if self.excess.is_some() {
                return;
            }
        }
        self.finish_blocks();
    }

    fn bundle(&mut self, open: bool, at: &'a str) {
        if std::mem::replace(&mut self.in_bundle, open) == open {
            self.malformed(Malformed {
                at,
                expected: if open { "`}` before another bundle" } else { "no `}` outside a bundle" },
            });
        }
    }

    fn limited(&mut self, number: u32, at: &'a str, what: &'static str) -> Option<u32> {
        if number > limits::NUMBER {
            self.excess.get_or_insert((at, what, limits::NUMBER as usize));
        }
        (number <= limits::NUMBER).then_some(number)
    }

    fn malformed(&mut self, Malformed { at, expected }: Malformed<'a>) {
        self.body.is_whole = false;
        self.note(&rules::SYNTAX, at, format_args!("expected {expected}"));
    }

    #[cold]
    fn note(&mut self, rule: &'static Rule, at: &'a str, message: fmt::Arguments<'_>) {
        let (block, instruction) = (self.body.blocks.last().map(|block| block.number), self.current);
        self.notes.push(Note {
            rule,
            severity: rule.severity,
            message: message.to_string(),
            at,
            block,
            instruction,
            operand: None,
        });
    }
}
