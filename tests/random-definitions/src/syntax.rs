//! Random templates.

use crate::dice::Dice;
use crate::operand::Operand;

/// What may stand before and after an operand.
const USUAL: &[(&str, &str)] = &[(", ", ""), (", ", ""), (", #", ""), (", [", "]"), (" at:", ""), (" ", "")];
const DARING: &[(&str, &str)] = &[
    ("", ""),
    ("(", ")"),
    (", (", ")"),
    (" + ", ""),
    ("+", ""),
    ("-", ""),
    (", -", ""),
    (" - ", ""),
    ("*", ""),
    (".", ""),
    ("_", ""),
    (", r", ""),
    (", ", "k"),
    (", ", ".w"),
    (", ", "!"),
    (", <", ">"),
    (" = ", ""),
    (":", ""),
    (", {{", "}}"),
    (", 1 ", ""),
    (", r1, ", ""),
    (" eq ", ""),
    (" % ", ""),
    ("@", ""),
];

/// What may stand before and after a list.
const BRACES: &[(&str, &str)] = &[(", {{", "}}"), (", {{ ", ".b }}"), (", {{ ", " }}[1]")];

/// Where a text has its mnemonic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Plain,
    /// In one word with an operand.
    Joined,
    /// After an operand, or nowhere.
    Free,
}

impl Layout {
    pub fn pick(dice: &mut Dice) -> Self {
        if dice.elaborates() { dice.pick(&[Self::Plain, Self::Joined, Self::Free]) } else { Self::Plain }
    }
}

/// A whole template. That of a format has no `mnemonic`.
pub fn text<'a>(
    dice: &mut Dice,
    layout: Layout,
    mnemonic: &str,
    operands: impl Iterator<Item = &'a Operand>,
) -> String {
    let mut shown: Vec<_> = operands.collect();
    let fits = |it: &&Operand| layout == Layout::Free || it.ty.starts_with(['E', 'b', 'u', 'R', 'W']) && !it.is_list;
    let lead = shown.iter().position(fits).or((!shown.is_empty() && dice.slips()).then_some(0));
    let Some(first) = lead.filter(|_| layout != Layout::Plain).map(|at| shown.remove(at)) else {
        let rest = syntax(dice, shown.into_iter());
        return match mnemonic {
            "" if layout == Layout::Free => format!("do {{mnemonic}}{rest}"),
            "" => rest.strip_prefix(' ').unwrap_or(&rest).to_owned(),
            _ => format!("{mnemonic}{rest}"),
        };
    };
    let (rest, word) = (syntax(dice, shown.into_iter()), if mnemonic.is_empty() { "{mnemonic}" } else { mnemonic });
    let starts: &[_] = match layout {
        Layout::Joined if first.has_default && dice.chance(50) => &["#{?.@}", "#{?@}", "#{!_@}"],
        Layout::Joined => &["#.@", "#.@", "#@", "#_@", "#.@.w"],
        _ if mnemonic.is_empty() => &["@ #", "@ #", "*@ #", "@ = #", "if @ #"],
        _ => &["@ = #", "@ += #", "@ <<=", "*(#) @ =", "[@] #"],
    };
    dice.pick(starts).replace('#', word).replace('@', &format!("{{{}}}", first.name)) + &rest
}

/// The text after a mnemonic, from its space on.
pub fn syntax<'a>(dice: &mut Dice, operands: impl Iterator<Item = &'a Operand>) -> String {
    let mut shown: Vec<_> = operands.collect();
    if dice.chance(15) {
        dice.shuffle(&mut shown);
    }
    shown.extend(shown.first().copied().filter(|_| dice.chance(3)));
    let (daring, mut text, mut unclosed) = (dice.pick(&[0, 0, 30, 80]), String::new(), 0);
    for (at, operand) in shown.into_iter().enumerate() {
        let marks = match dice.chance(daring) {
            true => DARING,
            false if operand.is_list && dice.chance(75) => BRACES,
            false => USUAL,
        };
        let (before, after) = dice.pick(marks);
        let before = if at == 0 && !(dice.slips() && dice.chance(30)) {
            format!(" {}", before.trim_start_matches([',', ' ']))
        } else {
            before.to_owned()
        };
        let piece = format!("{before}{{{}}}{after}", operand.name);
        if dice.chance(if operand.has_default { 70 } else { 4 }) && !after.contains('}') {
            let is_nesting = dice.chance(20);
            text +=
                &format!("{{{}{piece}{}", if dice.chance(20) { '!' } else { '?' }, if is_nesting { "" } else { "}" });
            unclosed += usize::from(is_nesting);
        } else {
            text += &piece;
        }
    }
    text += &"}".repeat(unclosed);
    if dice.chance(8) && (!text.is_empty() || dice.slips()) {
        text += dice.pick(&[" x", ", 1", ", r1", ", eq", "{? x}", "{!, x}", ", -4", ", (4)", " + 4"]);
    }
    text
}
