package querysql

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
)

// Selection is which records a question is about.
type Selection struct {
	Shape          *config.Shape
	Where          filter.Filter
	Search         *Search // nil for no search
	Reach          *Reach  // nil for all records
	IncludeDeleted bool
}

// Reach is the records that one integration holds or follows.
type Reach struct {
	Holder  config.IntegrationID
	Follows filter.Filter
}

// Search finds the records that have a word for each of its terms, and the Named ones besides.
type Search struct {
	Terms []string
	// Common are terms that so many records have that it is faster to check them last.
	Common []string
	Named  []model.RecordID
}

// Word returns a word or a term as the index has it. With its shape in front, a search reads no other shape's entries.
func Word(shape config.ShapeID, word string) string { return number(shape) + "x" + word }

// split returns the terms to look up, of which there is at least one, and those to check afterwards.
func (s *Search) split() (rare, common []string) {
	rare = slices.DeleteFunc(slices.Clone(s.Terms), func(term string) bool { return slices.Contains(s.Common, term) })
	if len(rare) == 0 {
		return s.Terms, nil
	}
	return rare, s.Common
}

// Count returns the statement that counts the records.
func Count(d Dialect, s Selection) Statement {
	b := &builder{Dialect: d}
	return b.statement("SELECT count(*)" + b.from() + " WHERE " + b.selected(s))
}

func (b *builder) selected(s Selection) string {
	conditions := []string{ofShape(s), b.condition(root, s.Where)}
	if s.Search != nil {
		conditions = append(conditions, b.found(s.Search))
	}
	if s.Reach != nil {
		isHeld := root + ".holders LIKE '% " + number(s.Reach.Holder) + " %'"
		conditions = append(conditions, anyOf(isHeld, b.condition(root, s.Reach.Follows)))
	}
	return allOf(conditions...)
}

func (b *builder) found(search *Search) string {
	sources := mapped(search.Named, func(id model.RecordID) string { return "SELECT CAST(" + number(id) + " AS bigint)" })
	if len(search.Terms) > 0 {
		sources = append(sources, b.matches(b, search))
	}
	if len(sources) == 0 {
		return "false"
	}
	return root + ".id IN (" + strings.Join(sources, " UNION ALL ") + ")"
}

func ofShape(s Selection) string {
	if s.IncludeDeleted {
		return allOf(hasShape(root, s.Shape), root+".is_deleted IN (false, true)", root+".merged_into IS NULL")
	}
	return allOf(hasShape(root, s.Shape), root+".is_deleted = false")
}
