package querysql

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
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

func ofShape(s Selection) string {
	if s.IncludeDeleted {
		return allOf(hasShape(root, s.Shape), root+".is_deleted IN (false, true)", root+".merged_into IS NULL")
	}
	return allOf(hasShape(root, s.Shape), root+".is_deleted = false")
}
