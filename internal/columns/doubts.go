package columns

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/xslices"
)

// mapDoubt is one that the map can settle. The hint says how, with the entries quoted.
func mapDoubt(text, hint string, entries ...string) fault.Cause {
	return fault.Cause{Text: text, Option: "map", Hint: fmt.Sprintf(hint, xslices.Map(entries, func(entry string) any { return fault.Quote(entry) })...)}
}

// conclude follows the survey, and returns what that has left open.
func (l *Layout) conclude() []fault.Cause {
	doubts := slices.Concat(l.checkUnknown(), l.checkParts(), l.checkMembers(), l.plant(), l.settle())
	for _, c := range l.columns {
		if c.inner != nil {
			doubts = append(doubts, c.inner.conclude()...)
			if c.isList && c.last().Field.IsOwned && c.inner.leavesAllOut() {
				doubts = append(doubts, mapDoubt(fmt.Sprintf("Column %s: no name inside it has a field, so it would replace all parts with empty ones.", fault.Quote(c.title())),
					" Name their fields with --map %s, or leave it out with --map %s.", c.inner.all[0].title()+"=PATH", c.title()+"="))
			}
		}
	}
	return doubts
}

// leavesAllOut reports whether the objects have names, and go in without any of them.
func (l *Layout) leavesAllOut() bool {
	return len(l.all) > 0 && len(l.columns) == 0 && !slices.ContainsFunc(l.all, func(c *column) bool { return c.unknown != nil })
}

// checkUnknown deals with the columns that have values and no field. In JSON, where each row has
// its own names, such a name spoils only the rows that have it.
func (l *Layout) checkUnknown() (doubts []fault.Cause) {
	unknown := func(c *column, hint string, entries ...string) fault.Cause {
		return mapDoubt(fmt.Sprintf("Column %s: %v", fault.Quote(c.title()), c.unknown), hint, entries...)
	}
	isMappedTo := map[string]bool{}
	for _, path := range l.target.Map {
		isMappedTo[path] = true
	}
	for _, c := range l.all {
		switch name := c.title(); {
		case c.unknown == nil:
		case errors.Is(c.unknown, errBadMap):
			doubts = append(doubts, unknown(c, ""))
		case !c.hasValues:
		case isMappedTo[name] && l.depth == 0:
			doubts = append(doubts, unknown(c, " In --map, the column comes first and its field second."))
		case l.target.Sender.IgnoresUnknownFields:
			l.Ignored, c.unknown = append(l.Ignored, name), nil
		case l.file.Format != rows.JSON:
			doubts = append(doubts, unknown(c, " Name its field with --map %s, which is externalId for the ID, or leave it out with --map %s.", name+"=FIELD", name+"="))
		case c.members == nil:
			l.Refused = append(l.Refused, name)
		}
	}
	return doubts
}

// checkParts finds a column that has a part's name but one of its values, as a street has under "address".
// In JSON, the hub rejects just the rows that do.
func (l *Layout) checkParts() (doubts []fault.Cause) {
	for _, c := range l.columns {
		if c.strayText != "" && l.file.Format != rows.JSON {
			doubts = append(doubts, mapDoubt(fmt.Sprintf("Column %s: %s is a part, so %s belongs in one of its fields.", fault.Quote(c.name), c.path, fault.Quote(c.strayText)),
				" Name that with --map %s.", c.name+"="+c.path.String()+".FIELD"))
		}
	}
	return doubts
}

// plant builds the tree of the columns' paths.
func (l *Layout) plant() (doubts []fault.Cause) {
	l.dropShadowed()
	for index, c := range l.columns {
		c.index = index
		at := l.root
		for _, step := range l.fullPath(c) {
			at = at.child(step)
		}
		if at.column != nil {
			spare := c
			if _, isMapped := l.target.mapped(c.name); isMapped {
				spare = at.column
			}
			doubts = append(doubts, mapDoubt(fmt.Sprintf("The columns %s and %s both lead to %s.", fault.Quote(at.column.title()), fault.Quote(c.title()), c.path),
				" Leave one out with --map %s.", spare.title()+"="))
		}
		at.column = c
	}
	return doubts
}

func (l *Layout) dropShadowed() {
	names := slices.Collect(maps.Keys(l.byName))
	l.columns = slices.DeleteFunc(l.columns, func(c *column) bool {
		if !l.target.isShadowed(c.name, c.path, names) {
			return false
		}
		l.Ignored, c.path = append(l.Ignored, c.title()), nil
		return true
	})
}

// fullPath spells out that `customer`, beside `customer.name`, is the customer's external ID.
func (l *Layout) fullPath(c *column) path {
	if slices.ContainsFunc(l.columns, func(other *column) bool { return other.path.leadsInto(c.path) }) {
		c.whole, c.inner = new(*c), nil
		c.path = append(c.path, step{Property: config.Property{System: config.ExternalID}})
		c.prepare()
	}
	return c.path
}

func (l *Layout) settle() (doubts []fault.Cause) {
	for _, c := range l.columns {
		if c.spelling == nil {
			continue
		}
		if err := c.spelling.Settle(); err != nil {
			doubt := fault.CausesOf(err)[0]
			doubt.Text, doubt.Hint = fmt.Sprintf("Column %s: %s", fault.Quote(c.title()), doubt.Text), doubt.Hint+"."
			doubts = append(doubts, doubt)
		}
	}
	return doubts
}
