//! What the shell asks of each screen.

use super::button::Button;
use super::context::Context;
use super::touch::TouchControl;
use crate::controls::Command;
use crate::display::SCREEN;
use crate::{Ambience, Campaign, Cue, Music};
use levelproof_recording::Modal;
use levelproof_render::{Canvas, Rect};
use std::rc::Rc;

/// What a screen asks the shell to do to the stack of screens.
pub(crate) enum Transition {
    Stay,
    /// Opens a screen over this one.
    Push(Box<dyn Screen>),
    /// Returns to the screen beneath.
    Pop,
    /// Puts a screen in this one's place.
    Replace(Box<dyn Screen>),
    /// Closes everything over the launcher, and opens a screen.
    SwitchTo(Box<dyn Screen>),
    Quit,
}

impl Transition {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(crate) fn switch_to(screen: impl Screen + 'static) -> Self {
        Self::SwitchTo(Box::new(screen))
    }

    pub(crate) fn back(context: &mut Context) -> Self {
        context.sound(Cue::Back);
        Self::Pop
    }
}

/// A press and release of the pointer that was on no button.
#[derive(Clone, Copy)]
pub(crate) struct Gesture {
    /// The upper canvas, if that is where it began.
    pub(crate) upper: Option<Rect>,
    /// In the pixels of the canvas on which it began.
    pub(crate) from: (i32, i32),
    pub(crate) to: (i32, i32),
}

/// A screen with buttons. The shell draws those, moves the focus among them and presses them.
pub(crate) trait Menu {
    /// What a button stands for.
    type Choice: Copy;

    fn buttons(&self, context: &Context) -> Vec<(Button, Self::Choice)>;

    /// `turn` is -1 for the left arrow of a button that has arrows, and otherwise 1.
    fn choose(&mut self, choice: Self::Choice, turn: i32, context: &mut Context) -> Transition;
}

/// A [`Menu`] with its choices hidden, so that screens of every type fit one stack.
pub(crate) trait AnyMenu {
    fn list(&self, context: &Context) -> Vec<Button>;
    fn press(&mut self, index: usize, turn: i32, context: &mut Context) -> Transition;
}

impl<M: Menu> AnyMenu for M {
    fn list(&self, context: &Context) -> Vec<Button> {
        self.buttons(context).into_iter().map(|(button, _)| button).collect()
    }

    fn press(&mut self, index: usize, turn: i32, context: &mut Context) -> Transition {
        match self.buttons(context).get(index) {
            Some(&(ref button, choice)) if button.enabled => self.choose(choice, turn, context),
            _ => Transition::Stay,
        }
    }
}

/// One screen of the game. The shell keeps a stack of them, and only the top one gets input.
pub(crate) trait Screen: AnyMenu {
    /// What kind of screen it is, for the window's title and for tests.
    fn name(&self) -> &'static str;

    /// The words on it, besides those on buttons. The first are its heading.
    fn words(&self, context: &Context) -> Vec<String>;

    /// Whether it has the platformer's one screen. Its lower canvas then lies over the upper, and
    /// starts out clear. A screen that is not wide, opened over one that is, floats above it.
    fn is_wide(&self) -> bool {
        false
    }

    /// The rows of its lower canvas, if it is not wide.
    fn height(&self, _context: &Context) -> i32 {
        SCREEN.height
    }

    /// Draws everything on the lower screen but the buttons.
    fn draw_lower(&self, canvas: &mut Canvas, context: &Context);

    /// Draws in [`Context::caption`], where there is one.
    fn draw_caption(&self, _canvas: &mut Canvas, _context: &Context) {}

    /// Draws the upper screen, or gives false to show that of the screen beneath.
    fn draw_upper(&self, _canvas: &mut Canvas, _focus: Option<usize>, _context: &Context) -> bool {
        false
    }

    /// Whether the picture of a screen beneath is darkened while it shows through.
    fn dims(&self) -> bool {
        true
    }

    /// The pixels that the upper screen needs in order to show all of a level.
    fn board_size(&self, _focus: Option<usize>) -> Option<(i32, i32)> {
        None
    }

    /// The button that has the focus when the screen opens.
    fn first_focus(&self, _context: &Context) -> Option<usize> {
        Some(0)
    }

    /// A button that the focus should jump to, once.
    fn take_focus_request(&mut self) -> Option<usize> {
        None
    }

    /// The screen that was over this one has closed.
    fn uncover(&mut self, _context: &mut Context) {}

    /// Gives `None` to treat the command as a menu does.
    fn command(&mut self, _command: Command, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Offers a key before it becomes a command. Gives true to keep it.
    fn capture(&mut self, _key: &str, _context: &mut Context) -> bool {
        false
    }

    /// Offers text from the clipboard or a file.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Offers a tap or a swipe that was on no button.
    fn gesture(&mut self, _stroke: Gesture, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// When [`Screen::tick`] is next due and the picture changes. A still screen gives `None`.
    fn next_change(&self, _context: &Context) -> Option<u64> {
        None
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Saves what would be lost if the game ended now.
    fn save(&mut self, _context: &mut Context) {}

    /// Another window has saved progress, so anything that was copied from it is out of date.
    fn refresh(&mut self, _context: &Context) {}

    /// The campaign whose level this screen plays.
    fn campaign(&self) -> Option<Rc<Campaign>> {
        None
    }

    /// Whether it is a menu that the player comes back to between spells of play.
    fn is_home(&self) -> bool {
        false
    }

    /// Whether the directions move a player rather than the focus.
    fn is_playing(&self) -> bool {
        false
    }

    /// How the level stands, if this screen plays one.
    fn run(&self) -> Option<RunView> {
        None
    }

    /// Which of a level's modal screens this is, for a recording.
    fn modal(&self) -> Option<Modal> {
        None
    }

    /// Whether it reads [`Context::input_buffer`] on each tick, and so must pause when the window
    /// is left.
    fn is_real_time(&self) -> bool {
        false
    }

    /// What fingers can hold. The shell places and draws them.
    fn touch_controls(&self) -> Vec<TouchControl> {
        Vec::new()
    }

    fn ambience(&self) -> Option<Ambience> {
        None
    }

    /// `None` keeps the music of the screen beneath.
    fn music(&self) -> Option<Music> {
        None
    }
}

/// How a level stands, to compare with `levelproof replay`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunView {
    /// The moves or ticks so far.
    pub steps: u32,
    /// Whether it is won.
    pub is_won: bool,
    /// The simulation's hash of its state.
    pub hash: u64,
}
