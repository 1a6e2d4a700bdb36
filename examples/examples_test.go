package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestTheGoConnector(t *testing.T) {
	program := filepath.Join(t.TempDir(), "connector")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "./go").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	keepsFilesInStep(t, program)
}

func TestThePythonConnector(t *testing.T) {
	script, err := filepath.Abs("python/connector.py")
	if _, missing := exec.LookPath("python3"); missing != nil || err != nil {
		t.Skip("python3 is not installed")
	}
	keepsFilesInStep(t, "python3", script)
}

func keepsFilesInStep(t *testing.T, program string, args ...string) {
	configuration, err := os.ReadFile("skep.yaml")
	if err != nil {
		t.Fatal(err)
	}
	h := hubtest.Start(t, string(configuration))
	connector := exec.CommandContext(t.Context(), program, args...)
	connector.Dir, connector.Stderr = t.TempDir(), t.Output()
	connector.Env = append(os.Environ(), "SKEP_URL="+h.URL, "SKEP_TOKEN="+h.WithKey(hub.Integration, "files").Token, "no_proxy=127.0.0.1")
	if err := connector.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = connector.Wait() }) // The end of the test's context kills it.
	fileOf := func(hiveID string) string {
		text, _ := os.ReadFile(filepath.Join(connector.Dir, hiveID+".json"))
		return string(text)
	}

	jug := h.Put("erp", "Product", `{"externalId": "m1", "name": "Jug", "price": "19.90"}`)
	twin := h.Put("erp", "Product", `{"externalId": "m2", "sku": "JUG-1"}`)
	for _, hiveID := range []string{jug, twin} {
		h.Eventually(func() bool {
			return h.Record(hiveID, "identities { externalId }").At("identities.1.externalId").Str == hiveID+".json"
		})
	}
	h.Put("erp", "Product", `{"externalId": "m1", "price": "21.50"}`)
	h.Eventually(func() bool { return strings.Contains(fileOf(jug), `"21.50"`) })

	h.Do(`mutation($keep: ID!, $absorb: ID!) { mergeRecords(keep: $keep, absorb: $absorb) { hiveId } }`, hubtest.Vars{"keep": jug, "absorb": twin})
	h.Eventually(func() bool { return fileOf(twin) == fileOf(jug) && strings.Contains(fileOf(jug), "JUG-1") })

	h.Put("erp", "Product", `{"externalId": ["m1", "m2"], "isDeleted": true}`)
	h.Eventually(func() bool { return fileOf(jug)+fileOf(twin) == "" })
}
