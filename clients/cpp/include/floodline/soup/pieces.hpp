// Teams and types of robot.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string_view>

namespace floodline::soup {

/// `Neutral` is the cows'.
enum class Team { A, B, Neutral };

constexpr Team opponent(Team team) {
    return std::array{Team::B, Team::A, Team::Neutral}[static_cast<std::size_t>(team)];
}

enum class RobotType {
    Hq,
    Miner,
    Refinery,
    Vaporator,
    DesignSchool,
    FulfillmentCenter,
    Landscaper,
    DeliveryDrone,
    NetGun,
    Cow
};

/// A type's row in the rule book.
struct Specs {
    std::string_view name;
    std::optional<RobotType> built_by;
    int cost;
    /// The squared radius that it senses in clean air.
    int sight;
    /// What an action adds to its cooldown in clean air.
    float cooldown;
    int soup_limit;
    /// What a landscaper can carry, or what buries a building.
    int dirt_limit;
    /// The most that it refines or makes.
    int soup_per_turn;
};

constexpr Specs specs(RobotType type) {
    // clang-format off
    constexpr std::array<Specs, 10> table{{
        {"Hq",                std::nullopt,                   0,    48, 1,     0, 50, 20},
        {"Miner",             RobotType::Hq,                 70,    35, 1,   100,  0,  0},
        {"Refinery",          RobotType::Miner,             200,    24, 1,     0, 15, 20},
        {"Vaporator",         RobotType::Miner,             500,    24, 1,     0, 15,  2},
        {"DesignSchool",      RobotType::Miner,             150,    24, 1,     0, 15,  0},
        {"FulfillmentCenter", RobotType::Miner,             150,    24, 1,     0, 15,  0},
        {"Landscaper",        RobotType::DesignSchool,      150,    24, 1,     0, 25,  0},
        {"DeliveryDrone",     RobotType::FulfillmentCenter, 150,    24, 1.5,   0,  0,  0},
        {"NetGun",            RobotType::Miner,             250,    24, 1,     0, 15,  0},
        {"Cow",               std::nullopt,                   0, 10000, 2,     0,  0,  0},
    }};
    // clang-format on
    return table[static_cast<std::size_t>(type)];
}

constexpr bool is_building(RobotType type) {
    return type == RobotType::Hq || specs(type).built_by == RobotType::Miner;
}

inline std::ostream& operator<<(std::ostream& out, Team team) {
    return out << std::array{"A", "B", "Neutral"}[static_cast<std::size_t>(team)];
}

inline std::ostream& operator<<(std::ostream& out, RobotType type) {
    return out << specs(type).name;
}

}  // namespace floodline::soup
