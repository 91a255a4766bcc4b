//! A random module: one to four instructions, of their own or round a format or a family, and their set.

use crate::alias::alias;
use crate::coded::views;
use crate::dice::Dice;
use crate::encoding::encoding;
use crate::operand::{Operand, operands};
use crate::syntax::{Layout, text};

const MNEMONICS: &[&str] = &["op", "OP", "op.w", "opw", "ld", "st", "go", "mv", "do"];

/// The source of the module for `seed`. Its `test` function puts the set through `support`'s.
pub fn module(seed: u64) -> String {
    let plan = Plan { layout: Layout::Plain, computes: false, may_split: false };
    let mut writer = Writer { dice: Dice::new(seed), items: Vec::new(), last: None, plan };
    // An elaborate instruction takes longer to compile, and has more ways to be refused.
    let counts = if writer.dice.elaborates() { [1, 1, 1, 1, 2, 2] } else { [1, 1, 2, 2, 3, 4] };
    let counts = if writer.dice.turn.is_some() { &counts[..1] } else { &counts };
    let (count, arch) = (writer.dice.pick(counts), writer.dice.pick(&["plain", "plain", "based", "odd"]));
    let arch = match writer.dice.elaborates() && writer.dice.chance(20) {
        true => format!("crate::toy!(own with {});\nuse own::*;", views(&mut writer.dice)),
        false => format!("use crate::support::{arch}::*;"),
    };
    (0..count).for_each(|number| writer.instruction(number, count));
    let (items, names) =
        (writer.items.join("\n"), (0..count).map(|number| format!("I{number}")).collect::<Vec<_>>().join(", "));
    format!(
        "use crate::support::*;\n{arch}\n{items}\ninstruction_set! {{ static SET: Toy = [{names}]; }}\n\
         pub fn test() {{ test_set!(SET, {names}); }}\n"
    )
}

struct Writer {
    dice: Dice,
    items: Vec<String>,
    /// The operands and the bits of the last instruction that had its own.
    last: Option<(Vec<Operand>, String)>,
    plan: Plan,
}

/// What the parts of the instruction in hand must agree on.
struct Plan {
    layout: Layout,
    /// Whether its aliases have closures.
    computes: bool,
    /// Whether it may have a compound or an optional word.
    may_split: bool,
}

/// What goes before the `derive` of a struct with these operands.
fn includes(operands: &[Operand]) -> &'static str {
    if operands.iter().any(|operand| operand.is_compound) { "#[includes] " } else { "" }
}

fn fields(operands: &[Operand]) -> String {
    operands.iter().map(Operand::field).collect::<Vec<_>>().join(", ")
}

impl Writer {
    fn instruction(&mut self, number: usize, count: usize) {
        // Neighbours are often alike, since that is where two can be mistaken for each other.
        let twin = self.last.clone().filter(|_| self.dice.chance(35));
        let (is_own, is_family) =
            self.dice.pick(&[(true, false), (true, false), (true, false), (false, false), (false, true)]);
        let computes = (!is_family || self.dice.slips()) && self.dice.elaborates() && self.dice.chance(45);
        let may_split = !is_family && !computes;
        self.plan = Plan { layout: Layout::pick(&mut self.dice), computes, may_split };
        let mut operands =
            twin.clone().map_or_else(|| operands(&mut self.dice, &mut self.items, may_split), |(operands, _)| operands);
        if twin.is_some() {
            self.vary(&mut operands);
        }
        let mnemonic = if self.dice.chance(50) { self.dice.pick(&MNEMONICS[..4]) } else { MNEMONICS[4 + number] };
        let mut keys = vec![format!("name = \"i{number}\"")];
        self.operation(&mut keys, &operands, number, count);
        let tag = if self.dice.chance(25) { self.dice.below(4) } else { number };
        let before = if is_own { includes(&operands) } else { "" };
        let body = if is_own {
            let bits = match twin {
                Some((_, bits)) if self.dice.chance(50) => bits,
                _ => encoding(&mut self.dice, &operands, (&format!("{tag:02b}"), 2), may_split),
            };
            keys.push(self.form(&operands, mnemonic, &bits, (&format!("{tag:02b}"), 2)));
            let body = format!("{{ {} }}", fields(&operands));
            self.last = Some((operands, bits));
            body
        } else {
            let opcode = match self.dice.chance(20) {
                true => format!("opcode({} => {tag}, not(A) => 3)", self.dice.pick(&["A", "A", "C", "B"])),
                false => format!("opcode = {}", if self.dice.slips() { 4 } else { tag }),
            };
            let is_sign = self.plan.layout == Layout::Free && self.dice.chance(50);
            let mnemonic = if is_sign { self.dice.pick(&["+=", "<<=", "=", "s>", "-"]) } else { mnemonic };
            keys.push(format!("mnemonic = {mnemonic:?}, {opcode}"));
            let format =
                if is_family { self.family(&operands) } else { self.format(&operands, ("opcode[1:0]", 2), "", true) };
            format!("(pub {format});")
        };
        let keys = keys.join(", ");
        self.items.push(format!(
            "{before}#[derive(Instruction, Clone, Copy)] #[instruction({keys})] pub struct I{number} {body}"
        ));
    }

    /// Narrows an integer or a register, so that the operands may keep two encodings apart.
    fn vary(&mut self, operands: &mut [Operand]) {
        for operand in operands.iter_mut().filter(|operand| operand.is_integer() && operand.high > 1) {
            let most = (1 << (operand.high - 1)) - 1;
            let from = self.dice.between(if operand.ty.starts_with('i') { -most } else { 0 }, most) >> operand.low
                << operand.low;
            let to = self.dice.between(from, most) >> operand.low << operand.low;
            if self.dice.chance(60) && operand.keys[0].starts_with("range") {
                operand.keys[0] = format!("range = {from}..={to}");
            }
        }
    }

    /// The keys that an instruction has whatever its shape.
    fn operation(&mut self, keys: &mut Vec<String>, operands: &[Operand], number: usize, count: usize) {
        let dice = &mut self.dice;
        keys.extend(dice.chance(20).then(|| format!("requires = {}", dice.predicate())));
        keys.extend(
            dice.chance(10)
                .then(|| dice.pick(&["flags(load)", "flags(branch, conditional)", "reads(A => R::new(1))"]).to_owned()),
        );
        let other = if dice.slips() { dice.below(count) } else { dice.below(number.max(1)) };
        // Searching for a word of wide ranges that an instruction leaves to itself takes the compiler minutes.
        let is_narrow = operands.iter().all(|operand| operand.high <= 12);
        keys.extend(
            (dice.chance(25) && (other != number || dice.slips() && is_narrow)).then(|| format!("overrides(I{other})")),
        );
        if dice.chance(12) && (self.plan.layout != Layout::Free || dice.slips()) {
            let gate = if dice.chance(50) { format!("{} => ", dice.predicate()) } else { String::new() };
            keys.push(format!("{}({gate}{:?})", dice.pick(&["also", "renamed", "replaced"]), dice.pick(MNEMONICS)));
        }
        let computes = self.plan.computes;
        let has_compound = operands.iter().any(|operand| operand.is_compound) && !dice.slips();
        for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 2]).max(u8::from(computes)) * u8::from(!has_compound) {
            let mnemonic =
                if computes && dice.chance(70) { format!("as{}", keys.len()) } else { dice.pick(MNEMONICS).to_owned() };
            keys.push(alias(dice, operands, &mnemonic, computes));
        }
    }

    /// The keys of a struct that has operands.
    fn form(&mut self, operands: &[Operand], mnemonic: &str, bits: &str, tag: (&str, u32)) -> String {
        let dice = &mut self.dice;
        let layout = if dice.slips() { Layout::pick(dice) } else { self.plan.layout };
        let text = text(dice, layout, mnemonic, operands.iter().filter(|operand| !operand.is_hidden));
        let mut keys = vec![format!("isa = Toy, syntax = \"{text}\"")];
        match dice.below(12) {
            0 => {}
            1 if !bits.contains(")?") || dice.slips() => {
                let (other, gate) = (encoding(dice, operands, tag, false), if dice.slips() { "A" } else { "!B" });
                keys.push(format!("encoding({bits}, when = B), encoding({other}, when = {gate})"));
            }
            _ => keys.push(format!("encoding({bits})")),
        }
        keys.extend(
            (dice.chance(12) && (layout == Layout::Plain || dice.slips()))
                .then(|| format!("suffixes({})", dice.pick(&["\".w\", \"\"", "\"w\"", "\"\", \".w\"", "\"_x\""]))),
        );
        let needs_rule = keys.concat().contains("]=") || operands.iter().any(|it| it.keys.concat().contains("restore"));
        if needs_rule || dice.chance(12) {
            keys.push(format!(
                "rules({})",
                if dice.slips() { "misspelt" } else { dice.pick(&["idle", "ordered", "unordered"]) }
            ));
        }
        keys.join(", ")
    }

    /// Declares a format, and gives its type.
    fn format(&mut self, operands: &[Operand], tag: (&str, u32), more: &str, may_be_generic: bool) -> String {
        let (name, bits) =
            (format!("Form{}", self.items.len()), encoding(&mut self.dice, operands, tag, self.plan.may_split));
        let (keys, mut operands) = (self.form(operands, "", &bits, tag), operands.to_vec());
        let parameter =
            operands.iter_mut().find(|it| it.keys.is_empty() && may_be_generic).filter(|_| self.dice.chance(40));
        let argument = parameter.map(|operand| std::mem::replace(&mut operand.ty, "P".to_owned()));
        let (generics, fields) = (if argument.is_some() { "<P: Operand>" } else { "" }, fields(&operands));
        self.items.push(format!(
            "{}#[derive(Format, Clone, Copy)] #[format({keys}{more})] pub struct {name}{generics} {{ {fields} }}",
            includes(&operands)
        ));
        argument.map_or(name.clone(), |argument| format!("{name}<{argument}>"))
    }

    fn family(&mut self, operands: &[Operand]) -> String {
        let mut narrow = operands.to_vec();
        self.vary(&mut narrow);
        let optional = operands.iter().rfind(|it| !it.has_default && !it.is_hidden).filter(|_| self.dice.elaborates());
        let is_optional = |operand: &Operand| optional.is_some_and(|it| it.name == operand.name);
        narrow.retain(|operand| !is_optional(operand) && (!operand.has_default || self.dice.chance(60)));
        let declared = if self.dice.chance(50) { ", overrides_forms" } else { "" };
        let tags = self.dice.pick(&[[("opcode[1:0]", 2); 2], [("opcode[1:0] 0", 3), ("opcode[1:0] 1", 3)]]);
        let forms =
            [self.format(&narrow, tags[0], declared, false), self.format(operands, tags[1], "", false)].join(", ");
        let mut own: Vec<_> =
            operands.iter().filter(|operand| !operand.is_hidden && !self.dice.slips()).cloned().collect();
        for operand in &mut own {
            operand.keys.retain(|key| key.starts_with("default"));
            if is_optional(operand) {
                operand.ty = format!("Option<{}>", operand.ty);
            } else if operand.ty == "bool" && operand.keys.is_empty() {
                operand.keys.push("default".to_owned());
            }
        }
        let (name, fields) = (format!("Family{}", self.items.len()), fields(&own));
        self.items.push(format!(
            "#[derive(Format, Clone, Copy)] #[format(isa = Toy, forms({forms}))] pub struct {name} {{ {fields} }}"
        ));
        name
    }
}
