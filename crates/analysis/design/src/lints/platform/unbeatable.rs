//! The `unbeatable` rule, for platform levels.

use crate::kinds::platform::Lint;
use levelproof_platform::{Proof, Stop};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    match lint.proof {
        Proof::Beatable(_) => {}
        Proof::Unknown(unsettled) => return Err(unsettled.stop),
        Proof::Unbeatable(obstacle) => {
            lint.report(obstacle.at, obstacle.why.clone(), &obstacle.fix);
        }
    }
    Ok(())
}
