//! The properties that rows state and rules read.

isa_core::properties! {
    /// What the rules of single instructions read.
    const SINGLE, from(32);

    // The vector unit.

    /// Set on 64-bit shifts, which read one scalar value on every processor.
    pub SHIFT64;
    /// Set on operations that swap their first two sources, such as `v_subrev_f32`.
    pub REVERSED;
    /// Set on a move whose source is a register of a tuple that `m0` indexes.
    pub READS_INDEXED;
    /// Set on a move whose result is a register of a tuple that `m0` indexes.
    pub WRITES_INDEXED;
    /// Its 16-bit registers are never whole ones.
    pub ONLY_HALVES;

    // Matrices.

    /// From gfx940, its `blgp` bits negate A, B and C, and are written `neg:[..]`.
    pub BLGP_NEGATES;
    /// Its `cbsz` and `blgp` give the formats of A and B.
    pub FORMATS;

    // Memory.

    /// The instruction is an atomic operation on memory, which decides what its `th` means.
    pub ATOMIC;
    /// Its data is of a float type.
    pub ON_FLOATS;
    /// It goes through a buffer's descriptor.
    pub ON_BUFFER;
    /// Set on the operations on images, and on the ray tracing that shares their unit.
    pub IMAGE;
    /// It returns one component of four texels or samples.
    pub GATHER;
    /// It needs an image with several samples for each texel.
    pub MULTISAMPLE;
    /// Its data is a new value and one to compare with.
    pub COMPARE_AND_SWAP;

    // What the address of an image access holds besides the coordinates.

    /// An offset in texels.
    pub OFFSET;
    /// A bias of the level of detail.
    pub BIAS;
    /// A depth to compare with.
    pub COMPARE;
    /// A level of detail, or a limit on it.
    pub LEVEL;
    /// The derivatives of the coordinates.
    pub GRADIENTS;
    /// The same, in 16 bits each.
    pub HALF_GRADIENTS, implies(GRADIENTS);
    /// Not even the coordinates.
    pub NO_COORDINATES;

    // Pseudo-instructions.

    /// Set on what `finalize-isel` expands. Its operands are made legal only then.
    pub EXPANDED_BY_SELECTION;
}

isa_core::properties! {
    /// Every property of this crate, for a table of your own to extend.
    pub const PROPERTIES, extends(SINGLE), from(64);

    // The end of a program.

    /// It calls the trap handler, which may never come back.
    pub TRAPS;
    /// It fills the space after the code, and is not meant to be run.
    pub FILLER;
}
