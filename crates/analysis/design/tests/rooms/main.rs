//! Holds each room of the `signal` and `slice` campaigns to what it is meant to teach.

mod corridor;
mod first_signal;
mod last_transmission;
mod lessons;
mod race;
mod slice;
mod support;
mod watcher_hall;
