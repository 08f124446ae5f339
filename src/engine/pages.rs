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
        Self::mapped(len).unwrap_or_else(|| Self::Small(vec![T::zeroed(); len]))
    }

    /// Returns `None` for a small array, and where the system refuses, as WebAssembly always does.
    fn mapped(len: usize) -> Option<Self> {
        let bytes = len.checked_mul(size_of::<T>()).filter(|&bytes| bytes >= HUGE_PAGE)?;
        let map = MmapMut::map_anon(bytes.checked_next_multiple_of(HUGE_PAGE)?).ok()?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self::Huge(map, bytes))
    }

    /// At least `len` long.
    pub fn with_room_to_spare(len: usize) -> Self {
        // Where room to spare is free, much of it saves copying.
        let is_free = cfg!(target_os = "linux") && len * size_of::<T>() >= HUGE_PAGE;
        let mapped = is_free.then(|| Self::mapped(len.saturating_mul(8))).flatten();
        mapped.unwrap_or_else(|| Self::zeroed(len + len / 2))
    }

    /// Makes it at least `len` long. Only the first `used` are kept.
    pub fn grow(&mut self, len: usize, used: usize) {
        let mut grown = Self::with_room_to_spare(len);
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
