package store

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
)

func TestLargeRowsAreWalkedAPortionAtATime(t *testing.T) {
	large := value.FromStored(value.Text, `"`+strings.Repeat("x", portionBytes/3)+`"`)
	var changes model.Changes
	for id := model.RecordID(1); id <= 3; id++ {
		changes.Records = append(changes.Records, &model.Record{ID: id, Cells: []model.Cell{{Field: 1, Agreed: model.Claim{Value: large}}}})
		changes.Revisions = append(changes.Revisions, &model.Revision{
			Record: id, At: 1, IsRepeat: true, Statements: []model.Statement{{Says: []model.Saying{{Field: 1, Value: large}}}},
		})
	}
	testkit.Must(t, mustOpen(t, storetest.NewDatabase(t)).Write(t.Context(), func(tx *Tx) error {
		_, err := tx.Save(&changes)
		testkit.Must(t, err)

		var pages []int
		testkit.Must(t, tx.EachRecordPage(t.Errorf, func(page []*model.Record) error { pages = append(pages, len(page)); return nil }))
		testkit.Must(t, tx.EachRevisionPage(t.Errorf, func(page []*model.Revision) error { pages = append(pages, len(page)); return nil }))
		if !slices.Equal(pages, []int{2, 1, 2, 1}) {
			t.Errorf("the pages of records and then of revisions have %v rows", pages)
		}
		if revisions, covered, err := tx.RevisionsBy(1, 0, 3, 500); len(revisions) != 2 || covered != 2 {
			t.Errorf("got %d revisions, up to %d (%v)", len(revisions), covered, err)
		}
		_, err = tx.DropRepeats(2, 500)
		testkit.Must(t, err)
		swept, err := tx.number("SELECT swept_revision_id FROM hub_states")
		if swept != 2 {
			t.Errorf("one step of retention went through %d revisions", swept)
		}
		return err
	}))
}

func TestAPageOfTheLogCountsLargeResultsToo(t *testing.T) {
	var messages []*model.Message
	for id := model.MessageID(1); id <= 3; id++ {
		messages = append(messages, &model.Message{ID: id, Status: model.Accepted, Payload: model.Payload{Data: "{}"}, Objects: make([]model.ObjectResult, 1000)})
	}
	testkit.Must(t, mustOpen(t, storetest.NewDatabase(t)).Write(t.Context(), func(tx *Tx) error {
		testkit.Must(t, tx.AddMessages(messages))
		for _, hasPayloads := range []bool{false, true} {
			page, err := tx.Log(LogQuery{}, LogPage{Count: 3, Bytes: 8000, HasPayloads: hasPayloads})
			if len(page) != 2 || page[0].ID != 3 || (page[0].Data != "") != hasPayloads {
				t.Errorf("with payloads %t: got %d messages (%v)", hasPayloads, len(page), err)
			}
		}
		return nil
	}))
}

// peakHeap returns the most memory that was seen in use while do ran, beyond what was before.
func peakHeap(do func()) (peak int) {
	inUse := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := inUse()
	var isDone atomic.Bool
	go func() {
		defer isDone.Store(true)
		do()
	}()
	for !isDone.Load() {
		peak = max(peak, inUse()-before)
	}
	return peak
}

func TestRetentionDoesNotHoldAllOfARecordsRepeats(t *testing.T) {
	const count, size = 100, 1 << 20
	s := mustOpen(t, storetest.NewDatabase(t))
	testkit.Must(t, s.Write(t.Context(), func(tx *Tx) error {
		changes := model.Changes{Records: []*model.Record{{ID: 1}}}
		for n := range count {
			said := value.FromStored(value.Text, `"`+strconv.Itoa(n)+strings.Repeat("x", size)+`"`)
			changes.Revisions = append(changes.Revisions, &model.Revision{
				Record: 1, At: 1, IsRepeat: true, Statements: []model.Statement{{Says: []model.Saying{{Field: 1, Value: said}}}},
			})
		}
		_, err := tx.Save(&changes)
		return err
	}))
	var err error
	peak := peakHeap(func() {
		err = s.Write(t.Context(), func(tx *Tx) error { return tx.dropRepeatsOf([]any{1}, count) })
	})
	if err != nil || peak > count*size*3/4 {
		t.Errorf("it held %d MiB (%v)", peak>>20, err)
	}
}
