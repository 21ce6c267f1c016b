//! The puzzle's words.

use super::{Phrase, declare};

declare! {
    MOVES_LEFT "Moves left" "Quedan"
    MOVES "Moves" "Pasos"
    HAS_KEY "Key" "Llave"
    KEY_HELP "{} undo · {} redo · {} restart · {} hint" "{} deshace · {} rehace · {} reinicia · {} pista"
    MOVE_HELP "To move: {}, {}, {}, {}" "Muévete: {}, {}, {}, {}"
    PAD_HELP "L undo · R redo · Select restart · Y hint" "L deshace · R rehace · Select reinicia · Y pista"
    POINTER_HELP "Tap or swipe on the board to move" "Toca o desliza en el tablero para moverte"
    REACH_NPC "Reach the guardian. Walk into things to push them." "Llega hasta el guardián. Camina contra algo para empujarlo."
    FILL_TARGETS "Push every crate onto a star." "Empuja cada caja hasta una estrella."
    OUT_OF_MOVES "Out of moves! Undo, or restart." "¡Sin movimientos! Deshaz o reinicia."
    STABBED "Ouch! Spikes cost an extra move." "¡Ay! Los pinchos cuestan un movimiento más."
    NEEDS_KEY "Locked. It needs a key." "Cerrado. Hace falta una llave."
    THINKING "Thinking…" "Pensando…"
    GO_LEFT "Hint: go left." "Pista: ve a la izquierda."
    GO_UP "Hint: go up." "Pista: ve hacia arriba."
    GO_RIGHT "Hint: go right." "Pista: ve a la derecha."
    GO_DOWN "Hint: go down." "Pista: ve hacia abajo."
    UNDO_ONE "There is no way to win from here. Undo once." "Desde aquí no se puede ganar. Deshaz una vez."
    UNDO_MANY "There is no way to win from here. Undo {} times, or press Rewind." "Desde aquí no se puede ganar. Deshaz {} veces, o pulsa Volver."
    UNDO_AT_LEAST "There is no way to win from here. Undo at least {}." "Desde aquí no se puede ganar. Deshaz al menos {}."
    REWIND "Rewind" "Volver"
    REWIND_HELP "{} rewinds past the mistake" "{} vuelve a antes del error"
    REWOUND "You can win from here. Redo brings your moves back." "Desde aquí se puede ganar. Rehacer te devuelve tus pasos."
    HOPELESS "This level cannot be won, even from its start." "Este nivel no se puede ganar, ni desde el principio."
    NO_HINT "This one is too hard for a quick hint." "Este es demasiado difícil para una pista rápida."
    WON "You made it!" "¡Lo lograste!"
    NEW_BEST "You made it, and that is a new best!" "¡Lo lograste, y es un nuevo récord!"
    SCORE "Moves: {} · Best: {}" "Movimientos: {} · Récord: {}"
}
