//! What a designer's files leave unsaid, and where that stands in the way of a verdict.

/// What sort of thing is not known. It decides what the thing might do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UnknownKind {
    /// A setting that `init` guessed and nobody has confirmed.
    Guess,
    /// A map whose cells are not rows of rectangles.
    Projection,
    /// A player who moves by the game's own physics, and not by an engine's.
    Physics,
    /// A move that the game has and the simulation lacks. It can only add ways to win.
    OtherMove,
    /// Tiles or values that no legend entry names. They could be anything that stays where it is
    /// drawn.
    UnnamedTiles,
    /// Objects that no legend entry names. They could be anything, a moving platform too.
    UnnamedObjects,
    /// What the legend calls `unmodelled`.
    Piece,
    /// Enemies with no behaviour.
    Enemy,
    /// Ground, a hazard or a goal whose true outline is not followed, such as a slope.
    Shape,
    /// Whether the player can pass over a wall that touches the map's top.
    Sky,
    /// Whether the player can dash more than once in a flight.
    FreeDashes,
    /// Whether a player who dies keeps what they have collected and opened.
    Death,
    /// Whether the player can pass through a hazard between two ticks.
    ThinHazard,
    /// A line of a controller that could affect movement, and is not understood.
    Script,
    /// The sides and undersides of moving platforms that are solid all round. Only their tops are
    /// simulated.
    SolidPlatform,
}

impl UnknownKind {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Projection => "projection",
            Self::Physics => "physics",
            Self::OtherMove => "other-move",
            Self::UnnamedTiles | Self::UnnamedObjects => "unnamed",
            Self::Piece => "unmodelled",
            Self::Enemy => "enemy",
            Self::Shape => "shape",
            Self::Sky => "sky",
            Self::FreeDashes => "free-dashes",
            Self::Death => "death",
            Self::ThinHazard => "thin-hazard",
            Self::Script => "script",
            Self::SolidPlatform => "solid-platform",
        }
    }

    /// Whether it is something in a map that the legend does not name.
    pub fn is_unnamed(self) -> bool {
        matches!(self, Self::UnnamedTiles | Self::UnnamedObjects)
    }
}

/// Something about the designer's game that its files do not say, or that is not simulated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unknown {
    /// What sort of thing it is.
    pub kind: UnknownKind,
    /// What is not known, as in "the layer `Decor` is not in the legend".
    pub what: String,
    /// What would settle it. Unknowns that are settled alike have the same words here.
    pub fix: String,
    /// The line of a game file that `fix` speaks of, if it speaks of one.
    pub setting: Option<String>,
    /// Whether an object's names or properties suggest that it moves, wherever it is drawn.
    pub seems_to_move: bool,
    /// The script that it is in, and the line. `what` then begins with them, as in `player.gd:4: `.
    pub script_line: Option<(String, usize)>,
    /// The name in `other_moves` that it stands for. That is a fact about the game, and no fault to
    /// mend.
    pub declared_move: Option<String>,
}

impl Unknown {
    /// An unknown that no single line of a game file settles.
    pub fn new(kind: UnknownKind, what: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            kind,
            what: what.into(),
            fix: fix.into(),
            setting: None,
            seems_to_move: false,
            script_line: None,
            declared_move: None,
        }
    }

    /// Adds the line of a game file that would settle the unknown.
    #[must_use]
    pub fn settled_by(self, setting: impl Into<String>) -> Self {
        Self { setting: Some(setting.into()), ..self }
    }
}

/// An [`Unknown`] on which a verdict could turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What is not known.
    pub unknown: Unknown,
    /// The column of the cell where it matters.
    pub column: usize,
    /// The row of that cell.
    pub row: usize,
}

impl Doubt {
    /// Why a verdict is unknown, in one line: the first of its doubts that has a place of its own.
    pub fn reason(doubts: &[Self]) -> Option<String> {
        let placed = doubts.iter().find(|doubt| doubt.unknown.kind != UnknownKind::Guess);
        let Self { unknown, column, row } = placed.or(doubts.first())?;
        let others = match doubts.len() - 1 {
            0 => String::new(),
            1 => ", and there is 1 more doubt".to_owned(),
            count => format!(", and there are {count} more doubts"),
        };
        if unknown.script_line.is_some() {
            return Some(format!("{}{others}", unknown.what));
        }
        Some(format!("at column {column}, row {row}, {}{others}", unknown.what))
    }
}
