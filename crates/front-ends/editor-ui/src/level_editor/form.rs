//! Fields that each show one key of a file, and change it as they are typed in.

use crate::theme;
use egui::{CollapsingHeader, ComboBox, Id, RichText, TextEdit, Ui, vec2};
use levelproof_editor_core::{Coord, Document, EditScope, FileRole, KeySegment, Workspace, number};
use levelproof_formats::Problem;
use serde_json::{Map, Value as Json};
use std::fmt::Debug;
use std::hash::Hash;

/// What a field shows while its file leaves the value to the game.
pub const FROM_GAME: &str = "the game's";
pub const NOT_SET: &str = "not set";

const LABEL_WIDTH: f32 = 96.0;
const SCRIPT_LABEL_WIDTH: f32 = 200.0;

/// A one-line field, which gives its text at each change.
pub fn line(
    ui: &mut Ui,
    label: Id,
    name: impl Hash + Debug,
    value: &str,
    hint: &str,
) -> Option<String> {
    let (response, text) = field(ui, label, name, value, hint);
    response.changed().then_some(text)
}

/// The same, but it gives its text only on Enter, for a value that would do harm half typed.
pub fn entered_line(ui: &mut Ui, label: Id, name: &str, value: &str) -> Option<String> {
    let had_focus = ui.memory(|memory| memory.has_focus(Id::unique(("field", name))));
    let (_, text) = field(ui, label, name, value, "");
    (had_focus && ui.input(|input| input.key_pressed(egui::Key::Enter))).then_some(text)
}

/// While it has the keyboard it shows what was typed, and not what that became.
fn field(
    ui: &mut Ui,
    label: Id,
    name: impl Hash + Debug,
    value: &str,
    hint: &str,
) -> (egui::Response, String) {
    let id = Id::unique(("field", name));
    let typed = ui
        .memory(|memory| memory.has_focus(id).then(|| memory.data.get_temp::<String>(id)))
        .flatten();
    let mut text = typed.unwrap_or_else(|| value.to_owned());
    // Long words wrap, but Enter ends the typing.
    let field = TextEdit::multiline(&mut text).desired_rows(1).return_key(None);
    let response =
        ui.add(field.id(id).hint_text(hint).desired_width(ui.available_width())).labelled_by(label);
    if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        response.surrender_focus();
    }
    ui.data_mut(|data| _ = data.insert_temp(id, text.clone()));
    (response, text)
}

/// A label, and a control beside it.
pub fn row<T>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui, Id) -> T) -> T {
    row_of_width(ui, label, LABEL_WIDTH, control)
}

fn row_of_width<T>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    control: impl FnOnce(&mut Ui, Id) -> T,
) -> T {
    let beside = |ui: &mut Ui| {
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        let label = ui.allocate_ui_with_layout(vec2(width, 20.0), layout, |ui| {
            ui.set_min_width(width);
            ui.colored_label(theme::MIST, label).id
        });
        control(ui, label.inner)
    };
    ui.horizontal_top(beside).inner
}

/// Fields that stay folded away until they are wanted.
pub fn section(ui: &mut Ui, title: &str, fields: impl FnOnce(&mut Ui)) {
    ui.add_space(2.0);
    CollapsingHeader::new(RichText::new(title).color(theme::GOLD).size(15.0))
        .show_unindented(ui, fields);
}

/// A text with one language's words changed. A language with no words is left out.
fn translated(text: Json, language: &str, words: &str) -> Json {
    let mut all = match text {
        Json::Object(all) => all,
        _ if language == "en" => return words.into(),
        _ if words.is_empty() => return text,
        english => Map::from_iter([("en".to_owned(), english)]),
    };
    all.insert(language.into(), words.into());
    all.retain(|_, words| !spelled(words).is_empty());
    if all.is_empty() { "".into() } else { all.into() }
}

pub fn spelled(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(list) if list.first().is_some_and(Json::is_array) => {
            list.iter().map(spelled).collect::<Vec<_>>().join("; ")
        }
        Json::Array(list) => list.iter().map(spelled).collect::<Vec<_>>().join(", "),
        Json::Object(table) => {
            let pairs = table.iter().map(|(key, value)| format!("{key}={}", spelled(value)));
            pairs.collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', ';']).filter(|word| !word.is_empty())
}

pub fn parse_number(text: &str) -> Option<Json> {
    text.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite()).map(number)
}

/// The keys of one table.
pub struct Form<'a> {
    pub workspace: &'a mut Workspace,
    pub role: FileRole,
    pub table: Vec<KeySegment>,
    /// A bare mark, which is given its table by the first change.
    pub bare: Option<levelproof_editor_core::PieceId>,
    /// A piece whose keys are in the legend. They take the place of the table's.
    pub keyed: Option<(Coord, EditScope)>,
    /// How the last change to those went. One that the reader refuses is taken back.
    pub outcome: Option<Result<(), Problem>>,
    /// The table is a line of a legend, which may be only a name so far.
    pub is_legend_line: bool,
    /// Its keys are a script's names, which may be long, and in which a dot is no step into a table.
    pub has_script_names: bool,
}

impl<'a> Form<'a> {
    pub fn new(workspace: &'a mut Workspace, role: FileRole, table: &[KeySegment]) -> Self {
        Self {
            workspace,
            role,
            table: table.to_vec(),
            bare: None,
            keyed: None,
            outcome: None,
            is_legend_line: false,
            has_script_names: false,
        }
    }

    /// `key` may have dots, and numbers for places in a list.
    fn path(&self, key: &str) -> Vec<KeySegment> {
        if self.has_script_names {
            return [&self.table[..], &[key.into()]].concat();
        }
        let step =
            |step: &str| step.parse::<usize>().map_or_else(|_| step.into(), KeySegment::from);
        self.table.iter().cloned().chain(key.split('.').map(step)).collect()
    }

    pub fn get(&self, key: &str) -> Json {
        let Some(document) = self.workspace.document(self.role) else { return Json::Null };
        match self.keyed {
            Some((coord, _)) => document.piece_key(coord, &Vec::from_iter(key.split('.'))),
            None => document.get(&self.path(key)),
        }
    }

    /// Changes under one key are undone as one.
    pub fn change(&mut self, key: &str, edit: impl FnOnce(&mut Document)) {
        if let Some(bare) = self.bare {
            self.workspace.edit(self.role, |document| document.ensure_table(bare));
        }
        self.workspace.change(self.role, self.path(key), edit);
    }

    pub fn set(&mut self, key: &str, value: impl Into<Json>) {
        let path = self.path(key);
        if self.is_legend_line {
            return self.change(key, |document| document.set_in_line(&path, value.into()));
        }
        let Some((coord, scope)) = self.keyed else {
            return self.change(key, |document| document.set(&path, value));
        };
        let steps = Vec::from_iter(key.split('.'));
        self.change(key, |document| document.set_piece_key(coord, scope, &steps, &value.into()));
        self.outcome = Some(Ok(()));
        // A legend that cannot be read takes the map away, and this form with it.
        if self.workspace.document(self.role).is_none_or(|document| document.size() == (0, 0)) {
            let problem = self.workspace.level().err();
            self.outcome = problem.map(Err);
            self.change(key, |_| ());
        }
    }

    pub fn is_typing(&self, ui: &Ui, key: &str) -> bool {
        ui.memory(|memory| memory.has_focus(Id::unique(("field", (self.role, self.path(key))))))
    }

    /// A field whose text the caller applies.
    pub fn typed(&mut self, ui: &mut Ui, label: &str, key: &str, hint: &str) -> Option<String> {
        let width = if self.has_script_names { SCRIPT_LABEL_WIDTH } else { LABEL_WIDTH };
        row_of_width(ui, label, width, |ui, label| {
            line(ui, label, (self.role, self.path(key)), &spelled(&self.get(key)), hint)
        })
    }

    /// An empty field removes the key. Text that `parse` refuses puts back the value from before the typing.
    pub fn parsed(
        &mut self,
        ui: &mut Ui,
        label: &str,
        key: &str,
        hint: &str,
        parse: impl Fn(&str) -> Option<Json>,
    ) {
        let Some(typed) = self.typed(ui, label, key, hint) else { return };
        match if typed.trim().is_empty() { Some(Json::Null) } else { parse(&typed) } {
            Some(value) => self.set(key, value),
            None => self.change(key, |_| ()),
        }
    }

    pub fn number(&mut self, ui: &mut Ui, label: &str, key: &str, hint: &str) {
        self.parsed(ui, label, key, hint, parse_number);
    }

    /// A list of so many numbers.
    pub fn numbers(&mut self, ui: &mut Ui, label: &str, key: &str, count: usize, hint: &str) {
        let parse = |text: &str| parts(text).map(parse_number).collect::<Option<Vec<_>>>();
        self.parsed(ui, label, key, hint, |text| {
            parse(text).filter(|it| it.len() == count).map(Json::from)
        });
    }

    /// One number, or the least and the most.
    pub fn minutes(&mut self, ui: &mut Ui) {
        self.parsed(ui, "Minutes", "minutes", "about, or least, most", |text| {
            match &parts(text).map(parse_number).collect::<Option<Vec<_>>>()?[..] {
                [about] => Some(about.clone()),
                both @ [_, _] => Some(both.into()),
                _ => None,
            }
        });
    }

    /// A table of words, typed as `key=word`.
    pub fn pairs(&mut self, ui: &mut Ui, label: &str, key: &str, hint: &str) {
        let pair = |pair: &str| {
            let (key, word) = pair.split_once('=')?;
            Some((key.trim().to_owned(), word.trim().into())).filter(|_| !word.trim().is_empty())
        };
        self.parsed(ui, label, key, hint, |text| {
            let pairs = text.split(',').filter(|pair| !pair.trim().is_empty());
            pairs.map(pair).collect::<Option<Map<_, _>>>().map(Json::Object)
        });
    }

    /// Yes, no, or with no such key `usual`.
    pub fn flag(&mut self, ui: &mut Ui, label: &str, key: &str, usual: &str) {
        let current = self.get(key).as_bool().map_or(usual, |it| if it { "yes" } else { "no" });
        if let Some(option) = list(ui, label, self.path(key), current, &[usual, "yes", "no"]) {
            self.set(key, (option != usual).then_some(option == "yes"));
        }
    }

    pub fn word(&mut self, ui: &mut Ui, label: &str, key: &str, hint: &str) {
        self.parsed(ui, label, key, hint, |text| Some(text.into()));
    }

    pub fn words(&mut self, ui: &mut Ui, label: &str, key: &str, hint: &str) {
        self.parsed(ui, label, key, hint, |text| Some(parts(text).collect()));
    }

    /// A key that must stay, even while its field is empty.
    pub fn name(&mut self, ui: &mut Ui, label: &str, key: &str) {
        self.typed(ui, label, key, "").into_iter().for_each(|text| self.set(key, text));
    }

    /// Words for players, in English and then in the game's other language and any that the file
    /// has. With no hint, they must stay.
    pub fn text(&mut self, ui: &mut Ui, label: &str, key: &str, hint: Option<&str>) {
        let (text, path) = (self.get(key), self.path(key));
        let own = text.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        let usual = if spelled(&text).is_empty() { &["en"][..] } else { &["en", "es"] };
        for language in usual.iter().copied().chain(own.filter(|it| !usual.contains(it))) {
            let (label, hint_shown) = match language {
                "en" => (label.to_owned(), hint.unwrap_or_default()),
                "es" => ("in Spanish".to_owned(), "the same"),
                other => (format!("in {other}"), ""),
            };
            let is_plain = language == "en" && !text.is_object();
            let words = spelled(if is_plain { &text } else { &text[language] });
            let name = (self.role, &path, language);
            if let Some(words) = row(ui, &label, |ui, id| line(ui, id, name, &words, hint_shown)) {
                self.change(&format!("{key}.{language}"), |document| {
                    let text = translated(document.get(&path), language, &words);
                    let is_gone = hint.is_some() && spelled(&text).trim().is_empty();
                    document.set(&path, if is_gone { Json::Null } else { text });
                });
            }
        }
    }

    /// Gives what was chosen, if that is new. `usual` is shown while there is no such key.
    pub fn chosen(
        &mut self,
        ui: &mut Ui,
        label: &str,
        key: &str,
        usual: &str,
        options: &[&str],
    ) -> Option<String> {
        let current =
            Some(spelled(&self.get(key))).filter(|it| !it.is_empty()).unwrap_or(usual.into());
        list(ui, label, self.path(key), &current, options)
    }

    /// Choosing `usual` removes the key.
    pub fn choice(&mut self, ui: &mut Ui, label: &str, key: &str, usual: &str, options: &[&str]) {
        let options: Vec<_> = [usual]
            .into_iter()
            .filter(|it| !it.is_empty())
            .chain(options.iter().copied())
            .collect();
        if let Some(option) = self.chosen(ui, label, key, usual, &options) {
            self.set(key, Some(option).filter(|option| option != usual));
        }
    }
}

/// A list to choose from, which gives what was chosen if that is new.
pub fn list(
    ui: &mut Ui,
    label: &str,
    name: impl Hash + Debug,
    current: &str,
    options: &[&str],
) -> Option<String> {
    row(ui, label, |ui, label| {
        let list = ComboBox::from_id_salt(name).width(ui.available_width()).truncate();
        let list = list.selected_text(current).show_ui(ui, |ui| {
            let is_clicked =
                |&option: &&str| ui.selectable_label(current == option, option).clicked();
            options.iter().copied().filter(is_clicked).collect::<Vec<_>>().pop()
        });
        list.response.labelled_by(label);
        list.inner.flatten().filter(|&option| option != current).map(str::to_owned)
    })
}

/// A checkbox that gives its new state when it is clicked.
pub fn switch(ui: &mut Ui, label: &str, mut is_on: bool) -> Option<bool> {
    ui.checkbox(&mut is_on, label).changed().then_some(is_on)
}
