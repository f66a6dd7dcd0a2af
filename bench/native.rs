//! Times the library on the models that `scripts/bench native` sends as JSON, and prints the times as JSON.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ergm_atlas::Result;
use ergm_atlas::finite::exact::exact;
use ergm_atlas::finite::sampling::{Schedule, Start, simulate};
use ergm_atlas::model::Model;
use ergm_atlas::model::text::{parse_numbers, parse_subgraphs, parse_weights};
use ergm_atlas::phase::{self, Quantity, Region, Window};
use ergm_atlas::plot::{Figure, Style};
use serde::{Deserialize, Serialize};

/// A quick call is repeated for this long; a slow one, twice.
const PATIENCE: Duration = Duration::from_millis(20);
const VIEWS: [&str; 7] = ["surface", "slice", "objective", "sweep", "weights", "asymptotics", "sample"];

#[derive(Deserialize)]
struct Case {
    name: String,
    subgraphs: String,
    weights: String,
    beta: String,
    ranges: Vec<[f64; 2]>,
    sampled: bool,
}

#[derive(Serialize)]
struct Time {
    job: String,
    name: String,
    ms: f64,
}

struct Clock<'a> {
    case: &'a Case,
    times: &'a mut Vec<Time>,
}

impl Clock<'_> {
    fn time<T>(&mut self, job: &str, mut call: impl FnMut() -> Result<T>) -> Result<()> {
        let (began, mut least, mut calls) = (Instant::now(), Duration::MAX, 0);
        while calls < 2 || began.elapsed() < PATIENCE {
            let start = Instant::now();
            black_box(call()?);
            (least, calls) = (least.min(start.elapsed()), calls + 1);
        }
        self.times.push(Time {
            job: job.into(),
            name: self.case.name.clone(),
            ms: least.as_secs_f64() * 1e3,
        });
        Ok(())
    }

    fn solver(&mut self) -> Result<()> {
        let Case { subgraphs, weights, beta, ranges, sampled, .. } = self.case;
        let (subgraphs, law, beta) =
            (parse_subgraphs(subgraphs)?, parse_weights(weights)?, parse_numbers(beta)?);
        let build = || Model::new(subgraphs.clone(), law.clone());
        self.time("`Model::new` and its tables", || Ok(build()?.grid().len()))?;

        let model = &build()?;
        let freeing =
            |count| beta.iter().enumerate().map(|(i, b)| (i >= count).then_some(*b)).collect::<Vec<_>>();
        let (line, window) = (freeing(1), Window { beta: freeing(2), x: ranges[0], y: ranges[1] });
        self.time("`maximizers`", || phase::maximizers(model, &beta))?;
        self.time("`critical_points`", || phase::critical_points(model, &beta[2..]))?;
        self.time("`triple_points`", || phase::triple_points(model, &beta[2..]))?;
        self.time("`transitions`", || phase::transitions(model, &line))?;
        self.time("`spinodals`", || phase::spinodals(model, &line))?;
        self.time("`transition_curves`, 200 points", || phase::transition_curves(model, &window, 200))?;
        self.time("`field`, 512²", || phase::field(model, &window, 512, 512, Quantity::U))?;
        if let [_, beta2, beta3, ..] = ranges[..] {
            let region = Region { beta2, beta3, fixed: beta[3..].to_vec() };
            self.time("`critical_curves`, 200 points", || phase::critical_curves(model, &region, 200))?;
            self.time("`transition_surface`, 16,384 vertices", || {
                phase::transition_surface(model, &region, 16_384)
            })?;
        }
        if *sampled {
            let schedule =
                Schedule { start: Start::Density(0.3), burn_in: 0, interval: 1000, ..Schedule::new(64) };
            self.time("`simulate`, n = 64, 10⁵ updates", || simulate(model, &beta, &schedule))?;
        }
        if *sampled && (weights == "simple" || weights.starts_with("bernoulli")) {
            self.time("`exact`, n = 7", || exact(model, &beta, 7))?;
        }
        Ok(())
    }

    fn views(&mut self) -> Result<()> {
        let Case { subgraphs, weights, beta, sampled, .. } = self.case;
        for view in VIEWS.into_iter().filter(|view| *sampled || *view != "sample") {
            let attributes = [("view", view), ("subgraphs", subgraphs), ("weights", weights), ("beta", beta)];
            self.time(&format!("{view}, SVG"), || {
                Figure::new(&attributes)?.to_svg(&Style::light(900.0, 700.0))
            })?;
        }
        Ok(())
    }
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let cases: Vec<Case> = serde_json::from_reader(std::io::stdin().lock())?;
    let mut times = Vec::new();
    for case in &cases {
        let mut clock = Clock { case, times: &mut times };
        clock.solver().and_then(|()| clock.views()).map_err(|error| format!("{}: {error}", case.name))?;
    }
    Ok(serde_json::to_writer(std::io::stdout().lock(), &times)?)
}
