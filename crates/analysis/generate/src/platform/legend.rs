//! The marks that a level gives to its springs, doors and other pieces with keys.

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
pub(super) struct Legend(Vec<(char, String)>);

impl Legend {
    /// The mark for a thing with some keys, such as `speed = 700`. A new one is the first of
    /// `suited` that is free.
    pub(super) fn mark(&mut self, suited: &str, thing: &str, keys: &[String]) -> char {
        let entry = match keys {
            [] => format!("\"{thing}\""),
            _ => format!("{{ thing = \"{thing}\", {} }}", keys.join(", ")),
        };
        if let Some(&(mark, _)) = self.0.iter().find(|(_, known)| *known == entry) {
            return mark;
        }
        let is_free = |mark: &char| self.0.iter().all(|(taken, _)| taken != mark);
        let mut marks = suited.chars().chain(SPARE.chars()).chain('Ā'..);
        let mark = marks.find(is_free).expect("a level has fewer pieces than there are letters");
        self.0.push((mark, entry));
        mark
    }

    /// The `[legend]` table after a blank line, or nothing if it would be empty.
    pub(super) fn table(&self, has_usual: bool) -> String {
        let usual = USUAL.iter().filter(|_| has_usual);
        let usual = usual.map(|(mark, thing)| format!("'{mark}' = \"{thing}\"\n"));
        let own = self.0.iter().map(|(mark, entry)| format!("'{mark}' = {entry}\n"));
        let lines: String = usual.chain(own).collect();
        if lines.is_empty() { lines } else { format!("\n[legend]\n{lines}") }
    }
}
