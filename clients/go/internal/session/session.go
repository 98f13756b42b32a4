// Package session is one agent's side of the stream, whatever the game.
package session

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"floodline/internal/agentpb"
)

// A Session is the life of the agent that this process was started for.
// When the agent is out of the game, whichever call finds that out ends the process.
type Session struct {
	Response *agentpb.PlayResponse // the latest
	Welcome  *agentpb.Welcome
	Rand     *rand.Rand

	link     link
	received time.Time
}

// Open connects as the environment says, and waits for the agent's first turn.
func Open(game string) *Session {
	address := os.Getenv("FLOODLINE_ADDRESS")
	seed, err := strconv.ParseUint(os.Getenv("FLOODLINE_SEED"), 10, 64)
	if address == "" || err != nil {
		fail("this program is a bot; play it with: floodline match FOLDER starter")
	}
	s := &Session{Rand: rand.New(rand.NewPCG(seed, 0))}
	if s.link, err = connect(address); err != nil {
		fail("cannot connect to %s: %v", address, err)
	}
	s.exchange(&agentpb.PlayRequest{Token: os.Getenv("FLOODLINE_TOKEN")})
	if s.Welcome = s.Response.Welcome; s.Welcome.GetGame() != game {
		fail("this bot plays %s, not %s", game, s.Welcome.GetGame())
	}
	return s
}

// Request sends a command, and waits for the response.
func (s *Session) Request(next agentpb.Next, payload []byte) {
	s.exchange(&agentpb.PlayRequest{Round: s.Response.Round, Next: next, Payload: payload})
}

// Finish sends a last request, and does not return.
func (s *Session) Finish(next agentpb.Next, payload []byte, traceback string) {
	s.exchange(&agentpb.PlayRequest{
		Round: s.Response.Round, Next: next, Payload: payload, Error: traceback,
	})
	os.Exit(0)
}

// CPULeft is the least that the bank holds. Below zero, the agent may have been cut off meanwhile.
func (s *Session) CPULeft() time.Duration {
	if s.Response.CpuLeftUs == nil {
		return math.MaxInt64
	}
	return time.Duration(*s.Response.CpuLeftUs)*time.Microsecond - time.Since(s.received)
}

func (s *Session) exchange(request *agentpb.PlayRequest) {
	err := s.link.Send(request)
	if err == nil {
		s.Response, err = s.link.Recv()
	}
	if errors.Is(err, io.EOF) {
		os.Exit(0)
	} else if err != nil {
		fail("the stream broke: %v", err)
	}
	s.received = time.Now()
}

func fail(format string, arguments ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", arguments...)
	os.Exit(1)
}
