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
	if ids := n.externalIDs(sender, row); len(ids) > 0 {
		return "id " + ids[0]
	}
	if hiveID := strings.TrimSpace(n.given(config.HiveID, row).String()); hiveID != "" {
		return "hive " + strings.ToUpper(hiveID)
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

func (n *node) externalIDs(sender *config.Integration, row line) []string {
	return ownIDs(sender, n.given(config.ExternalID, row))
}

// ExternalIDsIn returns the sender's IDs for the record that a message's data is about.
func (t Target) ExternalIDsIn(data string) (ids []string) {
	for name, member := range t.mapping().Members(gjson.Parse(data)) {
		if meaning, _ := t.mapping().Property(name); meaning.System == config.ExternalID {
			ids = append(ids, ownIDs(t.Sender, member)...)
		}
	}
	return ids
}

func ownIDs(sender *config.Integration, oneOrList gjson.Result) (ids []string) {
	for _, given := range oneOrList.Array() {
		text, _ := value.TextOf(given) // The hub rejects the row of an ID that cannot be read.
		if id, _ := decide.CleanID(sender, text); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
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
		} else if read, err := value.Read(field.Type, given, sender.TimeZone); err == nil {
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
