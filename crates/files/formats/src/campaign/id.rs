//! The ids that new campaigns are given.

/// Tells these ids from ones that a designer chose.
const PREFIX: &str = "lp-";

/// An id that no other campaign has.
pub fn new_campaign_id() -> String {
    format!("{PREFIX}{:016x}", fastrand::u64(..))
}

/// Whether an id came from [`new_campaign_id`], so that its campaign never went without one.
pub fn is_original_id(id: &str) -> bool {
    id.strip_prefix(PREFIX).is_some_and(|digits| u64::from_str_radix(digits, 16).is_ok())
}
