//! Plans from their text to their findings. Each rule meets a plan that trips it, and a near twin.

mod advice;
mod causes;
mod examples;
mod faults;
mod locks;
mod reading;
mod support;
