package columns

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
)

// MissesKeys reports whether the shape has keys, and the columns fill none of them.
func (l *Layout) MissesKeys() bool { return len(l.target.Shape.Keys) > 0 && !l.root.hasKey() }

// DivertedID returns the column that has the sender's name for its IDs, if --map leaves the rows without any. Otherwise it returns "".
func (l *Layout) DivertedID() string {
	id := config.Property{System: config.ExternalID}
	for _, c := range l.all {
		if named, _ := l.target.mapping().Property(c.name); named.System == id.System && l.root.find(id) == nil {
			return c.name
		}
	}
	return ""
}

// FillsOnlyLists reports whether the columns give no more of the root than its identifiers and lists of parts.
func (l *Layout) FillsOnlyLists() bool {
	isList := func(child *node) bool { return child.Field != nil && child.Field.IsListOfParts() }
	return slices.ContainsFunc(l.root.children, isList) &&
		!slices.ContainsFunc(l.root.children, func(child *node) bool { return child.Field != nil && !isList(child) })
}

// SharesListWith reports whether both files have columns under one list.
func (l *Layout) SharesListWith(other *Layout) bool { return l.root.sharesListWith(other.root) }

func (n *node) sharesListWith(other *node) bool {
	return slices.ContainsFunc(n.children, func(child *node) bool {
		twin := other.find(child.Property)
		return twin != nil && (child.isList() && twin.isList() || child.sharesListWith(twin))
	})
}

// HasAlsoID reports whether the file has the target's AlsoID among the columns of its rows.
func (l *Layout) HasAlsoID() bool {
	return slices.ContainsFunc(l.all, func(c *column) bool { return c.asID != nil })
}

// Covers reports whether the columns lead to each field in a message's data, at any depth.
func (l *Layout) Covers(data string) bool { return l.root.covers(l.target.Sender, gjson.Parse(data)) }

func (n *node) covers(sender *config.Integration, given gjson.Result) bool {
	switch {
	case n.column != nil && n.column.inner != nil:
		return n.column.inner.root.covers(sender, given)
	case n.column != nil:
		return true
	case given.IsArray():
		return !slices.ContainsFunc(given.Array(), func(entry gjson.Result) bool { return !n.covers(sender, entry) })
	case !given.IsObject():
		return given.Type == gjson.Null || n.find(config.Property{System: config.ExternalID}) != nil
	}
	mapping := sender.Mapping(n.shape)
	for name, member := range mapping.Members(given) {
		property, isKnown := mapping.Property(name)
		if !isKnown && sender.IgnoresUnknownFields {
			continue
		}
		if child := n.find(property); !isKnown || child == nil || !child.covers(sender, member) {
			return false
		}
	}
	return true
}
