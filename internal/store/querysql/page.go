package querysql

import (
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Page returns the statements that list up to limit records after a position, or from the start
// if it is nil. Their rows follow one another, so a statement need not run once the page is full.
// A row is what Position.Columns takes.
func Page(d Dialect, s Selection, order []filter.SortKey, after *Position, limit int) []Statement {
	if len(order) == 0 && s.Search.isCommon() {
		return commonSearchPage(d, s, after, limit)
	}
	stretches := []stretch{{condition: (*pager).isAfter}}
	if isIndexed(order) {
		stretches = indexStretches(after)
	}
	statements := make([]Statement, len(stretches))
	for i, stretch := range stretches {
		statements[i] = newPager(d, order, after).list(s, stretch, limit)
	}
	return statements
}

func isIndexed(order []filter.SortKey) bool {
	return len(order) > 0 && len(order[0].Path) == 1 && hasIndex(order[0].Path[0])
}

// stretch is a run of the records in their order.
type stretch struct {
	condition func(*pager) string
	// sharedKeys is how many leading keys are the same all through it, and so need no sorting.
	sharedKeys int
	// isInIndexOrder is set if every record has the first key, whose index can then be read in either direction.
	isInIndexOrder bool
}

// indexStretches cuts the order into runs that are each one range of the first key's index.
// A single condition for them all would make a database read the index from its start.
func indexStretches(after *Position) []stretch {
	valued := stretch{func(p *pager) string { return p.keyAt(0) + " IS NOT NULL" }, 0, true}
	missing := stretch{func(p *pager) string { return p.keyAt(0) + " IS NULL" }, 1, false}
	if after == nil {
		return []stretch{valued, missing}
	}
	tied := stretch{func(p *pager) string { return allOf(p.isTied(0), p.isAfterFrom(1)) }, 1, false}
	if after.Keys[0] == nil {
		return []stretch{tied}
	}
	return []stretch{tied, {func(p *pager) string { return p.isBeyond(0) }, 0, true}, missing}
}

type pager struct {
	*builder
	order   []filter.SortKey
	after   *Position
	scalars []string
}

func newPager(d Dialect, order []filter.SortKey, after *Position) *pager {
	p := &pager{builder: &builder{Dialect: d}, order: order, after: after}
	p.scalars = xslices.Map(order, func(key filter.SortKey) string { return p.scalarAt(key.Path) })
	return p
}

func (p *pager) field(i int) *config.Field { return p.order[i].Path.Last() }
func (p *pager) isDecimal(i int) bool      { return p.field(i).Type == value.Decimal }
func (p *pager) keyAt(i int) string        { return sortKey(p, p.scalars[i], p.field(i).Type) }

// columns is what Position.Columns takes.
func (p *pager) columns() []string {
	columns := []string{root + ".id"}
	for i, scalar := range p.scalars {
		if !p.isDecimal(i) {
			scalar = p.keyAt(i)
		}
		columns = append(columns, scalar)
	}
	return columns
}

func (p *pager) list(s Selection, stretch stretch, limit int) Statement {
	conditions := []string{p.selected(s), stretch.condition(p)}
	if isIndexed(p.order) {
		conditions = append(conditions, asksForIndex(root+".id", p.field(0)))
	}
	return p.statement("SELECT " + strings.Join(p.columns(), ", ") + p.from() +
		" WHERE " + allOf(conditions...) + " ORDER BY " + p.sorting(stretch) + " LIMIT " + number(limit))
}

func (p *pager) sorting(stretch stretch) string {
	var terms []string
	for i := stretch.sharedKeys; i < len(p.order); i++ {
		keys, way := []string{p.keyAt(i)}, direction(p.order[i].Descending)
		if i > 0 || !stretch.isInIndexOrder {
			if way += " NULLS LAST"; p.isDecimal(i) {
				keys = p.decimalOrder(p.scalars[i])
			}
		}
		terms = append(terms, strings.Join(keys, way+", ")+way)
	}
	return strings.Join(append(terms, root+".id"+direction(p.isNewestFirst())), ", ")
}

// isNewestFirst tells how ties are broken: in the direction of the first key, as its index has them.
func (p *pager) isNewestFirst() bool { return len(p.order) > 0 && p.order[0].Descending }

func (p *pager) isAfter() string {
	if p.after == nil {
		return "true"
	}
	return p.isAfterFrom(0)
}

// isAfterFrom holds for the records that come after the position, among those tied on the keys before this one.
func (p *pager) isAfterFrom(i int) string {
	if i == len(p.order) {
		return root + ".id" + comparisons[beyond(p.isNewestFirst())] + p.bind(int64(p.after.Record))
	}
	tied := allOf(p.isTied(i), p.isAfterFrom(i+1))
	if p.after.Keys[i] == nil {
		return tied
	}
	return anyOf("("+p.isBeyond(i)+") IS NOT FALSE", tied)
}

func (p *pager) isTied(i int) string {
	if p.after.Keys[i] == nil {
		return p.keyAt(i) + " IS NULL"
	}
	return p.compareWithPosition(i, filter.Eq)
}

func (p *pager) isBeyond(i int) string {
	return p.compareWithPosition(i, beyond(p.order[i].Descending))
}

func (p *pager) compareWithPosition(i int, operator filter.Operator) string {
	text := *p.after.Keys[i]
	var operand any = text
	switch {
	case p.isDecimal(i):
		decimal, _ := value.ReadText(value.Decimal, text, nil) // ReadCursor has checked the keys.
		return p.test(p.scalars[i], p.field(i), filter.Test{Operator: operator, Operands: []value.Value{decimal}})
	case isWhole(p.field(i).Type):
		operand, _ = strconv.ParseInt(text, 10, 64)
	}
	return p.keyAt(i) + comparisons[operator] + p.bind(operand)
}

func direction(isDescending bool) string {
	if isDescending {
		return " DESC"
	}
	return " ASC"
}

func beyond(isDescending bool) filter.Operator {
	if isDescending {
		return filter.Lt
	}
	return filter.Gt
}

// NaturalOrder is the order for a question that asks for none. If an indexed field is limited to a
// range, it is that field's, so that a page needs no more rows than it shows. Otherwise it is the order of creation.
func NaturalOrder(s Selection) []filter.SortKey {
	all, ok := s.Where.(filter.All)
	if !ok {
		all = filter.All{s.Where}
	}
	if s.Search != nil || isLookup(all) {
		return nil
	}
	for _, f := range all {
		if c, ok := f.(filter.Compare); ok && hasIndex(c.Field) && isRange(c) {
			return []filter.SortKey{{Path: filter.Path{c.Field}}}
		}
	}
	return nil
}
