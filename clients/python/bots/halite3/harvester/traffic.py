"""Moving a whole fleet so that no two of its ships meet."""

from typing import NamedTuple

from floodline_sdk.halite3 import Direction, Game, Position, Ship


class Course(NamedTuple):
    ship: Ship
    goal: Position
    is_last_trip: bool = False
    """Its ship is of no more use, so it may be wrecked at home, where the cargo still counts."""


def steer(game: Game, courses: list[Course]) -> set[Position]:
    """Gives each ship its move, the earlier ones first choice. Returns the cells they take."""
    threats = _threats(game)
    choices = {course.ship: _ranked_moves(game, course, threats) for course in courses}
    berths: dict[Position, Ship] = {}

    def place(ship: Ship, tried: set[Position]) -> bool:
        """Takes the best free cell, or else one whose holder can go elsewhere."""
        cell = next((cell for cell in choices[ship] if cell not in berths), None)
        if cell is not None:
            berths[cell] = ship
            return True
        for cell in choices[ship]:
            if cell not in tried:
                tried.add(cell)
                if place(berths[cell], tried):
                    berths[cell] = ship
                    return True
        return False

    # Every ship could stay where it is, so there is always a place for each.
    for ship, goal, is_last_trip in sorted(courses, key=lambda course: game.can_move(course.ship)):
        if is_last_trip and goal in choices[ship]:
            game.move(ship, choices[ship][goal])
        else:
            place(ship, set())
    for cell, ship in berths.items():
        game.move(ship, choices[ship][cell])
    return set(berths)


def _threats(game: Game) -> dict[Position, int]:
    """Each cell that an opponent can be in next turn, with the least cargo that it would risk."""
    threats: dict[Position, int] = {}
    for opponent in game.opponents:
        for ship in opponent.ships:
            for way in Direction if game.can_move(ship) else [Direction.STILL]:
                cell = game.board.step(ship.position, way)
                stake = 0 if way is Direction.STILL else ship.cargo
                threats[cell] = min(stake, threats.get(cell, stake))
    # A wreck at home is paid to us, so a blockade is simply run.
    for home in game.me.structures:
        for way in Direction:
            threats.pop(game.board.step(home, way), None)
    return threats


def _ranked_moves(
    game: Game, course: Course, threats: dict[Position, int]
) -> dict[Position, Direction]:
    board, (ship, goal, _) = game.board, course
    if not game.can_move(ship):
        return {ship.position: Direction.STILL}
    # Between two players a wreck harms both alike. Among four it only helps the other two.
    boldness = 0 if len(game.opponents) == 1 else 500

    def cost(way: Direction) -> float:
        cell = board.step(ship.position, way)
        total = board.distance(cell, goal) + board[cell] / 5000
        if cell in threats and ship.cargo + boldness >= threats[cell]:
            total += 1.5 if way is Direction.STILL else 4
        if way is Direction.STILL and cell in game.me.structures:
            total += 3
        return total

    return {board.step(ship.position, way): way for way in sorted(Direction, key=cost)}
