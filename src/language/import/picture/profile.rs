//! Where a picture's edges lie, down and across, and the pitches at which they repeat.

use std::f64::consts::TAU;

use num_complex::Complex64;

use super::tones::{Area, HALF, Tones};

/// Whether the edges into a wall and out of it must keep the same beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Each kind of edge has a phase of its own, as the two faces of a thin wall do.
    Apart,
    /// They fall together, as those of blocks do.
    Alike,
}

/// Closer lines cannot be told from their own smoothing.
const LEAST_PITCH: f64 = 2.9;
/// How well the edges must agree with a pitch, from 0 to 1, for it to be worth sampling.
const LEAST_AGREEMENT: f64 = 0.7;
const MOST_PITCHES: usize = 24;
/// These two bound the search, whose time is their product.
const LONGEST_SIDE: usize = 32_768;
const STRONGEST_EDGES: usize = 1024;
/// Over fewer repeats, one direction cannot tell its own pitch.
const OWN_PITCH_REPEATS: f64 = 8.0;

/// The crossings between floor and wall at one boundary of pixels, within an area.
#[derive(Clone, Copy, Debug, Default)]
struct Edge {
    boundary: usize,
    /// Smoothing places it more finely.
    position: f64,
    weight: f64,
}

/// For the rows and then the columns: the edges into a wall, and those out of one.
pub struct Profile {
    edges: [[Vec<Edge>; 2]; 2],
    pub area: Area,
}

/// The edges of each direction repeat at this pitch. A vector's angle says where in it they fall, and its
/// length how many agree.
pub struct Rhythm {
    pub pitches: [f64; 2],
    /// From 0 to 1, in the direction that has less.
    pub agreement: f64,
    /// Whether nearly all edges agree, over too many repeats for that to be chance.
    pub is_convincing: bool,
    pub vectors: [[Complex64; 2]; 2],
}

impl Profile {
    pub fn of(tones: &Tones, area: &Area) -> Self {
        let [rows, cols] = area;
        // The count and the sum of offsets, by boundary.
        let mut sums = [rows, cols].map(|side| vec![[(0_u32, 0.0_f32); 2]; side.len()]);
        let mut note = |axis: usize, at: usize, before: u8, after: u8| {
            let (count, offset) = &mut sums[axis][at][usize::from(before >= HALF)];
            *count += 1;
            *offset += (127.5 - f32::from(before)) / (f32::from(after) - f32::from(before)) - 0.5;
        };
        let crosses = |before: u8, after: u8| (before >= HALF) != (after >= HALF);
        for (index, row) in rows.clone().enumerate() {
            let [above, inks] = [row - usize::from(index > 0), row].map(|row| &tones.row(row)[cols.clone()]);
            if index > 0 && above != inks {
                for (a, b) in above.iter().zip(inks).filter(|(a, b)| crosses(**a, **b)) {
                    note(0, index, *a, *b);
                }
            }
            let pairs = inks.windows(2).zip(1..).filter(|(pair, _)| crosses(pair[0], pair[1]));
            for (pair, at) in pairs {
                note(1, at, pair[0], pair[1]);
            }
        }
        let edges = [0, 1].map(|axis| {
            [0, 1].map(|sign| {
                let used = sums[axis].iter().zip(area[axis].clone()).filter(|(sums, _)| sums[sign].0 > 0);
                let edge = |(&[into, out], boundary): (&[(u32, f32); 2], usize)| {
                    let (count, offset) = [into, out][sign];
                    let weight = f64::from(count);
                    Edge { boundary, position: boundary as f64 + f64::from(offset) / weight, weight }
                };
                used.map(edge).collect()
            })
        });
        Self { edges, area: area.clone() }
    }

    /// The boundaries of pixels that have an edge or end the ink or `within`, in order.
    pub fn boundaries(&self, axis: usize, within: &Area) -> Vec<usize> {
        let ends = [within[axis].start, within[axis].end, self.area[axis].start, self.area[axis].end];
        let mut boundaries: Vec<_> =
            self.edges[axis].iter().flatten().map(|edge| edge.boundary).chain(ends).collect();
        boundaries.sort_unstable();
        boundaries.dedup();
        boundaries
    }

    /// The shortest stretch between edges, if every other is a whole number of them. The ends of `within` count.
    pub fn whole_pitch(&self, within: &Area) -> Option<usize> {
        let stretches = [0, 1].map(|axis| {
            self.boundaries(axis, within).windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>()
        });
        let stretches = || stretches.iter().flatten();
        stretches().min().copied().filter(|&pitch| stretches().all(|stretch| stretch.is_multiple_of(pitch)))
    }

    /// The rhythms that the edges keep, from the widest.
    pub fn rhythms(&self, beat: Edges) -> impl Iterator<Item = Rhythm> {
        let side = self.area[0].len().max(self.area[1].len());
        let strongest = self.edges.clone().map(|signs| {
            signs.map(|mut edges| {
                edges.sort_by(|one, other| other.weight.total_cmp(&one.weight));
                edges.truncate(STRONGEST_EDGES);
                edges
            })
        });
        let total: f64 = strongest.iter().flatten().flatten().map(|edge| edge.weight).sum();
        let step = 1.0 / (6.0 * side as f64);
        let steps =
            if side <= LONGEST_SIDE && total > 0.0 { (1.0 / LEAST_PITCH / step) as usize + 2 } else { 0 };
        // Turning each edge's vector a little at each step spares a sine and a cosine.
        let mut turning = strongest.map(|signs| {
            signs.map(|edges| -> Vec<_> {
                edges
                    .iter()
                    .map(|edge| (Complex64::from(edge.weight), Complex64::cis(TAU * edge.position * step)))
                    .collect()
            })
        });
        let mut recent = [1.0; 3];
        let peaks: Vec<_> = (1..=steps)
            .filter_map(|after| {
                let turn = |edges: &mut Vec<(Complex64, Complex64)>| {
                    for (vector, turn) in edges.iter_mut() {
                        *vector *= *turn;
                    }
                    edges.iter().map(|edge| edge.0).sum()
                };
                let agreeing: f64 =
                    turning.iter_mut().map(|signs| agreement(signs.each_mut().map(turn), beat)).sum();
                recent = [recent[1], recent[2], agreeing / total];
                let is_peak = recent[1] >= LEAST_AGREEMENT && recent[1] > recent[0] && recent[1] >= recent[2];
                is_peak.then_some(((after - 1) as f64 * step, recent[1]))
            })
            .collect();
        // Few edges fit several pitches roughly. One that is not the best of its octave is no more than that.
        let is_outdone = |&(frequency, height): &(f64, f64)| {
            peaks.iter().any(|other| (0.6..1.6).contains(&(other.0 / frequency)) && other.1 > height + 0.05)
        };
        let best: Vec<_> =
            peaks.iter().filter(|peak| !is_outdone(peak)).take(MOST_PITCHES).map(|peak| peak.0).collect();
        best.into_iter().map(move |frequency| self.refined(frequency, step, beat))
    }

    fn vectors(&self, axis: usize, frequency: f64) -> [Complex64; 2] {
        let vector = |edge: &Edge| Complex64::from_polar(edge.weight, TAU * edge.position * frequency);
        self.edges[axis].each_ref().map(|edges| edges.iter().map(vector).sum())
    }

    /// Resizing rounds the width and the height apart, so their pitches can differ a little.
    fn refined(&self, frequency: f64, step: f64, beat: Edges) -> Rhythm {
        let of_axis = |axis, frequency| agreement(self.vectors(axis, frequency), beat);
        let shared = summit(frequency, step, |frequency| of_axis(0, frequency) + of_axis(1, frequency));
        let frequencies = [0, 1].map(|axis| {
            let has_own =
                self.area[axis].len() as f64 * shared >= OWN_PITCH_REPEATS && self.edges[axis][0].len() > 3;
            if has_own { summit(shared, 2.0 * step, |frequency| of_axis(axis, frequency)) } else { shared }
        });
        let vectors = [0, 1].map(|axis| self.vectors(axis, frequencies[axis]));
        let share = |axis: usize| {
            let total: f64 = self.edges[axis].iter().flatten().map(|edge| edge.weight).sum();
            if total > 0.0 { agreement(vectors[axis], beat) / total } else { 1.0 }
        };
        let agreement = share(0).min(share(1));
        let is_convincing = agreement > 0.88 && self.area.iter().all(|side| side.len() as f64 * shared > 2.9);
        Rhythm { pitches: frequencies.map(f64::recip), agreement, is_convincing, vectors }
    }
}

fn agreement([into, out]: [Complex64; 2], beat: Edges) -> f64 {
    if beat == Edges::Alike { (into + out).norm() } else { into.norm() + out.norm() }
}

/// Where a hill is highest, within `reach` of a guess.
fn summit(mut at: f64, mut reach: f64, height: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..10 {
        reach /= 2.0;
        let tried = [at - reach, at + reach, at].map(|at| (height(at), at));
        at = tried.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map_or(at, |best| best.1);
    }
    at
}
