package demo

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/skephub/skep/client"
)

// system is a simulated business system with its connector. It remembers only which IDs it has given.
type system struct {
	hub *client.Client
	key string
	// idFormat makes an ID of a number.
	idFormat string
	// echoes is set for a system that announces whatever it stores, also what the hub has handed it.
	echoes bool
	// refuse says why it cannot store a record, if it cannot.
	refuse func(client.Delivery, object) error

	lastID int
	ids    map[string]string // by hiveId
}

func newSystems(hub *client.Client) map[string]*system {
	return map[string]*system{
		shop: {hub: hub, key: shop, idFormat: "124-%03d", echoes: true, ids: map[string]string{}},
		erp:  {hub: hub, key: erp, idFormat: "00046%05d", ids: map[string]string{}},
		crm:  {hub: hub, key: crm, idFormat: "C-1%03d", refuse: needsPhone, ids: map[string]string{}},
	}
}

func needsPhone(delivery client.Delivery, data object) error {
	if delivery.Action == client.Create && data["phone"] == nil {
		return errors.New("the CRM takes no contact without a phone number")
	}
	return nil
}

// send tells the hub of a change that was made just now.
func (s *system) send(ctx context.Context, shape string, data object) error {
	meta := client.Meta{IntegrationKey: s.key, Shape: shape, UpdatedAt: time.Now().Format(time.RFC3339Nano)}
	_, err := s.hub.Send(ctx, client.Message{Meta: meta, Data: data})
	return err
}

// idOf gives a record or part an ID, and the same one if it is handed again.
func (s *system) idOf(hiveID string) string {
	if s.ids[hiveID] == "" {
		s.lastID++
		s.ids[hiveID] = fmt.Sprintf(s.idFormat, s.lastID)
	}
	return s.ids[hiveID]
}

func (s *system) store(ctx context.Context, delivery client.Delivery) (receipt client.Receipt, err error) {
	if delivery.Action == client.Notice || delivery.Action == client.Delete {
		return receipt, nil
	}
	var data object
	if err := delivery.Decode(&data); err != nil {
		return receipt, err
	}
	if s.refuse != nil {
		if err := s.refuse(delivery, data); err != nil {
			return receipt, err
		}
	}
	if delivery.Action == client.Create {
		receipt.ExternalID = s.idOf(delivery.HiveID)
		data["externalId"] = receipt.ExternalID
	}
	if receipt.Parts, err = s.numberLines(delivery); err != nil || !s.echoes {
		return receipt, err
	}
	// Its event overtakes the acknowledgement, as a real shop's does, and knows nothing of hiveIds.
	delete(data, "hiveId")
	return receipt, s.send(ctx, delivery.Shape, data)
}

func (s *system) numberLines(delivery client.Delivery) (parts []client.PartID, err error) {
	var order struct {
		Lines []struct {
			HiveID     string
			ExternalID []string
		}
	}
	err = delivery.Decode(&order)
	for _, line := range order.Lines {
		if len(line.ExternalID) == 0 {
			parts = append(parts, client.PartID{HiveID: line.HiveID, ExternalID: s.idOf(line.HiveID)})
		}
	}
	return parts, err
}
