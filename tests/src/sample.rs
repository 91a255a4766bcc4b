//! The subtargets that tests run on, and instructions drawn from their definitions.

use std::collections::HashSet;

use isa_core::instances::{self, Instance};
use isa_core::{Architecture, Descriptor, Inst, InstructionSet, Target};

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

/// What is drawn for an instruction depends on its name, and on neither its place in the set nor any address. So it is
/// the same in every build, and moving or adding a row changes little else.
impl Machine {
    /// Instances on both sides of each boundary. Of instructions that are alike in operands, layout and rules, the
    /// first by name gets them all, and each other gets `few`, at a different place in the list.
    pub fn boundaries(&self, few: usize) -> Vec<Instance> {
        let mut seen = HashSet::new();
        let each = self.real().flat_map(|(descriptor, number)| {
            let all = instances::of(descriptor, &self.target);
            let values: Vec<_> = all.iter().flat_map(|it| Some(it.inst.values()[it.varied?])).collect();
            let layout = descriptor.encoding(&self.target).map(|it| (format!("{:?}", it.fixed), it.operands.len()));
            let names: Vec<_> = descriptor.operands().iter().map(|info| info.name).collect();
            let rules = [descriptor.form().rules, descriptor.definition().rules].concat();
            let checks = (Vec::from_iter(rules.iter().map(|rule| rule.name)), format!("{:?}", descriptor.properties()));
            let step = if seen.insert((names, layout, checks, values)) { 1 } else { all.len().div_ceil(few).max(1) };
            all.into_iter().enumerate().filter(move |(at, _)| *at == 0 || (at + number as usize).is_multiple_of(step))
        });
        each.map(|(_, instance)| instance).collect()
    }

    /// A random legal instance of each instruction that has an encoding.
    pub fn random(&self, seed: u64) -> impl Iterator<Item = Inst> {
        self.real().filter_map(move |(descriptor, number)| {
            instances::legal(descriptor, &self.target, seed << 32 | u64::from(number))
        })
    }

    /// The instructions that have an encoding, in the order of their names, each with a number made from its name.
    fn real(&self) -> impl Iterator<Item = (Descriptor, u32)> {
        let name = |it: &Descriptor| [it.name(), it.form().name];
        let mut all: Vec<_> = self.set.available(&self.target).filter(|descriptor| !descriptor.is_pseudo()).collect();
        all.sort_by_key(name);
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        all.into_iter().map(move |it| (it, name(&it).concat().bytes().fold(0, mix) >> 8))
    }
}
