//! The subtargets that tests run on, and instructions drawn from their definitions.

use std::collections::HashSet;

use isa_core::instances::{self, Instance};
use isa_core::{Architecture, Inst, InstructionSet, Target};

/// A subtarget, as we and as LLVM name it.
#[derive(Debug)]
pub struct Machine {
    /// What messages call it.
    pub name: &'static str,
    /// Its architecture's instructions.
    pub set: &'static InstructionSet,
    /// The subtarget.
    pub target: Target,
    /// The flags that give `llvm-mc` the same one.
    pub llvm_flags: Vec<String>,
}

const INTEGER: &str = "m a zicsr zifencei zba zbb zbc zbs zbkb zbkc zbkx zk zks zca zcb zabha zacas zalasr zawrs zicbom \
                       zicbop zicboz zicond zihintntl zihintpause zimop zcmop h svinval sdext smrnmi ssctr";
const FLOAT: &str = "f d q c zfa zfh zfbfmin v zvbb zvbc zvfh zvfbfmin zvfbfwma zvkg zvkned zvknhb zvksed zvksh";
const IN_X: &str = "zfinx zdinx zhinx zcmp zcmt";

/// RISC-V subtargets that between them have every extension.
pub fn riscv() -> Vec<Machine> {
    let machine = |name, xlen: u8, groups: &[&str]| {
        let extensions: Vec<&str> = groups.iter().flat_map(|group| group.split_whitespace()).collect();
        let (letters, words): (Vec<&str>, Vec<&str>) = extensions.iter().partition(|name| name.len() == 1);
        let letters: String = "emafdqcvh".chars().filter(|letter| letters.concat().contains(*letter)).collect();
        let base = if letters.starts_with('e') { "" } else { "i" };
        let isa = [&[format!("rv{xlen}{base}{letters}").as_str()], &words[..]].concat().join("_");
        let attributes: Vec<String> = extensions.iter().map(|name| format!("+{name}")).collect();
        Machine {
            name,
            set: &isa_riscv::INSTRUCTIONS,
            target: Target::parse(isa_riscv::Riscv::ARCH, &isa).expect("a valid ISA string"),
            llvm_flags: vec![format!("-triple=riscv{xlen}"), format!("-mattr={}", attributes.join(","))],
        }
    };
    vec![
        machine("rv64-float", 64, &[INTEGER, FLOAT]),
        machine("rv32-float", 32, &[INTEGER, FLOAT]),
        machine("rv64-in-x", 64, &[INTEGER, IN_X]),
        machine("rv32-in-x", 32, &[INTEGER, IN_X, "zilsd zclsd"]),
        machine("rv32ec", 32, &["e c zicsr"]),
    ]
}

/// One processor of each AMDGPU generation and CDNA revision.
pub fn amdgpu() -> Vec<Machine> {
    let names = "gfx600 gfx700 gfx803 gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200";
    let machine = |name| Machine {
        name,
        set: &isa_amdgpu::INSTRUCTIONS,
        target: Target::parse(isa_amdgpu::Amdgpu::ARCH, name).expect("a known processor"),
        llvm_flags: vec!["-triple=amdgcn".to_owned(), format!("-mcpu={name}")],
    };
    names.split(' ').map(machine).collect()
}

impl Machine {
    /// Instances on both sides of each boundary. Instructions of one format share those, so the first gets them all,
    /// and each other gets `few`, at a different place in the list.
    pub fn boundaries(&self, few: usize) -> Vec<Instance> {
        let mut seen = HashSet::new();
        let real = self.set.available(&self.target).filter(|descriptor| !descriptor.is_pseudo());
        let each = real.enumerate().flat_map(|(count, descriptor)| {
            let all = instances::of(descriptor, &self.target);
            let step =
                if seen.insert(std::ptr::from_ref(descriptor.form())) { 1 } else { all.len().div_ceil(few).max(1) };
            all.into_iter().enumerate().filter(move |(at, _)| *at == 0 || (at + count) % step == 0)
        });
        each.map(|(_, instance)| instance).collect()
    }

    /// A random legal instance of each instruction that has an encoding.
    pub fn random(&self, seed: u64) -> impl Iterator<Item = Inst> {
        let real = self.set.available(&self.target).filter(|descriptor| !descriptor.is_pseudo());
        real.zip(1..)
            .filter_map(move |(descriptor, count)| instances::legal(descriptor, &self.target, seed << 32 | count))
    }
}
