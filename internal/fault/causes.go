package fault

import (
	"errors"
	"strings"
)

// Cause is one reason for a refusal, with the option of the request that can mend it. A page points to its
// own control for that option, and leaves the hint out.
type Cause struct {
	Text   string `json:"text"`
	Option string `json:"option,omitempty"`
	// Hint ends the text's line in the refusal's message, and names the option by the command's flag.
	Hint string `json:"-"`
}

// Because returns a refusal with a line for each cause.
func Because(code Code, causes ...Cause) error {
	lines := make([]string, len(causes))
	for i, cause := range causes {
		lines[i] = cause.Text + cause.Hint
	}
	return &Error{Code: code, Message: strings.Join(lines, "\n"), Causes: causes}
}

// CausesOf returns the causes of the refusal in err's chain or, if it names none, err's text as the only one.
func CausesOf(err error) []Cause {
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.Causes != nil {
		return refusal.Causes
	}
	return []Cause{{Text: err.Error()}}
}
