package soup

import (
	"fmt"
	"strings"

	"floodline/internal/souppb"
)

// In a turn. It is more than the server keeps, so that the server marks the cut.
const (
	maxShapes      = 2000
	maxStrings     = 100
	maxStringRunes = 200
)

// A Color is written 0xRRGGBB.
type Color uint32

// IndicateDot marks a place in the replay viewer. It has no effect on the game.
func (r *Robot) IndicateDot(place Location, color Color) {
	if all := r.indicators(); len(all.Dots) < maxShapes {
		all.Dots = append(all.Dots, &souppb.Dot{
			X: clamp(place.X), Y: clamp(place.Y), Color: uint32(color),
		})
	}
}

// IndicateLine joins two places in the replay viewer.
func (r *Robot) IndicateLine(from, to Location, color Color) {
	if all := r.indicators(); len(all.Lines) < maxShapes {
		all.Lines = append(all.Lines, &souppb.Line{
			FromX: clamp(from.X), FromY: clamp(from.Y), ToX: clamp(to.X), ToY: clamp(to.Y),
			Color: uint32(color),
		})
	}
}

// Indicate notes what the robot is doing, for the viewer to show when it is selected.
func (r *Robot) Indicate(text string) {
	if all := r.indicators(); len(all.Strings) < maxStrings {
		short := fmt.Sprintf("%.*s", maxStringRunes, text)
		all.Strings = append(all.Strings, strings.ToValidUTF8(short, "?"))
	}
}

func (r *Robot) indicators() *souppb.Indicators {
	if r.turn.command.Indicators == nil {
		r.turn.command.Indicators = new(souppb.Indicators)
	}
	return r.turn.command.Indicators
}
