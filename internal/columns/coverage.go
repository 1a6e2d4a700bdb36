package columns

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
)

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
	for name, member := range sender.Members(n.shape, given) {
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
