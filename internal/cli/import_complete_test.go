package cli_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// newShopShell imports as the shop, whose orders wait for their gifts.
func newShopShell(t *testing.T) (shell, func(rows string, flags ...string) result) {
	t.Helper()
	s := newShell(t, company)
	return s, func(rows string, flags ...string) result {
		t.Helper()
		return s.run("externalId,note,gift\n"+rows, append([]string{"import", "-", "--integration", "shop", "--shape", "Order"}, flags...)...)
	}
}

func TestAWaitingRowThatCompleteFilesLackNeverComesToLife(t *testing.T) {
	s, orders := newShopShell(t)
	orders("1,kept,\n2,held,\n").exits(0)
	orders("1,kept,\n2,edited,p\n3,dropped,p\n3,twice,p\n").exits(0, "3 waiting")

	orders("1,kept,\n", "--complete").exits(1, "2 of 3 identities", "--yes")
	orders("1,kept,\n4\n", "--complete", "--yes").exits(1, "not every row was accepted")
	orders("1,kept,\n", "--complete", "--yes", "--dry-run").exits(0, "1 identity was missing", "3 waiting rows of earlier imports were missing")
	s.waiting().Is(`3`)

	orders("1,kept,\n", "--complete", "--yes").exits(0, "1 identity was missing", "3 waiting rows of earlier imports were missing, and so discarded.")
	s.waiting().Is(`0`)
	why := s.Do(`{ messages(status: DISCARDED) { nodes { problems { message } } } }`).At("nodes.#.problems.0.message").Raw
	if strings.Count(why, "a later complete import lacked it") != 3 {
		t.Errorf("the log says %s", why)
	}
	s.Put("shop", "Product", `{"externalId": "p"}`)
	s.records("Order").At("#.data.note").Is(`["kept"]`)

	orders("1,kept,\n3,back,p\n", "--complete").exits(0, "1 created")
}

func TestCompleteFilesDiscardOnlyTheRowsThatTheyOutdate(t *testing.T) {
	s, orders := newShopShell(t)
	orders("1,listed,p\n2,dropped,p\n3,mentioned since,p\n", "--exported-at", day(1)).exits(0, "3 waiting")
	orders("4,of a later export,p\n", "--exported-at", day(3)).exits(0, "1 waiting")
	s.Put("shop", "Order", `{"externalId": 3}`)
	orders("1,,\n", "--complete", "--yes", "--exported-at", day(2)).exits(0, "0 identities", "1 waiting row of an earlier import was")
	s.waiting().Is(`3`)

	s.Send("shop", "Order", `{"externalId": 5, "note": "no row", "gift": "p"}`).At("status").Is(`"WAITING"`)
	s.imports("Order", "externalId\n", "--complete", "--yes").exits(0).lacks("discarded")
	s.run("externalId\n", "import", "-", "--integration", "shop", "--shape", "Product", "--complete", "--yes").exits(0).lacks("discarded")
	orders("1,,\n3,,\n4,,\n", "--complete", "--yes").exits(0).lacks("discarded")
	s.Put("shop", "Product", `{"externalId": "p"}`)
	s.Eventually(func() bool { return s.waiting().Int() == 0 })
	s.records("Order").At("#").Is(`4`)
}

func TestAnErasedRecordsRowsLeaveNothingForAnAdmin(t *testing.T) {
	s := newShell(t, company)
	s.Do(fmt.Sprintf(`mutation { eraseRecord(hiveId: %q) }`, s.Put("erp", "Product", `{"externalId": 1, "sku": "A"}`)))
	for _, flags := range [][]string{nil, {"--dry-run"}, {"--complete"}} {
		s.imports("Product", "externalId,sku\n1,A\n2,B\n", flags...).exits(1, "line 2: ERASED", "1 rejected", "erased records at the source").lacks("mended")
	}
	s.imports("Order", "externalId,gift.externalId,gift.sku\n1,1,A\n2\n").exits(1, "1 row was rejected as ERASED", "1 other row was rejected", "to be mended")
	s.Do(`{ messages(status: DISCARDED) { nodes { problems { code } } } }`).At("nodes.#.problems.0.code").Is(`["ERASED", "ERASED", "ERASED"]`)
	const rejected, notices = `{ messages(status: REJECTED) { totalCount } }`, `{ feeds(integrationKey: "erp") { nodes { action } } }`
	s.Do(rejected).At("totalCount").Is(`0`)
	s.Do(notices).At("nodes").Is(`[]`)

	s.run(`{"meta": {"integrationKey": "erp", "shape": "Product"}, "data": {"externalId": 1, "sku": "A"}}`, "import", "-").exits(1, "at the source")
	s.Do(rejected).At("totalCount").Is(`1`)
	s.Do(notices).At("nodes.#.action").Is(`["NOTICE"]`)
}

func TestTheRowOfARestoredRecordCountsAsUpdated(t *testing.T) {
	s := newShell(t, company)
	const file = "externalId,sku\n1,A\n2,B\n3,C\n"
	s.imports("Product", file).exits(0)
	s.Put("erp", "Product", `{"externalId": 3, "isDeleted": true}`)
	s.imports("Product", "externalId\n1\n", "--complete", "--yes").exits(0, "1 identity was missing")
	for _, flags := range [][]string{{"--complete", "--dry-run"}, {"--complete"}} {
		s.imports("Product", file, flags...).exits(0, "1 updated, 2 unchanged", "restored: 1.", "count as unchanged: 1.")
	}
}

// withMergedCopies has the erp's orders 1 and 2 as one record, with the values of 2.
func withMergedCopies(t *testing.T, flags ...string) (s shell, hiveID string) {
	t.Helper()
	s = newShell(t, company)
	s.imports("Order", "externalId,note,shipTo.city\n1,a,Bonn\n2,b,Koeln\n3,c,Ulm\n", flags...).exits(0)
	ids := s.Do(`{ records(shape: "Order") { nodes { hiveId } } }`).At("nodes.#.hiveId")
	s.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %s, absorb: %s) { hiveId } }`, ids.At("1").Raw, ids.At("0").Raw))
	s.records("Order").At("0.data.[note,shipTo.city]").Is(`["b", "Koeln"]`)
	return s, ids.At("1").Raw
}

func TestADroppedCopysValuesGoInTheSameImport(t *testing.T) {
	for _, exportedAt := range [][2]string{{"", ""}, {day(1), day(2)}} {
		s, _ := withMergedCopies(t, "--exported-at", exportedAt[0])
		const file = "externalId,note,shipTo.city\n1,a,Bonn\n3,c,Ulm\n"
		for _, outcome := range []string{"1 updated, 1 unchanged", "0 updated, 2 unchanged"} {
			s.imports("Order", file, "--complete", "--yes", "--exported-at", exportedAt[1]).exits(0, outcome)
			s.records("Order").At("#.data.[note,shipTo.city]").Is(`[["a", "Bonn"], ["c", "Ulm"]]`)
		}
	}
}

func TestTheRowsOfTheRemainingCopyUndoNobodysEdit(t *testing.T) {
	s, hiveID := withMergedCopies(t)
	s.Put("shop", "Order", `{"hiveId": `+hiveID+`, "note": "edited"}`)
	s.imports("Order", "externalId,note\n1,outdated\n1,a\n3,c\n", "--complete", "--yes").exits(0, "0 updated", "1 identity was missing")
	s.records("Order").At("#.data.note").Is(`["edited", "c"]`)
}

func TestCompleteFilesKeepARecordThatTheyNameWithItsIntegration(t *testing.T) {
	s := newShell(t, company)
	s.Put("erp", "Product", `{"externalId": 1}`)
	s.Put("shop", "Product", `{"externalId": "s", "sku": "B"}`)
	s.Put("erp", "Product", `{"externalId": 2, "sku": "B"}`)
	const file = `{"externalId": {"integrationKey": "erp", "id": 1}}
{"externalId": {"integrationKey": "shop", "id": "s"}}`
	exportedAt := time.Now().Format(time.RFC3339Nano)
	s.imports("Product", file, "--complete", "--yes", "--exported-at", exportedAt).exits(0, "2 unchanged").lacks("files lack")
}

func TestRowsUnderAnotherSystemsIDAreOneMessage(t *testing.T) {
	s := newShell(t, `
shapes:
  Line: {fields: {quantity: integer}}
  Order: {fields: {lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: {}, shop: {}}`)
	order := s.Put("shop", "Order", `{"externalId": "s"}`)
	const id = `{"externalId": {"integrationKey": "shop", "id": "s"}, `
	s.imports("Order", id+`"lines.quantity": 1}`+"\n"+id+`"lines.quantity": 2}`).exits(0)
	s.Record(order, "data").At("data.lines.#.quantity").Is(`[1, 2]`)
}
