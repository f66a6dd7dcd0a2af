//! A figure: attributes in, a picture out.

use std::cell::RefCell;
use std::rc::Rc;

use super::attributes::Attributes;
use super::{Changes, Fault, Gesture, Hover, Point, Reader, Scene, Setting, Style, View, defaults, to_svg};
use crate::Result;
use crate::model::text::{format_subgraphs, parse_counted_numbers, parse_subgraphs, parse_weights};
use crate::model::{Law, Model};

const VIEWS: [&str; 7] = ["surface", "slice", "objective", "sweep", "weights", "asymptotics", "sample"];

/// `name` is one of [`VIEWS`].
fn new_view(name: &str) -> Box<dyn View> {
    match name {
        "surface" => Box::<super::surface::SurfaceView>::default(),
        "slice" => Box::<super::slice::SliceView>::default(),
        "objective" => Box::<super::objective::ObjectiveView>::default(),
        "sweep" => Box::<super::sweep::SweepView>::default(),
        "weights" => Box::<super::weights::WeightsView>::default(),
        "asymptotics" => Box::<super::asymptotics::AsymptoticsView>::default(),
        _ => Box::<super::sample::SampleView>::default(),
    }
}

/// One view of one model at one point. Its whole state is its attributes, as text.
///
/// ```
/// use ergm_atlas::plot::{Figure, Style};
///
/// let mut figure = Figure::new(&[("view", "slice"), ("subgraphs", "2-star"), ("weights", "beta(2, 2)")])?;
/// assert!(figure.to_svg(&Style::light(640.0, 480.0))?.contains("transition"));
/// # Ok::<(), ergm_atlas::Error>(())
/// ```
pub struct Figure {
    given: Attributes,
    resolved: Attributes,
    setting: Setting,
    view: Box<dyn View>,
}

impl Figure {
    /// The name of every attribute of every view.
    pub const ATTRIBUTES: &[&str] = &[
        "view",
        "subgraphs",
        "weights",
        "beta",
        "axes",
        "x",
        "y",
        "quantity",
        "layers",
        "level",
        "errors",
        "panels",
        "along",
        "term",
        "camera",
        "beta2",
        "beta3",
        "curves",
        "simulate",
        "exact",
        "n",
        "seed",
        "speed",
        "paused",
        "sweeps",
    ];

    /// The figure with these attributes, and defaults for the rest.
    pub fn new(attributes: &[(&str, &str)]) -> Result<Self, Fault> {
        let changes: Vec<_> = attributes.iter().map(|(name, text)| (*name, Some(*text))).collect();
        let given = changed(&Vec::new(), &changes);
        let mut reader = Reader::new(&given);
        let (name, setting) = read_setting(&mut reader, None)?;
        let mut view = new_view(name);
        view.read(&setting, &mut reader)?;
        Ok(Self { resolved: reader.resolved, given, setting, view })
    }

    /// Sets attributes, or with `None` removes them. After a fault the figure is as it was.
    pub fn set(&mut self, changes: &[(&str, Option<&str>)]) -> Result<(), Fault> {
        let given = changed(&self.given, changes);
        let mut reader = Reader::new(&given);
        let (name, setting) = read_setting(&mut reader, Some(self))?;
        if self.get("view") != Some(name) || !setting.shares_model(&self.setting) {
            let mut view = new_view(name);
            view.read(&setting, &mut reader)?;
            self.view = view;
        } else if let Err(fault) = self.view.read(&setting, &mut reader) {
            self.view.read(&self.setting, &mut Reader::new(&self.given))?;
            return Err(fault);
        }
        (self.resolved, self.setting) = (reader.resolved, setting);
        self.given = given;
        Ok(())
    }

    /// The value that an attribute took, given or by default.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.resolved().find(|(key, _)| *key == name).map(|(_, text)| text)
    }

    /// The attributes that this view uses, with defaults filled in.
    pub fn resolved(&self) -> impl Iterator<Item = (&str, &str)> {
        self.resolved.iter().map(|(name, text)| (name.as_str(), &**text))
    }

    /// The model and the point.
    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// The picture after one bounded slice of work, and the progress: 1 when it is final.
    pub fn draw(&mut self, style: &Style, draft: bool) -> Result<(Scene, f64)> {
        self.draw_scene(style, draft, false)
    }

    fn draw_scene(&mut self, style: &Style, draft: bool, vector: bool) -> Result<(Scene, f64)> {
        style.check()?;
        let mut scene = Scene::new(style, draft, vector);
        let progress = self.view.draw(&self.setting, &mut scene)?;
        Ok((scene, progress))
    }

    /// The attributes that a gesture would change. Nothing changes until they are set.
    pub fn gesture(&mut self, gesture: &Gesture) -> Changes {
        self.view.gesture(&self.setting, gesture)
    }

    /// What lies under the pointer in the last picture.
    pub fn hover(&self, pointer: Point) -> Option<Hover> {
        self.view.hover(&self.setting, pointer)
    }

    /// The picture in words.
    pub fn describe(&self) -> String {
        self.view.describe(&self.setting)
    }

    /// Exchanges numbers with the view; see [`View::message`].
    pub fn message(&mut self, name: &str, data: &[f64]) -> Vec<f64> {
        self.view.message(&self.setting, name, data)
    }

    /// The final picture as an SVG document.
    pub fn to_svg(&mut self, style: &Style) -> Result<String> {
        loop {
            let (scene, progress) = self.draw_scene(style, false, true)?;
            if progress >= 1.0 {
                return to_svg(&scene, &style.font, &self.describe());
            }
        }
    }

    /// The picture's numbers, with every digit.
    pub fn to_csv(&mut self) -> Result<String> {
        Ok(self.view.table(&self.setting)?.into_csv())
    }
}

fn changed(given: &Attributes, changes: &[(&str, Option<&str>)]) -> Attributes {
    let mut given = given.clone();
    for &(name, text) in changes {
        given.retain(|(key, _)| key != name);
        given.extend(text.map(|text| (name.into(), text.into())));
    }
    given
}

/// The view's name and the setting. The model is that of `last` if its attributes are the same.
fn read_setting(reader: &mut Reader, last: Option<&Figure>) -> Result<(&'static str, Setting), Fault> {
    let view = VIEWS[reader.choice("view", &VIEWS)?];
    let default = if view == "surface" { "triangle 5-cycle" } else { "triangle" };
    let subgraphs = parse_subgraphs(reader.text("subgraphs").unwrap_or(default))
        .map_err(|error| Fault::new("subgraphs", error))?;
    reader.resolve(
        "subgraphs",
        if subgraphs.is_empty() { "none".into() } else { format_subgraphs(&subgraphs) },
    );
    let weights = reader.shared("weights").unwrap_or_else(|| "simple".into());
    reader.resolve("weights", weights.clone());

    let same_law = last.filter(|last| last.get("weights").is_some_and(|text| same(text, &weights)));
    let mut setting = match same_law {
        Some(last) if last.setting.model.subgraphs() == subgraphs => last.setting.clone(),
        _ => {
            let law = same_law.map_or_else(|| read_law(weights), |last| Ok(last.setting.model.law().clone()));
            let law = law.map_err(|error| Fault::new("weights", error))?;
            let model = Model::with_law(subgraphs, law).map_err(|error| Fault::new("subgraphs", error))?;
            Setting::new(model, Vec::new())
        }
    };
    setting.beta = match reader.filled("beta") {
        Some(text) => parse_counted_numbers(text, setting.model.powers().len())
            .and_then(|beta| setting.model.check_beta(&beta).map(|()| beta))
            .map_err(|error| Fault::new("beta", error))?,
        None => defaults::beta(&setting),
    };
    reader.resolve_numbers("beta", &setting.beta);
    Ok((view, setting))
}

/// Equality that does not read megabytes when both are one text.
fn same(a: &str, b: &str) -> bool {
    std::ptr::eq(a, b) || a == b
}

/// The figures of a page mostly show one law, which may have 100,000 atoms, so the last one built is shared.
fn read_law(text: Rc<str>) -> Result<Law> {
    thread_local! {
        static LAST: RefCell<super::Memo<Rc<str>, Law>> = RefCell::default();
    }
    LAST.with_borrow_mut(|last| last.get(text.clone(), || Law::new(parse_weights(&text)?)).cloned())
}
