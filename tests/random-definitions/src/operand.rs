//! Random operands.

use crate::coded::{coded, computed, fix};
use crate::compound::compound;
use crate::dice::Dice;

#[derive(Clone, Default)]
pub struct Operand {
    pub name: String,
    pub ty: String,
    pub keys: Vec<String>,
    /// The bits of its code that need a place, from `low` up to but not including `high`.
    pub low: u32,
    pub high: u32,
    /// Something that it probably takes, as an alias or a default states it.
    pub sample: String,
    pub has_default: bool,
    pub is_hidden: bool,
    pub has_mark: bool,
    pub is_list: bool,
    pub is_compound: bool,
}

impl Operand {
    pub fn new(ty: &str, high: u32, sample: impl ToString) -> Self {
        Self { ty: ty.to_owned(), high, sample: sample.to_string(), ..Self::default() }
    }

    pub fn with(mut self, key: impl ToString) -> Self {
        self.keys.push(key.to_string());
        self
    }

    pub fn is_integer(&self) -> bool {
        self.ty.starts_with(['i', 'u'])
    }

    pub fn field(&self) -> String {
        format!("#[operand({})] pub {}: {}", self.keys.join(", "), self.name, self.ty)
    }
}

/// Between none and four operands, and a compound among them only if the struct `may_split` into forms. `items` gets
/// the types that they need.
pub fn operands(dice: &mut Dice, items: &mut Vec<String>, may_split: bool) -> Vec<Operand> {
    let mut all: Vec<Operand> = Vec::new();
    let count = if dice.turn.is_some() { dice.pick(&[1, 2]) } else { dice.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4]) };
    for name in ["a", "b", "c", "d"].into_iter().take(count) {
        if dice.turn.is_some() && all.len() + 1 == count {
            all.push(Operand { name: name.to_owned(), ..computed(dice, items) });
            continue;
        }
        if (may_split || dice.slips()) && dice.elaborates() && dice.chance(20) {
            all.push(Operand { name: name.to_owned(), ..compound(dice, items) });
            continue;
        }
        let is_special = dice.chance(10);
        let mut operand = if is_special { special(dice, &mut all) } else { simple(dice, items) };
        operand.name = name.to_owned();
        if !is_special && dice.elaborates() && dice.chance(15) {
            fix(dice, &mut operand);
        }
        if dice.chance(30) && !operand.keys.iter().any(|key| key.starts_with("tied") || key.starts_with("default")) {
            let default = if dice.slips() { "default".to_owned() } else { format!("default = {}", operand.sample) };
            let is_typed = !default.ends_with("default")
                || !["R", "F", "Pair", "Any", "Word", "Double", "Byte", "Either"].contains(&operand.ty.as_str());
            operand.keys.extend(is_typed.then_some(default));
            operand.has_default |= is_typed;
        }
        if operand.has_default && dice.chance(15) || dice.slips() && dice.chance(20) {
            operand.keys.push(format!("requires = {}", dice.predicate()));
        }
        if operand.has_default && operand.is_integer() && dice.chance(15) {
            operand.keys.push("infer = inferred".to_owned());
        }
        if dice.slips() && dice.chance(50) {
            // A register where a number is due is Rust's own type error.
            let [foreign, number] = match operand.ty.as_str() {
                "f64" => ["exclude(-77.0)", "exclude(0.25)"],
                _ if operand.is_integer() => ["exclude(-77)", "exclude(3)"],
                _ => ["exclude(F::new(1))", "exclude(3)"],
            };
            let key = dice.pick(&["nonzero", "hex", "implied", "early_clobber", "def", foreign, number]);
            operand.is_hidden |= key == "implied";
            operand.keys.push(key.to_owned());
        }
        all.push(operand);
    }
    all
}

/// An operand that stands by itself.
pub fn simple(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    match dice.below(18) {
        _ if dice.elaborates() => coded(dice, items),
        0..6 => register(dice, items),
        6..11 => integer(dice),
        11..13 => Operand { has_default: true, ..Operand::new("bool", 1, dice.chance(50)) },
        13..15 => enumeration(dice, items),
        _ => class(dice, items),
    }
}

fn register(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let (ty, file, count, bits) = dice.pick(&[("R", "RF", 16, 4), ("R", "RF", 16, 4), ("F", "FF", 8, 3)]);
    let mut operand = Operand::new(ty, bits, format!("{ty}::new(4)"));
    match dice.below(8) {
        0 => operand.keys.push(format!("exclude({ty}::new({}))", dice.between(0, 3))),
        1 => {
            let (first, last) = (dice.between(0, 4), dice.between(4, count - 1) + if dice.slips() { 9 } else { 0 });
            let code = if dice.chance(50) { ".code(0)" } else { "" };
            operand.keys.push(constant(items, &format!("OperandType::new(&[{file}.range({first}, {last}){code}])")));
        }
        2 => operand = Operand { low: 1, ..Operand::new("Pair", 4, "Pair::new(4)") },
        _ => {}
    }
    if dice.chance(30) {
        operand.keys.push(if dice.chance(20) { "def, early_clobber" } else { "def" }.to_owned());
    }
    operand
}

pub fn integer(dice: &mut Dice) -> Operand {
    let (bits, low) = (dice.pick(&[1, 2, 3, 4, 4, 5, 8, 12, 20, 32, 63, 64]), dice.pick(&[0, 0, 0, 0, 1, 2]));
    let (low, is_signed) = (low.min(bits - 1), dice.chance(40));
    let (least, most) = if is_signed { (-1 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) };
    let range = |dice: &mut Dice| {
        let (mut from, mut to) = (least, most);
        if dice.chance(40) {
            (from, to) = (dice.between(least, least / 2 + most / 2), dice.between(least / 2 + most / 2, most));
        }
        let (from, to) = (from >> low << low, to >> low << low);
        if dice.slips() {
            dice.pick(&[(from, to + 1), (to, from), (from - 1, to), (-8, 7), (0, 2 * to + 1)])
        } else {
            (from, to)
        }
    };
    let (from, to) = range(dice);
    let ty = match (is_signed || dice.slips(), bits) {
        (true, ..=32) => "i32",
        (true, _) => "i64",
        (false, ..=8) => "u8",
        (false, _) => "u64",
    };
    let fits = (least..=most).contains(&from) && (is_signed || ty.starts_with('u'));
    let sample = if fits && !(from..=to).contains(&0) { from } else { 0 };
    let mut operand = Operand { low, ..Operand::new(ty, bits, sample) };
    operand.keys.push(if dice.chance(20) {
        let (other_from, other_to) = range(dice);
        format!("range({} => {from}..={to}, {} => {other_from}..={other_to})", dice.predicate(), dice.predicate())
    } else if dice.chance(10) {
        format!("range = {from}..{}", to + 1)
    } else {
        format!("range = {from}..={to}")
    });
    operand.keys.extend((low > 0 && !dice.slips()).then(|| format!("align = {}", 1 << low)));
    let extra = match dice.below(24) {
        0 | 1 => "hex".to_owned(),
        2 => format!("exclude({to})"),
        3 => "nonzero".to_owned(),
        4 => format!("pc_relative(bias = 2, unit = {})", if dice.slips() { 0 } else { 2 }),
        5 => dice
            .pick(&["symbols(Specifier::NONE)", "symbols(LO)", "symbols(Specifier::NONE, LO), frame_slot"])
            .to_owned(),
        6..12 if dice.elaborates() => {
            format!("pc_relative(from_end{})", if dice.slips() { ", bias = 2" } else { dice.pick(&["", ", unit = 2"]) })
        }
        _ => return operand,
    };
    operand.with(extra)
}

fn enumeration(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let mut words = vec!["eq", "ne", "lt", "le", "<", "<=", "+", "x", "xy", "a.b", "up 2", "up"];
    dice.shuffle(&mut words);
    words.truncate(dice.pick(&[1, 2, 3, 4]));
    if dice.chance(25) {
        let at = dice.below(words.len());
        words[at] = dice.pick(&["", "", "r1", "1", "-", "b", ",", "(", " on"]);
    }
    words.extend(dice.slips().then(|| dice.pick(&["EQ", "ne", ""])));
    let mut variant = |(code, word)| {
        let gate = if code > 0 && dice.chance(15) { " if B" } else { "" };
        format!(
            "V{code} = {code} => {word:?}{}{gate}",
            if dice.chance(10) { format!(" | \"other{code}\"") } else { String::new() }
        )
    };
    let (name, variants): (_, Vec<_>) =
        (format!("E{}", items.len()), words.iter().enumerate().map(&mut variant).collect());
    items.push(format!("operand_enum! {{ pub enum {name} {{ {} }} }}", variants.join(", ")));
    let operand = Operand::new(&name, words.len().next_power_of_two().ilog2().max(1), format!("{name}::V0"));
    if dice.slips() { operand.with("range = 0..=1") } else { operand }
}

/// An operand with a list of choices, whose codes follow each other unless it slips.
fn class(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let (mut choices, mut next, mut sample) = (Vec::new(), 0, None);
    for _ in 0..dice.pick(&[1, 2, 2, 3, 4]) {
        let (code, from, len) =
            (if dice.slips() { dice.between(-4, next) } else { next }, 4 * dice.between(-4, 12), dice.between(1, 4));
        let (mut choice, value, codes) = match dice.below(14) {
            0 | 1 => (format!("Choice::integers({from}, {}).code({code})", from + len), from.to_string(), len + 1),
            2 => (
                format!("Choice::integers({from}, {}).code({code}).descending()", from + len),
                from.to_string(),
                len + 1,
            ),
            3 | 4 => {
                let order = if dice.slips() {
                    dice.pick(&[".dense().align(4)", ".align(8).dense().align(4)"])
                } else {
                    ".align(4).dense()"
                };
                let first = from + i128::from(dice.slips());
                (
                    format!("Choice::integers({first}, {}).code({code}){order}", from + 4 * len),
                    from.to_string(),
                    len + 1,
                )
            }
            5 | 6 => {
                let ranges = [
                    (0, 255, 1),
                    (-128, 127, 1),
                    (-300, 300, 2),
                    (0, 0xffff_ffff_i64, 4),
                    (-128, 255, 1),
                    (0, 256, 1),
                    (-9, -1, 1),
                ];
                let count = if dice.slips() { ranges.len() } else { 4 };
                let (least, most, bytes) = dice.pick(&ranges[..count]);
                (format!("Choice::integers({least}, {most}).trailing({code}, {bytes})"), least.to_string(), 1)
            }
            7 | 8 => (format!("RF.range(2, {}).code({code})", 2 + len), "R::new(2).value()".to_owned(), len + 1),
            9 => (format!("FF.range(0, {len}).code({code})"), "F::new(0).value()".to_owned(), len + 1),
            10 => (
                format!("RF.range(8, 15).width(2).align(2).code({code}).dense()"),
                "Pair::new(8).value()".to_owned(),
                4,
            ),
            11 => (
                format!("RF.range(2, 3).half(Half::High).code({code})"),
                "R::new(2).reg().with_half(Some(Half::High)).value()".to_owned(),
                2,
            ),
            12 => (format!("Choice::absent().code({code})"), "Value::ABSENT".to_owned(), 1),
            _ => (format!("Choice::integer({from}).code({}).synonym()", dice.between(0, next)), from.to_string(), 1),
        };
        if dice.chance(15) {
            choice += &format!(".when({}.predicate())", dice.pick(&["A", "B", "D"]));
        }
        sample.get_or_insert(if value.starts_with(['R', 'F', 'P', 'V']) {
            value
        } else {
            format!("Value::from_int({value})")
        });
        choices.push(choice);
        next += codes;
    }
    let has_mark = dice.chance(8);
    let style = match has_mark {
        true if !dice.slips() => ".marks(&[NEG]).style(TILDE)",
        true => ".marks(&[NEG])",
        false if dice.slips() => {
            dice.pick(&[".style(Style::Flag)", ".style(Style::Names(&[(0, \"zero\")]))", ".style(Style::Hex)"])
        }
        false => "",
    };
    let key = constant(items, &format!("OperandType::new(&[{}]){style}", choices.join(", ")));
    let bits = (next as u32).next_power_of_two().ilog2().max(1);
    Operand { has_mark, ..Operand::new("Any", bits, format!("Any({})", sample.unwrap_or_default())).with(key) }
}

/// An operand that depends on the others, or is not written.
fn special(dice: &mut Dice, earlier: &mut [Operand]) -> Operand {
    let result = earlier.iter_mut().find(|it| it.ty == "R" && !it.keys.iter().any(|key| key.starts_with("tied")));
    match (dice.below(6), result) {
        (0..3, Some(result)) => {
            result.keys.extend((!result.keys.iter().any(|key| key.starts_with("def"))).then(|| "def".to_owned()));
            let bits = dice.pick(&[0, 0, 4]);
            Operand {
                is_hidden: dice.chance(60),
                ..Operand::new("R", bits, "R::new(4)").with(format!("tied = {}", result.name))
            }
        }
        (0 | 3, _) => Operand { low: 1, ..Operand::new("R", 4, "R::new(4)").with("restore = restored") },
        (1 | 4, _) => Operand::new("Any", 4, "Any(R::new(4).value())").with("class = TUPLE, width = counted"),
        (2, _) => {
            Operand { is_hidden: dice.chance(50), has_default: true, ..Operand::new("Nil", 0, "Nil").with("implied") }
        }
        _ => {
            let range =
                dice.pick(&["range = 3..=3", "range(A => 1..=1, not(A) => 2..=2)", "range(A => 1..=1, B => 2..=2)"]);
            Operand {
                is_hidden: dice.chance(60),
                ..Operand::new("u8", dice.pick(&[0, 2]), 3).with(range).with("implied")
            }
        }
    }
}

/// Declares a class, and gives the key that names it.
pub fn constant(items: &mut Vec<String>, ty: &str) -> String {
    let name = format!("CLASS{}", items.len());
    items.push(format!("const {name}: OperandType = {ty};"));
    format!("class = {name}")
}
