package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/value"
)

func shopMapping(t *testing.T, source, shapeName string) (*Shape, *Mapping) {
	t.Helper()
	config := compiled(t, source)
	return config.Shape(shapeName), config.Integration("shop").Mapping(config.Shape(shapeName))
}

func TestASubscriptionKeepsItsFilterDigitForDigit(t *testing.T) {
	_, mapping := shopMapping(t, companySource(t), "Product")
	same(t, mapping.Subscribe, SubscribeAll)
	same(t, string(mapping.Where), `{"price":{"gt":19.90}}`)
}

func TestWritesLimitsTheFieldsOnlyIfItIsAList(t *testing.T) {
	for written, want := range map[string][]bool{
		"{}": {false, true, true}, "{writes: ALL}": {false, true, true}, "{writes: [name]}": {true, true, false}, "{writes: []}": {true, false, false},
	} {
		product, mapping := shopMapping(t, baseShapes+"integrations: {shop: {shapes: {Product: "+written+"}}}", "Product")
		same(t, []bool{mapping.HasWrites(), mapping.Writes(product.Field("name")), mapping.Writes(product.Field("sku"))}, want)
	}
}

func TestOurNamesStayValidBesideMappedOnes(t *testing.T) {
	product, mapping := shopMapping(t, companySource(t), "Product")
	for name, want := range map[string]Property{
		"title":      {Field: product.Field("name"), IsMapped: true},
		"name":       {Field: product.Field("name"), ShadowedBy: "title"},
		"sku":        {Field: product.Field("sku")},
		"id":         {System: ExternalID, IsMapped: true},
		"externalId": {System: ExternalID, ShadowedBy: "id"},
		"hiveId":     {System: HiveID},
		"unknown":    {},
	} {
		property, ok := mapping.Property(name)
		same(t, property, want)
		same(t, ok, name != "unknown")
	}
	same(t, []string{mapping.TheirName(product.Field("name")), mapping.TheirName(product.Field("sku"))}, []string{"title", "sku"})
}

func TestEveryNameInAViewLeadsBackToItsField(t *testing.T) {
	for _, names := range []string{"{}", "{name: name}", "{name: sku, sku: name}", "{name: sku, title: name}", "{sku: externalId, code: sku}"} {
		product, mapping := shopMapping(t, baseShapes+"integrations: {shop: {shapes: {Product: {names: "+names+"}}}}", "Product")
		for _, field := range product.Fields {
			if property, _ := mapping.Property(mapping.TheirName(field)); property.Field != field || property.ShadowedBy != "" {
				t.Errorf("with %s, %s comes back as %+v", names, field.Name, property)
			}
		}
	}
}

func TestValuesAreTranslatedInBothDirections(t *testing.T) {
	for _, c := range []struct{ shape, field, theirs, ours, stored string }{
		{"Customer", "country", "NO", "Norway", "Norway"},
		{"Product", "active", "N", "no", "false"},
		{"Product", "price", "free", "0.00", "0"},
	} {
		shape, mapping := shopMapping(t, companySource(t), c.shape)
		field := shape.Field(c.field)
		stored, err := value.ReadText(field.Type, c.stored, nil)
		same(t, err, nil)
		same(t, fmt.Sprintln(mapping.Inbound(field, c.theirs)), c.ours+" true\n")
		same(t, fmt.Sprintln(mapping.Outbound(field, stored)), c.theirs+" true\n")
		same(t, fmt.Sprintln(mapping.Inbound(field, "other")), " false\n")
		same(t, fmt.Sprintln(mapping.Outbound(field, value.Value{})), " false\n")
	}
}

// shown writes a Sees like a GraphQL selection.
func shown(sees *Sees, shape *Shape) string {
	var names []string
	for _, field := range shape.Fields {
		if under := sees.Under(field); under != nil && sees.Has(field) {
			names = append(names, field.Name+"{"+shown(under, field.Target)+"}")
		} else if sees.Has(field) {
			names = append(names, field.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestSeesShowsOnlyWhatIsListed(t *testing.T) {
	for mappings, want := range map[string]string{
		`Order: {}`:                                 "",
		`Order: {sees: ALL}`:                        "note lines previous",
		`Order: {sees: [lines, previous.note]}`:     "lines previous{note}",
		`Order: {sees: [lines.product.sku]}`:        "lines{product{sku}}",
		`Order: {sees: [lines, lines.product.sku]}`: "lines{product{sku} order}",

		`Order: {sees: [lines, lines.product.sku]}, Line: {sees: [product.name]}`: "lines{product{sku name}}",
	} {
		order, mapping := shopMapping(t, baseShapes+"integrations: {shop: {shapes: {"+mappings+"}}}", "Order")
		same(t, shown(mapping.Sees, order), want)
	}
}

func TestSeesThatDoublesWithEveryPartIsRefused(t *testing.T) {
	var shapes, mappings strings.Builder
	for i := range 40 {
		fmt.Fprintf(&shapes, "P%d: {fields: {x: text, a: {ref: P%d, owned: true}, b: {ref: P%[2]d, owned: true}}}, ", i, i+1)
		fmt.Fprintf(&mappings, "P%d: {sees: [a, a.x, b, b.x]}, ", i)
	}
	source := fmt.Sprintf("shapes: {%sP40: {fields: {x: text}}}\nintegrations: {shop: {shapes: {%s}}}", &shapes, &mappings)
	contains(t, onlyProblem(t, source).Message, "limit of 100000")
}

func TestResolvingANameAllocatesNothing(t *testing.T) {
	config := compiled(t, companySource(t))
	product := config.Shape("Product")
	same(t, testing.AllocsPerRun(10, func() {
		for _, integration := range config.Integrations {
			integration.Mapping(product).Property("name")
		}
	}), 0)
}

func TestSeesOfPartsThatOwnTheirOwnKind(t *testing.T) {
	const documents = `
shapes:
  Section: {fields: {title: text, note: text, sections: {ref: Section, list: true, owned: true}}}
  Document: {fields: {sections: {ref: Section, list: true, owned: true}}}
integrations: {shop: {shapes: {%s}}}`
	document, mapping := shopMapping(t, fmt.Sprintf(documents,
		`Document: {sees: [sections, sections.sections.note]}, Section: {sees: [title, sections]}`), "Document")
	same(t, shown(mapping.Sees, document), "sections{title sections{title note sections}}")

	contains(t, onlyProblem(t, fmt.Sprintf(documents, `Section: {sees: [sections, sections.title]}`)).Message, "applies at every depth")
}
