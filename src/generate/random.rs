use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32, whose stream is specified. Ranges are drawn here, since `rand` may change how it does.
pub struct Random(Pcg32);

const STREAM: u64 = 0x6d61_7a65;

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number below `bound`, which must fit in 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < usize::from(percent)
    }

    pub fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        if count == 0 { None } else { items.nth(self.below(count)) }
    }
}
