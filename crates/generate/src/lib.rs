//! Levels from a seed and a wish, kept only when proved.
