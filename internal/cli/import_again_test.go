package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

func (s shell) waiting() hubtest.Value {
	s.t.Helper()
	return s.Do(`{ messages(status: WAITING) { totalCount } }`).At("totalCount")
}

func TestRowsThatContradictEachOtherUndoNobodysEdit(t *testing.T) {
	s := newShell(t, company)
	const file = "externalId,sku,name,price\n1,A,Jug,5\n2,B,Mug,1\n1,,Pitcher,\n1,,Bad,free\n"
	s.imports("Product", file).exits(1, "2 created, 1 updated", "1 rejected", "as an earlier one: 1, first at line 4.")
	s.records("Product").At("0.data").Is(`{"sku": "A", "name": "Pitcher", "price": "5"}`)

	s.Put("shop", "Product", `{"sku": "A", "title": "Carafe"}`)
	s.imports("Product", file).exits(1, "gives the same record another: 1.", "0 updated, 3 unchanged")
	s.records("Product").At("0.data.name").Is(`"Carafe"`)
}

func TestImportingAgainChangesNothingHoweverRowsContradictEachOther(t *testing.T) {
	for _, c := range []struct{ name, shape, file, path, want string }{
		{"by key", "Product", "sku,name\nA,Jug\nA,Mug\nA,Jug\nA,Cup\n", "0.data.name", `"Cup"`},
		{"in the key", "Product", "externalId,sku\n1,A\n1,B\n", "#.data.sku", `["B"]`},
		{"by ID and by key", "Product", "externalId,sku,name\n1,A,\n1,,Jug\n,A,Mug\n", "#.data.name", `["Mug"]`},
		{"in a key that another has taken since", "Product", "externalId,sku\n1,A\n1,B\n2,A\n", "#.data.sku", `["B", "A"]`},
		{"at one time", "Product", "sku,name,updatedAt\nA,Jug,2025-01-31T09:00Z\nA,Mug,2025-01-31T09:00Z\n", "0.data.name", `"Mug"`},
		{"at two times", "Product", "sku,name,updatedAt\nA,Jug,2025-01-31T09:00Z\nA,Mug,2025-01-30T09:00Z\n", "0.data.name", `"Jug"`},
		{"with an empty value", "Product", `[{"sku": "A", "name": "Jug"}, {"sku": "A", "name": "Mug"}, {"sku": "A", "name": null}]`, "0.data.name", `"Mug"`},
		{"in being deleted", "Product", "externalId,name,isDeleted\n1,Jug,false\n1,Jug,true\n1,Jug,false\n", "#.data.name", `["Jug"]`},
		{"in a single part", "Order", "externalId,shipTo.city\n1,Nelson\n1,Picton\n", "0.data.shipTo.city", `"Picton"`},
		{"in a list of parts", "Order", `[{"externalId": 1, "lines": [{"quantity": 1}]}, {"externalId": 1, "lines": [{"quantity": 2}]}]`, "0.data.lines.#.quantity", `[2]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newShell(t, company)
			s.imports(c.shape, c.file).exits(0)
			s.records(c.shape).At(c.path).Is(c.want)
			s.imports(c.shape, c.file).exits(0, "0 created, 0 updated")
		})
	}
}

func TestRowsMayContradictEachOtherAboutWhatTheyReferTo(t *testing.T) {
	s := newShell(t, company)
	const file = "externalId,lines.product.sku,lines.product.name\n1,A,Jug\n1,B,Mug\n2,A,Water jug\n"
	for range 2 {
		s.imports("Order", file).exits(0)
		s.records("Product").Is(`[{"version": 2, "data": {"sku": "A", "name": "Water jug"}}, {"version": 1, "data": {"sku": "B", "name": "Mug"}}]`)
	}
}

func TestAReferenceThatALaterRowChangesKeepsWhatOnlyItSays(t *testing.T) {
	s := newShell(t, company)
	s.imports("Order", "externalId,gift.sku,gift.name\n1,A,Jug\n1,B,Mug\n").exits(0)
	s.records("Product").At("#.data.name").Is(`["Jug", "Mug"]`)
}

func TestARowThatStillWaitsIsQueuedOnce(t *testing.T) {
	for file, flags := range map[string][]string{
		"externalId,gift\n1,p\n": {"--integration", "shop", "--shape", "Order"},
		`{"meta": {"integrationKey": "shop", "shape": "Order"}, "data": {"externalId": 1, "gift": "p"}}`: nil,
	} {
		s := newShell(t, company)
		for range 3 {
			s.run(file, append([]string{"import", "-"}, flags...)...).exits(0, "1 waiting")
		}
		s.waiting().Is(`1`)
	}
}

func TestGoingBackToARowThatStillWaitsIsAChange(t *testing.T) {
	for _, between := range []string{"1,p,second\n", "1,,second\n"} { // The one waits too, and the other is accepted.
		s := newShell(t, company)
		for _, row := range []string{"1,p,first\n", between, "1,p,first\n"} {
			s.run("externalId,gift,note\n"+row, "import", "-", "--integration", "shop", "--shape", "Order").exits(0)
		}
		s.Put("shop", "Product", `{"externalId": "p"}`)
		s.Eventually(func() bool { return s.waiting().Int() == 0 })
		s.records("Order").At("#.data.note").Is(`["first"]`)
	}
}

func TestRowsThatShareOnlyAStandInStayApart(t *testing.T) {
	s := newShell(t, `
shapes:
  Visit: {fields: {place: text}}
  Guest:
    fields: {email: email, card: text, visits: {ref: Visit, list: true, owned: true}}
    keys: [{fields: [email], ignore: [guest@example.test]}, {fields: [card]}]
integrations: {erp: {}}`)
	s.imports("Guest", "email,card,visits.place\nnone,A,Nelson\nnone,B,Picton\nGuest@example.test,C,Otaki\nGuest@example.test,D,Levin\n").exits(0, "4 created")
	s.records("Guest").At("#.data.visits.#.place").Is(`[["Nelson"], ["Picton"], ["Otaki"], ["Levin"]]`)
}

func TestMessagesThatContradictEachOtherKeepTheirOrderWhileTheyWait(t *testing.T) {
	s := newShell(t, company)
	const file = `{"meta": {"integrationKey": "shop", "shape": "Order"}, "data": {"externalId": 1, "gift": "p", "note": "first"}}
{"meta": {"integrationKey": "shop", "shape": "Order"}, "data": {"externalId": 1, "gift": "p", "note": "second"}}`
	for range 2 {
		s.run(file, "import", "-").exits(0, "2 waiting")
	}
	s.Put("shop", "Product", `{"externalId": "p"}`)
	s.Eventually(func() bool { return s.waiting().Int() == 0 })
	s.records("Order").At("#.data.note").Is(`["second"]`)
}

func TestAKeyThatALaterRowChangesStillFindsItsRecord(t *testing.T) {
	for _, hasPlaceholder := range []bool{false, true} {
		s := newShell(t, company)
		s.Put("shop", "Product", `{"externalId": "p", "sku": "A", "title": "Jug"}`)
		if hasPlaceholder {
			s.Put("erp", "Order", `{"externalId": "o", "gift": "1"}`)
		}
		const file = "externalId,sku\n1,A\n1,B\n"
		s.imports("Product", file).exits(0, "0 created")
		s.imports("Product", file).exits(0, "0 created, 0 updated")
		s.records("Product").At("#.data").Is(`[{"sku": "B", "name": "Jug"}]`)
	}
}

func TestRejectedRowsTakeNoValueFromEarlierOnes(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,sku,name\n1,,Old\n2,B,\n3,C,\n").exits(0)
	for _, summary := range []string{"2 updated, 0 unchanged", "0 updated, 2 unchanged"} {
		s.imports("Product", "externalId,sku,name,price\n1,,Jug,5\n1,,Mug,\n1,B,Cup,6\n1,C,Pot,7\n").exits(1, summary, "2 rejected")
		s.records("Product").At("0.data").Is(`{"name": "Mug", "price": "5"}`)
	}
}

func TestTheRowsOfTwoMergedRecordsUndoNobodysEdit(t *testing.T) {
	s := newShell(t, company)
	kept, absorbed := s.Put("erp", "Product", `{"externalId": 1, "name": "Jug"}`), s.Put("erp", "Product", `{"externalId": 2, "name": "Water jug"}`)
	export := s.run("", "export", "--shape", "Product", "--integration", "erp").exits(0).out
	s.Do(fmt.Sprintf(`mutation { mergeRecords(keep: %q, absorb: %q) { hiveId } }`, kept, absorbed))
	s.Put("shop", "Product", `{"hiveId": "`+kept+`", "title": "Carafe"}`)
	for _, file := range []string{"externalId,name\n1,Jug\n2,Water jug\n", export} {
		s.imports("Product", file).exits(0, "0 updated, 2 unchanged")
		s.records("Product").At("#.data.name").Is(`["Carafe"]`)
	}
}

const ordersWithCustomers = `
shapes:
  Product: {fields: {name: text}}
  Customer: {fields: {email: email, city: text}, keys: [{fields: [email]}]}
  Order: {fields: {customer: {ref: Customer}, product: {ref: Product}}}
integrations: {crm: {}, erp: {rules: {Order.product: %s}}}`

func TestRowsThatContradictEachOtherWhileTheyWaitUndoNobodysEdit(t *testing.T) {
	for _, c := range []struct{ name, first, last, waiting string }{
		{"both wait", "p", "p", "2"},
		{"the last waits", "", "p", "1"},
		{"the first waits", "p", "", "2"}, // Once more, without the city that the last has changed.
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newShell(t, fmt.Sprintf(ordersWithCustomers, "RETRY_IF_NOT_FOUND"))
			file := fmt.Sprintf("externalId,product,customer.email,customer.city\n1,%s,a@x.test,Nelson\n2,%s,a@x.test,Picton\n", c.first, c.last)
			s.imports("Order", file).exits(0)
			s.Put("crm", "Customer", `{"email": "a@x.test", "city": "Levin"}`)
			for range 3 {
				s.imports("Order", file).exits(0)
			}
			s.waiting().Is(c.waiting)
			s.Put("erp", "Product", `{"externalId": "p"}`)
			s.Eventually(func() bool { return s.waiting().Int() == 0 })
			s.records("Customer").At("#.data.city").Is(`["Levin"]`)
		})
	}
}

func TestAWaitingRowIsQueuedOnceThoughALaterOneRepeatsItsPart(t *testing.T) {
	s := newShell(t, `
shapes:
  Address: {fields: {city: text}}
  Customer: {fields: {address: {ref: Address, owned: true}}}
  Order: {fields: {customer: {ref: Customer}, payer: {ref: Customer}}}
integrations: {erp: {rules: {Order.payer: RETRY_IF_NOT_FOUND}}}`)
	for range 3 {
		s.imports("Order", "externalId,updatedAt,payer,customer.externalId,customer.address.city\n1,2025-01-01T00:00Z,p,c,Nelson\n2,2025-01-02T00:00Z,,c,Nelson\n").exits(0)
	}
	s.waiting().Is(`1`)
}

func TestARejectedRowThatRepeatsTheStoredValueOutdatesNone(t *testing.T) {
	s := newShell(t, fmt.Sprintf(ordersWithCustomers, "FAIL_IF_NOT_FOUND"))
	s.imports("Customer", "externalId,city\nc,Nelson\n").exits(0)
	s.imports("Order", "externalId,product,customer.externalId,customer.city\n2,,c,Picton\n1,gone,c,Nelson\n").exits(1, "1 rejected")
	s.records("Customer").At("#.data.city").Is(`["Picton"]`)
}

func TestAListThatALaterRowChangesKeepsWhatOnlyItSaysOfAPartInBoth(t *testing.T) {
	for _, name := range []string{`"externalId": 10`, `"place": 10`, `"product": "p"`} {
		t.Run(name, func(t *testing.T) {
			s := newShell(t, `
shapes:
  Product: {fields: {name: text}}
  Line:
    fields: {product: {ref: Product}, place: integer, quantity: integer, price: decimal}
    keys: [{fields: [product]}, {fields: [place]}]
  Order: {fields: {lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: {}}`)
			file := `[{"externalId": 1, "lines": [{` + name + `, "quantity": 1, "price": 5}]}, {"externalId": 1, "lines": [{` + name + `, "quantity": 2}]},
				{"externalId": 2, "lines": [{` + name + `, "price": 6}]}, {"externalId": 2, "lines": [{"externalId": 20, "quantity": 3}]}]`
			s.imports("Order", file).exits(0)
			s.records("Order").At("#.data.lines.#.[quantity,price]").Is(`[[[2, "5"]], [[3]]]`)
			s.imports("Order", file).exits(0, "0 created, 0 updated")
		})
	}
}

func TestGoingBackToAWaitingRowThatKeptItsReferenceIsAChange(t *testing.T) {
	s := newShell(t, company)
	const first = `{"externalId": 1, "gift": "p", "lines": [{"quantity": 1, "product": {"sku": "A", "title": "Jug"}}]}` + "\n"
	const second = `{"externalId": 1, "gift": "p", "lines": [{"quantity": 2}]}` + "\n"
	for _, file := range []string{first + second, first} {
		s.run(file, "import", "-", "--integration", "shop", "--shape", "Order").exits(0)
	}
	s.Put("shop", "Product", `{"externalId": "p"}`)
	s.Eventually(func() bool { return s.waiting().Int() == 0 })
	s.records("Order").At("0.data.lines.#.quantity").Is(`[1]`)
}

func TestAKeyThatALaterRowChangesStillServesTheRowsBetween(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", "externalId,name\n1,Jug\n").exits(0)
	for range 2 {
		s.imports("Product", "externalId,sku,price\n1,A,\n,A,5\n1,B,\n").exits(0)
		s.records("Product").At("#.data").Is(`[{"sku": "B", "name": "Jug", "price": "5"}]`)
	}
}

func TestARejectedRowIsNotPromisedToGoIn(t *testing.T) {
	_, orders := newShopShell(t)
	orders("1,,p\n", "--map", "note=lines.quantity").exits(0, "1 waiting")
	orders("2,many,p\n", "--map", "note=lines.quantity").exits(1, "NOT_FOUND", "another problem rejects it").lacks("goes in")
}

func TestOnlyARowsLatestRefusalNeedsAttention(t *testing.T) {
	s := newShell(t, company)
	rejected := func(want string) { s.Do(`{ messages(status: REJECTED) { totalCount } }`).At("totalCount").Is(want) }
	const bad = "externalId,sku,active\n1,A,perhaps\n,B,perhaps\n"
	s.imports("Product", bad).exits(1).lacks("discarded")
	s.imports("Product", bad).exits(1, "have them again: 2.")
	rejected(`2`)

	s.Send("erp", "Product", `{"externalId": 1, "active": "no row"}`)
	s.imports("Product", "externalId,sku,active\n1,A,yes\n", "--dry-run").exits(0)
	s.imports("Product", "externalId,name\n1,a file of other fields\n").exits(0)
	s.imports("Product", "externalId,sku,active\n1,A,yes\n", "--exported-at", day(1)).exits(0)
	s.imports("Product", "externalId,sku,active\n2,C,yes\n").exits(0)
	rejected(`3`)

	s.imports("Product", "externalId,sku,active\n1,A,\n").exits(0, "have them again: 1.")
	rejected(`2`)
}

func TestARefusalStaysWhileLaterFilesLackAColumnInsideIt(t *testing.T) {
	for name, files := range map[string][3]string{
		"columns": {"externalId,lines.product,lines.quantity\n1,A,x\n", "externalId,lines.product\n1,A\n", "externalId,lines.product,lines.quantity\n1,A,2\n"},
		"objects": {`{"externalId": 1, "gift": {"sku": "A", "active": "x"}}`, `{"externalId": 1, "gift": {"sku": "A"}}`, `{"externalId": 1, "gift": {"sku": "A", "active": 1}}`},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShell(t, company)
			s.imports("Order", files[0]).exits(1)
			s.imports("Order", files[1]).exits(0).lacks("discarded")
			s.imports("Order", files[2]).exits(0, "have them again: 1.")
		})
	}
}

func TestARefusedSnapshotStaysWhileAFileLacksItsNestedOrUnknownName(t *testing.T) {
	s := newShell(t, `
shapes: {Sale: {fields: {count: integer, country: text}}}
integrations: {erp: {shapes: {Sale: {names: {meta.id: externalId, ship.country: country}}}}}`)
	for _, data := range []string{`{"meta": {"id": 1}, "count": "x", "ship": {"country": "NZ"}}`, `{"externalId": 2, "count": 5, "contry": "NZ"}`} {
		s.run(`{"meta": {"integrationKey": "erp", "shape": "Sale", "isSnapshot": true}, "data": `+data+`}`, "import", "-").exits(1)
	}
	s.imports("Sale", "externalId,count\n1,5\n2,5\n").exits(0).lacks("discarded")
	s.imports("Sale", "externalId,count,country\n1,5,NZ\n2,5,NZ\n").exits(0, "have them again: 1.")
}

func TestADateThatDropsTheTimeTakesUnixSecondsFromAFile(t *testing.T) {
	s := newShell(t, `{shapes: {Sale: {fields: {on: {type: date, dropsTime: true}}}}, integrations: {erp: {}}}`)
	s.imports("Sale", "externalId,on\n1,1738366200\n2,20250130\n").exits(0)
	s.records("Sale").At("#.data.on").Is(`["2025-01-31", "2025-01-30"]`)
}

func TestAnImportTellsThatTheColumnOfIDsGoesElsewhere(t *testing.T) {
	s := newShell(t, `
shapes: {Sale: {fields: {number: text}, keys: [{fields: [number]}]}}
integrations: {erp: {shapes: {Sale: {names: {saleID: externalId}}}}}`)
	const file, note = "saleID\n1\n", "does not go to externalId"
	s.imports("Sale", file).exits(0).lacks(note)
	s.imports("Sale", file, "--map", "saleID=number", "--dry-run").exits(0, "1 created", note)
	s.imports("Sale", file+"2\n", "--map", "saleID=number", "--map", "saleID=externalId").exits(0, "1 created, 1 updated").lacks(note)
}

func TestRowsOfOneDayAreOneRecordWhereItsKeyDropsTheTime(t *testing.T) {
	s := newShell(t, `
shapes:
  Line: {fields: {item: text}}
  Visit: {fields: {day: {type: date, dropsTime: true}, lines: {ref: Line, list: true, owned: true}}, keys: [{fields: [day]}]}
integrations: {erp: {}}`)
	s.imports("Visit", "day,lines.item\n2025-01-31T09:00:00Z,nuts\n2025-01-31T10:00:00Z,bolts\n").exits(0)
	s.records("Visit").At("#.data.lines.#.item").Is(`[["nuts", "bolts"]]`)
}

func TestNamesTakeValuesOutOfARowsObjectThatHasAField(t *testing.T) {
	s := newShell(t, `
shapes:
  Address: {fields: {city: text}}
  Person: {fields: {phone: phone, lat: text, address: {ref: Address, owned: true}}}
integrations: {erp: {shapes: {Person: {names: {address.phone: phone, address.geo.lat: lat}}}}}`)
	s.imports("Person", `{"externalId": 2, "address": {"city": "Berlin", "phone": "030-1", "geo": {"lat": "52"}}}`).exits(0)
	s.records("Person").At("0.data.[phone,lat,address.city]").Is(`["030-1", "52", "Berlin"]`)
	s.imports("Person", `{"externalId": 2, "address": {"city": "Berlin", "zip": 1}}`).exits(1, "zip")
}

func TestAValueThatLostInAFirstRowSaysSo(t *testing.T) {
	s := newShell(t, "{shapes: {Site: {fields: {code: text, city: text}, keys: [{fields: [code]}]}}, integrations: {erp: , crm: }}")
	s.Put("crm", "Site", `{"code": "a", "city": "Aachen"}`)
	site := s.Put("crm", "Site", `{"code": "a", "city": "Bonn"}`)
	s.imports("Site", "code,city\na,Aachen\n").exits(0)
	reason := s.Record(site, "lineage { field claims { integrationKey reason } }").At(`lineage.#(field=="city").claims.#(integrationKey=="erp").reason`)
	if !strings.HasPrefix(reason.Str, "The first row from erp") {
		t.Errorf("got the reason %q", reason.Str)
	}
}

func TestAnImportOfJSONListsAllNamesThatHaveNoField(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", `{"externalId": 1, "maker": 1, "depth": 2}`).exits(1, "which have no field: maker, depth.")
}
