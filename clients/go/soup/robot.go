package soup

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"floodline/internal/session"
	"floodline/internal/souppb"
)

// A Robot is the one that this process controls. Only one goroutine may use it at a time.
//
// Each action returns an [*ActionError], which says why, unless its Can method says yes.
type Robot struct {
	ID                  int
	Team                Team
	Type                RobotType
	MapWidth, MapHeight int
	// Rand is the same in every playing of one game. Go's own generators, and the order of a
	// range over a map, are not.
	Rand *rand.Rand

	turn      *turn
	oldBlocks *souppb.Blocks
}

func newRobot(s *session.Session) *Robot {
	t := newTurn(s)
	me := newRobotInfo(t.seen.Robot)
	return &Robot{
		ID: me.ID, Team: me.Team, Type: me.Type, Rand: s.Rand, turn: t,
		MapWidth: int(t.seen.MapWidth), MapHeight: int(t.seen.MapHeight),
	}
}

func (r *Robot) String() string { return fmt.Sprintf("%v #%d", r.Type, r.ID) }

// EndTurn returns at the start of the robot's next turn.
func (r *Robot) EndTurn() { r.turn.end() }

// Sleep ends the turn, and returns at the start of the first on which an alarm rings: with none,
// never. The game is the same as with a loop around [Robot.EndTurn], and is played much faster.
func (r *Robot) Sleep(alarms ...Alarm) {
	r.turn.command.Sleep = new(souppb.Sleep)
	for _, alarm := range alarms {
		alarm.set(r.turn.command.Sleep)
	}
	r.turn.end()
}

// An Alarm is a reason to wake.
type Alarm struct{ set func(*souppb.Sleep) }

// UntilReady rings when the robot can act.
func UntilReady() Alarm { return Alarm{func(s *souppb.Sleep) { s.UntilReady = true }} }

// UntilRound rings in that round, or any later one.
func UntilRound(round int) Alarm {
	return Alarm{func(s *souppb.Sleep) {
		if due := clamp(max(round, 1)); s.UntilRound == 0 || due < s.UntilRound {
			s.UntilRound = due
		}
	}}
}

// UntilSensed rings when another robot of this team and type is in sight.
func UntilSensed(team Team, kind RobotType) Alarm {
	sensed := &souppb.RobotKind{Team: souppb.Team(team), Type: souppb.RobotType(kind)}
	return Alarm{func(s *souppb.Sleep) { s.UntilSensed = append(s.UntilSensed, sensed) }}
}

// CPULeft is the least that the robot's bank holds; with no limits, the longest Duration.
// It depends on the clock, so a bot that acts on it may not play the same game twice.
func (r *Robot) CPULeft() time.Duration {
	r.turn.look(nothing)
	return r.turn.session.CPULeft()
}

// CPUIncome is what the bank gains each round; with no limits, the longest Duration.
func (r *Robot) CPUIncome() time.Duration {
	if income := r.turn.session.Welcome.CpuIncomeUs; income > 0 {
		return time.Duration(income) * time.Microsecond
	}
	return math.MaxInt64
}

// clamp keeps a huge number huge on the wire, where a conversion would wrap it.
func clamp(n int) int32 { return int32(min(max(n, math.MinInt32), math.MaxInt32)) }
