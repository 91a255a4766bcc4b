//! The bases and the ratified extensions, under LLVM's names.

isa_core::features! {
    /// Every feature of RISC-V.
    pub static FEATURES, one_of(RV32, RV64);

    /// 32-bit integer registers.
    RV32 = "32bit";
    /// 64-bit integer registers.
    RV64 = "64bit";
    /// The embedded base, with 16 integer registers.
    E = "e";

    /// Multiplication and division.
    M = "m", implies(ZMMUL);
    /// Multiplication without division.
    ZMMUL = "zmmul";
    /// Atomic instructions.
    A = "a", implies(ZAAMO, ZALRSC);
    /// Atomic read-modify-write operations.
    ZAAMO = "zaamo";
    /// Load-reserved and store-conditional.
    ZALRSC = "zalrsc";
    /// Atomic operations on bytes and halfwords.
    ZABHA = "zabha", implies(ZAAMO);
    /// Atomic compare-and-swap.
    ZACAS = "zacas", implies(ZAAMO);
    /// Load-acquire and store-release.
    ZALASR = "zalasr";
    /// Waiting on a reservation set.
    ZAWRS = "zawrs";
    /// Reservation sets of at most 64 bytes.
    ZA64RS = "za64rs";
    /// Reservation sets of at most 128 bytes.
    ZA128RS = "za128rs";
    /// Misaligned accesses within 16 aligned bytes are atomic.
    ZAMA16B = "zama16b";
    /// Total store ordering.
    ZTSO = "ztso";

    /// Single-precision floating point.
    F = "f", implies(ZICSR), excludes(ZFINX);
    /// Double-precision floating point.
    D = "d", implies(F);
    /// Quad-precision floating point.
    Q = "q", implies(D);
    /// Half-precision floating point.
    ZFH = "zfh", implies(ZFHMIN);
    /// Half-precision loads, stores and conversions.
    ZFHMIN = "zfhmin", implies(F);
    /// BF16 conversions.
    ZFBFMIN = "zfbfmin", implies(F);
    /// Further floating-point instructions.
    ZFA = "zfa", implies(F);
    /// Single precision in the integer registers.
    ZFINX = "zfinx", implies(ZICSR);
    /// Double precision in the integer registers.
    ZDINX = "zdinx", implies(ZFINX);
    /// Half precision in the integer registers.
    ZHINX = "zhinx", implies(ZHINXMIN);
    /// Half-precision conversions in the integer registers.
    ZHINXMIN = "zhinxmin", implies(ZFINX);

    /// Compressed instructions.
    C = "c", implies(ZCA);
    /// The compressed integer instructions.
    ZCA = "zca";
    /// Further compressed integer instructions.
    ZCB = "zcb", implies(ZCA);
    /// Compressed double-precision loads and stores.
    ZCD = "zcd", implies(ZCA, D), excludes(ZCMP, ZCMT);
    /// Compressed single-precision loads and stores.
    ZCF = "zcf", implies(ZCA, F), excludes(RV64, ZCLSD);
    /// The compressed extensions for microcontrollers.
    ZCE = "zce", implies(ZCB, ZCMP, ZCMT);
    /// Compressed loads and stores of register pairs.
    ZCLSD = "zclsd", implies(ZCA, ZILSD);
    /// Compressed may-be-operations.
    ZCMOP = "zcmop", implies(ZCA);
    /// Pushing and popping lists of registers.
    ZCMP = "zcmp", implies(ZCA);
    /// Jumps through a table.
    ZCMT = "zcmt", implies(ZCA, ZICSR);

    /// Bit manipulation.
    B = "b", implies(ZBA, ZBB, ZBS);
    /// Address generation.
    ZBA = "zba";
    /// Basic bit manipulation.
    ZBB = "zbb";
    /// Carry-less multiplication.
    ZBC = "zbc";
    /// Operations on single bits.
    ZBS = "zbs";
    /// Bit manipulation for cryptography.
    ZBKB = "zbkb";
    /// Carry-less multiplication for cryptography.
    ZBKC = "zbkc";
    /// Crossbar permutations.
    ZBKX = "zbkx";
    /// Standard scalar cryptography.
    ZK = "zk", implies(ZKN, ZKR, ZKT);
    /// The NIST algorithms.
    ZKN = "zkn", implies(ZBKB, ZBKC, ZBKX, ZKND, ZKNE, ZKNH);
    /// AES decryption.
    ZKND = "zknd";
    /// AES encryption.
    ZKNE = "zkne";
    /// SHA-2 hashing.
    ZKNH = "zknh";
    /// The entropy source.
    ZKR = "zkr";
    /// The ShangMi algorithms.
    ZKS = "zks", implies(ZBKB, ZBKC, ZBKX, ZKSED, ZKSH);
    /// The SM4 block cipher.
    ZKSED = "zksed";
    /// SM3 hashing.
    ZKSH = "zksh";
    /// Latency that does not depend on data.
    ZKT = "zkt";

    /// Cache blocks of 64 bytes.
    ZIC64B = "zic64b";
    /// Cleaning, flushing and invalidating cache blocks.
    ZICBOM = "zicbom";
    /// Prefetching cache blocks.
    ZICBOP = "zicbop";
    /// Zeroing cache blocks.
    ZICBOZ = "zicboz";
    /// Main memory supports all of Zaamo.
    ZICCAMOA = "ziccamoa";
    /// Main memory supports compare-and-swap.
    ZICCAMOC = "ziccamoc";
    /// Instruction fetch from main memory is atomic.
    ZICCIF = "ziccif";
    /// Main memory supports misaligned loads and stores.
    ZICCLSM = "zicclsm";
    /// Reservations in main memory make progress.
    ZICCRSE = "ziccrse";
    /// Landing pads.
    ZICFILP = "zicfilp", implies(ZICSR);
    /// Shadow stacks.
    ZICFISS = "zicfiss", implies(ZICSR, ZIMOP);
    /// The base counters and timers.
    ZICNTR = "zicntr", implies(ZICSR);
    /// Conditional zeroing.
    ZICOND = "zicond";
    /// Control and status registers. As in LLVM, its instructions are accepted without it.
    ZICSR = "zicsr";
    /// The instruction-fetch fence. As in LLVM, it is accepted without this.
    ZIFENCEI = "zifencei";
    /// Hints of non-temporal locality.
    ZIHINTNTL = "zihintntl";
    /// The pause hint.
    ZIHINTPAUSE = "zihintpause";
    /// Performance counters.
    ZIHPM = "zihpm", implies(ZICSR);
    /// Loads and stores of register pairs.
    ZILSD = "zilsd", excludes(RV64);
    /// May-be-operations.
    ZIMOP = "zimop";

    /// Vectors for application processors.
    V = "v", implies(ZVE64D, ZVL128B);
    /// Vectors of integers of up to 32 bits.
    ZVE32X = "zve32x", implies(ZICSR, ZVL32B);
    /// Vectors of single-precision floats.
    ZVE32F = "zve32f", implies(ZVE32X, F);
    /// Vectors of 64-bit integers.
    ZVE64X = "zve64x", implies(ZVE32X, ZVL64B);
    /// Vectors of 64-bit integers and single-precision floats.
    ZVE64F = "zve64f", implies(ZVE64X, ZVE32F);
    /// Vectors of double-precision floats.
    ZVE64D = "zve64d", implies(ZVE64F, D);
    /// Vectors of half-precision floats.
    ZVFH = "zvfh", implies(ZVFHMIN, ZFHMIN);
    /// Vector half-precision conversions.
    ZVFHMIN = "zvfhmin", implies(ZVE32F);
    /// Vector BF16 conversions.
    ZVFBFMIN = "zvfbfmin", implies(ZVE32F);
    /// Vector BF16 widening multiply-add.
    ZVFBFWMA = "zvfbfwma", implies(ZVFBFMIN, ZFBFMIN);
    /// Vector bit manipulation.
    ZVBB = "zvbb", implies(ZVKB);
    /// Vector carry-less multiplication.
    ZVBC = "zvbc", implies(ZVE64X);
    /// Vector bit manipulation for cryptography.
    ZVKB = "zvkb", implies(ZVE32X);
    /// Vector GCM and GMAC.
    ZVKG = "zvkg", implies(ZVE32X);
    /// The NIST algorithms on vectors.
    ZVKN = "zvkn", implies(ZVKB, ZVKNED, ZVKNHB, ZVKT);
    /// The NIST algorithms, with carry-less multiplication.
    ZVKNC = "zvknc", implies(ZVKN, ZVBC);
    /// Vector AES.
    ZVKNED = "zvkned", implies(ZVE32X);
    /// The NIST algorithms, with GCM.
    ZVKNG = "zvkng", implies(ZVKN, ZVKG);
    /// Vector SHA-256.
    ZVKNHA = "zvknha", implies(ZVE32X);
    /// Vector SHA-256 and SHA-512.
    ZVKNHB = "zvknhb", implies(ZVE64X);
    /// The ShangMi algorithms on vectors.
    ZVKS = "zvks", implies(ZVKB, ZVKSED, ZVKSH, ZVKT);
    /// The ShangMi algorithms, with carry-less multiplication.
    ZVKSC = "zvksc", implies(ZVKS, ZVBC);
    /// Vector SM4.
    ZVKSED = "zvksed", implies(ZVE32X);
    /// The ShangMi algorithms, with GCM.
    ZVKSG = "zvksg", implies(ZVKS, ZVKG);
    /// Vector SM3.
    ZVKSH = "zvksh", implies(ZVE32X);
    /// Vector latency that does not depend on data.
    ZVKT = "zvkt";
    /// Vector registers of at least 32 bits.
    ZVL32B = "zvl32b";
    /// Vector registers of at least 64 bits.
    ZVL64B = "zvl64b", implies(ZVL32B);
    /// Vector registers of at least 128 bits.
    ZVL128B = "zvl128b", implies(ZVL64B);
    /// Vector registers of at least 256 bits.
    ZVL256B = "zvl256b", implies(ZVL128B);
    /// Vector registers of at least 512 bits.
    ZVL512B = "zvl512b", implies(ZVL256B);
    /// Vector registers of at least 1,024 bits.
    ZVL1024B = "zvl1024b", implies(ZVL512B);
    /// Vector registers of at least 2,048 bits.
    ZVL2048B = "zvl2048b", implies(ZVL1024B);
    /// Vector registers of at least 4,096 bits.
    ZVL4096B = "zvl4096b", implies(ZVL2048B);
    /// Vector registers of at least 8,192 bits.
    ZVL8192B = "zvl8192b", implies(ZVL4096B);
    /// Vector registers of at least 16,384 bits.
    ZVL16384B = "zvl16384b", implies(ZVL8192B);
    /// Vector registers of at least 32,768 bits.
    ZVL32768B = "zvl32768b", implies(ZVL16384B);
    /// Vector registers of at least 65,536 bits.
    ZVL65536B = "zvl65536b", implies(ZVL32768B);

    /// The hypervisor extension.
    H = "h";
    /// External debugging.
    SDEXT = "sdext";
    /// Debug triggers.
    SDTRIG = "sdtrig";
    /// The hypervisor, with the guarantees of the profiles.
    SHA = "sha", implies(H, SSSTATEEN, SHCOUNTERENW, SHGATPA, SHTVALA, SHVSATPA, SHVSTVALA, SHVSTVECD);
    /// `hcounteren` is writable for each counter that exists.
    SHCOUNTERENW = "shcounterenw";
    /// `hgatp` has a mode for each of `satp`.
    SHGATPA = "shgatpa";
    /// Counter overflow can be delegated to guests.
    SHLCOFIDELEG = "shlcofideleg";
    /// `htval` always gives the faulting address.
    SHTVALA = "shtvala";
    /// `vsatp` has every mode of `satp`.
    SHVSATPA = "shvsatpa";
    /// `vstval` always gives the faulting value.
    SHVSTVALA = "shvstvala";
    /// `vstvec` has direct mode.
    SHVSTVECD = "shvstvecd";
    /// Advanced interrupts in machine mode.
    SMAIA = "smaia";
    /// Delegating counters.
    SMCDELEG = "smcdeleg";
    /// Filtering the base counters by privilege.
    SMCNTRPMF = "smcntrpmf";
    /// Indirect CSR access in machine mode.
    SMCSRIND = "smcsrind";
    /// Control transfer records in machine mode.
    SMCTR = "smctr", implies(SSCSRIND);
    /// Double traps in machine mode.
    SMDBLTRP = "smdbltrp", implies(ZICSR);
    /// Enhanced physical memory protection.
    SMEPMP = "smepmp";
    /// Pointer masking for machine mode.
    SMMPM = "smmpm";
    /// Pointer masking for the mode below machine mode.
    SMNPM = "smnpm";
    /// Resumable non-maskable interrupts.
    SMRNMI = "smrnmi";
    /// State-enable registers in machine mode.
    SMSTATEEN = "smstateen";
    /// Advanced interrupts in supervisor mode.
    SSAIA = "ssaia";
    /// Configuring delegated counters.
    SSCCFG = "ssccfg";
    /// Page tables can be read from main memory.
    SSCCPTR = "ssccptr";
    /// Counter overflow, and filtering by mode.
    SSCOFPMF = "sscofpmf";
    /// `scounteren` is writable for each counter that exists.
    SSCOUNTERENW = "sscounterenw";
    /// Indirect CSR access in supervisor mode.
    SSCSRIND = "sscsrind";
    /// Control transfer records in supervisor mode.
    SSCTR = "ssctr", implies(SSCSRIND);
    /// Double traps in supervisor mode.
    SSDBLTRP = "ssdbltrp", implies(ZICSR);
    /// Pointer masking for the mode below supervisor mode.
    SSNPM = "ssnpm";
    /// Supervisor mode has pointer masking.
    SSPM = "sspm";
    /// Quality-of-service identifiers.
    SSQOSID = "ssqosid";
    /// State-enable registers in supervisor mode.
    SSSTATEEN = "ssstateen";
    /// Reserved encodings trap.
    SSSTRICT = "ssstrict";
    /// Timer interrupts in supervisor mode.
    SSTC = "sstc";
    /// `stval` always gives the faulting value.
    SSTVALA = "sstvala";
    /// `stvec` has direct mode.
    SSTVECD = "sstvecd";
    /// User mode can be 64-bit.
    SSU64XL = "ssu64xl";
    /// User mode has pointer masking.
    SUPM = "supm";
    /// Unset accessed and dirty bits trap.
    SVADE = "svade";
    /// Hardware sets the accessed and dirty bits.
    SVADU = "svadu";
    /// Translation can be turned off.
    SVBARE = "svbare";
    /// Fine-grained invalidation of translations.
    SVINVAL = "svinval";
    /// Contiguous translations of power-of-two size.
    SVNAPOT = "svnapot";
    /// Memory types in page tables.
    SVPBMT = "svpbmt";
    /// A page made valid needs no fence.
    SVVPTC = "svvptc";
}
