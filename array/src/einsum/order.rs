//! Choosing which operands to contract first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::labels::{Formula, LABELS, Set, members, set_of};
use crate::MAX_RANK;

/// Up to so many operands, every order is considered.
const MOST_SEARCHED: usize = 8;

/// What [`einsum_path`](crate::einsum_path) gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EinsumPath {
    /// The pairs in the order in which they are contracted. Operands count from 0, and the result of each step has
    /// the next number.
    pub steps: Vec<[usize; 2]>,
    /// The products of two elements that the steps take in all.
    pub multiplications: u128,
}

/// The labels of the operands and of the steps' results so far.
pub(super) struct Network {
    sets: Vec<Set>,
    /// How many of those that are not yet used have each label. The result counts as one.
    holders: [usize; LABELS],
}

impl Network {
    /// A label that only one operand has is summed over first, so it is not here.
    pub(super) fn new(formula: &Formula) -> Self {
        let set = |labels: &Vec<Option<u8>>| labels.iter().flatten().fold(0, |set, &label| set | 1 << label);
        let mut sets: Vec<Set> = formula.inputs.iter().map(set).collect();
        let mut holders = [0; LABELS];
        for label in sets.iter().copied().chain([set_of(&formula.output)]).flat_map(members) {
            holders[usize::from(label)] += 1;
        }
        for set in &mut sets {
            *set = members(*set)
                .filter(|&label| holders[usize::from(label)] > 1)
                .fold(0, |set, label| set | 1 << label);
        }
        Self { sets, holders }
    }

    /// Before any step, whether some label is summed over first.
    pub(super) fn sums_first(&self, formula: &Formula) -> bool {
        formula.inputs.iter().flatten().flatten().any(|&label| self.holders[usize::from(label)] == 1)
    }

    pub(super) fn labels(&self, index: usize) -> Set {
        self.sets[index]
    }

    /// The labels of a pair that something else has too.
    fn kept(&self, pair: [usize; 2]) -> Set {
        let [a, b] = pair.map(|index| self.sets[index]);
        let summed = members(a & b).filter(|&label| self.holders[usize::from(label)] == 2);
        summed.fold(a | b, |set, label| set ^ 1 << label)
    }

    /// Adds the contraction of a pair, and gives its labels.
    pub(super) fn join(&mut self, pair: [usize; 2]) -> Set {
        let kept = self.kept(pair);
        for label in members(self.sets[pair[0]] & self.sets[pair[1]]) {
            self.holders[usize::from(label)] -= 1;
        }
        self.sets.push(kept);
        kept
    }
}

pub(super) fn choose(formula: &Formula) -> EinsumPath {
    let steps = match formula.inputs.len() {
        2 => vec![[0, 1]],
        ..=MOST_SEARCHED => cheapest(formula),
        _ => greedy(formula),
    };
    let mut network = Network::new(formula);
    let mut multiplications = 0;
    for &[a, b] in &steps {
        multiplications += formula.len(network.labels(a) | network.labels(b));
        network.join([a, b]);
    }
    EinsumPath { steps, multiplications }
}

/// Finds the best way to contract each group of operands from those of its parts. Bit `k` of a group is operand `k`.
fn cheapest(formula: &Formula) -> Vec<[usize; 2]> {
    let sets = Network::new(formula).sets;
    let all = (1usize << sets.len()) - 1;
    let mut inside = vec![0; all + 1];
    for group in 1..=all {
        inside[group] = inside[group & (group - 1)] | sets[group.trailing_zeros() as usize];
    }
    let output = set_of(&formula.output);
    let labels = |group: usize| inside[group] & (inside[all ^ group] | output);

    // The least cost of each group, and the part of it that is the last step's first operand.
    let mut best = vec![(0u128, 0); all + 1];
    for group in (1..=all).filter(|group| !group.is_power_of_two()) {
        let rest = group & (group - 1);
        let seconds =
            std::iter::successors(Some(rest), |&part| Some((part - 1) & rest).filter(|&part| part != 0));
        let splits = seconds.map(|second| {
            let first = group ^ second;
            (best[first].0 + best[second].0 + formula.len(labels(first) | labels(second)), first)
        });
        best[group] = splits.min().unwrap_or_default();
        // No array could hold it, so any other way is better.
        if labels(group).count_ones() as usize > MAX_RANK {
            best[group].0 += 1 << 110;
        }
    }
    let mut steps = Vec::new();
    unfold(&best, all, sets.len(), &mut steps);
    steps
}

/// Adds the steps of a group, and gives the number of its result.
fn unfold(best: &[(u128, usize)], group: usize, operands: usize, steps: &mut Vec<[usize; 2]>) -> usize {
    if group.is_power_of_two() {
        return group.trailing_zeros() as usize;
    }
    let first = best[group].1;
    let pair = [first, group ^ first].map(|part| unfold(best, part, operands, steps));
    steps.push(pair);
    operands + steps.len() - 1
}

/// Takes the pair that frees most memory each time, and outer products last. A pair's score does not change when
/// two others are contracted, since their result keeps every label that the pair shares with them.
fn greedy(formula: &Formula) -> Vec<[usize; 2]> {
    let mut network = Network::new(formula);
    let score = |network: &Network, pair: [usize; 2]| {
        let [a, b] = pair.map(|index| network.labels(index));
        let [kept, a_len, b_len] = [network.kept(pair), a, b].map(|set| formula.len(set) as i128);
        Reverse((a & b == 0, kept - a_len - b_len, formula.len(a | b), pair))
    };
    let count = formula.inputs.len();
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| [first, second]));
    let mut candidates: BinaryHeap<_> = pairs.map(|pair| score(&network, pair)).collect();
    let mut is_used = vec![false; 2 * count];
    let mut steps = Vec::new();
    while let Some(Reverse((.., pair))) = candidates.pop().filter(|_| steps.len() + 1 < count) {
        if pair.iter().any(|&index| is_used[index]) {
            continue;
        }
        let result = count + steps.len();
        network.join(pair);
        steps.push(pair);
        is_used[pair[0]] = true;
        is_used[pair[1]] = true;
        candidates.extend(
            (0..result).filter(|&other| !is_used[other]).map(|other| score(&network, [other, result])),
        );
    }
    steps
}
