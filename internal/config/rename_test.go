package config

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// A version is written as its names: "a b<c" has a, and b with `was: c`.
// The same versions are tried as shapes, as fields and as integrations.
type nameSpace struct {
	document, member string
	ids              func(*Config) []string
}

var nameSpaces = map[string]nameSpace{
	"shapes": {"shapes: {%s}", "%s: {was: %s}, ", func(c *Config) []string {
		return xslices.Map(c.Shapes, func(shape *Shape) string { return fmt.Sprint(shape.ID) })
	}},
	"fields": {"shapes: {S: {fields: {%s}}}", "%s: {type: text, was: %s}, ", func(c *Config) []string {
		return xslices.Map(c.Shapes[0].Fields, func(field *Field) string { return fmt.Sprint(field.ID) })
	}},
	"integrations": {"integrations: {%s}", "%s: {was: %s}, ", func(c *Config) []string {
		return xslices.Map(c.Integrations, func(integration *Integration) string { return fmt.Sprint(integration.ID) })
	}},
}

func (s nameSpace) source(version string) string {
	var members strings.Builder
	for member := range strings.FieldsSeq(version) {
		name, was, _ := strings.Cut(member, "<")
		fmt.Fprintf(&members, s.member, name, was)
	}
	return fmt.Sprintf(s.document, &members)
}

// publish compiles versions that | separates, one after another.
func (s nameSpace) publish(t *testing.T, versions string) []*Config {
	t.Helper()
	configs := []*Config{{}}
	for version := range strings.SplitSeq(versions, "|") {
		configs = append(configs, published(t, configs[len(configs)-1], s.source(version)))
	}
	return configs[1:]
}

func inEachNameSpace(t *testing.T, name string, test func(*testing.T, nameSpace)) {
	t.Helper()
	for kind, space := range nameSpaces {
		t.Run(name+"/"+kind, func(t *testing.T) { test(t, space) })
	}
}

func TestIDsFollowTheThingsAndNotTheirNames(t *testing.T) {
	for _, c := range []struct{ name, versions, lastIDs string }{
		{"order plays no part", "a b | c b a", "3 2 1"},
		{"a removed ID is not reused", "a b | a | a c", "1 3"},
		{"what comes back has its old ID", "a b | a | a c | b c", "2 3"},
		{"was renames", "a b | a c<b", "1 2"},
		{"was revives under a new name", "a b | a | a c<b", "1 2"},
		{"a was that stays is harmless", "a | b<a | b<a", "1"},
		{"a new hub ignores was", "b<a | b<a c", "1 2"},
		{"renames follow one another", "a | b<a | c<b", "1"},
		{"was may name an older name", "a | b<a | c<a", "1"},
		{"a chain in one version", "a b | b<a c<b", "1 2"},
		{"a swap", "a b | a<b b<a", "2 1"},
		{"a swap that stays swaps once", "a b | a<b b<a | a<b b<a", "2 1"},
		{"the old name goes to a new thing at once", "a | a b<a | a b<a", "2 1"},
		{"the old name goes to a new thing later", "a | b<a | b<a a", "1 2"},
		{"the new thing is removed while was stays", "a | b<a a | b<a", "1"},
		{"a was that comes back is harmless", "a | b<a a | b a | b<a a", "1 2"},
		{"a removed thing comes back with its was", "a | b<a a | a | b<a a", "1 2"},
		{"the file from before a rename", "a | b<a | a", "1"},
		{"the file from between two renames", "a | b<a a | c<b a | b<a a", "1 2"},
		{"renaming back and forth", "a | b<a | a<b | b<a", "1"},
		{"of two that had a name, the last comes back", "a b | b | a<b | | a", "2"},
	} {
		inEachNameSpace(t, c.name, func(t *testing.T, space nameSpace) {
			configs := space.publish(t, c.versions)
			same(t, space.ids(configs[len(configs)-1]), strings.Fields(c.lastIDs))
		})
	}
}

func TestAnUnclearRenameIsRefused(t *testing.T) {
	for _, c := range []struct{ versions, next, cause string }{
		{"stock", "onHand<stok", `Did you mean "stock"?`},
		{"a b", "b<a", "would hide what is stored"},
		{"a", "b<a c<a", "cannot both"},
		{"a | b<a", "b c<a", "no \"a\" to rename"},
		{"a b | a<b b<a | a b", "a<b b<a", "third name"},
	} {
		inEachNameSpace(t, c.cause, func(t *testing.T, space nameSpace) {
			configs := space.publish(t, c.versions)
			_, err := Compile(parsed(t, space.source(c.next)), configs[len(configs)-1].Catalog)
			refused(t, err, c.cause)
		})
	}
}

func TestRestoringAVersionBringsBackItsIDs(t *testing.T) {
	for _, versions := range []string{"a b | a", "a | b<a", "a b | c<a d<b | ", "a | b<a a | b c<a", "a b | c<a | c a<b | c d<a"} {
		inEachNameSpace(t, versions, func(t *testing.T, space nameSpace) {
			configs := space.publish(t, versions)
			first, last := configs[0], configs[len(configs)-1]
			document, err := first.Restore(last.Catalog)
			same(t, err, nil)
			same(t, space.ids(published(t, last, string(document.JSON()))), space.ids(first))
		})
	}
}

func TestRestoringIsRefusedWhileANameStandsForSomethingElse(t *testing.T) {
	for _, versions := range []string{"a | b<a a", "a b | a<b b<a"} {
		inEachNameSpace(t, versions, func(t *testing.T, space nameSpace) {
			configs := space.publish(t, versions)
			_, err := configs[0].Restore(configs[1].Catalog)
			refused(t, err, "cannot be restored in one step")
		})
	}
}

func TestARemovedFieldIsRemembered(t *testing.T) {
	before := compiled(t, baseShapes+"integrations: {shop: {}}")
	order, lines, shop := before.Shape("Order"), before.Shape("Order").Field("lines"), before.Integration("shop")
	after := published(t, before, "shapes: {Item: {was: Product, fields: {sku: text}}}")

	remembered, ok := after.Catalog.Field(lines.ID)
	same(t, []any{ok, remembered.Type, remembered.IsList, remembered.IsOwned, remembered.Target}, []any{true, value.Ref, true, true, lines.Target.ID})
	same(t, []string{after.ShapeName(order.ID), after.FieldName(lines.ID), after.IntegrationKey(shop.ID), after.FieldName(99)}, []string{"Order", "lines", "shop", ""})
	same(t, []bool{after.ShapeByID(order.ID) == nil, after.FieldByID(lines.ID) == nil, after.IntegrationByID(shop.ID) == nil}, []bool{true, true, true})
	same(t, after.FieldByID(before.Shape("Product").Field("sku").ID), after.Shape("Item").Field("sku"))
}

// Whatever is published, IDs are distinct, earlier versions are untouched, and a stored version loads with its IDs.
func TestAnyHistoryOfRenamesKeepsTheCatalogSound(t *testing.T) {
	space, names := nameSpaces["fields"], []string{"a", "b", "c", "d"}
	testkit.SeedRapid(t)
	rapid.Check(t, func(r *rapid.T) {
		current := &Config{}
		for range 8 {
			var version strings.Builder
			for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom(names), rapid.ID).Draw(r, "names") {
				version.WriteString(" " + name + "<" + rapid.SampledFrom(append([]string{"", "", "", ""}, names...)).Draw(r, "was"))
			}
			document, before := parsed(t, space.source(version.String())), stored(t, current.Catalog)
			next, err := Compile(document, current.Catalog)
			same(t, current.Catalog, before)
			if err != nil {
				continue
			}
			ids := space.ids(next)
			loaded, err := Compile(document, stored(t, next.Catalog))
			if err != nil || !slices.Equal(space.ids(loaded), ids) || len(slices.Compact(slices.Sorted(slices.Values(ids)))) != len(ids) {
				r.Fatalf("%s has the IDs %v, and loads with %v", &version, ids, err)
			}
			current = next
		}
	})
}

func stored(t *testing.T, catalog Catalog) (loaded Catalog) {
	t.Helper()
	text, err := json.Marshal(catalog)
	same(t, err, nil)
	same(t, json.Unmarshal(text, &loaded), nil)
	return loaded
}
