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

    // The unit that runs it, besides `ON_BUFFER` and `IMAGE`. With none, that is the scalar ALU.

    /// The vector ALU runs it.
    pub VECTOR;
    /// It goes through the scalar cache.
    pub SCALAR_MEMORY;
    /// It goes to the local data share, or with `gds` to the global one.
    pub LOCAL;
    /// Its address may lie in memory or in the local data share.
    pub FLAT;
    /// Its address is global, or in scratch memory.
    pub SEGMENT;
    /// It sends registers to the graphics pipeline.
    pub EXPORT;
    /// It loads a parameter, or a word for all lanes, from the local data share.
    pub PARAMETER_LOAD;
    /// It steers the wave, and takes no turn in the scalar ALU.
    pub PROGRAM_CONTROL;

    // In the vector ALU.

    /// It runs in the pipeline of reciprocals, roots, powers and sines.
    pub TRANSCENDENTAL;
    /// It runs in the matrix core of CDNA.
    pub MATRIX, implies(VECTOR);
    /// It multiplies several pairs of matrices at once.
    pub SEVERAL_BLOCKS;
    /// The elements of its factors are floats of 32 bits.
    pub SINGLE_FACTORS;
    /// They are floats of 64 bits.
    pub DOUBLE_FACTORS;
    /// It multiplies matrices across a wave of RDNA.
    pub WAVE_MATRIX, implies(VECTOR);
    /// It is a dot product.
    pub DOT_PRODUCT;
    /// It is a fused multiply-add of 64 bits.
    pub DOUBLE_FMA;
    /// It reads `vcc` as the last step of a division does.
    pub ENDS_DIVISION;
    /// It reads its first source through DPP.
    pub FROM_OTHER_LANES;
    /// It reads one lane of its source.
    pub READS_LANE;
    /// It writes one lane of its result.
    pub WRITES_LANE;
    /// It moves values between lanes.
    pub PERMUTES;
    /// Two bits of `op_sel` choose the byte of its result that it writes.
    pub SELECTS_BYTE;
    /// It writes floats of 4 bits into a part of its result.
    pub WRITES_NIBBLES;
    /// It does nothing.
    pub IDLES;

    // In memory.

    /// `m0` gives it a place in the local data share.
    pub ADDRESSED_BY_M0;
    /// It goes to the global data share, although it has no `gds` to say so.
    pub GLOBAL_SHARE;
    /// It works on a semaphore or a barrier between workgroups.
    pub SYNCHRONISES, implies(GLOBAL_SHARE);
    /// It is an atomic comparison of floats.
    pub FLOAT_ATOMIC;
    /// It tests a ray against a node.
    pub TRACES_RAYS;
    /// It invalidates a cache, and no counter is known to count it.
    pub UNCOUNTED;
    /// It writes a cache back.
    pub WRITES_BACK;
    /// It loads the low half of its result, and keeps the other.
    pub LOW_HALF;
    /// It loads the high half.
    pub HIGH_HALF;

    // In the scalar ALU.

    /// It takes its second source from its first.
    pub SUBTRACTS;
    /// It sends `m0` out of the wave.
    pub SENDS;
    /// Its result comes back as that of a scalar load does.
    pub ANSWERS_LATER;
    /// It waits until a barrier has answered.
    pub AWAITS_BARRIER;
    /// It reads a hardware register.
    pub GETS_HARDWARE;
    /// It writes one.
    pub SETS_HARDWARE;
    /// It returns from a trap handler.
    pub LEAVES_TRAP;
    /// It chooses how denormal numbers are treated.
    pub SETS_DENORMALS;
    /// `m0` is added to the number of a scalar register that it names.
    pub INDEXES_SCALARS;
    /// It gives the address of the next instruction, which those after it count from.
    pub READS_PC;
    /// It says how many of the next instructions form a clause.
    pub STARTS_CLAUSE;
    /// It says what the next instructions depend on.
    pub DELAYS;

    // What it waits for. With two, its operand has a count in each byte, and with no operand all are 0.

    /// Loads from memory.
    pub AWAITS_LOADS;
    /// Stores to memory.
    pub AWAITS_STORES;
    /// Samples of images.
    pub AWAITS_SAMPLES;
    /// Tests of rays.
    pub AWAITS_RAYS;
    /// Exports.
    pub AWAITS_EXPORTS;
    /// The local data share.
    pub AWAITS_LOCAL;
    /// Scalar loads and messages.
    pub AWAITS_SCALARS;
    /// Whatever its [`Waitcnt`](crate::operand::scalar::Waitcnt) says.
    pub AWAITS_COUNTERS;
    /// Whatever its [`Depctr`](crate::operand::scalar::Depctr) says.
    pub AWAITS_ALUS;
}
