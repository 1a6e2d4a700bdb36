package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// Parts within parts multiply what their `sees` stand for.
const maxSeesCopied = 100_000

// Sees is the fields of one shape that an integration is shown. A nil Sees has no field.
type Sees struct {
	IsAll   bool
	Entries []string // as the document lists them; only at the top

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
		sees.Entries = append(sees.Entries, item.text)
		c.addSeen(sees, shape, item)
	}
	return sees
}

func (c *compiler) addSeen(sees *Sees, shape *Shape, item *element) {
	path := c.fieldPath(shape, item)
	if len(path) == 0 {
		return
	}
	way, last := path[:len(path)-1], path[len(path)-1]
	// A line that showed order.lines would show itself, without end.
	if shape.IsPart && last.IsOwned && slices.ContainsFunc(way, func(field *Field) bool { return !field.IsOwned }) {
		c.refuse(item, "a part cannot show another record's parts whole. Name their fields, each after %s.", fault.Quote(item.text+"."))
		return
	}
	if at := slices.IndexFunc(way, func(field *Field) bool { return field.ClosesCircle }); shape.IsPart && at >= 0 {
		c.refuse(item, "a part's `sees` applies at every depth, so it cannot go on through %s. End the entry there.", fault.Quote(way[at].Name))
		return
	}
	for _, field := range way {
		sees = sees.descend(field)
	}
	sees.listed[last] = true
}

// fieldPath returns the fields that a dotted entry names, or nil if it refuses the entry.
func (c *compiler) fieldPath(shape *Shape, item *element) (path []*Field) {
	for name := range strings.SplitSeq(item.text, ".") {
		if shape == nil {
			c.refuse(item, "%s is not a reference, so nothing is under it.", fault.Quote(path[len(path)-1].Name))
			return nil
		}
		if len(path) == value.MaxNesting {
			c.refuse(item, "the path is longer than the limit of %d fields.", value.MaxNesting)
			return nil
		}
		field := c.fieldNamed(shape, name, item, item.at)
		if field == nil {
			return nil
		}
		path, shape = append(path, field), field.Target
	}
	return path
}

// widenListedParts makes [lines, lines.product.name] show what [lines] shows, and the name besides.
func (c *compiler) widenListedParts(sees *Sees, integration *Integration) {
	if sees == nil || c.seesCopied > maxSeesCopied {
		return
	}
	for field, under := range sees.under {
		if field.IsOwned && (sees.IsAll || sees.listed[field]) {
			c.seesCopied += under.include(cmp.Or(integration.Mapping(field.Target).Sees, &Sees{IsAll: true}))
		}
		c.widenListedParts(under, integration)
	}
}

// include adds what another Sees shows, and returns the number of its entries.
func (s *Sees) include(other *Sees) (entries int) {
	s.IsAll = s.IsAll || other.IsAll
	maps.Copy(s.listed, other.listed)
	for field, under := range other.under {
		entries += 1 + s.descend(field).include(under)
	}
	return entries + len(other.listed)
}
