package soup

import (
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

// A RobotType is a kind of unit or building.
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

// Specs are a type's numbers from the rule book.
type Specs struct {
	BuiltBy     RobotType // -1 for none
	Cost        int
	Sight       int     // in clean air
	Cooldown    float32 // what an action adds in clean air
	SoupLimit   int     // what a miner can carry
	DirtLimit   int     // what a landscaper can carry, or what buries a building
	SoupPerTurn int     // the most that it refines or makes
}

var specs = [...]Specs{
	HQ:                {-1, 0, 48, 1, 0, 50, 20},
	Miner:             {HQ, 70, 35, 1, 100, 0, 0},
	Refinery:          {Miner, 200, 24, 1, 0, 15, 20},
	Vaporator:         {Miner, 500, 24, 1, 0, 15, 2},
	DesignSchool:      {Miner, 150, 24, 1, 0, 15, 0},
	FulfillmentCenter: {Miner, 150, 24, 1, 0, 15, 0},
	Landscaper:        {DesignSchool, 150, 24, 1, 0, 25, 0},
	DeliveryDrone:     {FulfillmentCenter, 150, 24, 1.5, 0, 0, 0},
	NetGun:            {Miner, 250, 24, 1, 0, 15, 0},
	Cow:               {-1, 0, 10_000, 2, 0, 0, 0},
}

// Specs are for planning: the server alone decides what is legal.
func (t RobotType) Specs() Specs { return specs[t] }

// IsBuilding reports whether it stays where it is built.
func (t RobotType) IsBuilding() bool { return t == HQ || specs[t].BuiltBy == Miner }

func (t RobotType) String() string {
	return strings.TrimPrefix(souppb.RobotType(t).String(), "ROBOT_TYPE_")
}
