package client

import (
	"bytes"
	"encoding/json"
)

// Action is what a delivery asks for.
type Action string

// The actions.
const (
	Create Action = "CREATE" // store a new record, and give its ID in the Receipt
	Update Action = "UPDATE"
	Delete Action = "DELETE"
	Merge  Action = "MERGE"  // the record in Absorbed is this one now
	Notice Action = "NOTICE" // a message was rejected, has failed, or was accepted after waiting
)

// Delivery is a record as a subscriber sees it, or a notice about one of its messages.
// It is also the body of a webhook's request, and can be decoded from that.
type Delivery struct {
	ID      string // the same each time that it is handed out
	Action  Action
	HiveID  string
	Version int

	Shape       string
	Absorbed    string   // the absorbed record's hiveId, in a MERGE
	ExternalIDs []string // the subscriber's own IDs of the record
	// Data is the record's JSON object or, in a NOTICE, one that Decode reads into a Result.
	Data json.RawMessage
}

// UnmarshalJSON reads a delivery as the hub writes it.
func (d *Delivery) UnmarshalJSON(text []byte) error {
	var envelope struct {
		ID, HiveID string
		Action     Action
		Version    int
		Payload    json.RawMessage
	}
	if err := json.Unmarshal(text, &envelope); err != nil {
		return err
	}
	*d = Delivery{ID: envelope.ID, Action: envelope.Action, HiveID: envelope.HiveID, Version: envelope.Version, Data: envelope.Payload}
	if d.Action == Notice {
		return nil
	}
	var view struct {
		Meta struct{ Shape, Absorbed string }
		Data json.RawMessage
	}
	if err := json.Unmarshal(envelope.Payload, &view); err != nil {
		return err
	}
	d.Shape, d.Absorbed, d.Data = view.Meta.Shape, view.Meta.Absorbed, view.Data
	// A struct would also take a field of the record that is named externalID.
	var members map[string]json.RawMessage
	if err := json.Unmarshal(view.Data, &members); err != nil {
		return err
	}
	return json.Unmarshal(members["externalId"], &d.ExternalIDs)
}

// Decode reads Data into a struct or a map. A number that lands in an interface is a json.Number.
func (d Delivery) Decode(into any) error { return unmarshal(d.Data, into) }

func unmarshal(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}

// Receipt holds the IDs that a subscriber's system gave a delivered record. The zero Receipt gives none.
// As JSON it is the answer to a webhook's request.
type Receipt struct {
	ExternalID string   `json:"externalId,omitempty"`
	Parts      []PartID `json:"parts,omitempty"`
}

// PartID is the ID that a system gave a part, such as an order's line.
type PartID struct {
	HiveID     string `json:"hiveId"`
	ExternalID string `json:"externalId"`
}
