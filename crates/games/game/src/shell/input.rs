//! From keys, gamepad buttons and the pointer to what screens do.

use super::Shell;
use super::debouncer::KeyEffect;
use crate::controls::{Command, InputScope, InputSource};
use crate::display::SCREEN;
use crate::ui::{Arrangement, ButtonStyle, Device, Gesture, Transition, neighbour};
use crate::{Cue, PadButton};
use levelproof_generate::Rng;
use levelproof_push::Direction;
use levelproof_render::Rect;

/// Something that the player did. Places are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A key went down or up. Its name is such as `A`, `Left`, `Enter`, `Space`, `Escape` or `F11`.
    Key(&'a str, bool),
    /// A gamepad button went down or up.
    Pad(PadButton, bool),
    /// The mouse button or a finger went down or up.
    Pointer((i32, i32), bool),
    /// A finger, by any number that tells it from the others, is at a place or has lifted.
    /// It holds the platformer's controls. Menus need [`Input::Pointer`] as well.
    Touch(u64, Option<(i32, i32)>),
    /// The mouse moved.
    Hover((i32, i32)),
    /// The player pasted this text, or gave it for a [`Request::Paste`](crate::Request::Paste).
    Paste(&'a str),
    /// The player pressed the keys that copy.
    Copy,
    /// A [`Request::Copy`](crate::Request::Copy) has been met.
    Copied,
    /// The window lost the keyboard, so whatever was held will never be released.
    Unfocused,
}

/// How far apart the two taps of a double tap may land, in the lower picture's pixels.
const DOUBLE_TAP_REACH: i32 = SCREEN.width / 8;
/// The shortest drag that is a swipe and no tap, in the lower picture's pixels.
const SWIPE: i32 = 10;

#[derive(Clone, Copy)]
pub(super) struct PointerDown {
    at: (i32, i32),
    /// Whether it came too soon to be a tap on this screen. It may still be a swipe.
    is_too_soon: bool,
}

impl Shell {
    /// Acts on an input at once. Nothing waits for an animation.
    pub fn input(&mut self, input: Input, now: u64) {
        self.is_pressed = input != Input::Unfocused;
        self.act_on(input, now);
        self.is_pressed = false;
    }

    fn act_on(&mut self, input: Input, now: u64) {
        self.is_stale |= self.context.now < self.fade_ends;
        self.context.now = now;
        self.context.rng = Rng::new(self.context.rng.next_u64() ^ now);
        let is_press =
            matches!(input, Input::Key(_, true) | Input::Pad(_, true) | Input::Pointer(_, true));
        if is_press && !self.top().screen.is_playing() {
            // A menu never acts on progress that is out of date, even if no `refresh` came.
            let pressed_on = self.top().screen.name();
            self.refresh();
            if self.top().screen.name() != pressed_on {
                return;
            }
        }
        match input {
            Input::Key(key, true) => self.press(InputSource::Key(key.to_owned())),
            Input::Pad(button, true) => self.press(InputSource::Pad(button)),
            Input::Key(key, false) => self.release(&InputSource::Key(key.to_owned())),
            Input::Pad(button, false) => self.release(&InputSource::Pad(button)),
            Input::Touch(finger, at) => self.touch(InputSource::Finger(finger), at),
            Input::Hover(at) => self.hover(at),
            Input::Paste(text) => {
                self.refresh();
                self.context.has_copied = false;
                self.with_top(|screen, context| screen.paste(text, context));
            }
            Input::Copy => self.copy(),
            Input::Copied => self.note_copied(),
            Input::Pointer(at, true) => self.press_pointer(at),
            Input::Pointer(to, false) => {
                self.pressed_at.take().into_iter().for_each(|from| self.release_pointer(from, to))
            }
            Input::Unfocused => {
                (self.repeater, self.pressed_at, self.context.input_buffer) = Default::default();
                // A hidden window may not be woken when its save is due.
                self.save();
                let pauses = self.is_real_time() && !self.context.is_trial();
                if pauses { self.run_command(Command::Menu) } else { self.apply(Transition::Stay) }
            }
        }
    }

    fn command_of(&self, source: &InputSource, scope: InputScope) -> Option<Command> {
        match source {
            InputSource::Key(key) => self.settings().keys.command(key, scope),
            InputSource::Pad(button) => Some(Command::of_pad(*button, scope)),
            InputSource::Finger(_) => None,
        }
    }

    fn press(&mut self, source: InputSource) {
        if !self.repeater.press(&source) {
            return;
        }
        self.context.has_touch = false;
        self.context.device =
            if let InputSource::Pad(_) = source { Device::Pad } else { Device::Keyboard };
        // Noted on every screen, so that a run can begin before a menu has closed.
        let button = self.command_of(&source, InputScope::Platformer).and_then(Command::button);
        button
            .into_iter()
            .for_each(|button| self.context.input_buffer.press(source.clone(), button));
        // No move of play is ever dropped.
        let command = self.command_of(&source, InputScope::Menu);
        let is_typed = matches!(&source, InputSource::Key(key) if key.chars().count() == 1);
        let is_move = self.top().screen.is_playing();
        let effect = if is_move { KeyEffect::None } else { KeyEffect::of(command, is_typed) };
        if !self.debouncer.allows_button(&source, effect) {
            return;
        }
        if let (InputSource::Key(key), Some(layer)) = (&source, self.stack.last_mut())
            && layer.screen.capture(key, &mut self.context)
        {
            return self.apply(Transition::Stay);
        }
        let scope = match &self.top().screen {
            screen if screen.is_real_time() && button.is_some() => return,
            screen if screen.is_real_time() => InputScope::Platformer,
            screen if screen.is_playing() => InputScope::Puzzle,
            _ => InputScope::Menu,
        };
        if let Some(command) = self.command_of(&source, scope) {
            self.repeater.start(source, command, self.context.now);
            self.run_command(command);
        }
    }

    fn release(&mut self, source: &InputSource) {
        self.repeater.release(source);
        self.context.input_buffer.release(source);
    }

    fn touch(&mut self, finger: InputSource, at: Option<(i32, i32)>) {
        self.context.has_touch = true;
        let controls = self.top().screen.touch_controls();
        let Arrangement { touch_layout, lower, .. } = self.arrange();
        match at.and_then(|at| touch_layout.held_at(&controls, lower.pixel(at))) {
            Some(button) => self.context.input_buffer.press(finger, button),
            None => self.context.input_buffer.release(&finger),
        }
    }

    /// Gives a command to the top screen, or else moves the focus with it.
    pub(super) fn run_command(&mut self, command: Command) {
        if command == Command::Fullscreen {
            if self.context.has_fullscreen() {
                self.context.change_settings(|settings| settings.fullscreen ^= true);
            }
            return self.apply(Transition::Stay);
        }
        // A terminal and the codex are part of the level, so they close as they do in a game.
        if command == Command::Menu
            && self.context.is_trial()
            && self.top().screen.modal().is_none()
        {
            return self.apply(Transition::Quit);
        }
        let own = self
            .stack
            .last_mut()
            .and_then(|layer| layer.screen.command(command, &mut self.context));
        match own {
            Some(transition) => self.apply(transition),
            None => self.navigate(command),
        }
    }

    fn navigate(&mut self, command: Command) {
        let buttons = self.arrange().buttons;
        let Some(focus) = self.top().focus.filter(|_| command != Command::Menu) else {
            return match command {
                Command::Menu => self.with_top(|_, context| Transition::back(context)),
                Command::Down => self.focus_on(buttons.len().checked_sub(1)),
                Command::Up | Command::Left | Command::Right | Command::Confirm => {
                    self.focus_on(Some(0))
                }
                _ => {}
            };
        };
        match (command, command.direction()) {
            (Command::Confirm, _) => self.press_button(focus, 1),
            (_, Some(way @ (Direction::Left | Direction::Right)))
                if buttons[focus].style == ButtonStyle::Dial =>
            {
                self.press_button(focus, way.offset().0);
            }
            (Command::Left | Command::Right, _) if buttons[focus].style == ButtonStyle::Switch => {
                self.repeater.stop();
                self.press_button(focus, 1);
            }
            (_, Some(way)) => self.focus_on(neighbour(&buttons, focus, way).or(Some(focus))),
            _ => {}
        }
    }

    fn press_button(&mut self, index: usize, turn: i32) {
        self.with_top(|screen, context| screen.press(index, turn, context));
    }

    fn focus_on(&mut self, focus: Option<usize>) {
        if let Some(layer) = self.stack.last_mut().filter(|layer| layer.focus != focus) {
            layer.focus = focus;
            self.context.cues.extend(focus.map(|_| Cue::Focus));
            self.is_stale = true;
        }
    }

    fn hover(&mut self, at: (i32, i32)) {
        let under = self.arrange().button_at(at);
        // A menu keeps its focus for the keyboard's sake when the pointer wanders off.
        if under.is_some() || self.top().screen.is_playing() {
            self.focus_on(under);
        }
    }

    fn press_pointer(&mut self, at: (i32, i32)) {
        self.context.device = Device::Pointer;
        let reach = self.arrange().lower.in_window(Rect::new(0, 0, DOUBLE_TAP_REACH, 0)).width;
        let screen = &self.top().screen;
        let is_question = !screen.is_playing() && !screen.list(&self.context).is_empty();
        let is_too_soon = !self.debouncer.allows_tap(at, reach, is_question, self.context.now);
        if !is_too_soon {
            self.hover(at);
        }
        self.pressed_at = Some(PointerDown { at, is_too_soon });
    }

    fn release_pointer(&mut self, down: PointerDown, to: (i32, i32)) {
        let (from, arrangement) = (down.at, self.arrange());
        let Arrangement { upper, lower, .. } = arrangement;
        let (start, end) = (lower.pixel(from), lower.pixel(to));
        if let Some(index) = arrangement.button_at(from) {
            if arrangement.button_at(to) == Some(index) && !down.is_too_soon {
                self.press_button(index, arrangement.buttons[index].turn_at(end.0));
            }
            return;
        }
        let is_swipe = (end.0 - start.0).abs().max((end.1 - start.1).abs()) >= SWIPE;
        if down.is_too_soon && !(is_swipe && self.top().screen.is_playing()) {
            return;
        }
        let is_upper = upper.area.contains(from) && !lower.area.contains(from);
        let place = if is_upper { upper } else { lower };
        let gesture = Gesture {
            upper: is_upper.then_some(upper.size),
            from: place.pixel(from),
            to: place.pixel(to),
        };
        self.with_top(|screen, context| screen.gesture(gesture, context));
    }
}
