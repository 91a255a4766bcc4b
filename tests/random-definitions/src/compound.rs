//! Random compounds.

use crate::dice::Dice;
use crate::encoding::{bits_of, padded};
use crate::operand::{Operand, simple};
use crate::syntax::syntax;

/// What keeps the texts of modes apart.
const BRACKETS: [(&str, &str); 3] = [("[", "]"), ("<", ">"), ("[", "]!")];

/// Declares a compound whose modes have the bits `how`, `high` and `tail`, and gives an operand that includes it.
pub fn compound(dice: &mut Dice, items: &mut Vec<String>) -> Operand {
    let (mut fields, mut declared) = (Vec::new(), Vec::new());
    for name in ["x", "y", "z"].into_iter().take(dice.pick(&[1, 2, 2, 3])) {
        let mut field = Operand { name: name.to_owned(), ..simple(dice, items) };
        let mut own = field.clone();
        match dice.below(3) {
            _ if field.has_default => {}
            0 => own.ty = format!("Option<{}>", field.ty),
            1 => {
                own.keys.push(format!("default = {}", field.sample));
                field.has_default = true;
            }
            _ => {}
        }
        declared.push(own.field());
        fields.push((own.ty.starts_with("Option") || field.has_default, field));
    }
    let count = dice.pick(&[1, 2, 2, 3]);
    let modes: String = (0..count).map(|number| mode(dice, &fields, number, number + 1 == count)).collect();
    let name = format!("Compound{}", items.len());
    items.push(format!("#[compound] {modes}#[derive(Clone, Copy)] pub struct {name} {{ {} }}", declared.join(", ")));
    Operand { is_compound: true, ..Operand::new(&name, 0, "").with("include") }
}

/// Each of `fields` comes with whether a mode may lack it. The last mode has them all.
fn mode(dice: &mut Dice, fields: &[(bool, Operand)], number: usize, is_last: bool) -> String {
    let (mut shown, mut keys, mut high) = (Vec::new(), Vec::new(), None);
    for (may_lack, field) in fields {
        let (mut field, name) = (field.clone(), &field.name);
        match dice.below(10) {
            0..4 if *may_lack && !is_last || dice.slips() => continue,
            4 | 8 if !is_last => {
                // In a mode, a field has the type inside its `Option`.
                keys.push(format!("{name} = {}", field.sample.trim_start_matches("Some")));
                continue;
            }
            5 if field.keys.first().is_some_and(|key| key.starts_with("range")) => {
                keys.push(format!("{name}(range = 0..={})", 1 << field.low));
            }
            6 | 7 if field.ty == "R" && field.keys.is_empty() => keys.push(match dice.chance(50) {
                true => format!("{name}(exclude(R::new(5)))"),
                false => format!("{name}(def), let {name}_in: R (tied = {name})"),
            }),
            _ => {}
        }
        if high.is_none() && field.ty == "R" {
            field.high -= 1;
            high = Some(format!("{name}[{}]", field.high));
        }
        shown.push(field);
    }
    keys.extend(dice.chance(15).then(|| format!("requires = {}", dice.predicate())));
    keys.extend(dice.chance(20).then(|| {
        dice.pick(&["flags(load)", "reads(R::new(1))", "writes(A => Word::new(2))", "rules(idle)", "overrides_forms"])
            .to_owned()
    }));
    let tail = shown.iter().flat_map(|field| bits_of(dice, field)).collect();
    let (how, high) =
        (if dice.slips() { 0 } else { number }, high.unwrap_or_else(|| dice.pick(&["0", "0", "1"]).to_owned()));
    let tail: Vec<_> = padded(dice, tail, 0, 0).into_iter().map(|(run, _)| run).collect();
    let tail = if dice.slips() && dice.chance(30) { String::new() } else { format!(", tail({})", tail.join(" ")) };
    keys.insert(0, format!("bits(how({how:02b}), high({high}){tail})"));
    let (open, close) = if dice.slips() { ("", "") } else { BRACKETS[if dice.chance(30) { 0 } else { number }] };
    let text = syntax(dice, shown.iter());
    format!("#[mode(\"{open}{}{close}\", {})] ", text.trim_start(), keys.join(", "))
}
