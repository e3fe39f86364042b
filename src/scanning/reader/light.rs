//! Takes shade and the colour of the light out of a photo.
//!
//! The light is measured on bare paper alone, and guessed between, so that coloured areas are not bleached.

use image::RgbImage;

use super::pixels::{self, Plane};

/// The longest side of the picture in which the light is measured.
const SIDE: u32 = 160;
const WHITE: f32 = 250.0;
/// Paper whose weakest channel has less than this share of its strongest is coloured, and stays so.
const TINTED: f32 = 0.62;
/// How far the channels' shares of a colour may be from the paper's, in all, for it to be paper.
const LIKE_PAPER: f32 = 0.09;
/// What is darker than that share of the paper within that reach is print. Each pass refines the one before.
const AS_BRIGHT_AS_PAPER: [(usize, f32); 4] = [(25, 0.6), (5, 0.92), (5, 0.92), (5, 0.92)];
/// Beyond this, a photo's noise would be all that is left.
const MOST_GAIN: f32 = 3.5;

type Levels = [f32; 3];

pub fn even_out(picture: &mut RgbImage) {
    let small = pixels::within(picture, SIDE);
    let (width, height) = (small.width() as usize, small.height() as usize);
    let planes = Plane::channels(&small).map(|plane| plane.without_lines(2));
    let seen =
        Vec::from_iter((0..width * height).map(|at| planes.each_ref().map(|plane| f32::from(plane.levels[at]) + 1.0)));
    let paper = paper_colour(&seen);
    let strongest = paper.into_iter().fold(0.0, f32::max);
    let is_tinted = paper.iter().any(|level| *level < TINTED * strongest);
    let wanted = if is_tinted { paper } else { [WHITE; 3] };
    let gain = |light: &Levels| [0, 1, 2].map(|channel| (wanted[channel] / light[channel]).min(MOST_GAIN));
    brighten(picture, &Vec::from_iter(light(&seen, width, paper).iter().map(gain)), width);
}

fn total(levels: &Levels) -> f32 {
    levels.iter().sum()
}

/// One of the palest, but not the very palest, which may be glare.
fn paper_colour(seen: &[Levels]) -> Levels {
    let paleness = |levels: &Levels| levels.iter().copied().fold(f32::MAX, f32::min);
    *seen.to_vec().select_nth_unstable_by(seen.len() / 30, |a, b| paleness(b).total_cmp(&paleness(a))).1
}

/// How bare paper would look at each place.
fn light(seen: &[Levels], width: usize, paper: Levels) -> Vec<Levels> {
    let has_papers_hue = |levels: &Levels| {
        let apart = [0, 1, 2].map(|channel| (levels[channel] / total(levels) - paper[channel] / total(&paper)).abs());
        total(&apart) < LIKE_PAPER && total(levels) * MOST_GAIN > total(&paper)
    };
    // Where two colours meet, their mixture can have the paper's hue.
    let is_amid_paper = |at: usize| {
        let around = [at, at.saturating_sub(1), at + 1, at.saturating_sub(width), at + width];
        around.iter().filter_map(|&near| seen.get(near)).all(has_papers_hue)
    };
    let mut is_paper = Vec::from_iter((0..seen.len()).map(is_amid_paper));
    for (reach, least_share) in AS_BRIGHT_AS_PAPER {
        let around = means(seen, &is_paper, width, reach, paper);
        for ((is_paper, own), around) in is_paper.iter_mut().zip(seen).zip(&around) {
            *is_paper &= total(own) > least_share * total(around);
        }
    }
    means(seen, &is_paper, width, 2, paper)
}

/// The mean of the paper within reach of each place. Where there is none, paper further off counts.
fn means(seen: &[Levels], is_paper: &[bool], width: usize, reach: usize, paper: Levels) -> Vec<Levels> {
    let weighted =
        |(&[red, green, blue], &counts): (&Levels, &bool)| if counts { [red, green, blue, 1.0] } else { [0.0; 4] };
    let near = blurred(seen.iter().zip(is_paper).map(weighted).collect(), width, reach);
    let far = blurred(near.clone(), width, SIDE as usize / 8);
    let mean = |(near, far): (&[f32; 4], &[f32; 4])| {
        let sum = |part: usize, otherwise: f32| near[part].max(0.0) + 0.05 * far[part].max(0.0) + 1e-4 * otherwise;
        [0, 1, 2].map(|channel| sum(channel, paper[channel]) / sum(3, 1.0))
    };
    near.iter().zip(&far).map(mean).collect()
}

/// Two box filters each way. Every pass writes its rows as columns, ready for the next.
fn blurred(mut values: Vec<[f32; 4]>, mut width: usize, reach: usize) -> Vec<[f32; 4]> {
    for _ in 0..4 {
        let (height, mut turned) = (values.len() / width, values.clone());
        for (y, row) in values.chunks(width).enumerate() {
            let mut sums = vec![[0.0; 4]];
            row.iter()
                .enumerate()
                .for_each(|(x, value)| sums.push([0, 1, 2, 3].map(|part| sums[x][part] + value[part])));
            for x in 0..width {
                let (from, to) = (sums[x.saturating_sub(reach)], sums[(x + reach + 1).min(width)]);
                turned[x * height + y] = [0, 1, 2, 3].map(|part| (to[part] - from[part]) / (2 * reach + 1) as f32);
            }
        }
        (values, width) = (turned, height);
    }
    values
}

/// The gains are for a smaller picture, and are interpolated.
fn brighten(picture: &mut RgbImage, gains: &[Levels], gains_across: usize) {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let between = |index: usize, count: usize, known: usize| {
        let place = ((index as f32 + 0.5) * known as f32 / count as f32 - 0.5).max(0.0);
        (place as usize, (place as usize + 1).min(known - 1), place.fract())
    };
    let widened = |row: &[Levels]| {
        let places = (0..width).map(|x| between(x, width, gains_across));
        Vec::from_iter(places.flat_map(|(left, right, share)| {
            [0, 1, 2]
                .map(|channel| ((row[left][channel] * (1.0 - share) + row[right][channel] * share) * 1024.0) as u16)
        }))
    };
    let rows = Vec::from_iter(gains.chunks(gains_across).map(widened));
    for (y, levels) in picture.chunks_mut(width * 3).enumerate() {
        let (above, below, share) = between(y, height, rows.len());
        let share = (share * 256.0) as u32;
        for ((level, &above), &below) in levels.iter_mut().zip(&rows[above]).zip(&rows[below]) {
            let gain = u32::from(above) * (256 - share) + u32::from(below) * share;
            *level = ((u32::from(*level) * gain) >> 18).min(255) as u8;
        }
    }
}
