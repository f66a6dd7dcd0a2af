//! Reading a file in short steps, so that a page can show progress between them.

use super::entries::Entries;
use super::filing::Filing;
use super::findings::{Findings, counted};
use super::pairs::{Rules, Survey};
use super::rows::Rows;
use super::weights::Pairs;
use super::{Form, Layout, Missing, Network, Options};
use crate::{Error, Result};

/// The most text that is read.
pub const MAX_TEXT_BYTES: usize = 50 * 1024 * 1024;
/// Cells or entries in one step: a few milliseconds' work.
const STEP: usize = 30_000;
/// The share of the time that goes on the text; each of the two passes over pairs takes half the rest.
const TEXT_SHARE: f64 = 0.8;

enum Stage {
    Rows(Box<Rows>),
    Survey(Survey),
    Merge { directed: bool },
    Done,
}

/// A network file that is being read.
pub struct Reader {
    options: Options,
    layout: Layout,
    findings: Findings,
    entries: Entries,
    stage: Stage,
    /// Bytes of free memory to have before each step.
    headroom: usize,
    /// The next vertex of a pass over pairs.
    vertex: usize,
    pairs: Option<Pairs>,
}

/// Refuses a text of this many bytes if it is too long.
pub fn check_size(bytes: f64) -> Result<()> {
    if bytes > MAX_TEXT_BYTES as f64 {
        let megabytes = (bytes / (1024.0 * 1024.0)).ceil();
        return Err(Error::invalid(format!("the text has {megabytes} MB, and the limit is 50 MB")));
    }
    Ok(())
}

impl Reader {
    /// Decides from the first rows how to read the text.
    pub fn new(text: String, options: Options) -> Result<Self> {
        check_size(text.len() as f64)?;
        let mut findings = Findings::default();
        let layout = Layout::detect(text.trim_start_matches('\u{feff}'), &options, &mut findings)?;
        let entries = Entries::new(&layout, &options)?;
        let headroom = text.len() / 2;
        let stage = Stage::Rows(Box::new(Rows::new(text, layout.separator)));
        Ok(Self {
            options,
            layout,
            findings,
            entries,
            stage,
            headroom,
            vertex: 0,
            pairs: Some(Pairs::default()),
        })
    }

    /// How the text is read.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What has been found so far.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Does a little of the work, and gives the share that is done: 1 at the end.
    pub fn step(&mut self) -> Result<f64> {
        // Wasm memory otherwise grows in thousands of small steps, and each can cost a garbage collection.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(self.headroom)));
        let pass_share = (1.0 - TEXT_SHARE) / 2.0;
        match self.stage {
            Stage::Rows(_) => self.read_rows()?,
            Stage::Survey(_) => self.survey(),
            Stage::Merge { directed } => self.merge(directed),
            Stage::Done => {}
        }
        let pass = pass_share * self.vertex as f64 / (self.entries.vertices.count() + 1) as f64;
        Ok(match &self.stage {
            Stage::Rows(rows) => TEXT_SHARE * rows.progress(),
            Stage::Survey(_) => TEXT_SHARE + pass,
            Stage::Merge { .. } => TEXT_SHARE + pass_share + pass,
            Stage::Done => 1.0,
        })
    }

    /// Does what work is left. Fails, naming each, while there are choices to make.
    pub fn finish(&mut self) -> Result<Network> {
        while self.step()? < 1.0 {}
        self.findings.require_choices()?;
        let taken = || Error::invalid("the network has already been taken from this reader");
        let mut pairs = self.pairs.take().ok_or_else(taken)?;
        if self.layout.form == Form::Weights {
            let rules = Rules { options: &self.options, directed: false, matrix: false };
            pairs.weights = self.entries.column.iter().filter_map(|&weight| rules.entry(weight)).collect();
            pairs.omitted = self.entries.column.len() - pairs.weights.len();
        }
        self.entries.filing = Filing::default();
        Network::new(self.entries.vertices.count() - self.removed().len(), pairs, &self.options)
    }

    fn read_rows(&mut self) -> Result<()> {
        let Stage::Rows(rows) = &mut self.stage else { return Ok(()) };
        let mut cells = 0;
        while cells < STEP {
            let Some(row) = rows.next()? else {
                if rows.comments > 0 {
                    self.findings.note(format!("Skipped {}.", counted(rows.comments, "comment line")));
                }
                self.entries.finish(&self.layout, &self.options, &mut self.findings)?;
                self.entries.unobserved.sort_unstable();
                self.stage = Stage::Survey(Survey::default());
                self.entries.filing.group(self.entries.vertices.count());
                break;
            };
            cells += row.cells.len();
            if row.line > self.layout.skip + usize::from(self.layout.header) {
                self.entries.add_row(&row, &self.layout, &self.options)?;
            }
        }
        Ok(())
    }

    /// The vertices for one step of a pass over pairs; none at its end.
    fn next_vertices(&mut self) -> std::ops::Range<usize> {
        let (start, mut work) = (self.vertex, 0);
        while let Some(entries) = self.entries.filing.of(self.vertex).filter(|_| work < STEP) {
            work += entries.len() + 1;
            self.vertex += 1;
        }
        start..self.vertex
    }

    fn survey(&mut self) {
        let vertices = self.next_vertices();
        let Stage::Survey(survey) = &mut self.stage else { return };
        if vertices.is_empty() {
            let directed = survey.finish(&self.entries, &self.layout, &self.options, &mut self.findings);
            let is_settled = self.findings.require_choices().is_ok();
            (self.stage, self.vertex) = (if is_settled { Stage::Merge { directed } } else { Stage::Done }, 0);
            return;
        }
        for vertex in vertices {
            survey.add(
                vertex as u32,
                self.entries.filing.of(vertex).unwrap_or_default(),
                &self.entries.vertices,
            );
        }
    }

    /// The vertices that the user has chosen to remove, in order.
    fn removed(&self) -> &[u32] {
        if self.options.missing == Some(Missing::Vertices) { &self.entries.unobserved } else { &[] }
    }

    fn merge(&mut self, directed: bool) {
        let vertices = self.next_vertices();
        if vertices.is_empty() {
            self.stage = Stage::Done;
        }
        let rules = Rules { options: &self.options, directed, matrix: self.layout.form == Form::Matrix };
        let removed = self.removed().to_vec();
        let renumber =
            |vertex: u32| removed.binary_search(&vertex).err().map(|before| vertex - before as u32);
        let Some(pairs) = &mut self.pairs else { return };
        if vertices.start == 0 {
            pairs.links.reserve_exact(self.entries.filing.count());
            pairs.weights.reserve_exact(self.entries.filing.count());
        }
        for vertex in vertices {
            for (other, weight) in rules.weights(self.entries.filing.of(vertex).unwrap_or_default()) {
                let (Some(from), Some(to)) = (renumber(vertex as u32), renumber(other)) else { continue };
                match weight {
                    None => pairs.omitted += 1,
                    Some(0.0) => {}
                    Some(weight) => {
                        pairs.links.push([from, to]);
                        pairs.weights.push(weight);
                    }
                }
            }
        }
    }
}
