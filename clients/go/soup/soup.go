// Package soup is everything that a bot for Soup needs.
//
//	func main() {
//		soup.Run(func(robot *soup.Robot) {
//			for {
//				if robot.CanMove(soup.North) {
//					robot.Move(soup.North)
//				}
//				robot.EndTurn()
//			}
//		})
//	}
//
// Each robot is a process of its own, so package variables belong to one robot.
// Every radius and distance is squared.
package soup

import (
	"fmt"

	"floodline/internal/agentpb"
	"floodline/internal/session"
)

// Run calls bot on the robot's first turn, and never returns.
// If bot returns or panics, the robot is destroyed.
func Run(bot func(*Robot)) {
	robot := newRobot(session.Open("soup"))
	defer func() {
		next, traceback := agentpb.Next_NEXT_EXIT, ""
		if cause := recover(); cause != nil {
			next, traceback = agentpb.Next_NEXT_CRASH, session.Traceback(cause)
			fmt.Print(traceback)
		}
		robot.turn.finish(next, traceback)
	}()
	bot(robot)
}
