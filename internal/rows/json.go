package rows

import (
	"bytes"
	"errors"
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
		row.Fault = "it is not valid JSON: " + syntaxCause(object.Compact(jsontext.AllowDuplicateNames(false), jsontext.AllowInvalidUTF8(false)))
	} else if object.Kind() != '{' {
		row.Fault = fault.Cut(row.JSON) + " is not a JSON object"
	}
	return row
}

func syntaxCause(err error) string {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok || errors.Is(err, io.ErrUnexpectedEOF):
		return "it ends too early"
	case errors.Is(err, jsontext.ErrDuplicateName):
		return "it has the name " + fault.Quote(syntax.JSONPointer.LastToken()) + " twice"
	default:
		return syntax.Err.Error()
	}
}

// document streams JSON whose values may span lines.
type document struct {
	*jsontext.Decoder
	source     *textReader
	spansLines bool
}

func newDocument(text *text) *document {
	d := &document{source: text.open()}
	// A name that comes twice spoils one row, not the file.
	d.Decoder = jsontext.NewDecoder(d, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	return d
}

// Read feeds the decoder, which would otherwise buffer a value of any size.
func (d *document) Read(p []byte) (int, error) {
	if d.source.size-d.InputOffset() > MaxRowSize {
		return 0, rowTooLong(d.line())
	}
	// Small reads keep the unread part small, whose lines are counted for every row.
	return d.source.Read(p[:min(len(p), 1<<12)])
}

// line is where the decoder stands.
func (d *document) line() int { return 1 + d.source.newlines - countNewlines(d.UnreadBuffer()) }

// findEnvelope reports whether the file is one object that is no row itself, with one list of objects.
func (d *document) findEnvelope(knows func(string) bool) (listName string, isEnvelope bool) {
	if first, err := d.ReadToken(); err != nil || first.Kind() != '{' {
		return "", false
	}
	firstLine, lists, isRow := d.line(), 0, false
	for members := 1; d.PeekKind() == '"'; members++ {
		token, _ := d.ReadToken() // After an error, the next call fails too.
		name := token.String()
		isRow = isRow || knows == nil && members > 1 || knows != nil && knows(name)
		holdsObjects, err := d.skipMember()
		if err != nil {
			return "", false
		}
		if holdsObjects {
			listName, lists = name, lists+1
		}
	}
	if _, err := d.ReadToken(); err != nil {
		return "", false
	}
	d.spansLines = d.line() > firstLine
	_, err := d.ReadToken()
	return listName, lists == 1 && !isRow && errors.Is(err, io.EOF)
}

func (d *document) skipMember() (isListOfObjects bool, err error) {
	if d.PeekKind() != '[' {
		return false, d.SkipValue()
	}
	_, err = d.ReadToken()
	isListOfObjects = d.PeekKind() == '{'
	for err == nil && d.StackDepth() > 1 {
		_, err = d.ReadToken()
	}
	return isListOfObjects, err
}

func (d *document) readEnvelope(listName string, keep func(Row) error) error {
	for {
		token, err := d.ReadToken()
		if err != nil {
			return err
		}
		if d.StackDepth() == 1 && token.String() == listName && d.PeekKind() == '[' {
			return d.readList(keep)
		}
	}
}

func (d *document) readValues(keep func(Row) error) error {
	for {
		read := d.readRow
		if d.PeekKind() == '[' {
			read = d.readList
		}
		if err := read(keep); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (d *document) readList(keep func(Row) error) error {
	_, err := d.ReadToken()
	for err == nil && d.PeekKind() != ']' {
		err = d.readRow(keep)
	}
	if err == nil {
		_, err = d.ReadToken()
	}
	return err
}

func (d *document) readRow(keep func(Row) error) error {
	object, err := d.ReadValue()
	if err != nil {
		return err
	}
	return keep(jsonRow(d.line()-countNewlines(object), object))
}

// explain gives a syntax error its line.
func (d *document) explain(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return err
	}
	unread := d.UnreadBuffer()
	before := unread[:max(0, min(int(syntax.ByteOffset-d.InputOffset()), len(unread)))]
	return fault.New(fault.Invalid, "at line %d, it is not valid JSON: %s", d.line()+countNewlines(before), syntaxCause(err))
}
