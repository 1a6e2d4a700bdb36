package deliver_test

import (
	"testing"
	"time"
)

func TestAnOldOrderDoesNotChangeBackWhatItsSenderWasHanded(t *testing.T) {
	s := start(t, "", follows("Customer"), "")
	const order = `{"externalId": "o", "customer": {"externalId": "c", "name": "Ann Cole"}}`
	s.Put("shop", "Order", order, s.now())
	customer := s.Put("crm", "Customer", `{"externalId": {"integrationKey": "shop", "id": "c"}, "name": "Ann Lee"}`, s.now())
	s.ack(s.take("shop", "UPDATE"))
	s.Put("shop", "Order", order, s.now())
	s.Record(customer, "data").At("data.name").Is(`"Ann Lee"`)
}

func TestAnOrderCanChangeItsCustomerBackOnceRepeatsHaveExpired(t *testing.T) {
	s := start(t, "", "", "")
	order := func(customer string) { s.Put("shop", "Order", `{"externalId": 1, "customer": `+customer+`}`, s.now()) }
	customer := s.Put("shop", "Customer", `{"externalId": "c", "name": "A"}`, s.now())
	order(`{"externalId": "c", "name": "A"}`)
	order(`{"externalId": "c", "name": "B"}`)
	order(`{"externalId": "c", "name": "B"}`)
	order(`"c"`)
	s.Advance(31 * 24 * time.Hour)
	order(`{"externalId": "c", "name": "A"}`)
	s.Record(customer, "data").At("data.name").Is(`"A"`)
}
