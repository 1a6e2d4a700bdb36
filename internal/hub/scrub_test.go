package hub_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

func TestScrubbingOutwaitsReadsThatNeverLeaveAGap(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Person: {fields: {name: text}}}, integrations: {crm: {}}}`,
		hubtest.FakeClock, hubtest.On(filepath.Join(t.TempDir(), "skep.db")))
	h.Do(`mutation($id: ID!) { eraseRecord(hiveId: $id) }`, hubtest.Vars{"id": h.Put("crm", "Person", `{"externalId": 1, "name": "Ana"}`)})
	db := storetest.Connect(t, h.Database())
	for range 6 {
		read, err := db.BeginTx(t.Context(), nil)
		testkit.Must(t, err)
		testkit.Must(t, read.QueryRowContext(t.Context(), "SELECT count(*) FROM records").Scan(new(int)))
		h.Put("crm", "Person", `{"externalId": 2}`)
		ending := time.AfterFunc(500*time.Millisecond, func() { _ = read.Rollback() })
		h.Advance(time.Minute)
		ending.Stop()
		_ = read.Rollback()
		if h.Do(`{ jobs(isRunning: true) { kind } }`).Raw == "[]" {
			return
		}
	}
	t.Error("what was erased is still in the log")
}
