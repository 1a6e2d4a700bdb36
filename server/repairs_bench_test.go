package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

var repairSizes = []int{10_000, 100_000}

func startWithCustomers(b *testing.B, count int) *hubtest.Hub {
	b.Helper()
	h := hubtest.Start(b, strings.Split(household, "  crm:")[0], hubtest.FakeClock)
	load(b, h.Core, "Customer", count, func(i int) string {
		return fmt.Sprintf(`{"externalId": %d, "email": "c%[1]d@x.org", "name": "Customer %[1]d"}`, i)
	})
	return h
}

// BenchmarkUndo takes back one message about each record: the call with its forecast, the whole job, and the search index after it.
func BenchmarkUndo(b *testing.B) {
	for _, count := range repairSizes {
		b.Run(fmt.Sprint(count, " records"), func(b *testing.B) {
			h := startWithCustomers(b, count)
			for b.Loop() {
				b.StopTimer()
				badHour := badHourBegins(h, "erp")
				load(b, h.Core, "Customer", count, func(i int) string { return fmt.Sprintf(`{"externalId": %d, "name": "###"}`, i) })
				h.Advance(0)
				b.StartTimer()
				repair(h, `undo(%s) { recordsChanged }`, badHour).At("recordsChanged").Is(fmt.Sprint(count))
				h.Advance(0)
			}
			b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "records/s")
		})
	}
}

// BenchmarkUndoMergesIntoOne takes back the messages of a connector that has merged every customer into the first.
func BenchmarkUndoMergesIntoOne(b *testing.B) {
	for _, count := range []int{100, 999} {
		b.Run(fmt.Sprint(count, " merges"), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				h := hubtest.Start(b, `
shapes:
  Customer: {fields: {email: email}, keys: [{fields: [email]}]}
integrations: {erp: {merges: true}}`, hubtest.FakeClock)
				load(b, h.Core, "Customer", count+1, func(i int) string { return fmt.Sprintf(`{"externalId": %d, "email": "c%[1]d@x.org"}`, i) })
				badHour := badHourBegins(h, "erp")
				load(b, h.Core, "Customer", count, func(i int) string { return fmt.Sprintf(`{"externalId": ["0", "%d"]}`, i+1) })
				h.Advance(0)
				b.StartTimer()
				repair(h, `undo(%s) { recordsChanged }`, badHour).At("recordsChanged").Is(fmt.Sprint(count + 1))
				h.Advance(0)
			}
			b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "merges/s")
		})
	}
}

// BenchmarkErase times the call alone, and then with the rebuild of the file that follows it, during which ingest waits.
func BenchmarkErase(b *testing.B) {
	for _, count := range repairSizes {
		b.Run(fmt.Sprint(count, " records"), func(b *testing.B) {
			h, next := startWithCustomers(b, count), 0
			erase := func() {
				person := repair(h, `{ recordByExternalId(integrationKey: "erp", shape: "Customer", externalId: "%d") { hiveId } }`, next%count)
				repair(h, `eraseRecord(hiveId: %s)`, person.At("hiveId").Raw)
				next++
			}
			b.Run("call", func(b *testing.B) {
				for b.Loop() {
					erase()
				}
			})
			h.Advance(0)
			b.Run("call and scrub", func(b *testing.B) {
				for b.Loop() {
					erase()
					h.Advance(0)
				}
			})
		})
	}
}

// BenchmarkEraseUnderACommonID plans the erasure of a customer whose ID is also that of a line in every order.
func BenchmarkEraseUnderACommonID(b *testing.B) {
	h := hubtest.Start(b, `
shapes:
  Customer: {fields: {name: text}}
  Line: {fields: {quantity: integer}}
  Order: {fields: {lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: {}}`, hubtest.FakeClock)
	load(b, h.Core, "Order", 50_000, func(i int) string {
		return fmt.Sprintf(`{"externalId": "o%d", "lines": [{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 1}]}`, i)
	})
	person := h.Put("erp", "Customer", `{"externalId": 1, "name": "Ann"}`)
	b.ReportAllocs()
	for b.Loop() {
		repair(h, `{ erasePreview(hiveId: %q) { messageCount } }`, person).At("messageCount").Is(`1`)
	}
}
