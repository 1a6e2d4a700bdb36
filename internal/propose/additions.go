package propose

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Additions are what a file needs in the configuration.
type Additions struct {
	sender string
	shapes []*shape // new ones, the root first
	known  []*shape // further names for shapes that exist
}

// To returns a configuration's document with the additions, save the names that it has no room for.
func (a *Additions) To(cfg *config.Config) json.RawMessage {
	document := string(cfg.Document.JSON())
	if len(a.shapes) > 0 {
		document = edited(document, adding(xslices.Map(a.shapes, func(s *shape) member { return member{s.name, s.definition()} })...), "shapes")
		document = edited(document, a.allowingRoot, "integrations", a.sender)
	}
	// A draft may lack the sender.
	open := namer{sender: cmp.Or(cfg.Integration(a.sender), &config.Integration{})}
	for _, named := range slices.Concat(a.shapes, a.known) {
		var names []member
		for _, entry := range named.names {
			if slices.Contains(a.shapes, named) || open.take(cfg.Shape(named.name), entry) {
				names = append(names, member{entry.theirs, value.Quote(entry.ours)})
			}
		}
		if len(names) > 0 {
			document = edited(document, adding(names...), "integrations", a.sender, "shapes", named.name, "names")
		}
	}
	return json.RawMessage(document)
}

// allowingRoot adds the new root to an integration's `sends`, if that is a list.
func (a *Additions) allowingRoot(integration gjson.Result) string {
	if !integration.Get("sends").IsArray() {
		return object(membersOf(integration))
	}
	return edited(integration.Raw, func(sends gjson.Result) string {
		return list(append(xslices.Map(sends.Array(), func(item gjson.Result) string { return item.Raw }), value.Quote(a.shapes[0].name)))
	}, "sends")
}

// namer gives out a sender's further names: a name stands for one thing, and a thing has one name.
type namer struct {
	sender *config.Integration
	given  map[*config.Shape][]name
}

func (n *namer) take(of *config.Shape, wanted name) bool {
	if of == nil {
		return false
	}
	mapping := n.sender.Mapping(of)
	_, isInUse := mapping.Property(wanted.theirs)
	ours, exists := mapping.Property(wanted.ours)
	isRival := func(other name) bool { return other.theirs == wanted.theirs || other.ours == wanted.ours }
	if isInUse || !exists || ours.IsMapped || ours.ShadowedBy != "" || slices.ContainsFunc(n.given[of], isRival) {
		return false
	}
	if n.given == nil {
		n.given = map[*config.Shape][]name{}
	}
	n.given[of] = append(n.given[of], wanted)
	return true
}
