//! Story frames and notices: a picture above, words below, and a tap anywhere to go on.

use crate::controls::Command;
use crate::display::SCREEN;
use crate::phrases::Phrase;
use crate::ui::{Button, Context, Gesture, Menu, Screen, Transition, backdrop, draw_centred};
use crate::{Cue, Music};
use levelproof_render::{Align, BoxStyle, Canvas, Icon, LINE_HEIGHT, Rect, palette, wrap};
use std::rc::Rc;

const TEXT_BOX: Rect = Rect::new(16, 32, 224, 128);
const TEXT: Rect = TEXT_BOX.inset(12, 8);
/// On the wide screen the words lie over the foot of the picture.
const CAPTION: Rect = Rect::new(4, 122, 312, 56);
const CAPTION_TEXT: Rect = Rect::new(14, 126, 292, 36);
const UPRIGHT_CAPTION: Rect = Rect::new(0, 0, 244, 112);

#[derive(Clone, Default)]
pub(crate) struct Page {
    /// With none, the upper screen stays as it was.
    pub(crate) picture: Option<Rc<Canvas>>,
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) footnote: String,
}

type Sequel = Box<dyn Fn(&mut Context) -> Transition>;

/// Pages that are turned one by one, and what follows the last.
pub(crate) struct Pages {
    name: &'static str,
    pages: Vec<Page>,
    shown: usize,
    is_wide: bool,
    then: Sequel,
}

impl Pages {
    pub(crate) const NOTICE: &str = "notice";

    /// There must be a page. A text too long for one is spread over several.
    pub(crate) fn new(
        name: &'static str,
        pages: Vec<Page>,
        is_wide: bool,
        then: impl Fn(&mut Context) -> Transition + 'static,
    ) -> Self {
        debug_assert!(!pages.is_empty(), "there is always a page on show");
        let room = if is_wide { CAPTION_TEXT } else { TEXT };
        let spread = |page: Page| {
            let lines = wrap(&page.text, room.width);
            let parts: Vec<_> = lines
                .chunks((room.height / LINE_HEIGHT) as usize)
                .map(|lines| lines.join("\n"))
                .collect();
            if parts.len() < 2 {
                vec![page]
            } else {
                parts.into_iter().map(|text| Page { text, ..page.clone() }).collect()
            }
        };
        Self {
            name,
            pages: pages.into_iter().flat_map(spread).collect(),
            shown: 0,
            is_wide,
            then: Box::new(then),
        }
    }

    pub(crate) fn notice(text: String) -> Self {
        Self::new(Self::NOTICE, vec![Page { text, ..Page::default() }], false, |_| Transition::Pop)
    }

    /// Gives the line that is left for the page number.
    fn draw_sheet(&self, canvas: &mut Canvas, page: &Page, context: &Context) -> Rect {
        if self.is_wide && context.is_upright() {
            let text = UPRIGHT_CAPTION.inset(14, 20);
            canvas.framed_box(UPRIGHT_CAPTION, BoxStyle::Panel);
            // Its lines were broken for the wider box.
            let words = page.text.replace('\n', " ");
            canvas.text_in(&words, Rect { y: text.y - 8, ..text }, Align::Centre, palette::CREAM);
            return Rect { y: text.bottom() - 2, height: LINE_HEIGHT, ..text };
        }
        if self.is_wide {
            canvas.framed_box(CAPTION, BoxStyle::Panel);
            canvas.text_in(&page.text, CAPTION_TEXT, Align::Centre, palette::CREAM);
            return Rect { y: CAPTION_TEXT.bottom() - 1, height: LINE_HEIGHT, ..CAPTION_TEXT };
        }
        backdrop(canvas, &page.heading);
        let lines = wrap(&page.text, TEXT.width).len() as i32;
        let slack = ((TEXT.height - lines * LINE_HEIGHT) / 2 - 12).max(0);
        canvas.framed_box(TEXT_BOX.inset(0, slack), BoxStyle::Parchment);
        canvas.text_in(&page.text, TEXT, Align::Centre, palette::INK);
        if self.name == Self::NOTICE {
            canvas.icon(Icon::Warning, (SCREEN.centre().0 - Icon::SIZE / 2, 14), true);
        }
        Rect::new(TEXT_BOX.x + 2, 166, TEXT_BOX.width - 4, LINE_HEIGHT)
    }

    fn turn(&mut self, to: usize, context: &mut Context) -> Transition {
        context.sound(Cue::Page);
        if to >= self.pages.len() {
            return (self.then)(context);
        }
        self.shown = to;
        context.renew_screen();
        Transition::Stay
    }
}

impl Menu for Pages {
    type Choice = ();

    fn buttons(&self, _: &Context) -> Vec<(Button, ())> {
        Vec::new()
    }

    fn choose(&mut self, (): (), _: i32, _: &mut Context) -> Transition {
        Transition::Stay
    }
}

impl Screen for Pages {
    fn name(&self) -> &'static str {
        self.name
    }

    fn words(&self, _: &Context) -> Vec<String> {
        let page = &self.pages[self.shown];
        vec![page.heading.clone(), page.text.clone(), page.footnote.clone()]
    }

    fn is_wide(&self) -> bool {
        self.is_wide
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let page = &self.pages[self.shown];
        let foot = self.draw_sheet(canvas, page, context);
        let count = if self.pages.len() > 1 {
            format!("{}/{}", self.shown + 1, self.pages.len())
        } else {
            String::new()
        };
        let (left, colour) = if page.footnote.is_empty() {
            (&count, palette::MIST)
        } else {
            (&page.footnote, palette::GOLD)
        };
        canvas.text_in(left, foot, Align::Left, colour);
        let prompt = context.say(Phrase::CONTINUE);
        canvas.text(prompt, (foot.right() - Icon::SIZE - 2, foot.y), Align::Right, palette::CREAM);
        canvas.icon(Icon::Pointer, (foot.right() - Icon::SIZE, foot.y), true);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, _: &Context) -> bool {
        self.pages[self.shown]
            .picture
            .as_ref()
            .inspect(|picture| draw_centred(canvas, picture))
            .is_some()
    }

    fn dims(&self) -> bool {
        !self.is_wide
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        self.pages[self.shown].picture.as_ref().map(|_| (SCREEN.width, SCREEN.height))
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        Some(match command {
            Command::Confirm => self.turn(self.shown + 1, context),
            Command::Menu => self.turn(self.pages.len(), context),
            Command::Left | Command::Undo if self.shown > 0 => self.turn(self.shown - 1, context),
            _ => Transition::Stay,
        })
    }

    fn gesture(&mut self, _: Gesture, context: &mut Context) -> Transition {
        self.turn(self.shown + 1, context)
    }

    fn music(&self) -> Option<Music> {
        (self.name != Self::NOTICE).then_some(Music::Story)
    }
}
