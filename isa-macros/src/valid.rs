//! The mistakes that can be seen in the tokens. Those that need types or constants are found in const evaluation.

use proc_macro2::{Ident, Span, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;

use crate::ast::{Field, FieldKind, Item, Origin, Role, Shape};
use crate::attr::{Alias, Encoding, MirSlot, Piece, Source, Syntax};
use crate::errors::{Errors, advice};
use crate::gather::Gather;

const MAX_OPERANDS: usize = 28;
const MAX_BEFORE_TAIL: usize = 8;
const MAX_BITS: u32 = 192;

pub fn check(item: &Item, errors: &Errors) {
    required_attributes(item, errors);
    no_generic_instruction(item, errors);
    mnemonics_are_words(item, errors);
    other_mnemonics_have_a_place(item, errors);
    operand_count(item, errors);
    for alias in &item.attrs.aliases {
        alias_gives_each_operand_once(alias, errors);
        alias_uses_its_own_operands(alias, errors);
    }
    if item.origin == Origin::Split {
        return;
    }
    if matches!(item.shape, Shape::Family) {
        return item.fields.iter().for_each(|field| family_field_is_plain(field, errors));
    }
    for field in &item.fields {
        let fail = |span: Span, message: String| {
            field.broken.set(true);
            errors.at(span, message);
        };
        integer_has_range(field, &fail);
        narrowings_agree(field, &fail);
        keys_suit_the_type(field, &fail);
        values_are_stated(field, &fail);
        computed_stands_alone(field, &fail);
        keys_change_something(field, &fail);
        minus_has_bits(item, field, &fail);
        distance_has_one_end(item, field, &fail);
        tie_joins_input_to_result(item, field, &fail);
        early_clobber_is_register_result(field, &fail);
        variadic_is_last(item, field, &fail);
    }
    syntax_shows_each_operand(item, errors);
    for encoding in &item.attrs.encodings {
        words_are_whole_bytes(encoding, errors);
        bits_are_placed_once(item, encoding, errors);
        shared_bits_have_a_rule(item, encoding, errors);
    }
    encodings_place_each_operand(item, errors);
    opcode_has_an_encoding(item, errors);
    opcode_fields_are_unambiguous(item, errors);
    mir_names_operands(item, errors);
}

/// A `type` row shares its methods, so they cannot call a rule of its own.
pub fn alias(item: &Item, errors: &Errors) {
    check(item, errors);
    if let Some(span) = item.attrs.span_of("rules") {
        let name = &item.ident;
        errors.at(span, format!("a row with rules of its own is a struct; write `struct {name}(pub Format);`"));
    }
}

type Fail<'a> = &'a dyn Fn(Span, String);

fn required_attributes(item: &Item, errors: &Errors) {
    let given = |key| item.attrs.span_of(key).is_some();
    let attribute = if item.role == Role::Instruction { "instruction" } else { "format" };
    let missing = |what: &str| errors.on(&item.ident, format!("add `#[{attribute}({what})]`"));
    if !given("isa") && !matches!(item.shape, Shape::Wrapper(_)) {
        missing("isa = YourArchitecture");
    }
    // A misspelt key has been reported, and is probably the one that is missing.
    if item.role == Role::Instruction && !given("name") && item.syntax.as_ref().is_some_and(Syntax::is_free) {
        errors.on(&item.ident, "its text starts with no mnemonic to name it by; add `#[instruction(name = \"...\")]`");
    } else if item.role == Role::Instruction && !given("name") && !given("syntax") && !given("unknown") {
        missing(if matches!(item.shape, Shape::Form) {
            "syntax = \"mnemonic {operand}, ...\""
        } else {
            "name = \"mnemonic\""
        });
    }
    if item.origin == Origin::Written && item.attrs.forms.as_ref().is_some_and(Vec::is_empty) {
        errors.on(&item.ident, "a family needs at least one format in `forms(...)`");
    }
}

fn no_generic_instruction(item: &Item, errors: &Errors) {
    if item.role == Role::Instruction && !item.generics.params.is_empty() {
        errors.on(
            &item.generics,
            "an instruction cannot be generic; make this a `Format`, and wrap it for each instruction",
        );
    }
}

pub fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(crate::attr::is_word)
}

fn mnemonics_are_words(item: &Item, errors: &Errors) {
    let own = item.mnemonic.clone().zip(item.syntax.as_ref().map(|syntax| syntax.span));
    let is_word_due = !matches!(item.shape, Shape::Wrapper(_)) && !item.syntax.as_ref().is_some_and(Syntax::is_free);
    let stated = item.attrs.name.as_ref().filter(|_| is_word_due).map(|name| (name.value(), name.span()));
    let aliases = item
        .attrs
        .aliases
        .iter()
        .filter(|alias| !alias.syntax.is_free())
        .map(|alias| (alias.mnemonic.clone(), alias.syntax.span));
    for (word, span) in own.or(stated).filter(|_| item.role == Role::Instruction).into_iter().chain(aliases) {
        if !is_word(&word) {
            errors.at(span, format!("the mnemonic `{word}` must be one word of letters, digits, `_`, `.` and `$`"));
        }
    }
}

fn other_mnemonics_have_a_place(item: &Item, errors: &Errors) {
    let lacks_place = item.syntax.as_ref().is_some_and(|it| it.is_free() && !it.pieces.iter().any(Piece::has_mnemonic));
    for span in ["also", "renamed", "replaced"].iter().filter(|_| lacks_place).filter_map(|key| item.attrs.span_of(key))
    {
        errors.at(span, "the syntax has no `{mnemonic}`, so this has no effect; add that, or write an `alias`");
    }
}

fn alias_gives_each_operand_once(alias: &Alias, errors: &Errors) {
    let fixed =
        alias.presets.iter().map(|preset| &preset.name).chain(alias.forward.iter().map(|(name, _)| name)).gather();
    for (at, ident) in fixed.iter().enumerate() {
        let name = text(ident);
        if alias.syntax.names().contains(&name.as_str()) {
            errors.on(ident, format!("the alias shows `{name}`, so it cannot fix it too; keep one"));
        } else if fixed[..at].contains(ident) {
            errors.on(ident, format!("the alias fixes `{name}` twice; remove one"));
        }
    }
}

fn alias_uses_its_own_operands(alias: &Alias, errors: &Errors) {
    const KEYS: [&str; 10] =
        ["range", "align", "nonzero", "exclude", "class", "hex", "default", "expected", "decimals", "mask"];
    let read = alias.forward.iter().flat_map(|(_, closure)| &closure.parameters).map(|(name, _)| name).gather();
    for name in read.iter().filter(|name| !alias.syntax.names().contains(&text(name).as_str())) {
        errors.on(
            name,
            format!("this closure gives an operand from those that the alias shows, and `{name}` is none of them"),
        );
    }
    for (at, (declared, closure)) in alias.own.iter().enumerate() {
        let Some(field @ Field { ident, name, .. }) = &Field::new(declared.clone(), errors) else { continue };
        for (key, span) in
            field.attrs.keys.iter().filter(|(key, _)| !KEYS.contains(&key.as_str()) && !field.attrs.has_unknown_key())
        {
            errors.at(
                *span,
                format!("an operand of an alias has no bits and no role, so `{key}` has no effect; remove it"),
            );
        }
        narrowings_agree(field, &|span, message| errors.at(span, message));
        keys_suit_the_type(field, &|span, message| errors.at(span, message));
        let complaint = if alias.own[..at].iter().any(|(earlier, _)| earlier.ident == declared.ident) {
            "is declared twice; remove one"
        } else if !alias.syntax.names().contains(&name.as_str()) {
            "is missing from the alias's text; show it"
        } else if !read.contains(&ident) {
            "has no effect; give an operand of the instruction a closure that reads it"
        } else if closure.is_none() && alias.parse_only.is_none() && errors.count() == 0 {
            "needs `= |operand| ...` to be printed; add that, or `parse_only`"
        } else if closure.is_some() && alias.parse_only.is_some() {
            "is never printed, so its closure has no effect; remove that, or `parse_only`"
        } else {
            continue;
        };
        errors.on(ident, format!("`{name}` {complaint}"));
    }
    if let (Some(span), Some(_)) = (alias.parse_only, &alias.preference) {
        errors.at(span, "an alias that is never printed has no use for `print_if`; keep one");
    }
}

fn opcode_has_an_encoding(item: &Item, errors: &Errors) {
    let has_place =
        item.attrs.encodings.iter().flat_map(Encoding::runs).any(|run| matches!(run.source, Source::Opcode));
    let is_sure = matches!(item.shape, Shape::Form) && item.role == Role::Instruction && !item.attrs.lost_encoding;
    if let Some(span) =
        item.attrs.span_of("opcode").filter(|_| is_sure && !has_place && item.attrs.span_of("unknown").is_none())
    {
        errors.at(span, "no encoding places the opcode; add `opcode[HIGH:LOW]` to one, or remove this");
    }
}

fn opcode_fields_are_unambiguous(item: &Item, errors: &Errors) {
    let Some(fields) = &item.attrs.opcode_fields else { return };
    for (at, name) in fields.iter().map(|field| &field.name).enumerate() {
        if item.position(&text(name)).is_some() || fields[..at].iter().any(|earlier| earlier.name == *name) {
            errors.on(name, format!("an operand or another field of the opcode is called `{name}`; rename one"));
        }
    }
    for offset in item.attrs.encodings.iter().filter_map(|encoding| encoding.opcode_offset.as_ref()) {
        errors.on(offset, "with an `opcode_offset`, rules would read other `opcode_fields` than are encoded");
    }
}

fn operand_count(item: &Item, errors: &Errors) {
    let most = if item.fields.iter().any(Field::is_variadic) { MAX_BEFORE_TAIL + 1 } else { MAX_OPERANDS };
    if let Some((_, field)) = item.leaves().get(most) {
        errors.on(
            &field.ident,
            format!("too many operands: at most {MAX_OPERANDS}, or {MAX_BEFORE_TAIL} before a variadic tail"),
        );
    }
    if let Some(field) = item.fields.iter().find(|field| field.name == "opcode") {
        errors.on(&field.ident, "`opcode` stands for the instruction's opcode in an encoding; rename this field");
    }
}

fn family_field_is_plain(field: &Field, errors: &Errors) {
    for (key, span) in
        field.attrs.keys.iter().filter(|(key, _)| key != "default" && key != "no_setter" && !field.broken.get())
    {
        errors.at(*span, format!("a family's field takes only `default`; put `{key}` on the forms' operands"));
    }
    if field.is_variadic() {
        errors.on(&field.ty, "a family cannot have a variadic tail");
    }
}

fn integer_has_range(field: &Field, fail: Fail<'_>) {
    let stated = ["range", "class", "computed", "only"].iter().any(|key| field.attrs.span_of(key).is_some())
        || field.attrs.has_unknown_key();
    let item_is_integer =
        matches!(&field.kind, FieldKind::Variadic(item) if matches!(FieldKind::of(item), FieldKind::Integer { .. }));
    if (matches!(field.kind, FieldKind::Integer { .. }) || item_is_integer) && !stated {
        fail(
            field.ident.span(),
            format!("the integer `{}` has no range; add `#[operand(range = MIN..=MAX)]`", field.name),
        );
    }
}

fn narrowings_agree(field: &Field, fail: Fail<'_>) {
    let attrs = &field.attrs;
    if let (Some(span), Some(_)) = (attrs.span_of("range"), attrs.span_of("class")) {
        return fail(span, "`range` and `class` both say which values it takes; keep one".to_owned());
    }
    for key in ["align", "symbols", "frame_slot", "pc_relative", "minus"] {
        if let Some(span) = attrs.span_of(key).filter(|_| attrs.span_of("range").is_none() && !field.broken.get()) {
            fail(span, format!("`{key}` goes with `range`; for a register or a `class`, state it in the class"));
        }
    }
    if let (Some(span), Some(_)) = (attrs.span_of("infer"), attrs.implied) {
        fail(span, format!("`{}` is `implied`, so it has one value and nothing to `infer`; keep one", field.name));
    }
    if let (Some(span), Some(_)) = (attrs.span_of("infer"), &attrs.tied) {
        fail(span, format!("`{}` is `tied`, so the tie gives its value and not `infer`; keep one", field.name));
    }
    if let (Some(span), Some(_)) = (attrs.span_of("def"), (field.is_primitive() && attrs.mask.is_none()).then_some(()))
    {
        fail(span, format!("`{}` is an immediate, so it cannot be a `def`", field.name));
    }
}

fn keys_suit_the_type(field: &Field, fail: Fail<'_>) {
    let (attrs, name, is_integer) = (&field.attrs, &field.name, matches!(field.kind, FieldKind::Integer { .. }));
    let is_float = matches!(field.kind, FieldKind::Float);
    let misfits = [
        ("computed", !is_integer && !is_float, "an integer or an `f64`"),
        ("mask", !is_integer, "an integer"),
        ("decimals", !is_float, "an `f64`"),
        ("list", field.is_primitive() || field.is_variadic(), "a register"),
        ("range", is_float, "an integer"),
        ("nonzero", is_float, "an integer"),
        ("only", field.is_variadic(), "a single operand"),
        ("hex", is_float || attrs.mask.is_some(), "a plain integer"),
    ];
    for (key, span, due) in
        misfits.iter().filter(|it| it.1).filter_map(|(key, _, due)| Some((key, attrs.span_of(key)?, due)))
    {
        fail(span, format!("`{key}` goes on {due}, which `{name}` is not; remove it"));
    }
}

fn values_are_stated(field: &Field, fail: Fail<'_>) {
    let (attrs, name, is_float) = (&field.attrs, &field.name, matches!(field.kind, FieldKind::Float));
    if is_float
        && !field.broken.get()
        && attrs.span_of("computed").is_none()
        && attrs.only.is_none()
        && !attrs.has_unknown_key()
    {
        fail(
            field.ident.span(),
            format!("nothing says which floats `{name}` takes; add `computed(to_code, to_value)`"),
        );
    }
    if matches!(field.kind, FieldKind::Optional(_)) && attrs.class.is_none() {
        fail(
            field.ident.span(),
            format!("nothing gives `None` a code; give `{name}` a `class` with `Choice::absent()`"),
        );
    }
}

/// A number that comes from a macro or a constant may be idle in just this use, so only a written one counts.
fn keys_change_something(field: &Field, fail: Fail<'_>) {
    let attrs = &field.attrs;
    let idle = [("minus", &attrs.minus, "0"), ("list", &attrs.list, "1"), ("expected", &attrs.expected, "\"\"")];
    let decimals = attrs.class.is_none().then_some(("decimals", &attrs.decimals, "1"));
    for (key, value, idle) in idle.into_iter().chain(decimals) {
        if let Some([TokenTree::Literal(literal)]) = value.as_ref().map(|value| &value.0[..])
            && literal.to_string() == idle
        {
            fail(literal.span(), format!("`{key} = {idle}` has no effect; correct or remove it"));
        }
    }
    if let Some(len) = attrs.list.as_ref().filter(|len| len.to_token_stream().to_string() == "0") {
        fail(len.span(), "a list has at least one register; correct the length".to_owned());
    }
    let is_plain = attrs.minus.is_none() && attrs.ranges.iter().flatten().all(|range| range.when.is_none());
    if let Some(span) = attrs.span_of("range").filter(|_| is_plain && attrs.only.is_some()) {
        fail(span, "`range` and `only` both say which values it takes; keep one".to_owned());
    }
}

fn minus_has_bits(item: &Item, field: &Field, fail: Fail<'_>) {
    let mut runs = item.attrs.encodings.iter().flat_map(Encoding::runs);
    let is_placed = runs.any(|run| matches!(&run.source, Source::Operand(name) if text(name) == field.name));
    // The field of a format or a compound may be meant for another struct that includes it, and has an encoding.
    let is_sure = item.role == Role::Instruction && !item.attrs.lost_encoding && !field.broken.get();
    if let Some(span) = field.attrs.span_of("minus").filter(|_| is_sure && !is_placed) {
        fail(span, format!("no encoding places `{}`, so `minus` has no effect; remove it", field.name));
    }
}

fn computed_stands_alone(field: &Field, fail: Fail<'_>) {
    let Some(span) = field.attrs.span_of("computed").filter(|_| !field.broken.get()) else { return };
    for key in
        ["restore", "minus", "implied", "only", "tied"].into_iter().filter(|key| field.attrs.span_of(key).is_some())
    {
        fail(span, format!("`computed` and `{key}` both say how `{}` is encoded; keep one", field.name));
    }
    if field.attrs.within.is_some() {
        fail(span, "a computed code cannot have bits in an optional word; move them out".to_owned());
    }
    if field.attrs.expected.is_none() && field.attrs.class.is_none() {
        fail(span, "an error could not say what it takes; add `expected = \"words that follow 'must be'\"`".to_owned());
    }
}

fn distance_has_one_end(item: &Item, field: &Field, fail: Fail<'_>) {
    let Some((relative, span)) = field.attrs.pc_relative.as_ref().and_then(|it| Some((it, it.from_end?))) else {
        return;
    };
    let lengths = item.attrs.encodings.iter().map(Encoding::bytes).gather();
    if relative.bias.is_some() {
        fail(span, "`from_end` and `bias` both say where the distance starts; keep one".to_owned());
    } else if !item.attrs.lost_encoding && (lengths.is_empty() || lengths.iter().any(|len| *len != lengths[0])) {
        fail(span, "`from_end` needs the instruction to have one length; give `bias` instead".to_owned());
    }
}

fn tie_joins_input_to_result(item: &Item, field: &Field, fail: Fail<'_>) {
    let Some(tied) = &field.attrs.tied else { return };
    let (name, span) = (&field.name, tied.span());
    let Some(other) = item.tie(field).map(|at| &item.fields[at]) else {
        let word = tied.to_token_stream().to_string();
        return fail(
            span,
            format!("`{name}` is tied to `{word}`, which is no operand; {}", advice(&word, &names(item))),
        );
    };
    let is_def = |field: &Field| field.attrs.def.as_ref().is_some_and(|def| def.condition.is_none());
    let other_name = &other.name;
    if other_name == name {
        fail(span, format!("`{name}` is tied to itself; name the `def` that shares its register"));
    } else if is_def(field) && is_def(other) {
        fail(span, format!("`{name}` and `{other_name}` are both results; a tie joins an input to a `def`"));
    } else if is_def(field) {
        fail(span, format!("`tied` goes on the input; move it to `{other_name}`, as `tied = {name}`"));
    } else if other.attrs.def.is_none() {
        fail(
            span,
            format!("`{name}` and `{other_name}` are both inputs; mark `{other_name}` as `def`, or remove the tie"),
        );
    } else if item
        .fields
        .iter()
        .take_while(|earlier| earlier.name != *name)
        .any(|earlier| item.tie(earlier) == item.tie(field))
    {
        fail(span, format!("another input is already tied to `{other_name}`; a result has one tie"));
    }
}

fn early_clobber_is_register_result(field: &Field, fail: Fail<'_>) {
    let Some(switch) = field.attrs.early_clobber.as_ref().filter(|_| !field.broken.get()) else { return };
    if field.is_primitive() && field.attrs.mask.is_none() {
        fail(switch.span, format!("`{}` is an immediate; only a register result can be `early_clobber`", field.name));
    } else if field.attrs.def.is_none() {
        fail(
            switch.span,
            format!("`{}` is an input; `early_clobber` goes on the `def` that is written early", field.name),
        );
    }
}

fn variadic_is_last(item: &Item, field: &Field, fail: Fail<'_>) {
    if field.is_variadic() && item.position(&field.name) != Some(item.fields.len() - 1) {
        fail(field.ident.span(), "a variadic tail must be the last field".to_owned());
    } else if field.is_variadic() && !item.attrs.encodings.is_empty() {
        fail(field.ident.span(), "an instruction with a variadic tail cannot have an encoding".to_owned());
    }
}

fn names(item: &Item) -> Vec<&str> {
    item.fields.iter().map(|field| field.name.as_str()).gather()
}

fn known(item: &Item, name: &str, span: Span, place: &str, errors: &Errors) -> bool {
    let found = item.position(name).is_some();
    if !found {
        errors.at(span, format!("{place} names `{name}`, which is no operand; {}", advice(name, &names(item))));
    }
    found
}

fn may_be_unwritten(field: &Field) -> bool {
    field.attrs.tied.is_some()
        || field.attrs.implied.is_some()
        || field.attrs.within.is_some()
        || field.attrs.has_unknown_key()
        || field.is_variadic()
}

fn syntax_shows_each_operand(item: &Item, errors: &Errors) {
    let Some(syntax) = &item.syntax else { return };
    let shown = syntax.names();
    let strangers = shown.iter().filter(|name| !known(item, name, syntax.span, "the syntax", errors)).count();
    // An unknown name is probably the missing operand, misspelt.
    for field in item.fields.iter().filter(|field| strangers == 0 && !may_be_unwritten(field)) {
        if !shown.contains(&field.name.as_str()) {
            errors.on(&field.ident, format!("`{0}` is missing from the syntax; add `{{{0}}}` to it", field.name));
        }
    }
}

fn words_are_whole_bytes(encoding: &Encoding, errors: &Errors) {
    let lengths =
        || encoding.words.iter().map(|word| word.iter().filter(|run| !run.shares).map(|run| run.len).sum::<u32>());
    for (word, bits) in encoding.words.iter().zip(lengths()).filter(|(_, bits)| bits % 8 != 0) {
        let (span, over) = (if encoding.words.len() == 1 { encoding.span } else { word[0].span }, bits % 8);
        errors.at(
            span,
            format!("this word has {bits} bits, which is not whole bytes; add {} or remove {over}", 8 - over),
        );
    }
    if lengths().sum::<u32>() > MAX_BITS {
        errors.at(encoding.span, format!("an encoding has at most {MAX_BITS} bits"));
    }
}

fn bits_are_placed_once(item: &Item, encoding: &Encoding, errors: &Errors) {
    let mut seen: Vec<(String, u64)> = Vec::new();
    for run in encoding.runs() {
        let name = match &run.source {
            Source::Operand(name) | Source::Mark(name, _)
                if !known(item, &text(name), run.span, "the encoding", errors) =>
            {
                continue;
            }
            Source::Operand(name) => text(name),
            Source::Mark(name, mark) => format!("{name}.{mark}"),
            Source::Opcode => "opcode".to_owned(),
            Source::Fixed(_) | Source::Ignored | Source::Constant(_) => continue,
        };
        let bits = u64::MAX >> (64 - run.len) << run.from;
        let twice = seen.iter().filter(|(other, _)| *other == name).fold(0, |all, (_, earlier)| all | earlier & bits);
        if twice != 0 {
            errors.at(run.span, format!("bit {} of `{name}` is placed twice; each bit has one place", twice.ilog2()));
            if let Some(at) = item.position(&name) {
                item.fields[at].broken.set(true);
            }
        }
        seen.push((name, bits));
    }
}

fn shared_bits_have_a_rule(item: &Item, encoding: &Encoding, errors: &Errors) {
    if let Some(run) = encoding.runs().find(|run| run.shares && item.attrs.rules.is_empty()) {
        errors.at(run.span, "operands that share a bit must agree on it; add a rule that says so");
    }
}

fn text(ident: &Ident) -> String {
    ident.unraw().to_string()
}

fn encodings_place_each_operand(item: &Item, errors: &Errors) {
    let runs = item.attrs.encodings.iter().flat_map(Encoding::runs);
    let placed =
        runs.filter_map(|run| if let Source::Operand(name) = &run.source { Some(text(name)) } else { None }).gather();
    let unsure = item.attrs.lost_encoding || placed.iter().any(|name| item.position(name).is_none());
    for field in item.fields.iter().filter(|field| !item.attrs.encodings.is_empty() && !placed.contains(&field.name)) {
        let needs_bits = !may_be_unwritten(field) && field.attrs.restore.is_none();
        if unsure || needs_bits {
            field.broken.set(true);
        }
        if !unsure && needs_bits {
            let advice = format!(
                "place it as `{}[HIGH:LOW]`, or mark it `implied` if it has only one value or is always in the trailing word",
                field.name
            );
            errors.on(&field.ident, format!("`{}` is missing from the encoding; {advice}", field.name));
        }
    }
}

fn mir_names_operands(item: &Item, errors: &Errors) {
    for mir in &item.attrs.mir {
        let slots = mir.slots.iter().filter_map(|(slot, _)| match slot {
            MirSlot::Operand(name) | MirSlot::Marks(name) => Some(name),
            MirSlot::Extra => None,
        });
        for name in slots.chain(mir.presets.iter().map(|preset| &preset.name)) {
            known(item, &text(name), name.span(), "`mir`", errors);
        }
    }
}
