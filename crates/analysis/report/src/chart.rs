//! Charts. Their shapes stretch to the page's width, and their words keep their size.

use levelproof_design::study::Comparison;
use maud::{Markup, html};

/// Values from 0 to 10 along an axis.
pub(crate) struct LineChart<'a> {
    pub(crate) title: &'a str,
    /// The chart in a sentence.
    pub(crate) caption: String,
    /// `None` breaks the line.
    pub(crate) points: Vec<Option<Point>>,
    /// Whether each point is drawn and labelled.
    pub(crate) has_dots: bool,
    /// Labels under the axis, each with how far across it is.
    pub(crate) ticks: Vec<(f64, String)>,
    /// Small diamonds on the axis.
    pub(crate) pins: Vec<f64>,
    /// A shaded stretch, and its name.
    pub(crate) band: Option<([f64; 2], &'a str)>,
    /// A dashed level, and its name.
    pub(crate) threshold: Option<(f64, &'a str)>,
    pub(crate) flags: Vec<Flag<'a>>,
}

/// A point of a [`LineChart`].
#[derive(Clone, Copy)]
pub(crate) struct Point {
    /// How far across, from 0 to 1.
    pub(crate) x: f64,
    /// The value, from 0 to 10.
    pub(crate) y: f64,
}

/// A ring round a point at which something was found.
pub(crate) struct Flag<'a> {
    pub(crate) at: Point,
    pub(crate) name: &'a str,
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// How far down the chart a value is drawn.
fn down(value: f64) -> String {
    percent(1.0 - value / 10.0)
}

/// Keeps a label at either end inside the chart.
fn anchor(across: f64) -> &'static str {
    match across {
        ..0.03 => "start",
        0.97.. => "end",
        _ => "middle",
    }
}

impl<'a> LineChart<'a> {
    pub(crate) fn new(title: &'a str, points: Vec<Option<Point>>) -> Self {
        Self {
            title,
            caption: String::new(),
            points,
            has_dots: false,
            ticks: Vec::new(),
            pins: Vec::new(),
            band: None,
            threshold: None,
            flags: Vec::new(),
        }
    }

    fn shapes(&self) -> Markup {
        let stretch = |points: &[Option<Point>]| {
            let points: Vec<_> = points.iter().flatten().collect();
            let (first, last) = (points.first()?.x * 100.0, points.last()?.x * 100.0);
            let pairs =
                points.iter().map(|Point { x, y }| format!("{:.1},{:.1} ", x * 100.0, 10.0 - y));
            let line: String = pairs.collect();
            Some(html! {
                polygon.area points={ (line) (format!("{last:.1},10 {first:.1},10")) } {}
                polyline.line points=(line) {}
            })
        };
        html! {
            svg viewBox="0 0 100 10" preserveAspectRatio="none" {
                @for shape in self.points.split(Option::is_none).filter_map(stretch) { (shape) }
            }
        }
    }

    pub(crate) fn draw(&self) -> Markup {
        html! {
            figure.chart {
                h4 { (self.title) }
                .plot {
                    svg role="img" aria-label={ (self.title) ". " (self.caption) } {
                        @if let Some(([from, to], name)) = self.band {
                            @let middle = from.midpoint(to);
                            rect.band x=(percent(from)) width=(percent(to - from)) height="100%" {}
                            text x=(percent(middle)) y="-5" text-anchor=(anchor(middle)) { (name) }
                        }
                        @for value in [0.0, 5.0, 10.0] {
                            line.grid x2="100%" y1=(down(value)) y2=(down(value)) {}
                            text x="-6" y=(down(value)) dy="4" text-anchor="end" { (value) }
                        }
                        (self.shapes())
                        @if let Some((value, name)) = self.threshold {
                            line.threshold x2="100%" y1=(down(value)) y2=(down(value)) {}
                            text x="3" y=(down(value)) dy="-4" { (name) }
                        }
                        @for &Point { x, y } in self.points.iter().flatten().filter(|_| self.has_dots) {
                            circle cx=(percent(x)) cy=(down(y)) r="4" {}
                            text.value x=(percent(x)) y=(down(y)) dy="-9" text-anchor="middle" {
                                (format!("{y:.1}"))
                            }
                        }
                        @for &Flag { at: Point { x, y }, name } in &self.flags {
                            circle.flag cx=(percent(x)) cy=(down(y)) r="7" {}
                            @let drop = if y < 2.0 { -24 } else { 22 };
                            text.flagged x=(percent(x)) y=(down(y)) dy=(drop) text-anchor=(anchor(x)) { (name) }
                        }
                        @for &x in &self.pins {
                            svg x=(percent(x)) y="100%" { path.pin d="M0-5 4 0 0 5-4 0z" {} }
                        }
                        @for (x, label) in &self.ticks {
                            text x=(percent(*x)) y="100%" dy="19" text-anchor=(anchor(*x)) { (label) }
                        }
                    }
                }
                figcaption { (self.caption) }
            }
        }
    }
}

/// One of [`bars`].
pub(crate) struct Bar<'a> {
    pub(crate) label: &'a str,
    /// Its length, from 0 to 1.
    pub(crate) share: f64,
    /// Its value, in words.
    pub(crate) value: String,
    /// A line beneath it, which may be empty.
    pub(crate) remark: String,
}

pub(crate) fn bars(title: &str, bars: &[Bar]) -> Markup {
    html! {
        figure.chart {
            h4 { (title) }
            dl.bars {
                @for bar in bars {
                    dt { (bar.label) }
                    dd {
                        (meter(bar.share)) b { (bar.value) }
                        @if !bar.remark.is_empty() { small { (bar.remark) } }
                    }
                }
            }
        }
    }
}

/// A figure from 0 to 10 as a dot, against the band of its target.
pub(crate) fn gauge(found: &Comparison) -> Markup {
    let across = |value: f64| percent(value.clamp(0.0, 10.0) / 10.0);
    html! {
        svg.meter.gauge aria-hidden="true" {
            @if let Some([least, most]) = found.target {
                rect x=(across(least)) width=(across(most.min(10.0) - least)) height="100%" {}
            }
            circle.flag[found.fits == Some(false)] cx=(across(found.figure.value)) cy="50%" r="6" {}
        }
    }
}

/// A bar on its own, to stand beside the number that it shows.
pub(crate) fn meter(share: f64) -> Markup {
    html! { svg.meter aria-hidden="true" { rect width=(percent(share.clamp(0.0, 1.0))) height="100%" {} } }
}
