package value

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/cockroachdb/apd/v3"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
)

// Limits on one value.
const (
	MaxDigits  = 100
	MaxNesting = 32
)

// ErrTooLarge is in the chain of an error about a value that is past a limit.
var ErrTooLarge = errors.New("is past a limit")

// Read reads valid JSON as a single value of any type but Ref. zone is for timestamps without
// an offset, and may be nil. The error is a sentence for the sender, without its full stop.
func Read(t Type, node gjson.Result, zone *time.Location) (Value, error) {
	if node.Type == gjson.Null {
		return Value{}, nil
	}
	if t == JSON {
		return readJSON(node)
	}
	if node.Type == gjson.JSON {
		if IsEmptyList(node) {
			return Value{}, nil
		}
		return Value{}, fmt.Errorf("%s is an object or a list, but this field takes one %s value", fault.Cut(node.Raw), t)
	}
	text, err := TextOf(node)
	switch {
	case err != nil:
		return Value{}, err
	case t.IsText():
		return readText(t, node, text)
	case t == Timestamp && node.Type == gjson.Number:
		return readUnixSeconds(text)
	default:
		return ReadText(t, text, zone)
	}
}

// ReadText reads valid UTF-8 as Read reads a JSON string that holds it.
func ReadText(t Type, text string, zone *time.Location) (Value, error) {
	trimmed := strings.TrimSpace(text)
	switch {
	case t.IsText():
		return Value{t, Quote(text)}, nil
	case t == JSON:
		return Value{t, Quote(Quote(text))}, nil
	case trimmed == "":
		return Value{}, nil
	case t == Integer:
		return readInteger(trimmed)
	case t == Decimal:
		return readDecimal(trimmed)
	case t == Boolean:
		return readBoolean(trimmed)
	case t == Date:
		return readDate(trimmed)
	case t == Timestamp:
		return readTimestamp(trimmed, zone)
	default:
		return Value{}, fmt.Errorf("%s is not a reference", fault.Quote(text))
	}
}

// As returns the value in another type, as if it had been sent to a field of that type from a zone, which may be nil.
// A single value becomes a list of one, and a list of one a single value.
func (v Value) As(t Type, isList bool, zone *time.Location) (Value, error) {
	if v.IsNull() || v.typ == t && v.IsList() == isList {
		return v, nil
	}
	items := v.Items()
	if !isList && len(items) > 1 {
		return Value{}, fmt.Errorf("%s is a list", fault.Cut(v.Text()))
	}
	var converted []Value
	for _, item := range items {
		item, err := item.as(t, zone)
		if err != nil {
			return Value{}, err
		}
		if !isList {
			return item, nil
		}
		if !item.IsNull() {
			converted = append(converted, item)
		}
	}
	return List(converted), nil
}

func (v Value) as(t Type, zone *time.Location) (Value, error) {
	switch {
	case v.typ == t:
		return v, nil
	case v.typ == Ref || t == Ref:
		return Value{}, errors.New("a reference and a plain value cannot stand for each other")
	case v.typ == Boolean && t.IsText():
		return ReadText(t, v.stored, nil)
	default:
		return Read(t, gjson.ParseBytes(v.AppendJSON(nil)), zone)
	}
}

// IsEmptyList reports whether node is [].
func IsEmptyList(node gjson.Result) bool {
	return node.IsArray() && strings.TrimSpace(node.Raw[1:]) == "]"
}

// TextOf returns a JSON string's text, or a number or a boolean as it is written.
// It refuses what no database can keep as text.
func TextOf(node gjson.Result) (string, error) {
	if node.Type != gjson.String {
		return node.Raw, nil
	}
	if len(node.Raw) == len(node.Str)+2 { // It has no escapes.
		return node.Str, nil
	}
	text, err := jsontext.AppendUnquote(nil, node.Raw)
	if err != nil {
		return "", fmt.Errorf("%s holds half of a surrogate pair, which is no character; send whole characters", fault.Cut(node.Raw))
	}
	if strings.Contains(node.Str, "\x00") || !utf8.Valid(text) {
		return "", fmt.Errorf(`%s holds the character \u0000, which text cannot hold; leave it out`, fault.Cut(node.Raw))
	}
	return string(text), nil
}

// TextOfID is TextOf for a string or a number. Null gives "".
func TextOfID(node gjson.Result) (string, error) {
	switch node.Type {
	case gjson.Null:
		return "", nil
	case gjson.String, gjson.Number:
		return TextOf(node)
	default:
		return "", fmt.Errorf("%s is not an ID; send a string or a number", fault.Cut(node.Raw))
	}
}

func readText(t Type, node gjson.Result, text string) (Value, error) {
	switch {
	case node.IsBool():
		return Value{}, fmt.Errorf("%s is a boolean, but this field takes a string or a number", text)
	case len(node.Raw) == len(text)+2:
		return Value{t, node.Raw}, nil
	default:
		return Value{t, Quote(text)}, nil
	}
}

func readJSON(node gjson.Result) (Value, error) {
	decoder := jsontext.NewDecoder(strings.NewReader(node.Raw))
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return Value{}, fmt.Errorf("%s has a name twice, or half of a surrogate pair", fault.Cut(node.Raw))
		}
		if depth := decoder.StackDepth(); depth > MaxNesting {
			return Value{}, fmt.Errorf("the value %w: it is nested more than %d deep", ErrTooLarge, MaxNesting)
		} else if depth == 0 {
			break
		}
	}
	compact := jsontext.Value(node.Raw)
	if err := compact.Compact(); err != nil {
		return Value{}, fmt.Errorf("%s is not JSON", fault.Cut(node.Raw))
	}
	return Value{JSON, Quote(string(compact))}, nil
}

func readInteger(text string) (Value, error) {
	whole, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		// Languages with one number type write 5 as 5.0, and 1000 as 1e3.
		var number *apd.Decimal
		if number, err = parseNumber(text); err == nil {
			whole, err = number.Int64()
		}
	}
	if err != nil {
		return Value{}, fmt.Errorf("%s is not a whole number that fits in 64 bits", fault.Quote(text))
	}
	return Value{Integer, strconv.FormatInt(whole, 10)}, nil
}

func readDecimal(text string) (Value, error) {
	if _, err := parseNumber(text); err != nil {
		return Value{}, err
	}
	return Value{Decimal, `"` + text + `"`}, nil
}

// Number returns an integer or a decimal exactly, and nil for any other value.
func (v Value) Number() *apd.Decimal {
	if v.typ != Integer && v.typ != Decimal {
		return nil
	}
	number, _ := parseNumber(v.Text())
	return number
}

func parseNumber(text string) (*apd.Decimal, error) {
	tooLong := func() error {
		return fmt.Errorf("%s %w: a decimal has at most %d digits", fault.Quote(text), ErrTooLarge, MaxDigits)
	}
	notNumber := func() error {
		return fmt.Errorf("%s is not a number; write it like 1234.50, with no grouping", fault.Quote(text))
	}
	digits, exponent, ok := countDigits(text)
	switch {
	case !ok:
		return nil, notNumber()
	case digits > MaxDigits || exponent > 4:
		return nil, tooLong()
	}
	number, _, err := apd.NewFromString(text)
	if err != nil {
		return nil, notNumber()
	}
	if scale := int64(number.Exponent); number.NumDigits()+max(scale, 0) > MaxDigits || -scale > MaxDigits {
		return nil, tooLong()
	}
	return number, nil
}

// countDigits counts the digits before and after the e of a number like -12.5e3.
// apd takes more than that: NaN, Inf, and a sign after the point.
func countDigits(text string) (digits, exponent int, ok bool) {
	count := &digits
	for i, char := range []byte(text) {
		switch {
		case '0' <= char && char <= '9':
			*count++
		case char == 'e' || char == 'E':
			count = &exponent
		case (char == '-' || char == '+') && (i == 0 || text[i-1]|0x20 == 'e'), char == '.':
		default:
			return 0, 0, false
		}
	}
	return digits, exponent, digits > 0
}

func readBoolean(text string) (Value, error) {
	switch strings.ToLower(text) {
	case "true", "1", "yes":
		return Value{Boolean, "true"}, nil
	case "false", "0", "no":
		return Value{Boolean, "false"}, nil
	}
	return Value{}, fmt.Errorf("%s is not a boolean; write true, false, 1, 0, yes or no", fault.Quote(text))
}
