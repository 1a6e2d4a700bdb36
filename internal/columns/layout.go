package columns

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/xslices"
)

// Layout is how one file's columns make messages. The objects under a reference's name have a Layout of their own.
type Layout struct {
	*Inventory

	target  Target
	file    *rows.File
	prefix  string // of its columns' titles
	depth   int    // of its objects in a row
	root    *node
	all     []*column
	columns []*column // those that have a field
	byName  map[string]*column
	chains  chains
}

// Inventory is what a file has, at any depth.
type Inventory struct {
	// Names lists all of the file's columns, and Ignored those that the sender's `unknownFields` passes over.
	Names, Ignored []string
	// NullsAsText counts the cells that say NULL, where that is none of the sender's words.
	NullsAsText int
}

func newLayout(inventory *Inventory, file *rows.File, target Target) *Layout {
	return &Layout{Inventory: inventory, target: target, file: file, root: &node{shape: target.Shape}, byName: map[string]*column{}}
}

// Lay reads a whole file to settle what its columns mean. If that leaves anything open, it fails
// with an Invalid fault that names every such column.
func Lay(ctx context.Context, file *rows.File, target Target) (*Layout, error) {
	l := newLayout(&Inventory{}, file, target)
	var doubts []fault.Cause
	for _, name := range file.Header {
		if twin := l.byName[name]; twin != nil && len(twin.path) > 0 {
			doubts = append(doubts, fault.Cause{Text: fmt.Sprintf("Two columns are named %s. Rename or remove one.", fault.Quote(name))})
		}
		l.column(name)
	}
	for row, err := range file.All(ctx) {
		if err != nil {
			return nil, err
		}
		if row.Fault == "" {
			l.survey(row)
		}
		if l.isOverfull() {
			return nil, fault.New(fault.TooLarge, "Its objects have more than %d different names.", rows.MaxColumns)
		}
	}
	doubts = append(doubts, l.conclude()...)
	if len(doubts) == 0 && file.Len() > 0 && len(l.Names) > 0 && !l.root.canIdentify() {
		doubts = append(doubts, mapDoubt(fmt.Sprintf("No column holds an externalId, a hiveId or a whole key of %s.", target.Shape.Name),
			" Name the column of IDs with --map COLUMN=externalId."))
	}
	if len(doubts) > 0 {
		const mostDoubts = 20
		return nil, fault.Because(fault.Invalid, doubts[:min(len(doubts), mostDoubts)]...)
	}
	var err error
	l.chains, err = l.chain(ctx)
	return l, err
}

// mapDoubt is one that the map can settle. The hint says how, with the entries quoted.
func mapDoubt(text, hint string, entries ...string) fault.Cause {
	return fault.Cause{Text: text, Option: "map", Hint: fmt.Sprintf(hint, xslices.Map(entries, func(entry string) any { return fault.Quote(entry) })...)}
}

func (i *Inventory) isOverfull() bool { return len(i.Names) > rows.MaxColumns }

// column adds the column if it is new.
func (l *Layout) column(name string) *column {
	found := l.byName[name]
	if found == nil {
		found = &column{name: name, layout: l}
		found.path, found.unknown = l.target.pathOf(name)
		l.byName[name] = l.add(found)
		if l.depth == 0 && l.target.AlsoID != "" && IsSameName(name, l.target.AlsoID) {
			found.asID = l.add(&column{name: name, layout: l, path: path{{Property: config.Property{System: config.ExternalID}}}})
		}
	}
	return found
}

func (l *Layout) add(c *column) *column {
	l.all, l.Names = append(l.all, c), append(l.Names, c.title())
	if len(c.path) > 0 {
		c.prepare()
		l.columns = append(l.columns, c)
	}
	if c.isTakenApart() {
		c.members = map[string]*column{}
	}
	return c
}

func (l *Layout) survey(row rows.Row) {
	for name, cell := range l.file.Cells(row) {
		if l.isOverfull() {
			return
		}
		l.column(name).spread(cell, (*column).member, func(c *column, cell rows.Cell) {
			c.observe(row.Line, cell)
			c.surveyInside(row.Line, cell)
		})
	}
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

// values returns a row's cells as JSON, one for each of l.columns, and "" where the row says
// nothing. With a fault come the values that could be read.
func (l *Layout) values(row rows.Row) (values []string, cause string) {
	values, cause = make([]string, len(l.columns)), row.Fault
	for name, cell := range l.file.Cells(row) {
		l.byName[name].spread(cell, (*column).knownMember, func(c *column, cell rows.Cell) {
			err := c.unknown
			if len(c.path) > 0 {
				values[c.index], err = c.read(cell)
			}
			if err != nil && cause == "" {
				cause = c.blame(err)
			}
		})
	}
	return values, cause
}
