package config

import (
	"cmp"
	"maps"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// Sees is the fields of one shape that an integration is shown. A nil Sees has no field.
type Sees struct {
	IsAll bool

	listed map[*Field]bool  // entries that end here
	under  map[*Field]*Sees // entries that go on
}

// Has reports whether the field is shown, be it only as the way to a dotted entry.
func (s *Sees) Has(field *Field) bool {
	return s != nil && (s.IsAll || s.listed[field] || s.under[field] != nil)
}

// Under returns all that is shown inside a reference or a part that dotted entries pass through.
// It is nil if none does.
func (s *Sees) Under(field *Field) *Sees {
	if s == nil {
		return nil
	}
	return s.under[field]
}

func newSees() *Sees { return &Sees{listed: map[*Field]bool{}, under: map[*Field]*Sees{}} }

func (s *Sees) descend(field *Field) *Sees {
	if s.under[field] == nil {
		s.under[field] = newSees()
	}
	return s.under[field]
}

func (c *compiler) sees(shape *Shape, n *element) *Sees {
	if n == nil {
		return nil
	}
	sees := newSees()
	items, isAll := c.selection(n)
	sees.IsAll = isAll
	for _, item := range items {
		c.addSeen(sees, shape, item)
	}
	return sees
}

func (c *compiler) addSeen(sees *Sees, shape *Shape, item *element) {
	names := strings.Split(item.text, ".")
	if len(names) > value.MaxNesting {
		c.refuse(item, "the path is longer than the limit of %d fields.", value.MaxNesting)
		return
	}
	for i, name := range names {
		switch field := c.fieldNamed(shape, name, item, item.at); {
		case field == nil:
			return
		case i == len(names)-1:
			sees.listed[field] = true
		case field.Target == nil:
			c.refuse(item, "%s is not a reference, so nothing is under it.", fault.Quote(name))
			return
		default:
			sees, shape = sees.descend(field), field.Target
		}
	}
}

// widenListedParts makes [lines, lines.product.name] show what [lines] shows, and the name besides.
// It ends because no shape is a part of itself.
func (s *Sees) widenListedParts(integration *Integration) {
	if s == nil {
		return
	}
	for field, under := range s.under {
		if field.IsOwned && (s.IsAll || s.listed[field]) {
			under.include(cmp.Or(integration.Mapping(field.Target).Sees, &Sees{IsAll: true}))
		}
		under.widenListedParts(integration)
	}
}

func (s *Sees) include(other *Sees) {
	s.IsAll = s.IsAll || other.IsAll
	maps.Copy(s.listed, other.listed)
	for field, under := range other.under {
		s.descend(field).include(under)
	}
}
