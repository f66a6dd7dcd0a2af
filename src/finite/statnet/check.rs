//! The mean-field check of a fit: its density, its rivals, and how far each coefficient is from a jump.

use super::{Coefficient, Fit, Term};
use crate::model::text::format_number;
use crate::model::{MAX_BETA, Model, Tilt};
use crate::phase::level::LevelLine;
use crate::phase::{maximizers, transitions};
use crate::{Error, Result};

/// What the mean-field estimate says of a fit.
#[derive(Debug, Clone)]
pub struct FitCheck {
    /// The model that stands in for the fit, with a subgraph for each term but `edges`.
    pub model: Model,
    /// The fit's point in it.
    pub beta: Vec<f64>,
    /// The dominant state, then its rivals by falling odds. Empty where the maxima of L are not proved to
    /// describe the graph: only simulation can answer there.
    pub states: Vec<FitState>,
    /// One for each coefficient, in the fit's order.
    pub distances: Vec<Distance>,
}

/// A density at which a chain can stay.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FitState {
    /// The share of pairs that are edges.
    pub density: f64,
    /// The logarithm of its probability over the dominant state's, to leading order in n.
    pub log_odds: f64,
}

/// What happens when one coefficient moves.
#[derive(Debug, Clone, PartialEq)]
pub struct Distance {
    /// The nearest jump with the other coefficients held, of those where the formula is proved.
    pub jump: Option<Jump>,
    /// Whether the formula is proved for every value of this coefficient, so that no jump is hidden.
    pub complete: bool,
    /// How far the coefficient can rise, with `edges` following so as to keep the density, before
    /// another state dominates. The density is the observed one if given, or else the predicted one.
    pub ceiling: Option<Threshold>,
}

/// A value of a coefficient, seen from its estimate.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Threshold {
    /// That value.
    pub at: f64,
    /// That value less the estimate.
    pub distance: f64,
    /// The size of the distance in standard errors.
    pub standard_errors: Option<f64>,
}

/// Where the density jumps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Jump {
    /// The coefficient's value there.
    pub threshold: Threshold,
    /// The density just below that value, and just above.
    pub densities: [f64; 2],
}

/// Solves the fit's mean-field model. `observed_edges` is the edge count of the fitted network.
pub fn check_fit(fit: &Fit, observed_edges: Option<f64>) -> Result<FitCheck> {
    let (model, beta) = fit.mean_field()?;
    let pairs = Term::Edges.copies(fit.n());
    if let Some(edges) = observed_edges.filter(|&edges| !(edges > 0.0 && edges < pairs)) {
        let edges = format_number(edges);
        return Err(Error::invalid(format!(
            "the observed edges must be above 0 and below {pairs}, not {edges}"
        )));
    }
    let mut level = observed_edges.map(|edges| model.law().tilt_at(edges / pairs)).transpose()?;
    let mut states: Vec<FitState> = Vec::new();
    if model.is_proved(&beta) {
        let maxima = maximizers(&model, &beta)?.maxima;
        if let Some(top) = maxima.iter().find(|maximum| maximum.global) {
            level = level.or_else(|| Some(model.law().tilt(top.theta)));
            for maximum in &maxima {
                let log_odds = if maximum.global { 0.0 } else { 2.0 * pairs * (maximum.value - top.value) };
                let place = states.partition_point(|state| state.log_odds >= log_odds);
                states.insert(place, FitState { density: maximum.u, log_odds });
            }
        }
    }
    let mut distances = Vec::new();
    for (index, coefficient) in fit.coefficients().iter().enumerate() {
        let axis =
            Axis { model: &model, beta: &beta, index, coefficient, scale: fit.scale(coefficient.term) };
        distances.push(Distance {
            jump: if states.is_empty() { None } else { axis.nearest_jump()? },
            complete: axis.is_proved_at(-MAX_BETA) && axis.is_proved_at(MAX_BETA),
            ceiling: level.filter(|_| index > 0).map_or(Ok(None), |level| axis.ceiling(&level))?,
        });
    }
    Ok(FitCheck { model, beta, states, distances })
}

/// The line through a fit along which one coefficient moves.
struct Axis<'a> {
    model: &'a Model,
    beta: &'a [f64],
    index: usize,
    coefficient: &'a Coefficient,
    scale: f64,
}

impl Axis<'_> {
    fn is_proved_at(&self, value: f64) -> bool {
        let mut beta = self.beta.to_vec();
        beta[self.index] = value;
        self.model.is_proved(&beta)
    }

    fn threshold(&self, parameter: f64) -> Threshold {
        let at = parameter / self.scale;
        let distance = at - self.coefficient.estimate;
        Threshold {
            at,
            distance,
            standard_errors: self.coefficient.error.map(|error| distance.abs() / error),
        }
    }

    fn nearest_jump(&self) -> Result<Option<Jump>> {
        let mut line: Vec<_> = self.beta.iter().copied().map(Some).collect();
        line[self.index] = None;
        let found = transitions(self.model, &line)?;
        let jumps =
            found.iter().filter(|transition| self.model.is_proved(&transition.beta)).map(|transition| Jump {
                threshold: self.threshold(transition.beta[self.index]),
                densities: [transition.low.u, transition.high.u],
            });
        Ok(jumps.min_by(|a, b| a.threshold.distance.abs().total_cmp(&b.threshold.distance.abs())))
    }

    fn ceiling(&self, level: &Tilt) -> Result<Option<Threshold>> {
        let range = LevelLine::new(self.model, level, self.beta, self.index).global_range()?;
        let end = range.map(|[_, end]| end).filter(|&end| end.abs() <= MAX_BETA && self.is_proved_at(end));
        Ok(end.map(|end| self.threshold(end)))
    }
}
