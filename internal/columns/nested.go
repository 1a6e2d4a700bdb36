package columns

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
)

// The objects in a reference's cell are read as the rows of a JSON file are, as the shape that it refers to.

// structure returns the object or the list in a cell, if it has one.
func (c *column) structure(cell rows.Cell) gjson.Result {
	text := cell.Raw
	if c.layout.file.Format != rows.JSON {
		if text = c.textOf(cell); c.typ != value.Ref || !c.isWrittenAsJSON(text) {
			return gjson.Result{}
		}
	}
	if !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") {
		return gjson.Result{}
	}
	return gjson.Parse(text)
}

func (c *column) surveyInside(line int, cell rows.Cell) {
	if c.typ != value.Ref || c.layout.depth == value.MaxNesting { // The hub rejects what lies deeper.
		return
	}
	for object := range objectsIn(c.structure(cell)) {
		if c.inner == nil {
			c.inner = c.newInner()
		}
		c.inner.survey(rows.Row{Line: line, JSON: object.Raw})
	}
}

// objectsIn yields an object, or those of a list.
func objectsIn(structure gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if structure.IsObject() {
			yield(structure)
		} else if structure.IsArray() {
			structure.ForEach(func(_, item gjson.Result) bool { return !item.IsObject() || yield(item) })
		}
	}
}

func (c *column) newInner() *Layout {
	target := c.layout.target
	target.Shape, target.Map = c.last().Field.Target, map[string]string{}
	for _, name := range c.layout.target.mapping().PropertyNames() {
		if rest, isLifted := strings.CutPrefix(name, c.name+"."); isLifted && c.members != nil {
			if _, err := target.resolve(rest, false); err != nil { // A member reads it.
				target.Map[rest] = ""
			}
		}
	}
	for name, written := range c.layout.target.mapUnder(c.name) {
		if inside := c.pathInside(written); inside != nil || written == "" || c.members != nil { // A member reads what leads elsewhere.
			target.Map[name] = inside.String()
		}
	}
	if c.layout.file.Format != rows.JSON { // A spreadsheet that respells its numbers leaves those in a cell of JSON alone.
		target.Spelling.Decimal = ""
	}
	inner := newLayout(c.layout.Inventory, &rows.File{Format: rows.JSON}, target)
	inner.prefix, inner.depth = c.title()+".", c.layout.depth+1
	if c.isList {
		inner.prefix = c.title() + "[]."
	}
	return inner
}

// pathInside returns the rest of a path from --map that leads into the column's field, and nil for any other.
func (c *column) pathInside(written string) path {
	if whole, _ := c.layout.target.resolve(written, true); whole.leadsInto(c.path) {
		return whole[len(c.path):]
	}
	return nil
}

// innerError is what is wrong inside a cell. It begins with the way there, such as "[1].quantity".
type innerError string

func (e innerError) Error() string { return string(e) }

// blame puts the place before a cause.
func (c *column) blame(err error) string {
	if inner, ok := errors.AsType[innerError](err); ok {
		return c.name + string(inner)
	}
	return fmt.Sprintf("%s: %v", c.name, err)
}

// rewrite returns an object, or a list, as the sender would write it in a message.
func (l *Layout) rewrite(structure gjson.Result) (string, error) {
	if structure.IsObject() {
		values, cause := l.values(rows.Row{JSON: structure.Raw})
		if cause != "" {
			return "", innerError("." + cause)
		}
		object, err := l.root.render(l.target.Sender, []line{{values: values}})
		return cmp.Or(object, "{}"), err
	}
	var items []string
	for item := range structure.Values() {
		text := item.Raw
		if item.IsObject() {
			var err error
			if text, err = l.rewrite(item); err != nil {
				return "", innerError(fmt.Sprintf("[%d]%v", len(items), err))
			}
		}
		items = append(items, text)
	}
	return "[" + strings.Join(items, ",") + "]", nil
}
