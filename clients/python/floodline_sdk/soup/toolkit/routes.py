"""The search for a route over the tiles in sight."""

from collections.abc import Container, Mapping
from heapq import heappop, heappush

from floodline_sdk.soup import COMPASS, Location, Robot
from floodline_sdk.soup.facts import MAX_STEP

_Point = tuple[int, int]
"""Equal to a `Location`, and several times cheaper to make."""

_STEPS = [(direction.dx, direction.dy) for direction in COMPASS]


def open_ground(robot: Robot, avoid: Container[Location]) -> dict[_Point, int]:
    """The elevation of each tile in sight that the robot could be on. To a drone, all is flat."""
    flies = robot.type.can_fly
    return {
        tile.location: 0 if flies else tile.elevation
        for tile in robot.sense_nearby_tiles()
        if (flies or not tile.flooded) and tile.location not in avoid
    }


def find_route(
    ground: Mapping[_Point, int], start: Location, goal: Location, to_beat: int
) -> list[Location]:
    """A shortest route to the tile of `ground` that is nearest to the goal, last step first.

    It is empty unless that tile's squared distance to the goal is below `to_beat`. `ground` must
    include the start.
    """
    goal_x, goal_y = goal
    least = min((x - goal_x) ** 2 + (y - goal_y) ** 2 for x, y in ground)
    came_from: dict[_Point, _Point] = {start: start}
    frontier = [(0, start.distance_squared_to(goal), start.x, start.y)]
    end: _Point = start
    while frontier and to_beat > least:
        steps, distance, x, y = heappop(frontier)
        if distance < to_beat:
            end, to_beat = (x, y), distance
        height = ground[x, y]
        for dx, dy in _STEPS:
            to = x + dx, y + dy
            if to in ground and to not in came_from and abs(ground[to] - height) <= MAX_STEP:
                came_from[to] = x, y
                heappush(frontier, (steps + 1, (to[0] - goal_x) ** 2 + (to[1] - goal_y) ** 2, *to))
    route = []
    while end != start:
        route.append(Location(*end))
        end = came_from[end]
    return route
