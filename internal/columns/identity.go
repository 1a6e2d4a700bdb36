package columns

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/value"
)

func (n *node) canIdentify() bool {
	return n.find(config.Property{System: config.ExternalID}) != nil || n.find(config.Property{System: config.HiveID}) != nil || n.hasKey()
}

func (n *node) hasKey() bool {
	lacks := func(field *config.Field) bool { return n.find(config.Property{Field: field}) == nil }
	return slices.ContainsFunc(n.shape.Keys, func(key *config.Key) bool { return !slices.ContainsFunc(key.Fields, lacks) })
}

// identity is a text that the rows of one object share, or "" if the row has no identifier here.
func (n *node) identity(sender *config.Integration, row line, countsKeys bool) string {
	ids := n.writtenIDs(sender, row)
	if own := decide.OwnIDs(sender, ids); len(own) > 0 {
		return "id " + own[0]
	}
	if hiveID := strings.TrimSpace(n.given(config.HiveID, row).String()); hiveID != "" {
		return "hive " + strings.ToUpper(hiveID)
	}
	if len(ids) > 0 {
		return fmt.Sprintf("other %q %s", ids[0].OwnerKey, ids[0].ID)
	}
	for i, key := range n.shape.Keys {
		if text := n.keyText(sender, key, row); countsKeys && text != "" {
			return fmt.Sprintf("key %d %s", i, text)
		}
	}
	return ""
}

func (n *node) given(system string, row line) gjson.Result {
	if child := n.find(config.Property{System: system}); child != nil {
		return gjson.Parse(row.values[child.column.index])
	}
	return gjson.Result{}
}

func (n *node) writtenIDs(sender *config.Integration, row line) []decide.WrittenID {
	return decide.WrittenIDs(sender, n.given(config.ExternalID, row))
}

func (n *node) keyText(sender *config.Integration, key *config.Key, row line) string {
	var texts []string
	for _, field := range key.Fields {
		child := n.find(config.Property{Field: field})
		if child == nil || child.column != nil && isNull(sender, row.values[child.column.index]) {
			return ""
		}
		var text string
		if child.column == nil {
			text = child.identity(sender, row, true)
		} else if given := gjson.Parse(row.values[child.column.index]); field.Type == value.Ref {
			text, _ = decide.CleanID(sender, given.String()) // The hub rejects the row of an ID that cannot be read.
		} else if read, err := field.Read(given, sender.TimeZone); err == nil {
			text = key.Text(read)
		} else {
			text = given.String() // One of the sender's `values`, or a mistake.
		}
		if text == "" {
			return ""
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "\x00")
}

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

// HasAlsoID reports whether the file has the target's AlsoID among the columns of its rows.
func (l *Layout) HasAlsoID() bool {
	return slices.ContainsFunc(l.all, func(c *column) bool { return c.asID != nil })
}
