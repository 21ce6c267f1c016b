//! A menu's button: how it is drawn, and how the focus moves among several.

use levelproof_push::Direction;
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette, text_width};
use std::rc::Rc;

/// How a button lays out its icon, label and detail.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ButtonStyle {
    /// An icon and then the label, with any detail at the right.
    Row,
    /// The label in the middle.
    Centred,
    /// One letter, with no margin.
    Key,
    /// The icon above the label.
    Tool,
    /// The icon alone.
    Icon,
    /// A row whose detail lies between two arrows.
    Dial,
    /// A dial with two positions, which a held key turns only once.
    Switch,
    /// A row with the first line of its detail beneath the label, and any second at the right.
    Card,
}

#[derive(Clone)]
pub(crate) struct Button {
    pub(crate) area: Rect,
    pub(crate) label: String,
    pub(crate) detail: String,
    pub(crate) enabled: bool,
    pub(crate) style: ButtonStyle,
    icon: Option<Icon>,
    /// Takes the icon's place on a card.
    picture: Option<Rc<Canvas>>,
}

const DIAL_WIDTH: i32 = 76;
const MARGIN: i32 = 6;
/// A key with sides this long has its letter at twice the size.
const LARGE_KEY: i32 = 34;
/// Just clear of a button's frame.
const MIN_MARGIN: i32 = 3;

impl Button {
    pub(crate) fn new(
        style: ButtonStyle,
        area: Rect,
        icon: impl Into<Option<Icon>>,
        label: impl Into<String>,
    ) -> Self {
        Self {
            area,
            label: label.into(),
            detail: String::new(),
            enabled: true,
            style,
            icon: icon.into(),
            picture: None,
        }
    }

    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(crate) fn picture(self, picture: Rc<Canvas>) -> Self {
        Self { picture: Some(picture), icon: None, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn dial(&self) -> Rect {
        Rect { x: self.area.right() - DIAL_WIDTH - MARGIN, width: DIAL_WIDTH, ..self.area }
    }

    /// Which way a tap at this column turns it.
    pub(crate) fn turn_at(&self, x: i32) -> i32 {
        let dial = self.dial();
        if self.style == ButtonStyle::Dial && (dial.x - MARGIN..dial.centre().0).contains(&x) {
            -1
        } else {
            1
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, is_focused: bool) {
        let (box_style, colour) = match (self.enabled, is_focused) {
            (false, _) => (BoxStyle::Disabled, palette::DUSK_LIGHT),
            (true, true) => (BoxStyle::Focused, palette::CREAM),
            (true, false) => (BoxStyle::Button, palette::CREAM),
        };
        canvas.framed_box(self.area, box_style);
        let (middle_x, middle_y) = self.area.centre();
        let (icon_x, icon_y) = (middle_x - Icon::SIZE / 2, middle_y - Icon::SIZE / 2);
        let inner = self.area.inset(MARGIN, 0);
        let after_icon = if self.icon.is_some() { Icon::SIZE + 5 } else { 0 };
        let words = Rect { x: inner.x + after_icon, width: inner.width - after_icon, ..inner };
        let line = Rect { y: middle_y - LINE_HEIGHT / 2, height: LINE_HEIGHT, ..words };

        let icon_at = match self.style {
            ButtonStyle::Icon => (icon_x, icon_y),
            ButtonStyle::Key => {
                if self.area.height.min(self.area.width) >= LARGE_KEY {
                    canvas.headline(&self.label, (middle_x, middle_y - LINE_HEIGHT - 2), 2, colour);
                } else {
                    canvas.text(&self.label, (middle_x, line.y), Align::Centre, colour);
                }
                (icon_x, icon_y)
            }
            ButtonStyle::Tool => {
                canvas.text(&self.label, (middle_x, middle_y), Align::Centre, colour);
                (icon_x, middle_y - Icon::SIZE)
            }
            ButtonStyle::Centred => {
                // A label that is a little too long takes the margins rather than lose its end.
                let is_tight = self.icon.is_some() && text_width(&self.label) > words.width;
                let words = if is_tight { words.inset(MIN_MARGIN - MARGIN, 0) } else { words };
                canvas.text_in(&self.label, words, Align::Centre, colour);
                (words.centre().0 - text_width(&self.label) / 2 - after_icon, icon_y)
            }
            ButtonStyle::Row => {
                canvas.text_in(
                    &self.label,
                    Rect { width: line.width - text_width(&self.detail), ..line },
                    Align::Left,
                    colour,
                );
                canvas.text_in(&self.detail, line, Align::Right, palette::GOLD);
                (inner.x, icon_y)
            }
            ButtonStyle::Card => {
                let mut line = Rect { y: middle_y - LINE_HEIGHT, ..line };
                if let Some(picture) = &self.picture {
                    let (size, frame) = (picture.bounds(), self.area.inset(3, 3));
                    let height = size.height.min(frame.height);
                    let part = Rect { y: (size.height - height) / 2, height, ..size };
                    canvas.overlay(picture, part, (frame.x, middle_y - height / 2));
                    (line.x, line.width) = (line.x + size.width + 1, line.width - size.width - 1);
                }
                canvas.text_in(&self.label, line, Align::Left, palette::GOLD);
                let (beneath, aside) = self.detail.rsplit_once('\n').unwrap_or((&self.detail, ""));
                canvas.text_in(aside, line, Align::Right, palette::MIST);
                canvas.text_in(beneath, Rect { y: middle_y - 1, ..line }, Align::Left, colour);
                (inner.x, icon_y)
            }
            ButtonStyle::Dial | ButtonStyle::Switch => {
                let dial = self.dial();
                canvas.text_in(&self.label, line, Align::Left, colour);
                canvas.text_in(&self.detail, dial, Align::Centre, palette::GOLD);
                canvas.icon(Icon::Left, (dial.x, icon_y), true);
                canvas.icon(Icon::Right, (dial.right() - Icon::SIZE, icon_y), true);
                (inner.x, icon_y)
            }
        };
        self.icon.iter().for_each(|&icon| canvas.icon(icon, icon_at, self.enabled));
    }
}

/// The nearest button that lies in a direction from the focused one. Up and down wrap round.
pub(crate) fn neighbour(buttons: &[Button], focus: usize, direction: Direction) -> Option<usize> {
    const WRAP: i32 = 1_000;
    let from = buttons.get(focus)?.area;
    let (across, down) = direction.offset();
    let distance = |to: Rect| {
        let (x, y) = (to.centre().0 - from.centre().0, to.centre().1 - from.centre().1);
        if down == 0 {
            (y.abs() < from.height / 2 && x * across > 0).then_some((x.abs(), 0))
        } else {
            let apart = (to.x - from.right()).max(from.x - to.right()).max(0);
            (y.abs() >= from.height / 2)
                .then_some(((y * down).rem_euclid(WRAP), apart + (to.x - from.x).abs() / 8))
        }
    };
    let candidates = buttons.iter().enumerate().filter(|(_, button)| button.enabled);
    candidates
        .filter_map(|(index, button)| Some((distance(button.area)?, index)))
        .min()
        .map(|(_, index)| index)
}
