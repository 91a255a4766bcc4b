//! The extensions that `.option arch` and `.attribute arch` name.

use isa_core::Target;
use isa_riscv::feature::RV64;

use crate::dialect::Directive;
use crate::text::fault::{Fault, quote};

/// The vendors' extensions and the drafts that LLVM has. Their instructions have no definition here.
const UNMODELLED: &str = "p smpmpmt svukte zibi zvbc32e zvfbfa zvfofp8min zvkgs zvqdotq xandesbfhcvt xandesperf \
    xandesvbfhcvt xandesvdot xandesvpackfph xandesvsinth xandesvsintload xcvalu xcvbi xcvbitmanip xcvelw xcvmac xcvmem \
    xcvsimd xmipscbop xmipscmov xmipsexectl xmipslsp xqccmp xqci xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics \
    xqcicsr xqciint xqciio xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim xqcisls xqcisync xrivosvisni xrivosvizip \
    xsfcease xsfmclic xsfmm128t xsfmm16t xsfmm32a16f xsfmm32a32f xsfmm32a8f xsfmm32a8i xsfmm32t xsfmm64a64f xsfmm64t \
    xsfmmbase xsfsclic xsfvcp xsfvfbfexp16e xsfvfexp16e xsfvfexp32e xsfvfexpa xsfvfexpa64e xsfvfnrclipxfqf \
    xsfvfwmaccqqq xsfvqmaccdod xsfvqmaccqoq xsifivecdiscarddlone xsifivecflushdlone xsmtvdot xtheadba xtheadbb xtheadbs \
    xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync xtheadvdot xventanacondops \
    xwchc";

fn is_unmodelled(name: &str) -> bool {
    UNMODELLED.split(' ').any(|known| known == name)
}

fn left_out(name: &str) -> Fault {
    let message =
        format!("the extension {} has no definitions here, and is left out with its instructions", quote(name));
    Fault::warning(isa_report::UNKNOWN_FEATURE.name, message).at(name)
}

/// Applies a list of features that are known to exist.
pub(super) fn change(target: Target, list: &str) -> Result<Target, Fault> {
    isa_riscv::with_features(target, list, |_| {}).map_err(|error| Fault::syntax(error.to_string()))
}

/// Applies the operands of `.option arch`: a whole ISA string, or a list of `+name` and `-name`.
pub(super) fn option(directive: &Directive<'_>, mut target: Target, words: &[&str]) -> Result<Target, Fault> {
    if words.is_empty() {
        return Err(Fault::syntax("expected an ISA string, or extensions such as `+zbb`"));
    }
    for (at, word) in words.iter().enumerate() {
        if let Some(name) = word.strip_prefix(['+', '-']) {
            target = toggle(directive, target, name.trim_ascii_start(), word.starts_with('+'))?;
            continue;
        }
        let named = replace(directive, target, word, true)?;
        if named.has(RV64) != target.has(RV64) {
            directive.report(Fault::unportable("an `.option` that changes the width of the registers").at(word));
        } else if at == 0 && words.len() > 1 || at > 0 {
            directive.report(Fault::unportable("an ISA string in a list").at(word));
        }
        target = named;
    }
    Ok(target)
}

fn toggle(directive: &Directive<'_>, target: Target, written: &str, adds: bool) -> Result<Target, Fault> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_known = |name: &str| name == "i" || target.feature_table().find(name).is_some() || is_unmodelled(name);
    let major = written.trim_end_matches(is_digit);
    let bare =
        major.strip_suffix('p').filter(|major| major.ends_with(is_digit)).unwrap_or(major).trim_end_matches(is_digit);
    let Some(name) = [written, bare].into_iter().find(|name| is_known(name) && !name.starts_with(is_digit)) else {
        return Err(Fault::syntax(format!("unknown extension {}", quote(written))).at(written));
    };
    if name != written {
        // The reader of ISA strings knows which versions there are.
        let string =
            if matches!(name, "i" | "e") { format!("rv32{written}") } else { format!("rv32i_zve32x_{written}") };
        let checked = isa_riscv::subtarget::with_isa(Target::new(target.arch()), &string, |_| {});
        checked.map_err(|error| Fault::syntax(error.to_string()).at(written))?;
        directive.report(Fault::unportable("a version on an extension that is added or removed").at(written));
    }
    if is_unmodelled(name) && target.feature_table().find(name).is_none() {
        adds.then(|| directive.report(left_out(name)));
        return Ok(target);
    }
    let table = target.feature_table();
    let needing = table.find(name).filter(|_| !adds).and_then(|feature| {
        table.all().iter().find(|it| {
            target.has(it.feature)
                && it.feature != feature
                && it.implies.contains(feature)
                && !implies(target, feature, it.feature)
        })
    });
    if let Some(needing) = needing {
        directive
            .report(Fault::unportable(format!("to remove `{name}` while `{}` needs it", needing.name)).at(written));
    }
    change(target, &format!("{}{name}", if adds { '+' } else { '-' })).map_err(|fault| fault.at(written))
}

fn implies(target: Target, feature: isa_core::Feature, other: isa_core::Feature) -> bool {
    target.feature_table().all().iter().any(|it| it.feature == feature && it.implies.contains(other))
}

/// The subtarget that an ISA string names, as strict as `target`, and knowing the same features.
///
/// `warns` is whether the string is to have an effect, so that what is left out of it matters.
pub(super) fn replace(directive: &Directive<'_>, target: Target, isa: &str, warns: bool) -> Result<Target, Fault> {
    let empty = Target::new(target.arch()).extended(target.feature_table());
    let named = isa_riscv::subtarget::with_isa(empty, isa, |name| match is_unmodelled(name) {
        true if warns => directive.report(left_out(name)),
        true => {}
        false => directive.report(Fault::unportable(format!("the unknown extension {}", quote(name))).at(name)),
    });
    let named = named.map_err(|error| Fault::syntax(error.to_string()).at(isa))?;
    if !isa.starts_with("rv") || isa.contains(|c: char| c.is_ascii_uppercase()) {
        directive.report(Fault::unportable("anything here but an ISA string or a profile in lower case").at(isa));
    }
    Ok(if target.is_strict() { named.strict() } else { named })
}
