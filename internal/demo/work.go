package demo

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/skephub/skep/client"
)

// Run sets the systems of a populated hub to work: they take their deliveries, and people edit in them at a pace. It returns once ctx ends.
func Run(ctx context.Context, hub *client.Client, pace time.Duration) error {
	systems := newSystems(hub)
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range systems {
		group.Go(func() error { return hub.Subscribe(ctx, s.key, s.store) })
	}
	group.Go(func() error {
		dice := rand.New(rand.NewPCG(3, 4))
		for round := 1; ; round++ {
			for _, e := range (history{time.Now(), dice}).round(round) {
				select {
				case <-time.After(pace):
				case <-ctx.Done():
					return ctx.Err()
				}
				if err := systems[e.system].send(ctx, e.shape, e.data); err != nil {
					return err
				}
			}
		}
	})
	return group.Wait()
}

// edit is something that a person does in one of the systems.
type edit struct {
	system, shape string
	data          object
}

// round is a day in the company's life, in which each way that a change can go comes up once.
func (h history) round(number int) []edit {
	known, restocked := h.dice.IntN(len(products)), h.dice.IntN(len(products))
	colours := []string{"sage", "cream", "slate", "coral", "ochre"}
	sku, name := fmt.Sprintf("EDITION-%d", number), fmt.Sprintf("%s, %s", products[known].name, colours[number%len(colours)])

	order := h.order(orderCount+10+number, 0)
	order["lines"] = []object{{"externalId": "1", "product": object{"sku": sku}, "quantity": 2, "unitPrice": products[known].price}}

	place := customers[h.dice.IntN(len(customers))]
	cafe := fmt.Sprintf("%s Café %d", place.city, number)
	trader := object{
		"externalId": shopCustomerID(len(customers) + number), "name": cafe, "email": fmt.Sprintf("orders@cafe%d.example.test", number),
		"city": place.city, "country": place.country, "segment": "Trade",
	}
	if number != 2 { // The CRM declines that one, which gives the admin a delivery to look into.
		trader["phone"] = phoneNumber(len(customers) + number)
	}

	return []edit{
		// The order waits for its product. That then reaches the shop, the order reaches SAP, and both send their IDs back.
		{shop, "SalesOrder", order},
		{shop, "Customer", trader},
		// The shop's price is outranked, so it is sent SAP's again.
		{shop, "Product", object{"externalId": shopProductID(known), "price": fmt.Sprintf("%d.95", 10+h.dice.IntN(8))}},
		{erp, "Product", object{"externalId": "MAT-" + materialNumber(len(products)+number), "sku": sku, "name": name, "price": products[known].price, "stock": 24}},
		{erp, "Product", object{"externalId": "MAT-" + materialNumber(restocked), "stock": 5 + h.dice.IntN(240)}},
		{crm, "Customer", object{"contact_id": fmt.Sprintf("C-%04d", 310+4*h.dice.IntN(len(customers)/4)), "city": place.city}},
		{erp, "SalesOrder", object{"number": order["number"], "status": "shipped"}},
	}
}
