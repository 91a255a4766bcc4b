//! Pass logs.

use super::*;

const TIED: &str = "%2:areg_256_align2 = V_MFMA_F64_16X16X4F64_mac_e64 %0:vreg_64_align2, %0:vreg_64_align2, \
                    %1:areg_256_align2(tied-def 0), 0, 0, 0, implicit $mode, implicit $exec";
const FOLDED: &str = "%2:areg_256_align2 = V_MFMA_F64_16X16X4F64_e64 %0:vreg_64_align2, %0:vreg_64_align2, \
                      0, 0, 0, 0, implicit $mode, implicit $exec";

fn dump(banner: &str, mfma: &str) -> String {
    format!(
        "{banner}
# Machine code for function kernel: IsSSA, TracksLiveness
Frame Objects:
  fi#0: size=4, align=4, at location [SP]
Function Live Ins: $sgpr4_sgpr5 in %7

0B\tbb.0 (%ir-block.0):
\t  successors: %bb.1(0x80000000); %bb.1(100.00%)
16B\t  %0:vreg_64_align2 = IMPLICIT_DEF
32B\t  %1:areg_256_align2 = IMPLICIT_DEF

48B\tbb.1.exit:
\t; predecessors: %bb.0
64B\t  {mfma}
80B\t  SI_RETURN debug-location !9; kernel.cl:3:1

# End machine code for function kernel.

"
    )
}

fn after(pass: &str, mfma: &str) -> String {
    dump(&format!("# *** IR Dump After {pass} ***:"), mfma)
}

/// The flag is lost in the second machine pass, and a later one renames the result.
pub fn log() -> String {
    [
        "*** IR Dump After Code sinking (sink) ***\ndefine void @kernel() {\n  ret void\n}\n".to_owned(),
        after("Peephole Optimizations (peephole-opt)", TIED),
        after("SI Fold Operands (si-fold-operands)", FOLDED),
        after("GCN DPP Combine (gcn-dpp-combine)", FOLDED),
        after("Detect Dead Lanes (detect-dead-lanes)", &FOLDED.replace("%2:", "%9:")),
    ]
    .concat()
}

#[track_caller]
fn assert_blames(text: &str, expected: &[(&str, &str)]) {
    let checked = verify("gfx90a", text);
    let found: Vec<_> = checked.diagnostics.iter().map(|it| (it.rule.name, it.pass.unwrap_or_default())).collect();
    assert_eq!(found, expected, "{:#?}", checked.diagnostics);
}

const FOLDING: (&str, &str) = ("early-clobber-flag", "SI Fold Operands (si-fold-operands)");

#[test]
fn a_dropped_flag_is_one_error_that_names_the_pass() {
    let text = log();
    assert_blames(&text, &[FOLDING]);
    let found = &verify("gfx90a", &text).diagnostics[0];
    assert_eq!((found.function, found.block, &text[found.span.clone()]), ("kernel", Some(1), "%2:areg_256_align2"));
    let mended = text.replace("%9:", "%2:").replace(FOLDED, &format!("early-clobber {FOLDED}"));
    assert_blames(&mended, &[]);
    assert_eq!(verify("gfx90a", &mended).verified, 16);
}

#[test]
fn a_prefix_on_each_line_is_ignored() {
    let prefixes: [fn(usize) -> String; 4] = [
        |_| "# | ".to_owned(),
        |line| format!("2025-01-02T03:04:{:02}.{}Z # | ", line % 60, 7919 * line),
        |line| format!("{line:>8}: "),
        |_| "[build] ".to_owned(),
    ];
    for prefix in prefixes {
        let line = |(number, text)| format!("{}\r\n", format!("{}{text}", prefix(number)).trim_end());
        assert_blames(&log().lines().enumerate().map(line).collect::<String>(), &[FOLDING]);
    }
}

#[test]
fn a_second_fault_of_the_same_kind_is_blamed_on_its_own_pass() {
    let two = format!("{}\n  {FOLDED}", FOLDED.replace("%2:", "%3:"));
    let text = [after("First", FOLDED), after("Second", &two)].concat();
    assert_blames(&text, &[("early-clobber-flag", "First"), ("early-clobber-flag", "Second")]);
    assert!(text[verify("gfx90a", &text).diagnostics[1].span.clone()].starts_with("%3"));
}

#[test]
fn other_banners_name_the_pass_too() {
    let failure = dump("\n# After SI Fold Operands", FOLDED)
        + "*** Bad machine code: Missing earlyClobber flag ***\n- function:    kernel\nLLVM ERROR: Found 1 errors.\n";
    assert_blames(&failure, &[("early-clobber-flag", "SI Fold Operands")]);
    let new_manager = dump("; *** IR Dump After SIFoldOperandsPass on kernel ***", FOLDED);
    assert_blames(&new_manager, &[("early-clobber-flag", "SIFoldOperandsPass")]);
    assert_blames(&dump("# *** IR Dump Before Greedy ***:", FOLDED), &[("early-clobber-flag", "Before Greedy")]);
}

#[test]
fn inline_assembly_counts_its_attributes_as_an_operand() {
    let tied = "INLINEASM &\"\" [sideeffect] [attdialect], $0:[regdef:VReg_64], def %5:vreg_64_align2, \
                $1:[reguse tiedto:$0], %0:vreg_64_align2(tied-def 3), !12";
    assert_blames(&after("Pass", tied), &[("unsupported-opcode", "Pass")]);
}

#[test]
fn a_vector_register_that_is_never_renamable_may_be_reserved_for_spills() {
    let log = |flag| {
        format!(
            "# Machine code for function f: NoPHIs, TracksLiveness, NoVRegs\nbb.0:\n  \
             $sgpr30 = SI_RESTORE_S32_FROM_VGPR {flag} $vgpr32, 0\n# End machine code for function f.\n"
        )
    };
    assert_eq!(rules(&verify("gfx900", &log(""))), [""; 0]);
    assert_eq!(rules(&verify("gfx900", &log("renamable"))), ["physical-register-defined"]);
}

#[test]
fn a_bundle_may_open_after_its_source_location() {
    let bundle = "BUNDLE implicit-def $vgpr0, debug-location !7; kernel.cl:2:9 {\n $vgpr0 = COPY $m0\n }";
    assert_blames(&after("Pass", bundle), &[]);
}

#[test]
fn ties_are_read_as_written() {
    assert_blames(&after("Pass", &TIED.replace("(tied-def 0)", "")), &[("tied-operands", "Pass")]);
}

#[test]
fn a_dump_that_is_cut_short_has_only_its_instructions_checked() {
    let text = after("Pass", FOLDED);
    assert_blames(&text[..text.find("\n48B").unwrap()], &[("truncated-dump", "Pass")]);
    let cut = &text[..text.find("ETURN").unwrap()];
    assert_blames(cut, &[("truncated-dump", "Pass"), ("early-clobber-flag", "Pass")]);
}

#[test]
fn an_abridged_clobber_mask_is_told_by_its_size() {
    let log = |read| {
        format!(
            "# Machine code for function f: NoPHIs, TracksLiveness, NoVRegs\nbb.0:\n  liveins: $x5, $x18\n  \
             PseudoCALL &g, <regmask $vlenb $x0 $x1 and 46 more...>, implicit-def $x1\n  PseudoRET implicit {read}\n\
             # End machine code for function f.\n"
        )
    };
    assert_eq!(rules(&verify("rv64i", &log("$x18"))), [""; 0]);
    assert_eq!(rules(&verify("rv64i", &log("$x5"))), ["physical-register-defined"]);
}

#[test]
fn a_diff_is_read_as_the_function_after_the_pass() {
    let diff = "*** IR Dump After Folding (fold) on f ***
-# Machine code for function f: IsSSA, TracksLiveness
+# Machine code for function f: NoPHIs, TracksLiveness
 
 bb.0:
-  %0:gpr = ADDI $x0, 4000
+  %0:gpr = ADDI $x0, 5000
   $x10 = COPY %0:gpr
 
 # End machine code for function f.
";
    let colour = |line: &str| match line.chars().next() {
        Some('-') => format!("\x1b[31m{line}\x1b[0m\n"),
        Some('+') => format!("\x1b[32m{line}\x1b[0m\n"),
        _ => format!("{line}\n"),
    };
    let prefixed: String = diff.lines().map(|line| format!("# | {line}\n")).collect();
    for text in [diff.to_owned(), diff.lines().map(colour).collect(), prefixed] {
        let checked = verify("rv64i", &text);
        let found: Vec<_> = checked.diagnostics.iter().map(|it| (it.rule.name, it.line, it.pass)).collect();
        assert_eq!((checked.verified, found), (1, vec![("immediate-range", 7, Some("Folding (fold)"))]), "{text}");
    }
}

#[test]
fn mir_beside_a_log_is_checked_too() {
    let (dump, mir) = (one_dump("After A", "IsSSA", "$x5 = SLLI $x0, 99"), function("$x5 = COPY $x6"));
    assert_eq!(verdict("rv64i", &format!("{dump}{mir}")), "immediate-range physical-register-defined");
    assert_eq!(verdict("rv64i", &format!("{mir}{dump}")), "physical-register-defined immediate-range");
    assert_eq!(verdict("rv64i", &format!("{dump}--- a rule\nof some other tool\n")), "immediate-range");
}
