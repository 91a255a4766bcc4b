//! The forms that a MIR file takes.

use isa_mir::{Checker, Format, Input};

use super::*;

/// Two functions and their module, in the manner of `llc -stop-after`.
pub const FILE: &str = r#"--- |
  target triple = "riscv64-unknown-linux-gnu"
  define i64 @count(i64 %0) #1 {
    ret i64 0
  }
  define void @"two words"() #10 {
    ret void
  }
  attributes #1 = { nounwind "target-cpu"="generic-rv64" "target-features"="+m,+c" }
  attributes #10 = { "target-features"="+d" }
...
---
name:            count
tracksRegLiveness: true
isSSA:           true
registers:
  - { id: 0, class: gpr, preferred-register: '', flags: [  ] }
  - id: 1
    class: gpr
stack:
  - { id: 0, name: 'a: b', type: default, size: 8, alignment: 8,
      callee-saved-register: '' }
body:             |
  bb.0.entry (%ir-block.1, align 4):
    successors: %bb.10(0x80000000)
    liveins: $x10

    %0 = COPY $x10 ; naïve
    DBG_VALUE %7, $noreg, !12, !DIExpression(DW_OP_plus_uconst, 8), debug-location !13
    frame-setup CFI_INSTRUCTION offset $x1, -8

  bb.10."a loop":
    %1 = PHI %0, %bb.0, %next, %bb.10
    %next:gpr = nuw nsw ADDI %1, -1 /* down */, debug-location !14
    SD %next, %stack.0.slot, 0 :: (volatile store (s64) into `ptr getelementptr (i8, ptr @"x)", i64 1)`, !tbaa !3)
    BNE %next, $x0, %bb.10

  bb.2:
    %4:gpr = LUI target-flags(riscv-hi) @table + 8
    $x10 = ADDI killed %4, target-flags(riscv-lo) @table + 8
    PseudoRET implicit $x10
...
---
name:            'two words'
tracksRegLiveness: true
body:             |
  bb.0:
    BUNDLE implicit-def $x5, implicit-def $x6 {
      $x5 = ADDI $x0, 1
      $x6 = ADDI internal $x5, 1
    }
    PseudoRET implicit $x6
...
"#;

#[test]
fn a_file_as_llvm_writes_it_is_wholly_verified() {
    let checked = verify("rv64gc", FILE);
    assert_eq!((rules(&checked), checked.verified, checked.unsupported), (vec![], 14, 0));
}

#[test]
fn the_module_names_each_functions_subtarget() {
    let input = Input::parse(FILE).unwrap();
    assert_eq!(input.triple(), Some("riscv64-unknown-linux-gnu"));
    let found: Vec<_> =
        input.functions().map(|it| (it.name(), it.attribute("target-cpu"), it.attribute("target-features"))).collect();
    assert_eq!(found, [("count", Some("generic-rv64"), Some("+m,+c")), ("two words", None, Some("+d"))]);
}

#[test]
fn a_diagnostic_points_at_the_operand() {
    let text = FILE.replace("%1, -1", "%1, -4000");
    let checked = verify("rv64gc", &text);
    let [found] = &checked.diagnostics[..] else { panic!("{checked:?}") };
    assert_eq!((found.rule.name, found.function, found.block), ("immediate-range", "count", Some(10)));
    assert_eq!((&text[found.span.clone()], found.line, found.column, checked.verified), ("-4000", 34, 34, 13));
}

#[test]
fn line_endings_marks_and_markers_do_not_matter() {
    let broken = FILE.replace("internal $x5", "$x5");
    let variants = [
        broken.replace('\n', "\r\n"),
        format!("\u{feff}{broken}"),
        broken.trim_end_matches(['.', '\n']).to_owned(),
        broken.replace("...\n---", "\n---"),
        broken.replace("\n    ", "\n  \t"),
    ];
    for text in [&broken].into_iter().chain(&variants) {
        let checked = verify("rv64gc", text);
        let found: Vec<_> = checked.diagnostics.iter().map(|found| (found.rule.name, found.line)).collect();
        assert_eq!((found, checked.verified), (vec![("physical-register-defined", 50)], 13), "{text}");
    }
}

#[test]
fn formats_are_told_apart() {
    assert_eq!(Format::of(FILE), Some(Format::Mir));
    assert_eq!(Format::of("# RUN: llc\nname: f\nbody: |\n  bb.0:\n"), Some(Format::Mir));
    assert_eq!(Format::of("noise\n# Machine code for function f: IsSSA\n"), Some(Format::Log));
    assert_eq!(Format::of("addi a0, a0, 1\n"), None);
}

#[test]
fn an_opcode_without_a_definition_is_counted_apart_and_its_registers_still_count() {
    let text = function(
        "INLINEASM &\"li $0, 1\", 1 /* sideeffect */, 10 /* regdef */, implicit-def $x5 | $x6 = COPY $x5 \
         | INLINEASM &\"\", 1, 9, $x7",
    );
    let checked = verify("rv64i", &text);
    assert_eq!(rules(&checked), ["unsupported-opcode", "physical-register-defined"]);
    assert_eq!((checked.verified, checked.unsupported), (1, 2));
}

#[test]
fn generic_opcodes_have_their_flow_and_copies_checked() {
    let errors = |body: &str| {
        let text = function(body);
        verify("rv64i", &text).diagnostics.iter().filter(|found| found.is_error()).count()
    };
    assert_eq!(errors("%0:_(s64) = G_CONSTANT i64 1 | %1:_(s1) = G_ICMP intpred(eq), %0(s64), %0 | $x10 = COPY %0"), 0);
    assert_eq!(errors("%0:_(s32) = G_CONSTANT i32 1 | $x10 = COPY %0(s32)"), 1);
    assert_eq!(errors("%0:gprb(s64) = G_ADD %0, %0"), 1);
}

#[test]
fn a_name_finds_its_function_however_it_is_quoted() {
    for (in_module, in_yaml) in
        [(r#""\01a\\b""#, r#""\x01a\\b""#), (r#""caf\C3\A9""#, r#""caf\u00e9""#), (r#""it's #1""#, "'it''s #1'")]
    {
        let module = format!("--- |\n  define void @{in_module}() \"target-cpu\"=\"ours\" {{ ret void }}\n...\n");
        let text = format!("{module}---\nname: {in_yaml}\nbody: |\n  bb.0:\n...\n");
        let input = isa_mir::Input::parse(&text).unwrap();
        assert_eq!(input.functions().next().unwrap().attribute("target-cpu"), Some("ours"), "{in_yaml}");
    }
}

#[test]
fn a_checker_that_has_looked_up_many_names_agrees_with_a_new_one() {
    let mut state = 13u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % below
    };
    let opcodes = ["ADD", "ADDI", "ADDIW", "MUL", "SLLI", "C_ADDI", "COPY", "G_ADD", "ADDD", "PseudoRET"];
    let (classes, inputs) = (["gpr", "gprc", "fpr32", "gprr"], ["$x0, 1", "$x0, 40", "$x0, $x0", "$x0"]);
    let mut line = |id| format!("%{id}:{} = {} {}", classes[random(4)], opcodes[random(10)], inputs[random(4)]);
    let text: String = (0..500).map(|_| function(&[line(0), line(1)].join(" | "))).collect();
    let (input, target) = (Input::parse(&text).unwrap(), Target::parse(Riscv::ARCH, "rv32ic").unwrap());
    let (mut veteran, mut verified) = (Checker::new(&Riscv, &target), 0);
    for source in input.functions() {
        let (seen, afresh) = (veteran.check(&source).unwrap(), Checker::new(&Riscv, &target).check(&source).unwrap());
        assert_eq!(format!("{seen:?}"), format!("{afresh:?}"));
        verified += seen.verified;
    }
    assert!((20..900).contains(&verified), "{verified} are verified");
}
