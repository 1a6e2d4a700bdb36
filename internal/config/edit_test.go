package config

import (
	"testing"

	"github.com/skephub/skep/internal/xslices"
)

func sentences(before, after *Document) []string {
	return xslices.Map(Diff(before, after), func(difference Difference) string { return difference.Sentence })
}

func TestSetRuleChangesOneRuleInACopy(t *testing.T) {
	before := parsed(t, baseShapes+"integrations: {shop: , erp: }")
	written := string(before.JSON())
	after, err := before.SetRule("shop", "Order.lines.product", FailIfNotFound)
	same(t, err, nil)
	after, err = after.SetRule("shop", "Order.lines.product", RetryIfNotFound)
	same(t, err, nil)

	same(t, sentences(before, after), []string{`On the integration shop, set rules to {"Order.lines.product":"RETRY_IF_NOT_FOUND"}.`})
	same(t, string(before.JSON()), written)
}

func TestSetAuthorityKeepsAGuardThatIsNotGiven(t *testing.T) {
	document := parsed(t, "shapes: {A: {fields: {x: text}}}\nintegrations: {shop: , erp: }")
	for _, step := range []struct {
		edit AuthorityEdit
		want string
	}{
		{
			AuthorityEdit{Strategy: SelectedSource, Sources: []string{"erp"}, RejectEmptyValues: new(false)},
			`{"strategy":"SELECTED_SOURCE","source":"erp","rejectEmptyValues":false}`,
		},
		{
			AuthorityEdit{Strategy: SelectedSource, Sources: []string{"shop", "erp"}},
			`{"strategy":"SELECTED_SOURCE","source":["shop","erp"],"rejectEmptyValues":false}`,
		},
		{
			AuthorityEdit{Strategy: NoStrategy, RejectEmptyStrings: new(true)},
			`{"strategy":"NONE","rejectEmptyValues":false,"rejectEmptyStrings":true}`,
		},
	} {
		var err error
		if document, err = document.SetAuthority("A", "x", step.edit); err != nil {
			t.Fatal(err)
		}
		contains(t, string(document.JSON()), `"x":{"type":"text","authority":`+step.want+`}`)
	}
}

func TestAWrongEditIsRefused(t *testing.T) {
	document := parsed(t, baseShapes+"integrations: {shop: }")
	_, err := document.SetRule("shpo", "Order", FailIfNotFound)
	refused(t, err, `Did you mean "shop"?`)
	_, err = document.SetRule("shop", "Order.line", FailIfNotFound)
	refused(t, err, `Did you mean "lines"?`)
	_, err = document.SetAuthority("Product", "prize", AuthorityEdit{Strategy: NoStrategy})
	refused(t, err, `Did you mean "price"?`)
	_, err = document.SetAuthority("Product", "price", AuthorityEdit{Strategy: SelectedSource})
	refused(t, err, "shapes.Product.fields.price.authority: SELECTED_SOURCE needs a `source`")
	_, err = parsed(t, "").SetAuthority("Product", "price", AuthorityEdit{Strategy: NoStrategy})
	refused(t, err, `there is no shape "Product"`)
}

func TestDiffSaysWhatChanges(t *testing.T) {
	fields := func(fields string) string { return "shapes: {A: {fields: {" + fields + "}}}" }
	for _, c := range []struct {
		before, after string
		want          []string
	}{
		{fields("x: text"), fields("x: {type: text}"), []string{}},
		{"integrations: {a: , b: {merges: true, nulls: []}}", "integrations: {b: {nulls: [], merges: yes}, a: {}}", []string{}},
		{"", "shapes: {A: }\nintegrations: {shop: }", []string{"Add the shape A.", "Add the integration shop."}},
		{fields("x: text"), fields("y: date"), []string{`Add the field A.y: {"type":"date"}.`, "Remove the field A.x."}},
		{fields("x: text"), fields("x: email"), []string{`On the field A.x, change type from "text" to "email".`}},
		{fields("x: text"), fields("x: {type: text, list: true}"), []string{"On the field A.x, set list to true."}},
		{fields("x: {type: text, list: true}"), fields("x: text"), []string{"On the field A.x, remove list."}},
		{fields("x: text, y: text"), fields("y: text, x: text"), []string{"On the shape A, change the order of the fields."}},
		{fields("x: text"), fields("y: {type: text, was: x}"), []string{"Rename the field A.x to y."}},
		{fields("y: {type: text, was: x}"), fields("x: text"), []string{"Rename the field A.y to x."}},
		{fields("y: {type: text, was: x}"), fields("y: {type: text, was: x}, x: text"), []string{`Add the field A.x: {"type":"text"}.`}},
		{fields("x: text"), "shapes: {B: {was: A}}", []string{"Rename the shape A to B.", "On the shape A, remove fields."}},
		{
			"integrations: {a: {retry: {limit: 1}}}", "integrations: {a: {retry: {limit: 2}}}",
			[]string{"On the integration a, change retry.limit from 1 to 2."},
		},
	} {
		same(t, sentences(parsed(t, c.before), parsed(t, c.after)), c.want)
	}
}

func TestADifferenceHasItsPathAndBothValues(t *testing.T) {
	filtered := func(key, bound string) *Document {
		return parsed(t, baseShapes+"integrations: {"+key+"shapes: {Product: {subscribe: ALL, sees: ALL, where: {price: {gt: "+bound+"}}}}}}")
	}
	differences := Diff(filtered("shop: {", "1.0"), filtered("store: {was: shop, ", "1.50"))
	same(t, xslices.Map(differences, func(d Difference) string {
		return string(d.Kind) + " " + d.Path + " " + string(d.Before) + " " + string(d.After)
	}), []string{
		`RENAMED integrations.store "shop" "store"`,
		`CHANGED integrations.store.shapes.Product.where {"price":{"gt":1.0}} {"price":{"gt":1.50}}`,
	})
}
