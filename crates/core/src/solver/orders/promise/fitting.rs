//! Where the weights come from. A beam search plays shuffled boards, and the weights are fitted so that the positions
//! whose games go on longest get the most promise.
//!
//! `cargo test --release -p llk-core --lib fit_the_weights -- --ignored --nocapture` fits them further, and prints them.

use std::collections::HashSet;

use super::signs::{self, SIGNS};
use super::{Weights, weights};
use crate::board::{Fingerprint, Tile};
use crate::random::seeded;
use crate::solver::samples::shuffled;
use crate::{Board, Gravity, Rules};

/// A weight of 100 makes a position e times as likely to be one that lasts.
const SCALE: f64 = 100.0;
const BEAM_WIDTH: usize = 50;
/// A position that has descendants so many moves later is as good as any.
const LOOKAHEAD: usize = 12;
const DAMPING: f64 = 30.0;

type Vector = [f64; SIGNS];

struct Member {
    /// Its index in the layer before.
    parent: usize,
    signs: Vector,
    /// For how many more layers its descendants lasted.
    lasted: usize,
}

fn dot(a: &Vector, b: &Vector) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Vector, more: &Vector, times: f64) {
    for (sum, more) in sum.iter_mut().zip(more) {
        *sum += more * times;
    }
}

/// The most promising positions that are one move on from `boards`.
fn next_layer(boards: &[Board], weights: &Vector) -> (Vec<Board>, Vec<Member>) {
    let (mut seen, mut legal, mut children) = (HashSet::new(), Vec::new(), Vec::new());
    for (parent, board) in boards.iter().enumerate() {
        board.linked_pairs(&mut legal);
        for &pair in &legal {
            let mut child = board.clone();
            child.remove(pair);
            if seen.insert(Fingerprint::of(&child)) {
                children.push((child, Member { parent, signs: [0.0; SIGNS], lasted: 0 }));
            }
        }
    }
    let tiles = || (0..boards[0].tile_numbers() as u16).map(Tile);
    let gone_from = |tile| children.iter().filter(|(child, _)| !child.has(tile)).count();
    let tile_signs: Vec<[usize; 2]> = tiles().map(|tile| signs::of_tile((gone_from(tile), children.len()))).collect();
    for (child, member) in &mut children {
        child.linked_pairs(&mut legal);
        signs::of_position(child, &legal, |sign, count| member.signs[sign] += f64::from(count));
        let gone = tiles().filter(|&tile| !child.has(tile)).map(|tile| tile_signs[tile.index()][0]);
        for sign in gone.chain(legal.as_flattened().iter().map(|tile| tile_signs[tile.index()][1])) {
            member.signs[sign] += 1.0;
        }
    }
    children.sort_by_cached_key(|(_, member)| (-SCALE * dot(&member.signs, weights)) as i64);
    children.into_iter().take(BEAM_WIDTH).unzip()
}

/// The beam after each move, until it wins or jams.
fn play(start: Board, weights: &Vector) -> Vec<Vec<Member>> {
    let (mut boards, mut layers) = (vec![start], Vec::new());
    while !boards.is_empty() {
        let layer;
        (boards, layer) = next_layer(&boards, weights);
        layers.push(layer);
    }
    for depth in (1..layers.len()).rev() {
        for index in 0..layers[depth].len() {
            let Member { parent, lasted, .. } = layers[depth][index];
            layers[depth - 1][parent].lasted = layers[depth - 1][parent].lasted.max(lasted + 1);
        }
    }
    layers
}

/// One step of Newton's method, for a softmax over each layer that picks the members that last.
fn improve(weights: &mut Vector, layers: impl Iterator<Item = Vec<Member>>) {
    let (mut slope, mut curvature) = (weights.map(|weight| -0.2 * DAMPING * weight), vec![[0.0; SIGNS]; SIGNS]);
    for layer in layers {
        let longest = layer.iter().map(|member| member.lasted).max().unwrap_or(0).min(LOOKAHEAD);
        let lasting: Vec<&Member> = layer.iter().filter(|member| member.lasted >= longest).collect();
        if longest < 4 || 2 * lasting.len() > layer.len() {
            continue;
        }
        let best = dot(&layer[0].signs, weights);
        let odds: Vec<f64> = layer.iter().map(|member| (dot(&member.signs, weights) - best).exp()).collect();
        let (all_odds, mut expected) = (odds.iter().sum::<f64>(), [0.0; SIGNS]);
        for (member, odds) in layer.iter().zip(&odds) {
            add(&mut expected, &member.signs, odds / all_odds);
        }
        add(&mut slope, &expected, -1.0);
        for member in &lasting {
            add(&mut slope, &member.signs, 1.0 / lasting.len() as f64);
        }
        for (member, odds) in layer.iter().zip(&odds) {
            let mut surprise = member.signs;
            add(&mut surprise, &expected, -1.0);
            let share = 0.5 * (odds / all_odds + 1.0 / layer.len() as f64);
            for (row, count) in curvature.iter_mut().zip(surprise) {
                add(row, &surprise, count * share);
            }
        }
    }
    for (sign, row) in curvature.iter_mut().enumerate() {
        row[sign] += DAMPING;
    }
    add(weights, &solved(curvature, slope), 1.0);
}

/// By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solved(mut matrix: Vec<Vector>, mut right: Vector) -> Vector {
    for pivot in 0..SIGNS {
        let row = matrix[pivot];
        for other in (0..SIGNS).filter(|&other| other != pivot) {
            let times = matrix[other][pivot] / row[pivot];
            add(&mut matrix[other], &row, -times);
            right[other] -= right[pivot] * times;
        }
    }
    std::array::from_fn(|sign| right[sign] / matrix[sign][sign])
}

fn boards(gravities: &[Gravity], count: usize, seed: u64) -> impl Iterator<Item = Board> {
    let mut random = seeded(seed);
    let rules = gravities.iter().cycle().take(count).map(|&gravity| Rules { gravity, ..Rules::default() });
    rules.map(move |rules| shuffled((9, 16), 4, &[], &rules, &mut random))
}

fn moves_played(gravities: &[Gravity], count: usize, weights: &Vector) -> usize {
    boards(gravities, count, 0).map(|board| play(board, weights).len()).sum()
}

fn tables() -> [(Weights, &'static [Gravity]); 2] {
    [
        (weights::ONE_AXIS, &[Gravity::Left, Gravity::Right, Gravity::InHorizontal]),
        (weights::BOTH_AXES, &[Gravity::Inward]),
    ]
}

#[test]
fn the_weights_lead_further_than_none() {
    for (weights, gravities) in tables() {
        let fitted = moves_played(gravities, 12, &weights.map(|weight| f64::from(weight) / SCALE));
        let blind = moves_played(gravities, 12, &[0.0; SIGNS]);
        assert!(fitted > blind, "{gravities:?}: {fitted} moves against {blind}");
    }
}

#[test]
#[ignore = "a tool, which prints new weights"]
fn fit_the_weights() {
    for (weights, gravities) in tables() {
        let mut weights = weights.map(|weight| f64::from(weight) / SCALE);
        for round in 1..=4 {
            let before = weights;
            improve(&mut weights, boards(gravities, 200, round).flat_map(|board| play(board, &before)));
        }
        println!("{gravities:?}: {:?}", weights.map(|weight| (weight * SCALE).round() as i16));
        assert!(moves_played(gravities, 100, &weights) > moves_played(gravities, 100, &[0.0; SIGNS]));
    }
}
