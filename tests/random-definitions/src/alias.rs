//! Random aliases.

use crate::dice::Dice;
use crate::operand::Operand;
use crate::syntax::{Layout, text};

/// An integer from `n`, and `n` from the integer `@`. The last two do not undo each other.
const FORMULAS: &[(&str, &str)] = &[
    ("n + 1", "i128::from(@).checked_sub(1).and_then(|it| i64::try_from(it).ok())"),
    ("7 - n", "7_i64.wrapping_sub(@ as i64)"),
    ("2 * n", "@ as i64 / 2"),
    ("(n % 2 == 0).then_some(n / 2)", "(@ as i64).checked_mul(2)"),
    ("n + 1", "(@ as i64).wrapping_add(1)"),
    ("n & 3", "@ as i64 >> 1"),
];

/// An `alias(...)`, which has closures if it `computes`.
pub fn alias(dice: &mut Dice, operands: &[Operand], mnemonic: &str, computes: bool) -> String {
    let (mut shown, fixed): (Vec<_>, Vec<_>) =
        operands.iter().filter(|it| !it.is_hidden).cloned().partition(|_| dice.chance(55));
    let (mut keys, mut own, is_parse_only) = (Vec::new(), Vec::new(), dice.chance(15));
    for operand @ Operand { name, ty, .. } in &fixed {
        let source = shown.iter().find(|other| other.ty == *ty || dice.slips()).filter(|_| dice.chance(40));
        match source {
            Some(source) if computes => keys.push(format!("{name} = |{0}: {1}| {0}", source.name, source.ty)),
            None if computes && dice.chance(75) => own.push(declare(dice, operand, is_parse_only, &mut keys)),
            _ if operand.has_default && dice.chance(40) => {}
            _ => keys.push(format!("{name} = {}", source.map_or(&operand.sample, |source| &source.name))),
        }
    }
    shown.extend(own);
    for key in ["if", "print_if"].into_iter().filter(|_| computes && !operands.is_empty()) {
        let Operand { name, ty, .. } = &operands[dice.below(operands.len())];
        let ty = if dice.slips() { "u8" } else { ty };
        let is_due = dice.chance(35) && (key == "if" || !is_parse_only || dice.slips());
        keys.extend(is_due.then(|| format!("{key} = |{name}: {ty}| is_even({name})")));
    }
    keys.extend(dice.chance(15).then(|| format!("when = {}", dice.predicate())));
    keys.extend(is_parse_only.then(|| "parse_only".to_owned()));
    let layout = Layout::pick(dice);
    keys.insert(0, format!("\"{}\"", text(dice, layout, mnemonic, shown.iter())));
    format!("alias({})", keys.join(", "))
}

/// An operand of the alias's own, which gives `operand`.
fn declare(dice: &mut Dice, operand: &Operand, is_parse_only: bool, keys: &mut Vec<String>) -> Operand {
    let Operand { name, ty, .. } = operand;
    let mut own =
        Operand { name: if dice.slips() { "a".to_owned() } else { format!("own_{name}") }, ..Operand::default() };
    let (declaration, forward, backward) = if operand.is_integer() {
        let (forward, backward) = dice.pick(FORMULAS);
        let narrowing = dice.pick(&["", "", ", hex", ", nonzero", ", align = 2", ", default", ", expected = \"even\""]);
        own.has_default = narrowing.contains("default");
        let range = if dice.chance(15) {
            "range = 0..=255, mask = RF".to_owned()
        } else {
            format!("range = -8..=64{narrowing}")
        };
        (format!("({range})"), format!("|{0}| {{ let n = {0}; {forward} }}", own.name), backward.replace('@', name))
    } else {
        let class = operand.keys.iter().find(|key| key.starts_with("class") && !key.contains("width"));
        let class = class.map_or("", String::as_str);
        (format!(": {ty} ({class})"), format!("|{0}: {ty}| {0}", own.name), name.clone())
    };
    let backward = if is_parse_only != dice.slips() { String::new() } else { format!(" = |{name}: {ty}| {backward}") };
    keys.extend([format!("{name} = {forward}"), format!("let {}{declaration}{backward}", own.name)]);
    own
}
