package server_test

import (
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func TestContainsIgnoresLetterCase(t *testing.T) {
	h := hubtest.Start(t, "{shapes: {Customer: {fields: {name: text}}}, integrations: {erp: {}}}")
	h.Put("erp", "Customer", `{"externalId": 1, "name": "Alfreds Futterkiste"}`)
	h.Put("erp", "Customer", `{"externalId": 2, "name": "Große BÄCKEREI"}`)
	h.Put("erp", "Customer", `{"externalId": 3}`)
	for part, want := range map[string]string{
		"alfreds f": `["Alfreds Futterkiste"]`, "bäck": `["Große BÄCKEREI"]`, "GRO": `["Große BÄCKEREI"]`, "kiste ": `[]`,
	} {
		h.Do(`{ records(shape: "Customer", where: {name: {contains: "` + part + `"}}) { nodes { data } } }`).At("nodes.#.data.name").Is(want)
	}
}
