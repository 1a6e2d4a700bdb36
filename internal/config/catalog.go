package config

import (
	"slices"

	"github.com/skephub/skep/internal/value"
)

// Catalog remembers every shape, field and integration that a hub has ever published, so that
// each keeps its ID from version to version. The zero value is a new hub's. An entry's ID is its
// place in its list, counted from 1.
type Catalog struct {
	Shapes       []*CatalogEntry `json:"shapes,omitempty"`
	Fields       []*CatalogField `json:"fields,omitempty"`
	Integrations []*CatalogEntry `json:"integrations,omitempty"`
	EarlierKeys  []EarlierKeys   `json:"earlierKeys,omitempty"`
}

// CatalogEntry is the names of one shape, field or integration.
type CatalogEntry struct {
	ID       int32    `json:"id"`
	Name     string   `json:"name"`
	Was      string   `json:"was,omitempty"`      // the `was` that it last had, which has done its work
	Formerly []string `json:"formerly,omitempty"` // every earlier name
	Retired  int      `json:"retired,omitempty"`  // 0 while it is in the document; higher if it left later
}

// CatalogField is a field as it was last configured.
type CatalogField struct {
	CatalogEntry
	Shape   ShapeID    `json:"shape"`
	Type    value.Type `json:"type"`
	IsList  bool       `json:"isList,omitempty"`
	IsOwned bool       `json:"isOwned,omitempty"`
	Target  ShapeID    `json:"target,omitempty"`
	// Earlier has the authorities whose verdicts still stand, oldest first.
	Earlier []EarlierAuthority `json:"earlier,omitempty"`
}

// Field returns what is known of a field, also of a removed one.
func (c Catalog) Field(id FieldID) (CatalogField, bool) {
	if field := withID(c.Fields, id); field != nil {
		return *field, true
	}
	return CatalogField{}, false
}

func withID[T any, ID ~int32](list []*T, id ID) *T {
	if id < 1 || int(id) > len(list) {
		return nil
	}
	return list[id-1]
}

func (c Catalog) clone() Catalog {
	return Catalog{cloneEach(c.Shapes), cloneEach(c.Fields), cloneEach(c.Integrations), slices.Clone(c.EarlierKeys)}
}

func cloneEach[T any](list []*T) []*T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = new(*item)
	}
	return list
}

// fieldsByShape groups the fields, since a field's name counts only within its shape.
func (c Catalog) fieldsByShape() map[ShapeID][]*CatalogEntry {
	groups := map[ShapeID][]*CatalogEntry{}
	for _, field := range c.Fields {
		groups[field.Shape] = append(groups[field.Shape], &field.CatalogEntry)
	}
	return groups
}

// enter gives a new entry the next ID of its list.
func enter(list *[]*CatalogEntry, entry *CatalogEntry) {
	if entry.ID == 0 {
		*list = append(*list, entry)
		entry.ID = int32(len(*list))
	}
}

// enterField returns the field of an entry, which gets the next ID if it is new.
func (c *Catalog) enterField(shape ShapeID, entry *CatalogEntry) *CatalogField {
	if entry.ID == 0 {
		entry.ID = int32(len(c.Fields) + 1)
		c.Fields = append(c.Fields, &CatalogField{CatalogEntry: *entry, Shape: shape})
	}
	return c.Fields[entry.ID-1]
}

func (e *CatalogEntry) isLive() bool { return e != nil && e.Retired == 0 }

func (e *CatalogEntry) isDropped() bool { return e != nil && e.Retired != 0 }

// rename notes the name and the `was` that the entry now has in the document.
func (e *CatalogEntry) rename(name, was string) {
	for _, former := range []string{e.Name, was} {
		if former != "" && former != name && !slices.Contains(e.Formerly, former) {
			e.Formerly = append(slices.Clip(e.Formerly), former) // An earlier catalog shares the array.
		}
	}
	e.Name, e.Was, e.Retired = name, was, 0
}

// IsOwned reports whether a field holds parts, also one that was removed.
func (c Catalog) IsOwned(id FieldID) bool {
	field, _ := c.Field(id)
	return field.IsOwned
}
