use super::{ListedPiece, Look, Piece, Rule, Site, path};
use crate::kernel::{Player, Tick, Track, Var};
use crate::span::Span;
use crate::{Area, Death, Key, Kind, Pulse, State, Unit, Values};

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    index: usize,
    area: Area,
    track: Track,
    /// The most that it rises in a tick.
    rise: i32,
    stomp: Option<i32>,
    /// The passing flag of one that a stomp removes.
    beaten: Option<usize>,
    /// When it is there, unless it always is.
    pulse: Option<Pulse>,
}

fn pulse(values: &Values) -> Result<Option<Pulse>, String> {
    let offset = values.ticks("phase").unwrap_or(0);
    match (values.ticks("on"), values.ticks("off")) {
        (None, None) | (Some(_), Some(0)) => Ok(None),
        (Some(0), Some(_)) => Err("this is never there: `on` must be at least a tick".into()),
        (Some(on), Some(off)) => Ok(Some(Pulse { period: on + off, on, offset })),
        _ => Err("this needs both `on` and `off`, or neither".into()),
    }
}

impl ListedPiece for Enemy {
    const KIND: Kind = Kind {
        need: Some("stomp"),
        ..Kind::new(
            "enemy",
            "Goes there and back, or round and round, through anything, and kills on touch. With no `by`, `path` or `radius` it is not modelled.",
            &[
                path::BY,
                path::PATH,
                path::LOOP,
                path::RADIUS,
                path::ANGLE,
                path::ARC,
                path::SPEED,
                path::ROUNDING,
                path::PERIOD,
                path::EASE,
                path::PAUSE,
                path::PHASE,
                Key::new(
                    "stomp",
                    Unit::Speed,
                    "430",
                    "Landing on it bounces at this speed. Without it, that kills too",
                ),
                Key::new(
                    "dies",
                    Unit::Flag,
                    "true",
                    "Whether a stomp removes it until the next death",
                ),
                Key::new(
                    "on",
                    Unit::Seconds,
                    "1",
                    "For a trap on a timer: how long it is there, from the start or by `phase`",
                )
                .legend_only(),
                Key::new(
                    "off",
                    Unit::Seconds,
                    "2",
                    "How long it is then away, before it is there again",
                )
                .legend_only(),
            ],
        )
    };

    fn new(piece: &Piece, site: &mut Site) -> Result<Self, String> {
        let track = path::track(&piece.values, site.blueprint)?;
        let sweep = site.track(piece.area, &track)?;
        let stomp = piece.values.speed("stomp");
        let dies = stomp.is_some() && piece.values.is("dies");
        let pulse = pulse(&piece.values)?;
        site.layout.guidance.rhythms.extend(pulse.map(|pulse| (sweep, pulse.period)));
        site.zone(sweep);
        site.launches_at(stomp.unwrap_or(0));
        Ok(Self {
            index: site.index(),
            area: piece.area,
            rise: if sweep.top == piece.area.top && sweep.bottom == piece.area.bottom {
                0
            } else {
                track.top_speed()
            },
            track,
            stomp,
            pulse,
            beaten: dies.then(|| site.passing_flag()).transpose()?,
        })
    }

    fn disarmed(piece: &Piece) -> Option<Piece> {
        Some(Piece { values: piece.values.clone().without("stomp"), ..*piece })
    }

    fn blame(_: &Piece, _: &[Piece]) -> Option<(String, &'static str)> {
        let why = "there is no way past this enemy, at any time";
        Some((why.into(), "give the player room to jump it, or let it be stomped"))
    }
}

impl Rule for Enemy {
    fn strike<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        let (span, heights) =
            (Span::across(self.area, tick.movement), Span::down(self.area, tick.movement));
        let (player, top) = (&mut tick.player, self.area.top);
        if self.beaten.is_some_and(|flag| player.has_passing_flag(flag)) {
            return None;
        }
        player.follow(&self.track);
        let mut axes = [(Var::X, Var::PieceX, span), (Var::Y, Var::PieceY, heights)].into_iter();
        let is_touched = axes.all(|(own, its, span)| {
            player.exceeds(own, its, |offset| span.low + offset - 1)
                && !player.exceeds(own, its, |offset| span.high + offset)
        });
        let is_there = |pulse: Pulse| player.is_time(pulse.period, |clock| pulse.is_on(clock));
        if !is_touched || !self.pulse.is_none_or(is_there) {
            return None;
        }
        // Feet that began their move above it have landed on it, wherever it has risen to since.
        let lands =
            |player: &mut P| !player.exceeds(Var::From, Var::PieceY, |down| top + down + self.rise);
        let Some(speed) = self.stomp.filter(|_| lands(player)) else {
            return Some(Death::Piece(self.index));
        };
        // The feet go back up to its top, and no further than they came.
        if player.exceeds(Var::From, Var::PieceY, |down| top + down) {
            player.copy(Var::Y, Var::From);
        } else {
            player.map(Var::Y, Var::PieceY, |down| top + down);
        }
        self.beaten.into_iter().for_each(|flag| player.set_passing_flag(flag));
        tick.launch(speed);
        None
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.area = self.area.shifted(self.track.offset(state.clock));
        look.is_used = self.beaten.is_some_and(|flag| state.passing.has(flag));
        look.is_away = self.pulse.is_some_and(|pulse| !pulse.is_on(state.clock));
    }
}
