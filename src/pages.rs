//! Large arrays of zeros, in the system's huge pages where it has them. Faults on small pages can take longer than the work.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

pub const HUGE_PAGE: usize = 2 << 20;

/// What is never written takes no memory.
pub enum Pages<T> {
    Small(Vec<T>),
    /// With its length in bytes.
    Huge(MmapMut, usize),
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(len: usize) -> Self {
        let bytes = len * size_of::<T>();
        // WebAssembly has no such maps.
        match (bytes >= HUGE_PAGE).then(|| MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))) {
            Some(Ok(map)) => {
                #[cfg(target_os = "linux")]
                let _ = map.advise(memmap2::Advice::HugePage);
                Self::Huge(map, bytes)
            }
            _ => Self::Small(vec![T::zeroed(); len]),
        }
    }

    /// Makes it at least `len` long. Only the first `used` are kept.
    pub fn grow(&mut self, len: usize, used: usize) {
        // Where room to spare is free, much of it saves copying.
        let spare = if cfg!(target_os = "linux") && len * size_of::<T>() >= HUGE_PAGE {
            (16 * len).min(len.max(1 << 26))
        } else {
            len / 2
        };
        let mut grown = Self::zeroed(len + spare);
        grown[..used].copy_from_slice(&self[..used]);
        *self = grown;
    }
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self::Small(Vec::new())
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Small(items) => items,
            Self::Huge(map, bytes) => bytemuck::cast_slice(&map[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Small(items) => items,
            Self::Huge(map, bytes) => bytemuck::cast_slice_mut(&mut map[..*bytes]),
        }
    }
}
