use levelproof_design::tuning::LeastJump;
use levelproof_formats::PlatformEntry;
use levelproof_platform::Cause;
use serde::Serialize;

/// The lowest jump with which a level can be won.
#[derive(Serialize)]
pub struct LeastJumpReport {
    tiles: f64,
    pixels: f64,
    /// The height of the game's own jump.
    own_tiles: f64,
    /// Where a jump that is a little lower is proved to fail.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[usize; 2]>,
    #[serde(skip)]
    obstacle: &'static str,
}

pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

impl LeastJumpReport {
    pub fn new(entry: &PlatformEntry, least: &LeastJump) -> Self {
        let tile = f64::from(entry.level.blueprint().tile) / f64::from(levelproof_platform::PIXEL);
        Self {
            tiles: tenths(least.tiles),
            // Up, so that a jump of the height that is told is enough.
            pixels: (least.tiles * tile).ceil(),
            own_tiles: tenths(least.own_tiles),
            at: least.obstacle.as_ref().map(|it| [it.at.column, it.at.row]),
            obstacle: match least.obstacle.as_ref().map(|it| it.cause) {
                Some(Cause::Gap) => "at this run speed, for the gap at",
                Some(Cause::Height) => "for the climb at",
                Some(Cause::Hazards) => "for the hazard at",
                _ => "to get past",
            },
        }
    }

    /// Whether a lower jump is proved to fail, or none is needed.
    pub fn is_settled(&self) -> bool {
        self.at.is_some() || self.pixels == 0.0
    }

    /// What follows "this level".
    pub fn words(&self) -> String {
        let Self { tiles, pixels, own_tiles, obstacle, .. } = self;
        let jump = format!("a jump of {tiles:.1} tiles ({pixels} px)");
        let need = match self.at {
            _ if *pixels == 0.0 => return "takes no jump".into(),
            Some([column, row]) => format!("takes {jump}, {obstacle} column {column}, row {row}"),
            None => format!("can be won with {jump}, and perhaps with less"),
        };
        format!("{need}; the player jumps {own_tiles:.1}")
    }
}
