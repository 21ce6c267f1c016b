//! The backdrops of platform levels.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The backdrop and stone that a platform level is drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Scenery {
    #[default]
    Station,
    Hall,
    Summit,
    Dunes,
    Canyon,
    Cistern,
    Foundry,
    Observatory,
    Eclipse,
}

impl Scenery {
    /// Each one as a file spells it. A generator's seed picks by position.
    pub const NAMES: [&str; 9] = [
        "station",
        "hall",
        "summit",
        "dunes",
        "canyon",
        "cistern",
        "foundry",
        "observatory",
        "eclipse",
    ];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_the_sceneries_are_those_that_a_file_may_use() {
        assert_eq!(schemars::schema_for!(Scenery).get("enum"), Some(&Scenery::NAMES.into()));
    }
}
