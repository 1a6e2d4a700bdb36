package filter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Limits on one `where`.
const (
	MaxDepth      = 16
	MaxConditions = 500
	MaxOperands   = 10_000
	MaxDays       = 500 // Each is a range of its own, and costs what a condition does.
)

// The words that join conditions.
const (
	AndWord = "and"
	OrWord  = "or"
	NotWord = "not"
)

// Where reads a `where` from valid JSON. "" and null fit every record.
func (s Scope) Where(where string) (Filter, error) {
	node := gjson.Parse(where)
	if node.Type == gjson.Null {
		return All{}, nil
	}
	return (&whereReader{Scope: s}).conditions(node, spot{place: "where"})
}

type whereReader struct {
	Scope
	conditionCount, operandCount, dayCount int
}

// spot is a position in a `where`, and the path that leads to the record that it is about.
type spot struct {
	place string
	depth int
	path  Path
}

func (s spot) under(name string) spot {
	return spot{s.place + "." + fault.Cut(name), s.depth + 1, s.path}
}

func (s spot) refuse(format string, args ...any) error {
	return refuse(s.place, invalid(format, args...))
}

// conditions reads an object whose members must all hold.
func (r *whereReader) conditions(node gjson.Result, at spot) (Filter, error) {
	if !node.IsObject() {
		return nil, at.refuse(`%s is not an object of conditions, such as {"field": {"eq": …}}.`, fault.Cut(node.Raw))
	}
	if err := r.count(at); err != nil {
		return nil, err
	}
	all := All{}
	for name, member := range node.All() {
		condition, err := r.condition(name.Str, member, at)
		if err != nil {
			return nil, err
		}
		all = append(all, condition)
	}
	return all.simplest(), nil
}

func (r *whereReader) count(at spot) error {
	switch r.conditionCount++; {
	case r.conditionCount > MaxConditions:
		return refuse("where", tooLarge("a filter has at most %d conditions. Use `in` to compare with many values.", MaxConditions))
	case at.depth > MaxDepth:
		return refuse("where", tooLarge("a filter is nested at most %d deep.", MaxDepth))
	}
	return nil
}

// condition reads one member of an object. A field that is named like a word hides that word.
func (r *whereReader) condition(name string, node gjson.Result, at spot) (Filter, error) {
	inner := at.under(name)
	if r.shapeAt(at.path) != nil && r.fieldAt(at.path, name) == nil {
		switch name {
		case AndWord:
			each, err := r.each(node, inner)
			return All(each), err
		case OrWord:
			each, err := r.each(node, inner)
			return Any(each), err
		case NotWord:
			negated, err := r.conditions(node, inner)
			return Not{negated}, err
		case config.HiveID:
			return r.hiveIDs(node, inner)
		}
	}
	first, rest, isDotted := strings.Cut(name, ".")
	if len(at.path) == 0 && r.fieldAt(nil, first) == nil {
		for _, owner := range r.ownersAt(nil) {
			if owner.Name == first {
				return r.owner(owner, rest, node, at.under(first))
			}
		}
	}
	// A name that is one letter from such a short word, as `note` is, was meant as a field's.
	words := slices.DeleteFunc([]string{AndWord, OrWord, NotWord}, func(word string) bool { return !strings.EqualFold(word, first) })
	path, err := r.step(at.path, first, append(words, config.HiveID)...)
	if err != nil {
		return nil, refuse(at.place, err)
	}
	inner = at.under(first)
	inner.path = path
	switch field := path.Last(); {
	case isDotted:
		beyond, err := r.condition(rest, node, inner)
		return Through{field, beyond}, err
	case field.Type == value.Ref:
		return r.reference(node, inner)
	default:
		return r.comparison(node, inner)
	}
}

// owner reads the conditions on a part's owner: an object of them, or the one under a name.
func (r *whereReader) owner(shape *config.Shape, name string, node gjson.Result, at spot) (Filter, error) {
	if err := r.count(at); err != nil {
		return nil, err
	}
	defer func(part *config.Shape) { r.Shape = part }(r.Shape)
	r.Shape = shape
	if name != "" {
		condition, err := r.condition(name, node, at)
		return OwnedBy{shape, condition}, err
	}
	conditions, err := r.conditions(node, at)
	return OwnedBy{shape, conditions}, err
}

func (r *whereReader) each(node gjson.Result, at spot) ([]Filter, error) {
	if !node.IsArray() {
		return nil, at.refuse("%s is not a list of conditions.", fault.Cut(node.Raw))
	}
	var each []Filter
	for item := range node.Values() {
		conditions, err := r.conditions(item, spot{fmt.Sprintf("%s[%d]", at.place, len(each)), at.depth, at.path})
		if err != nil {
			return nil, err
		}
		each = append(each, conditions)
	}
	return each, nil
}

// reference reads the conditions on what a field refers to, and `isNull` for the field itself.
func (r *whereReader) reference(node gjson.Result, at spot) (Filter, error) {
	field := at.path.Last()
	if !node.IsObject() {
		return nil, at.refuse(`a reference takes conditions on its %s, such as {"hiveId": {"eq": …}}.`, field.Target.Name)
	}
	if err := r.count(at); err != nil {
		return nil, err
	}
	var own, beyond All
	for name, member := range node.All() {
		read, into := r.condition, &beyond
		if Operator(name.Str) == IsNull && member.IsBool() {
			read, into = r.nullTest, &own
		}
		condition, err := read(name.Str, member, at)
		if err != nil {
			return nil, err
		}
		*into = append(*into, condition)
	}
	if len(beyond) > 0 {
		own = append(own, Through{field, beyond.simplest()})
	}
	return own.simplest(), nil
}

func (r *whereReader) nullTest(name string, node gjson.Result, at spot) (Filter, error) {
	missing := Missing{at.path.Last()}
	switch node.Type {
	case gjson.True:
		return missing, r.count(at)
	case gjson.False:
		return Not{missing}, r.count(at)
	default:
		return nil, at.under(name).refuse("%s is neither true nor false.", fault.Cut(node.Raw))
	}
}

func (r *whereReader) comparison(node gjson.Result, at spot) (Filter, error) {
	if err := r.checkOperators(node, at); err != nil {
		return nil, err
	}
	all, compare := All{}, Compare{Field: at.path.Last()}
	for name, member := range node.All() {
		if Operator(name.Str) == IsNull {
			missing, err := r.nullTest(name.Str, member, at)
			if err != nil {
				return nil, err
			}
			all = append(all, missing)
			continue
		}
		test, err := r.test(name.Str, member, compare.Field.Type, Operators(compare.Field.Type), at)
		if err != nil {
			return nil, err
		}
		compare.Tests = append(compare.Tests, test)
	}
	if len(compare.Tests) > 0 {
		all = append(all, compare)
	}
	return all.simplest(), nil
}

func (r *whereReader) hiveIDs(node gjson.Result, at spot) (Filter, error) {
	if err := r.checkOperators(node, at); err != nil {
		return nil, err
	}
	all := All{}
	for name, member := range node.All() {
		test, err := r.test(name.Str, member, value.Text, []Operator{Eq, Neq, In}, at)
		if err != nil {
			return nil, err
		}
		among := Among{}
		for _, operand := range test.Operands {
			id, ok := r.HiveIDs.Parse(operand.Text())
			if !ok {
				return nil, at.refuse("%s is not a hiveId, which has 12 characters of 0-9 and A-F.", fault.Quote(operand.Text()))
			}
			among = append(among, id)
		}
		if test.Operator == Neq {
			all = append(all, Not{among})
		} else {
			all = append(all, among)
		}
	}
	return all.simplest(), nil
}

func (r *whereReader) checkOperators(node gjson.Result, at spot) error {
	if !node.IsObject() {
		return at.refuse(`a comparison needs an operator, as in {"eq": %s}.`, fault.Cut(node.Raw))
	}
	return r.count(at)
}

func (r *whereReader) test(name string, node gjson.Result, t value.Type, allowed []Operator, at spot) (Test, error) {
	test := Test{Operator: Operator(name)}
	if !slices.Contains(allowed, test.Operator) {
		return test, refuse(at.place, wrongOperator(name, allowed))
	}
	at = at.under(name)
	operands := slices.Values([]gjson.Result{node})
	if test.Operator == In {
		if !node.IsArray() {
			return test, at.refuse("%s is not a list.", fault.Cut(node.Raw))
		}
		operands = node.Values()
	}
	zone := cmp.Or(r.Zone, time.UTC)
	for node := range operands {
		if r.operandCount++; r.operandCount > MaxOperands {
			return test, refuse("where", tooLarge("a filter compares with at most %d values.", MaxOperands))
		}
		if t == value.Timestamp {
			if day, isDate := readDay(node.Str, zone); isDate {
				test.addDay(day)
				continue
			}
		}
		operand, err := value.Read(t, node, zone)
		if err != nil {
			return test, refuse(at.place, err)
		}
		if operand.IsNull() {
			return test, at.refuse(`%s is no value. To find records without one, write {"isNull": true}.`, fault.Cut(node.Raw))
		}
		test.Operands = append(test.Operands, operand)
	}
	if r.dayCount += len(test.Days); r.dayCount > MaxDays {
		return test, refuse("where", tooLarge("a filter compares timestamps with at most %d single days. Use `gte` and `lte` for a run of days.", MaxDays))
	}
	return test, nil
}

func wrongOperator(name string, allowed []Operator) error {
	names := xslices.Map(allowed, func(operator Operator) string { return string(operator) })
	sentence := fault.Quote(name) + " is not an operator here, where there are " + strings.Join(names, ", ") + "."
	if !slices.Contains(Operators(value.Text), Operator(name)) {
		sentence += fault.DidYouMean(name, names)
	}
	return invalid("%s", sentence)
}
