//! Seeded choices.

pub struct Dice {
    random: fastrand::Rng,
    /// How often, in a hundred, a choice is made without regard to whether it is right.
    recklessness: u32,
    /// How often, in a hundred, a choice goes to what only an irregular architecture needs.
    elaborateness: u32,
    /// Set for a small and careful module. Those take turns at the choices that chance would seldom bring to compile.
    pub turn: Option<usize>,
}

/// From this seed on, every module is an elaborate one.
const ELABORATE: u64 = 1_000_000;

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let elaborateness = if seed < ELABORATE { [0, 20, 50][random.usize(..3)] } else { 50 };
        let recklessness = [0, 0, 3, 8, 20][random.usize(..5)];
        match seed % 6 {
            0 => Self { recklessness: 0, elaborateness: 50, turn: Some(seed as usize / 6), random },
            _ => Self { recklessness, elaborateness, turn: None, random },
        }
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    pub fn slips(&mut self) -> bool {
        self.chance(self.recklessness)
    }

    pub fn elaborates(&mut self) -> bool {
        self.chance(self.elaborateness)
    }

    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        self.random.i128(low..=high)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.random.usize(..limit)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.random.shuffle(items);
    }

    pub fn predicate(&mut self) -> &'static str {
        match self.slips() {
            true => self.pick(&["all(C, not(A))", "A & D", "crate::support::FOREIGN"]),
            false => self.pick(&["A", "B", "C", "D", "not(A)", "not(B)", "any(A, B)", "A & !B", "B | D"]),
        }
    }
}
