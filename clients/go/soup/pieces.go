package soup

import (
	"math"
	"strings"

	"floodline/internal/souppb"
)

// A Team is one of the two players, or the cows.
type Team int

// The teams.
const (
	TeamA Team = iota
	TeamB
	Neutral
)

// Opponent returns the other player. Neutral stays as it is.
func (t Team) Opponent() Team { return [...]Team{TeamB, TeamA, Neutral}[t] }

func (t Team) String() string { return strings.TrimPrefix(souppb.Team(t).String(), "TEAM_") }

// A RobotType is a kind of unit or building. Its numbers are for planning: the server alone
// decides what is legal.
type RobotType int

// The types.
const (
	HQ RobotType = iota
	Miner
	Refinery
	Vaporator
	DesignSchool
	FulfillmentCenter
	Landscaper
	DeliveryDrone
	NetGun
	Cow
)

var facts = [...]struct {
	cost, sight, soupLimit, dirtLimit int
	building                          bool
}{
	HQ:                {sight: 48, dirtLimit: 50, building: true},
	Miner:             {cost: 70, sight: 35, soupLimit: 100},
	Refinery:          {cost: 200, sight: 24, dirtLimit: 15, building: true},
	Vaporator:         {cost: 500, sight: 24, dirtLimit: 15, building: true},
	DesignSchool:      {cost: 150, sight: 24, dirtLimit: 15, building: true},
	FulfillmentCenter: {cost: 150, sight: 24, dirtLimit: 15, building: true},
	Landscaper:        {cost: 150, sight: 24, dirtLimit: 25},
	DeliveryDrone:     {cost: 150, sight: 24},
	NetGun:            {cost: 250, sight: 24, dirtLimit: 15, building: true},
	Cow:               {sight: 10_000},
}

// Cost is what building one takes from the pool.
func (t RobotType) Cost() int { return facts[t].cost }

// Sight is the radius that it senses in clean air.
func (t RobotType) Sight() int { return facts[t].sight }

// SoupLimit is what a miner can carry.
func (t RobotType) SoupLimit() int { return facts[t].soupLimit }

// DirtLimit is what a landscaper can carry, or what buries a building.
func (t RobotType) DirtLimit() int { return facts[t].dirtLimit }

// IsBuilding reports whether it stays where it is built.
func (t RobotType) IsBuilding() bool { return facts[t].building }

func (t RobotType) String() string {
	return strings.TrimPrefix(souppb.RobotType(t).String(), "ROBOT_TYPE_")
}

// WaterLevel is the level at the end of a round. A tile below it floods if it touches water.
func WaterLevel(round int) float64 {
	r := float64(round)
	return math.Exp(0.0028*r-1.38*math.Sin(0.00157*r-1.73)+1.38*math.Sin(-1.73)) - 1
}
