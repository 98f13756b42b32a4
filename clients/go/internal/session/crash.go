package session

import (
	"fmt"
	"runtime"
	"strings"
)

const (
	maxFrames       = 32
	maxMessageRunes = 1000
)

// Traceback describes a recovered panic by the bot's own frames. Call it while recovering.
func Traceback(cause any) string {
	var text strings.Builder
	fmt.Fprintf(&text, "panic: %.*s\n", maxMessageRunes, fmt.Sprint(cause))
	callers := make([]uintptr, maxFrames)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !isOurs(frame.Function) {
			fmt.Fprintf(&text, "%s\n\t%s:%d\n", frame.Function, frame.File, frame.Line)
		}
	}
	return strings.ToValidUTF8(text.String(), "?")
}

func isOurs(function string) bool {
	starts := func(prefix string) bool { return strings.HasPrefix(function, prefix) }
	return starts("runtime.") || starts("floodline/soup.") || starts("floodline/internal/")
}
