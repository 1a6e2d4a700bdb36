package importer_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/importer"
)

func TestACompleteFileSparesWhatWasHeardOfSinceItsImportBegan(t *testing.T) {
	h := hubtest.Start(t, "{shapes: {Product: {fields: {name: text}}}, integrations: {erp: {}}}")
	h.Put("erp", "Product", `{"externalId": "gone", "name": "Gone"}`)
	h.Put("erp", "Product", `{"externalId": "repeated", "name": "Repeated"}`)
	upload := importer.Upload{Path: filepath.Join(t.TempDir(), "upload")}
	if err := os.WriteFile(upload.Path, []byte("externalId,name\nlisted,Listed\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	job, err := importer.Begin(t.Context(), h.Core, hub.Caller{Role: hub.Admin}, importer.Request{Integration: "erp", Shape: "Product", Complete: true, Yes: true})
	if err != nil {
		t.Fatal(err)
	}

	h.Put("erp", "Product", `{"externalId": "repeated", "name": "Repeated"}`, hubtest.Vars{"isSnapshot": true})
	h.Put("erp", "Product", `{"externalId": "new", "name": "New"}`)
	if summary, err := job.Run(t.Context(), []importer.Upload{upload}, func(importer.Event) {}); err != nil || summary.Missing != 1 {
		t.Errorf("got %+v, %v", summary, err)
	}
	h.Do(`{ records(shape: "Product") { nodes { data } } }`).At("nodes.#.data.name").Is(`["Repeated", "New", "Listed"]`)
}
