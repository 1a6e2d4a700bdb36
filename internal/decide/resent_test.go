package decide_test

import (
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/model"
)

// sale is an order that holds its customer's name and city.
func sale(order int, name, city string) string {
	return fmt.Sprintf(`{"externalId": %d, "customer": {"externalId": "c", "name": %q, "address": {"city": %q}}}`, order, name, city)
}

const renamed = `{"name": "Ann Lee", "address": {"city": "York"}}`

func TestAnOrderThatIsSentAgainDoesNotChangeItsCustomerBack(t *testing.T) {
	for way, change := range map[string][2]string{
		"a message of her own": {"Customer", `{"externalId": "c", "name": "Ann Lee", "address": {"city": "York"}}`},
		"a later order":        {"Order", sale(2, "Ann Lee", "York")},
	} {
		t.Run(way, func(t *testing.T) {
			s := newScript(t, nil)
			customer := stored{s, s.send("shop", "Order", sale(1, "Ann Cole", "Leeds"), at(1)).object("customer").Record}
			s.put("shop", change[0], change[1], at(2))
			for minute := 3; minute < 5; minute++ {
				s.send("shop", "Order", sale(1, "Ann Cole", "Leeds"), at(minute)).wants("customer.name", model.Echo)
			}
			customer.has(renamed)
			s.send("shop", "Order", sale(3, "Ann Cole", "Leeds"), at(5)).wants("customer.name", model.Written)
		})
	}
}

func TestAnOrderCanChangeBackWhatItHasSaidItself(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Order", sale(1, "Ann Cole", "Leeds"))
	s.put("shop", "Order", sale(2, "Ann Lee", "York"))
	s.put("shop", "Order", sale(1, "Ann Lee", "York"))
	s.send("shop", "Order", sale(1, "Ann Cole", "Leeds")).wants("customer.name", model.Written)
}

func TestACustomersOwnTimeCountsInsideAnOldOrder(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Order", sale(1, "Ann Cole", "Leeds"), at(1))
	s.put("shop", "Order", sale(2, "Ann Lee", "York"), at(2))
	s.send("shop", "Order", `{"externalId": 1, "customer": {"externalId": "c", "name": "Ann Cole", "updatedAt": "2025-06-01T00:00:00Z"}}`).
		wants("customer.name", model.Written)
}

func TestAFileOfOrdersDoesNotUndoTheFileOfCustomers(t *testing.T) {
	s := newScript(t, nil)
	orders := file{"Order", []string{sale(1, "Ann Cole", "Leeds")}}
	customers := file{"Customer", []string{`{"externalId": "c", "name": "Ann Lee", "address": {"city": "York"}}`}}
	s.imports(orders, 1)
	s.imports(customers, 1)
	customer := s.put("crm", "Customer", `{"externalId": {"integrationKey": "erp", "id": "c"}, "name": "Ann B. Lee"}`)
	s.imports(orders, 1)
	s.imports(customers, 1)
	customer.has(`{"name": "Ann B. Lee", "address": {"city": "York"}}`)
}

func TestAGuestsOldOrderDoesNotOverwriteTheNextHolderOfHerAddress(t *testing.T) {
	const order = `{"externalId": 1, "customer": {"email": "g@x.test", "name": "Ann"}}`
	s := newScript(t, nil)
	s.put("shop", "Order", order)
	ann := s.put("shop", "Customer", `{"externalId": 15, "email": "g@x.test"}`)
	s.put("shop", "Customer", `{"externalId": 15, "email": "ann@x.test"}`)
	bob := s.put("shop", "Customer", `{"externalId": 16, "email": "g@x.test", "name": "Bob"}`)

	s.put("shop", "Order", order).has(`{"customer": %s}`, ann.ref())
	ann.has(`{"email": "ann@x.test", "name": "Ann"}`)
	bob.has(`{"email": "g@x.test", "name": "Bob"}`)
}

func TestAnOldOrderGoesInAfterItsCustomersAddressHasPassedOn(t *testing.T) {
	order := func(id int, more string) string {
		return fmt.Sprintf(`{"externalId": %d, "customer": {"externalId": 15, "email": "g@x.test"%s}}`, id, more)
	}
	s := newScript(t, nil)
	s.put("shop", "Order", order(1, ""), at(1))
	ann := s.put("shop", "Customer", `{"externalId": 15, "email": "ann@x.test"}`, at(2))
	bob := s.put("shop", "Customer", `{"externalId": 16, "email": "g@x.test"}`, at(3))

	s.send("shop", "Order", order(1, ""), at(4)).wants("customer.email", model.Echo)
	s.send("shop", "Order", order(2, `, "updatedAt": "2001-01-01T00:00:00Z"`), at(5)).wants("customer.email", model.Stale)
	s.send("shop", "Order", order(3, ""), at(6)).is(model.Rejected, "AMBIGUOUS_MATCH@customer")
	ann.has(`{"email": "ann@x.test"}`)
	bob.has(`{"email": "g@x.test"}`)
}

func TestAnOldOrderWithAnAddressThatWasNeverItsCustomersIsAmbiguous(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Customer", `{"externalId": 15, "email": "ann@x.test"}`, at(5))
	s.put("shop", "Customer", `{"externalId": 16, "email": "bob@x.test"}`, at(6))
	s.send("shop", "Order", `{"externalId": 1, "customer": {"externalId": 15, "email": "bob@x.test", "name": "Bob"}}`, at(4)).
		is(model.Rejected, "AMBIGUOUS_MATCH@customer")
}

func TestAnOldOrdersAddressIsLeftOverWholeOrNotAtAll(t *testing.T) {
	const (
		aachen = `{"street": "Markt 1", "city": "Aachen", "country": "DE"}`
		munich = `{"street": "Tal 3", "city": "Munich", "country": "DE"}`
		graz   = `{"street": "Ring 2", "city": "Graz", "country": "AT"}`
	)
	order := func(address string) string { return `{"externalId": 1, "customer": ` + livingAt(address) + `}` }
	s := newScript(t, with{"Address": "country: text"})
	s.put("shop", "Order", order(aachen))
	s.put("shop", "Customer", livingAt(munich))
	customer := s.put("crm", "Customer", livingAt(graz))
	s.put("shop", "Order", order(aachen))
	customer.has("%s", livingAt(graz))

	s.put("shop", "Customer", livingAt(graz))
	s.put("shop", "Order", order(munich))
	customer.has("%s", livingAt(munich))
}

func TestAnEditedOrderFollowsAKeyToItsNewHolder(t *testing.T) {
	order := func(name, city string) string {
		return fmt.Sprintf(`{"externalId": 1, "customer": {"email": "g@x.test", "name": %q, "address": {"city": %q}}}`, name, city)
	}
	for edit, edited := range map[string]string{"its name": order("Bob", "Kiel"), "its address": order("Ann", "Ulm")} {
		t.Run(edit, func(t *testing.T) {
			s := newScript(t, nil)
			s.put("shop", "Order", order("Ann", "Kiel"))
			ann := s.put("shop", "Customer", `{"externalId": 15, "email": "g@x.test"}`)
			s.put("shop", "Customer", `{"externalId": 15, "email": "ann@x.test"}`)
			bob := s.put("shop", "Customer", `{"externalId": 16, "email": "g@x.test"}`)

			s.put("shop", "Order", order("Ann", "Kiel")).has(`{"customer": %s}`, ann.ref())
			s.put("shop", "Order", edited).has(`{"customer": %s}`, bob.ref())
			ann.has(`{"email": "ann@x.test", "name": "Ann", "address": {"city": "Kiel"}}`)
		})
	}
}
