//! The panels and canvas of the level editor.
