package client_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/hubtest"
)

func TestSubscribeSettlesEachDeliveryAsItsHandlerSays(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Line: {fields: {quantity: integer}}
  Order: {fields: {note: text, lines: {ref: Line, list: true, owned: true}}}
integrations:
  shop: {}
  erp: {retry: {first: 1h}, shapes: {Order: {subscribe: ALL, sees: ALL}}}`)
	failures := map[string]error{"refused": errors.New("the period is closed"), "timed out": fmt.Errorf("saving: %w", context.DeadlineExceeded)}
	var last string
	for _, note := range []string{"refused", "timed out", "last"} {
		last = h.Put("shop", "Order", `{"externalId": "`+note+`", "note": "`+note+`", "lines": [{"externalId": 1, "quantity": 9007199254740993}]}`)
	}

	ctx, stop := context.WithCancel(t.Context())
	err := client.New(h.URL, h.Token).Subscribe(ctx, "erp", func(_ context.Context, delivery client.Delivery) (client.Receipt, error) {
		var order struct {
			Note  string
			Lines []map[string]any
		}
		if err := delivery.Decode(&order); err != nil || delivery.Shape != "Order" || delivery.Action != client.Create {
			t.Errorf("got %+v: %v", delivery, err)
		}
		if order.Note == "last" {
			stop() // What was handled is acknowledged all the same.
		}
		line := client.PartID{HiveID: fmt.Sprint(order.Lines[0]["hiveId"]), ExternalID: fmt.Sprint(order.Lines[0]["quantity"])}
		return client.Receipt{ExternalID: "SO-1", Parts: []client.PartID{line}}, failures[order.Note]
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
	h.Record(last, `view(integrationKey: "erp")`).At("view.data.[externalId,lines.0.externalId]").Is(`[["SO-1"], ["9007199254740993"]]`)
	h.Do(`{ feeds(integrationKey: "erp") { nodes { state failures { reason } } } }`).At("nodes").
		Is(`[{"state": "FAILING", "failures": [{"reason": "the period is closed"}]}, {"state": "OUT", "failures": []}]`)
}
