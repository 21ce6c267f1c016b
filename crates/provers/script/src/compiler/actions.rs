//! Input actions, and the buttons that they stand for.

use super::Compiler;
use super::value::Value;
use crate::heuristics::words;
use crate::scene::{Lookup, Variant};
use crate::syntax::Node;
use heck::ToSnakeCase;
use levelproof_platform::Buttons;

/// The word for each of `Buttons::EACH`.
pub const BUTTON_NAMES: [&str; 6] = ["left", "right", "jump", "dash", "up", "down"];

fn button_named(word: &str) -> Option<Buttons> {
    BUTTON_NAMES.iter().position(|&own| own == word).map(|index| Buttons::EACH[index])
}

/// The button that an action's name makes plain, as `ui_left` and `MoveRight` do.
fn guess(action: &str) -> Option<Buttons> {
    const FILLERS: [&str; 9] = ["ui", "move", "walk", "run", "go", "player", "p1", "input", "key"];
    let name = action.to_snake_case();
    let words: Vec<_> = name.split('_').filter(|word| !FILLERS.contains(word)).collect();
    button_named(match words[..] {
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
    })
}

/// The same for a project, where nobody has written `[actions]` yet. Any action may be played with any
/// button that is free, so one more way to move takes that of the dash.
fn guess_freely(action: &str) -> Option<Buttons> {
    #[rustfmt::skip]
    const UNPLAYED: &[&str] = &[
        "pause", "quit", "restart", "reset", "retry", "reload", "respawn", "menu", "escape", "esc",
        "fullscreen", "screenshot", "mute", "debug*", "cheat*",
    ];
    const OTHER_MOVES: &[&str] =
        &["sprint", "run", "roll", "slide", "dodge", "glide", "boost", "grab"];
    let words = words::words_of(action);
    let mut named = words.iter().filter_map(|word| button_named(word));
    match (named.next(), named.next()) {
        _ if words::has_any(action, UNPLAYED) => Some(Buttons::NONE),
        _ if words::has_any(
            action,
            &["aim", "look", "camera", "shoot", "attack", "wall", "double"],
        ) =>
        {
            None
        }
        (Some(button), None) => Some(button),
        (None, _) if words::has_any(action, OTHER_MOVES) => Some(Buttons::DASH),
        (None, _) if words::has_any(action, &["crouch", "duck", "drop"]) => Some(Buttons::DOWN),
        _ => None,
    }
}

/// The button that a key usually is. The arrows have other codes in each Godot.
fn button_of_key(code: i64) -> Option<Buttons> {
    const ARROWS_OF_3: i64 = 16_777_231;
    const ARROWS_OF_4: i64 = 4_194_319;
    let arrow = [ARROWS_OF_3, ARROWS_OF_4].into_iter().find_map(|first| {
        let index = usize::try_from(code.checked_sub(first)?).ok()?;
        ["left", "up", "right", "down"].get(index).copied()
    });
    match arrow {
        Some(name) => button_named(name),
        None if code == i64::from(b' ') => Some(Buttons::JUMP),
        None => guess(&char::from(u8::try_from(code).ok()?).to_string()),
    }
}

/// The one word in quotes in a call such as `Actions.lookup(player, "jump")`.
fn quoted_in(call: &str) -> Option<&str> {
    match call.split(['"', '\'']).collect::<Vec<_>>()[..] {
        [before, word, _] if before.contains(['(', '[']) => Some(word),
        _ => None,
    }
}

impl Compiler<'_> {
    /// The button of the keys that the project binds to an action, unless another action is named for it.
    fn guess_by_keys(&self, action: &str) -> Option<Buttons> {
        let settings = &self.context?.project.settings;
        let Variant::Dictionary(binding) = settings.value(&format!("input/{action}"))? else {
            return None;
        };
        let events = binding.value("events")?.items().iter().filter_map(Variant::resource);
        let codes = events.flat_map(|event| {
            ["keycode", "physical_keycode", "scancode", "physical_scancode"]
                .map(|it| event.number(it))
        });
        let buttons: Vec<_> =
            codes.flatten().filter_map(|code| button_of_key(code as i64)).collect();
        let button = *buttons.iter().find(|&&it| it == Buttons::JUMP).or(buttons.first())?;
        let texts = self.player.files.iter().map(|file| file.tree.text());
        let mut strings = texts.flat_map(|text| text.split('"').skip(1).step_by(2));
        let is_action = |name: &str| {
            name.starts_with("ui_") || settings.contains_key(&*format!("input/{name}"))
        };
        let is_named = strings
            .any(|it| is_action(it) && guess(it).or_else(|| guess_freely(it)) == Some(button));
        (!is_named).then_some(button)
    }

    /// The button of an action, or what to say if it matters and there is none.
    pub(super) fn button(&mut self, action: &Value, node: Node) -> Result<Buttons, Value> {
        let (name, is_plain) = match action {
            // A key's constant, such as `KEY_A`, or a name that is looked up elsewhere.
            Value::Unknown { doubt, .. } => {
                let written = &self.excerpts[*doubt];
                let is_given = self.options.actions.contains_key(written);
                match quoted_in(written).filter(|_| self.context.is_some() && !is_given) {
                    Some(word) => (word.into(), true),
                    None => (written.clone(), written.starts_with("KEY_")),
                }
            }
            _ => (self.text_of(action).ok_or_else(|| self.unknown(node))?, true),
        };
        let button = self.options.actions.get(&name).copied();
        let button = button.or_else(|| is_plain.then(|| self.claim_button(&name))?);
        self.round.actions.insert(name.clone(), button);
        button.ok_or_else(|| {
            let help = format!(
                "under [actions], say that it is one of `{}`, or `none` if no level needs it",
                BUTTON_NAMES.join("`, `")
            );
            let doubt = self.doubt(node, format!("the action `{name}` has no button"), &help);
            self.remarks[doubt].setting = Some(format!("{name:?} = \"none\""));
            Value::Unknown { doubt, path: name }
        })
    }

    fn claim_button(&mut self, name: &str) -> Option<Buttons> {
        let in_project =
            || self.context.and_then(|_| guess_freely(name).or_else(|| self.guess_by_keys(name)));
        let button = guess(name).or_else(in_project)?;
        // Two actions on one button could never be pressed apart, which may not be so in the game.
        // Two for one direction are only two ways to ask for it.
        let guessed = &mut self.round.guessed_actions;
        let is_taken = !(Buttons::LEFT | Buttons::RIGHT).has(button)
            && button != Buttons::NONE
            && guessed.iter().any(|(own, other)| *own == button && other != name);
        (!is_taken).then(|| {
            guessed.push((button, name.into()));
            guessed.dedup();
            button
        })
    }
}
