package soup

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"floodline/internal/souppb"
)

// A Direction is a step to a neighbouring tile, or none. North is y + 1 and east is x + 1.
type Direction int

// The directions, clockwise.
const (
	North Direction = iota
	Northeast
	East
	Southeast
	South
	Southwest
	West
	Northwest
	Center
)

// Compass holds the eight directions that lead somewhere.
var Compass = [...]Direction{North, Northeast, East, Southeast, South, Southwest, West, Northwest}

var steps = [...]Location{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {}}

// Rotate turns clockwise by so many eighths of a circle. Center stays as it is.
func (d Direction) Rotate(eighths int) Direction {
	if d == Center {
		return d
	}
	return (d + Direction(eighths)) & 7
}

// RotateLeft turns 45 degrees anticlockwise.
func (d Direction) RotateLeft() Direction { return d.Rotate(-1) }

// RotateRight turns 45 degrees clockwise.
func (d Direction) RotateRight() Direction { return d.Rotate(1) }

// Opposite turns half a circle.
func (d Direction) Opposite() Direction { return d.Rotate(4) }

func (d Direction) String() string {
	return strings.TrimPrefix(souppb.Direction(d).String(), "DIRECTION_")
}

// A Location is a place, on the map or not.
type Location struct{ X, Y int }

// Step returns the next place in a direction.
func (l Location) Step(d Direction) Location { return l.Translate(steps[d].X, steps[d].Y) }

// Translate returns the place dx east and dy north.
func (l Location) Translate(dx, dy int) Location { return Location{l.X + dx, l.Y + dy} }

// DistanceSquaredTo is the distance that the rules use.
func (l Location) DistanceSquaredTo(other Location) int {
	dx, dy := other.X-l.X, other.Y-l.Y
	return dx*dx + dy*dy
}

// IsWithin reports whether the squared distance is at most radius.
func (l Location) IsWithin(other Location, radius int) bool {
	return l.DistanceSquaredTo(other) <= radius
}

// IsAdjacentTo is true of the place itself too.
func (l Location) IsAdjacentTo(other Location) bool { return l.IsWithin(other, 2) }

// DirectionTo returns the nearest of the eight directions, or Center for the place itself.
func (l Location) DirectionTo(other Location) Direction {
	const tan67 = 2.414
	dx, dy := float64(other.X-l.X), float64(other.Y-l.Y)
	if math.Abs(dx) >= tan67*math.Abs(dy) {
		dy = 0
	} else if math.Abs(dy) >= tan67*math.Abs(dx) {
		dx = 0
	}
	return Direction(slices.Index(steps[:], Location{cmp.Compare(dx, 0), cmp.Compare(dy, 0)}))
}

func (l Location) String() string { return fmt.Sprintf("(%d, %d)", l.X, l.Y) }
