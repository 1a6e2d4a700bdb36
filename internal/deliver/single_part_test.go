package deliver_test

import (
	"testing"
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
