//! Compiles programs and runs them. The right answers are known, or are worked out here in Rust.

use std::fmt::Write;
use std::process::Command;

use compiler::{Compiled, compile};
use isa_core::function::{MachineFunction, MachineInst, Verifier};
use isa_core::{Inst, Instruction};
use isa_riscv::mir::pseudo::Return;
use isa_riscv::reg::{A0, A1};
use isa_riscv::{Gpr, Riscv, Subtarget};

/// Runs `source` without and with compression, and gives both results.
fn check(name: &str, source: &str, answers: &[i64]) -> [Compiled; 2] {
    let both = [false, true].map(|compress| {
        let compiled = compile(source, compress).unwrap_or_else(|error| panic!("{error}"));
        let path = format!("{}/{name}-{compress}", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, &compiled.elf).unwrap();
        #[cfg(unix)]
        std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let output = Command::new("qemu-riscv64").arg(&path).output().expect("qemu-riscv64 is installed");
        assert!(output.status.success(), "{path}: {output:?}");
        let printed: Vec<i64> =
            str::from_utf8(&output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(printed, answers, "{path}");
        compiled
    });
    assert!(both[1].elf.len() < both[0].elf.len(), "compression saves nothing");
    both
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn loops_and_recursion() {
    let answers = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 168, 6765];
    for compiled in check("primes", include_str!("../programs/primes.tiny"), &answers) {
        assert_eq!((compiled.spill_slots, compiled.relaxed_branches), (0, 0));
    }
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn operators_agree_with_rust_whether_folded_or_not() {
    type Evaluate = fn(i64, i64) -> i64;
    let operators: [(&str, Evaluate); 16] = [
        ("+", i64::wrapping_add),
        ("-", i64::wrapping_sub),
        ("*", i64::wrapping_mul),
        ("/", |a, b| if b == 0 { -1 } else { a.wrapping_div(b) }),
        ("%", |a, b| if b == 0 { a } else { a.wrapping_rem(b) }),
        ("&", |a, b| a & b),
        ("|", |a, b| a | b),
        ("^", |a, b| a ^ b),
        ("<<", |a, b| a.wrapping_shl(b as u32)),
        (">>", |a, b| a.wrapping_shr(b as u32)),
        ("<", |a, b| (a < b).into()),
        ("<=", |a, b| (a <= b).into()),
        (">", |a, b| (a > b).into()),
        (">=", |a, b| (a >= b).into()),
        ("==", |a, b| (a == b).into()),
        ("!=", |a, b| (a != b).into()),
    ];
    let pairs = [(0, 0), (-7, 63), (5, 64), (2047, 2048), (-2049, -2048), (i64::MIN, -1), (0x1234_5678_9abc_def1, 3)];
    let (mut source, mut main, mut answers) = (String::from("fn id(x) { return x; }"), String::new(), Vec::new());
    for (index, (a, b)) in pairs.into_iter().enumerate() {
        write!(source, "fn case{index}(a, b) {{ print(abs(a));").unwrap();
        answers.push(a.wrapping_abs());
        for (op, evaluate) in operators {
            write!(source, "print(a {op} b); print(a {op} {b}); print({a} {op} b); print({a} {op} {b});").unwrap();
            answers.extend([evaluate(a, b); 4]);
        }
        source.push('}');
        write!(main, "case{index}(id({a}), {b});").unwrap();
    }
    check("operators", &format!("{source} fn main() {{ {main} }}"), &answers);
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn values_that_trade_places() {
    let source = "
        fn digits(a, b, c, d, e, f, g, h) { return ((((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f) * 10 + g) * 10 + h; }
        fn reverse(a, b, c, d, e, f, g, h) { return digits(h, g, f, e, d, c, b, a); }
        fn first(n) { while n { return n; } return -1; }
        fn main() {
            let a = 1; let b = 2; let c = 3; let n = 4;
            while n { let t = a; a = b; b = c; c = t; n = n - 1; if n == 2 { let a = 9; a = a - 1; print(a); } }
            print(reverse(a, b, c, a, a, 7, 8, 9));
            print(first(0)); print(first(6));
        }";
    check("trade", source, &[8, 98_722_132, -1, 6]);
}

/// `count` variables that are all live around a loop with a call in it.
fn crowded(count: usize) -> (String, Vec<i64>) {
    let each = |line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<String>();
    let source = format!(
        "fn triple(x) {{ return 3 * x; }} fn main() {{ {} let n = 0; while n < 5 {{ v0 = triple(v0); {} n = n + 1; }} {} }}",
        each(&|at| format!("let v{at} = {};", at * at + 1)),
        each(&|at| format!("v{at} = v{at} + (v{} ^ n);", (at + 1) % count)),
        each(&|at| format!("print(v{at});")),
    );
    let mut values: Vec<i64> = (0..count as i64).map(|at| at * at + 1).collect();
    for n in 0..5 {
        values[0] *= 3;
        (0..count).for_each(|at| values[at] += values[(at + 1) % count] ^ n);
    }
    (source, values)
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn spills() {
    let (source, answers) = crowded(40);
    for compiled in check("spills", &source, &answers) {
        assert!(compiled.spill_slots >= 40 - 12, "only 12 registers survive a call");
    }
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn a_frame_beyond_the_reach_of_an_offset() {
    let (source, answers) = crowded(280);
    for compiled in check("frame", &source, &answers) {
        assert!(8 * compiled.spill_slots > 2048);
    }
}

#[test]
#[ignore = "needs qemu-riscv64"]
fn far_branches() {
    let constants: Vec<i64> = (1..=250).map(|at: i64| at.wrapping_mul(0x1e37_79b9_7f4a_7c15)).collect();
    let body: String = constants.iter().map(|constant| format!("x = (x + {constant}) * 3;")).collect();
    let source =
        format!("fn main() {{ let x = 1; let n = 0; while n < 4 {{ if n & 1 {{ {body} }} print(x); n = n + 1; }} }}");
    let step = |x: i64| constants.iter().fold(x, |x, constant| x.wrapping_add(*constant).wrapping_mul(3));
    for compiled in check("far", &source, &[1, step(1), step(1), step(step(1))]) {
        assert_eq!(compiled.relaxed_branches, 2, "the tests of the loop and of the `if`");
    }
}

#[test]
fn a_constant_is_folded_only_where_it_fits() {
    let listing = |body: &str| {
        let compiled = compile(&format!("fn main() {{}} fn f(x) {{ return {body}; }}"), false).unwrap();
        compiled.listing.split_once("function f:").unwrap().1.to_owned()
    };
    for (body, present, absent) in [
        ("x + 2047", "addi $a0, 2047", "li "),
        ("2000 + 47 + x", "addi $a0, 2047", "li "),
        ("x + 2048", "li 2048", "addi"),
        ("x << 63", "slli $a0, 63", "li 63"),
        ("x << 64", "li 64", "slli"),
        ("0 - x", "sub $zero, $a0", "li "),
    ] {
        let listing = listing(body);
        assert!(listing.contains(present) && !listing.contains(&format!("= {absent}")), "{body}: {listing}");
    }
}

#[test]
fn the_allocator_learns_ties_and_early_clobbers_from_the_definition() {
    #[derive(Instruction, Clone, Copy)]
    #[instruction(isa = Riscv, name = "mix")]
    struct Mix {
        #[operand(def)]
        sum: Gpr,
        #[operand(def, early_clobber)]
        carry: Gpr,
        other: Gpr,
        #[operand(tied = sum)]
        old: Gpr,
    }

    let rv64: Subtarget = "rv64i".parse().unwrap();
    let mut function = MachineFunction::new("f", &rv64);
    let (entry, [sum, carry, other, old]) = (function.add_block(), [(); 4].map(|()| function.virt::<Gpr>()));
    function[entry].live_ins = vec![A0.into(), A1.into()];
    function.push(entry, MachineInst::copy(other, A0));
    function.push(entry, MachineInst::copy(old, A1));
    function.emit(entry, Mix { sum, carry, other, old });
    // Left to itself, the allocator would put the results straight into the registers that the inputs arrive in.
    function.push(entry, MachineInst::copy(A0, sum));
    function.push(entry, MachineInst::copy(A1, carry));
    function.emit(entry, Return {}).reads(A0).reads(A1);

    compiler::allocate::allocate(&mut function);
    Verifier::new(&Riscv, &rv64).verify(&function).unwrap_or_else(|report| panic!("{report}"));
    let mix: Mix =
        function[entry].instructions.iter().filter_map(MachineInst::to_inst).find_map(|inst| Inst::to(&inst)).unwrap();
    assert!(mix.sum == mix.old && ![mix.other, mix.old].contains(&mix.carry), "{function}");
}

#[test]
fn mistakes_in_a_program_are_errors() {
    let deep = format!("fn main() {{ {}1; }}", "(".repeat(10_000));
    for (source, message) in [
        ("", "there is no function `main()`"),
        ("fn main() {\n 1 + ; }", "line 2: expected an expression, not `;`"),
        ("fn main() { é }", "line 1: expected an expression, not `é`"),
        ("fn main() {", "expected an expression before the end"),
        (
            "fn main() { 18446744073709551616; }",
            "line 1: expected a decimal number of 64 bits, not `18446744073709551616`",
        ),
        ("fn main() { if 1 { let x = 1; } x = 2; }", "in `main`: there is no variable `x`"),
        ("fn main() { print(1, 2); }", "in `main`: no function `print` takes 2 arguments"),
        ("fn main() { return 1; 2; }", "in `main`: a statement follows the last `return`"),
        ("fn print(n) {}", "`print` is defined twice"),
        ("fn f(a, b, c, d, e, f, g, h, i) {}", "`f` has more than 8 parameters"),
        (&deep, "line 1: expected less nesting, not `(`"),
    ] {
        assert_eq!(compile(source, false).unwrap_err().to_string(), message);
    }
}
