package querysql

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Referred is the records that a plain reference is followed back from.
type Referred struct {
	Field   *config.Field
	Targets []model.RecordID
}

// referrers is the FROM and WHERE of the selected records that refer to a target, with their links as `l`.
// CROSS JOIN makes SQLite begin at the links.
func (b *builder) referrers(s Selection, to Referred) string {
	return " FROM links l CROSS JOIN records " + root + b.joins + " WHERE " + allOf(oneOf("l.target_id", xslices.Map(to.Targets, number)),
		"l.field_id = "+number(to.Field.ID), "l.is_agreed", root+".id = l.source_id", b.selected(s))
}

// ReferrerCounts returns the statement that selects each target and how many records refer to it.
func ReferrerCounts(d Dialect, s Selection, to Referred) Statement {
	b := &builder{Dialect: d}
	return b.statement("SELECT l.target_id, count(*)" + b.referrers(s, to) + " GROUP BY l.target_id")
}

// ReferrerPages returns the statement that lists up to limit referrers of each target, in their
// order. A row is the target, and then what Position.Columns takes.
func ReferrerPages(d Dialect, s Selection, to Referred, order []filter.SortKey, after *Position, limit int) Statement {
	p := newPager(d, order, after)
	names, columns := []string{"target_id"}, []string{"l.target_id"}
	for i, column := range p.columns() {
		names, columns = append(names, "c"+number(i)), append(columns, column+" AS c"+number(i))
	}
	return p.statement(fmt.Sprintf(
		"SELECT %s FROM (SELECT %s, row_number() OVER (PARTITION BY l.target_id ORDER BY %s) AS place %s AND %s) ranked WHERE place <= %d ORDER BY place",
		strings.Join(names, ", "), strings.Join(columns, ", "), p.sorting(stretch{}), p.referrers(s, to), p.isAfter(), limit))
}
