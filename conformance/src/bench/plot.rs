//! Time against size as SVG: a panel for each shape and stage, a line for each subject, both axes logarithmic.

use std::collections::BTreeSet;
use std::fmt::Write;

use skillsim_sim::monorepo::Shape;

use super::{Row, Stage};

const PANEL_WIDTH: f64 = 430.0;
const PANEL_HEIGHT: f64 = 300.0;
/// The bounds of the axes within a panel.
const LEFT: f64 = 66.0;
const RIGHT: f64 = PANEL_WIDTH - 34.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = PANEL_HEIGHT - 46.0;
const LEGEND_LINE: f64 = 20.0;
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLORS: [&str; 7] = ["#000000", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"];
const DASH_PATTERNS: [&str; 4] = ["none", "6 4", "2 3", "10 3 2 3"];
const CAPTION: &str =
    "Dot and bar: median, minimum and maximum. Hollow dot: the report differs from the model's. Triangle: timed out.";

pub fn render_svg(rows: &[Row]) -> String {
    let mut subjects: Vec<&str> = Vec::new();
    for row in rows {
        subjects.extend((!subjects.contains(&row.subject.as_str())).then_some(row.subject.as_str()));
    }
    let shapes: BTreeSet<_> = rows.iter().map(|row| row.shape).collect();
    let legend_top = shapes.len() as f64 * PANEL_HEIGHT + 10.0;
    let (width, height) = (2.0 * PANEL_WIDTH, legend_top + (subjects.len() + 1) as f64 * LEGEND_LINE);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='12'>\n<title>Time against size</title>\n\
         <rect width='100%' height='100%' fill='white'/>\n"
    );
    for (line, shape) in shapes.into_iter().enumerate() {
        for (column, stage) in Stage::ALL.into_iter().enumerate() {
            let (x, y) = (column as f64 * PANEL_WIDTH, line as f64 * PANEL_HEIGHT);
            let _ = writeln!(
                svg,
                "<g transform='translate({x} {y})'>\n{}</g>",
                render_panel(rows, &subjects, shape, stage)
            );
        }
    }
    for (index, subject) in subjects.iter().enumerate() {
        let y = legend_top + index as f64 * LEGEND_LINE;
        let _ = writeln!(svg, "<path d='M{LEFT} {y}h28' {}/>", format_stroke(index));
        svg += &format_label(LEFT + 36.0, y + 4.0, "start", subject);
    }
    svg + &format_label(LEFT, height - 14.0, "start", CAPTION) + "</svg>\n"
}

fn get_color(subject: usize) -> &'static str {
    COLORS[subject % COLORS.len()]
}

fn format_stroke(subject: usize) -> String {
    let dashes = DASH_PATTERNS[subject / COLORS.len() % DASH_PATTERNS.len()];
    format!("fill='none' stroke='{}' stroke-width='2' stroke-dasharray='{dashes}'", get_color(subject))
}

fn format_label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let text = text.replace(|c: char| c.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&c), "\u{fffd}");
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{text}</text>\n")
}

fn render_panel(rows: &[Row], subjects: &[&str], shape: Shape, stage: Stage) -> String {
    let title =
        format_label((LEFT + RIGHT) / 2.0, TOP - 16.0, "middle", &format!("{}: {}", shape.as_str(), stage.as_str()));
    let mut svg = format!("<g font-weight='bold' font-size='14'>{title}</g>\n");
    let times = |row: &Row| {
        let measured = row.get_duration(stage).into_iter().flat_map(|time| [time.min, time.max]);
        measured.chain(row.get_timeout_ms(stage))
    };
    let mut rows: Vec<_> = rows.iter().filter(|row| row.shape == shape && times(row).next().is_some()).collect();
    if rows.is_empty() {
        return svg + &format_label((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0, "middle", "nothing was measured");
    }
    rows.sort_by_key(|row| row.size);
    let x_axis = Axis::from_values(rows.iter().map(|row| row.size as f64), LEFT, RIGHT);
    let y_axis = Axis::from_values(rows.iter().flat_map(|row| times(row)), BOTTOM, TOP);
    for (size, x) in x_axis.list_ticks() {
        let _ = writeln!(svg, "<path d='M{x:.1} {TOP}V{BOTTOM}' stroke='#ddd'/>");
        svg += &format_label(x, BOTTOM + 18.0, "middle", &size.to_string());
    }
    for (ms, y) in y_axis.list_ticks() {
        let _ = writeln!(svg, "<path d='M{LEFT} {y:.1}H{RIGHT}' stroke='#ddd'/>");
        let time = if ms < 1000.0 { format!("{ms} ms") } else { format!("{} s", ms / 1000.0) };
        svg += &format_label(LEFT - 10.0, y + 4.0, "end", &time);
    }
    svg += &format_label((LEFT + RIGHT) / 2.0, BOTTOM + 36.0, "middle", shape.get_size_unit());
    for (index, subject) in subjects.iter().enumerate() {
        let (color, mut points, mut marks) = (get_color(index), String::new(), String::new());
        for row in rows.iter().filter(|row| row.subject == *subject) {
            let x = x_axis.to_coordinate(row.size as f64);
            if let Some(time) = row.get_duration(stage) {
                let [y, min_y, max_y] = [time.median, time.min, time.max].map(|ms| y_axis.to_coordinate(ms));
                let fill = if row.has_differences() { "white" } else { color };
                let _ = write!(points, "{x:.1},{y:.1} ");
                let _ = writeln!(marks, "<path d='M{x:.1} {min_y:.1}V{max_y:.1}' stroke='{color}'/>");
                let _ = writeln!(marks, "<circle cx='{x:.1}' cy='{y:.1}' r='3.5' fill='{fill}' stroke='{color}'/>");
            }
            if let Some(y) = row.get_timeout_ms(stage).map(|ms| y_axis.to_coordinate(ms)) {
                let _ = writeln!(marks, "<path d='M{x:.1} {y:.1}m0 -6l6 10h-12z' fill='{color}'/>");
            }
        }
        let _ = write!(svg, "<polyline points='{points}' {}/>\n{marks}", format_stroke(index));
    }
    svg
}

/// A logarithmic axis from one power of ten to another.
struct Axis {
    low: i32,
    high: i32,
    from: f64,
    to: f64,
}

/// Clamps `value`, because a saved benchmark can contain any number.
fn get_exponent(value: f64) -> f64 {
    value.clamp(1e-3, 1e9).log10()
}

impl Axis {
    fn from_values(values: impl Iterator<Item = f64>, from: f64, to: f64) -> Self {
        let (low, high) =
            values.map(get_exponent).fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let low = low.floor() as i32;
        Self { low, high: (high.ceil() as i32).max(low + 1), from, to }
    }

    fn to_coordinate(&self, value: f64) -> f64 {
        self.from
            + (self.to - self.from) * (get_exponent(value) - f64::from(self.low)) / f64::from(self.high - self.low)
    }

    fn list_ticks(&self) -> impl Iterator<Item = (f64, f64)> {
        (self.low..=self.high).map(|power| 10_f64.powi(power)).map(|value| (value, self.to_coordinate(value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn axis_spans_whole_powers_of_ten() {
        let axis = Axis::from_values([3.0, 700.0].into_iter(), 300.0, 0.0);
        assert_eq!(axis.list_ticks().collect::<Vec<_>>(), [(1.0, 300.0), (10.0, 200.0), (100.0, 100.0), (1000.0, 0.0)]);
        assert_eq!(
            Axis::from_values([100.0].into_iter(), 0.0, 50.0).list_ticks().collect::<Vec<_>>(),
            [(100.0, 0.0), (1000.0, 50.0)]
        );
    }

    #[test]
    fn subject_name_is_escaped() {
        assert!(format_label(0.0, 0.0, "end", "<a>&\x1b").ends_with(">&lt;a&gt;&amp;\u{fffd}</text>\n"));
    }
}
