//! With one subgraph S is only a curve, so the sheet is the graph of u* over (β₁, β₂), and S is its cliff.

use super::camera::Vector;
use super::sheet::{Role, Sheet};
use crate::Result;
use crate::model::{Model, Tilt};
use crate::phase::branches::dominant;
use crate::phase::{critical_points, objective, stationary_parameter, transitions, triple_points};

const EVEN_ROWS: usize = 40;
/// Further rows just beyond each critical point, where the cliff rises as a square root.
const CRITICAL_ROWS: usize = 9;
/// A row this share of the window from a critical or triple point is drawn on it, and safely to one side.
const HAIR: f64 = 1e-6;
/// The most of the model's own states that a row takes.
const COLUMNS: usize = 120;

/// One value of β₂: its points by rising u, and the foot and the top of each of its cliffs.
#[derive(Default)]
struct Row {
    /// Each point's index, after the key by which it is matched with the next row's.
    keys: Vec<(f64, u32)>,
    rims: [Vec<Vector>; 2],
}

/// The graph of u* over these ranges of β₁ and β₂.
pub fn landscape(model: &Model, beta1: [f64; 2], [low, high]: [f64; 2]) -> Result<Sheet> {
    let mut sheet = Sheet { is_landscape: true, ..Sheet::default() };
    let mut heights: Vec<f64> =
        (0..=EVEN_ROWS).map(|row| low + (high - low) * (row as f64 / EVEN_ROWS as f64)).collect();
    let mut add_height = |from: f64, share: f64| {
        let height = from + (high - low) * share;
        if low < height && height < high {
            heights.insert(heights.partition_point(|other| *other < height), height);
        }
    };
    for point in critical_points(model, &[])?.iter().filter(|point| point.stable) {
        let place = [point.beta[0], point.beta[1], point.u];
        if (low..=high).contains(&place[1]) && (beta1[0]..=beta1[1]).contains(&place[0]) {
            sheet.critical.push((Role::Critical, place, point.u));
        }
        (0..CRITICAL_ROWS).for_each(|row| add_height(place[1], HAIR + (0.03 * row as f64).powi(2)));
    }
    for point in triple_points(model, &[])? {
        add_height(point.beta[1], -HAIR);
        add_height(point.beta[1], HAIR);
    }

    let (mut cuts, mut rims, mut last) = (Vec::new(), Vec::new(), Row::default());
    for (index, beta2) in heights.iter().enumerate() {
        let first = sheet.points.len();
        let row = add_row(&mut sheet, model, beta1, *beta2)?;
        let points = &sheet.points[first..];
        if index == 0 || index == heights.len() - 1 {
            cuts.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
        }
        if let Some((_, start)) = last.keys.first() {
            cuts.push([sheet.points[*start as usize], points[0]]);
            cuts.push([sheet.points[first - 1], points[points.len() - 1]]);
            stitch(&mut sheet.triangles, &last.keys, &row.keys);
        }
        for (before, now) in last.rims.iter().zip(&row.rims) {
            let pairs = before.iter().filter_map(|from| Some([*from, nearest(now, from)?]));
            rims.extend(pairs.filter(|[from, to]| nearest(before, to) == Some(*from)));
        }
        last = row;
    }
    sheet.add_curves(Role::Cut, &cuts);
    sheet.add_curves(Role::Rim, &rims);
    Ok(sheet)
}

fn nearest(points: &[Vector], to: &Vector) -> Option<Vector> {
    points.iter().copied().reduce(|a, b| if (a[2] - to[2]).abs() <= (b[2] - to[2]).abs() { a } else { b })
}

fn add_row(sheet: &mut Sheet, model: &Model, [left, right]: [f64; 2], beta2: f64) -> Result<Row> {
    let power = model.powers()[1];
    let (start, end) = (dominant(model, &[left, beta2])?, dominant(model, &[right, beta2])?);
    let mut row = Row::default();
    let mut add = |key: f64, beta1: f64, state: &Tilt, wall: Option<Vector>| {
        // L′ = 0 along the sheet, so its gradient is that of L′.
        let bend = objective(model, &[beta1, beta2], state).curvature.max(-1e100);
        row.keys.push((key, sheet.points.len() as u32));
        sheet.points.push([beta1, beta2, state.u]);
        sheet.gradients.push(wall.unwrap_or([1.0, f64::from(power) * state.power(power - 1), bend]));
        sheet.states.push([0.0, state.u]);
    };
    let grid = model.grid();
    let grid = &grid[grid.partition_point(|state| state.theta <= start.theta)..];
    let grid = &grid[..grid.partition_point(|state| state.theta < end.theta)];
    let mut columns = grid.iter().step_by(1 + grid.len() / COLUMNS).peekable();

    add(start.theta, left, &start, None);
    let jumps = transitions(model, &[None, Some(beta2)])?;
    for jump in
        jumps.iter().filter(|jump| left <= jump.beta[0] && jump.beta[0] < right).map(Some).chain([None])
    {
        while let Some(state) = columns.next_if(|state| jump.is_none_or(|jump| state.theta < jump.low.theta))
        {
            add(state.theta, stationary_parameter(model, &[0.0, beta2], 0, state), state, None);
        }
        let Some(jump) = jump else { break };
        let [foot, top] = [jump.low.theta, jump.high.theta].map(|theta| model.law().tilt(theta));
        let wall = Some([1.0, (top.power(power) - foot.power(power)) / (top.u - foot.u).max(1e-300), 0.0]);
        // The creases have a point for each side, keyed so that like is joined to like.
        for (share, state, wall) in
            [(0.0, &foot, None), (0.4, &foot, wall), (0.6, &top, wall), (0.8, &top, None)]
        {
            add(foot.theta + share * (top.theta - foot.theta), jump.beta[0], state, wall);
        }
        row.rims[0].push([jump.beta[0], beta2, foot.u]);
        row.rims[1].push([jump.beta[0], beta2, top.u]);
        while columns.next_if(|state| state.theta <= top.theta).is_some() {}
    }
    add(end.theta, right, &end, None);
    Ok(row)
}

/// Fills the strip between two rows, moving on along whichever has the lower key next.
fn stitch<'a>(triangles: &mut Vec<[u32; 3]>, mut a: &'a [(f64, u32)], mut b: &'a [(f64, u32)]) {
    while a.len() > 1 || b.len() > 1 {
        if a.len() == 1 || b.len() > 1 && b[1].0 < a[1].0 {
            (a, b) = (b, a);
        }
        triangles.push([a[0].1, a[1].1, b[0].1]);
        a = &a[1..];
    }
}
