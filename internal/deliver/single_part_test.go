package deliver_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestAnEchoOfAReplacedAddressDoesNotUndoTheMove(t *testing.T) {
	const moved = `{"street": "New 1", "city": "Linz"}`
	for name, id := range map[string]string{"with no ID": "", "with its own ID": `"externalId": "a", `} {
		for when, isHandedOut := range map[string]bool{"before the next delivery": false, "during it": true} {
			t.Run(name+" "+when, func(t *testing.T) {
				s := start(t, "", "", follows("Customer"))
				customer := s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
				created := s.take("crm", "CREATE")
				s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 2, "street": "New 1", "city": "Linz"}}`, s.now())
				s.ack(created, "c")
				if isHandedOut {
					s.take("crm", "UPDATE")
				}
				s.Put("crm", "Customer", `{"externalId": "c", "address": {`+id+`"street": "Old 1", "city": "Kiel"}}`, s.now())
				s.Record(customer, "data").At("data.address.{street,city}").Is(moved)
			})
		}
	}
}

func TestAnAddressThatWasChangedBeforeItWentReturnsWithAnEditButNotWithAnEcho(t *testing.T) {
	for successor, streets := range map[string]string{`null`: `[]`, `{"externalId": 2, "street": "New 1", "city": "Linz"}`: `["New 1"]`} {
		for _, id := range []string{"", `"externalId": "a", `} {
			for _, isRow := range []bool{false, true} {
				t.Run(fmt.Sprint(successor, id, isRow), func(t *testing.T) {
					s := script{hubtest.Start(t, peopleWhoMayLoseTheirAddress, hubtest.FakeClock), t}
					customer := s.Put("erp", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
					s.Put("crm", "Customer", `{"externalId": "c", "hiveId": "`+customer+`"}`, s.now())
					s.ack(s.take("crm", "UPDATE"))
					s.Put("erp", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 2"}}`, s.now())
					s.Put("erp", "Customer", `{"externalId": 1, "address": `+successor+`}`, s.now())
					old := `{"externalId": "c", "address": {` + id + `"street": "Old 1", "city": "Kiel"}}`
					s.Put("crm", "Customer", old, s.now())
					s.Record(customer, "data").At("[data.address.street]").Is(streets)
					s.ack(s.take("crm", "UPDATE"))
					if s.Advance(time.Hour); isRow {
						s.Put("crm", "Customer", old, hubtest.Vars{"isSnapshot": true})
					} else {
						s.Put("crm", "Customer", old, s.now())
					}
					s.Record(customer, "data").At("data.address.{street,city}").Is(`{"street": "Old 1", "city": "Kiel"}`)
				})
			}
		}
	}
}

func TestAnAddressThatIsEnteredAfterARemovalHasNothingOfTheOldOne(t *testing.T) {
	const document = `
shapes:
  Address: {fields: {street: text, city: text, flat: text}}
  Customer: {fields: {address: {ref: Address, owned: true, authority: {rejectEmptyValues: false, strategy: %s}}}}
integrations:
  erp: {}
  crm: {shapes: {Customer: {%s}, Address: {%s}}}`
	const follows, address = "subscribe: HELD, sees: ALL", `{"externalId": "c", "address": {"street": "Old 1", "city": "Kiel"}}`
	for name, c := range map[string]struct{ author, document string }{
		"it was handed the old one": {"erp", fmt.Sprintf(document, "LATEST_CHANGE", follows, "")},
		"it wrote the old one":      {"crm", fmt.Sprintf(document, "LATEST_CHANGE", follows, "")},
		"it saw some of it":         {"erp", fmt.Sprintf(document, "LATEST_CHANGE", follows, "sees: [street, city]")},
		"its repeats count":         {"crm", fmt.Sprintf(document, "LATEST_RECORD", "", "")},
	} {
		t.Run(name, func(t *testing.T) {
			s := script{hubtest.Start(t, c.document, hubtest.FakeClock), t}
			customer := s.Put("crm", "Customer", `{"externalId": "c"}`, s.now())
			s.Put("erp", "Customer", `{"externalId": "c", "hiveId": "`+customer+`"}`, s.now())
			s.Put(c.author, "Customer", address, s.now())
			for _, change := range []string{`{"flat": "3b"}`, `null`} {
				s.Put("erp", "Customer", `{"externalId": "c", "address": `+change+`}`, s.now())
				if strings.Contains(c.document, follows) {
					s.ack(s.take("crm", "UPDATE"))
				}
			}
			s.Put("crm", "Customer", address, s.now())
			s.Record(customer, "data").At("data.address.{street,city,flat}").Is(`{"street": "Old 1", "city": "Kiel"}`)
		})
	}
}

func TestALosingResendOfARemovedAddressStoresNoNewPart(t *testing.T) {
	const document = `
shapes:
  Address: {fields: {street: text, city: text}}
  Customer: {fields: {address: {ref: Address, owned: true, authority: {rejectEmptyValues: false, %s}}}}
integrations: {erp: {}, crm: {}}`
	for _, authority := range []string{"strategy: LATEST_RECORD", "strategy: SELECTED_SOURCE, source: erp"} {
		s := script{hubtest.Start(t, fmt.Sprintf(document, authority), hubtest.FakeClock), t}
		const address = `{"externalId": "c", "address": {"street": "Old 1", "city": "Kiel"}}`
		stamp := s.now()
		first := s.Send("crm", "Customer", address, stamp).At("objects.#.hiveId")
		s.Put("erp", "Customer", `{"externalId": 1, "hiveId": `+first.At("0").Raw+`, "address": null}`, s.now())
		s.Send("crm", "Customer", address, stamp).At("objects.#.hiveId").Is(first.Raw)
	}
}

func TestAnEditBackToAnEarlierStreetCountsThoughItCrossesTheAddressesEnd(t *testing.T) {
	for _, successor := range []string{`null`, `{"externalId": 2, "street": "New 1", "city": "Linz"}`} {
		for _, id := range []string{"", `"externalId": "a", `} {
			s := script{hubtest.Start(t, peopleWhoMayLoseTheirAddress, hubtest.FakeClock), t}
			customer := s.Put("erp", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
			s.Put("crm", "Customer", `{"externalId": "c", "hiveId": "`+customer+`"}`, s.now())
			s.ack(s.take("crm", "UPDATE"))
			s.Put("erp", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 2"}}`, s.now())
			s.ack(s.take("crm", "UPDATE"))
			s.Put("erp", "Customer", `{"externalId": 1, "address": `+successor+`}`, s.now())
			s.Put("crm", "Customer", `{"externalId": "c", "address": {`+id+`"street": "Old 1", "city": "Kiel"}}`, s.now())
			s.Record(customer, "data").At("data.address.{street,city}").Is(`{"street": "Old 1", "city": "Kiel"}`)
		}
	}
}

func TestAnotherCopysUnchangedAddressDoesNotOverwriteANewOne(t *testing.T) {
	s := script{hubtest.Start(t, peopleWhoMayLoseTheirAddress, hubtest.FakeClock), t}
	const old = `{"externalId": "c2", "address": {"street": "Old 1", "city": "Kiel"}}`
	customer := s.Put("crm", "Customer", `{"externalId": "c1", "name": "A"}`, s.now())
	s.merge(customer, s.Put("crm", "Customer", old, s.now()))
	s.ack(s.take("crm", "MERGE"))
	s.Put("crm", "Customer", `{"externalId": "c1", "address": null}`, s.now())
	s.Put("erp", "Customer", `{"externalId": 1, "hiveId": "`+customer+`", "address": {"externalId": 2, "street": "New 1", "city": "Linz"}}`, s.now())
	s.Put("crm", "Customer", old, s.now())
	s.Record(customer, "data").At("data.address.street").Is(`"New 1"`)
}

func TestASubscriberCanMoveBackToAReplacedAddress(t *testing.T) {
	s := start(t, "", "", follows("Customer"))
	customer := s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
	s.ack(s.take("crm", "CREATE"), "c")
	s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 2, "street": "New 1", "city": "Linz"}}`, s.now())
	s.ack(s.take("crm", "UPDATE"))
	s.Put("crm", "Customer", `{"externalId": "c", "address": {"street": "Old 1", "city": "Kiel"}}`, s.now())
	s.Record(customer, "data").At("data.address.{street,city}").Is(`{"street": "Old 1", "city": "Kiel"}`)
	s.isDueNothing("crm")
}

func TestACorrectionThatHasTheOldAddressesValueDoesNotBringThatBack(t *testing.T) {
	s := start(t, "", "", follows("Customer"))
	customer := s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
	s.ack(s.take("crm", "CREATE"), "c")
	s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 2, "street": "New 1", "city": "Keil"}}`, s.now())
	s.ack(s.take("crm", "UPDATE"))
	s.Put("crm", "Customer", `{"externalId": "c", "address": {"city": "Kiel"}}`, s.now())
	s.Record(customer, "data").At("data.address.{street,city}").Is(`{"street": "New 1", "city": "Kiel"}`)
}

func TestANewAddressGoesOutWithNullForWhatOnlyTheOldOneHad(t *testing.T) {
	s := start(t, "", "", follows("Customer"))
	s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": "Old 1", "city": "Kiel"}}`, s.now())
	s.ack(s.take("crm", "CREATE"), "c")
	s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 1, "street": null}}`, s.now())
	s.Put("shop", "Customer", `{"externalId": 1, "address": {"externalId": 2, "city": "Linz"}}`, s.now())
	update := s.take("crm", "UPDATE")
	update.At("payload.data.address.{street,city}").Is(`{"street": null, "city": "Linz"}`)
	s.ack(update)
	s.Put("crm", "Customer", `{"externalId": "c", "address": {"street": null, "city": "Linz"}}`, s.now())
	s.isDueNothing("crm")
}

const sharedAddress = `
shapes:
  Customer: {fields: {address: {ref: Address, owned: true}}}
  Address: {fields: {street: text, city: text, country: text}}
integrations:
  shop: {shapes: {Customer: {subscribe: ALL, sees: ALL}}}
  erp: {shapes: {Customer: {subscribe: ALL, sees: ALL}}}`

// inAachen is a customer that the shop and the erp both hold. live sends her address as one system has it at a time.
func inAachen(t *testing.T) (s script, live func(sender, street, city, country string, at hubtest.Vars), address func() hubtest.Value) {
	t.Helper()
	t.Parallel()
	s = script{hubtest.Start(t, sharedAddress, hubtest.FakeClock), t}
	var customer string
	live = func(sender, street, city, country string, at hubtest.Vars) {
		customer = s.Put(sender, "Customer", fmt.Sprintf(`{"externalId": 1, "address": {"street": %q, "city": %q, "country": %q}}`, street, city, country), at)
	}
	live("shop", "Markt 1", "Aachen", "DE", s.now())
	s.ack(s.take("erp", "CREATE"), "1")
	return s, live, func() hubtest.Value { return s.Record(customer, "data").At("data.address.[street,city,country]") }
}

func TestTwoSubscribersMovesMakeNoThirdAddress(t *testing.T) {
	for _, order := range [][]string{{"shop", "erp"}, {"erp", "shop"}} {
		t.Run(order[0]+" arrives first", func(t *testing.T) {
			s, live, address := inAachen(t)
			earlier, later := s.now(), s.now()
			for _, sender := range order {
				if sender == "shop" {
					live("shop", "Ring 5", "Graz", "AT", earlier)
				} else {
					live("erp", "Platz 2", "Munich", "DE", later)
				}
			}
			address().Is(`["Platz 2", "Munich", "DE"]`)
			s.take("shop", "UPDATE").At("payload.data.address.country").Is(`"DE"`)
			s.isDueNothing("erp")
		})
	}
}

func TestASubscribersEchoOfAMoveIsNoMove(t *testing.T) {
	s, live, address := inAachen(t)
	live("erp", "Markt 2", "Aachen", "DE", s.now())
	s.ack(s.take("shop", "UPDATE"))
	live("shop", "Ring 5", "Graz", "DE", s.now())
	s.ack(s.take("erp", "UPDATE"))
	live("shop", "Ring 5", "Graz", "AT", s.now())
	live("erp", "Ring 5", "Graz", "DE", s.now())
	live("erp", "Ring 6", "Graz", "DE", s.now())
	address().Is(`["Ring 6", "Graz", "AT"]`)
}

func TestASubscribersCorrectionOfAWholeAddressMixesNoTwo(t *testing.T) {
	s, live, address := inAachen(t)
	s.Configure(strings.Replace(sharedAddress, "owned: true", "owned: true, whole: true", 1))
	live("shop", "Ring 5", "Graz", "AT", s.now())
	live("erp", "Markt 1", "Aachen", "DE", s.now())
	address().Is(`["Ring 5", "Graz", "AT"]`)
	live("erp", "Markt 1a", "Aachen", "DE", s.now())
	address().Is(`["Markt 1a", "Aachen", "DE"]`)
}

func TestAnAddressThatWasEditedDuringAWrongMergeKeepsNothingOfTheOthers(t *testing.T) {
	for _, keepsEdited := range []bool{true, false} {
		t.Run(fmt.Sprint("the edited one is kept: ", keepsEdited), func(t *testing.T) {
			t.Parallel()
			s := script{hubtest.Start(t, strings.Replace(sharedAddress, "country: text", "country: text, zip: text, region: text, flat: text, floor: text", 1), hubtest.FakeClock), t}
			const theirs = `"city": "Lima", "region": "Costa", "country": "PE"`
			edited := s.Put("erp", "Customer", `{"externalId": 1, "address": {"street": "Markt 1", "zip": "1", "city": "Aachen", "country": "DE"}}`, s.now())
			s.ack(s.take("shop", "CREATE"), "1")
			other := s.Put("erp", "Customer", `{"externalId": 2, "address": {"street": "Sol 2", "zip": "2", `+theirs+`}}`, s.now())
			s.ack(s.take("shop", "CREATE"), "2")
			kept, absorbed := other, edited
			if keepsEdited {
				kept, absorbed = edited, other
			}
			s.merge(kept, absorbed)
			s.ack(s.take("shop", "MERGE"))
			s.Put("shop", "Customer", `{"externalId": 1, "address": {"street": "Dom 3", "zip": "3", "flat": null, "floor": null, `+theirs+`}}`, s.now())

			s.Do(`mutation { unmergeRecord(hiveId: "` + absorbed + `") { hiveId } }`)
			const values = "data.address.[street,zip,city,region,country]"
			s.Record(edited, "data").At(values).Is(`["Dom 3", "3", "Aachen", "DE"]`)
			s.Record(other, "data").At(values).Is(`["Sol 2", "2", "Lima", "Costa", "PE"]`)
		})
	}
}

func TestAMoveDuringAWrongMergeStaysWholeAfterIt(t *testing.T) {
	s, live, _ := inAachen(t)
	mover := s.Put("erp", "Customer", `{"externalId": 2, "address": {"street": "Ring 5", "city": "Graz", "country": "AT"}}`, s.now())
	s.ack(s.take("shop", "CREATE"), "2")
	live("erp", "Markt 2", "Bonn", "DE", s.now())
	s.ack(s.take("shop", "UPDATE"))
	s.merge(s.Put("erp", "Customer", `{"externalId": 1}`), mover)
	s.ack(s.take("shop", "MERGE"))
	s.Put("shop", "Customer", `{"externalId": 2, "address": {"street": "Isar 3", "city": "Munich", "country": "DE"}}`, s.now())
	s.Do(`mutation { unmergeRecord(hiveId: "` + mover + `") { data } }`).At("data.address.[street,city,country]").Is(`["Isar 3", "Munich", "DE"]`)
}
