//! Graphs: capturing work once, and replaying it with one call.
//!
//! A capture records on one private stream. Each submission becomes a [`Step`](step::Step), and before it
//! the stream's dependencies are set to exactly the steps that it follows: its branch's last, those that
//! its accesses conflict with, and explicit ones. So branches need no streams or events of their own.
//!
//! What must stay true:
//! - A graph owns a share of everything that any of its nodes can touch, even after a failed call.
//! - A replay declares all of that, so it is ordered like any other submission.
//! - Nothing in a capture touches a live tracker, since nothing in it has run.
//! - Each submission that succeeds is also an [`Act`](crate::late::Act), by which a replay passes late failures on.

mod capture;
mod conditional;
mod promise;
mod raw;
mod recording;
mod replay;
mod scratch;
mod step;
mod update;

pub use capture::Node;
pub(crate) use recording::Branch;
pub use replay::Graph;
pub use scratch::Arena;
pub(crate) use scratch::Lease;
pub use update::Update;
