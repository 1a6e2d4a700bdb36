package deliver_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestAChangeGoesToTheOthersAndItsEchoNowhere(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("shop", "name", "B").Is(`"WRITTEN"`)
	update := s.take("erp", "UPDATE")
	update.At("payload.data.name").Is(`"B"`)
	s.ack(update)
	s.verdict("erp", "name", "B").Is(`"ECHO"`)
	s.isDueNothing("erp", "shop")
}

func TestAValueThatIsBackBeforeItWentOutIsNotSent(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	s.verdict("erp", "name", "A").Is(`"WRITTEN"`)
	s.states("shop").Is(`[]`)
}

func TestAnEarlierValueIsAnEchoOnlyUntilTheNextWasAcknowledged(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	update := s.take("shop", "UPDATE")
	before := s.now()
	s.ack(update)
	s.verdict("shop", "name", "A", before).Is(`"ECHO"`)
	s.ack(s.take("shop", "UPDATE")) // It may really be back at A.
	s.verdict("shop", "name", "A", s.now()).Is(`"WRITTEN"`)
}

func TestWithoutATimestampAnEchoMayBeAsLateAsTheWindow(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	s.ack(s.take("shop", "UPDATE"))
	s.Advance(59 * time.Second)
	s.verdict("shop", "name", "A").Is(`"ECHO"`)
	s.Advance(2 * time.Second)
	s.verdict("shop", "name", "A").Is(`"WRITTEN"`)
}

func TestAnEditThatADeliveryCrossedIsSentBack(t *testing.T) {
	s, hiveID := sharedProduct(t)
	s.verdict("erp", "price", "6")
	crossing := s.take("shop", "UPDATE") // It carries the name A too.
	edited := s.now()
	s.ack(crossing)
	s.verdict("shop", "name", "Mine", edited).Is(`"WRITTEN"`)
	s.verdict("shop", "name", "A", s.now()).Is(`"ECHO"`)
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"Mine"`)
	s.Record(hiveID, "data").At("data.name").Is(`"Mine"`)
}

func TestCorrectionsStopAfterThreeForEachVersion(t *testing.T) {
	s, _ := sharedProduct(t)
	insist := func() {
		for range 3 {
			s.verdict("shop", "price", "4", s.now()).Is(`"OUTRANKED"`)
			s.ack(s.take("shop", "UPDATE"))
		}
		s.verdict("shop", "price", "4", s.now())
		s.isDueNothing("shop")
		s.states("shop").Is(`["DRIFTED"]`)
	}
	insist()
	s.verdict("erp", "name", "B")
	s.ack(s.take("shop", "UPDATE"))
	insist()
	s.mend("release", "shop", "DRIFTED")
	s.take("shop", "UPDATE").At("payload.data.price").Is(`"5"`)
}

func TestAGuardedEmptyBringsNoCorrectionButAReadOnlyValueDoes(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: ALL, writes: [sku]}}", "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	s.verdict("shop", "name", nil).Is(`"EMPTY"`)
	s.verdict("shop", "name", "A").Is(`"READ_ONLY"`)
	s.isDueNothing("shop")
	s.verdict("shop", "name", "Mine").Is(`"READ_ONLY"`)
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"A"`)
}

func TestANullForAFieldThatWasHandedOutEmptyClearsNothing(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "colour", "red")
	s.verdict("shop", "colour", nil).Is(`"ECHO"`)
	s.ack(s.take("shop", "UPDATE"))
	s.verdict("shop", "colour", nil, s.now()).Is(`"WRITTEN"`)
}

func TestAnEchoOfAValueThatReadsLikeTheSubscribersWordChangesNothing(t *testing.T) {
	s := start(t, `nulls: [NULL], shapes: {Product: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}, Tax: {values: {rate: {1: 19}}}}`, "", "")
	product := s.Put("shop", "Product", `{"externalId": "s1", "colour": "NULL"}`)
	s.ack(s.take("erp", "CREATE"), "m1")
	s.verdict("erp", "colour", "NULL").Is(`"ECHO"`)
	s.Record(product, "data").At("data.colour").Is(`"NULL"`)
	s.verdict("erp", "colour", "red", s.now())
	s.verdict("erp", "colour", "NULL", s.now()).Is(`"WRITTEN"`)
	s.Record(product, "data").At("data").Is(`{}`)

	order := s.Put("shop", "Order", `{"externalId": "o", "taxes": [{"rate": "1"}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1")
	s.Put("erp", "Order", `{"externalId": "SO-1", "taxes": [{"rate": "1"}]}`)
	s.Record(order, "data").At("data.taxes.#.rate").Is(`["1"]`)
	s.isDueNothing("erp")
}

func TestANewWordAppliesToWhatTheSubscriberWroteAndWasHandedBack(t *testing.T) {
	s, product := sharedProduct(t)
	s.verdict("shop", "colour", "red")
	s.ack(s.take("erp", "UPDATE"))
	s.Configure(company("shapes: {Product: {subscribe: ALL, sees: ALL, values: {name: {A: Anvil}}}}", follows("Product"), ""))

	s.verdict("erp", "name", "A").Is(`"WRITTEN"`)
	s.Record(product, "data").At("data.name").Is(`"Anvil"`)
	s.verdict("erp", "name", "A").Is(`"ECHO"`)
	s.isDueNothing("erp")
}

func TestLastNightsExportUndoesNothing(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("shop", "name", "B")
	s.ack(s.take("erp", "UPDATE"))
	s.Advance(time.Hour)
	s.verdict("erp", "name", "A", hubtest.Vars{"isSnapshot": true}).Is(`"ECHO"`)
	s.isDueNothing("shop")
}

func TestASubscribersRowRepeatsItsLastRowThoughThatWasAnEcho(t *testing.T) {
	s, _ := sharedProduct(t)
	row := func(name string) hubtest.Value {
		s.Advance(time.Hour)
		return s.verdict("erp", "name", name, hubtest.Vars{"isSnapshot": true})
	}
	rename := func(name string) {
		s.verdict("shop", "name", name, s.now())
		s.ack(s.take("erp", "UPDATE"))
	}
	rename("B")
	row("B").Is(`"ECHO"`)
	rename("C")
	row("B").Is(`"ECHO"`)
	s.ack(s.take("erp", "UPDATE"))
	s.isDueNothing("shop")

	row("C").Is(`"ECHO"`)
	row("A").Is(`"WRITTEN"`)
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"A"`)
	s.isDueNothing("erp")
}

func TestAValueThatWasReadOnlyGoesInOnceItsSubscriberMayWriteIt(t *testing.T) {
	const narrow = "shapes: {Product: {subscribe: ALL, sees: ALL, writes: [name]}}"
	s := start(t, "", narrow, "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	s.verdict("shop", "sku", "K").Is(`"READ_ONLY"`)
	s.Configure(company("", follows("Product"), ""))

	s.verdict("shop", "sku", "K", hubtest.Vars{"isSnapshot": true}).Is(`"WRITTEN"`)
	s.isDueNothing("shop")
}

func TestARejectedMessageLeavesTheTrailAsItWas(t *testing.T) {
	s, _ := sharedProduct(t)
	s.Send("shop", "Product", `{"externalId": "s1", "name": "B", "price": "many"}`).At("status").Is(`"REJECTED"`)
	s.verdict("shop", "name", "B").Is(`"WRITTEN"`)
}

func TestALateEchoThroughAReferenceUndoesNothing(t *testing.T) {
	s := start(t, "shapes: {Order: {subscribe: ALL, sees: [note, customer.name]}}", "", "")
	s.Put("shop", "Order", `{"externalId": "o", "note": "n", "customer": {"externalId": "c", "name": "Ana"}}`)
	order := s.take("erp", "CREATE")
	s.ack(order, "SO-1")
	customer := s.Put("shop", "Customer", `{"externalId": "c", "name": "Ana Li"}`)
	s.Put("erp", "Order", order.At("payload.data").Raw)
	s.Record(customer, "data").At("data.name").Is(`"Ana Li"`)
	s.ack(s.take("erp", "UPDATE"))

	s.Put("erp", "Customer", `{"hiveId": "`+customer+`", "name": "Ana Lee"}`, s.now())
	s.isDueNothing("erp")
}

func TestALateEchoOfPartsWithoutIDsUndoesNothing(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	order := s.Put("shop", "Order", `{"externalId": "o", "taxes": [{"rate": "15"}]}`)
	s.ack(s.take("erp", "CREATE"), "SO-1")
	s.Put("shop", "Order", `{"externalId": "o", "taxes": [{"rate": "12.5"}]}`)
	s.Put("erp", "Order", `{"externalId": "SO-1", "taxes": [{"rate": "15"}]}`)
	s.Record(order, "data").At("data.taxes.#.rate").Is(`["12.5"]`)
}

func TestALoopStopsUntilANewValueOrARelease(t *testing.T) {
	s, _ := sharedProduct(t)
	loop := func(rounds int) (updates int) {
		for turn := range rounds {
			system, spelling := []string{"shop", "erp"}[turn%2], []string{"a", "A"}[turn%2]
			if delivery := s.claim(system).At("0"); delivery.Exists() {
				updates++
				s.ack(delivery)
			}
			s.verdict(system, "name", spelling, s.now())
		}
		return updates
	}
	if updates := loop(30); updates != 10 {
		t.Errorf("%d updates went out", updates)
	}
	s.states("erp").Is(`["LOOPING"]`)
	s.mend("release", "erp", "LOOPING")
	s.ack(s.take("erp", "UPDATE"))
	s.verdict("erp", "name", "A", s.now())
	s.states("shop").Is(`["LOOPING"]`)
	s.verdict("erp", "name", "New", s.now())
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"New"`)
}

func TestAReadOnlyEchoOfAValueThatReadsLikeAWordBringsNoCorrection(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: ALL, writes: [sku], values: {name: {A: Anvil}}}}", "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.ack(s.take("shop", "CREATE"), "s1")
	for range 2 {
		s.verdict("shop", "name", "A").Is(`"READ_ONLY"`)
		s.isDueNothing("shop")
	}
}

func TestAnEchoedKeyThatHasPassedToAnotherRecordHoldsUpNoEdit(t *testing.T) {
	for name, passOn := range map[string]func(s script, first string){
		"by its source": func(s script, _ string) {
			s.Put("erp", "Product", `{"externalId": "m1", "sku": "K-old"}`, s.now())
			s.Put("erp", "Product", `{"externalId": "m2", "sku": "K"}`, s.now())
		},
		"by an unmerge": func(s script, first string) {
			second := s.Put("crm", "Product", `{"externalId": "c2", "sku": "L"}`, s.now())
			s.merge(first, second)
			s.ack(s.take("shop", "UPDATE"))
			s.Do(`mutation { unmergeRecord(hiveId: "` + second + `") { hiveId } }`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			first := s.Put("erp", "Product", `{"externalId": "m1", "sku": "K"}`, s.now())
			s.ack(s.take("shop", "CREATE"), "s1")
			passOn(s, first)
			agreed := s.Record(first, "data").At("data.sku").Str
			had := map[string]string{"K-old": "K", "K": "L"}[agreed]
			s.Put("shop", "Product", `{"externalId": "s1", "sku": "`+had+`", "name": "Edited"}`, s.now())
			s.Record(first, "data").At("data").Is(`{"sku": "` + agreed + `", "name": "Edited"}`)

			s.Put("erp", "Product", `{"externalId": "m3", "sku": "M"}`)
			s.Send("shop", "Product", `{"externalId": "s1", "sku": "M"}`, s.now()).At("problems.#.code").Is(`["AMBIGUOUS_MATCH"]`)
		})
	}
}

const linesBySKU = `
shapes:
  Line: {fields: {sku: text, note: text}, keys: [{fields: [sku]}]}
  Order: {fields: {lines: {ref: Line, list: true, owned: true}}}
integrations: {shop: {}, erp: {shapes: {Order: {subscribe: ALL, sees: ALL}}}}`

func TestALateEchoOfALinesKeyUndoesNoChangeOfIt(t *testing.T) {
	t.Parallel()
	s := script{hubtest.Start(t, linesBySKU, hubtest.FakeClock), t}
	order := s.Put("shop", "Order", `{"externalId": 1, "lines": [{"externalId": 1, "sku": "RED"}]}`, s.now())
	s.ack(s.take("erp", "CREATE"), "e")
	s.Put("shop", "Order", `{"externalId": 1, "lines": [{"externalId": 1, "sku": "BLUE", "note": "Navy"}]}`, s.now())
	const red, values = `{"externalId": "e", "lines": [{"sku": "RED"}]}`, "data.lines.#.[sku,note]"
	s.Put("erp", "Order", red, s.now())
	s.Record(order, "data").At(values).Is(`[["BLUE", "Navy"]]`)

	s.ack(s.take("erp", "UPDATE"))
	s.Put("erp", "Order", red, s.now())
	s.Record(order, "data").At(values).Is(`[["RED"]]`)
}

func TestARowWithAHiveIDEchoesTheKeyOfALineThatItWasHanded(t *testing.T) {
	t.Parallel()
	s := script{hubtest.Start(t, linesBySKU, hubtest.FakeClock), t}
	const first = `{"externalId": 1, "lines": [{"externalId": 1, "sku": "GREEN"}`
	order := s.Put("shop", "Order", first+`]}`)
	s.ack(s.take("erp", "CREATE"), "e")
	row := func(more string) {
		s.Put("erp", "Order", `{"hiveId": "`+order+`", "lines": [{"sku": "GREEN"}`+more+`]}`, hubtest.Vars{"isSnapshot": true})
	}
	row("")
	s.Put("shop", "Order", first+`, {"externalId": 2, "sku": "RED"}]}`)
	s.ack(s.take("erp", "UPDATE"))
	s.Put("shop", "Order", first+`, {"externalId": 2, "sku": "BLUE"}]}`)
	row(`, {"sku": "RED"}`)
	s.Record(order, "data").At("data.lines.#.sku").Is(`["GREEN", "BLUE"]`)
}

func TestARowUndoesNothingWhereTwoLinesHaveHadOneKey(t *testing.T) {
	for variant := range 8 {
		hasHiveID, isReversed, isRepeat := variant&1 != 0, variant&2 != 0, variant&4 != 0
		t.Run(fmt.Sprintf("hiveId %t, reversed %t, repeat %t", hasHiveID, isReversed, isRepeat), func(t *testing.T) {
			t.Parallel()
			s := script{hubtest.Start(t, linesBySKU, hubtest.FakeClock), t}
			both := func(first, second string) string {
				if isReversed {
					return second + "," + first
				}
				return first + "," + second
			}
			shop := func(lines string) string { return s.Put("shop", "Order", `{"externalId": 1, "lines": [`+lines+`]}`) }
			order, id := shop(`{"externalId": 1, "sku": "RED"}`), `"externalId": "e"`
			s.ack(s.take("erp", "CREATE"), "e")
			if hasHiveID {
				id = `"hiveId": "` + order + `"`
			}
			row := func(lines string) {
				s.Put("erp", "Order", `{`+id+`, "lines": [`+lines+`]}`, hubtest.Vars{"isSnapshot": true})
			}
			row(`{"sku": "RED"}`)
			shop(both(`{"externalId": 1, "sku": "BLUE"}`, `{"externalId": 2, "sku": "RED"}`))
			s.ack(s.take("erp", "UPDATE"))
			shop(both(`{"externalId": 1, "sku": "GREEN"}`, `{"externalId": 2, "sku": "PINK"}`))
			if isRepeat {
				row(`{"sku": "RED"}`)
			} else {
				row(both(`{"sku": "BLUE"}`, `{"sku": "RED"}`))
			}
			s.Record(order, "data").At("data.lines.#.sku").Is("[" + both(`"GREEN"`, `"PINK"`) + "]")
		})
	}
}
