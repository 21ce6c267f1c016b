//! One command to a file.

pub mod check;
pub mod compare;
pub mod completions;
pub mod controller;
pub mod edit;
pub mod explain;
pub mod export;
pub mod generate;
pub mod init;
pub mod metrics;
pub mod play;
pub mod prove;
pub mod render;
pub mod replay;
pub mod report;
pub mod schema;
pub mod solve;
pub mod tiled;
pub mod tune;
pub mod watch;
