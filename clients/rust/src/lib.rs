//! Write Floodline bots in Rust. Each game has a module: start at [`soup`].

mod ending;
mod link;
mod proto;
mod session;
pub mod soup;

/// Random numbers. The main thread's are seeded by the server, so a game can be played again.
pub use fastrand as random;
