//! The shell's own words. A campaign's are in its file.

use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

/// Keys whose names in a settings file are too long for a button, or not what the key shows.
#[rustfmt::skip]
const SHORT_KEY_NAMES: [(&str, &str); 25] = [
    ("Escape", "Esc"), ("PageUp", "PgUp"), ("PageDown", "PgDn"),
    ("ShiftLeft", "Shift"), ("ShiftRight", "R Shift"), ("ControlLeft", "Ctrl"), ("ControlRight", "R Ctrl"),
    ("Colon", ":"), ("Semicolon", ";"), ("Comma", ","), ("Period", "."),
    ("Minus", "-"), ("Plus", "+"), ("Equals", "="),
    ("Slash", "/"), ("Backslash", "\\"), ("Pipe", "|"),
    ("Questionmark", "?"), ("Exclamationmark", "!"), ("Backtick", "`"), ("Quote", "'"),
    ("OpenBracket", "["), ("CloseBracket", "]"),
    ("OpenCurlyBracket", "{"), ("CloseCurlyBracket", "}"),
];

impl Language {
    /// From a locale such as `es-MX`.
    pub(crate) fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("es") {
            Self::Spanish
        } else {
            Self::English
        }
    }

    pub(crate) fn code(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    pub(crate) fn other(self) -> Self {
        [Self::Spanish, Self::English][self as usize]
    }

    /// A key's name as it is printed on the key.
    pub(crate) fn key_name(self, key: &str) -> &str {
        let phrase = match key {
            "Left" => Phrase::Left,
            "Up" => Phrase::Up,
            "Right" => Phrase::Right,
            "Down" => Phrase::Down,
            "Enter" => Phrase::EnterKey,
            "Space" => Phrase::SpaceKey,
            "Backspace" => Phrase::BackspaceKey,
            _ => {
                let short = SHORT_KEY_NAMES.iter().find(|(name, _)| *name == key);
                return short.map_or(key, |(_, short)| short);
            }
        };
        phrase.words(self)
    }
}

macro_rules! phrases {
    ($($name:ident $english:literal $spanish:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Phrase { $($name),+ }
        const WORDS: &[[&str; 2]] = &[$([$english, $spanish]),+];
    };
}

impl Phrase {
    pub(crate) fn words(self, language: Language) -> &'static str {
        WORDS[self as usize][language as usize]
    }

    /// Puts a value in place of each `{}`.
    pub(crate) fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let values = values.iter().map(ToString::to_string).chain([String::new()]);
        self.words(language)
            .split("{}")
            .zip(values)
            .map(|(words, value)| words.to_owned() + &value)
            .collect()
    }
}

phrases! {
    Tagline "Design a level, play it, and know that it can be beaten." "Diseña un nivel, juégalo y comprueba que se gana."
    PuzzleBlurb "A push puzzle in {} levels" "Un rompecabezas en {} niveles"
    PlatformBlurb "A platformer in {} levels" "Plataformas en {} niveles"
    ShortPlatformBlurb "The platformer in {} short level" "Plataformas en {} nivel corto"
    Editor "Editor" "Editor"
    Continue "Continue" "Continuar"
    NewGame "New game" "Nueva partida"
    Level "Level {}" "Nivel {}"
    Levels "Levels" "Niveles"
    Credits "Credits" "Créditos"
    Settings "Settings" "Ajustes"
    Back "Back" "Volver"
    Quit "Quit" "Salir"
    Paused "Paused" "Pausa"
    Resume "Resume" "Seguir"
    ToTitle "Title screen" "Pantalla de título"
    Language "Language" "Idioma"
    LanguageName "English" "Español"
    Effects "Sound" "Sonido"
    Music "Music" "Música"
    Fullscreen "Fullscreen" "Pantalla completa"
    ReducedMotion "Reduced motion" "Menos movimiento"
    On "On" "Sí"
    Off "Off" "No"
    Keys "Keys" "Teclas"
    UsualKeys "Reset keys" "Restablecer"
    PressKey "Press the new key, or Esc to cancel" "Pulsa la nueva tecla, o Esc para cancelar"
    Left "Left" "Izquierda"
    Up "Up" "Arriba"
    Right "Right" "Derecha"
    Down "Down" "Abajo"
    EnterKey "Enter" "Intro"
    SpaceKey "Space" "Espacio"
    BackspaceKey "Backspace" "Retroceso"
    Choose "Choose" "Elegir"
    Menu "Menu" "Menú"
    Undo "Undo" "Deshacer"
    Redo "Redo" "Rehacer"
    Restart "Restart" "Reiniciar"
    Hint "Hint" "Pista"
    MovesLeft "Moves left" "Quedan"
    Moves "Moves" "Pasos"
    Best "Best: {}" "Récord: {}"
    HasKey "Key" "Llave"
    Locked "Locked" "Cerrado"
    Watch "Watch best run" "Ver el récord"
    Watching "This is your best run." "Esta es tu mejor partida."
    Again "Again" "Otra vez"
    Page "Page {} of {}" "Página {} de {}"
    Question "{} of {}" "{} de {}"
    KeyHelp "{} undo · {} redo · {} restart · {} hint" "{} deshace · {} rehace · {} reinicia · {} pista"
    MoveHelp "To move: {}, {}, {}, {}" "Muévete: {}, {}, {}, {}"
    PadHelp "L undo · R redo · Select restart · Y hint" "L deshace · R rehace · Select reinicia · Y pista"
    PointerHelp "Tap or swipe on the board to move" "Toca o desliza en el tablero para moverte"
    ReachNpc "Reach the guardian. Walk into things to push them." "Llega hasta el guardián. Camina contra algo para empujarlo."
    FillTargets "Push every crate onto a star." "Empuja cada caja hasta una estrella."
    OutOfMoves "Out of moves! Undo, or restart." "¡Sin movimientos! Deshaz o reinicia."
    Stabbed "Ouch! Spikes cost an extra move." "¡Ay! Los pinchos cuestan un movimiento más."
    NeedsKey "Locked. It needs a key." "Cerrado. Hace falta una llave."
    Thinking "Thinking…" "Pensando…"
    GoLeft "Hint: go left." "Pista: ve a la izquierda."
    GoUp "Hint: go up." "Pista: ve hacia arriba."
    GoRight "Hint: go right." "Pista: ve a la derecha."
    GoDown "Hint: go down." "Pista: ve hacia abajo."
    UndoOne "There is no way to win from here. Undo once." "Desde aquí no se puede ganar. Deshaz una vez."
    UndoMany "There is no way to win from here. Undo {} times." "Desde aquí no se puede ganar. Deshaz {} veces."
    UndoAtLeast "There is no way to win from here. Undo at least {}." "Desde aquí no se puede ganar. Deshaz al menos {}."
    Hopeless "This level cannot be won, even from its start." "Este nivel no se puede ganar, ni desde el principio."
    NoHint "This one is too hard for a quick hint." "Este es demasiado difícil para una pista rápida."
    Won "You made it!" "¡Lo lograste!"
    NewBest "You made it, and that is a new best!" "¡Lo lograste, y es un nuevo récord!"
    Solved "Level complete!" "¡Nivel superado!"
    AllSolved "That was the last level. Well done!" "Ese era el último nivel. ¡Bien hecho!"
    Score "Moves: {} · Best: {}" "Movimientos: {} · Récord: {}"
    WrongAnswer "That is not right. The level starts again." "No es correcto. El nivel vuelve a empezar."
    Endless "Endless" "Sin fin"
    AboutEndless "New puzzles, made as you play and harder with each win. Every one can be beaten." "Niveles creados al momento, más difíciles con cada victoria. Todos se pueden ganar."
    ChooseStart "Choose where to start" "Elige por dónde empezar"
    StartAfresh "Or start afresh" "O empieza de nuevo"
    Easy "Easy" "Fácil"
    Medium "Medium" "Media"
    Hard "Hard" "Difícil"
    Wins "Puzzles solved: {}" "Niveles resueltos: {}"
    Making "Making a puzzle of {} moves, and proving that it can be beaten…" "Creando un nivel de {} movimientos y comprobando que se gana…"
    OwnPuzzle "Puzzle {} · Code {}" "Nivel {} · Código {}"
    SharedPuzzle "Code {}" "Código {}"
    ShareCode "The shortest way takes {} moves.\nChallenge a friend with the code {}." "El camino más corto son {} pasos.\nReta a alguien con el código {}."
    SkipPuzzle "Skip this puzzle" "Saltar este nivel"
    EnterCode "Enter a code" "Usar un código"
    AboutCodes "A friend's code gives you the same puzzle." "Con el mismo código sale el mismo nivel."
    Mistyped "That is not a code. Check each letter." "Ese código no existe. Revisa cada letra."
    OtherVersion "That code is for another version of levelproof." "Ese código es de otra versión de levelproof."
    NoSuchPuzzle "No puzzle has that code. Check each letter." "Ningún nivel tiene ese código. Revisa cada letra."
    Play "Play" "Jugar"
    Jump "Jump" "Saltar"
    Dash "Dash" "Impulso"
    Use "Use" "Usar"
    Talk "Talk" "Hablar"
    Codex "Codex" "Códice"
    Stick "Stick" "Palanca"
    EmptyCodex "No glyphs yet. Read a plate while you stand in sunlight." "Aún no hay glifos. Lee una placa mientras te da el sol."
    ToCheckpoint "Last checkpoint" "Último control"
    RestartLevel "Restart level" "Reiniciar nivel"
    ToMove "{} move" "{} mover"
    ToJump "{} jump" "{} saltar"
    ToDash "{} dash" "{} impulso"
    ToUse "{} use" "{} usar"
    ToClimb "{} climb" "{} trepar"
    Assists "Assists" "Ayudas"
    GameSpeed "Game speed" "Velocidad"
    NoDrain "No drain in shadow" "La sombra no agota"
    Harmless "Harmless Watchers" "Vigías inofensivos"
    ShowRoute "Show the route" "Mostrar el camino"
    Ghost "Ghost of best run" "Fantasma del récord"
    Timer "Timer" "Cronómetro"
    Searching "Finding a way…" "Buscando un camino…"
    NoRoute "No way was found from here." "No se encontró un camino desde aquí."
    CheckpointTaken "Checkpoint" "Punto de control"
    GlyphMeans "means {}" "es la {}"
    TooDark "Too dark to read." "Está demasiado oscuro para leer."
    ExitShut "Shut. A terminal opens it." "Cerrado. Se abre desde un terminal."
    ExitWaits "Shut. Items still to find: {}" "Cerrado. Objetos por encontrar: {}"
    CollectOne "Collect the item to win." "Recoge el objeto para ganar."
    CollectAll "Collect all {} items to win." "Recoge los {} objetos para ganar."
    CollectOneThenExit "Collect the item, then reach the exit." "Recoge el objeto y llega a la salida."
    CollectAllThenExit "Collect all {} items, then reach the exit." "Recoge los {} objetos y llega a la salida."
    ExitOpen "You have everything. Now reach the exit." "Ya lo tienes todo. Ahora llega a la salida."
    DoorShut "Shut. Look for its sign." "Cerrado. Busca su símbolo."
    GoThrough "Go through" "Entrar"
    AirJump "Jump again in the air" "Saltar otra vez en el aire"
    WallJump "Jump off walls" "Saltar desde las paredes"
    AimedDash "Dash, aimed with up and down" "Impulso, dirigido con arriba y abajo"
    DropThrough "Hold down to drop through a platform." "Mantén abajo para bajar de una plataforma."
    NewMove "New move: {}" "Nuevo movimiento: {}"
    Tuned "You move differently now." "Ahora te mueves de otra forma."
    RanOut "Out of charge. Sunlight refills it." "Sin carga. El sol la repone."
    Caught "Seen. Watchers cannot see into shadow." "Te han visto. Los vigías no ven en la sombra."
    Terminal "Terminal" "Terminal"
    SpellIt "Spell the word." "Deletrea la palabra."
    WrongWord "That is not the word. Try again." "Esa no es la palabra. Prueba otra vez."
    Erase "Erase" "Borrar"
    Send "Send" "Enviar"
    Time "Time" "Tiempo"
    BestTime "Best" "Récord"
    Deaths "Deaths" "Caídas"
    Sparks "Sparks" "Chispas"
    Collected "Collected" "Recogidos"
    Assisted "{} assisted" "{} con ayuda"
    NewRecord "New best!" "¡Nuevo récord!"
    AllDone "Every level complete!" "¡Todos los niveles superados!"
    TheEnd "That is the end of {}.\nThanks for playing!" "Aquí termina {}.\n¡Gracias por jugar!"
    Recording "REC" "REC"
    ForDesigner "For the designer" "Para quien lo diseñó"
    AskMeter "Did you understand why your charge went up in some places and down in others?" "¿Entendiste por qué tu carga subía en unos sitios y bajaba en otros?"
    AtOnce "Yes, at once" "Sí, enseguida"
    AfterAWhile "After a while" "Al cabo de un rato"
    NotReally "Not really" "La verdad es que no"
    AskAnchors "Some platforms are solid only in light. Did you spot their faint outlines before you jumped?" "Hay plataformas que solo son sólidas con luz. ¿Viste su contorno tenue antes de saltar?"
    EveryTime "Yes, every time" "Sí, siempre"
    Sometimes "Only sometimes" "Solo a veces"
    NeverSaw "No, I never saw them" "No, nunca lo vi"
    AskPause "The world stops while you are at a terminal. How did that feel?" "El mundo se detiene mientras usas un terminal. ¿Qué te pareció?"
    WelcomeRest "A welcome rest" "Un buen respiro"
    DidNotMind "I did not mind" "Me dio igual"
    BrokeRhythm "It broke my rhythm" "Me cortó el ritmo"
    Skip "Skip" "Omitir"
    SkipAll "Skip all" "Omitir todo"
    Ending "Ending" "Final"
    InProgress "In progress" "A medias"
    OlderVersion "Older version" "Versión anterior"
    Cancel "Cancel" "Cancelar"
    StartOver "Start over" "Empezar de nuevo"
    AskNewGame "Start a new game?" "¿Empezar una partida nueva?"
    NewGameDrops "You will lose your place and any unfinished attempts. Open levels and best runs are kept." "Perderás tu avance y los intentos a medias. Se conservan los niveles abiertos y los récords."
    AskStartAfresh "Start afresh?" "¿Empezar de nuevo?"
    StartAfreshDrops "You will lose the puzzle in hand and your moves in it. Your count of puzzles solved is kept." "Perderás el nivel actual y sus movimientos. Se conserva la cuenta de niveles resueltos."
    AskSkip "Skip this puzzle?" "¿Saltar este nivel?"
    SkipDrops "You will lose your moves in it, and get another that is as hard." "Perderás sus movimientos y tendrás otro igual de difícil."
    SkipIt "Skip it" "Saltarlo"
    AskRestart "Restart the level?" "¿Reiniciar el nivel?"
    RestartDrops "You will lose your checkpoint, and go back to the level's start." "Perderás tu punto de control y volverás al principio del nivel."
    AskResetKeys "Reset the keys?" "¿Restablecer las teclas?"
    ResetKeysDrops "Every key that you have changed goes back to the usual one." "Todas las teclas que has cambiado volverán a ser las de siempre."
    LevelChanged "Your saved attempt was made in an older version of this level, so the level starts afresh." "Tu intento guardado es de una versión anterior de este nivel, así que el nivel empieza de nuevo."
    PlayedElsewhere "This game has been played further in another window. Choose Continue to go on from there." "La partida ha avanzado en otra ventana. Elige Continuar para seguir desde allí."
    Damaged "{} is damaged, and has been set aside as {}." "{} está dañado, y se ha apartado como {}."
    Newer "{} comes from a newer levelproof, and has been set aside as {}." "{} es de un levelproof más nuevo, y se ha apartado como {}."
    NewerGame "{} comes from a newer version of this game, and has been set aside as {}." "{} es de una versión más nueva de este juego, y se ha apartado como {}."
    Restored "Its previous copy is in use." "Se usa su copia anterior."
    CannotSave "You can play on, but {} cannot be saved: {}" "Puedes seguir jugando, pero no se puede guardar {}: {}"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_take_the_same_values() {
        for [english, spanish] in WORDS {
            assert_eq!(english.matches("{}").count(), spanish.matches("{}").count(), "{english}");
        }
    }

    #[test]
    fn a_value_that_looks_like_a_blank_stays_text() {
        assert_eq!(Phrase::Page.fill(Language::English, &[&"{}", &2]), "Page {} of 2");
    }
}
