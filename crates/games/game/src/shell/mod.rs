//! The layer between a window and the screens: the stack of screens, with input and time going in
//! and frames coming out.

mod debouncer;
mod frame;
mod input;
mod repeat;
mod transfer;

pub use frame::{ButtonView, ControlView, Panel, View};
pub use input::Input;
pub use transfer::DialogWords;

use crate::campaign::PlayMode;
use crate::phrases::Phrase;
use crate::recorder::{Recorder, TopScreen};
use crate::saves::{BrowserStore, Disk, ExportedGame, Folders, Progress, Settings, WebStorage};
use crate::screens::dialogs::Pages;
use crate::screens::flow;
use crate::screens::launcher::Launcher;
use crate::screens::settings::TransferScreen;
use crate::search::{Searcher, Tasks};
use crate::ui::{Context, Device, Layout, Screen, Transition};
use crate::{Ambience, Campaign, Cue, Music};
use debouncer::Debouncer;
use input::PointerDown;
use levelproof_formats::Loaded;
use levelproof_recording::RecordingFolder;
use repeat::Repeater;
use std::rc::Rc;

/// How long a new scene takes to fade in.
const FADE_TIME: u64 = 180;
/// The least side of a target for a finger, in CSS pixels or points.
const FINGER: f64 = 44.0;

/// A screen on the stack, with the button that has its focus.
struct Layer {
    screen: Box<dyn Screen>,
    focus: Option<usize>,
}

/// The whole game, from the launcher on.
pub struct Shell {
    context: Context,
    /// The launcher is always at the bottom.
    stack: Vec<Layer>,
    repeater: Repeater,
    debouncer: Debouncer,
    /// Whether a press is being acted on, so that the player expects any screen that opens.
    is_pressed: bool,
    /// Where the pointer went down, if it did on this screen.
    pressed_at: Option<PointerDown>,
    /// The progress that the player had when they were last offered to carry it out.
    offered: Progress,
    fade_ends: u64,
    /// When the top screen next changes by itself.
    due: Option<u64>,
    is_stale: bool,
    has_quit: bool,
}

impl Shell {
    /// Opens at the launcher. `locale`, such as `es-MX`, sets the language until one is chosen.
    pub fn new(folders: Folders, locale: &str) -> Self {
        let mut shell = Self::with(Context::new(Rc::new(Disk), folders, locale, false));
        shell.apply(Transition::Stay);
        shell
    }

    /// Goes straight into a level for its designer, with the player's settings and none of their
    /// progress. It quits on the Menu key, or once the player goes on from a win. A plan has no
    /// map to play on, so with one it has quit already. As with any shell, time counts from 0.
    pub fn trial(folders: Folders, locale: &str, level: Loaded) -> Self {
        let mut shell = Self::with(Context::new(Rc::new(Disk), folders, locale, true));
        let campaign = Campaign::lone(level, PlayMode::Trial);
        let transition = campaign.map_or(Transition::Quit, |it| flow::play(it, "", &shell.context));
        shell.apply(transition);
        shell
    }

    /// Plays a whole campaign for its designer, as a new player would meet it, with the player's
    /// settings and none of their progress. It quits on going back from the title screen.
    pub fn trial_of_campaign(folders: Folders, locale: &str, campaign: Campaign) -> Self {
        let mut context = Context::new(Rc::new(Disk), folders, locale, true);
        context.keep_progress_in_memory();
        context.only_game = Some(campaign.features);
        context.returns_to_editor = true;
        let mut shell = Self::with(context);
        shell.open(campaign);
        shell
    }

    /// For a web page, which has no Quit. Given a game, it holds that alone, with no launcher.
    pub fn in_page(storage: &Rc<dyn WebStorage>, locale: &str, game: Option<ExportedGame>) -> Self {
        let store = match &game {
            Some(game) => game.store(storage),
            None => BrowserStore::of_launcher(storage),
        };
        let mut context = Context::new(Rc::new(store), Folders::at(""), locale, false);
        context.offers_quit = false;
        context.only_game = game.as_ref().map(|game| game.campaign.features);
        if let Some(game) = &game {
            context.game_ids = [&game.id].into_iter().chain(&game.former_id).cloned().collect();
        }
        let transition =
            game.map_or(Transition::Stay, |game| flow::open(Rc::new(game.campaign), &mut context));
        let mut shell = Self::with(context);
        shell.apply(transition);
        shell.debouncer = Debouncer::default();
        shell
    }

    fn with(context: Context) -> Self {
        Self {
            context,
            stack: vec![Layer { screen: Box::new(Launcher::new()), focus: Some(0) }],
            repeater: Repeater::default(),
            debouncer: Debouncer::default(),
            is_pressed: false,
            pressed_at: None,
            offered: Progress::default(),
            fade_ends: 0,
            due: None,
            is_stale: true,
            has_quit: false,
        }
    }

    /// Gives the launcher an Editor button.
    pub fn offer_editor(&mut self) {
        self.context.offers_editor = true;
        self.is_stale = true;
    }

    /// Whether the Editor button has been chosen since this was last asked.
    pub fn take_editor_request(&mut self) -> bool {
        std::mem::take(&mut self.context.wants_editor)
    }

    /// Records each run of each level that is opened from now on.
    pub fn record(&mut self, folder: RecordingFolder) {
        self.context.recorder = Recorder::new(folder);
    }

    /// Has hints and routes searched for by this, and not on threads.
    pub fn search_with(&mut self, searcher: impl Searcher + 'static) {
        self.context.tasks = Tasks::new(Box::new(searcher));
    }

    /// Goes to a campaign's title screen, or straight into a lone level.
    pub fn open(&mut self, campaign: Campaign) {
        // A notice about a damaged save must outlive the launcher that it was shown over.
        let notice = self.stack.pop_if(|layer| layer.screen.name() == Pages::NOTICE);
        self.context.in_play = None;
        self.context.refresh_progress();
        let transition = flow::open(Rc::new(campaign.keyed_by_id()), &mut self.context);
        self.apply(transition);
        self.apply(notice.map_or(Transition::Stay, |layer| Transition::Push(layer.screen)));
        self.debouncer = Debouncer::default();
    }

    /// Tells the window's size, in the display's own pixels.
    pub fn resize(&mut self, width: i32, height: i32) {
        self.lay_out(self.context.layout.resized((width, height)));
    }

    /// Allows scales that are not whole, for a caller that can show those sharply.
    pub fn scale_smoothly(&mut self) {
        self.lay_out(Layout { is_smooth: true, ..self.context.layout });
    }

    /// Makes every button large enough for a finger, and keeps touch controls off the picture where
    /// there is room. `density` is the display's pixels for each CSS pixel or point, and 0 undoes
    /// this.
    pub fn fit_fingers(&mut self, density: f64) {
        let min_target = (FINGER * density).ceil() as i32;
        self.lay_out(Layout { min_target, ..self.context.layout });
    }

    /// Shows touch controls from the start, on a device that may have nothing else.
    pub fn expect_touch(&mut self) {
        (self.context.has_touch, self.context.device) = (true, Device::Pointer);
        self.is_stale = true;
    }

    fn lay_out(&mut self, layout: Layout) {
        if std::mem::replace(&mut self.context.layout, layout) != layout {
            // A menu may have fewer buttons on a page.
            self.keep_focus_usable();
            self.is_stale = true;
        }
    }

    /// Lets time pass. Call it before each [`Shell::frame`], and by [`Shell::next_wake`].
    pub fn advance(&mut self, now: u64) {
        self.is_stale |= self.context.now < self.fade_ends;
        self.context.now = now;
        self.debouncer.advance(now);
        if let Some(command) = self.repeater.poll(now) {
            self.run_command(command);
        }
        if self.due.is_some_and(|due| due <= now) {
            self.with_top(|screen, context| screen.tick(context));
        }
        if self.context.recorder.due().is_some_and(|due| due <= now) {
            self.apply(Transition::Stay);
        }
    }

    /// When something next happens with no input. `None` means that the window can sleep.
    pub fn next_wake(&self) -> Option<u64> {
        let fading = (self.context.now < self.fade_ends).then_some(self.context.now + 1);
        [self.due, self.repeater.due(), self.debouncer.ends(), self.context.recorder.due(), fading]
            .into_iter()
            .flatten()
            .min()
    }

    /// While the screen is so new that a press may be taken for half of a double press, and
    /// dropped, this gives the time of the [`Shell::advance`] that ends that.
    pub fn guarded_until(&self) -> Option<u64> {
        self.debouncer.ends()
    }

    /// The sounds to play since this was last asked.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    /// What should be playing.
    pub fn music(&self) -> Music {
        self.stack.iter().rev().find_map(|layer| layer.screen.music()).unwrap_or(Music::Story)
    }

    /// What should be heard of the player's surroundings.
    pub fn ambience(&self) -> Option<Ambience> {
        self.top().screen.ambience()
    }

    /// Whether buttons are being held rather than pressed, so that a stick may point two ways at
    /// once.
    pub fn is_real_time(&self) -> bool {
        self.top().screen.is_real_time()
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// Tells that something outside the game has ended or refused full screen.
    pub fn leave_fullscreen(&mut self) {
        if self.settings().fullscreen {
            self.context.change_settings(|settings| settings.fullscreen = false);
            self.apply(Transition::Stay);
        }
    }

    /// Whether the player has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves any moves that are not yet saved. Call it before the window closes.
    pub fn save(&mut self) {
        self.update_recorder();
        self.stack.iter_mut().for_each(|layer| layer.screen.save(&mut self.context));
        self.context.recorder.write();
    }

    /// Takes up what another window or tab has saved. Call it when the window gains the keyboard,
    /// or hears of a save. A level that has been played on elsewhere gives way to its title screen.
    pub fn refresh(&mut self) {
        self.context.refresh_progress();
        if self.context.has_new_progress {
            self.apply(Transition::Stay);
        }
    }

    /// The step to take in place of one that was chosen from progress that is out of date.
    fn allow_for_other_windows(&mut self, transition: Transition) -> Transition {
        if std::mem::take(&mut self.context.has_new_progress) {
            self.stack.iter_mut().for_each(|layer| layer.screen.refresh(&self.context));
        }
        if matches!(transition, Transition::Quit) || !std::mem::take(&mut self.context.is_overtaken)
        {
            return transition;
        }
        let Some(campaign) = self.context.in_play.take() else { return transition };
        self.context.notify(Phrase::PLAYED_ELSEWHERE);
        flow::title(&campaign)
    }

    /// Tells the recorder which screen is on top.
    fn update_recorder(&self) {
        let screen = &self.top().screen;
        let top = TopScreen { is_playing: screen.is_playing(), modal: screen.modal() };
        self.context.recorder.follow(top, self.context.now);
    }

    fn top(&self) -> &Layer {
        self.stack.last().expect("the launcher is never closed")
    }

    fn with_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let transition = self
            .stack
            .last_mut()
            .map_or(Transition::Stay, |layer| act(layer.screen.as_mut(), &mut self.context));
        self.apply(transition);
    }

    /// Changes the stack of screens, and brings all that depends on the top one up to date.
    fn apply(&mut self, transition: Transition) {
        let transition = match self.allow_for_other_windows(transition) {
            Transition::Pop if self.stack.len() == 2 && self.context.returns_to_editor => {
                Transition::Quit
            }
            transition => transition,
        };
        let is_new_screen = std::mem::take(&mut self.context.is_screen_renewed)
            || !matches!(transition, Transition::Stay);
        if is_new_screen {
            // One press never answers two screens.
            self.repeater.stop();
            self.pressed_at = None;
            self.context.input_buffer.settle();
            self.context.has_copied = false;
        }
        let uncovers = matches!(transition, Transition::Pop);
        if matches!(transition, Transition::SwitchTo(_)) && !self.settings().reduced_motion {
            self.fade_ends = self.context.now + FADE_TIME;
        }
        let depth = self.stack.len();
        let (kept, opened) = match transition {
            Transition::Stay => (depth, None),
            Transition::Push(screen) => (depth, Some(screen)),
            Transition::Pop if depth == 2 && !self.context.has_launcher() => (depth, None),
            Transition::Pop => (depth - 1, None),
            Transition::Replace(screen) => (depth - 1, Some(screen)),
            Transition::SwitchTo(screen) => (1, Some(screen)),
            Transition::Quit => {
                self.save();
                self.has_quit = true;
                (depth, None)
            }
        };
        self.stack.truncate(kept.max(1));
        self.stack.extend(
            opened.map(|screen| Layer { focus: screen.first_focus(&self.context), screen }),
        );
        if let Some(layer) = self.stack.last_mut() {
            if uncovers {
                layer.screen.uncover(&mut self.context);
            }
            layer.focus = layer.screen.take_focus_request().or(layer.focus);
        }

        self.context.in_play = self.stack.iter().find_map(|layer| layer.screen.campaign());
        self.update_recorder();
        if let Some(notice) = self.context.take_notice() {
            return self.apply(Transition::push(Pages::notice(notice)));
        }
        if self.is_time_to_offer_transfer() {
            return self.apply(Transition::push(TransferScreen::offered()));
        }
        if is_new_screen {
            let screen = &self.top().screen;
            let is_unexpected = !self.is_pressed && !screen.is_playing();
            self.debouncer.begin(is_unexpected || screen.name() == Pages::NOTICE, self.context.now);
        }
        self.keep_focus_usable();
        self.due = self.top().screen.next_change(&self.context);
        self.is_stale = true;
    }

    /// A screen's buttons can change under the focus, as when a page of levels is turned.
    fn keep_focus_usable(&mut self) {
        let buttons = self.top().screen.list(&self.context);
        let usable = || (0..buttons.len()).filter(|&index| buttons[index].enabled);
        if let Some(layer) = self.stack.last_mut() {
            // During play the focus only shows where the pointer is, so it never moves by itself.
            let nearest = |focus| {
                let nearest = usable().min_by_key(|index| index.abs_diff(focus));
                nearest.filter(|&index| index == focus || !layer.screen.is_playing())
            };
            layer.focus = layer.focus.and_then(nearest);
        }
    }
}
