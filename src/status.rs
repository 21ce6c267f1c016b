//! How a command ends.

use crate::output::text;
use levelproof_formats::Problem;
use std::io;
use std::process::ExitCode;

/// In rising order of weight: a run ends with the heaviest that any level earned.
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

impl Failure {
    pub fn report(self) -> Status {
        match self {
            Self::Input(problem) => text::complain(&problem),
            // Whoever closed the pipe has read all they want.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Self::Output(error) => {
                text::complain(&Problem::new("standard output", format!("cannot write: {error}")))
            }
        }
        Status::BadInput
    }
}
