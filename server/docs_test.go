package server_test

import (
	"strings"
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
	for _, page := range []string{"api.md", "access.md", "duplicates.md", "repairs.md", "undo.md"} {
		if len(testkit.Examples(t, "../docs/"+page, "graphql")) == 0 {
			t.Fatalf("%s has no example", page)
		}
		blocks := testkit.Blocks(t, "../docs/"+page)
		var lookedUp []string // An example's alias stands for that record's hiveId in the later ones.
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
			lookedUp = append(lookedUp, runExample(t, h, strings.NewReplacer(lookedUp...).Replace(block.Text), variables)...)
		}
	}
}

// runExample returns each alias that stands for a record, followed by its hiveId, both as JSON.
func runExample(t *testing.T, h *hubtest.Hub, query string, variables hubtest.Vars) (lookedUp []string) {
	t.Helper()
	response := h.Try(query, variables)
	answers := gjson.Get(response.Body, "data").Map()
	if response.Code() != "" || len(answers) == 0 {
		t.Fatalf("%s\nwas answered with %s", query, response.Body)
	}
	for alias, answer := range answers {
		if !answer.IsObject() && !answer.IsArray() && answer.Raw != "true" || answer.Get("problems.#").Int() > 0 {
			t.Errorf("%s\nwas answered with %s", query, response.Body)
		}
		if hiveID := answer.Get("hiveId"); hiveID.Exists() {
			lookedUp = append(lookedUp, `"`+alias+`"`, hiveID.Raw)
		}
	}
	return lookedUp
}
