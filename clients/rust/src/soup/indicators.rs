//! Marks that show in the replay viewer, and have no effect on the game.

use std::cell::RefMut;
use std::fmt::Display;

use super::{Location, Robot};
use crate::proto::soup::{Dot, Indicators, Line};

/// Of each kind, in a turn. It is more than the server keeps, so that the server marks the cut.
const MAX_SHAPES: usize = 2000;
const MAX_STRINGS: usize = 100;
const MAX_STRING_CHARACTERS: usize = 200;

/// Red, green and blue.
pub type Color = (u8, u8, u8);

/// # Indicators
impl Robot {
    /// Draws a dot in the replay viewer.
    pub fn indicate_dot(&self, Location { x, y }: Location, color: Color) {
        let dots = &mut self.indicators().dots;
        if dots.len() < MAX_SHAPES {
            dots.push(Dot { x, y, color: pack(color) });
        }
    }

    /// Draws a line in the replay viewer.
    pub fn indicate_line(&self, from: Location, to: Location, color: Color) {
        let lines = &mut self.indicators().lines;
        if lines.len() < MAX_SHAPES {
            let color = pack(color);
            lines.push(Line { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y, color });
        }
    }

    /// A short note on what the robot is doing, shown when it is selected.
    pub fn indicate(&self, text: impl Display) {
        let text = text.to_string().chars().take(MAX_STRING_CHARACTERS).collect();
        let strings = &mut self.indicators().strings;
        if strings.len() < MAX_STRINGS {
            strings.push(text);
        }
    }

    fn indicators(&self) -> RefMut<'_, Indicators> {
        RefMut::map(self.turn.borrow_mut(), |turn| turn.command.indicators.get_or_insert_default())
    }
}

fn pack((red, green, blue): Color) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
