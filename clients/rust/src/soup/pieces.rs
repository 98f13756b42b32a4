//! Teams and types of robot.

use super::RobotType::{self, *};
use super::Team;

impl Team {
    /// The other player. The cows' team is its own opponent.
    pub const fn opponent(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
            Self::Neutral => Self::Neutral,
        }
    }
}

/// A type's row in the rule book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Specs {
    /// The one type that builds it.
    pub built_by: Option<RobotType>,
    /// In soup.
    pub cost: i32,
    /// The squared radius that it senses in clean air.
    pub sight: i32,
    /// What an action adds to its cooldown in clean air.
    pub cooldown: f32,
    /// What a miner can carry.
    pub soup_limit: i32,
    /// What a landscaper can carry, or what buries a building.
    pub dirt_limit: i32,
    /// The most that it refines or makes.
    pub soup_per_turn: i32,
}

impl RobotType {
    /// Every type, by its number.
    pub const ALL: [Self; 10] = [
        Hq,
        Miner,
        Refinery,
        Vaporator,
        DesignSchool,
        FulfillmentCenter,
        Landscaper,
        DeliveryDrone,
        NetGun,
        Cow,
    ];

    /// Its cost, sight, cooldown and limits.
    pub const fn specs(self) -> Specs {
        #[rustfmt::skip]
        let (built_by, cost, sight, cooldown, soup_limit, dirt_limit, soup_per_turn) = match self {
            Hq                => (None,                      0,     48, 1.0,   0, 50, 20),
            Miner             => (Some(Hq),                 70,     35, 1.0, 100,  0,  0),
            Refinery          => (Some(Miner),             200,     24, 1.0,   0, 15, 20),
            Vaporator         => (Some(Miner),             500,     24, 1.0,   0, 15,  2),
            DesignSchool      => (Some(Miner),             150,     24, 1.0,   0, 15,  0),
            FulfillmentCenter => (Some(Miner),             150,     24, 1.0,   0, 15,  0),
            Landscaper        => (Some(DesignSchool),      150,     24, 1.0,   0, 25,  0),
            DeliveryDrone     => (Some(FulfillmentCenter), 150,     24, 1.5,   0,  0,  0),
            NetGun            => (Some(Miner),             250,     24, 1.0,   0, 15,  0),
            Cow               => (None,                      0, 10_000, 2.0,   0,  0,  0),
        };
        Specs { built_by, cost, sight, cooldown, soup_limit, dirt_limit, soup_per_turn }
    }

    /// Whether it stays where it is, and can be buried.
    pub const fn is_building(self) -> bool {
        !matches!(self, Miner | Landscaper | DeliveryDrone | Cow)
    }
}
