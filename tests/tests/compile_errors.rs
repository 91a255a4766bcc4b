//! Each kind of bad definition fails `cargo check`, with the message in its snapshot.

/// The snapshots hold rustc's own wording too, which changes between releases. After moving the version here,
/// `TRYBUILD=overwrite cargo test --test compile_errors` renews them.
#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "the snapshots hold the wording of rustc 1.95")]
fn bad_definitions_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/*.rs");
}
