package columns

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
)

// Layout is how one file's columns make messages.
type Layout struct {
	// Names lists all of the file's columns, and Ignored those that the sender's `unknownFields` passes over.
	Names, Ignored []string

	target  Target
	file    *rows.File
	root    *node
	columns []*column // those that have a field
	byName  map[string]*column
	chains  chains
}

// Lay reads a whole file to settle what its columns mean. If that leaves anything open, it fails
// with an Invalid fault that names every such column.
func Lay(ctx context.Context, file *rows.File, target Target) (*Layout, error) {
	l := &Layout{target: target, file: file, root: &node{shape: target.Shape}, byName: map[string]*column{}}
	var doubts []string
	for _, name := range file.Header {
		if twin := l.byName[name]; twin == nil {
			l.add(name)
		} else if len(twin.path) > 0 {
			doubts = append(doubts, fmt.Sprintf("Two columns are named %s. Rename or remove one.", fault.Quote(name)))
		}
	}
	if err := l.survey(ctx); err != nil {
		return nil, err
	}
	doubts = slices.Concat(doubts, l.checkUnknown(), l.checkParts(), l.plant(), l.settle())
	if len(doubts) == 0 && file.Len() > 0 && len(l.Names) > 0 && !l.root.canIdentify() {
		doubts = append(doubts, fmt.Sprintf("No column holds an externalId, a hiveId or a whole key of %s. Name the column of IDs with --map COLUMN=externalId.", target.Shape.Name))
	}
	if len(doubts) > 0 {
		const mostDoubts = 20
		return nil, fault.New(fault.Invalid, "%s", strings.Join(doubts[:min(len(doubts), mostDoubts)], "\n"))
	}
	var err error
	l.chains, err = l.chain(ctx)
	return l, err
}

func (l *Layout) add(name string) *column {
	added := &column{name: name, layout: l}
	l.byName[name], l.Names = added, append(l.Names, name)
	if added.path, added.unknown = l.target.pathOf(name); len(added.path) > 0 {
		added.prepare()
		l.columns = append(l.columns, added)
	}
	return added
}

func (l *Layout) survey(ctx context.Context) error {
	for row, err := range l.file.All(ctx) {
		if err != nil {
			return err
		}
		if row.Fault != "" {
			continue
		}
		for name, cell := range l.file.Cells(row) {
			found := l.byName[name]
			if found == nil {
				if len(l.Names) == rows.MaxColumns {
					return fault.New(fault.TooLarge, "Its objects have more than %d different names.", rows.MaxColumns)
				}
				found = l.add(name)
			}
			found.observe(row.Line, cell)
		}
	}
	return nil
}

// checkUnknown deals with the columns that have values and no field. In JSON, where each row has
// its own names, such a name spoils only the rows that have it.
func (l *Layout) checkUnknown() (doubts []string) {
	isMappedTo := map[string]bool{}
	for _, path := range l.target.Map {
		isMappedTo[path] = true
	}
	for _, name := range l.Names {
		switch c := l.byName[name]; {
		case c.unknown == nil:
		case errors.Is(c.unknown, errBadMap):
			doubts = append(doubts, fmt.Sprintf("Column %s: %v", fault.Quote(name), c.unknown))
		case !c.hasValues:
		case isMappedTo[name]:
			doubts = append(doubts, fmt.Sprintf("Column %s: %v In --map, the column comes first and its field second.", fault.Quote(name), c.unknown))
		case l.target.Sender.IgnoresUnknownFields:
			l.Ignored, c.unknown = append(l.Ignored, name), nil
		case l.file.Format != rows.JSON:
			doubts = append(doubts, fmt.Sprintf("Column %s: %v Name its field with --map %s, or leave it out with --map %s.",
				fault.Quote(name), c.unknown, fault.Quote(name+"=FIELD"), fault.Quote(name+"=")))
		}
	}
	return doubts
}

// checkParts finds a column that has a part's name but one of its values, as a street has under "address".
// In JSON, the hub rejects just the rows that do.
func (l *Layout) checkParts() (doubts []string) {
	for _, c := range l.columns {
		if c.strayText != "" && l.file.Format != rows.JSON {
			doubts = append(doubts, fmt.Sprintf("Column %s: %s is a part, so %s belongs in one of its fields. Name that with --map %s.",
				fault.Quote(c.name), c.path, fault.Quote(c.strayText), fault.Quote(c.name+"="+c.path.String()+".FIELD")))
		}
	}
	return doubts
}

// plant builds the tree of the columns' paths.
func (l *Layout) plant() (doubts []string) {
	l.dropShadowed()
	for index, c := range l.columns {
		c.index = index
		at := l.root
		for _, step := range l.fullPath(c) {
			at = at.child(step)
		}
		if at.column != nil {
			doubts = append(doubts, fmt.Sprintf("The columns %s and %s both lead to %s. Leave one out with --map %s.",
				fault.Quote(at.column.name), fault.Quote(c.name), c.path, fault.Quote(c.name+"=")))
		}
		at.column = c
	}
	return doubts
}

// dropShadowed treats a column as a message treats a name: where a sender's own name stands beside
// ours and unknown ones are ignored, its own counts.
func (l *Layout) dropShadowed() {
	if !l.target.Sender.IgnoresUnknownFields {
		return
	}
	l.columns = slices.DeleteFunc(l.columns, func(c *column) bool {
		theirs := c.path[0].ShadowedBy
		_, isMapped := l.target.mapped(c.name)
		if rival := l.byName[theirs]; isMapped || rival == nil || rival == c || !slices.EqualFunc(rival.path, c.path, step.isSame) {
			return false
		}
		l.Ignored, c.path = append(l.Ignored, c.name), nil
		return true
	})
}

// fullPath spells out that `customer`, beside `customer.name`, is the customer's external ID.
func (l *Layout) fullPath(c *column) path {
	leadsFurther := func(other *column) bool {
		return len(other.path) > len(c.path) && slices.EqualFunc(other.path[:len(c.path)], c.path, step.isSame)
	}
	if slices.ContainsFunc(l.columns, leadsFurther) {
		c.whole = new(*c)
		c.path = append(c.path, step{Property: config.Property{System: config.ExternalID}})
		c.prepare()
	}
	return c.path
}

func (l *Layout) settle() (doubts []string) {
	for _, c := range l.columns {
		if c.spelling == nil {
			continue
		}
		if err := c.spelling.Settle(); err != nil {
			doubts = append(doubts, fmt.Sprintf("Column %s: %v.", fault.Quote(c.name), err))
		}
	}
	return doubts
}

// values returns a row's cells as JSON, one for each of l.columns, and "" where the row says
// nothing. With a fault come the values that could be read.
func (l *Layout) values(row rows.Row) (values []string, cause string) {
	values, cause = make([]string, len(l.columns)), row.Fault
	for name, cell := range l.file.Cells(row) {
		c := l.byName[name]
		if c == nil { // Only a row with a fault has names that the survey did not see.
			continue
		}
		err := c.unknown
		if len(c.path) > 0 {
			values[c.index], err = c.read(cell)
		}
		if err != nil && cause == "" {
			cause = fmt.Sprintf("%s: %v", name, err)
		}
	}
	return values, cause
}
