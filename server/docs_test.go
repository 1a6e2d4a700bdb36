package server_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/demo"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/testkit"
)

func TestTheExamplesOfTheManualWorkOnTheDemo(t *testing.T) {
	h := hubtest.Start(t, "")
	if err := demo.Populate(t.Context(), client.New(h.URL, h.Token)); err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"api.md", "access.md", "duplicates.md", "repairs.md"} {
		if len(testkit.Examples(t, "../docs/"+page, "graphql")) == 0 {
			t.Fatalf("%s has no example", page)
		}
		blocks := testkit.Blocks(t, "../docs/"+page)
		for i, block := range blocks {
			if block.Language != "graphql" {
				continue
			}
			variables := hubtest.Vars{}
			if i+1 < len(blocks) && blocks[i+1].Language == "json" {
				for name, value := range gjson.Parse(blocks[i+1].Text).Map() {
					variables[name] = hubtest.Raw(value.Raw)
				}
			}
			if answer := h.Do(block.Text, variables); !answer.IsObject() && answer.Raw != "true" || answer.At("problems.#").Int() > 0 {
				t.Errorf("%s\nwas answered with %s", block.Text, answer.Raw)
			}
		}
	}
}
