//! The first screen, from which each game is opened.

use super::endless::{self, EndlessMenu};
use super::flow;
use super::settings::SettingsMenu;
use crate::campaign::BUILT_IN;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{
    Button, ButtonStyle, Context, Menu, Screen, Transition, backdrop, draw_centred, mean_colour,
    row,
};
use crate::{Campaign, Cue};
use levelproof_render::{Align, Canvas, Icon, Rect, decode_png, palette};
use std::cell::LazyCell;
use std::rc::Rc;

/// A card for each built-in campaign. A trial never shows it, so its pictures are read late.
pub(crate) struct Launcher {
    picture: LazyCell<Canvas>,
    cards: LazyCell<Vec<Card>>,
    /// Until the focus has moved, the launcher's own picture is shown rather than a cover.
    has_browsed: bool,
}

struct Card {
    campaign: Rc<Campaign>,
    thumbnail: Rc<Canvas>,
}

/// Where the cards lie, from top to bottom.
struct Spacing {
    top: i32,
    pitch: i32,
    /// The first row past them.
    end: i32,
}

const THUMBNAIL: Rect = Rect::new(0, 0, 46, 32);
/// The rows under the cards, for two rows of buttons.
const FOOT: i32 = 50;
const MIN_PITCH: i32 = 27;
const MAX_PITCH: i32 = THUMBNAIL.height + 7;
const TAGLINE: Rect = Rect::new(6, 7, 244, 12);

impl Card {
    fn of(name: &str) -> Self {
        let campaign = Rc::new(Campaign::built_in(name));
        let mut thumbnail = Canvas::new(THUMBNAIL.width, THUMBNAIL.height, palette::INK);
        if let Some(cover) = campaign.cover() {
            // Covers keep their sky for a title, and a platformer's keeps its left for a menu.
            let size = cover.bounds();
            let step = size.height * 3 / 4 / THUMBNAIL.height;
            let left = size.width - size.width / 20 - step * THUMBNAIL.width;
            let top = size.height / 5;
            for (x, y) in
                (0..THUMBNAIL.width).flat_map(|x| (0..THUMBNAIL.height).map(move |y| (x, y)))
            {
                let part = Rect::new(left + x * step, top + y * step, step, step);
                thumbnail.fill(Rect::new(x, y, 1, 1), mean_colour(&cover, part));
            }
        }
        Self { campaign, thumbnail: Rc::new(thumbnail) }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum MenuChoice {
    Campaign(usize),
    Endless,
    Editor,
    Language,
    Settings,
    Quit,
}

impl Launcher {
    pub(crate) fn new() -> Self {
        Self {
            picture: LazyCell::new(|| {
                decode_png(include_bytes!("../../art/launcher.png"))
                    .expect("a test draws the launcher")
            }),
            cards: LazyCell::new(|| BUILT_IN.map(Card::of).into()),
            has_browsed: false,
        }
    }

    /// Spare room goes to the tagline first, and then to the cards.
    fn spacing(&self, context: &Context) -> Spacing {
        let count = BUILT_IN.len() as i32;
        // Buttons for fingers are about half as tall again.
        let foot = if context.is_for_fingers() { FOOT * 3 / 2 } else { FOOT };
        let room = context.room_below() - foot;
        let has_tagline = room >= TAGLINE.bottom() + 2 + count * (MIN_PITCH + 4);
        let top = if has_tagline { TAGLINE.bottom() + 2 } else { TAGLINE.y };
        let pitch = ((room - top) / count).clamp(MIN_PITCH, MAX_PITCH);
        Spacing { top, pitch, end: top + count * pitch }
    }
}

impl Menu for Launcher {
    type Choice = MenuChoice;

    fn buttons(&self, context: &Context) -> Vec<(Button, MenuChoice)> {
        let spacing = self.spacing(context);
        let cards = self.cards.iter().enumerate().map(|(index, Card { campaign, thumbnail })| {
            let y = spacing.top + spacing.pitch * index as i32;
            let area = Rect::new(14, y, 228, spacing.pitch - 1);
            let card =
                Button::new(ButtonStyle::Card, area, None, context.localised(&campaign.title));
            let blurb = campaign.story.blurb.as_ref().map_or("", |blurb| context.localised(blurb));
            let count = campaign.levels.len();
            let length = if count == 1 { Phrase::SHORT_LEVEL_COUNT } else { Phrase::LEVEL_COUNT };
            let detail = format!("{blurb}\n{}", context.say_with(length, &[&count]));
            (card.picture(Rc::clone(thumbnail)).detail(detail), MenuChoice::Campaign(index))
        });
        let others = [
            (
                Icon::Globe,
                Phrase::LANGUAGE_NAME.words(context.language().other()),
                MenuChoice::Language,
            ),
            (Icon::Gear, context.say(Phrase::SETTINGS), MenuChoice::Settings),
            (Icon::Door, context.say(Phrase::QUIT), MenuChoice::Quit),
        ];
        let modes = [
            (Icon::Infinity, context.say(Phrase::ENDLESS), MenuChoice::Endless),
            (Icon::Pencil, context.say(Phrase::EDITOR), MenuChoice::Editor),
        ];
        let modes = if context.offers_editor { &modes[..] } else { &modes[..1] };
        let others = if context.offers_quit { &others[..] } else { &others[..2] };
        let rows = [row(spacing.end + 1, 20, modes), row(spacing.end + 23, 20, others)];
        cards.chain(rows.into_iter().flatten()).collect()
    }

    fn choose(&mut self, choice: MenuChoice, _: i32, context: &mut Context) -> Transition {
        context.sound(Cue::Confirm);
        match choice {
            MenuChoice::Campaign(index) => {
                flow::open(Rc::clone(&self.cards[index].campaign), context)
            }
            MenuChoice::Endless => EndlessMenu::enter(),
            MenuChoice::Editor => {
                context.wants_editor = true;
                Transition::Stay
            }
            MenuChoice::Language => {
                let other = context.language().other();
                context.change_settings(|settings| settings.language = Some(other));
                Transition::Stay
            }
            MenuChoice::Settings => Transition::push(SettingsMenu),
            MenuChoice::Quit => Transition::Quit,
        }
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn is_home(&self) -> bool {
        true
    }

    fn words(&self, context: &Context) -> Vec<String> {
        vec![String::new(), context.say(Phrase::TAGLINE).to_owned()]
    }

    fn height(&self, context: &Context) -> i32 {
        self.spacing(context).end + FOOT
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        backdrop(canvas, "");
        if self.spacing(context).top > TAGLINE.y {
            canvas.text_in(context.say(Phrase::TAGLINE), TAGLINE, Align::Centre, palette::MIST);
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, focus: Option<usize>, context: &Context) -> bool {
        let card = focus.filter(|&it| it > 0 || self.has_browsed).and_then(|it| self.cards.get(it));
        let Some((card, cover)) = card.and_then(|card| Some((card, card.campaign.cover()?))) else {
            draw_centred(canvas, &self.picture);
            return true;
        };
        // A platformer's cover is stored at twice the size of its art, and its subject is at the
        // right.
        let (size, zoom) = (cover.bounds(), if card.campaign.is_wide { 2 } else { 1 });
        let art = cover.resized(size.width / zoom, size.height / zoom);
        let size = art.bounds();
        let mut shown =
            Canvas::new(size.width.min(canvas.bounds().width), size.height, palette::INK);
        shown.paste(&art, (shown.bounds().width - size.width, 0));
        draw_centred(canvas, &shown);
        let (x, y) = canvas.bounds().centre();
        let title = context.localised(&card.campaign.title);
        canvas.headline(title, (x, y - size.height / 2 + 4), 2, palette::GOLD);
        true
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        endless::open(text, context)
    }

    fn command(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        self.has_browsed |= command.direction().is_some();
        (command == Command::Menu).then_some(Transition::Stay)
    }
}
