// Package fault is the one error type that callers of the hub are shown.
// Each door translates it once; any other error shows as internal.
package fault

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// Code says why a call was refused.
type Code string

// The reasons for a refusal.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	Invalid         Code = "INVALID"
	NotFound        Code = "NOT_FOUND"
	Conflict        Code = "CONFLICT"
	TooLarge        Code = "TOO_LARGE"
	Overloaded      Code = "OVERLOADED"
	Unavailable     Code = "UNAVAILABLE"
	Internal        Code = "INTERNAL"
)

// Error is a refusal with a sentence that is fit to show to the caller.
type Error struct {
	Code    Code
	Message string
	Causes  []Cause // nil unless it comes from Because
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Recover turns a panic into an internal error, when it is deferred. Outside a request's own goroutine, a panic would end the process.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}

// CodeOf returns the code of the refusal in err's chain, or Internal if it has none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return Internal
}
