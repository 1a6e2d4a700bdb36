package engine

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
)

type request struct {
	query, operationName string
	variables            gjson.Result
}

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// CheckJSON refuses a body that is not one JSON value in UTF-8, or that has a name twice in an object.
// It lets an escape such as \ud800 through: in a batch, that is the fault of one message alone.
func CheckJSON(body []byte) error {
	if !utf8.Valid(body) {
		return fault.New(fault.Invalid, "The request is not UTF-8 text. Encode it as UTF-8.")
	}
	decoder, _ := decoders.Get().(*jsontext.Decoder)
	defer func() {
		decoder.Reset(strings.NewReader("")) // so that the pool does not keep the body alive
		decoders.Put(decoder)
	}()
	decoder.Reset(bytes.NewBuffer(body), jsontext.AllowInvalidUTF8(true))
	if _, err := decoder.ReadValue(); err != nil {
		return malformed(err)
	}
	if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return fault.New(fault.Invalid, "The request goes on after its JSON value, at byte %d.", decoder.InputOffset())
	}
	return nil
}

func malformed(err error) error {
	place := ""
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		place = fmt.Sprintf(" at byte %d", syntax.ByteOffset)
	}
	return fault.New(fault.Invalid, "The request is not valid JSON%s: %s.", place, fault.JSONCause(err))
}

// readRequest returns parts of body, which must not change afterwards.
func readRequest(body []byte) (request, error) {
	var read request
	err := CheckJSON(body)
	if err != nil {
		return read, err
	}
	for name, given := range gjson.Parse(unsafe.String(unsafe.SliceData(body), len(body))).ForEach { //nolint:gosec // It spares a copy of up to 16 MiB.
		switch name.Str {
		case "query":
			if hasHalfCharacter(given) {
				return read, fault.New(fault.Invalid, "The query has an escape for half of a character.")
			}
			read.query = given.Str
		case "operationName":
			read.operationName = given.Str
		case "variables":
			read.variables = given
		}
	}
	if strings.TrimSpace(read.query) == "" {
		return read, fault.New(fault.Invalid, `The request has no query. Send an object like {"query": "{ viewer { role } }"}.`)
	}
	if read.variables.Type != gjson.Null && !read.variables.IsObject() {
		return read, fault.New(fault.Invalid, `The request's "variables" must be an object.`)
	}
	return read, nil
}

// hasHalfCharacter reports whether a string has half of a surrogate pair, which gjson reads as the replacement character.
func hasHalfCharacter(text gjson.Result) bool {
	return strings.ContainsRune(text.Str, utf8.RuneError) && !jsontext.Value(text.Raw).IsValid()
}
