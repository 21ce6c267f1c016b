use super::{Effect, ListedPiece, Piece, Rule, Site};
use crate::kernel::{Player, Tick};
use crate::{Key, Kind, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Spring {
    speed: i32,
}

impl ListedPiece for Spring {
    const KIND: Kind = Kind::new(
        "spring",
        "Touching it sets the upward speed, which letting go of jump does not cut. It gives back air jumps and dashes.",
        &[Key::new("speed", Unit::Speed, "700", "Upward").required()],
    );

    fn new(piece: &Piece, site: &mut Site) -> Result<Self, String> {
        let speed = piece.values.speed("speed").unwrap_or_default();
        site.zone(piece.area);
        site.launches_at(speed);
        Ok(Self { speed })
    }
}

impl Rule for Spring {
    fn touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        tick.launch(self.speed);
        Effect::None
    }
}
