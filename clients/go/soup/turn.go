package soup

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"floodline/internal/agentpb"
	"floodline/internal/session"
	"floodline/internal/souppb"
)

// A bot that asks more than this is taken to be in a loop that waits for the next round.
const maxCallsPerTurn = 200_000

// A topic is what a question depends on, and what an action can change.
type topic int

const (
	nothing topic = 0
	board   topic = 1
	pool    topic = 2
)

// A turn keeps a robot's observation fresh, and its command until it has to be sent.
type turn struct {
	session  *session.Session
	seen     *souppb.Observation
	command  *souppb.Command
	outdated topic
	calls    int
}

func newTurn(s *session.Session) *turn {
	t := &turn{session: s, command: new(souppb.Command)}
	t.accept()
	return t
}

// look returns the observation, made fresh first if the topic may have changed.
func (t *turn) look(at topic) *souppb.Observation {
	if t.calls++; t.calls >= maxCallsPerTurn {
		t.end()
	} else if t.outdated&at != 0 || t.session.CPULeft() < 0 {
		t.refresh()
	}
	return t.seen
}

func (t *turn) end() {
	t.request(agentpb.Next_NEXT_END_TURN)
	reportLate(t.seen.Refusals)
}

func (t *turn) refresh() {
	t.request(agentpb.Next_NEXT_OBSERVE)
	reportLate(t.seen.Refusals)
}

func (t *turn) ask(question *souppb.Question) *souppb.Answer {
	t.command.Question = question
	t.refresh()
	return t.seen.Answer
}

// act holds a legal action back. It sends any other, since it is the server that knows what is wrong.
func (t *turn) act(legal bool, changes topic, action *souppb.Action) error {
	place := len(t.command.Actions)
	t.command.Actions = append(t.command.Actions, action)
	if legal {
		t.outdated |= changes
		return nil
	}
	t.request(agentpb.Next_NEXT_OBSERVE)
	refusals := t.seen.Refusals
	if last := len(refusals) - 1; last >= 0 && int(refusals[last].Action) == place {
		reportLate(refusals[:last])
		return &ActionError{Refusal(refusals[last].Reason), refusals[last].Message}
	}
	reportLate(refusals)
	return nil
}

func (t *turn) finish(next agentpb.Next, traceback string) {
	t.session.Finish(next, t.takeCommand(), traceback)
}

func (t *turn) request(next agentpb.Next) {
	round := t.session.Response.Round
	t.session.Request(next, t.takeCommand())
	t.accept()
	if t.session.Response.Round != round {
		t.calls = 0
	}
}

func (t *turn) accept() {
	t.seen, t.outdated = new(souppb.Observation), nothing
	if err := proto.Unmarshal(t.session.Response.Payload, t.seen); err != nil {
		panic(err)
	}
}

func (t *turn) takeCommand() []byte {
	payload, err := proto.Marshal(t.command)
	t.command.Reset()
	if err != nil {
		panic(err)
	}
	return payload
}

func reportLate(refusals []*souppb.Refusal) {
	for _, refusal := range refusals {
		fmt.Println("Refused, because the robot was cut off before it acted:", refusal.Message)
	}
}
