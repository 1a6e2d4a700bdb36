package cli_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/hub"
)

const ordersGuardedBy = `
shapes:
  Line: {fields: {product: text, discount: decimal}, keys: [{fields: [product]}]}
  Order:
    fields:
      note: {type: text, authority: {rejectEmptyValues: %[1]t}}
      memo: text
      lines: {ref: Line, list: true, owned: true, authority: {rejectEmptyValues: %[1]t}}
integrations:
  erp: {nulls: ["NULL"], unknownFields: IGNORE}
  shop: {shapes: {Order: {sees: [memo]}}}`

// night imports complete files of orders and of their lines.
func (s shell) night(orders, lines string, flags ...string) result {
	s.t.Helper()
	second := writeFile(s.t, "lines.csv", "externalId,lines.product,lines.discount\n"+lines)
	return s.run("externalId,note,lines\n"+orders, append([]string{"import", "-", second, "--integration", "erp", "--shape", "Order", "--complete"}, flags...)...)
}

func startNights(t *testing.T, isGuarded bool) shell {
	t.Helper()
	s := newShell(t, fmt.Sprintf(ordersGuardedBy, isGuarded))
	s.night("1,hold,\n2,NULL,\n3,,\n", "1,A,\n2,A,0.5\n").exits(0).lacks("guard").lacks("keep their")
	return s
}

func TestFilesCanMirrorTheirSource(t *testing.T) {
	for _, files := range [][2]string{
		{"1,NULL,[]\n2,NULL,\n3,NULL,[]\n", "2,A,NULL\n"},
		{"1,NULL,\n2,NULL,\n3,NULL,\n", "1,NULL,NULL\n2,A,NULL\n3,NULL,NULL\n"},
	} {
		s := startNights(t, false)
		for range 2 {
			s.night(files[0], files[1]).exits(0).lacks("guard").lacks("keep their")
			s.records("Order").At("0.data").Is(`{}`)
			s.records("Line").At("#.data").Is(`[{"product": "A"}]`)
		}
		s.night("1,hold,\n2,NULL,\n3,,\n", "1,A,NULL\n2,A,0.5\n").exits(0)
		s.records("Line").At("#").Is(`2`)
	}
}

func TestANoteCountsTheValuesThatAGuardKept(t *testing.T) {
	s := startNights(t, true)
	for _, flags := range [][]string{{"--dry-run"}, nil} {
		s.night("1,NULL,[]\n2,NULL,\n3,NULL,[]\n", "2,A,0.5\n", flags...).
			exits(0, "keeps its value: 2.", "`rejectEmptyValues: false` for Order.note (1), Order.lines (1).").lacks("keep their")
	}
	s.imports("Order", `{"externalId": 1, "note": " ", "memo": ""}`).exits(0, "`rejectEmptyStrings: false` for Order.note (1).")
}

func TestThatNoteTellsAnIntegrationNothingOfAHiddenField(t *testing.T) {
	s := startNights(t, true)
	s.Put("erp", "Order", `{"externalId": 1, "memo": "fragile"}`)
	s.token = s.WithKey(hub.Integration, "shop").Token
	s.run(`{"externalId": {"integrationKey": "erp", "id": 1}, "note": null, "memo": null}`, "import", "-", "--shape", "Order", "--dry-run").
		exits(0, "keeps its value: 1.", "Order.memo (1)").lacks("Order.note")
}

func TestCompleteFilesNoteTheListsThatTheyLeaveAlone(t *testing.T) {
	s := startNights(t, true)
	const orders = "1,,\n2,,\n3,,\n"
	for _, flags := range [][]string{{"--dry-run"}, nil} {
		s.night(orders, "2,A,\n", flags...).exits(0, "keep their earlier lines, since the files have lines only for others: 1.")
	}
	s.night(orders, "1,A,much\n2,A,\n").exits(1).lacks("keep their")
	s.imports("Order", "externalId\n1\n2\n3\n", "--complete").exits(0).lacks("keep their")
}

func TestADryRunNotesTheFieldsThatNewPartsLack(t *testing.T) {
	s := newShell(t, fmt.Sprintf(ordersGuardedBy, true))
	order := func(lines string) string { return `{"externalId": 1, "lines": [` + lines + `]}` }
	s.imports("Order", order(`{"product": "A", "discount": 0.1}, {"product": "B", "discount": 0.2}, {"product": "C"}`)).exits(0)

	lacking := order(`{"discount": 0.1}, {"discount": 0.2}`)
	s.imports("Order", lacking, "--dry-run").exits(0, "Values of Line.product that would be lost", "lack the field: 3.").lacks("Line.discount")
	s.imports("Order", order(`{"product": "C"}`), "--dry-run").exits(0).lacks("would be lost")
	s.imports("Order", order(`{"product": "D", "discount": 0.3}`), "--dry-run").exits(0).lacks("would be lost")
	s.imports("Order", lacking).exits(0)
	s.records("Line").At("#.data").Is(`[{"discount": "0.1"}, {"discount": "0.2"}]`)
}

func TestADryRunCountsLostValuesByWhatEachRowGives(t *testing.T) {
	s := newShell(t, fmt.Sprintf(ordersGuardedBy, true))
	const header = "externalId,lines.product,lines.discount\n"
	s.imports("Order", header+"1,A,0.1\n2,B,0.1\n2,C,0.1\n3,D,0.1\n").exits(0)
	s.imports("Order", header+"1,,0.2\n2,E,\n3,F,0.2\n4,G,\n", "--dry-run").exits(0,
		"Line.product that would be lost, since the rows replace this system's earlier parts with ones that lack the field: 1.",
		"Line.discount that would be lost, since the rows replace this system's earlier parts with ones that lack the field: 2.")
}

func TestWhatIsIgnoredInsideIsNamedAndCanBeMapped(t *testing.T) {
	s := newShell(t, fmt.Sprintf(ordersGuardedBy, true))
	const order = `[{"externalId": 1, "details": [{"productID": "A", "Discount": 0.5}]}]`
	s.imports("Order", order, "--map", "details=lines", "--dry-run").exits(0, "passing over what has no field: details[].productID.")
	s.imports("Order", order, "--map", "details=lines", "--map", "details.productNo=lines.product").exits(1, "which is not there")
	s.imports("Order", order, "--map", "details=lines", "--map", "details.productID=lines.product").exits(0).lacks("passing over")
	s.records("Line").At("#.data").Is(`[{"product": "A", "discount": "0.5"}]`)
}

func TestOnlyTheRowThatDeletesARecordCountsAsDeleted(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,name\n1,Jug\n").exits(0)
	s.imports("Product", "externalId,isDeleted\n1,true\n").exits(0, "1 deleted")
	for _, file := range []string{"externalId,isDeleted\n1,true\n", "externalId,name\n1,Jug\n", "externalId,name\n1,Mug\n"} {
		s.imports("Product", file).exits(0, "1 unchanged", "count as unchanged: 1.").lacks("1 deleted")
	}
}

func TestAnImportThatMakesRecordsWithoutAKeySaysSo(t *testing.T) {
	const note = "No columns fill a key of Product, such as sku."
	s := newShell(t, company)
	s.imports("Product", "externalId,name\n1,Jug\n", "--dry-run").exits(0, "1 created", note)
	s.imports("Product", "externalId,sku\n1,J\n").exits(0, "1 created").lacks(note)
	s.imports("Product", "externalId,name\n1,Jug\n").exits(0, "1 updated").lacks(note)
}

func TestCompleteFilesCountTheRecordsThatOthersKeep(t *testing.T) {
	s := newShell(t, "{shapes: {Product: {fields: {sku: text}, keys: [{fields: [sku]}]}}, integrations: {erp: {}, shop: {}}}")
	s.imports("Product", "externalId,sku\n1,A\n2,B\n3,C\n").exits(0)
	s.Put("shop", "Product", `{"sku": "B"}`)
	s.Put("erp", "Product", `{"externalId": [3, 4]}`)
	s.imports("Product", "externalId,sku\n1,A\n", "--complete", "--yes").exits(0, "3 identities were missing", " 1 record stays")
}

func TestNotesTellWhatAnImportRemoves(t *testing.T) {
	s := startNights(t, true)
	s.night("1,,\n2,,\n3,,\n", "1,A,\n1,B,\n1,C,\n2,A,\n").exits(0).lacks("removed").lacks("lack")
	s.night("1,,\n", "1,B,\n").exits(1, "no longer have them: 2.", `IDs that the files lack: "2", "3".`)

	s.token = s.WithKey(hub.Integration, "shop").Token
	s.run(`{"externalId": {"integrationKey": "erp", "id": 1}, "lines": [{"product": "Z"}]}`, "import", "-", "--shape", "Order", "--dry-run").exits(0).lacks("removed")
}

func TestAValueThatLosesToItsEqualIsNotCountedAsLost(t *testing.T) {
	s := startNights(t, true)
	s.Put("erp", "Order", `{"externalId": 1, "memo": "fragile"}`)
	const old = `{"externalId": {"integrationKey": "erp", "id": 1}, "updatedAt": "2020-01-01T00:00:00Z", "note": "hold", "memo": %q}`
	importAsShop := func(memo string) result {
		return s.run(fmt.Sprintf(old, memo), "import", "-", "--integration", "shop", "--shape", "Order", "--dry-run")
	}
	importAsShop("fragile").exits(0).lacks("stale")
	importAsShop("sturdy").exits(0, "1 value was stale")

	s.token = s.WithKey(hub.Integration, "shop").Token
	importAsShop("fragile").exits(0, "1 value was stale") // It does not see the note, and must not learn that it guessed it.
}

func TestADryRunNamesTheFieldsThatWouldChange(t *testing.T) {
	s := startNights(t, true)
	s.night("1,held,\n2,new,\n3,,\n4,made,\n", "1,A,\n2,A,0.25\n", "--dry-run").exits(0, "existing records: Line.discount (1), Order.note (2).")
}
