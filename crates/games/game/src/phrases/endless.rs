//! The words of endless mode.

use super::{Phrase, declare};

declare! {
    ABOUT_ENDLESS "New puzzles, made as you play and harder with each win. Every one can be beaten." "Niveles creados al momento, más difíciles con cada victoria. Todos se pueden ganar."
    CHOOSE_START "Choose where to start" "Elige por dónde empezar"
    START_AFRESH "Or start afresh" "O empieza de nuevo"
    EASY "Easy" "Fácil"
    MEDIUM "Medium" "Media"
    HARD "Hard" "Difícil"
    WINS "Puzzles solved: {}" "Niveles resueltos: {}"
    MAKING "Making a puzzle of {} moves, and proving that it can be beaten…" "Creando un nivel de {} movimientos y comprobando que se gana…"
    OWN_PUZZLE "Puzzle {} · Code {}" "Nivel {} · Código {}"
    SHARED_PUZZLE "Code {}" "Código {}"
    SHARE_CODE "The shortest way takes {} moves.\nChallenge a friend with this code:" "El camino más corto son {} pasos.\nReta a alguien con este código:"
    ENTER_CODE "Enter a code" "Usar un código"
    ABOUT_CODES "A friend's code gives you the same puzzle." "Con el mismo código sale el mismo nivel."
    MISTYPED "That is not a code. Check each letter." "Ese código no existe. Revisa cada letra."
    OTHER_VERSION "That code is for another version of levelproof." "Ese código es de otra versión de levelproof."
    NO_SUCH_PUZZLE "No puzzle has that code. Check each letter." "Ningún nivel tiene ese código. Revisa cada letra."
    PLAY "Play" "Jugar"
    ASK_START_AFRESH "Start afresh?" "¿Empezar de nuevo?"
    START_AFRESH_DROPS "You will lose the puzzle in hand and your moves in it. Your count of puzzles solved is kept." "Perderás el nivel actual y sus movimientos. Se conserva la cuenta de niveles resueltos."
    ASK_SKIP "Skip this puzzle?" "¿Saltar este nivel?"
    SKIP_DROPS "You will lose your moves in it, and get another that is as hard." "Perderás sus movimientos y tendrás otro igual de difícil."
    SKIP_IT "Skip it" "Saltarlo"
    SHARE "Share" "Compartir"
    COPY_LINK "Copy link" "Copiar enlace"
    COPIED "Copied. Paste it to a friend." "Copiado. Pégalo en un mensaje."
    PASTE "Paste" "Pegar"
    NO_CODE_IN_IT "There is no code in that text or link." "No hay ningún código en ese texto o enlace."
}
