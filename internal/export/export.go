// Package export writes records as rows that an import reads back without changing anything.
package export

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
)

// Outline is what the records can hold.
type Outline = []view.Member

// Format writes a file piece by piece.
type Format interface {
	ContentType() string
	// Header comes first. It asks for the outline only if it needs one, since that can take long.
	Header(outline func() (Outline, error)) ([]byte, error)
	// AppendRecord takes a record as a JSON object.
	AppendRecord(out, object []byte) []byte
}

// FormatNamed returns a new writer of "csv" or "ndjson".
func FormatNamed(name string) (Format, error) {
	switch name {
	case "csv":
		return &table{}, nil
	case "ndjson":
		return lines{}, nil
	default:
		return nil, fault.New(fault.Invalid, "The format is csv or ndjson, not %s.", fault.Quote(name))
	}
}

type lines struct{}

func (lines) ContentType() string                            { return "application/x-ndjson" }
func (lines) Header(func() (Outline, error)) ([]byte, error) { return nil, nil }
func (lines) AppendRecord(out, object []byte) []byte         { return append(append(out, object...), '\n') }

// table has one row for each record. A single reference or part is spread over dotted columns, and
// a list is one cell of JSON.
type table struct {
	places map[string]place
	cells  []string
}

// place is where a member of an object goes: into one cell, or into the places of its own members.
type place struct {
	view.Member
	cell   int
	places map[string]place
}

func (*table) ContentType() string { return "text/csv; charset=utf-8" }

func (t *table) Header(outline func() (Outline, error)) ([]byte, error) {
	members, err := outline()
	t.places = t.addColumns("", members)
	return rows.AppendLine([]byte(rows.ByteOrderMark), t.cells, ','), err
}

func (t *table) addColumns(prefix string, members []view.Member) map[string]place {
	places := map[string]place{}
	for _, member := range members {
		if member.Members != nil {
			places[member.Name] = place{places: t.addColumns(prefix+member.Name+".", member.Members)}
			continue
		}
		places[member.Name] = place{Member: member, cell: len(t.cells)}
		t.cells = append(t.cells, rows.Escape(prefix+member.Name))
	}
	return places
}

func (t *table) AppendRecord(out, object []byte) []byte {
	clear(t.cells)
	t.fill(t.places, gjson.ParseBytes(object))
	return rows.AppendLine(out, t.cells, ',')
}

func (t *table) fill(places map[string]place, object gjson.Result) {
	for name, member := range object.ForEach {
		switch at, isColumn := places[name.Str]; {
		case !isColumn || member.Type == gjson.Null:
		case at.places != nil:
			t.fill(at.places, member)
		default:
			t.cells[at.cell] = at.text(member)
		}
	}
}

func (p place) text(member gjson.Result) string {
	switch {
	case p.Field == nil && p.Name == config.ExternalID:
		return externalIDs(member)
	case member.Type != gjson.String, p.Field != nil && p.Field.Type == value.JSON:
		return member.Raw // No JSON but a number begins as a formula does.
	case p.Field != nil && p.Field.Type == value.Decimal:
		return rows.EscapeAny(member.Str)
	default:
		return rows.Escape(member.Str)
	}
}

func externalIDs(list gjson.Result) string {
	switch ids := list.Array(); {
	case len(ids) == 0:
		return ""
	case len(ids) == 1 && !strings.HasPrefix(ids[0].Str, "["):
		return rows.Escape(ids[0].Str)
	default:
		return list.Raw
	}
}
