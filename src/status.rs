//! How a command ends, and the exit code for that.

use levelproof_formats::Problem;
use std::io;
use std::process::ExitCode;

/// From the best to the worst. A run exits with the worst status of any of its levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    Unknown,
    Failed,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::Failed => 1,
            Status::BadInput => 2,
            Status::Unknown => 3,
        })
    }
}

/// What stops a command before it has done its job.
pub enum Failure {
    Input(Problem),
    /// Standard output cannot be written.
    Output(io::Error),
}

pub type Outcome = Result<Status, Failure>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
