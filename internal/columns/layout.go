package columns

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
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
	// Refused lists the names in JSON that have no field, and spoil the rows that have them.
	Refused []string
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

func (i *Inventory) isOverfull() bool { return len(i.Names) > rows.MaxColumns }

// column adds the column if it is new.
func (l *Layout) column(name string) *column {
	found := l.byName[name]
	if found == nil {
		found = &column{name: name, layout: l}
		found.path, found.unknown = l.target.pathOf(name)
		l.byName[name] = l.add(found)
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
	if l.depth == 0 && l.target.AlsoID != "" && IsSameName(c.name, l.target.AlsoID) {
		c.asID = &column{name: c.name, layout: l, path: path{{Property: config.Property{System: config.ExternalID}}}}
		c.asID.prepare()
		l.columns = append(l.columns, c.asID)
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
