//! SDL's mappings, which say what each of a joystick's numbered controls is on a gamepad.

use std::collections::HashMap;

use levelproof_game::PadButton;
use levelproof_game::devices::gamepad::{Controls, Tilt};

/// A mapping with this field names Nintendo's buttons by their labels, not by their places.
const BY_LABEL: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1";

/// Why a line of mappings cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum MappingError {
    #[error("it does not begin with 32 hexadecimal digits")]
    BadGuid,
    #[error("`crc:{0}` is not 4 hexadecimal digits")]
    BadCrc(String),
    #[error("`{0}` names no button (b0), axis (a0) or side of a hat (h0.1)")]
    BadField(String),
    #[error("it maps no button, as `a:b0` would")]
    NoBindings,
}

/// A control as SDL numbers it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Control {
    /// 1 when it is down, and otherwise 0.
    Button(usize),
    /// From -1 to 1.
    Axis(usize),
    /// A hat's two axes, each -1, 0 or 1.
    HatX(usize),
    HatY(usize),
}

/// The last value of each control. One that has sent none is at rest, wherever that may be.
pub(super) type Joystick = HashMap<Control, f32>;

/// All or half of an axis, in either direction.
#[derive(Clone, Copy)]
struct Span {
    from: f32,
    to: f32,
}

impl Span {
    const WHOLE: Self = Self { from: -1.0, to: 1.0 };
    const POSITIVE: Self = Self { from: 0.0, to: 1.0 };
    const NEGATIVE: Self = Self { from: 0.0, to: -1.0 };

    /// Takes the sign off a name such as `-a1` or `+leftx`.
    fn split(name: &str) -> (Self, &str) {
        match name.split_at_checked(1) {
            Some(("+", rest)) => (Self::POSITIVE, rest),
            Some(("-", rest)) => (Self::NEGATIVE, rest),
            _ => (Self::WHOLE, name),
        }
    }

    fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// How far along a value lies, from 0 to 1, if it is within the span.
    fn travel(self, value: f32) -> Option<f32> {
        Some((value - self.from) / (self.to - self.from)).filter(|it| (0.0..=1.0).contains(it))
    }

    fn at(self, travel: f32) -> f32 {
        self.from + travel * (self.to - self.from)
    }
}

#[derive(Clone, Copy)]
enum Target {
    Button(PadButton),
    StickX(Span),
    StickY(Span),
}

impl Target {
    /// None for what the games do not use, such as the right stick.
    fn parse(name: &str, is_by_label: bool) -> Option<Self> {
        let (span, name) = Span::split(name);
        let either = |place, label| if is_by_label { label } else { place };
        Some(Self::Button(match name {
            "leftx" => return Some(Self::StickX(span)),
            "lefty" => return Some(Self::StickY(span)),
            "a" => either(PadButton::South, PadButton::East),
            "b" => either(PadButton::East, PadButton::South),
            "x" => either(PadButton::West, PadButton::North),
            "y" => either(PadButton::North, PadButton::West),
            "leftshoulder" => PadButton::LeftShoulder,
            "rightshoulder" => PadButton::RightShoulder,
            "back" => PadButton::Select,
            "start" => PadButton::Start,
            "dpleft" => PadButton::Left,
            "dpup" => PadButton::Up,
            "dpright" => PadButton::Right,
            "dpdown" => PadButton::Down,
            _ => return None,
        }))
    }
}

#[derive(Clone, Copy)]
struct Source {
    control: Control,
    span: Span,
}

impl Source {
    /// `b2` is a button, `h0.4` a side of a hat, `a1` an axis, `+a1` half of it and `a1~` its reverse.
    fn parse(text: &str) -> Option<Self> {
        let (span, text) = Span::split(text);
        let (span, text) = text.strip_suffix('~').map_or((span, text), |it| (span.reversed(), it));
        let (control, span) = match text.split_at_checked(1)? {
            ("a", number) => (Control::Axis(number.parse().ok()?), span),
            ("b", number) => (Control::Button(number.parse().ok()?), Span::POSITIVE),
            ("h", side) => {
                let (number, mask) = side.split_once('.')?;
                let number = number.parse().ok()?;
                match mask {
                    "1" => (Control::HatY(number), Span::NEGATIVE),
                    "2" => (Control::HatX(number), Span::POSITIVE),
                    "4" => (Control::HatY(number), Span::POSITIVE),
                    "8" => (Control::HatX(number), Span::NEGATIVE),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Self { control, span })
    }

    /// None while it is out of its span, or is a button or a side of a hat that is not pressed.
    fn travel(self, joystick: &Joystick) -> Option<f32> {
        let travel = self.span.travel(*joystick.get(&self.control)?)?;
        (travel > 0.0 || matches!(self.control, Control::Axis(_))).then_some(travel)
    }
}

#[derive(Clone)]
pub(super) struct Mapping(Vec<(Source, Target)>);

impl Mapping {
    /// Reads the fields that follow a line's GUID and name, such as `a:b1`.
    pub fn parse(fields: &[&str]) -> Result<Self, MappingError> {
        let is_by_label = fields.contains(&BY_LABEL);
        let mut bindings = Vec::new();
        for field in fields {
            if let Some((name, source)) = field.split_once(':')
                && let Some(target) = Target::parse(name, is_by_label)
                && !source.is_empty()
            {
                let source = Source::parse(source)
                    .ok_or_else(|| MappingError::BadField((*field).to_owned()))?;
                bindings.push((source, target));
            }
        }
        if bindings.is_empty() {
            return Err(MappingError::NoBindings);
        }
        Ok(Self(bindings))
    }

    /// Sets a gamepad's controls from the joystick's.
    pub fn apply(&self, joystick: &Joystick, controls: &mut Controls) {
        // Several sources may share a target, so all are let go before any is set.
        controls.stick = Tilt::default();
        for &(_, target) in &self.0 {
            if let Target::Button(button) = target {
                controls.set_button(button, false);
            }
        }
        for &(source, target) in &self.0 {
            let Some(travel) = source.travel(joystick) else { continue };
            match target {
                Target::Button(button) if travel >= 0.5 => controls.set_button(button, true),
                Target::Button(_) => {}
                Target::StickX(span) => controls.stick.x += span.at(travel),
                Target::StickY(span) => controls.stick.y += span.at(travel),
            }
        }
    }
}
