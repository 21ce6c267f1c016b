//! The words of a recorded playtest.

use super::{Phrase, declare};

declare! {
    ASK_METER "Did you understand why your charge went up in some places and down in others?" "¿Entendiste por qué tu carga subía en unos sitios y bajaba en otros?"
    AT_ONCE "Yes, at once" "Sí, enseguida"
    AFTER_A_WHILE "After a while" "Al cabo de un rato"
    NOT_REALLY "Not really" "La verdad es que no"
    ASK_ANCHORS "Some platforms are solid only in light. Did you spot their faint outlines before you jumped?" "Hay plataformas que solo son sólidas con luz. ¿Viste su contorno tenue antes de saltar?"
    EVERY_TIME "Yes, every time" "Sí, siempre"
    SOMETIMES "Only sometimes" "Solo a veces"
    NEVER_SAW "No, I never saw them" "No, nunca lo vi"
    ASK_PAUSE "The world stops while you are at a terminal. How did that feel?" "El mundo se detiene mientras usas un terminal. ¿Qué te pareció?"
    WELCOME_REST "A welcome rest" "Un buen respiro"
    DID_NOT_MIND "I did not mind" "Me dio igual"
    BROKE_RHYTHM "It broke my rhythm" "Me cortó el ritmo"
    RECORDING "REC" "REC"
    FOR_DESIGNER "For the designer" "Para quien lo diseñó"
    SKIP "Skip" "Omitir"
    SKIP_ALL "Skip all" "Omitir todo"
}
