package soup

import "math"

// Numbers from the rule book, for planning.
const (
	MaxMapSize   = 64
	LastRound    = 9999
	MiningRate   = 7
	MaxStep      = 3 // the greatest difference in elevation that a walker can cross
	PickUpRadius = 3
	ShootRadius  = 15
	BlockSize    = 7
)

// WaterLevel is the level at the end of a round. A tile below it floods if it touches water.
func WaterLevel(round int) float64 {
	r := float64(round)
	return math.Exp(0.0028*r-1.38*math.Sin(0.00157*r-1.73)+1.38*math.Sin(-1.73)) - 1
}

// SightFactor is what pollution multiplies a robot's sight by.
func SightFactor(pollution int) float64 { return math.Pow(1+float64(pollution)/4000, -2) }

// CooldownFactor is what pollution multiplies an action's cooldown by.
func CooldownFactor(pollution int) float64 { return 1 + float64(pollution)/2000 }
