package decide_test

import (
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
