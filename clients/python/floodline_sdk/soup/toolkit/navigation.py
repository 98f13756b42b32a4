"""Getting a unit to a place, one step a turn."""

from collections.abc import Container

from floodline_sdk.soup import Direction, Location, Robot
from floodline_sdk.soup.toolkit.routes import find_route, open_ground

_PATIENCE = 3
"""How many turns other units get to clear the way, before they count as a wall."""
_SEARCH_INTERVAL = 3
"""Along a wall the view changes slowly, and a search costs as much as many plain turns."""


def can_step(robot: Robot, direction: Direction, avoid: Container[Location] = ()) -> bool:
    """Like `can_move`, but false of a step that would drown the robot or enter `avoid`."""
    if not robot.can_move(direction):
        return False
    place = robot.location.step(direction)
    return place not in avoid and (robot.type.can_fly or not robot.sense_flooding(place))


class Navigator:
    """Steers one unit, on foot or in the air.

    It heads straight for the goal while it can. When blocked, it searches the tiles in sight for
    one that is nearer to the goal than it has yet been. If there is none, it follows the wall
    until there is. Units in the way are walked around, or else waited for.
    """

    _expected: Location
    """Where its last step left it. Anywhere else, something has moved it, and it starts afresh."""
    _record: int
    """The nearest that it has been to the goal, squared."""
    _to_beat: int
    """The same, but forgotten when a wall leads in a circle."""
    _stalled: int

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._hand = 1 if robot.id % 2 else -1
        self._begin(robot.location)

    def stalled(self, goal: Location) -> int:
        """For how many steps and waits it has come no nearer to this goal: a cue to give up."""
        return self._stalled if goal == self._goal else 0

    def step_towards(self, goal: Location, avoid: Container[Location] = ()) -> bool:
        """Takes a step if the robot is ready, and says whether it did. Never steps into `avoid`.

        The goal may be out of sight, or occupied: stop calling this when you are near enough.
        """
        robot, here = self._robot, self._robot.location
        if here == goal or not robot.is_ready:
            return False
        if goal != self._goal or here != self._expected:
            self._begin(goal)
        distance = here.distance_squared_to(goal)
        self._stalled = 0 if distance < self._record else self._stalled + 1
        self._record = min(self._record, distance)
        if distance < self._to_beat:
            self._leave_wall(distance)
        direction = self._choose(here, avoid)
        if direction:
            robot.move(direction)
            self._expected = here.step(direction)
        return direction is not None

    def _begin(self, goal: Location) -> None:
        self._goal = goal
        self._expected = self._robot.location
        self._route: list[Location] = []
        self._record = self._expected.distance_squared_to(goal)
        self._stalled = -1
        self._leave_wall(self._record)

    def _leave_wall(self, distance: int) -> None:
        self._to_beat = distance
        self._wall: Direction | None = None
        self._trail: set[tuple[Location, Direction, int]] = set()
        self._has_turned_back = False
        self._waited = 0

    def _choose(self, here: Location, avoid: Container[Location]) -> Direction | None:
        if direction := self._follow_route(here, avoid) or self._go_straight(here, avoid):
            return direction
        if self._wall is None or len(self._trail) % _SEARCH_INTERVAL == 0:
            self._plan(here, avoid)
            if self._route:
                direction = self._follow_route(here, avoid)
                self._waited += direction is None
                return direction
        return self._follow_wall(here, avoid)

    def _follow_route(self, here: Location, avoid: Container[Location]) -> Direction | None:
        if self._route:
            direction = here.direction_to(self._route.pop())
            if can_step(self._robot, direction, avoid):
                self._wall = None
                return direction
            self._route = []
        return None

    def _go_straight(self, here: Location, avoid: Container[Location]) -> Direction | None:
        ahead = here.direction_to(self._goal)
        for direction in (ahead, ahead.rotate(self._hand), ahead.rotate(-self._hand)):
            is_nearer = here.step(direction).distance_squared_to(self._goal) < self._to_beat
            if is_nearer and can_step(self._robot, direction, avoid):
                return direction
        return None

    def _plan(self, here: Location, avoid: Container[Location]) -> None:
        robot = self._robot
        ground = open_ground(robot, avoid)
        under_units = {}
        for other in robot.sense_nearby_robots():
            height = ground.pop(other.location, None)
            if height is not None and not other.type.is_building:
                under_units[other.location] = height
        ground[here] = 0 if robot.type.can_fly else robot.sense_elevation(here)
        self._route = find_route(ground, here, self._goal, self._to_beat)
        if not self._route and under_units and self._waited < _PATIENCE:
            ground.update(under_units.items())
            self._route = find_route(ground, here, self._goal, self._to_beat)

    def _follow_wall(self, here: Location, avoid: Container[Location]) -> Direction | None:
        wall = self._wall or here.direction_to(self._goal)
        if (here, wall, self._hand) in self._trail:
            # It has come full circle: the wall was a unit that has left, or the goal is shut off.
            self._hand = -self._hand
            self._leave_wall(here.distance_squared_to(self._goal))
            return None
        self._trail.add((here, wall, self._hand))
        self._wall = wall
        for eighths in range(8):
            direction = wall.rotate(self._hand * eighths)
            if can_step(self._robot, direction, avoid):
                self._wall = direction.rotate(-2 * self._hand)
                return direction
            if not (self._has_turned_back or self._robot.is_on_map(here.step(direction))):
                # The other way round is likely to be shorter than a tour of the map's edge.
                self._has_turned_back, self._hand = True, -self._hand
                self._wall = direction
                return self._follow_wall(here, avoid)
        return None
