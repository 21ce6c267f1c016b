//! `solve --trace`.
