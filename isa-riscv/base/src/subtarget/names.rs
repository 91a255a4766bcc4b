//! The names that stand for sets of features, and those that stand for none.

/// Each profile with its mandatory extensions. It may start from an earlier one.
const PROFILES: &[(&str, &str)] = &[
    ("rvi20u32", "rv32i"),
    ("rvi20u64", "rv64i"),
    ("rva20u64", "rv64imafdc_ziccamoa_ziccif_zicclsm_ziccrse_zicntr_za128rs"),
    ("rva20s64", "rva20u64_zifencei_ssccptr_sstvala_sstvecd_svade_svbare"),
    (
        "rva22u64",
        "rv64imafdcb_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zicntr_zihintpause_zihpm_\
         za64rs_zfhmin_zkt",
    ),
    ("rva22s64", "rva22u64_zifencei_ssccptr_sscounterenw_sstvala_sstvecd_svade_svbare_svinval_svpbmt"),
    (
        "rvb23u64",
        "rv64imafdcb_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zicntr_zicond_zihintntl_\
         zihintpause_zihpm_zimop_za64rs_zawrs_zfa_zcb_zcmop_zkt",
    ),
    (
        "rvb23s64",
        "rvb23u64_zifencei_ssccptr_sscofpmf_sscounterenw_sstc_sstvala_sstvecd_ssu64xl_svade_svbare_svinval_\
         svnapot_svpbmt",
    ),
    ("rva23u64", "rva22u64_v_zicond_zihintntl_zimop_zawrs_zfa_zcb_zcmop_zvbb_zvfhmin_zvkt_supm"),
    (
        "rva23s64",
        "rva23u64_zifencei_sha_ssccptr_sscofpmf_sscounterenw_ssnpm_sstc_sstvala_sstvecd_ssu64xl_svade_svbare_\
         svinval_svnapot_svpbmt",
    ),
];

/// LLVM's processors, with their ratified extensions.
const PROCESSORS: &[(&str, &str)] = &[
    ("andes-a25", "rv32gc"),
    ("andes-a45", "rv32gc"),
    ("andes-ax25", "rv64gc"),
    ("andes-ax45", "rv64gc"),
    ("andes-ax45mpv", "rv64gcv"),
    ("andes-n45", "rv32gc"),
    ("andes-nx45", "rv64gc"),
    ("generic-rv32", "rv32i"),
    ("generic-rv64", "rv64i"),
    ("mips-p8700", "rv64gc_zba_zbb"),
    ("rocket-rv32", "rv32i_zicsr_zifencei"),
    ("rocket-rv64", "rv64i_zicsr_zifencei"),
    ("rp2350-hazard3", "rv32imac_zicsr_zifencei_zcb_zcmp_zba_zbb_zbkb_zbs"),
    ("sifive-e20", "rv32imc_zicsr_zifencei"),
    ("sifive-e21", "rv32imac_zicsr_zifencei"),
    ("sifive-e24", "rv32imafc_zifencei"),
    ("sifive-e31", "rv32imac_zicsr_zifencei"),
    ("sifive-e34", "rv32imafc_zifencei"),
    ("sifive-e76", "rv32imafc_zifencei"),
    (
        "sifive-p450",
        "rv64gcb_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zihintntl_zihintpause_zihpm_\
         za64rs_zfhmin_zkt",
    ),
    (
        "sifive-p470",
        "rv64gcbv_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zihintntl_zihintpause_zihpm_\
         za64rs_zfhmin_zkt_zvbb_zvknc_zvkng_zvksc_zvksg",
    ),
    ("sifive-p550", "rv64gc_zba_zbb"),
    (
        "sifive-p670",
        "rv64gcbv_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_zicclsm_ziccrse_zihintntl_zihintpause_zihpm_\
         za64rs_zfhmin_zkt_zvbb_zvknc_zvkng_zvksc_zvksg",
    ),
    ("sifive-p870", "rva23u64_zifencei_zama16b_zfh_zkr_zvfbfwma_zvfh_zvknc_zvkng_zvksc_zvksg"),
    ("sifive-s21", "rv64imac_zicsr_zifencei"),
    ("sifive-s51", "rv64imac_zicsr_zifencei"),
    ("sifive-s54", "rv64gc"),
    ("sifive-s76", "rv64gc_zihintpause"),
    ("sifive-u54", "rv64gc"),
    ("sifive-u74", "rv64gc"),
    ("sifive-x280", "rv64gcv_zfh_zba_zbb_zvfh_zvl512b"),
    (
        "sifive-x390",
        "rv64gcbv_zic64b_zicbom_zicbop_zicboz_ziccamoa_ziccif_ziccrse_zicfilp_zicfiss_zicntr_zicond_zihintntl_\
         zihintpause_zihpm_za64rs_zawrs_zfa_zfh_zcb_zcmop_zkr_zkt_zvbb_zvfbfwma_zvfh_zvkt_zvl1024b",
    ),
    ("spacemit-x60", "rva22s64_v_zicond_zfh_zbc_zbkc_zvfh_zvkt_zvl256b_sscofpmf_sstc_svnapot"),
    ("syntacore-scr1-base", "rv32ic_zicsr_zifencei"),
    ("syntacore-scr1-max", "rv32imc_zicsr_zifencei"),
    ("syntacore-scr3-rv32", "rv32imc_zicsr_zifencei"),
    ("syntacore-scr3-rv64", "rv64imac_zicsr_zifencei"),
    ("syntacore-scr4-rv32", "rv32imfdc_zifencei"),
    ("syntacore-scr4-rv64", "rv64gc"),
    ("syntacore-scr5-rv32", "rv32gc"),
    ("syntacore-scr5-rv64", "rv64gc"),
    ("syntacore-scr7", "rv64gcv_zba_zbb_zbc_zbs_zkn"),
    ("tt-ascalon-d8", "rva23s64_zfh_zvbc_zvfbfwma_zvfh_zvkng_zvl256b_smaia_ssaia_ssstrict"),
    ("veyron-v1", "rv64gc_zicbom_zicbop_zicboz_zicntr_zihintpause_zihpm_zba_zbb_zbc_zbs"),
    (
        "xiangshan-kunminghu",
        "rva23s64_zacas_zfh_zbc_zkn_zks_zvfh_smaia_smcsrind_smdbltrp_smmpm_smnpm_smrnmi_smstateen_ssaia_\
         sscsrind_ssdbltrp_sspm_ssstrict",
    ),
    ("xiangshan-nanhu", "rv64gc_zicbom_zicboz_zba_zbb_zbc_zbs_zkn_zksed_zksh_svinval"),
];

/// LLVM's features that steer code generation and add no instruction, apart from the families in [`is_tuning`].
const TUNING: &str = "andes45 disable-latency-sched-heuristic dlen-factor-2 enable-vsetvli-sched-heuristic exact-asm \
    experimental experimental-smpmpmt experimental-svukte forced-atomics log-vrgather mips-p8700 no-default-unroll \
    no-sink-splat-operands no-trailing-seq-cst-fence optimized-zero-stride-load permissive-zalrsc \
    predictable-select-expensive prefer-vsetvli-over-read-vlenb prefer-w-inst relax save-restore sifive7 \
    single-element-vec-fp64 tagged-globals unaligned-scalar-mem unaligned-vector-mem use-postra-scheduler \
    ventana-veyron vl-dependent-latency vxrm-pipeline-flush zilsd-4byte-align";

/// How the names in each family of tuning features start and end.
const TUNING_FAMILIES: [(&str, &str); 5] = [
    ("", "-fusion"),
    ("disable-", "-clustering"),
    ("optimized-nf", "-segment-load-store"),
    ("reserve-x", ""),
    ("short-forward-branch-", ""),
];

fn find(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, isa)| *isa)
}

pub(super) fn profile(name: &str) -> Option<&'static str> {
    find(PROFILES, name)
}

pub(super) fn processor(name: &str) -> Option<&'static str> {
    find(PROCESSORS, name)
}

pub(super) fn is_tuning(name: &str) -> bool {
    TUNING.split(' ').any(|known| known == name)
        || TUNING_FAMILIES.iter().any(|(start, end)| name.starts_with(start) && name.ends_with(end))
}

/// Whether it has the shape of a vendor's extension, or of one that is not ratified.
pub(super) fn is_unmodelled(name: &str) -> bool {
    name.starts_with('x') || name.starts_with("experimental-")
}
