//! Plans from their text to their findings. Each rule meets a plan that trips it, and a near twin.

mod advice;
mod examples;
mod faults;
mod reading;
mod support;
