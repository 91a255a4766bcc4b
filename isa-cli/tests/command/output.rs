//! `encode -o`.

use std::fs;

use crate::{command, file, isa};

#[test]
fn the_output_file_is_written_whole_or_left_alone() {
    let path = file("out.bin", "old");
    assert_eq!(isa("encode --march rv64i -o out.bin -", "nop\ncall missing").status, 1);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(isa("encode --march rv64gc -o out.bin -", "1: j 1b").status, 0);
    assert_eq!(fs::read(&path).unwrap(), [0x6f, 0, 0, 0]);
    assert_eq!(isa("encode --march rv64i -o - -", "nop").out, "\x13\0\0\0");
    isa("encode --march rv64i -o no/folder.bin -", "nop").assert_refused("cannot write");
}

#[test]
#[cfg(unix)]
fn an_input_is_never_the_output() {
    let source = file("kept.s", "nop");
    let [hard, soft] = ["kept-hard.s", "kept-soft.s"].map(|name| source.with_file_name(name));
    let _ = [&hard, &soft].map(fs::remove_file);
    fs::hard_link(&source, hard).and_then(|()| std::os::unix::fs::symlink(&source, soft)).unwrap();
    for output in ["kept.s", "./kept.s", "kept-hard.s", "kept-soft.s"] {
        isa(&format!("encode --march rv64i -o {output} kept.s"), "").assert_refused("same file");
        isa(&format!("encode --march rv64i -o kept.s {output}"), "").assert_refused("same file");
    }
    let redirected = command("encode --march rv64i -o kept.s -").stdin(fs::File::open(&source).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(fs::read(source).unwrap(), b"nop");
}

#[test]
fn an_included_file_is_never_the_output() {
    let part = file("part.inc", "nop\n");
    for directive in [".include", ".incbin"] {
        isa("encode --march rv64i -o ./part.inc -", format!("{directive} \"part.inc\"")).assert_refused("same file");
    }
    assert_eq!(fs::read(part).unwrap(), b"nop\n");
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_even_if_it_leads_nowhere_yet() {
    let target = file("linked.bin", "");
    let link = target.with_file_name("link.bin");
    let _ = [&target, &link].map(fs::remove_file);
    std::os::unix::fs::symlink("linked.bin", &link).unwrap();
    for (text, bytes) in [("nop", [0x13, 0, 0, 0]), ("ret", [0x67, 0x80, 0, 0])] {
        assert_eq!(isa("encode --march rv64i -o link.bin -", text).status, 0);
        assert!(link.is_symlink() && fs::read(&target).unwrap() == bytes);
    }
}

/// Runs `isa` under a shell's `limits`.
#[cfg(target_os = "linux")]
fn limited(limits: &str, args: &str) -> std::process::Output {
    let script = format!("{limits}; exec \"$0\" {args}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_isa")]).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_leaves_the_old_file() {
    let (path, _) = (file("full.bin", "old"), file("full.s", "nop\n.fill 100000, 1, 1"));
    let outcome = limited("trap '' XFSZ; ulimit -f 8", "encode --march rv64i -o full.bin full.s");
    assert_eq!((outcome.status.code(), fs::read(path).unwrap()), (Some(2), b"old".to_vec()));
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_a_refusal() {
    file("many.s", "nop\n".repeat(8_000_000));
    let outcome = limited("ulimit -v 150000", "verify -j 1 --march rv64i many.s");
    assert!(
        outcome.status.code() == Some(2) && String::from_utf8_lossy(&outcome.stderr).contains("memory"),
        "{outcome:?}"
    );
}
