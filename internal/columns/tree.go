package columns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/unicode/norm"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// node is a place in a message. It has a column or children, never both.
type node struct {
	step
	label    string // its name as JSON, with the colon
	shape    *config.Shape
	column   *column
	children []*node
}

// line is one row, as Layout.values returns it.
type line struct {
	number int
	values []string
}

func (n *node) child(next step) *node {
	if found := n.find(next.Property); found != nil {
		return found
	}
	added := &node{step: next, label: value.Quote(next.sentName()) + ":"}
	if next.Field != nil {
		added.shape = next.Field.Target
	}
	n.children = append(n.children, added)
	return added
}

func (n *node) find(property config.Property) *node {
	for _, child := range n.children {
		if child.isSame(step{Property: property}) {
			return child
		}
	}
	return nil
}

func (n *node) isList() bool { return n.column == nil && n.Field != nil && n.Field.IsList }

// holdsList reports whether several rows can add up to one object here.
func (n *node) holdsList() bool {
	return slices.ContainsFunc(n.children, func(child *node) bool { return child.isList() || child.holdsList() })
}

// render returns the JSON that some rows give for this place, or "" if they say nothing.
func (n *node) render(sender *config.Integration, lines []line) (string, error) {
	switch {
	case n.column != nil:
		return n.agreed(lines)
	case n.isList():
		return n.renderList(sender, lines)
	default:
		return n.renderObject(sender, lines)
	}
}

// agreed is the one value that the rows of one object give in a column. Some may leave it empty.
func (n *node) agreed(lines []line) (string, error) {
	first, firstAt := "", 0
	for _, line := range lines {
		switch given := line.values[n.column.index]; {
		case first == "":
			first, firstAt = given, line.number
		case given != "" && given != first && !n.column.areEqual(first, given):
			return "", fmt.Errorf("%s: lines %d and %d belong to one record, but one says %s and the other %s",
				n.column.name, firstAt, line.number, fault.Cut(first), fault.Cut(given))
		}
	}
	return first, nil
}

func (c *column) areEqual(a, b string) bool {
	typ, sender := c.typ, c.layout.target.Sender
	if isNull(sender, a) || isNull(sender, b) {
		return isNull(sender, a) == isNull(sender, b)
	}
	if typ == value.Text || typ == value.Ref {
		first, second := strings.TrimSpace(gjson.Parse(a).String()), strings.TrimSpace(gjson.Parse(b).String())
		isID := typ == value.Ref || c.last().Field == nil // The hub compares these exactly.
		return first == second || !isID && norm.NFC.String(first) == norm.NFC.String(second)
	}
	field := cmp.Or(c.last().Field, &config.Field{Type: typ})
	first, firstErr := field.Read(gjson.Parse(a), sender.TimeZone)
	second, secondErr := field.Read(gjson.Parse(b), sender.TimeZone)
	return firstErr == nil && secondErr == nil && first.Equal(second)
}

func (n *node) renderObject(sender *config.Integration, lines []line) (string, error) {
	var members []string
	only, areAllNull := "", true
	for _, child := range n.children {
		member, err := child.render(sender, lines)
		if err != nil {
			return "", err
		}
		if member == "" {
			continue
		}
		members, areAllNull = append(members, child.label+member), areAllNull && isNull(sender, member)
		if child.System == config.ExternalID && member[0] != '[' {
			only = member
		}
	}
	switch {
	case len(members) == 0:
		return "", nil
	case n.Field == nil:
	case areAllNull && (n.Field.IsList || !n.Field.IsOwned): // as a database's outer join writes "none"
		return "null", nil
	case len(members) == 1 && only != "": // A bare reference counts as null if it is no ID, such as a guest's.
		return only, nil
	}
	return "{" + strings.Join(members, ",") + "}", nil
}

func (n *node) renderList(sender *config.Integration, lines []line) (string, error) {
	var entries []string
	none := ""
	for _, part := range n.partition(sender, lines) {
		entry, err := n.renderObject(sender, part)
		if err != nil {
			return "", err
		}
		if entry == "null" {
			none = entry
		} else if entry != "" {
			entries = append(entries, entry)
		}
	}
	if len(entries) == 0 {
		return none, nil
	}
	return "[" + strings.Join(entries, ",") + "]", nil
}

// partition gives each entry of a list its rows. Two rows with one key are one entry only if it has
// a list of its own: otherwise the same product on two order lines would silently count once.
func (n *node) partition(sender *config.Integration, lines []line) (parts [][]line) {
	places, countsKeys := map[string]int{}, n.holdsList()
	for _, row := range lines {
		identity := n.identity(sender, row, countsKeys)
		place, isKnown := places[identity]
		if !isKnown || identity == "" {
			place, parts = len(parts), append(parts, nil)
			places[identity] = place
		}
		parts[place] = append(parts[place], row)
	}
	return parts
}
