package columns

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
)

// Where --map or `names` takes a value out of an object, as shipAddress.country=country does, the object's members are columns of the row.

func (c *column) isTakenApart() bool {
	if c.layout.file.Format != rows.JSON {
		return false
	}
	if !c.isList && !c.isLeftOut() && c.layout.target.mapping().LiftsFrom(c.name) {
		return true
	}
	for _, written := range c.layout.target.mapUnder(c.name) {
		if len(c.path) == 0 || written != "" && !c.readsInside(written) {
			return true
		}
	}
	return false
}

// isLeftOut reports whether --map sends the column, and any around it, nowhere.
func (c *column) isLeftOut() bool {
	return c == nil || c.unknown == nil && len(c.path) == 0 && c.around.isLeftOut()
}

// readsInside reports whether a path from --map leads into the field of this column, or of one around it.
func (c *column) readsInside(written string) bool {
	return c != nil && (c.pathInside(written) != nil || c.around.readsInside(written))
}

// spread visits a cell and, if it is taken apart, its members. These then stand for a column that has no field.
func (c *column) spread(cell rows.Cell, member func(*column, string) *column, visit func(*column, rows.Cell)) {
	if c == nil { // Only a row with a fault has names that the survey did not see.
		return
	}
	if c.asID != nil {
		c.asID.list = c.list
		visit(c.asID, cell)
	}
	if c.members == nil {
		visit(c, cell)
		return
	}
	structure := c.structure(cell)
	if c.unknown == nil || !structure.IsObject() && cell.Raw != "null" {
		visit(c, cell)
	}
	for object := range objectsIn(structure) {
		object.ForEach(func(name, given gjson.Result) bool {
			inner := member(c, name.Str)
			if inner != nil && inner.list == nil && (c.list != nil || structure.IsArray()) {
				inner.list = cmp.Or(c.list, c)
			}
			inner.spread(rows.Cell{Text: given.Str, Raw: given.Raw}, member, visit)
			return !c.layout.isOverfull()
		})
	}
}

func (c *column) knownMember(name string) *column { return c.members[name] }

// member adds the member if it is new. Unless --map takes it out, it shares the fate of its object.
func (c *column) member(name string) *column {
	if c.members[name] == nil {
		added := &column{name: c.name + "." + name, layout: c.layout, around: c, unknown: c.unknown}
		_, isNamed := c.layout.target.mapping().Property(added.name)
		if written, isMapped := c.layout.target.mapped(added.name); isMapped && !c.readsInside(written) || !isMapped && isNamed && !c.isLeftOut() {
			added.path, added.unknown = c.layout.target.pathOf(added.name)
		}
		c.members[name] = c.layout.add(added)
	}
	return c.members[name]
}

// checkMembers finds a value that is taken out of a list, where a row has many of it, or out of a table's cell.
func (l *Layout) checkMembers() (doubts []fault.Cause) {
	for _, c := range l.columns {
		if c.list != nil {
			doubts = append(doubts, mapDoubt(fmt.Sprintf("Column %s: %s is a list, so its values can go only under the list of parts or references that it leads to.",
				fault.Quote(c.title()), fault.Quote(c.list.title())), " Name that with --map %s.", c.list.title()+"=FIELD"))
		}
		if c.inner == nil || c.members != nil {
			continue
		}
		for name, written := range l.target.mapUnder(c.name) {
			isColumn := func(other *column) bool { return IsSameName(other.name, c.name+"."+name) }
			if written != "" && !c.readsInside(written) && !slices.ContainsFunc(l.all, isColumn) {
				doubts = append(doubts, mapDoubt(fmt.Sprintf("Column %s: the map can send %s only to a field under %s, and %s is none.",
					fault.Quote(c.title()), fault.Quote(name), c.path, fault.Quote(written)), ""))
			}
		}
	}
	return doubts
}
