package server_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/demo"
	"github.com/skephub/skep/internal/hubtest"
)

// example matches a block of GraphQL, and the variables that may follow it.
var example = regexp.MustCompile("(?s)```graphql\n(.*?)```\n(?:\n```json\n(.*?)```)?")

func TestTheExamplesOfTheManualWorkOnTheDemo(t *testing.T) {
	h := hubtest.Start(t, "")
	if err := demo.Populate(t.Context(), client.New(h.URL, h.Token)); err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"api.md", "access.md", "duplicates.md", "repairs.md"} {
		text, err := os.ReadFile("../docs/" + page)
		examples := example.FindAllStringSubmatch(string(text), -1)
		if len(examples) == 0 {
			t.Fatalf("%s has no example: %v", page, err)
		}
		for _, found := range examples {
			variables := hubtest.Vars{}
			for name, value := range gjson.Parse(found[2]).Map() {
				variables[name] = hubtest.Raw(value.Raw)
			}
			if answer := h.Do(found[1], variables); !answer.IsObject() && answer.Raw != "true" || answer.At("problems.#").Int() > 0 {
				t.Errorf("%s\nwas answered with %s", found[1], answer.Raw)
			}
		}
	}
}
