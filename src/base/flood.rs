//! The one flood outside the searches. It knows nothing of grids.

use std::collections::VecDeque;

/// All that the seeds lead to, breadth first, each with its steps from the nearest seed.
///
/// `claim` marks a node as met, and says whether it was new. So the caller chooses how to keep the marks.
pub fn flood<Node: Copy, Successors: IntoIterator<Item = Node>>(
    seeds: impl IntoIterator<Item = Node>,
    mut claim: impl FnMut(Node) -> bool,
    mut successors: impl FnMut(Node) -> Successors,
) -> impl Iterator<Item = (Node, u32)> {
    let mut queue: VecDeque<_> =
        seeds.into_iter().filter(|&seed| claim(seed)).map(|seed| (seed, 0)).collect();
    std::iter::from_fn(move || {
        let (node, steps) = queue.pop_front()?;
        for next in successors(node) {
            if claim(next) {
                queue.push_back((next, steps + 1));
            }
        }
        Some((node, steps))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::flood;

    #[test]
    fn each_node_comes_once_with_its_steps_from_the_nearest_seed() {
        let mut met = HashSet::new();
        let round_a_ring = flood([0, 3, 0], |node| met.insert(node), |node| [(node + 1) % 7, (node + 6) % 7]);
        assert_eq!(
            round_a_ring.collect::<Vec<_>>(),
            [(0, 0), (3, 0), (1, 1), (6, 1), (4, 1), (2, 1), (5, 2)]
        );
    }
}
