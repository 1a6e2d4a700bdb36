// Package demo fills a hub with an invented company. It uses the client alone, as a connector would.
package demo

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/client"
)

//go:embed company.yaml
var configuration string

// The company's integrations.
const (
	shop = "shopify_nz_integration"
	erp  = "SapS4"
	crm  = "crm"
)

const (
	day         = 24 * time.Hour
	orderCount  = 60
	firstNumber = 1001
)

type object = map[string]any

// Populate publishes the company's configuration, and sends what its systems have said so far.
func Populate(ctx context.Context, hub *client.Client) error {
	const apply = `mutation($document: JSON!) { applyConfig(document: $document) { isPublished } }`
	if err := hub.Mutate(ctx, apply, client.Variables{"document": configuration}, nil); err != nil {
		return fmt.Errorf("publishing the demo's configuration: %w", err)
	}
	past := history{now: time.Now(), dice: rand.New(rand.NewPCG(1, 2))}
	_, err := hub.SendAll(ctx, slices.Concat(past.products(), past.customers(), past.orders(), past.edits(), past.mishaps()))
	return err
}

// history makes the same messages on every start, dated back from now.
type history struct {
	now  time.Time
	dice *rand.Rand
}

func (h history) ago(age time.Duration) string { return h.now.Add(-age).UTC().Format(time.RFC3339) }

func (h history) message(sender, shape string, age time.Duration, data object) client.Message {
	return client.Message{Meta: client.Meta{IntegrationKey: sender, Shape: shape, UpdatedAt: h.ago(age)}, Data: data}
}

// products come from SAP and from the shop, and meet by their SKU.
func (h history) products() (messages []client.Message) {
	for i, p := range products {
		messages = append(messages,
			h.message(erp, "Product", 200*day, object{
				"externalId": "MAT-" + materialNumber(i), "sapMaterialNumber": materialNumber(i),
				"sku": p.sku, "name": strings.ToUpper(p.name), "price": p.price, "stock": 5 + h.dice.IntN(240),
			}),
			h.message(shop, "Product", 190*day, object{
				"externalId": shopProductID(i), "shopifyHandle": strings.ToLower(p.sku),
				"sku": p.sku, "name": p.name, "category": p.category, "price": p.price,
			}))
	}
	return messages
}

// customers come from the shop and from the CRM, and meet by their email address.
func (h history) customers() (messages []client.Message) {
	for i, c := range customers {
		messages = append(messages, h.message(shop, "Customer", 185*day, object{
			"externalId": shopCustomerID(i), "name": c.name, "email": emailAddress(c.name, "."),
			"phone": phoneNumber(i), "city": c.city, "country": c.country, "acceptsMarketing": i%3 != 0,
		}))
		contact := object{
			"contact_id": fmt.Sprintf("C-%04d", 310+i), "full_name": c.name, "email": emailAddress(c.name, "."),
			"phone": phoneNumber(i), "city": c.city, "country": c.country, "segment": []string{"Home cook", "Café", "n/a"}[i%3],
		}
		if name, isMisspelt := misspelt[i]; isMisspelt {
			contact["full_name"], contact["email"] = name, emailAddress(name, "_")
		}
		if i%4 != 3 {
			messages = append(messages, h.message(crm, "Customer", 120*day, contact))
		}
	}
	return messages
}

// orders come from the shop. SAP finds each by its number, and ships all but the newest.
func (h history) orders() (messages []client.Message) {
	for i := range orderCount {
		age := time.Duration(orderCount-i)*3*day - time.Duration(h.dice.IntN(48*60))*time.Minute
		order := h.order(i, age)
		messages = append(messages, h.message(shop, "SalesOrder", age, order))
		if i < orderCount-6 {
			messages = append(messages, h.message(erp, "SalesOrder", age-2*day, object{
				"externalId": fmt.Sprintf("%010d", 4_500_120+i), "number": order["number"], "status": "shipped",
			}))
		}
	}
	return messages
}

func (h history) order(index int, age time.Duration) object {
	var lines []object
	for position, i := range h.dice.Perm(len(products))[:1+h.dice.IntN(4)] {
		lines = append(lines, object{
			"externalId": fmt.Sprint(position + 1), "product": shopProductID(i), "quantity": 1 + h.dice.IntN(3), "unitPrice": products[i].price,
		})
	}
	buyer := h.dice.IntN(len(customers))
	return object{
		"externalId": fmt.Sprint(5_880_000 + 113*index), "number": fmt.Sprintf("NZ%d", firstNumber+index),
		"placedAt": h.ago(age), "status": "paid", "customer": shopCustomerID(buyer), "lines": lines,
		"shipTo": object{"street": customers[buyer].street, "city": customers[buyer].city, "country": customers[buyer].country},
	}
}

// edits are changes that win, and changes that are outranked or come too late.
func (h history) edits() []client.Message {
	return []client.Message{
		h.message(erp, "Product", 30*day, object{"externalId": "MAT-" + materialNumber(0), "price": "84.90", "stock": 112}),
		h.message(shop, "Product", 9*day, object{"externalId": shopProductID(0), "price": "69.90", "tags": []string{"Sale", "Bestseller"}}),
		h.message(shop, "Product", 8*day, object{"externalId": shopProductID(2), "price": "79.00", "tags": []string{"Sale"}}),
		h.message(shop, "Product", 7*day, object{"externalId": shopProductID(16), "name": "Enamelled cast iron casserole", "stock": 0}),
		h.message(shop, "Customer", 6*day, object{"externalId": shopCustomerID(1), "name": "ben", "city": "Whangārei"}),
		h.message(crm, "Customer", 20*day, object{"contact_id": "C-0311", "city": "Auckland Central"}),
	}
}

// mishaps are three orders that wait for a product, and four messages that are rejected.
func (h history) mishaps() (messages []client.Message) {
	for i, missing := range []string{"123-901", "123-901", "123-902"} {
		age := time.Duration(5-i) * time.Hour
		order := h.order(orderCount+i, age)
		order["lines"] = []object{{"externalId": "1", "product": missing, "quantity": 1, "unitPrice": "189.00"}}
		messages = append(messages, h.message(shop, "SalesOrder", age, order))
	}
	stranger := h.order(orderCount+3, time.Hour)
	stranger["customer"] = "7999999"
	return append(messages,
		h.message(shop, "SalesOrder", time.Hour, stranger),
		h.message(shop, "Product", time.Hour, object{"externalId": "123-999", "sku": products[0].sku, "name": "Two-slice toaster (copy)"}),
		h.message(erp, "Product", time.Hour, object{"externalId": "MAT-" + materialNumber(4), "price": "on request"}),
		h.message(crm, "Customer", time.Hour, object{"contact_id": "C-0310", "segmnet": "Restaurant"}),
	)
}
