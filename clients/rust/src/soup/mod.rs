//! Soup. Every robot runs its own copy of the program, and they share only the blockchain.
//!
//! ```no_run
//! use floodline_sdk::soup::{self, Direction, Robot, Wake};
//!
//! fn run(robot: &Robot) -> soup::Result {
//!     loop {
//!         if robot.can_mine(Direction::Center) {
//!             robot.mine(Direction::Center)?;
//!         }
//!         robot.sleep(&[Wake::Ready]);
//!     }
//! }
//!
//! soup::play(run);
//! ```

mod error;
pub mod facts;
mod geometry;
mod indicators;
mod pieces;
mod robot;
mod senses;
mod sightings;
mod turn;

pub use error::{Error, ErrorKind, Result};
pub use geometry::{CARDINALS, COMPASS, Location};
pub use indicators::Color;
pub use pieces::Specs;
pub use robot::{Robot, Wake};
pub use sightings::{Message, RobotInfo, Tile, Transaction};

pub use crate::proto::soup::{Direction, RefusalReason, RobotType, Team};
use crate::{ending, session::Session};

/// Plays one robot's life with `run`, and ends the process when the robot is out of the game.
///
/// If `run` returns or panics, the robot is destroyed, and the match reports the cause.
pub fn play<E: std::fmt::Display>(run: impl FnOnce(&Robot) -> Result<(), E>) -> ! {
    let robot = Robot::new(Session::join("soup"));
    let (next, error) = ending::run_to_end(|| run(&robot));
    robot.turn.into_inner().finish(next, error)
}
