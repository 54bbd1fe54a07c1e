//! Line charts, one above another over a common axis.

use super::palette::{Inks, Rgb};
use super::scene::{Anchor, Point, Scene};
use super::{Options, font};

pub const WIDTH: f32 = 800.0;
pub const TEXT: f32 = 13.0;
const LEFT: f32 = 76.0;
const CHART_WIDTH: f32 = WIDTH - LEFT - 40.0;
/// From the foot of one chart to the name of the next, and from that name to its own chart.
const BETWEEN_CHARTS: f32 = 46.0;
const LINE: f32 = 20.0;
const LEGEND_MARK: f32 = 28.0;

/// What the numbers of an axis are.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Whole,
    Real,
    /// From 0 to 1, shown as a percentage.
    Share,
}

impl Unit {
    /// The first of 1, 2, 5, 10, 20 and so on, or of their tenths or hundredths, that reaches `least`.
    fn round_step(self, least: f64) -> f64 {
        let finest = if self == Unit::Whole || least <= 0.0 && self == Unit::Real { 1.0 } else { 1e-6 };
        let least = if least <= 0.0 && self == Unit::Share { 0.01 } else { least.max(finest) };
        let power = 10f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0]
            .map(|digit| digit * power)
            .into_iter()
            .find(|&step| step >= least * NEARLY)
            .unwrap_or(10.0 * power)
    }

    /// With enough digits to tell it from a number one step away. A large number takes an exponent.
    pub fn label(self, value: f64, step: f64) -> String {
        let (value, step, sign) =
            if self == Unit::Share { (100.0 * value, 100.0 * step, "%") } else { (value, step, "") };
        let magnitude = (step / NEARLY).log10().floor();
        let decimals = (-magnitude).clamp(0.0, 15.0) as usize;
        let digits = (value.log10().floor() - magnitude).clamp(0.0, 15.0) as usize;
        if value < 1e7 { format!("{value:.decimals$}{sign}") } else { format!("{value:.digits$e}") }
    }
}

/// Tenths are not exact in binary, so a number that is this close to a round one counts as round.
const NEARLY: f64 = 1.0 - 1e-9;

/// The numbers along an axis.
pub struct Scale {
    first: f64,
    span: f64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    pub fn over(first: f64, last: f64, unit: Unit) -> Scale {
        let span = if last > first { last - first } else { 1.0 };
        let step = unit.round_step(span / if unit == Unit::Share { 10.0 } else { 8.0 });
        let ticks = (0..=10).map(|tick| ((first / step - 1e-9).ceil().max(0.0) + f64::from(tick)) * step);
        let ticks = ticks.filter(|&tick| (tick - first) * NEARLY <= span);
        Scale { first, span, ticks: ticks.map(|tick| (tick, unit.label(tick, step))).collect() }
    }

    /// The names stand at 0, 1, 2 and so on.
    pub fn of_names(names: Vec<String>) -> Scale {
        let (span, every) = (names.len() as f64, names.len().div_ceil(12));
        let ticks = names.into_iter().enumerate().step_by(every).map(|(index, name)| (index as f64, name));
        Scale { first: -0.5, span, ticks: ticks.collect() }
    }

    fn from_zero(highest: f64, unit: Unit) -> Scale {
        let step = unit.round_step(highest / 5.0);
        let levels = (highest / step * NEARLY).ceil().max(1.0);
        let ticks = (0..=levels as u32).map(|level| f64::from(level) * step);
        Scale { first: 0.0, span: levels * step, ticks: ticks.map(|tick| (tick, unit.label(tick, step))).collect() }
    }

    /// From 0 at one end of the axis to 1 at the other.
    fn place(&self, value: f64) -> f32 {
        ((value - self.first) / self.span) as f32
    }

    /// Draws it as a horizontal axis of this width, under `origin`.
    pub fn draw(&self, scene: &mut Scene, (left, top): Point, width: f32, inks: &Inks) {
        for (value, label) in &self.ticks {
            let x = left + self.place(*value) * width;
            scene.rect((x, top), (1.0, 5.0), inks.faint_text);
            let (text, size) = font::fit(label, TEXT, width / self.ticks.len() as f32);
            scene.text((x, top + 16.0), text, size, Anchor::Middle, inks.faint_text);
        }
    }
}

pub struct Line {
    /// For the legend, unless it is empty.
    pub name: String,
    pub pen: f32,
    pub ink: Rgb,
    pub points: Vec<(f64, f64)>,
    /// The two ends of each point's error bar, if the points have them.
    pub bars: Vec<(f64, f64)>,
}

pub struct Chart {
    pub name: String,
    pub unit: Unit,
    pub lines: Vec<Line>,
}

impl Chart {
    pub fn highest(&self) -> f64 {
        let heights = self.lines.iter().flat_map(|line| line.points.iter().chain(&line.bars));
        heights.map(|&(_, height)| height).fold(0.0, f64::max)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| &line.name[..])
    }

    fn draw(&self, across: &Scale, height: f32, inks: &Inks) -> Scene {
        let (mut scene, up) = (Scene::new((CHART_WIDTH, height)), Scale::from_zero(self.highest(), self.unit));
        let (x, y) = (|value| across.place(value) * CHART_WIDTH, |value| (1.0 - up.place(value)) * height);
        let grid = inks.paper.towards(inks.dark_square, 0.45);
        for (value, label) in &up.ticks {
            scene.rect((0.0, y(*value)), (CHART_WIDTH, 1.0), if *value == 0.0 { inks.faint_text } else { grid });
            scene.text((-8.0, y(*value)), label.clone(), TEXT, Anchor::End, inks.faint_text);
        }
        across.draw(&mut scene, (0.0, height), CHART_WIDTH, inks);
        for &Line { pen, ink, ref points, ref bars, .. } in &self.lines {
            let points = Vec::from_iter(points.iter().map(|&(along, value)| (x(along), y(value))));
            for (&point, &(low, high)) in points.iter().zip(bars) {
                let (low, high) = (y(low), y(high));
                let bar = [(-4.0, low), (4.0, low), (0.0, low), (0.0, high), (-4.0, high), (4.0, high)];
                scene.line((point.0, 0.0), bar, 1.0, ink);
                scene.disc(point, 2.5, ink);
            }
            match points[..] {
                [] => {}
                [only] => scene.disc(only, pen + 1.0, ink),
                _ => scene.line((0.0, 0.0), points, pen, ink),
            }
        }
        scene
    }

    /// Its name, with any legend beside it or else in rows under it. The first row is at a height of zero.
    fn heading(&self, has_legend: bool, inks: &Inks) -> Scene {
        let mut scene = Scene::new((CHART_WIDTH, LINE));
        scene.text((0.0, 0.0), self.name.clone(), TEXT + 2.0, Anchor::Start, inks.text);
        let named = self.lines.iter().filter(|line| has_legend && !line.name.is_empty());
        let width_of = |line: &Line| LEGEND_MARK + font::width(&line.name, TEXT);
        let mut left = CHART_WIDTH + LINE - named.clone().map(|line| width_of(line) + LINE).sum::<f32>();
        if left < font::width(&self.name, TEXT + 2.0) + LINE {
            left = f32::INFINITY;
        }
        for line in named {
            if left + width_of(line) > CHART_WIDTH + 1.0 {
                (left, scene.height) = (0.0, scene.height + LINE);
            }
            scene.line((left, scene.height - LINE), [(0.0, 0.0), (LEGEND_MARK - 8.0, 0.0)], line.pen, line.ink);
            scene.text((left + LEGEND_MARK, scene.height - LINE), line.name.clone(), TEXT, Anchor::Start, inks.text);
            left += width_of(line) + LINE;
        }
        scene
    }
}

/// The charts, each so high. A legend that is the same as the one above it is left out.
pub fn stack(charts: &[Chart], across: &Scale, height: f32, inks: &Inks) -> Scene {
    let mut scene = Scene::new((WIDTH, -BETWEEN_CHARTS));
    for (index, chart) in charts.iter().enumerate() {
        let heading = chart.heading(index == 0 || chart.names().ne(charts[index - 1].names()), inks);
        let top = scene.height + BETWEEN_CHARTS;
        scene.height = top + heading.height + height;
        scene.place((LEFT, top), heading);
        scene.place((LEFT, scene.height - height), chart.draw(across, height, inks));
    }
    scene
}

/// A whole picture: any title, a body that ends in a horizontal axis, that axis's name, and a note on the settings.
pub fn page(body: Scene, axis: String, note: Option<String>, options: &Options) -> Scene {
    let (inks, top) = (options.inks(), if options.title.is_some() { 60.0 } else { 24.0 });
    let notes = note.map_or(Vec::new(), |note| font::wrap(&note, TEXT - 1.0, CHART_WIDTH));
    let (middle, foot) = (LEFT + CHART_WIDTH / 2.0, top + body.height + 2.0 * LINE);
    let mut scene = Scene::new((WIDTH, foot + LINE * (1 + notes.len()) as f32));
    scene.rect((0.0, 0.0), (scene.width, scene.height), inks.paper);
    if let Some(title) = &options.title {
        scene.heading(28.0, title, 20.0, inks.text);
    }
    scene.place((0.0, top), body);
    scene.text((middle, foot), axis, TEXT, Anchor::Middle, inks.faint_text);
    for (index, line) in notes.into_iter().enumerate() {
        scene.text((middle, foot + 4.0 + LINE * (1 + index) as f32), line, TEXT - 1.0, Anchor::Middle, inks.faint_text);
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_reach_both_ends() {
        let labels = |scale: Scale| Vec::from_iter(scale.ticks.into_iter().map(|(_, label)| label)).join(" ");
        assert_eq!(labels(Scale::over(0.3, 0.7, Unit::Share)), "30% 35% 40% 45% 50% 55% 60% 65% 70%");
        assert_eq!(labels(Scale::from_zero(1.0, Unit::Share)), "0% 20% 40% 60% 80% 100%");
        assert_eq!(labels(Scale::from_zero(0.45, Unit::Real)), "0.0 0.1 0.2 0.3 0.4 0.5");
        assert_eq!(labels(Scale::from_zero(0.0, Unit::Whole)), "0 1");
        assert_eq!(labels(Scale::over(0.0, 3.0, Unit::Whole)), "0 1 2 3");
    }
}
