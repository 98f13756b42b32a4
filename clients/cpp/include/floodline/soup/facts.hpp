// Numbers from the rule book, for planning. The server alone decides what is legal.
#pragma once

#include <cmath>

namespace floodline::soup::facts {

inline constexpr int max_map_size = 64;
inline constexpr int last_round = 9999;
inline constexpr int mining_rate = 7;
/// The greatest difference in elevation that a walker can cross, or build across.
inline constexpr int max_step = 3;
/// Like every distance in the game, these two are squared.
inline constexpr int pick_up_radius = 3;
inline constexpr int shoot_radius = 15;
inline constexpr int block_size = 7;

/// The level at the end of a round. A tile below it floods if it touches water.
inline double water_level(int round) {
    const double swell = 1.38 * std::sin(0.00157 * round - 1.73);
    return std::exp(0.0028 * round - swell + 1.38 * std::sin(-1.73)) - 1;
}

/// What pollution multiplies a robot's squared sight radius by.
inline double sight_factor(int pollution) { return std::pow(1 + pollution / 4000.0, -2); }

/// What pollution multiplies an action's cooldown by.
inline double cooldown_factor(int pollution) { return 1 + pollution / 2000.0; }

}  // namespace floodline::soup::facts
