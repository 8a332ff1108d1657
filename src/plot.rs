//! Line plots as SVG that needs no script, font or other file.

use std::fmt;

const SIZE: (f64, f64) = (720.0, 400.0);
/// The edges of the area that the lines are drawn in.
const LEFT: f64 = 64.0;
const RIGHT: f64 = 520.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 344.0;
/// Okabe and Ito's colours, which readers with colour blindness can tell apart.
const COLOURS: [&str; 6] = [
    "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
];

/// One line of a plot.
pub struct Line {
    /// Its name in the legend.
    pub name: String,
    /// Its points, as `(x, y)`. Those that are not finite are left out.
    pub points: Vec<(f64, f64)>,
}

/// Lines over two axes that start at zero. It displays as an `<svg>` element.
pub struct LinePlot<'a> {
    /// The heading.
    pub title: &'a str,
    /// What the horizontal axis counts.
    pub x_label: &'a str,
    /// What the vertical axis counts.
    pub y_label: &'a str,
    /// The lines.
    pub lines: Vec<Line>,
}

/// `text` as XML or HTML shows it, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('>', "&gt;").replace('"', "&quot;")
}

/// About five round numbers from zero to at least the highest of `values`.
fn ticks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let highest = values.filter(|it| it.is_finite()).fold(0.0, f64::max);
    let highest = if highest > 0.0 { highest } else { 1.0 };
    let unit = 10_f64.powf((highest / 6.0).log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|it| it * unit);
    let step = steps.find(|step| highest / step <= 6.0);
    let step = step.unwrap_or(10.0 * unit);
    let tick = |index: u32| (f64::from(index) * step * 1e9).round() / 1e9;
    (0..=(highest / step).ceil() as u32).map(tick).collect()
}

fn label(
    out: &mut fmt::Formatter<'_>,
    (x, y): (f64, f64),
    anchor: &str,
    text: &str,
) -> fmt::Result {
    let text = escape(text);
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{text}</text>"#
    )
}

fn stroke(
    out: &mut fmt::Formatter<'_>,
    points: &[(f64, f64)],
    colour: &str,
    width: u8,
) -> fmt::Result {
    write!(
        out,
        r#"<polyline fill="none" stroke="{colour}" stroke-width="{width}" points=""#
    )?;
    (points.iter()).try_for_each(|(x, y)| write!(out, "{x:.1},{y:.1} "))?;
    writeln!(out, r#""/>"#)
}

impl fmt::Display for LinePlot<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let (xs, ys) = (
            ticks(points().map(|it| it.0)),
            ticks(points().map(|it| it.1)),
        );
        let across = |x: f64| LEFT + (RIGHT - LEFT) * x / xs.last().unwrap_or(&1.0);
        let up = |y: f64| BOTTOM - (BOTTOM - TOP) * y / ys.last().unwrap_or(&1.0);
        let ((width, height), title) = (SIZE, escape(self.title));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13">"#
        )?;
        writeln!(
            out,
            r#"<title>{title}</title><rect width="100%" height="100%" fill="white"/>"#
        )?;
        label(out, (LEFT, TOP - 20.0), "start", self.title)?;
        label(
            out,
            ((LEFT + RIGHT) / 2.0, height - 14.0),
            "middle",
            self.x_label,
        )?;
        writeln!(out, r#"<g transform="rotate(-90)">"#)?;
        label(out, (-(TOP + BOTTOM) / 2.0, 18.0), "middle", self.y_label)?;
        writeln!(out, "</g>")?;
        for &y in &ys {
            stroke(out, &[(LEFT, up(y)), (RIGHT, up(y))], "#ddd", 1)?;
            label(out, (LEFT - 8.0, up(y) + 4.0), "end", &y.to_string())?;
        }
        for &x in &xs {
            label(out, (across(x), BOTTOM + 20.0), "middle", &x.to_string())?;
        }
        for ((line, colour), row) in self.lines.iter().zip(COLOURS.iter().cycle()).zip(0..) {
            let finite = (line.points.iter()).filter(|(x, y)| x.is_finite() && y.is_finite());
            let placed: Vec<_> = finite.map(|&(x, y)| (across(x), up(y))).collect();
            stroke(out, &placed, colour, 2)?;
            for (x, y) in placed {
                writeln!(
                    out,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.5" fill="{colour}"/>"#
                )?;
            }
            let y = TOP + 22.0 * f64::from(row);
            stroke(out, &[(RIGHT + 16.0, y), (RIGHT + 36.0, y)], colour, 2)?;
            label(out, (RIGHT + 42.0, y + 4.0), "start", &line.name)?;
        }
        writeln!(out, "</svg>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(
            ticks([0.27].into_iter()),
            [0.0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
        );
        assert_eq!(
            ticks([31.0, f64::NAN].into_iter()),
            [0.0, 10.0, 20.0, 30.0, 40.0]
        );
        assert_eq!(ticks([].into_iter()).last(), Some(&1.0));
    }

    #[test]
    fn names_stay_text_and_points_land_on_the_axes() {
        let plot = LinePlot {
            title: "<script>",
            x_label: "a & b",
            y_label: "y",
            lines: vec![Line {
                name: "</text>".into(),
                points: vec![(0.0, 0.0), (0.5, f64::NAN), (1.0, 1.0)],
            }],
        };
        let svg = plot.to_string();
        assert!(svg.contains(r#"points="64.0,344.0 520.0,44.0 ""#));
        assert!(svg.contains("&lt;/text&gt;") && svg.contains("a &amp; b"));
        assert!(!svg.contains("<script"));
    }
}
