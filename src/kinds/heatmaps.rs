//! The two heatmaps of a level's recordings, for any kind of level that has a map.

use crate::results::ReportImages;
use levelproof_playtest::Figures;
use levelproof_render::{Canvas, Heat};
use levelproof_report::Picture;

/// The most labels on one heatmap.
const MAX_LABELS: usize = 8;

/// How one kind of level shows its recordings. Radii are in tiles.
pub(super) struct HeatStyle {
    pub setback_caption: &'static str,
    pub setback_unit: &'static str,
    pub setback_radius: f32,
    /// Whether the worst cells have their counts written on them.
    pub labels_setbacks: bool,
    pub path_spots_a_tile: usize,
    pub path_radius: f32,
}

impl HeatStyle {
    pub(super) fn heatmaps(
        &self,
        figures: &Figures,
        images: &mut ReportImages,
        draw: impl Fn(&Heat) -> Option<Canvas>,
    ) -> Vec<Picture> {
        let spots = figures.trouble_spots();
        let worst = spots.iter().take(MAX_LABELS).map(|&[x, y, count]| ([x, y], count.to_string()));
        let setbacks = Heat {
            labels: worst.filter(|_| self.labels_setbacks).collect(),
            spots,
            squares_per_tile: 1,
            radius: self.setback_radius,
            unit: self.setback_unit,
        };
        let gave_up = figures.gave_up.iter().take(MAX_LABELS);
        let paths = Heat {
            labels: gave_up.map(|place| (place.at, format!("{} gave up", place.count))).collect(),
            spots: figures.trails.clone(),
            squares_per_tile: self.path_spots_a_tile,
            radius: self.path_radius,
            unit: if figures.runs == 1 { "run" } else { "runs" },
        };
        let picture = |(heat, caption): (Heat, &str)| {
            if heat.spots.is_empty() || images.is_full() {
                return None;
            }
            images.add(&draw(&heat)?, caption.into())
        };
        [(setbacks, self.setback_caption), (paths, "Where players went, and where they gave up.")]
            .into_iter()
            .filter_map(picture)
            .collect()
    }
}
