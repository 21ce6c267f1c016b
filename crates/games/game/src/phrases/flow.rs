//! Words of the screens between a campaign's levels.

use super::{Phrase, declare};

declare! {
    NEW_GAME "New game" "Nueva partida"
    CREDITS "Credits" "Créditos"
    LOCKED "Locked" "Cerrado"
    WATCH "Watch best run" "Ver el récord"
    PAGE "Page {} of {}" "Página {} de {}"
    ALL_SOLVED "That was the last level. Well done!" "Ese era el último nivel. ¡Bien hecho!"
    WRONG_ANSWER "That is not right. The level starts again." "No es correcto. El nivel vuelve a empezar."
    SKIP_PUZZLE "Skip this puzzle" "Saltar este nivel"
    THE_END "That is the end of {}.\nThanks for playing!" "Aquí termina {}.\n¡Gracias por jugar!"
    ENDING "Ending" "Final"
    YOUR_MOVES "Your moves" "Tus movimientos"
    BEST_COLUMN "Best" "Récord"
    BUDGET_COLUMN "Limit" "Límite"
    TOTAL "Total" "Total"
    ALL_LEVELS "All {} levels" "Los {} niveles"
    IN_PROGRESS "In progress" "A medias"
    OLDER_VERSION "Older version" "Versión anterior"
    ASK_NEW_GAME "Start a new game?" "¿Empezar una partida nueva?"
    NEW_GAME_DROPS "You will lose your place and any unfinished attempts. Open levels and best runs are kept." "Perderás tu avance y los intentos a medias. Se conservan los niveles abiertos y los récords."
    LEVEL_CHANGED "Your saved attempt was made in an older version of this level, so the level starts afresh." "Tu intento guardado es de una versión anterior de este nivel, así que el nivel empieza de nuevo."
}
