package server_test

import (
	"net/http"
	"testing"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func inspectChoices(c *hubtest.Client, choices string) hubtest.Response {
	return c.Request(http.MethodPost, "/import/inspect", choices, "Content-Type", "application/json")
}

func TestChoicesAreAnsweredWithTheDocumentsToPublishAndNothingIsStored(t *testing.T) {
	h := hubtest.Start(t, "integrations: {erp: {}}")
	h.Do(saveDraft, hubtest.Vars{"document": "integrations: {erp: {}, pos: {}}"})
	const tag = `"shapes": {"Tag": {"fields": {"text": "text"}}}`
	h.Value(inspectChoices(h.Client, `{"integration": "erp", "newShape": {"name": "Tag", "sample": [{"externalId": "1", "text": "a"}]}}`).Body).Is(`{
		"newShape": {"name": "Tag", "id": "externalId", "isIdFixed": true, "idOptions": ["externalId"], "keyOptions": ["text"],
			"fields": [{"path": "text", "type": "text", "isList": false, "isOwned": false, "holdsObjects": false, "isRefNew": false}]},
		"document": {"integrations": {"erp": {}}, ` + tag + `},
		"draft": {"integrations": {"erp": {}, "pos": {}}, ` + tag + `}, "revision": 2}`)
	h.Do(`{ draft { revision shapes { name } } }`).Is(`{"revision": 2, "shapes": []}`)
}

func TestBadChoicesAreRefused(t *testing.T) {
	h := hubtest.Start(t, "shapes: {Tag: }\nintegrations: {erp: {}}")
	for _, choices := range []string{
		`[`, `{"integration": "erp", "shape": "Tag", "remembre": []}`, `{"integration": "pos", "shape": "Tag"}`,
		`{"integration": "erp", "shape": "Tog"}`, `{"integration": "erp", "newShape": {"name": "Row"}}`,
	} {
		if response := inspectChoices(h.Client, choices); response.Code() != fault.Invalid {
			t.Errorf("%s: got %s", choices, response.Body)
		}
	}
	if response := inspectChoices(h.WithKey(hub.Analyst, ""), `{"integration": "erp", "shape": "Tag"}`); response.Code() != fault.Forbidden {
		t.Errorf("an analyst got %s", response.Body)
	}
}
