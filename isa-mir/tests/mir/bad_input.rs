//! Text that is broken, or too large.

use super::*;

#[test]
fn what_cannot_be_read_is_one_error_and_the_rest_is_still_checked() {
    check(
        "rv64i",
        &[
            ("$x5 = ADDI $x0 1 | $x6 = COPY $x5", "syntax"),
            ("$x5 ADDI $x0, 1 | $x6 = ADDI $x5, 2048", "syntax immediate-range"),
            ("$x5 = ADDI $x0, 99999999999999999999", "syntax"),
            ("$x5 = LD $x2, 0 :: (load (s64)", "syntax"),
            ("$x5 = ADDI $x0, killed 1", "syntax"),
            ("$x5 = LUI target-flags(high) &a", "syntax"),
            ("BUNDLE { | PseudoRET", "syntax"),
            ("} | PseudoRET", "syntax"),
            ("$x32 = COPY $x0", "register-class"),
            ("%0:nothing = COPY $x0", "register-class"),
            ("%0 = COPY $x0", "register-class"),
            ("%0:gpr = COPY $x0 | $x5 = COPY %0:gprc", "register-class"),
            ("%0:gpr = COPY $x0 | $x5 = COPY %0.low", "subregister-index"),
            ("$x5 = ADDX $x0, $x0 | $x6 = COPY $x5", "known-opcode"),
            ("bb.0:", "block-reference"),
        ],
    );
}

#[test]
fn a_misspelt_property_does_not_turn_checks_off() {
    for (from, to) in
        [("tracksRegLiveness", "trackRegLiveness"), ("true", "ture"), ("body: |", "body:"), ("name: f\n", "")]
    {
        assert_eq!(rules(&verify("rv64i", &function("PseudoRET").replace(from, to))), ["syntax"], "{to}");
    }
}

#[test]
fn numbers_past_the_limit_are_refused() {
    let long = "A".repeat(2000);
    let many = format!("KILL $x0{}", ", $x0".repeat(70_000));
    for body in ["%4000000000:gpr = COPY $x0", "PseudoBR %bb.99999999999999999999", "bb.4000000000:", &long, &many] {
        assert!(matches!(try_verify("rv64i", &function(body)), Err(Error::Limit { line: 6, .. })));
    }
    assert_eq!(try_verify("rv64i", "nothing").unwrap_err(), Error::NoFunction);
}

#[test]
fn a_high_number_below_the_limit_keeps_its_name() {
    let text = function("%200000000:gpr = COPY $x0 | $x5 = COPY %200000001:gpr | PseudoBR %bb.200000002").repeat(1000);
    let checked = verify("rv64i", &text);
    assert_eq!(checked.diagnostics[0].message, "%200000001 is read but never defined");
    assert_eq!(checked.diagnostics[1].message, "there is no block bb.200000002");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let (open, close) = ("([{".repeat(100_000), "}])".repeat(100_000));
    let text =
        function(&format!("LIFETIME_END !{open}{close}")).replace("body", &format!("frameInfo: {open}{close}\nbody"));
    assert_eq!(verify("rv64i", &text).verified, 1);
}

#[test]
fn no_mutation_of_a_file_or_log_panics_or_points_outside_it() {
    let mut state = 3u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let pieces: Vec<_> =
        "é|\n|\"|(|)|{|}|%|$|.|:|,| |-|0|255|65536|def |implicit |undef |(tied-def 1)|.sub1|::|---|bb.1:"
            .split('|')
            .collect();
    let mut with_errors = 0;
    for (subtarget, original) in [("rv64gc", files::FILE.to_owned()), ("gfx90a", logs::log())] {
        for _ in 0..1500 {
            let mut text = original.clone();
            for _ in 0..=random(4) {
                let start = random(text.len());
                let range = start..text.len().min(start + random(6));
                if text.get(range.clone()).is_some() {
                    text.replace_range(range, pieces[random(pieces.len())]);
                }
            }
            let found = try_verify(subtarget, &text).map(|checked| checked.diagnostics).unwrap_or_default();
            assert!(found.iter().all(|it| text.get(it.span.clone()).is_some_and(|at| !at.contains('\n'))), "{text}");
            with_errors += usize::from(!found.is_empty());
        }
    }
    assert!(with_errors > 1500);
}

#[test]
fn a_definition_and_its_reads_may_all_be_unreachable() {
    let text = function(
        "PseudoRET\n  bb.1: | %0:gpr = COPY $x0 | PseudoBR %bb.2\n  bb.2: | $x10 = COPY killed %0 | PseudoRET",
    );
    assert_eq!(verdict("rv64i", &text), "");
}
