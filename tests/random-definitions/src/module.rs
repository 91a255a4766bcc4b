//! A random module: one to four instructions, of their own or round a format or a family, and their set.

use crate::dice::Dice;
use crate::encoding::encoding;
use crate::operand::{Operand, operands};
use crate::syntax::syntax;

const MNEMONICS: &[&str] = &["op", "OP", "op.w", "opw", "ld", "st", "go", "mv", "do"];

/// The source of the module for `seed`. Its `test` function puts the set through `support`'s.
pub fn module(seed: u64) -> String {
    let mut writer = Writer { dice: Dice::new(seed), items: Vec::new(), last: None };
    let (count, arch) = (writer.dice.pick(&[1, 1, 2, 2, 3, 4]), writer.dice.pick(&["plain", "plain", "based", "odd"]));
    (0..count).for_each(|number| writer.instruction(number, count));
    let (items, names) =
        (writer.items.join("\n"), (0..count).map(|number| format!("I{number}")).collect::<Vec<_>>().join(", "));
    format!(
        "use crate::support::{{{arch}::*, *}};\n{items}\ninstruction_set! {{ static SET: Toy = [{names}]; }}\n\
         pub fn test() {{ test_set!(SET, {names}); }}\n"
    )
}

struct Writer {
    dice: Dice,
    items: Vec<String>,
    /// The operands and the bits of the last instruction that had its own.
    last: Option<(Vec<Operand>, String)>,
}

fn fields(operands: &[Operand]) -> String {
    operands.iter().map(Operand::field).collect::<Vec<_>>().join(", ")
}

impl Writer {
    fn instruction(&mut self, number: usize, count: usize) {
        // Neighbours are often alike, since that is where two can be mistaken for each other.
        let twin = self.last.clone().filter(|_| self.dice.chance(35));
        let mut operands =
            twin.clone().map_or_else(|| operands(&mut self.dice, &mut self.items), |(operands, _)| operands);
        if twin.is_some() {
            self.vary(&mut operands);
        }
        let mnemonic = if self.dice.chance(50) { self.dice.pick(&MNEMONICS[..4]) } else { MNEMONICS[4 + number] };
        let mut keys = vec![format!("name = \"i{number}\"")];
        self.operation(&mut keys, &operands, number, count);
        let tag = if self.dice.chance(25) { self.dice.below(4) } else { number };
        let body = if self.dice.chance(65) {
            let bits = match twin {
                Some((_, bits)) if self.dice.chance(50) => bits,
                _ => encoding(&mut self.dice, &operands, &format!("{tag:02b}")),
            };
            keys.push(self.form(&operands, mnemonic, &bits));
            let body = format!("{{ {} }}", fields(&operands));
            self.last = Some((operands, bits));
            body
        } else {
            let opcode = match self.dice.chance(20) {
                true => format!("opcode({} => {tag}, not(A) => 3)", self.dice.pick(&["A", "A", "C", "B"])),
                false => format!("opcode = {}", if self.dice.slips() { 4 } else { tag }),
            };
            keys.push(format!("mnemonic = {mnemonic:?}, {opcode}"));
            let format = if self.dice.chance(50) { self.family(&operands) } else { self.format(&operands, "", true) };
            format!("(pub {format});")
        };
        let keys = keys.join(", ");
        self.items
            .push(format!("#[derive(Instruction, Clone, Copy)] #[instruction({keys})] pub struct I{number} {body}"));
    }

    /// Narrows an integer or a register, so that the operands may keep two encodings apart.
    fn vary(&mut self, operands: &mut [Operand]) {
        for operand in operands.iter_mut().filter(|operand| operand.ty.starts_with(['i', 'u']) && operand.high > 1) {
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
        keys.extend((dice.chance(25) && (other != number || dice.slips())).then(|| format!("overrides(I{other})")));
        if dice.chance(12) {
            let gate = if dice.chance(50) { format!("{} => ", dice.predicate()) } else { String::new() };
            keys.push(format!("{}({gate}{:?})", dice.pick(&["also", "renamed", "replaced"]), dice.pick(MNEMONICS)));
        }
        for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 2]) {
            let (shown, fixed): (Vec<_>, Vec<_>) =
                operands.iter().filter(|it| !it.is_hidden).partition(|_| dice.chance(55));
            let mut alias = vec![format!("\"{}{}\"", dice.pick(MNEMONICS), syntax(dice, shown.iter().copied()))];
            for operand in fixed {
                let source =
                    shown.iter().find(|other| other.ty == operand.ty || dice.slips()).filter(|_| dice.chance(40));
                let value = source.map_or(&operand.sample, |source| &source.name);
                alias.extend((!operand.has_default || dice.chance(60)).then(|| format!("{} = {value}", operand.name)));
            }
            alias.extend(dice.chance(15).then(|| format!("when = {}", dice.predicate())));
            alias.extend(dice.chance(15).then(|| "parse_only".to_owned()));
            keys.push(format!("alias({})", alias.join(", ")));
        }
    }

    /// The keys of a struct that has operands.
    fn form(&mut self, operands: &[Operand], mnemonic: &str, bits: &str) -> String {
        let dice = &mut self.dice;
        let text = syntax(dice, operands.iter().filter(|operand| !operand.is_hidden));
        let text = if mnemonic.is_empty() { text.strip_prefix(' ').unwrap_or(&text) } else { &text };
        let mut keys = vec![format!("isa = Toy, syntax = \"{mnemonic}{text}\"")];
        match dice.below(12) {
            0 => {}
            1 => {
                let (other, gate) = (
                    encoding(dice, operands, &bits[..bits.find([' ', ';']).unwrap_or(2)]),
                    dice.pick(&["!B", "!B", "A"]),
                );
                keys.push(format!("encoding({bits}, when = B), encoding({other}, when = {gate})"));
            }
            _ => keys.push(format!("encoding({bits})")),
        }
        keys.extend(
            dice.chance(12)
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
    fn format(&mut self, operands: &[Operand], more: &str, may_be_generic: bool) -> String {
        let (name, bits) = (format!("Form{}", self.items.len()), encoding(&mut self.dice, operands, "opcode[1:0]"));
        let (keys, mut operands) = (self.form(operands, "", &bits), operands.to_vec());
        let parameter =
            operands.iter_mut().find(|it| it.keys.is_empty() && may_be_generic).filter(|_| self.dice.chance(40));
        let argument = parameter.map(|operand| std::mem::replace(&mut operand.ty, "P".to_owned()));
        let (generics, fields) = (if argument.is_some() { "<P: Operand>" } else { "" }, fields(&operands));
        self.items.push(format!(
            "#[derive(Format, Clone, Copy)] #[format({keys}{more})] pub struct {name}{generics} {{ {fields} }}"
        ));
        argument.map_or(name.clone(), |argument| format!("{name}<{argument}>"))
    }

    fn family(&mut self, operands: &[Operand]) -> String {
        let mut narrow = operands.to_vec();
        self.vary(&mut narrow);
        narrow.retain(|operand| !operand.has_default || self.dice.chance(60));
        let declared = if self.dice.chance(50) { ", overrides_forms" } else { "" };
        let forms = [self.format(&narrow, declared, false), self.format(operands, "", false)].join(", ");
        let mut own: Vec<_> =
            operands.iter().filter(|operand| !operand.is_hidden && !self.dice.slips()).cloned().collect();
        for operand in &mut own {
            operand.keys.retain(|key| key.starts_with("default"));
            if operand.ty == "bool" && operand.keys.is_empty() {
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
