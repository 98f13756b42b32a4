package soup

import (
	"slices"

	"floodline/internal/agentpb"
	"floodline/internal/souppb"
)

// CanMove is true of a step into water too, which only a drone survives.
func (r *Robot) CanMove(d Direction) bool { return allows(r.legal().GetMove(), d) }

// Move takes a unit one step.
func (r *Robot) Move(d Direction) error {
	return r.turn.act(r.CanMove(d), board, aimed(souppb.ActionKind_ACTION_KIND_MOVE, d))
}

// CanBuild reports whether [Robot.Build] would succeed.
func (r *Robot) CanBuild(kind RobotType, d Direction) bool {
	masks := r.turn.look(board | pool).Legal.GetBuild()
	return int(kind) < len(masks) && allows(masks[kind], d)
}

// Build pays for a robot, and puts it on a neighbouring tile.
func (r *Robot) Build(kind RobotType, d Direction) error {
	action := aimed(souppb.ActionKind_ACTION_KIND_BUILD, d)
	action.Type = souppb.RobotType(kind)
	return r.turn.act(r.CanBuild(kind, d), board|pool, action)
}

// CanMine reports whether [Robot.Mine] would succeed.
func (r *Robot) CanMine(d Direction) bool { return allows(r.legal().GetMine(), d) }

// Mine takes soup from a tile.
func (r *Robot) Mine(d Direction) error {
	return r.turn.act(r.CanMine(d), board, aimed(souppb.ActionKind_ACTION_KIND_MINE, d))
}

// CanDepositSoup reports whether [Robot.DepositSoup] would succeed.
func (r *Robot) CanDepositSoup(d Direction) bool { return allows(r.legal().GetDepositSoup(), d) }

// DepositSoup gives an HQ or a refinery that much soup, or all that the miner carries if it is less.
func (r *Robot) DepositSoup(d Direction, amount int) error {
	action := aimed(souppb.ActionKind_ACTION_KIND_DEPOSIT_SOUP, d)
	action.Amount = clamp(amount)
	return r.turn.act(r.CanDepositSoup(d) && amount >= 0, board, action)
}

// CanDig reports whether [Robot.Dig] would succeed.
func (r *Robot) CanDig(d Direction) bool { return allows(r.legal().GetDig(), d) }

// Dig takes dirt off a building, or else lowers the tile.
func (r *Robot) Dig(d Direction) error {
	return r.turn.act(r.CanDig(d), board, aimed(souppb.ActionKind_ACTION_KIND_DIG, d))
}

// CanDepositDirt reports whether [Robot.DepositDirt] would succeed.
func (r *Robot) CanDepositDirt(d Direction) bool { return allows(r.legal().GetDepositDirt(), d) }

// DepositDirt drops dirt on a building, or else raises the tile.
func (r *Robot) DepositDirt(d Direction) error {
	action := aimed(souppb.ActionKind_ACTION_KIND_DEPOSIT_DIRT, d)
	return r.turn.act(r.CanDepositDirt(d), board, action)
}

// CanPickUp reports whether [Robot.PickUp] would succeed.
func (r *Robot) CanPickUp(id int) bool {
	return slices.Contains(r.legal().GetPickUp(), clamp(id)) || r.askAbout(id).GetCanPickUp()
}

// PickUp makes a unit the drone's passenger.
func (r *Robot) PickUp(id int) error {
	action := &souppb.Action{Kind: souppb.ActionKind_ACTION_KIND_PICK_UP, Target: clamp(id)}
	return r.turn.act(r.CanPickUp(id), board, action)
}

// CanDrop reports whether [Robot.Drop] would succeed.
func (r *Robot) CanDrop(d Direction) bool { return allows(r.legal().GetDrop(), d) }

// Drop lets the passenger go. It drowns if the tile is flooded.
func (r *Robot) Drop(d Direction) error {
	return r.turn.act(r.CanDrop(d), board, aimed(souppb.ActionKind_ACTION_KIND_DROP, d))
}

// CanShoot reports whether [Robot.Shoot] would succeed.
func (r *Robot) CanShoot(id int) bool {
	return slices.Contains(r.legal().GetShoot(), clamp(id)) || r.askAbout(id).GetCanShoot()
}

// Shoot destroys a drone.
func (r *Robot) Shoot(id int) error {
	action := &souppb.Action{Kind: souppb.ActionKind_ACTION_KIND_SHOOT, Target: clamp(id)}
	return r.turn.act(r.CanShoot(id), board, action)
}

// CanTransact reports whether [Robot.Transact] would succeed. The robot need not be ready.
func (r *Robot) CanTransact(fee int) bool { return fee <= r.TeamSoup() && fee >= 1 }

// Transact submits a message to the blockchain. Higher fees are minted first.
func (r *Robot) Transact(message Message, fee int) error {
	return r.turn.act(r.CanTransact(fee), pool, &souppb.Action{
		Kind: souppb.ActionKind_ACTION_KIND_TRANSACT, Message: message[:], Amount: clamp(fee),
	})
}

// Disintegrate destroys the robot, and does not return. Unlike returning, it is no fault.
func (r *Robot) Disintegrate() { r.leave(souppb.ActionKind_ACTION_KIND_DISINTEGRATE) }

// Resign destroys the whole team, and does not return.
func (r *Robot) Resign() { r.leave(souppb.ActionKind_ACTION_KIND_RESIGN) }

func (r *Robot) leave(kind souppb.ActionKind) {
	r.turn.command.Actions = append(r.turn.command.Actions, &souppb.Action{Kind: kind})
	r.turn.finish(agentpb.Next_NEXT_END_TURN, "")
}

func (r *Robot) legal() *souppb.Legal { return r.turn.look(board).Legal }

// askAbout is for a target out of sight, of which only the server knows.
func (r *Robot) askAbout(id int) *souppb.Answer {
	if seen := r.turn.seen; !seen.Legal.GetReady() || find(seen, id) != nil {
		return nil
	}
	return r.turn.ask(&souppb.Question{Question: &souppb.Question_Target{Target: clamp(id)}})
}

func allows(mask int32, d Direction) bool { return mask>>d&1 == 1 }

func aimed(kind souppb.ActionKind, d Direction) *souppb.Action {
	return &souppb.Action{Kind: kind, Direction: souppb.Direction(d)}
}
