package fault

import (
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// JSONCause says why a text is not JSON, given the decoder's error.
func JSONCause(err error) string {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok || errors.Is(err, io.ErrUnexpectedEOF):
		return "it ends too early"
	case errors.Is(err, jsontext.ErrDuplicateName):
		return "it has the name " + Quote(syntax.JSONPointer.LastToken()) + " twice in one object, at " + Cut(string(syntax.JSONPointer))
	default:
		return syntax.Err.Error()
	}
}
