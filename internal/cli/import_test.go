package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
)

func TestImportingAFileAgainUndoesNobodysEdit(t *testing.T) {
	s := newShell(t, company)
	const file = "External ID;name;price;launch\n007;Jug;1234,50;31.01.2025\n"
	s.imports("Product", file, "--dry-run").exits(0, "1 created", "Nothing was stored")
	s.records("Product").Is(`[]`)

	s.imports("Product", file).exits(0, "1 row: 1 created, 0 updated, 0 unchanged, 0 waiting, 0 rejected.")
	s.Put("shop", "Product", `{"externalId": {"integrationKey": "erp", "id": "007"}, "title": "Water jug"}`)
	s.imports("Product", file).exits(0, "1 unchanged")
	s.records("Product").Is(`[{"version": 2, "data": {"name": "Water jug", "price": "1234.50", "launch": "2025-01-31"}}]`)
}

func TestAnOpenColumnInAnyFileStopsAllOfThem(t *testing.T) {
	s := newShell(t, company)
	second := writeFile(t, "second.csv", "sku,launch\nB,03/04/2025\n")
	both := []string{"import", "-", second, "--integration", "erp", "--shape", "Product"}
	s.run("sku\nA\n", both...).exits(1, "second.csv", `"launch"`, "--dates day-first")
	s.imports("Product", "sku\nA\n", "--map", "Skew=name").exits(1, `--map names the column "Skew"`)
	s.records("Product").Is(`[]`)

	s.run("sku\nA\n", append(both, "--dates", "day-first")...).exits(0, "2 created")
	s.records("Product").At("1.data.launch").Is(`"2025-04-03"`)
}

func TestAColumnThatIsMappedTwiceStopsTheImport(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "Material\nA\n", "--map", "Material=name", "--map", "Material=sku").exits(2, `"Material=name" and "Material=sku"`)
	s.imports("Product", "Material,externalId\nA,1\n", "--map", "Material=externalId", "--map", "Material=sku").exits(1, "both lead to externalId")
	s.imports("Product", "Material\nA\n", "--map", "Material=externalId", "--map", "material=sku").exits(1, `"Material" and "material"`)
	s.records("Product").Is(`[]`)
}

func TestAColumnCanBeBothTheIDAndAKey(t *testing.T) {
	s := newShell(t, company)
	s.Put("shop", "Product", `{"externalId": 1, "sku": "007"}`)
	s.imports("Product", "Material,name\n007,Jug\n8,Mug\n", "--map", "Material=externalId", "--map", "Material=sku").exits(0, "1 created, 1 updated")
	s.imports("Product", "Material\n007\n", "--map", "Material=sku", "--map", "Material=externalId", "--complete", "--yes").exits(0, "1 identity was missing")
	s.records("Product").At("#.data").Is(`[{"sku": "007", "name": "Jug"}]`)
	s.Do(`{ recordByExternalId(integrationKey: "erp", shape: "Product", externalId: "007") { data } }`).At("data.name").Is(`"Jug"`)
}

func TestANameInsideAnObjectCanBeTheIDTooOrIsRefused(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", `{"variant": {"sku": "A"}, "name": null}`, "--map", "variant.sku=externalId", "--map", "variant.sku=sku").exits(0, "1 created")
	s.Do(`{ recordByExternalId(integrationKey: "erp", shape: "Product", externalId: "A") { data } }`).At("data").Is(`{"sku": "A"}`)
	s.imports("Product", `{"variants": [{"sku": "B"}], "name": "b"}`, "--map", "variants.sku=externalId", "--map", "variants.sku=sku").exits(1, "is a list")
	s.imports("Order", `{"externalId": 1, "gift": {"sku": "A"}}`, "--map", "gift.sku=gift.sku", "--map", "gift.sku=externalId").exits(1, "Nothing was imported")
}

func TestAMapThatIsWrittenBackwardsIsNamed(t *testing.T) {
	newShell(t, company).imports("Product", "Material,sku\n1,A\n", "--map", "externalId=Material").exits(1, "the column comes first")
}

func TestFilesThatWereJoinedUnderDifferentHeadersStopTheImport(t *testing.T) {
	s := newShell(t, company)
	for _, second := range []string{"sku,name,price\nB,Mug,5\n", "name,sku\nMug,B\n", "sku,price\nB,5\n"} {
		s.imports("Product", "sku,name\nA,Jug\n"+second).exits(1, "lines 1 and 3 are two different headers")
	}
	s.imports("Product", "sku,name\nname,sku\nMug,B\n").exits(1, "lines 1 and 2 are two different headers")
	s.records("Product").Is(`[]`)
	s.imports("Product", "SKU,Name\nsku,name\nA,Jug\nSKU,Name\nB,name\n").exits(0, "2 rows: 2 created")
}

func TestRejectedRowsAreWrittenOutAndGoInOnceMended(t *testing.T) {
	for _, c := range []struct{ content, place string }{
		{"sku,name,price\nA,Jug,1\n\nB,=1+1,free\n", "line 4: INVALID_VALUE at price"},
		{`[{"sku": "A", "name": "Jug", "price": 1}, {"sku": "B", "name": "=1+1", "price": "free"}]`, "line 1 (item 2)"},
	} {
		s, rejected := newShell(t, company), filepath.Join(t.TempDir(), "rejected")
		s.imports("Product", c.content, "--rejected", rejected).exits(1, "standard input, "+c.place, "1 created", "1 rejected")
		written := readFile(t, rejected)
		if strings.Contains(written, ",=") {
			t.Errorf("a spreadsheet would run a cell of %q", written)
		}
		s.imports("Product", strings.ReplaceAll(written, "free", "-2")).exits(0, "1 created")
		s.records("Product").At("1.data").Is(`{"sku": "B", "name": "=1+1", "price": "-2"}`)
	}
}

func TestRejectedRowsNeverOverwriteTheInput(t *testing.T) {
	path := writeFile(t, "rows.csv", "sku,price\nA,1\nB,free\n")
	newShell(t, company).run("", "import", path, "--shape", "Product", "--rejected", path).exits(1, "would overwrite")
}

func TestARecordWithABadRowKeepsItsParts(t *testing.T) {
	s := newShell(t, company)
	const header = "externalId,lines.product,lines.quantity\n"
	s.imports("Order", header+"1,p,1\n2,p,5\n1,q,2\n3,p,many\n").
		exits(1, "4 rows: 3 joined into 2 records (2 created, 0 updated, 0 unchanged, 0 waiting), 1 rejected.")
	s.imports("Order", header+"1,p,3\n1,q,2,5\n").exits(1, "line 2: it belongs to the same record as line 3", "2 rejected")
	s.records("Order").At("#.data.lines.#.quantity").Is(`[[1, 2], [5]]`)
}

func TestWholeMessagesAreSentAsTheyAre(t *testing.T) {
	s := newShell(t, company)
	s.run(`{"meta": {"integrationKey": "shop", "shape": "Order", "messageId": "m"}, "data": {"externalId": "o", "gift": "p"}}
{"meta": {"integrationKey": "erp", "shape": "Product", "sent": 1}, "data": {"sku": "A"}}
{"meta": {"integrationKey": "erp", "shape": "Product"}, "data": {"sku": "B", "price": 9007199254740993.10}}
{"meta":`, "import", "-").exits(1, `line 2: meta cannot have "sent"`, "line 4: it is not valid JSON", "1 created", "1 waiting, 2 rejected")
	s.records("Product").At("#.data").Is(`[{"sku": "B", "price": "9007199254740993.10"}]`)
	s.run("sku\nA\n", "import", "-").exits(1, "--integration and --shape")
}

func TestAnIntegrationsKeyImportsOnlyAsItself(t *testing.T) {
	s := newShell(t, company)
	s.token = s.WithKey(hub.Integration, "shop").Token
	s.run("externalId,title\n1,Jug\n", "import", "-", "--shape", "Product").exits(0, "1 created")
	s.imports("Product", "sku\nA\n").exits(1, `sends only as "shop"`)
	s.token = "wrong"
	s.imports("Product", "sku\nA\n").exits(1, "SKEP_TOKEN")
	s.records("Product").At("#").Is(`1`)
}

func numbered(column string, from, to int) string {
	file := column + "\n"
	for n := from; n <= to; n++ {
		file += fmt.Sprintln(n)
	}
	return file
}

func TestACompleteFileDeletesWhatItLacks(t *testing.T) {
	for _, column := range []string{"externalId", "sku"} {
		s := newShell(t, company)
		s.imports("Product", numbered(column, 1, 20)).exits(0)
		s.imports("Product", numbered(column, 3, 20), "--complete", "--dry-run").exits(0, "2 identities were missing")
		s.imports("Product", numbered(column, 3, 20)+"21,too many\n", "--complete").exits(1, "not every row was accepted")
		s.imports("Product", numbered(column, 4, 20), "--complete").exits(1, "3 of 20", "--yes")
		s.records("Product").At("#").Is(`20`)

		s.imports("Product", numbered(column, 3, 20), "--complete").exits(0, "2 identities were missing")
		s.records("Product").At("#").Is(`18`)
		s.imports("Product", numbered(column, 20, 20), "--complete", "--yes").exits(0, "17 identities")
		s.records("Product").At("#").Is(`1`)
	}
}

func TestWhatIsMissingForOneNightComesBack(t *testing.T) {
	s := newShell(t, company)
	const file = "externalId,sku,updatedAt,isDeleted\n1,A,,\n2,B,2025-01-31T09:00Z,\n3,C,,\n4,D,2025-01-31T09:00Z,true\n"
	s.imports("Product", file).exits(0)
	shared := s.Put("shop", "Product", `{"externalId": "s", "sku": "C"}`)
	s.imports("Product", "externalId\n1\n", "--complete", "--yes").exits(0, "2 identities were missing")
	s.imports("Product", file).exits(0)
	s.imports("Product", file, "--complete", "--dry-run").exits(0, "restored: 2.")
	s.records("Product").At("#.data.sku").Is(`["A", "C"]`)

	s.imports("Product", file, "--complete").exits(0, "restored: 2.")
	s.Put("shop", "Product", `{"externalId": "s", "isDeleted": true}`)
	s.records("Product").At("#.data.sku").Is(`["A", "B", "C"]`)
	s.Record(shared, "identities { isDeleted }").At("identities.#.isDeleted").Is(`[false, true]`)
}

func TestLastNightsCompleteFileDoesNotUndoTodaysDeletion(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId\n1\n2\n").exits(0)
	s.Put("erp", "Product", `{"externalId": 1, "isDeleted": true}`)
	s.run(`{"meta": {"integrationKey": "erp", "shape": "Product", "isSnapshot": true, "updatedAt": "2025-01-31T09:00:00Z"}, "data": {"externalId": 2, "isDeleted": true}}`,
		"import", "-").exits(0)
	s.imports("Product", "externalId\n1\n2\n", "--complete").exits(0, "2 unchanged", "count as unchanged: 2.")
	s.records("Product").Is(`[]`)
}

func TestARestorationLosesToADeletionMadeSinceTheRecordWasMissed(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId\n1\n").exits(0)
	s.imports("Product", "externalId\n", "--complete", "--yes").exits(0, "1 identity was missing")
	deletedAt := time.Now().Format(time.RFC3339Nano)
	s.imports("Product", "externalId\n1\n", "--complete").exits(0, "restored: 1.")
	s.Put("erp", "Product", `{"externalId": 1, "isDeleted": true, "updatedAt": "`+deletedAt+`"}`)
	s.records("Product").Is(`[]`)
}

func TestAnIdentityThatCannotBeRestoredFailsTheImport(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,sku\n1,A\n2,B\n").exits(0)
	s.imports("Product", "externalId\n1\n", "--complete", "--yes").exits(0)
	s.Put("shop", "Product", `{"externalId": "s", "sku": "B"}`)
	s.imports("Product", "externalId\n1\n2\n", "--complete").exits(1, `could not restore {"externalId":"2"}: IDENTITY_CONFLICT`)
}

func TestACompleteFileDoesNotUndoTheOwnersDeletion(t *testing.T) {
	s := newShell(t, "shapes: {Product: {fields: {sku: text}, keys: [{fields: [sku]}], deletedBy: [pim]}}\nintegrations: {erp: {}, pim: {}}")
	s.imports("Product", "externalId,sku\n1,A\n").exits(0)
	owned := s.Put("pim", "Product", `{"sku": "A"}`)
	s.imports("Product", "externalId\n", "--complete", "--yes").exits(0, "1 identity was missing")
	s.Put("pim", "Product", `{"hiveId": "`+owned+`", "isDeleted": true}`)
	s.imports("Product", "externalId,sku\n1,A\n", "--complete").exits(0, "1 unchanged", "count as unchanged: 1.")
	s.records("Product").Is(`[]`)
}

func TestAnErasedRecordsRowDoesNotStopTheDeletions(t *testing.T) {
	s := newShell(t, company)
	erased := s.Put("erp", "Product", `{"externalId": 1, "sku": "A"}`)
	s.imports("Product", "externalId,sku\n2,B\n3,C\n").exits(0)
	s.Do(fmt.Sprintf(`mutation { eraseRecord(hiveId: %q) }`, erased))
	s.imports("Product", "externalId,sku\n1,A\n2,B\n", "--complete", "--yes").exits(1, "ERASED", "1 identity was missing")
	s.records("Product").At("#.data.sku").Is(`["B"]`)
}

func TestAWrongFileCannotMakeRoomForItself(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", numbered("externalId", 1, 5)).exits(0)
	s.imports("Product", numbered("externalId", 101, 200), "--complete").exits(1, "5 of 5")
}

func TestACompleteFileLeavesWhatOthersHold(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,sku\n1,A\n2,B\n").exits(0)
	kept := s.Put("shop", "Product", `{"externalId": "s", "sku": "A"}`)
	s.imports("Product", "externalId\n2\n", "--complete", "--yes").exits(0, "1 identity was missing")
	s.Record(kept, "isDeleted identities { externalId isDeleted }").Is(
		`{"isDeleted": false, "identities": [{"externalId": "1", "isDeleted": true}, {"externalId": "s", "isDeleted": false}]}`)
}

func TestRowsAreTakenOutOfTheirWrappers(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "{\n  \"product\": {\"sku\": \"A\"}\n}\n").exits(0, "1 created")
	s.imports("Product", `{"edges": [{"node": {"sku": "B"}}, {"node": {"sku": "C"}}]}`).exits(0, "2 created")
	s.records("Product").At("#.data.sku").Is(`["A", "B", "C"]`)
	s.imports("Order", `{"gift": {"externalId": 1}}`).exits(1, "No column holds an externalId")
}

func TestPlainTextUnderAPartsNameIsNotTakenForItsID(t *testing.T) {
	s := newShell(t, company)
	for _, file := range []string{"externalId,Ship to\n1,5 Main St\n", "externalId,Ship to,shipTo.city\n1,5 Main St,Nelson\n"} {
		s.imports("Order", file).exits(1, `"5 Main St" belongs in one of its fields`, `--map "Ship to=shipTo.FIELD"`)
	}
	s.imports("Order", `{"externalId": 1, "shipTo": "5 Main St"}`).exits(1, "send this part as an object")
	s.records("Order").Is(`[]`)
	s.imports("Order", "externalId,Ship to\n1,Nelson\n", "--map", "Ship to=shipTo.city").exits(0, "1 created")
	s.imports("Order", "externalId,shipTo\n2,\"{\"\"city\"\": \"\"Picton\"\"}\"\n3,\n").exits(0, "2 created")
	s.records("Order").At("#.data.shipTo.city").Is(`["Nelson", "Picton"]`)
}

func TestAnImportIntoAnEmptyHubSaysWhatComesFirst(t *testing.T) {
	newShell(t, "").imports("Product", "sku\nA\n").exits(1, `no integration "erp"`, "add and publish it first")
	newShell(t, company).imports("Supplier", "sku\nA\n").exits(1, `no shape "Supplier"`, "add and publish it first")
}

func TestAnImportTellsOfTheEmptyRecordsThatItsReferencesMade(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "sku,name\nA,Jug\n").exits(0)
	const file = `[{"externalId": 1, "gift": "A"}, {"externalId": 2, "gift": "A"}, {"externalId": 3, "gift": "p"},
		{"externalId": 4, "gift": {"externalId": "p", "name": "Mug"}}]`
	s.imports("Order", file, "--dry-run").exits(0, "Empty Product records", "did not know: 1.")
	s.imports("Order", file).exits(0, "Empty Product records", "did not know: 1.")
}

func TestASecondFileDoesNotReplaceTheLinesOfTheFirst(t *testing.T) {
	s := newShell(t, company)
	notes := writeFile(t, "notes.csv", "externalId,note\n1,Gift\n")
	rest := writeFile(t, "rest.csv", "externalId,lines.quantity\n1,3\n2,4\n")
	s.run("externalId,lines.quantity\n1,1\n1,2\n", "import", "-", notes, rest, "--integration", "erp", "--shape", "Order").
		exits(1, "rest.csv, line 2: standard input has rows of this record too", "1 rejected")
	s.records("Order").At("#.data.lines.#.quantity").Is(`[[1, 2], [4]]`)
}

func TestAFileOfAnotherListDoesNotHideTheFirstFilesLines(t *testing.T) {
	s := newShell(t, strings.Replace(company, "note: text", "note: text\n      extras: {ref: Line, list: true, owned: true}", 1))
	s.run("", "import", "--integration", "erp", "--shape", "Order",
		writeFile(t, "lines1.csv", "externalId,lines.quantity\n1,1\n"), writeFile(t, "extras1.csv", "externalId,extras.quantity\n1,7\n"),
		writeFile(t, "lines2.csv", "externalId,lines.quantity\n1,2\n"), writeFile(t, "extras2.csv", "externalId,extras.quantity\n2,8\n"),
	).exits(1, "lines1.csv has rows of this record too", "1 rejected")
}

func TestAFileOfLinesWaitsForTheRowsThatHaveTheirOrdersKeys(t *testing.T) {
	s := newShell(t, `
shapes:
  Line: {fields: {product: text}, keys: [{fields: [product]}]}
  Order: {fields: {number: text, lines: {ref: Line, list: true, owned: true}}, keys: [{fields: [number]}]}
integrations: {shop: {}, erp: {}}`)
	s.Put("shop", "Order", `{"externalId": "s", "number": "W1", "lines": [{"product": "A"}]}`)
	s.imports("Order", "externalId,lines.product\n0,C\n").exits(0, "1 created") // So far it gives no keys at all.
	s.imports("Order", "externalId,number\n1,E1\n").exits(0, "1 created")
	s.imports("Order", "externalId,lines.product\n1,B\n2,A\n2,B\n").exits(0, "0 created, 1 updated", "1 waiting")
	s.imports("Order", "externalId,number\n1,E1\n2,W1\n").exits(0, "0 created", "0 rejected")
	s.Eventually(func() bool { return s.records("Order").At("0.data.lines.#").Int() == 2 })
	s.records("Order").At("#.data.lines.#.product").Is(`[["A", "B"], ["C"], ["B"]]`)

	s.run("externalId,lines.product\n3,D\n", "import", "-", writeFile(t, "orders.csv", "externalId,number\n3,E3\n"), "--integration", "erp", "--shape", "Order").
		exits(0, "1 created, 1 updated", "0 waiting")
}

func TestADottedDateInMetaIsNotTakenForUnixSeconds(t *testing.T) {
	const message = `{"meta": {"integrationKey": "erp", "shape": "Product", "updatedAt": "31.01.2025"}, "data": {"sku": "A"}}`
	newShell(t, company).run(message, "import", "-").exits(1, "meta.updatedAt", "timestamp").lacks("not a number")
}
