package querysql

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

var errForeignCursor = fault.New(fault.Invalid, "after: this is not the endCursor of a page in the same order. Start again without it.")

// Position is a record's place in an order. It holds the record's keys, so it stays put while
// records, even that one, change or go.
type Position struct {
	Record model.RecordID
	Keys   []*string // nil for a missing value; a decimal as it is written
}

// Columns returns where to scan a row of a page in this order.
func (p *Position) Columns(order []filter.SortKey) []any {
	p.Keys = make([]*string, len(order))
	columns := []any{&p.Record}
	for i := range p.Keys {
		columns = append(columns, &p.Keys[i])
	}
	return columns
}

type cursor struct {
	HiveID string    `json:"at"`
	Order  string    `json:"by,omitempty"`
	Keys   []*string `json:"keys,omitempty"`
}

// Cursor returns the position as callers get it.
func (p *Position) Cursor(order []filter.SortKey, hiveIDs model.HiveIDs) string {
	text, _ := json.Marshal(cursor{hiveIDs.Format(p.Record), signature(order), p.Keys}) // Strings always marshal.
	return base64.RawURLEncoding.EncodeToString(text)
}

// ReadCursor returns the position that Cursor wrote for the same order, and nil for "".
func ReadCursor(text string, order []filter.SortKey, hiveIDs model.HiveIDs) (*Position, error) {
	if text == "" {
		return nil, nil
	}
	var read cursor
	decoded, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || json.Unmarshal(decoded, &read) != nil || read.Order != signature(order) || len(read.Keys) != len(order) {
		return nil, errForeignCursor
	}
	record, ok := hiveIDs.Parse(read.HiveID)
	for i, key := range read.Keys {
		ok = ok && (key == nil || isKey(*key, order[i].Path.Last().Type))
	}
	if !ok {
		return nil, errForeignCursor
	}
	return &Position{record, read.Keys}, nil
}

// signature is the same for two orders only if their keys mean the same.
func signature(order []filter.SortKey) string {
	var text strings.Builder
	for _, key := range order {
		for _, field := range key.Path {
			fmt.Fprintf(&text, "%d.", field.ID)
		}
		fmt.Fprintf(&text, "%d%s,", key.Path.Last().Type, direction(key.Descending))
	}
	return text.String()
}

// isKey reports whether a database can compare the text with keys of the type.
func isKey(text string, t value.Type) bool {
	switch {
	case isWhole(t):
		_, err := strconv.ParseInt(text, 10, 64)
		return err == nil
	case t == value.Decimal:
		decimal, err := value.ReadText(t, text, nil)
		return err == nil && !decimal.IsNull()
	default:
		return !strings.ContainsRune(text, 0)
	}
}
