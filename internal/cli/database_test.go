package cli_test

import (
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
)

func startOnFile(t *testing.T) *hubtest.Hub {
	t.Helper()
	return hubtest.Start(t, company, hubtest.On(filepath.Join(t.TempDir(), "skep.db")))
}

func TestABackupOfABusyHubIsSoundAndCanBeServed(t *testing.T) {
	h, backup := startOnFile(t), filepath.Join(t.TempDir(), "backup.db")
	jug := h.Put("erp", "Product", `{"sku": "J", "name": "Jug", "price": "19.90"}`)
	shop := h.WithKey("INTEGRATION", "shop").Token
	var load sync.WaitGroup
	load.Go(func() {
		for n := range 100 {
			h.Put("erp", "Order", `{"externalId": `+strconv.Itoa(n)+`, "lines": [{"product": {"sku": "J"}}]}`)
		}
	})
	run(t, "", "backup", backup, "--db", h.Database()).exits(0, backup)
	load.Wait()
	run(t, "", "check", "--db", backup).exits(0, "nothing wrong")
	if info, _ := os.Stat(backup); info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %s", info.Mode())
	}

	restored := hubtest.Start(t, "", hubtest.On(backup))
	restored.Record(jug, "data").Is(h.Record(jug, "data").Raw)
	restored.Do(`{ records(shape: "Product", search: "jug") { totalCount } }`).At("totalCount").Is(`1`)
	restored.As(shop).Put("shop", "Product", `{"sku": "K"}`)
}

func TestARestoredHubDoesNotHandOutALostRecordsHiveID(t *testing.T) {
	h, backup := startOnFile(t), filepath.Join(t.TempDir(), "backup.db")
	run(t, "", "backup", backup, "--db", h.Database()).exits(0)
	lost := h.Put("erp", "Product", `{"sku": "lost"}`)

	restored := hubtest.Start(t, "", hubtest.On(backup))
	restored.Put("erp", "Product", `{"sku": "another"}`)
	restored.Send("shop", "Product", `{"hiveId": "`+lost+`", "title": "Lost"}`).At("problems.#.code").Is(`["UNKNOWN_HIVE_ID"]`)
}

func TestABackupBesideAnOldLogIsRefused(t *testing.T) {
	h, backup := startOnFile(t), filepath.Join(t.TempDir(), "skep.db")
	run(t, "", "backup", backup, "--db", h.Database()).exits(0)
	if err := os.Link(h.Database()+"-wal", backup+"-wal"); err != nil {
		t.Fatal(err)
	}
	run(t, "", "serve", "--db", backup, "--listen", "127.0.0.1:0").exits(1, "skep.db-wal belongs to the database that it replaces")
	run(t, "", "check", "--db", backup).exits(1, "skep.db-wal belongs to the database that it replaces")
}

func TestABackupThatFailsLeavesNothingAndReplacesNothing(t *testing.T) {
	h, folder := startOnFile(t), t.TempDir()
	run(t, "", "backup", h.Database(), "--db", h.Database()).exits(1, "exists")
	run(t, "", "backup", filepath.Join(folder, "b.db"), "--db", filepath.Join(folder, "typo.db")).exits(1, "typo.db: there is no such file")
	run(t, "", "backup", filepath.Join(folder, "no", "b.db"), "--db", h.Database()).exits(1, "cannot write the backup")
	run(t, "", "backup", filepath.Join(folder, "b.db"), "--db", "postgres://127.0.0.1/skep").exits(1, "pg_dump")
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestCheckNamesTheDamageAndExitsWith1(t *testing.T) {
	h := hubtest.Start(t, company, hubtest.Unchecked)
	jug := h.Put("erp", "Product", `{"sku": "J"}`)
	run(t, "", "check", "--db", h.Database()).exits(0, "records: 1, revisions: 1, messages: 1")
	storetest.Exec(t, h.Database(), "DELETE FROM record_keys")
	run(t, "", "check", "--db", h.Database()).exits(1, "Product "+jug+" has a key value", "problems found: 1")
}

func TestServeSpeaksTLS(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1, and of a client that trusts it
	defer lender.Close()
	pair := lender.TLS.Certificates[0]
	key, _ := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	certificateFile := writeFile(t, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]})))
	keyFile := writeFile(t, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	t.Setenv("SKEP_DB", filepath.Join(t.TempDir(), "skep.db"))
	run(t, "", "serve", "--tls-cert", certificateFile).exits(2, "--tls-key")
	run(t, "", "serve", "--tls-cert", keyFile, "--tls-key", certificateFile).exits(1, "cannot use the certificate")

	printed, stop := start(t, "running at", "serve", "--tls-cert", certificateFile, "--tls-key", keyFile, "--admin-token", hubtest.AdminToken)
	defer stop()
	secure := client.New(find(t, `(https://\S+)`, printed), hubtest.AdminToken, client.WithHTTPClient(lender.Client()), client.WithRetryFor(time.Second))
	if err := secure.Query(t.Context(), `{ viewer { role } }`, nil, nil); err != nil {
		t.Error(err)
	}
}

// These are the steps in docs/operations.md.
func TestARestoredHubAsksNoSystemToCreateWhatItHas(t *testing.T) {
	const subscribed = `
shapes: {Product: {fields: {sku: text}, keys: [{fields: [sku]}]}}
integrations: {erp: {}, shop: {shapes: {Product: {subscribe: ALL, sees: ALL}}}}`
	h, backup := hubtest.Start(t, subscribed, hubtest.On(filepath.Join(t.TempDir(), "skep.db"))), filepath.Join(t.TempDir(), "backup.db")
	h.Put("erp", "Product", `{"sku": "due at the backup"}`)
	run(t, "", "backup", backup, "--db", h.Database()).exits(0)

	restored := hubtest.Start(t, "", hubtest.On(backup))
	const claim = `mutation { claimDeliveries(integrationKey: "shop") { action payload } }`
	restored.Do(`mutation { pauseIntegration(integrationKey: "shop", deliveries: true) { __typename } }`)
	restored.Put("erp", "Product", `{"sku": "handed since"}`)
	restored.Put("erp", "Product", `{"sku": "new"}`)
	restored.Do(claim).Is(`[]`)
	restored.Put("shop", "Product", `{"externalId": 1, "sku": "due at the backup"}`)
	restored.Put("shop", "Product", `{"externalId": 2, "sku": "handed since"}`)
	restored.Do(`mutation { pauseIntegration(integrationKey: "shop", deliveries: false) { __typename } }`)
	restored.Do(claim).At("#.[action,payload.data.sku]").Is(`[["CREATE", "new"]]`)
}
