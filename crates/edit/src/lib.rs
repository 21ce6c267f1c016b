//! What the editor does without a window: edits, saving, and proofs in the background.
