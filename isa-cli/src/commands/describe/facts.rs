//! Puts a descriptor into words.

use isa_core::descriptor::{Encoding, Form, OperandInfo, Piece};
use isa_core::{Allowed, Descriptor, Flags, Reg, Target, instances};

pub struct Operand {
    pub name: &'static str,
    pub role: &'static str,
    pub allowed: String,
    pub constraints: Vec<String>,
}

pub struct Facts {
    pub name: String,
    pub syntax: String,
    pub doc: &'static str,
    pub requires: String,
    pub operands: Vec<Operand>,
    pub implicit_uses: Vec<String>,
    pub implicit_defs: Vec<String>,
    pub flags: Vec<&'static str>,
    /// Those that it has only with some operands.
    pub flags_by_operands: Vec<&'static str>,
    pub rules: Vec<&'static str>,
    pub aliases: Vec<String>,
    pub llvm_names: Vec<String>,
    pub length: Option<u8>,
    /// Words to follow the length, if a literal can add to it.
    pub trailing: String,
    /// Ranges of bits from the highest down, and what each holds.
    pub layout: Vec<(String, String)>,
}

impl Facts {
    /// `asked` is the name that it was asked for by, which may be an alias that fixes operands.
    pub fn new(descriptor: Descriptor, target: &Target, asked: &str) -> Self {
        let (definition, form, encoding) = (descriptor.definition(), descriptor.form(), descriptor.encoding(target));
        let name = descriptor.mnemonic(target).to_string();
        let show = |reg: Reg| reg.display(target.arch()).to_string();
        let operands = form.operands.iter().enumerate().filter(|(_, info)| is_present(info, target));
        let aliases = definition.aliases.iter().filter(|alias| alias.when.holds(target));
        let shapes: Vec<_> =
            form.mir.iter().filter(|shape| shape.when.holds(target)).map(|shape| shape.suffix).collect();
        let suffixes = if form.mir.is_empty() { &[""][..] } else { &shapes };
        let choices = operands.clone().flat_map(|(_, info)| Allowed::new(info, target).choices());
        let trailing = choices.map(|choice| choice.trailing).max().filter(|bytes| *bytes > 0);
        let mut rules: Vec<_> = descriptor.rules().map(|rule| rule.name).collect();
        rules.sort_unstable();
        rules.dedup();
        let (flags, flags_by_operands) = flags(descriptor, target, asked);
        Self {
            syntax: format!("{name}{}", syntax(form.syntax, form, target)),
            name,
            doc: descriptor.doc(),
            requires: descriptor.requirements().to_string(),
            operands: operands.map(|(at, info)| operand(descriptor, at, info, target)).collect(),
            implicit_uses: descriptor.implicit_uses(target).map(show).collect(),
            implicit_defs: descriptor.implicit_defs(target).map(show).collect(),
            flags,
            flags_by_operands,
            rules,
            aliases: aliases
                .map(|alias| format!("{}{}", alias.mnemonic, syntax(alias.syntax, alias.form(form), target)))
                .collect(),
            llvm_names: definition
                .llvm_names
                .iter()
                .flat_map(|stem| suffixes.iter().map(move |end| format!("{stem}{end}")))
                .collect(),
            length: encoding.map(|encoding| encoding.len),
            trailing: trailing.map(|bytes| format!(", and {bytes} more with a literal")).unwrap_or_default(),
            layout: encoding.map(|encoding| layout(descriptor, encoding, target)).unwrap_or_default(),
        }
    }
}

/// The flags that it always has when it is written as `asked`, and those that its operands decide.
fn flags(descriptor: Descriptor, target: &Target, asked: &str) -> (Vec<&'static str>, Vec<&'static str>) {
    /// Enough to try each register in each place.
    const SAMPLES: u64 = 512;
    let (definition, form) = (descriptor.definition(), descriptor.form());
    let is_own = definition.mnemonics(target).any(|own| own.eq_ignore_ascii_case(asked));
    let alias = definition.aliases.iter().find(|alias| !is_own && alias.mnemonic.eq_ignore_ascii_case(asked));
    let sample = |seed| {
        let mut inst = instances::legal(descriptor, target, seed)?;
        for preset in alias.iter().flat_map(|alias| alias.presets) {
            let (at, value) = preset.resolve(form, inst.values())?;
            inst.values_mut()[at] = value;
        }
        Some(inst.context(target).flags())
    };
    let seeds = if definition.flow.or(form.flow).is_some() { 0..SAMPLES } else { 0..0 };
    let samples: Vec<_> = seeds.filter_map(sample).collect();
    let all = samples.iter().copied().fold(descriptor.flags(), Flags::union);
    all.names().partition(|name| samples.iter().all(|flags| flags.names().any(|own| own == *name)))
}

fn is_present(info: &OperandInfo, target: &Target) -> bool {
    !info.ty.is_nil() && info.requires.holds(target)
}

fn operand(descriptor: Descriptor, at: usize, info: &'static OperandInfo, target: &Target) -> Operand {
    let tie = info.tied.map(|def| format!("tied to {}", descriptor.operands()[usize::from(def)].name));
    let others = [
        (descriptor.is_early_clobber(at), "early-clobber"),
        (info.variadic, "any number of them"),
        (info.width.is_some(), "the other operands set its width"),
        (info.ty.pc_relative.is_some(), "relative to the instruction"),
        (info.default.is_some(), "optional"),
    ];
    Operand {
        name: info.name,
        role: if info.def { "def" } else { "use" },
        allowed: Allowed::new(info, target).to_string(),
        constraints: tie
            .into_iter()
            .chain(others.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words.to_owned()))
            .collect(),
    }
}

/// The operands by name, with what may be left out in braces.
fn syntax(mut pieces: &[Piece], form: &Form, target: &Target) -> String {
    let mut text = String::new();
    while let [piece, rest @ ..] = pieces {
        pieces = rest;
        match *piece {
            Piece::Text(literal) => text.push_str(literal),
            Piece::Group { len, .. } => {
                let (group, after) = rest.split_at(len.into());
                if group.iter().filter_map(|piece| piece.operand(form)).all(|at| is_present(&form.operands[at], target))
                {
                    text.extend(["{", &syntax(group, form, target), "}"]);
                }
                pieces = after;
            }
            _ => text.extend(piece.operand(form).map(|at| form.operands[at].name)),
        }
    }
    text
}

/// What one bit of an instruction holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bit {
    Fixed(bool),
    /// An operand, and which of its bits.
    Operand(u8, u8),
    Modifier(u8),
    Ignored,
}

fn layout(descriptor: Descriptor, encoding: &Encoding, target: &Target) -> Vec<(String, String)> {
    let pattern = encoding.pattern(descriptor.definition().opcode(target).unwrap_or(0));
    let bit = |at: u8| {
        let segment = encoding.operands.iter().find(|segment| (segment.at..segment.at + segment.len).contains(&at));
        match segment {
            _ if encoding.mask.bit(at.into()) => Bit::Fixed(pattern.bit(at.into())),
            Some(segment) if descriptor.operands()[usize::from(segment.operand)].ty.is_nil() => Bit::Fixed(false),
            Some(segment) if segment.mark => Bit::Modifier(segment.operand),
            Some(segment) => Bit::Operand(segment.operand, segment.from + at - segment.at),
            None => Bit::Ignored,
        }
    };
    let bits: Vec<_> = (0..8 * encoding.len).rev().map(|at| (at, bit(at))).collect();
    let runs = bits.chunk_by(|(_, high), (_, low)| match (*high, *low) {
        (Bit::Fixed(_), Bit::Fixed(_)) | (Bit::Ignored, Bit::Ignored) => true,
        (Bit::Operand(a, upper), Bit::Operand(b, lower)) => a == b && upper == lower + 1,
        _ => false,
    });
    let range = |high: u8, count: usize| {
        if count == 1 { high.to_string() } else { format!("{high}:{}", usize::from(high) + 1 - count) }
    };
    let name = |operand: u8| descriptor.operands()[usize::from(operand)].name;
    let row = |run: &[(u8, Bit)]| {
        let content = match run[0].1 {
            Bit::Fixed(_) => run.iter().map(|(_, bit)| if *bit == Bit::Fixed(true) { '1' } else { '0' }).collect(),
            Bit::Operand(operand, high) => {
                let not = if encoding.inverted().bit(run[0].0.into()) { "!" } else { "" };
                format!("{not}{}[{}]", name(operand), range(high, run.len()))
            }
            Bit::Modifier(operand) => format!("a modifier of {}", name(operand)),
            Bit::Ignored => "ignored".to_owned(),
        };
        (range(run[0].0, run.len()), content)
    };
    runs.map(row).collect()
}
