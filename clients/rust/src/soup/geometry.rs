//! Directions and places.

use std::fmt;
use std::ops::Add;

use super::Direction::{self, *};

/// The eight directions that lead somewhere, clockwise from north.
pub const COMPASS: [Direction; 8] =
    [North, Northeast, East, Southeast, South, Southwest, West, Northwest];
/// North, east, south and west.
pub const CARDINALS: [Direction; 4] = [North, East, South, West];

const TAN_67_5: f64 = 2.414;

impl Direction {
    /// What a step this way adds to `x` and to `y`.
    pub const fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 0)]
            [self as usize]
    }

    /// Turned clockwise by so many eighths of a circle. `Center` stays as it is.
    pub const fn rotate(self, eighths: i32) -> Self {
        match self {
            Center => Center,
            _ => COMPASS[(self as usize + eighths.rem_euclid(8) as usize) % 8],
        }
    }

    /// Turned anticlockwise by an eighth of a circle.
    pub const fn rotate_left(self) -> Self {
        self.rotate(-1)
    }

    /// Turned clockwise by an eighth of a circle.
    pub const fn rotate_right(self) -> Self {
        self.rotate(1)
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        self.rotate(4)
    }
}

/// A place, on the map or not. Adding a [`Direction`] gives the next place that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    /// Grows east.
    pub x: i32,
    /// Grows north.
    pub y: i32,
}

impl Location {
    /// The place at `(x, y)`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The place `dx` to the east and `dy` to the north.
    pub const fn translate(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The eight places around it, in the order of [`COMPASS`].
    pub fn neighbours(self) -> [Self; 8] {
        COMPASS.map(|direction| self + direction)
    }

    /// The measure of every radius in the game.
    pub const fn distance_squared_to(self, other: Self) -> i32 {
        let (dx, dy) = (other.x.saturating_sub(self.x), other.y.saturating_sub(self.y));
        dx.saturating_mul(dx).saturating_add(dy.saturating_mul(dy))
    }

    /// How many moves away it is, with nothing in the way.
    pub fn steps_to(self, other: Self) -> i32 {
        (other.x - self.x).abs().max((other.y - self.y).abs())
    }

    /// Whether the squared distance is at most `radius_squared`.
    pub const fn is_within(self, other: Self, radius_squared: i32) -> bool {
        self.distance_squared_to(other) <= radius_squared
    }

    /// True of the place itself too.
    pub const fn is_adjacent_to(self, other: Self) -> bool {
        self.is_within(other, 2)
    }

    /// The nearest of the eight directions, or `Center` for the place itself.
    pub fn direction_to(self, other: Self) -> Direction {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let (across, up) = (f64::from(dx).abs(), f64::from(dy).abs());
        let delta = (
            if up >= TAN_67_5 * across { 0 } else { dx.signum() },
            if across >= TAN_67_5 * up { 0 } else { dy.signum() },
        );
        COMPASS.into_iter().find(|direction| direction.delta() == delta).unwrap_or(Center)
    }
}

impl Add<Direction> for Location {
    type Output = Self;

    fn add(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.translate(dx, dy)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
