//! A level being played.

use super::hint::{Hint, HintFinder};
use super::hud::{self, Hud};
use super::lesson::{self, Lesson};
use super::sounds::cues;
use crate::campaign::LevelRef;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::screens::flow::PauseMenu;
use crate::ui::{
    Button, ButtonStyle, Context, Device, Gesture, Menu, RunView, Screen, Transition, exit_button,
};
use crate::{Campaign, Cue, Music};
use levelproof_formats::Entry;
use levelproof_push::{ActionKind, Direction, Goal, Piece, Play};
use levelproof_recording::{History, PushAction};
use levelproof_render::{Canvas, Icon, PushScene};
use std::rc::Rc;

/// How long a won board is shown.
const CHEER_TIME: u64 = 1_000;
/// How soon after a move it is saved, which spares the disk a write for each.
const SAVE_DELAY: u64 = 2_000;
const HINT_POLL: u64 = 30;
/// The shortest drag that is a swipe and not a tap.
const SWIPE: i32 = 10;

/// Where the player's request for a hint stands.
#[derive(Clone, Copy, PartialEq)]
enum HintState {
    Unasked,
    Thinking,
    Given(Hint),
    /// A hint has taken the player back to where the level can be won.
    Rewound,
}

pub(crate) struct PuzzleScreen {
    level_ref: LevelRef,
    history: History,
    scene: PushScene,
    best: Option<u32>,
    /// It covers the lower screen until the first press.
    lesson: Option<Lesson>,
    hint_finder: HintFinder,
    hint_state: HintState,
    save_due: Option<u64>,
    /// When the won board gives way to what follows.
    cheer_ends: Option<u64>,
}

impl PuzzleScreen {
    /// `inputs` are made at once, and can be undone.
    pub(crate) fn new(level_ref: LevelRef, entry: &Entry, inputs: &str, context: &Context) -> Self {
        let history = History::after(Play::new(entry.level.clone()), inputs);
        context.recorder.begin(&level_ref, &history.spelling());
        let scene = PushScene::new(history.play().clone(), entry.game.settings.theme)
            .with_art(entry.art.as_ref());
        Self {
            lesson: Lesson::new(&level_ref, history.play(), &scene, context),
            scene,
            best: level_ref.best_moves(entry, context).map(|run| run.moves),
            cheer_ends: history.play().is_won().then_some(context.now + CHEER_TIME),
            level_ref,
            history,
            hint_finder: HintFinder::default(),
            hint_state: HintState::Unasked,
            save_due: None,
        }
    }

    fn is_won(&self) -> bool {
        self.history.play().is_won()
    }

    fn close_lesson(&mut self, context: &mut Context) {
        if let Some(lesson) = self.lesson.take() {
            lesson.close(context);
        }
    }

    fn walk(&mut self, direction: Direction, context: &mut Context) {
        let before = self.history.play().clone();
        let Some(action) = self.history.step(direction) else {
            self.scene.face(direction);
            return context.sound(Cue::Blocked);
        };
        let after = self.history.play();
        cues(&before, action, after).for_each(|cue| context.sound(cue));
        self.scene.act(action, after.clone(), context.now);
        self.moved(PushAction::Step(direction), context);
    }

    /// Shows the result of an undo, redo or restart, if it did anything.
    fn show_history_change(
        &mut self,
        has_changed: bool,
        made: PushAction,
        cue: Cue,
        context: &mut Context,
    ) {
        if has_changed {
            context.sound(cue);
            self.scene.jump_to(self.history.play().clone());
            self.scene.face(
                self.history.last_action().map_or(Direction::Down, |action| action.direction),
            );
            self.moved(made, context);
        }
    }

    fn moved(&mut self, made: PushAction, context: &mut Context) {
        context.recorder.add_move(made, self.is_won());
        self.hint_state = HintState::Unasked;
        self.hint_finder.stop();
        self.save_due.get_or_insert(context.now + SAVE_DELAY);
        self.cheer_ends = self.is_won().then_some(context.now + CHEER_TIME);
    }

    fn poll_hint(&mut self, context: &mut Context) {
        let hint = self.hint_finder.ask(&self.history, &context.tasks);
        self.hint_state = hint.map_or(HintState::Thinking, HintState::Given);
        hint.iter().for_each(|_| context.sound(Cue::Hint));
        self.scene.hint = if let Some(Hint::Go(direction)) = hint { Some(direction) } else { None };
    }

    /// The undos that the hint on show calls for.
    fn advised_undos(&self) -> Option<usize> {
        if let HintState::Given(hint) = self.hint_state { hint.undos() } else { None }
    }

    /// Undoes moves one by one, so that redo and a recording know of each.
    fn rewind(&mut self, undos: usize, context: &mut Context) {
        let is_enough = self.hint_state == HintState::Given(Hint::Undo(undos));
        for _ in 1..undos {
            self.history.undo();
            context.recorder.add_move(PushAction::Undo, false);
        }
        let has_changed = self.history.undo();
        self.show_history_change(has_changed, PushAction::Undo, Cue::Undo, context);
        if is_enough {
            self.hint_state = HintState::Rewound;
        } else {
            self.poll_hint(context);
        }
    }

    fn finish(&mut self, context: &mut Context) -> Transition {
        self.save(context);
        self.cheer_ends = None;
        let moves = self.history.play().moves();
        // A run whose questions were failed counts once they are answered.
        let kept = context.progress().best(self.history.play().level()).map(|run| run.moves);
        let best = self.best.into_iter().chain(kept).fold(moves, u32::min);
        let score = context.say_with(Phrase::SCORE, &[&moves, &best]);
        match self.level_ref.after_win(score, context) {
            Transition::Replace(screen) => Transition::Push(screen),
            transition => transition,
        }
    }

    fn message(&self, context: &Context) -> String {
        let (play, action) = (self.history.play(), self.history.last_action());
        let phrase = match self.hint_state {
            HintState::Thinking => Phrase::THINKING,
            HintState::Given(Hint::Go(Direction::Left)) => Phrase::GO_LEFT,
            HintState::Given(Hint::Go(Direction::Up)) => Phrase::GO_UP,
            HintState::Given(Hint::Go(Direction::Right)) => Phrase::GO_RIGHT,
            HintState::Given(Hint::Go(Direction::Down)) => Phrase::GO_DOWN,
            HintState::Given(Hint::Undo(1)) => Phrase::UNDO_ONE,
            HintState::Given(Hint::Undo(count)) => {
                return context.say_with(Phrase::UNDO_MANY, &[&count]);
            }
            HintState::Given(Hint::UndoAtLeast(count)) => {
                return context.say_with(Phrase::UNDO_AT_LEAST, &[&count]);
            }
            HintState::Given(Hint::Hopeless) => Phrase::HOPELESS,
            HintState::Given(Hint::Unknown) => Phrase::NO_HINT,
            HintState::Rewound => Phrase::REWOUND,
            _ if play.is_won() && self.best.is_some_and(|best| play.moves() < best) => {
                Phrase::NEW_BEST
            }
            _ if play.is_won() => Phrase::WON,
            _ if play.moves_left() == Some(0) => Phrase::OUT_OF_MOVES,
            _ if action.is_some_and(|action| action.stabbed) => Phrase::STABBED,
            _ if action.is_some_and(|action| action.kind == ActionKind::Bump(Piece::Lock)) => {
                Phrase::NEEDS_KEY
            }
            _ => match (&self.level_ref.chapter().note, play.level().rules().goal) {
                (Some(note), _) => return context.localised(note).to_owned(),
                (None, Goal::Npc) => Phrase::REACH_NPC,
                (None, Goal::Targets) => Phrase::FILL_TARGETS,
            },
        };
        context.say(phrase).to_owned()
    }

    fn hud(&self, context: &Context) -> Hud<'_> {
        let key = |command| context.key_name(command);
        let [undo, redo, restart, hint] =
            [Command::Undo, Command::Redo, Command::Restart, Command::Hint].map(key);
        let offers_rewind = self.advised_undos().is_some();
        let help = match context.device {
            Device::Keyboard if offers_rewind => context.say_with(Phrase::REWIND_HELP, &[&hint]),
            Device::Pad if offers_rewind => context.say_with(Phrase::REWIND_HELP, &[&"Y"]),
            Device::Keyboard if self.history.can_undo() => {
                context.say_with(Phrase::KEY_HELP, &[&undo, &redo, &restart, &hint])
            }
            Device::Keyboard => {
                let [up, left, down, right] =
                    [Command::Up, Command::Left, Command::Down, Command::Right].map(key);
                context.say_with(Phrase::MOVE_HELP, &[&up, &left, &down, &right])
            }
            Device::Pad => context.say(Phrase::PAD_HELP).to_owned(),
            Device::Pointer => context.say(Phrase::POINTER_HELP).to_owned(),
        };
        Hud {
            heading: self.level_ref.heading(context),
            play: self.history.play(),
            best: self.best,
            message: self.message(context),
            help,
        }
    }
}

impl Menu for PuzzleScreen {
    type Choice = Command;

    fn buttons(&self, context: &Context) -> Vec<(Button, Command)> {
        if self.lesson.is_some() {
            let label = context.say(Phrase::GOT_IT);
            return vec![(
                Button::new(ButtonStyle::Centred, lesson::CLOSE, Icon::Tick, label),
                Command::Confirm,
            )];
        }
        let (exit_button, its_name) = exit_button(context);
        let (hint_icon, hint_label) = match self.advised_undos() {
            Some(_) => (Icon::Hourglass, Phrase::REWIND),
            None => (Icon::Hint, Phrase::HINT),
        };
        let tools = [
            (Command::Undo, Icon::Undo, Phrase::UNDO, self.history.can_undo()),
            (Command::Redo, Icon::Redo, Phrase::REDO, self.history.can_redo()),
            (Command::Hint, hint_icon, hint_label, !self.is_won()),
            (Command::Menu, exit_button, its_name, true),
        ];
        let tools = (0..).zip(tools).map(|(index, (command, icon, label, enabled))| {
            (
                Button::new(ButtonStyle::Tool, hud::tool(index), icon, context.say(label))
                    .enabled(enabled),
                command,
            )
        });
        let restart = Button::new(
            ButtonStyle::Centred,
            hud::RESTART,
            Icon::Restart,
            context.say(Phrase::RESTART),
        );
        [(restart, Command::Restart)].into_iter().chain(tools).collect()
    }

    fn choose(&mut self, command: Command, _: i32, context: &mut Context) -> Transition {
        let is_won = self.is_won();
        if self.lesson.is_some() && command == Command::Confirm {
            context.sound(Cue::Confirm);
            context.renew_screen();
        }
        if command != Command::Menu {
            self.close_lesson(context);
        }
        match command {
            Command::Undo | Command::Redo | Command::Restart => {
                let (has_changed, made, cue) = match command {
                    Command::Undo => (self.history.undo(), PushAction::Undo, Cue::Undo),
                    Command::Redo => (self.history.redo(), PushAction::Redo, Cue::Redo),
                    _ => (self.history.restart(), PushAction::Restart, Cue::Restart),
                };
                let hint_state = self.hint_state;
                self.show_history_change(has_changed, made, cue, context);
                if let (Command::Undo, true, HintState::Given(hint)) =
                    (command, has_changed, hint_state)
                {
                    self.hint_state =
                        hint.after_undo().map_or(HintState::Unasked, HintState::Given);
                }
            }
            Command::Menu if context.is_trial() => return Transition::Quit,
            Command::Menu => {
                self.save(context);
                context.sound(Cue::Confirm);
                return Transition::push(PauseMenu::new(self.level_ref.clone()));
            }
            Command::Confirm if is_won => return self.finish(context),
            _ if is_won => {}
            Command::Hint => match self.advised_undos() {
                Some(undos) => self.rewind(undos, context),
                None => {
                    context.recorder.add_move(PushAction::Hint, false);
                    self.poll_hint(context);
                }
            },
            _ => {
                command.direction().into_iter().for_each(|direction| self.walk(direction, context))
            }
        }
        Transition::Stay
    }
}

impl Screen for PuzzleScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        let mut words = self.hud(context).words(context);
        words.extend(self.lesson.iter().flat_map(|lesson| lesson.words(context)));
        words
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        match &self.lesson {
            Some(lesson) => lesson.draw(canvas, context),
            None => self.hud(context).draw(canvas, context),
        }
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.scene.draw(canvas, context.animation_time());
        true
    }

    fn board_size(&self, _: Option<usize>) -> Option<(i32, i32)> {
        Some(self.scene.snug_size())
    }

    fn first_focus(&self, _: &Context) -> Option<usize> {
        None
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        Some(self.choose(command, 1, context))
    }

    /// A swipe moves its way, and a tap moves one step toward the cell that was tapped.
    fn gesture(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if self.is_won() {
            return Transition::Stay;
        }
        let Some(view) = gesture.upper else { return Transition::Stay };
        self.close_lesson(context);
        let swipe = (gesture.to.0 - gesture.from.0, gesture.to.1 - gesture.from.1);
        let is_swipe = swipe.0.abs().max(swipe.1.abs()) >= SWIPE;
        let (across, down) = if is_swipe {
            swipe
        } else {
            self.scene.cells_from_player(view, gesture.to, context.animation_time())
        };
        let along = |way: &Direction| way.offset().0 * across + way.offset().1 * down;
        let direction = Direction::ALL.into_iter().max_by_key(along).filter(|way| along(way) > 0);
        direction.into_iter().for_each(|direction| self.walk(direction, context));
        Transition::Stay
    }

    fn next_change(&self, context: &Context) -> Option<u64> {
        let hint_due = (self.hint_state == HintState::Thinking).then_some(context.now + HINT_POLL);
        [self.scene.next_change(context.animation_time()), hint_due, self.save_due, self.cheer_ends]
            .into_iter()
            .flatten()
            .min()
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.hint_state == HintState::Thinking {
            self.poll_hint(context);
        }
        if self.cheer_ends.is_some_and(|ends| ends <= context.now) {
            return self.finish(context);
        }
        if self.save_due.is_some_and(|due| due <= context.now) {
            self.save(context);
        }
        Transition::Stay
    }

    fn save(&mut self, context: &mut Context) {
        let (play, inputs) = (self.history.play(), self.history.spelling());
        if self.cheer_ends.is_some() {
            context.change_records(|progress| progress.record(play.level(), play.moves(), &inputs));
        }
        if self.save_due.take().is_some() {
            context.recorder.note_save(&inputs);
            self.level_ref.save(&inputs, context);
        }
    }

    fn campaign(&self) -> Option<Rc<Campaign>> {
        Some(Rc::clone(&self.level_ref.campaign))
    }

    fn run(&self) -> Option<RunView> {
        let play = self.history.play();
        Some(RunView { steps: play.moves(), is_won: play.is_won(), hash: play.hash() })
    }

    fn is_playing(&self) -> bool {
        true
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Puzzle)
    }
}
