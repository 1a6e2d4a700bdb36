package decide_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/model"
)

func TestAWordTellsNothingOfAFieldThatItsSenderDoesNotSee(t *testing.T) {
	for sees, verdict := range map[string]model.Verdict{"name": model.Same, "sku": model.Empty} {
		s := newScript(t, with{"shop": `nulls: [NULL], shapes: {Product: {sees: [` + sees + `]}}`})
		product := s.put("erp", "Product", `{"sku": "A", "name": "NULL"}`)
		s.send("shop", "Product", `{"hiveId": "`+product.hiveID()+`", "name": "NULL"}`).wants("name", verdict)
	}
}

func TestAViewIsReadToItsEndAfterMoreWordsThanProblemsAreListed(t *testing.T) {
	s := newScript(t, with{"shop": `nulls: [NULL]`})
	tags := `"tags": ["NULL"` + strings.Repeat(`, "NULL"`, model.MaxProblems) + `]`
	product := s.put("erp", "Product", `{"sku": "A", `+tags+`}`)
	lines := `[{"product": {"hiveId": "` + product.hiveID() + `", ` + tags + `}}, {"quantity": 2}]`
	s.send("shop", "Order", `{"externalId": 1, "lines": `+lines+`}`).wants("lines[1].quantity", model.Written)
}
