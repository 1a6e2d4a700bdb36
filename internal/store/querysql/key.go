package querysql

import (
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
)

// sortedCharacters is how much of a text is sorted by and indexed. It keeps a cursor short, and an
// entry under the 2,704 bytes past which PostgreSQL would refuse the message that brings it.
const sortedCharacters = 500

// sortKey is the key of a scalar as it is sorted and indexed.
func sortKey(d Dialect, scalar string, t value.Type) string {
	if t.IsText() {
		return "substr(" + d.key(scalar, t) + ", 1, " + number(sortedCharacters) + ")"
	}
	return d.key(scalar, t)
}

// isRespelled reports whether equal values of the type can be written in different ways.
func isRespelled(t value.Type) bool {
	return t == value.Decimal || t == value.Email || t == value.Phone
}

// isWhole reports whether keys of the type are whole numbers. All others travel as text.
func isWhole(t value.Type) bool { return t == value.Integer || t == value.Boolean }

func plainKeyOf(v value.Value) any {
	switch v.Type() {
	case value.Integer:
		whole, _ := strconv.ParseInt(v.Stored(), 10, 64) // A stored integer fits.
		return whole
	case value.Boolean:
		if v.Stored() == "true" {
			return 1
		}
		return 0
	case value.Decimal:
		return v.Number().Text('f')
	case value.Timestamp:
		return strings.Trim(v.Stored(), `"`)
	default:
		return v.Canonical()
	}
}

// hasIndex reports whether the field has an index of its own. A reference needs none: `links` leads back from its target.
func hasIndex(field *config.Field) bool { return field.IsIndexed && field.Type != value.Ref }

// asksForIndex is always true. It is a condition of the field's index, which therefore serves only the
// statements that repeat it. SQLite would otherwise scan a shape in that index's order, at five times the cost.
func asksForIndex(id string, field *config.Field) string { return id + " <> -" + number(field.ID) }

// Indexes returns, by the index's name, the statement that makes each index that a configuration
// asks for. A field whose type changes gets another name.
func Indexes(d Dialect, cfg *config.Config) map[string]string {
	indexes := map[string]string{}
	for _, shape := range cfg.Shapes {
		for _, field := range shape.Fields {
			if hasIndex(field) {
				name, key := "records_by_f"+number(field.ID)+"_"+field.Type.String(), sortKey(d, d.scalar("data", field), field.Type)
				indexes[name] = "CREATE INDEX " + name + " ON records (" + d.indexLead() + ", (" + key + "), id) WHERE shape_id = " +
					number(shape.ID) + " AND " + asksForIndex("id", field)
			}
		}
	}
	return indexes
}
