package propose

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// member is a name and its value as JSON. Objects are written from lists of these, which keep the sample's order.
type member struct{ name, json string }

func object(members []member) string {
	return "{" + strings.Join(xslices.Map(members, func(m member) string { return value.Quote(m.name) + ":" + m.json }), ",") + "}"
}

func list(items []string) string { return "[" + strings.Join(items, ",") + "]" }

// edited returns an object with the value at a path of names changed, and all else in its place. What the path lacks is added.
func edited(json string, change func(gjson.Result) string, path ...string) string {
	if len(path) == 0 {
		return change(gjson.Parse(json))
	}
	members := membersOf(gjson.Parse(json))
	at := slices.IndexFunc(members, func(m member) bool { return m.name == path[0] })
	if at < 0 {
		at, members = len(members), append(members, member{path[0], "null"})
	}
	members[at].json = edited(members[at].json, change, path[1:]...)
	return object(members)
}

// adding is a change for edited.
func adding(members ...member) func(gjson.Result) string {
	return func(old gjson.Result) string { return object(append(membersOf(old), members...)) }
}

// replacing is a change for edited.
func replacing(json string) func(gjson.Result) string {
	return func(gjson.Result) string { return json }
}

func membersOf(object gjson.Result) (members []member) {
	if object.IsObject() {
		for name, given := range object.ForEach {
			members = append(members, member{name.Str, given.Raw})
		}
	}
	return members
}
