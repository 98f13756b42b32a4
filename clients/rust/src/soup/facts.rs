//! Numbers from the rule book, for planning. The server alone decides what is legal.

/// The most tiles that a map has on a side.
pub const MAX_MAP_SIZE: usize = 64;
/// The round after which a game is decided by its tiebreaks.
pub const LAST_ROUND: i32 = 9999;
/// The soup that one action mines.
pub const MINING_RATE: i32 = 7;
/// The greatest difference in elevation that a walker can cross, or build across.
pub const MAX_STEP: i32 = 3;
/// How far a drone reaches, squared.
pub const PICK_UP_RADIUS: i32 = 3;
/// How far an HQ or a net gun shoots, squared.
pub const SHOOT_RADIUS: i32 = 15;
/// The most transactions in a block.
pub const BLOCK_SIZE: usize = 7;

/// The level at the end of a round. A tile below it floods if it touches water.
pub fn water_level(round: i32) -> f64 {
    let round = f64::from(round);
    let swell = 1.38 * (0.00157 * round - 1.73).sin();
    (0.0028 * round - swell + 1.38 * f64::sin(-1.73)).exp() - 1.0
}

/// What pollution multiplies a robot's squared sight radius by.
pub fn sight_factor(pollution: i32) -> f64 {
    (1.0 + f64::from(pollution) / 4000.0).powi(-2)
}

/// What pollution multiplies an action's cooldown by.
pub fn cooldown_factor(pollution: i32) -> f64 {
    1.0 + f64::from(pollution) / 2000.0
}
