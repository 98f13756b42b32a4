package soup

import (
	"errors"

	"floodline/internal/souppb"
)

// ErrCannotSense is wrapped by the error for a tile or robot out of sight, or a block not yet minted.
var ErrCannotSense = errors.New("cannot sense")

// An ActionError says why the server refused an action. Nothing has changed.
type ActionError struct {
	Reason  Refusal
	Message string
}

func (e *ActionError) Error() string { return e.Message }

// A Refusal is a kind of reason for refusing an action.
type Refusal int

// The reasons, which turn.proto describes.
const (
	WrongType   = Refusal(souppb.RefusalReason_REFUSAL_REASON_WRONG_TYPE)
	NotReady    = Refusal(souppb.RefusalReason_REFUSAL_REASON_NOT_READY)
	BadTile     = Refusal(souppb.RefusalReason_REFUSAL_REASON_BAD_TILE)
	NotEnough   = Refusal(souppb.RefusalReason_REFUSAL_REASON_NOT_ENOUGH)
	Full        = Refusal(souppb.RefusalReason_REFUSAL_REASON_FULL)
	BadTarget   = Refusal(souppb.RefusalReason_REFUSAL_REASON_BAD_TARGET)
	BadArgument = Refusal(souppb.RefusalReason_REFUSAL_REASON_BAD_ARGUMENT)
)
