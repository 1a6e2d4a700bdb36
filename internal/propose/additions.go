package propose

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Additions are what a file needs in the configuration.
type Additions struct {
	base   *config.Config // whose names these go by
	sender string
	shapes []*shape // new ones, the root first
	known  []*shape // further names for shapes that exist
}

// To returns a configuration's document with the additions, save the names that it has no room for.
func (a *Additions) To(cfg *config.Config) json.RawMessage {
	document := string(cfg.Document.JSON())
	for _, added := range a.shapes {
		document = edited(document, adding(member{added.name, a.referringAsIn(cfg, added).definition()}), "shapes")
	}
	sender := cfg.IntegrationByID(a.base.Integration(a.sender).ID)
	if sender == nil { // The draft has dropped it.
		return json.RawMessage(document)
	}
	if len(a.shapes) > 0 {
		document = edited(document, a.allowingRoot, "integrations", sender.Key)
	}
	for _, named := range slices.Concat(a.shapes, a.knownAsIn(cfg, sender)) {
		if len(named.names) > 0 {
			document = edited(document, adding(xslices.Map(named.names, name.member)...), "integrations", sender.Key, "shapes", named.name, "names")
		}
	}
	return json.RawMessage(document)
}

// referringAsIn returns a new shape whose references follow a configuration's renames.
func (a *Additions) referringAsIn(cfg *config.Config, added *shape) *shape {
	renamed := *added
	renamed.fields = xslices.Map(added.fields, func(f *field) *field {
		if target := a.base.Shape(f.Ref); target != nil {
			f = new(*f)
			f.Ref = cfg.ShapeName(target.ID)
		}
		return f
	})
	return &renamed
}

// knownAsIn returns the further names that a configuration has room for, under what it calls their shapes and fields.
func (a *Additions) knownAsIn(cfg *config.Config, sender *config.Integration) (renamed []*shape) {
	open := namer{sender: sender}
	for _, known := range a.known {
		before := a.base.Shape(known.name)
		named := &shape{name: cfg.ShapeName(before.ID)}
		for _, entry := range known.names {
			if field := before.Field(entry.ours); field != nil {
				entry.ours = cfg.FieldName(field.ID)
			}
			if open.take(cfg.ShapeByID(before.ID), entry) {
				named.names = append(named.names, entry)
			}
		}
		renamed = append(renamed, named)
	}
	return renamed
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
	isTheirsFree := !isInUse && !n.sender.IsInsideField(of, wanted.theirs)
	isOursFree := exists && !ours.IsMapped && ours.ShadowedBy == ""
	if !isTheirsFree || !isOursFree || slices.ContainsFunc(n.given[of], isRival) {
		return false
	}
	if n.given == nil {
		n.given = map[*config.Shape][]name{}
	}
	n.given[of] = append(n.given[of], wanted)
	return true
}
