package querysql

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
)

// Selection is which records a question is about.
type Selection struct {
	Shape          *config.Shape
	Where          filter.Filter
	Search         *Search // nil for no search
	IncludeDeleted bool
}

// Search finds the records that have a word for each of its terms, and one record besides.
type Search struct {
	Terms []string
	// Common are terms that so many records have that it is faster to check them last.
	Common []string
	Record model.RecordID // 0 for none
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
		found := "SELECT CAST(" + number(s.Search.Record) + " AS bigint)"
		if len(s.Search.Terms) > 0 {
			found += " UNION ALL " + b.matches(b, s.Search)
		}
		conditions = append(conditions, root+".id IN ("+found+")")
	}
	return allOf(conditions...)
}

func ofShape(s Selection) string {
	if s.IncludeDeleted {
		return allOf(hasShape(root, s.Shape), root+".is_deleted IN (false, true)", root+".merged_into IS NULL")
	}
	return allOf(hasShape(root, s.Shape), root+".is_deleted = false")
}
