//! From keys, gamepad buttons and the pointer to what screens do.

use super::button::neighbour;
use super::repeat::Holdable;
use super::{Device, SCREEN, Shape, Shell, Step, Stroke};
use crate::controls::Command;
use crate::{Cue, PadButton};
use levelproof_push::Direction;

/// Something that the player did. Places are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A key went down or up. Its name is such as `A`, `Left`, `Enter`, `Space`, `Escape` or `F11`.
    Key(&'a str, bool),
    /// A gamepad button went down or up.
    Pad(PadButton, bool),
    /// The mouse button or a finger went down or up.
    Pointer((i32, i32), bool),
    /// The mouse moved.
    Hover((i32, i32)),
    /// The window lost the keyboard, so whatever was held will never be released.
    Unfocused,
}

impl Shell {
    /// Acts on an input at once. Nothing waits for an animation.
    pub fn input(&mut self, input: Input, now: u64) {
        self.is_stale |= self.context.now < self.fade_ends;
        self.context.now = now;
        match input {
            Input::Key(key, true) => self.press(Holdable::Key(key.to_owned())),
            Input::Pad(button, true) => self.press(Holdable::Pad(button)),
            Input::Key(key, false) => self.repeater.release(&Holdable::Key(key.to_owned())),
            Input::Pad(button, false) => self.repeater.release(&Holdable::Pad(button)),
            Input::Hover(at) => self.hover(at),
            Input::Pointer(at, true) => {
                self.context.device = Device::Pointer;
                self.hover(at);
                self.pressed_at = Some(at);
            }
            Input::Pointer(to, false) => {
                self.pressed_at.take().into_iter().for_each(|from| self.release_pointer(from, to))
            }
            Input::Unfocused => {
                (self.repeater, self.pressed_at) = Default::default();
                // A hidden window may not be woken when its save is due.
                self.save();
                self.take(Step::Stay);
            }
        }
    }

    fn press(&mut self, source: Holdable) {
        if !self.repeater.press(&source) {
            return;
        }
        let command = match &source {
            Holdable::Pad(button) => {
                self.context.device = Device::Pad;
                Some(Command::of_pad(*button, self.top().screen.is_playing()))
            }
            Holdable::Key(key) => {
                self.context.device = Device::Keyboard;
                if self
                    .stack
                    .last_mut()
                    .is_some_and(|layer| layer.screen.capture(key, &mut self.context))
                {
                    return self.take(Step::Stay);
                }
                self.settings().keys.command(key)
            }
        };
        if let Some(command) = command {
            self.repeater.start(source, command, self.context.now);
            self.obey(command);
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        if command == Command::Fullscreen {
            self.context.change_settings(|settings| settings.fullscreen ^= true);
            return self.take(Step::Stay);
        }
        let own = self
            .stack
            .last_mut()
            .and_then(|layer| layer.screen.command(command, &mut self.context));
        match own {
            Some(step) => self.take(step),
            None => self.navigate(command),
        }
    }

    fn navigate(&mut self, command: Command) {
        let buttons = self.top().screen.list(&self.context);
        let Some(focus) = self.top().focus.filter(|_| command != Command::Menu) else {
            return match command {
                Command::Menu => self.with_top(|_, context| Step::back(context)),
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
                if buttons[focus].shape == Shape::Dial =>
            {
                self.press_button(focus, way.offset().0);
            }
            (Command::Left | Command::Right, _) if buttons[focus].shape == Shape::Switch => {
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

    /// A place in the window as a pixel of the lower screen, which it may be outside of.
    fn on_lower(&self, (x, y): (i32, i32)) -> (i32, i32) {
        let (area, scale) = (self.layout.lower, self.layout.scale);
        ((x - area.x).div_euclid(scale), (y - area.y).div_euclid(scale))
    }

    fn button_at(&self, at: (i32, i32)) -> Option<usize> {
        let at = Some(self.on_lower(at)).filter(|&at| SCREEN.contains(at))?;
        self.top()
            .screen
            .list(&self.context)
            .iter()
            .position(|button| button.enabled && button.area.contains(at))
    }

    fn hover(&mut self, at: (i32, i32)) {
        let under = self.button_at(at);
        // A menu keeps its focus for the keyboard's sake when the pointer wanders off.
        if under.is_some() || self.top().screen.is_playing() {
            self.focus_on(under);
        }
    }

    fn release_pointer(&mut self, from: (i32, i32), to: (i32, i32)) {
        if let Some(index) = self.button_at(from) {
            if self.button_at(to) == Some(index) {
                let turn =
                    self.top().screen.list(&self.context)[index].turn_at(self.on_lower(to).0);
                self.press_button(index, turn);
            }
            return;
        }
        let (area, scale, size) = self.upper_geometry();
        let on_upper =
            |(x, y): (i32, i32)| ((x - area.x).div_euclid(scale), (y - area.y).div_euclid(scale));
        let stroke = if area.contains(from) {
            Stroke { upper: Some(size), from: on_upper(from), to: on_upper(to) }
        } else {
            Stroke { upper: None, from: self.on_lower(from), to: self.on_lower(to) }
        };
        self.with_top(|screen, context| screen.stroke(stroke, context));
    }
}
