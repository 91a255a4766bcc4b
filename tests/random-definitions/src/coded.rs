//! Random operands whose code is not simply their value: computed ones, views, lists and masks.

use crate::dice::Dice;
use crate::operand::{Operand, constant, integer};

/// The pairs of functions in `support::codes`: the module, the type, the bits of a code, and a value that has one.
const RIGHT: &[(&str, &str, u32, &str)] = &[
    ("shifted", "u32", 6, "40"),
    ("zigzag", "i32", 5, "-3"),
    ("gray", "u8", 8, "0"),
    ("power", "u64", 6, "4"),
    ("rotated", "i64", 64, "0"),
    ("reserved", "u8", 3, "2"),
    ("quarters", "f64", 4, "0.5"),
    ("awkward", "f64", 4, "0.1"),
    ("single", "f64", 32, "1.0"),
];
const WRONG: &[(&str, &str, u32, &str)] =
    &[("too_wide", "u8", 4, "1"), ("lossy", "i32", 4, "2"), ("skewed", "u8", 4, "0"), ("rounded", "f64", 4, "2.0")];

pub fn coded(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    match dice.below(20) {
        0..7 => computed(dice, items),
        7..9 => minus(dice),
        9..13 => view(dice, items),
        13..16 => list(dice, items),
        16..19 => mask(dice),
        _ => {
            let class = constant(items, "OperandType::new(&[RF.range(1, 15), Choice::absent().code(0)])");
            Operand { has_default: true, ..Operand::new("Option<R>", 4, "Some(R::new(4))").with(class) }
        }
    }
}

pub fn computed(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let pairs = if dice.chance(30) { WRONG } else { RIGHT };
    let in_turn = dice.turn.take().and_then(|turn| RIGHT.iter().chain(WRONG).cycle().nth(turn));
    let (pair, ty, bits, sample) = in_turn.copied().unwrap_or_else(|| dice.pick(pairs));
    let mut operand = Operand::new(ty, bits, sample).with(format!("computed({pair}::to_code, {pair}::to_value)"));
    operand.keys.extend((!dice.slips()).then(|| format!("expected = \"{pair}\"")));
    let (is_float, least) = ((ty == "f64") != dice.slips(), if ty.starts_with('i') { -8 } else { 0 });
    let extra = match dice.below(12) {
        0..5 if is_float => format!("decimals = {}", dice.pick(&[0, 1, 2, 8, 30])),
        _ if is_float => return operand,
        0 | 1 => "hex".to_owned(),
        2 => format!("range = {least}..=64"),
        3 => format!("range = {least}..=64, {}", dice.pick(&["pc_relative", "pc_relative(from_end)", "symbols(LO)"])),
        4 => format!("range(A => {least}..=4, not(A) => {least}..=64), align = 2"),
        5 => {
            constant(items, "OperandType::new(&[Choice::integers(0, 4), Choice::integers(32, 64).when(B.predicate())])")
        }
        6 if ty != "f64" => format!("exclude({})", dice.pick(&["1", "8", sample])),
        _ => return operand,
    };
    operand.with(extra)
}

fn minus(dice: &mut Dice) -> Operand {
    if dice.chance(25) {
        return integer(dice).with(format!("minus = {}", dice.pick(&[1, -1, 4, -8])));
    }
    let (bits, low, amount) = (dice.pick(&[3, 4, 6, 32, 64]), dice.pick(&[0, 0, 2]), dice.pick(&[1, 1, 2, 8, -3]));
    let (amount, least): (i128, i128) = (amount << low, if dice.chance(25) { -1 << (bits - 1) } else { 0 });
    let (from, to) = (least + amount, least + amount + (1 << bits) - (1 << low) + i128::from(dice.slips()));
    let (ty, most) = if from < 0 { ("i64", i64::MAX.into()) } else { ("u64", i128::from(u64::MAX)) };
    let (from, to) = (from.max(i64::MIN.into()), to.min(most >> low << low));
    let operand = Operand { low, ..Operand::new(ty, bits, amount) }.with(format!("minus = {amount}"));
    let operand = operand.with(format!("range = {from}_i128..={to}_i128, align = {}", 1 << low));
    if dice.chance(15) { operand.with("pc_relative(from_end)") } else { operand }
}

fn view(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    if dice.chance(15) {
        return Operand::new("Either", 5, "Either::new(WORD.reg(1))".to_owned());
    }
    let (ty, bits) = dice.pick(&[("Word", 4), ("Double", 3), ("Byte", 2)]);
    let mut operand = Operand::new(ty, bits, format!("{ty}::new(1)"));
    let file = if dice.slips() { "RF".to_owned() } else { ty.to_uppercase() };
    match dice.below(8) {
        0 => operand.keys.push(format!("exclude({ty}::new({}))", dice.between(0, 3))),
        1 => operand.keys.push(constant(items, &format!("OperandType::new(&[{file}.range(1, 3)])"))),
        2 => {
            let choices = format!("{file}.range(0, 1).code(2), {file}.range(2, 3).code(0)");
            operand.keys.push(constant(items, &format!("OperandType::new(&[{choices}])")));
        }
        _ => {}
    }
    result(dice, operand)
}

fn list(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let mut operand = match dice.below(6) {
        0 | 1 => view(dice, items),
        2 => result(dice, Operand { low: 1, ..Operand::new("Pair", 4, "Pair::new(4)") }),
        3 => result(dice, Operand::new("F", 3, "F::new(4)")),
        _ => result(dice, Operand::new("R", 4, "R::new(4)")),
    };
    operand.is_list = true;
    operand.with(format!("list = {}", if dice.slips() { dice.pick(&[0, 1, 17]) } else { dice.between(2, 4) }))
}

fn mask(dice: &mut Dice) -> Operand {
    let (file, count) = dice.pick(&[("RF", 8), ("RF", 16), ("FF", 8), ("WORD", 6), ("DOUBLE", 4), ("BYTE", 4)]);
    let bits = count + u32::from(dice.slips());
    let (least, half) = (if dice.slips() { -1 } else { dice.between(0, 1) }, 1 << (bits - 1));
    let range = match dice.chance(20) {
        true => format!("range({least}..=3, {half}..={})", half + 3),
        false => format!("range = {least}..={}", 2 * half - 1),
    };
    result(dice, Operand::new("i32", bits, 3).with(format!("mask = {file}")).with(range))
}

fn result(dice: &mut Dice, operand: Operand) -> Operand {
    if dice.chance(30) { operand.with(dice.pick(&["def", "def, early_clobber"])) } else { operand }
}

/// Leaves `operand` one value, and perhaps neither text nor bits.
pub fn fix(dice: &mut Dice, operand: &mut Operand) {
    let has_bits = dice.chance(40) && !operand.keys.concat().contains("computed");
    if !dice.slips() {
        operand.keys.retain(|key| !["computed", "symbols", "pc_rel"].iter().any(|other| key.contains(other)));
    }
    if !dice.slips() && !operand.keys.iter().any(|key| key.contains("=>") || has_bits && key.contains("minus")) {
        operand.keys.retain(|key| !["range", "align", "minus"].iter().any(|other| key.starts_with(other)));
    }
    operand.keys.push(format!("only = {}", operand.sample));
    operand.is_hidden = dice.chance(40);
    operand.high *= u32::from(has_bits);
}

/// The register files `WORD`, `DOUBLE` and `BYTE` of an architecture of the module's own.
pub fn views(dice: &mut Dice) -> String {
    let mut view = |prefix: &str, count: u32, shape: &str| {
        let prefix = if dice.slips() { dice.pick(&["r", "w", "r1", ""]) } else { prefix };
        let base = if dice.slips() { dice.pick(&["", ".view_of(FF)"]) } else { ".view_of(RF)" };
        let other = dice.pick(&["", ".spanning(2)", ".spanning(3)", ".spanning(4)", ".half(Half::Low)"]);
        let more = if dice.slips() { other } else { "" };
        let names =
            dice.pick(&["", "", ".names(&[\"\", \"@x\"])", ".other_names(&[(\"@z\", 1)])"]).replace('@', prefix);
        format!("RegisterFile::new({prefix:?}, {}){names}{base}{shape}{more}", count + u32::from(dice.slips()))
    };
    let (word, double) = (view("w", 16, ""), view("d", 8, ".spanning(2)"));
    let (quad, [low, high]) =
        (view("q", 4, ".spanning(4)"), ["Low", "High"].map(|it| view("h", 4, &format!(".half(Half::{it})"))));
    format!("{word}, {}, {}", dice.pick(&[&double, &quad]), dice.pick(&[&low, &high]))
}
