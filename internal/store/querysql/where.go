package querysql

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

var comparisons = map[filter.Operator]string{
	filter.Eq: " = ", filter.Neq: " <> ", filter.Gt: " > ", filter.Gte: " >= ", filter.Lt: " < ", filter.Lte: " <= ",
}

// mostJoinedConditions bounds the time that PostgreSQL plans. Left to join 160 conditions on other records, it takes 30 seconds.
const mostJoinedConditions = 8

// condition is true if the record under the alias fits. If it does not, it is false or NULL.
func (b *builder) condition(alias string, f filter.Filter) string {
	each := func(f filter.Filter) string { return b.condition(alias, f) }
	switch f := f.(type) {
	case filter.All:
		return allOf(xslices.Map(f, each)...)
	case filter.Any:
		return anyOf(xslices.Map(f, each)...)
	case filter.Not:
		return "(" + each(f.Filter) + ") IS NOT TRUE"
	case filter.Among:
		return oneOf(alias+".id", xslices.Map(f, number))
	case filter.Missing:
		return b.missing(alias, f.Field)
	case filter.Compare:
		return b.compare(alias, f)
	case filter.Through:
		if b.throughs++; b.throughs > mostJoinedConditions {
			return "(" + b.through(alias, f) + ") IS TRUE" // No planner makes a join of this.
		}
		return b.through(alias, f)
	case filter.OwnedBy:
		owner := b.newAlias()
		return fmt.Sprintf("EXISTS (SELECT 1 FROM records %s WHERE %[1]s.id = %s.owner_id AND %s)",
			owner, alias, allOf(hasShape(owner, f.Shape), b.condition(owner, f.Filter)))
	default:
		panic(fmt.Sprintf("%T is no filter", f))
	}
}

func (b *builder) missing(alias string, field *config.Field) string {
	scalar := b.scalar(alias+".data", field)
	if hasIndex(field) {
		return allOf(sortKey(b, scalar, field.Type)+" IS NULL", asksForIndex(alias+".id", field))
	}
	return scalar + " IS NULL"
}

func (b *builder) compare(alias string, c filter.Compare) string {
	passes := func(scalar string) string {
		return allOf(xslices.Map(c.Tests, func(test filter.Test) string { return b.test(scalar, c.Field, test) })...)
	}
	if c.Field.IsList {
		item := b.newAlias()
		return "EXISTS (SELECT 1 FROM " + b.items(alias+".data", c.Field) + " " + item + " WHERE " + passes(item+".value") + ")"
	}
	condition := passes(b.scalar(alias+".data", c.Field))
	if c.HoldsIfMissing() {
		return condition + " IS NOT FALSE"
	}
	if hasIndex(c.Field) && (isLookup(c) || isRange(c)) {
		return allOf(condition, asksForIndex(alias+".id", c.Field))
	}
	return condition
}

func (b *builder) test(scalar string, field *config.Field, test filter.Test) string {
	key := b.key(scalar, field.Type)
	operands := xslices.Map(test.Operands, func(operand value.Value) string { return b.bind(b.keyOf(operand)) })
	if test.Operator == filter.Contains {
		if field.Type == value.Text {
			key, operands[0] = b.caseless(scalar), b.caseless(operands[0])
		}
		return b.position(key, operands[0]) + " > 0"
	}
	// A text that is cut compares with a shorter one as the whole text does.
	if hasIndex(field) && !slices.ContainsFunc(test.Operands, isCutForSorting) {
		key = sortKey(b, scalar, field.Type)
	}
	if len(test.Days) > 0 {
		return b.onDays(key, operands, test)
	}
	if test.Operator == filter.In {
		return oneOf(key, operands)
	}
	exactly := key + comparisons[test.Operator] + operands[0]
	if estimate := b.estimate(scalar); field.Type == value.Decimal && !hasIndex(field) && estimate != "" {
		return b.estimateFirst(estimate, test, exactly)
	}
	return exactly
}

// onDays is eq, neq or in, where some operands are whole days. The others are bound already.
func (b *builder) onDays(key string, operands []string, test filter.Test) string {
	ways := xslices.Map(test.Days, func(day filter.Day) string {
		return key + " BETWEEN " + b.bind(b.keyOf(day.First)) + " AND " + b.bind(b.keyOf(day.Last))
	})
	if len(operands) > 0 {
		ways = append(ways, oneOf(key, operands))
	}
	if test.Operator == filter.Neq {
		return "NOT " + anyOf(ways...)
	}
	return anyOf(ways...)
}

func isCutForSorting(operand value.Value) bool {
	return utf8.RuneCountInString(operand.Canonical()) >= sortedCharacters
}

// estimateFirst lets floats decide wherever they cannot be wrong, and compares exactly only near the operand.
func (b *builder) estimateFirst(estimate string, test filter.Test, exactly string) string {
	const margin = 1e-12                              // thousands of times a float's error
	operand, _ := test.Operands[0].Number().Float64() // No decimal is out of a float's range.
	low, high := b.bind(operand-math.Abs(operand)*margin), b.bind(operand+math.Abs(operand)*margin)
	switch test.Operator {
	case filter.Gt, filter.Gte:
		return allOf(estimate+" >= "+low, anyOf(estimate+" > "+high, exactly))
	case filter.Lt, filter.Lte:
		return allOf(estimate+" <= "+high, anyOf(estimate+" < "+low, exactly))
	case filter.Eq:
		return allOf(estimate+" BETWEEN "+low+" AND "+high, exactly)
	default:
		return anyOf(estimate+" NOT BETWEEN "+low+" AND "+high, exactly)
	}
}

func (b *builder) through(alias string, t filter.Through) string {
	target := b.newAlias()
	fits := allOf(hasShape(target, t.Field.Target), b.condition(target, t.Filter))
	switch {
	case !t.Field.IsOwned && isLookup(t.Filter):
		link := b.newAlias()
		return fmt.Sprintf("%s.id IN (SELECT %[2]s.source_id FROM records %[3]s CROSS JOIN links %[2]s WHERE %[3]s.is_deleted IN (false, true)"+
			" AND %[4]s AND %[2]s.target_id = %[3]s.id AND %[2]s.field_id = %[5]d AND %[2]s.is_agreed)", alias, link, target, fits, t.Field.ID)
	case t.Field.IsList:
		item := b.newAlias()
		return fmt.Sprintf("EXISTS (SELECT 1 FROM %s %s CROSS JOIN records %s WHERE %[3]s.id = %s AND %s)",
			b.items(alias+".data", t.Field), item, target, b.key(item+".value", value.Ref), fits)
	default:
		return fmt.Sprintf("EXISTS (SELECT 1 FROM records %s WHERE %[1]s.id = %s AND %s)",
			target, b.key(b.scalar(alias+".data", t.Field), value.Ref), fits)
	}
}

// isLookup reports whether an index leads straight to the records that can fit.
func isLookup(f filter.Filter) bool {
	switch f := f.(type) {
	case filter.All:
		return slices.ContainsFunc(f, isLookup)
	case filter.Among:
		return true
	case filter.Compare:
		return hasIndex(f.Field) && hasOperator(f, filter.Eq, filter.In)
	case filter.Through:
		return !f.Field.IsOwned && isLookup(f.Filter)
	default:
		return false
	}
}

func isRange(c filter.Compare) bool {
	return hasOperator(c, filter.Gt, filter.Gte, filter.Lt, filter.Lte)
}

func hasOperator(c filter.Compare, operators ...filter.Operator) bool {
	return slices.ContainsFunc(c.Tests, func(test filter.Test) bool { return slices.Contains(operators, test.Operator) })
}

func allOf(conditions ...string) string { return joinConditions(conditions, " AND ", "true") }
func anyOf(conditions ...string) string { return joinConditions(conditions, " OR ", "false") }

// longestChain keeps within SQLite's depth of 1000, to which each link of a chain counts once for each query around it.
const longestChain = 16

func joinConditions(conditions []string, word, ifNone string) string {
	if len(conditions) == 0 {
		return ifNone
	}
	if half := len(conditions) / 2; len(conditions) > longestChain {
		conditions = []string{joinConditions(conditions[:half], word, ifNone), joinConditions(conditions[half:], word, ifNone)}
	}
	return "(" + strings.Join(conditions, word) + ")"
}

func oneOf(key string, operands []string) string {
	if len(operands) == 0 {
		return "false"
	}
	return key + " IN (" + strings.Join(operands, ", ") + ")"
}
