package rows

import (
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/internal/fault"
)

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
// If it has none, an empty list stands for it, unless the object says anything in words: an error must not pass for an empty file.
func (d *document) findEnvelope(knows func(string) bool) (listName string, isEnvelope bool) {
	if first, err := d.ReadToken(); err != nil || first.Kind() != '{' {
		return "", false
	}
	firstLine, lists := d.line(), 0
	var hasEmptyList, hasWords, isRow bool
	for members := 1; d.PeekKind() == '"'; members++ {
		token, _ := d.ReadToken() // After an error, the next call fails too.
		name := token.String()
		isRow = isRow || knows == nil && members > 1 || knows != nil && knows(name)
		kind := d.PeekKind()
		first, err := d.skipMember()
		if err != nil {
			return "", false
		}
		hasWords = hasWords || kind == '"' || kind == '{' || first == '"'
		if first == '{' {
			listName, lists = name, lists+1
		} else if first == ']' && lists == 0 {
			listName, hasEmptyList = name, true
		}
	}
	if _, err := d.ReadToken(); err != nil {
		return "", false
	}
	d.spansLines = d.line() > firstLine
	_, err := d.ReadToken()
	return listName, (lists == 1 || lists == 0 && hasEmptyList && !hasWords) && !isRow && errors.Is(err, io.EOF)
}

// skipMember returns what follows the bracket if the value is a list.
func (d *document) skipMember() (first jsontext.Kind, err error) {
	if d.PeekKind() != '[' {
		return 0, d.SkipValue()
	}
	_, err = d.ReadToken()
	first = d.PeekKind()
	for err == nil && d.StackDepth() > 1 {
		_, err = d.ReadToken()
	}
	return first, err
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
	return fault.New(fault.Invalid, "at line %d, it is not valid JSON: %s", d.line()+countNewlines(before), fault.JSONCause(err))
}
