// The scripted game, as ../README.md specifies it.
package main

import (
	"errors"
	"fmt"
	"math"

	"floodline/soup"
)

var checksum int32

func fold[T ~int | ~int32](values ...T) {
	for _, value := range values {
		checksum = checksum*31 + int32(value)
	}
}

func foldBools(values ...bool) {
	for _, value := range values {
		if value {
			fold(1)
		} else {
			fold(0)
		}
	}
}

func foldPlace(place soup.Location) { fold(place.X, place.Y) }

func foldRobot(other soup.RobotInfo) {
	fold(other.ID, int(other.Team), int(other.Type), other.Location.X, other.Location.Y)
	fold(other.Soup, other.Dirt, int(other.Cooldown*1024), other.HeldID)
}

func refused(err error) bool {
	if errors.Is(err, soup.ErrCannotSense) {
		fold(-2)
		return true
	}
	must(err)
	return false
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func surveySelf(robot *soup.Robot) {
	fold(robot.Round(), robot.TeamSoup(), robot.MapWidth, robot.MapHeight)
	fold(robot.ID, int(robot.Team), int(robot.Team.Opponent()), int(robot.Type))
	foldPlace(robot.Location())
	fold(robot.Soup(), robot.Dirt(), int(robot.Cooldown()*1024))
	_, carrying := robot.Passenger()
	foldBools(robot.IsReady(), carrying)
	fold(robot.Sight())
}

func surveyTiles(robot *soup.Robot) {
	here := robot.Location()
	for dx := -4; dx <= 4; dx++ {
		for dy := -4; dy <= 4; dy++ {
			place := here.Translate(dx, dy)
			foldBools(robot.IsOnMap(place), robot.CanSense(place))
			fold(int(here.DirectionTo(place)), here.DistanceSquaredTo(place))
			foldBools(here.IsAdjacentTo(place))
			tile, err := robot.SenseTile(place)
			if refused(err) {
				continue
			}
			other, err := robot.SenseRobotAt(place)
			must(err)
			fold(tile.Elevation, tile.Soup, tile.Pollution)
			foldBools(tile.Flooded, other != nil)
			if other == nil {
				fold(-1)
			} else {
				foldRobot(*other)
			}
		}
	}
	for _, places := range [][]soup.Location{
		robot.SenseNearbySoup(),
		robot.SenseNearbySoup(soup.Within(5)),
		robot.SenseNearbySoup(soup.Around(soup.Location{X: 1, Y: 5}, 8)),
	} {
		fold(len(places))
		for _, place := range places {
			foldPlace(place)
		}
	}
}

func surveyRobots(robot *soup.Robot) {
	for _, others := range [][]soup.RobotInfo{
		robot.SenseNearbyRobots(),
		robot.SenseNearbyRobots(soup.Within(4)),
		robot.SenseNearbyRobots(soup.OfTeam(soup.TeamB)),
		robot.SenseNearbyRobots(soup.OfTeam(soup.TeamA), soup.Around(soup.Location{X: 3, Y: 2}, 2)),
	} {
		fold(len(others))
		for _, other := range others {
			foldRobot(other)
		}
	}
	for id := range 9 {
		foldBools(robot.CanSenseRobot(id))
		if other, err := robot.SenseRobot(id); !refused(err) {
			foldRobot(other)
		}
	}
}

func surveyActions(robot *soup.Robot) {
	for way := range soup.Center + 1 {
		foldPlace(robot.Location().Step(way))
		fold(way.Opposite(), way.RotateLeft(), way.RotateRight())
		foldBools(robot.CanMove(way), robot.CanMine(way), robot.CanDepositSoup(way))
		foldBools(robot.CanDig(way), robot.CanDepositDirt(way), robot.CanDrop(way))
		for kind := range soup.Cow + 1 {
			foldBools(robot.CanBuild(kind, way))
		}
	}
	for _, id := range []int{3, 7} {
		foldBools(robot.CanPickUp(id), robot.CanShoot(id))
	}
	// The last is for a message of six integers, which would not compile.
	foldBools(robot.CanTransact(1), robot.CanTransact(0), robot.CanTransact(1000), false)
}

func surveyBlocks(robot *soup.Robot) {
	for _, round := range []int{robot.Round() - 1, robot.Round() / 2, 1, robot.Round()} {
		if block, err := robot.Block(round); !refused(err) {
			fold(len(block))
			for _, transaction := range block {
				fold(transaction.Fee)
				fold(transaction.Message[:]...)
			}
		}
	}
}

func survey(robot *soup.Robot) {
	parts := []func(*soup.Robot){surveySelf, surveyTiles, surveyRobots, surveyActions, surveyBlocks}
	for part, ask := range parts {
		ask(robot)
		fmt.Printf("part %d: %d\n", part, checksum)
	}
}

type cue struct{ id, round int }

func act(robot *soup.Robot) error {
	switch (cue{robot.ID, robot.Round()}) {
	case cue{0, 3}:
		return robot.Build(soup.Miner, soup.East)
	case cue{2, 1}, cue{2, 2}:
		return robot.Mine(soup.West)
	case cue{2, 4}:
		return robot.DepositSoup(soup.East, 6)
	case cue{2, 7}:
		return robot.Move(soup.North)
	case cue{3, 1}, cue{3, 2}:
		return robot.Dig(soup.South)
	case cue{3, 3}:
		return robot.DepositDirt(soup.Center)
	case cue{4, 4}:
		return robot.PickUp(3)
	case cue{4, 7}:
		return robot.Move(soup.Northeast)
	case cue{4, 10}:
		return robot.Drop(soup.East)
	case cue{5, 3}:
		return robot.Shoot(7)
	case cue{robot.ID, 5}:
		if _, ok := errors.AsType[*soup.ActionError](robot.Move(soup.Center)); ok {
			fold(-3)
		}
	}
	return nil
}

func finish(robot *soup.Robot) {
	switch (cue{min(robot.ID, 8), robot.Round()}) {
	case cue{1, 1}:
		robot.Sleep(soup.UntilSensed(soup.TeamA, soup.Miner))
	case cue{1, 3}:
		robot.Sleep(soup.UntilRound(14))
	case cue{1, 14}:
		robot.Resign()
	case cue{5, 6}:
		robot.Disintegrate()
	case cue{8, 4}:
		robot.Sleep(soup.UntilReady())
	default:
		robot.EndTurn()
	}
}

func main() {
	soup.Run(func(robot *soup.Robot) {
		for {
			survey(robot)
			must(act(robot))
			survey(robot)
			id, round := int32(robot.ID), int32(robot.Round())
			must(robot.Transact(soup.Message{id, round, checksum, -1, 0, math.MinInt32, math.MaxInt32}, 1))
			fold(robot.TeamSoup())
			robot.IndicateDot(robot.Location(), 0xff8000)
			robot.IndicateLine(robot.Location(), soup.Location{X: -1, Y: 40}, 0x010203)
			finish(robot)
		}
	})
}
