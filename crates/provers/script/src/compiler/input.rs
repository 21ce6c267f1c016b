//! What a script asks of the buttons.

use super::side_effects::Trigger;
use super::value::{Value, ValueType};
use super::{Compiler, Pass};
use crate::class::ON_INPUT;
use crate::syntax;
use crate::syntax::Node;
use levelproof_platform::Buttons;
use levelproof_platform::controller::{Instruction, Op, Program, Reading, Test};

impl<'a> Compiler<'a> {
    /// Whether what is being compiled was called by the engine for the player, or for a node under them.
    fn is_in_players_code(&self) -> bool {
        let first = self.calls.first().map_or(self.this, |call| call.callable.instance);
        self.instances[first].is_of_player
    }

    fn read_button(&mut self, reading: fn(Buttons) -> Reading, button: Buttons) -> Value {
        match button == Buttons::NONE || self.pass == Pass::Spawn {
            true => Value::bool(false),
            false => Value::scalar(ValueType::Bool, self.code.read(reading(button))),
        }
    }

    fn action(&mut self, reading: fn(Buttons) -> Reading, action: &Value, node: Node) -> Value {
        // The keys that other nodes listen for are surveyed, and never pressed.
        match self.pass {
            Pass::SideEffects(Trigger::Frame) => return Value::bool(false),
            Pass::SideEffects(_) => return self.unknown(node),
            _ if !self.is_in_players_code() => return Value::bool(false),
            _ => {}
        }
        self.button(action, node)
            .map_or_else(|unknown| unknown, |button| self.read_button(reading, button))
    }

    fn axis(&mut self, negative: &Value, positive: &Value, node: Node) -> Value {
        let [negative, positive] =
            [negative, positive].map(|it| self.action(Reading::Held, it, node));
        self.compute(Op::Subtract, ValueType::Float, &[&positive, &negative])
    }

    /// A method of `Input`. A stick counts as pushed all the way, or not at all.
    pub(super) fn input(&mut self, name: &str, arguments: &[Value], node: Node) -> Option<Value> {
        Some(match (name, arguments) {
            ("is_action_pressed" | "is_key_pressed" | "is_physical_key_pressed", [action, ..]) => {
                self.action(Reading::Held, action, node)
            }
            ("get_action_strength" | "get_action_raw_strength", [action, ..]) => {
                let held = self.action(Reading::Held, action, node);
                self.converted(held, ValueType::Float, node)
            }
            ("is_action_just_pressed" | "is_action_just_released", [action, ..]) => {
                let (now, before) = (
                    self.action(Reading::Held, action, node),
                    self.action(Reading::WasHeld, action, node),
                );
                let [more, less] =
                    if name.ends_with("pressed") { [now, before] } else { [before, now] };
                let change = self.apply(Op::Subtract, &[&more, &less]);
                self.compute(Op::Max, ValueType::Bool, &[&change, &Value::float(0.0)])
            }
            ("get_axis", [negative, positive]) => self.axis(negative, positive, node),
            ("get_vector", [left, right, up, down, ..]) => {
                let parts = [(left, right), (up, down)].map(|(negative, positive)| {
                    let axis = self.axis(negative, positive, node);
                    self.number(axis, node)
                });
                self.limited(&Value::Known(ValueType::Vector, parts), &Value::float(1.0))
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
    pub(super) fn handle_input(&mut self, id: usize) {
        let handlers = ON_INPUT.into_iter().filter(|name| !self.callbacks(id, name).is_empty());
        for name in handlers.collect::<Vec<_>>() {
            for button in Buttons::EACH {
                let unchanged = self.code.label();
                let readings =
                    [Reading::Held, Reading::WasHeld].map(|it| self.code.read(it(button)));
                self.code.jump_if(Test::Equal, readings, unchanged);
                self.call_from_engine(id, name, &[Value::Event(button)]);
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
            .player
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
