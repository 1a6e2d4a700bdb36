package value

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
)

// Value is one field's value; a list is one value. The zero Value is null.
//
// It is held in its stored form, JSON that a database can query: integers and references are
// numbers, booleans are booleans, lists are arrays, and all else is a string. A timestamp has
// nine decimals, so that it sorts as text. A json value is a string that holds the JSON, so
// that no database reads its numbers.
type Value struct {
	typ    Type
	stored string
}

// FromStored returns the value whose Type and Stored these are.
func FromStored(t Type, stored string) Value { return Value{t, stored} }

// List returns the list of items, which have one type. A list of nothing is null.
func List(items []Value) Value {
	if len(items) == 0 {
		return Value{}
	}
	stored := make([]string, len(items))
	for i, item := range items {
		stored[i] = item.stored
	}
	return Value{items[0].typ, "[" + strings.Join(stored, ",") + "]"}
}

// Refs returns a reference to records by their numbers: the list of them, or the only one.
func Refs[ID ~int64](ids []ID, isList bool) Value {
	if len(ids) == 0 {
		return Value{}
	}
	if !isList {
		return Value{Ref, strconv.FormatInt(int64(ids[0]), 10)}
	}
	stored := make([]byte, 0, 8*len(ids))
	for _, id := range ids {
		stored = strconv.AppendInt(append(stored, ','), int64(id), 10)
	}
	stored[0] = '['
	return Value{Ref, string(append(stored, ']'))}
}

// Targets returns the numbers of the records that v refers to, in order.
func Targets[ID ~int64](v Value) []ID {
	if v.typ != Ref {
		return nil
	}
	ids := make([]ID, 0, strings.Count(v.stored, ",")+1)
	for digits := range strings.SplitSeq(strings.Trim(v.stored, "[]"), ",") {
		id, _ := strconv.ParseInt(digits, 10, 64) // Refs wrote these digits.
		ids = append(ids, ID(id))
	}
	return ids
}

// Type is the type of the value or its items, and 0 for null.
func (v Value) Type() Type { return v.typ }

// Stored is the stored form, and "" for null.
func (v Value) Stored() string { return v.stored }

// IsNull reports whether there is no value.
func (v Value) IsNull() bool { return v.stored == "" }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return strings.HasPrefix(v.stored, "[") }

// IsEmpty reports whether it is an empty value: null, or a json field's [].
func (v Value) IsEmpty() bool { return v.IsNull() || v.typ == JSON && v.stored == `"[]"` }

// IsEmptyString reports whether it is a string of nothing but white space.
func (v Value) IsEmptyString() bool {
	switch {
	case v.IsList():
		return false
	case v.typ == JSON:
		return strings.HasPrefix(v.stored, `"\"`) && isBlank(unquote(v.Text()))
	default:
		return v.typ.IsText() && isBlank(unquote(v.stored))
	}
}

// IsBlank reports whether it is an empty value or an empty string.
func (v Value) IsBlank() bool { return v.IsEmpty() || v.IsEmptyString() }

// Items returns a list's items, a single value as a list of one, and nothing for null.
func (v Value) Items() []Value {
	if v.IsNull() {
		return nil
	}
	if !v.IsList() {
		return []Value{v}
	}
	var items []Value
	for _, item := range gjson.Parse(v.stored).Array() {
		items = append(items, Value{v.typ, item.Raw})
	}
	return items
}

// Text is the value as a person reads it: a string without its quotes, a list as JSON, and "" for null.
func (v Value) Text() string {
	switch {
	case v.IsList():
		return string(v.AppendJSON(nil))
	case v.typ == Timestamp:
		return strings.TrimSuffix(strings.TrimRight(v.stored[1:len(v.stored)-2], "0"), ".") + "Z"
	case strings.HasPrefix(v.stored, `"`):
		return unquote(v.stored)
	default:
		return v.stored
	}
}

// AppendJSON appends the value as the API gives it back. References are the caller's to render.
func (v Value) AppendJSON(out []byte) []byte {
	switch {
	case v.IsNull():
		return append(out, "null"...)
	case v.typ != JSON && v.typ != Timestamp:
		return append(out, v.stored...)
	case v.IsList():
		separator := byte('[')
		for _, item := range v.Items() {
			out, separator = item.AppendJSON(append(out, separator)), ','
		}
		return append(out, ']')
	case v.typ == JSON:
		return append(out, v.Text()...)
	default:
		return append(append(append(out, '"'), v.Text()...), '"')
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// Quote returns valid UTF-8 as a JSON string.
func Quote(text string) string { return string(AppendQuoted(make([]byte, 0, len(text)+2), text)) }

// AppendQuoted appends valid UTF-8 as a JSON string.
func AppendQuoted(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // Only bad UTF-8 fails.
	return out
}

// unquote takes a valid JSON string.
func unquote(quoted string) string {
	if strings.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	return gjson.Parse(quoted).Str
}
