//! Input actions, and the buttons that they stand for.

use super::Compiler;
use super::value::{Kind, Value};
use crate::class::ON_INPUT;
use crate::syntax::{self, Node};
use heck::ToSnakeCase;
use levelproof_platform::Buttons;
use levelproof_platform::controller::{Instruction, Op, Program, Reading, Test};

/// The word for each of `Buttons::EACH`.
pub const BUTTON_NAMES: [&str; 6] = ["left", "right", "jump", "dash", "up", "down"];

/// The button that an action's name makes plain, as `ui_left` and `MoveRight` do.
fn guess(action: &str) -> Option<Buttons> {
    const FILLERS: [&str; 9] = ["ui", "move", "walk", "run", "go", "player", "p1", "input", "key"];
    let name = action.to_snake_case();
    let words: Vec<_> = name.split('_').filter(|word| !FILLERS.contains(word)).collect();
    let word = match words[..] {
        ["accept" | "select" | "space"] => "jump",
        ["a"] => "left",
        ["d"] => "right",
        ["w"] => "up",
        ["s"] => "down",
        ["pause" | "cancel" | "escape" | "menu" | "quit" | "restart" | "reset"] => {
            return Some(Buttons::NONE);
        }
        [word] => word,
        _ => return None,
    };
    BUTTON_NAMES.iter().position(|&own| own == word).map(|index| Buttons::EACH[index])
}

impl<'a> Compiler<'a> {
    /// The button of an action, or what to say if it matters and there is none.
    fn button(&mut self, action: &Value, node: Node) -> Result<Buttons, Value> {
        let name = match action {
            // A key's constant, such as `KEY_A`, or a name that is looked up elsewhere.
            Value::Unknown { doubt, .. } => self.excerpts[*doubt].clone(),
            _ => self.text_of(action).ok_or_else(|| self.unknown(node))?,
        };
        if let Some(&button) = self.options.actions.get(&name) {
            self.actions.insert(name, Some(button));
            return Ok(button);
        }
        // Two actions on one button could never be pressed apart, which may not be so in the game.
        // Two for one direction are only two ways to ask for it.
        let is_taken = |button| {
            let mut others = self.guessed_actions.iter();
            !(Buttons::LEFT | Buttons::RIGHT).has(button)
                && button != Buttons::NONE
                && others.any(|(own, other)| *own == button && *other != name)
        };
        let is_plain = action.kind().is_some() || name.starts_with("KEY_");
        if let Some(button) = guess(&name).filter(|&button| is_plain && !is_taken(button)) {
            self.actions.insert(name.clone(), Some(button));
            self.guessed_actions.push((button, name));
            self.guessed_actions.dedup();
            return Ok(button);
        }
        self.actions.insert(name.clone(), None);
        let help = format!(
            "under [actions], say that it is one of `{}`, or `none` if no level needs it",
            BUTTON_NAMES.join("`, `")
        );
        let doubt = self.doubt(node, format!("the action `{name}` has no button"), &help);
        self.remarks[doubt].setting = Some(format!("{name:?} = \"none\""));
        Err(Value::Unknown { doubt, path: name })
    }

    fn read_button(&mut self, reading: fn(Buttons) -> Reading, button: Buttons) -> Value {
        match button == Buttons::NONE || self.is_spawning {
            true => Value::bool(false),
            false => Value::scalar(Kind::Bool, self.code.read(reading(button))),
        }
    }

    fn action(&mut self, reading: fn(Buttons) -> Reading, action: &Value, node: Node) -> Value {
        self.button(action, node)
            .map_or_else(|unknown| unknown, |button| self.read_button(reading, button))
    }

    fn axis(&mut self, negative: &Value, positive: &Value, node: Node) -> Value {
        let [negative, positive] =
            [negative, positive].map(|it| self.action(Reading::Held, it, node));
        self.compute(Op::Subtract, Kind::Float, &[&positive, &negative])
    }

    /// A method of `Input`. A stick counts as pushed all the way, or not at all.
    pub(super) fn input(&mut self, name: &str, arguments: &[Value], node: Node) -> Option<Value> {
        Some(match (name, arguments) {
            ("is_action_pressed" | "is_key_pressed" | "is_physical_key_pressed", [action, ..]) => {
                self.action(Reading::Held, action, node)
            }
            ("get_action_strength" | "get_action_raw_strength", [action, ..]) => {
                let held = self.action(Reading::Held, action, node);
                self.converted(held, Kind::Float, node)
            }
            ("is_action_just_pressed" | "is_action_just_released", [action, ..]) => {
                let (now, before) = (
                    self.action(Reading::Held, action, node),
                    self.action(Reading::WasHeld, action, node),
                );
                let [more, less] =
                    if name.ends_with("pressed") { [now, before] } else { [before, now] };
                let change = self.apply(Op::Subtract, &[&more, &less]);
                self.compute(Op::Max, Kind::Bool, &[&change, &Value::float(0.0)])
            }
            ("get_axis", [negative, positive]) => self.axis(negative, positive, node),
            ("get_vector", [left, right, up, down, ..]) => {
                let parts = [(left, right), (up, down)].map(|(negative, positive)| {
                    let axis = self.axis(negative, positive, node);
                    self.number(axis, node)
                });
                self.limited(&Value::Known(Kind::Vector, parts), &Value::float(1.0))
            }
            _ => return None,
        })
    }

    /// A method of the event for a change of `button`.
    pub(super) fn event(
        &mut self,
        button: Buttons,
        name: &str,
        arguments: &[Value],
        node: Node,
    ) -> Option<Value> {
        let is_its_own = match arguments.first().map(|action| self.button(action, node)) {
            Some(Err(unknown)) => return Some(unknown),
            Some(Ok(own)) => own == button,
            None => true,
        };
        Some(match name {
            "is_action" => Value::bool(is_its_own),
            "is_action_pressed" | "is_action_released" if !is_its_own => Value::bool(false),
            "is_action_pressed" | "is_pressed" => self.read_button(Reading::Held, button),
            "is_action_released" | "is_released" => self.read_button(Reading::WasHeld, button),
            "is_echo" => Value::bool(false),
            _ => return None,
        })
    }

    /// Calls `_input` and its like for each button that has changed since the last tick.
    pub(super) fn handle_input(&mut self) {
        let handlers = ON_INPUT.into_iter().filter(|name| self.class.functions.contains_key(name));
        for name in handlers.collect::<Vec<_>>() {
            for button in Buttons::EACH {
                let unchanged = self.code.label();
                let readings =
                    [Reading::Held, Reading::WasHeld].map(|it| self.code.read(it(button)));
                self.code.jump_if(Test::Equal, readings, unchanged);
                self.call_from_engine(name, &[Value::Event(button)]);
                self.code.place(unchanged);
            }
        }
    }

    /// Many games jump with up, and have no other button for it. Ours is then jump, which is the one
    /// that searches and players try.
    pub(super) fn jump_with_up(&self, program: &mut Program) {
        let reads_jump =
            |it: &Instruction| matches!(it, Instruction::Read(_, Reading::Held(Buttons::JUMP)));
        let is_named = self.options.actions.values().any(|&button| button == Buttons::UP);
        let climbs = self
            .class
            .files
            .iter()
            .any(|file| syntax::written(file.tree.root()).contains("ladder"));
        if is_named || climbs || program.instructions.iter().any(reads_jump) {
            return;
        }
        for instruction in &mut program.instructions {
            if let Instruction::Read(
                _,
                Reading::Held(button @ Buttons::UP) | Reading::WasHeld(button @ Buttons::UP),
            ) = instruction
            {
                *button = Buttons::JUMP;
            }
        }
    }
}
