//! A level's `[legend]`: the marks that it gives to springs, doors and other pieces that have
//! settings.

/// The marks of every platform game, for a game file, which may have given them other meanings.
const USUAL: [(char, &str); 14] = [
    ('#', "wall"),
    ('.', "shadow"),
    ('L', "light"),
    ('@', "start"),
    ('P', "checkpoint"),
    ('X', "exit"),
    ('=', "one-way"),
    ('+', "light-platform"),
    ('^', "spikes"),
    ('H', "ladder"),
    ('W', "watcher"),
    ('C', "clue"),
    ('T', "terminal"),
    ('o', "pickup"),
];

/// Marks for when those that suit a piece are taken. Accented letters come after them.
const SPARE: &str = "123456789fghijlmnqrtuvxyFGIJMNQRUVY";

#[derive(Default)]
pub(crate) struct Legend(Vec<(char, String)>);

impl Legend {
    /// The mark for a thing with some keys, such as `speed = 700`. A new one is the first of
    /// `preferred_marks` that is free.
    pub(crate) fn mark(&mut self, preferred_marks: &str, thing: &str, keys: &[String]) -> char {
        let entry = match keys {
            [] => format!("\"{thing}\""),
            _ => format!("{{ thing = \"{thing}\", {} }}", keys.join(", ")),
        };
        if let Some(&(mark, _)) = self.0.iter().find(|(_, known)| *known == entry) {
            return mark;
        }
        let is_free = |mark: &char| self.0.iter().all(|(taken, _)| taken != mark);
        let mut marks = preferred_marks.chars().chain(SPARE.chars()).chain('Ā'..);
        let mark = marks.find(is_free).expect("a level has fewer pieces than there are letters");
        self.0.push((mark, entry));
        mark
    }

    /// The `[legend]` table after a blank line, or nothing if it would be empty. With `has_usual`
    /// it also lists the usual marks.
    pub(crate) fn table(&self, has_usual: bool) -> String {
        let usual = USUAL.iter().filter(|_| has_usual);
        let usual = usual.map(|(mark, thing)| format!("'{mark}' = \"{thing}\"\n"));
        let own = self.0.iter().map(|(mark, entry)| format!("'{mark}' = {entry}\n"));
        let lines: String = usual.chain(own).collect();
        if lines.is_empty() { lines } else { format!("\n[legend]\n{lines}") }
    }
}
