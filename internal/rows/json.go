package rows

import (
	"bytes"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

var (
	startOfJSON     = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\]])`)
	startOfDocument = regexp.MustCompile(`^\s*(\[|\{[ \t]*[\r\n])`)
)

func isJSON(name string, head []byte) bool {
	return startOfJSON.Match(head) || slices.Contains([]string{".json", ".jsonl", ".ndjson"}, strings.ToLower(path.Ext(name)))
}

// readJSON reads one object a line, objects that span lines, a list of objects, or such a list
// inside an API's envelope. Only in the first can it go on after a syntax error.
func (f *File) readJSON(text *text, options Options, keep func(Row) error) error {
	f.Format = JSON
	if len(bytes.TrimSpace(text.head)) == 0 {
		return errEmpty
	}
	keep = unwrapping(keep, options.Knows)
	probe := newDocument(text)
	listName, isEnvelope := probe.findEnvelope(options.Knows)
	document := newDocument(text)
	switch {
	case isEnvelope:
		f.IsList = true
		return document.explain(document.readEnvelope(listName, keep))
	case startOfDocument.Match(text.head) || probe.spansLines:
		f.IsList = document.PeekKind() == '['
		return document.explain(document.readValues(keep))
	default:
		return readLines(text.open(), keep)
	}
}

// unwrapping takes each row out of a wrapper of its own.
func unwrapping(keep func(Row) error, knows func(string) bool) func(Row) error {
	isField := func(name string) bool { return knows != nil && knows(name) }
	return func(row Row) error {
		if row.Fault != "" {
			return keep(row)
		}
		if content := value.Unwrap(gjson.Parse(row.JSON), isField); content.IsObject() {
			row.JSON = content.Raw
		}
		return keep(row)
	}
}

func readLines(source io.Reader, keep func(Row) error) error {
	scanner := newScanner(source, func(data []byte, atEOF bool) (int, []byte, error) {
		end, next, isWhole := lineEnd(data)
		if next == 0 || !isWhole && !atEOF {
			return 0, nil, nil
		}
		return next, data[:end], nil
	})
	line := 1
	for ; scanner.Scan(); line++ {
		if object := bytes.Trim(scanner.Bytes(), " \t\ufeff"); len(object) > 0 {
			if err := keep(jsonRow(line, object)); err != nil {
				return err
			}
		}
	}
	return scanError(scanner, line)
}

func jsonRow(line int, object jsontext.Value) Row {
	row := Row{Line: line, JSON: string(object)}
	if !object.IsValid() {
		row.Fault = "it is not valid JSON: " + fault.JSONCause(object.Compact(jsontext.AllowDuplicateNames(false), jsontext.AllowInvalidUTF8(false)))
	} else if object.Kind() != '{' {
		row.Fault = fault.Cut(row.JSON) + " is not a JSON object"
	}
	return row
}
