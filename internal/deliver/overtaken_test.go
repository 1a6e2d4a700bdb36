package deliver_test

import (
	"slices"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/model"
)

// overtaking is an order with the note "A", about which the shop's messages wait if they name the customer "late".
type overtaking struct {
	script
	order   string
	waiting []string
}

const waitsForCustomers = "rules: {Order.customer: RETRY_IF_NOT_FOUND}"

func startOvertaking(t *testing.T, subscribes bool) *overtaking {
	t.Helper()
	shop := waitsForCustomers
	if subscribes {
		shop += ", shapes: {Order: {subscribe: HELD, sees: [note]}}"
	}
	o := &overtaking{script: start(t, "", shop, "")}
	o.order = o.Put("shop", "Order", `{"externalId": "o", "note": "A"}`, o.now())
	return o
}

func withAndWithoutSubscription(t *testing.T, play func(o *overtaking)) {
	t.Helper()
	for name, subscribes := range map[string]bool{"sender": false, "subscriber": true} {
		t.Run(name, func(t *testing.T) { play(startOvertaking(t, subscribes)) })
	}
}

func (o *overtaking) shopWaits(note string) {
	o.t.Helper()
	sent := o.Send("shop", "Order", `{"externalId": "o", "note": "`+note+`", "customer": "late"}`, o.now())
	sent.At("status").Is(`"WAITING"`)
	o.waiting = append(o.waiting, sent.At("id").Str)
}

func (o *overtaking) shopSays(note string) {
	o.t.Helper()
	o.Put("shop", "Order", `{"externalId": "o", "note": "`+note+`"}`, o.now())
}

func (o *overtaking) erpSays(note string) {
	o.t.Helper()
	o.Put("erp", "Order", `{"hiveId": "`+o.order+`", "note": "`+note+`"}`, o.now())
}

// endsWith lets the waiting messages in.
func (o *overtaking) endsWith(note string) {
	o.t.Helper()
	o.Put("shop", "Customer", `{"externalId": "late"}`)
	o.now()
	for _, id := range o.waiting {
		o.Message(id, "status").At("status").Is(`"ACCEPTED"`)
	}
	o.Record(o.order, "data").At("data.note").Is(`"` + note + `"`)
}

func TestARepeatThatOvertakesAnEditDoesNotMakeItYounger(t *testing.T) {
	withAndWithoutSubscription(t, func(o *overtaking) {
		o.shopWaits("B")
		o.erpSays("C")
		o.shopSays("B")
		o.shopSays("B")
		o.endsWith("C")
	})
}

func TestAReturnThatOvertakesAnEditIsAnEditToo(t *testing.T) {
	withAndWithoutSubscription(t, func(o *overtaking) {
		o.shopWaits("B")
		o.erpSays("C")
		o.shopSays("A")
		o.endsWith("A")
	})
}

func TestSeveralOvertakenEditsCountInTheOrderSent(t *testing.T) {
	withAndWithoutSubscription(t, func(o *overtaking) {
		o.shopWaits("B")
		o.shopWaits("D")
		o.erpSays("C")
		o.shopSays("B")
		o.endsWith("B")
	})
}

func TestAnOvertakenEditDoesNotOverwriteALaterSnapshot(t *testing.T) {
	withAndWithoutSubscription(t, func(o *overtaking) {
		o.shopWaits("B")
		o.Put("shop", "Order", `{"externalId": "o", "note": "A"}`, hubtest.Vars{"isSnapshot": true})
		o.endsWith("A")
		o.isDueNothing("shop")
	})
}

func TestAnOvertakenEditDoesNotOverwriteARowThatWasExportedBeforeItArrived(t *testing.T) {
	withAndWithoutSubscription(t, func(o *overtaking) {
		edited, exported := o.now(), o.now()
		o.now()
		sent := o.Send("shop", "Order", `{"externalId": "o", "note": "B", "customer": "late"}`, edited)
		o.waiting = append(o.waiting, sent.At("id").Str)
		meta := model.Meta{IntegrationKey: "shop", Shape: "Order", IsSnapshot: true, IsExportTime: true, UpdatedAt: exported["updatedAt"].(string)}
		if _, err := o.Core.Ingest(t.Context(), hub.Caller{Role: hub.Admin}, []model.Payload{{Meta: meta, Data: `{"externalId": "o", "note": "A"}`}}); err != nil {
			t.Fatal(err)
		}
		o.endsWith("A")
	})
}

func TestASubscriberWhoseRepeatCrossedAnEditIsSentThatEdit(t *testing.T) {
	o := startOvertaking(t, true)
	o.shopWaits("B")
	o.erpSays("C")
	crossing := o.take("shop", "UPDATE")
	o.shopSays("B")
	o.ack(crossing)
	o.ack(o.take("shop", "UPDATE"))
	o.endsWith("C")
	o.take("shop", "UPDATE").At("payload.data.note").Is(`"C"`)
}

func TestASubscriberThatHadStoredAnotherValueRepeatsNothing(t *testing.T) {
	o := startOvertaking(t, true)
	o.shopWaits("B")
	o.erpSays("X")
	o.ack(o.take("shop", "UPDATE"))
	o.shopSays("B")
	o.endsWith("B")
	o.isDueNothing("shop")
}

func TestAnUnstampedMessageJustAfterAnAcknowledgementEndsAsIfItHadNotWaited(t *testing.T) {
	// "B" is an edit, which the later message repeats. "A" is an echo of the note before "X", so the later message is the edit.
	for note, last := range map[string]string{"B": "C", "A": "A"} {
		for _, customer := range []string{`"late"`, "null"} {
			t.Run(note+" for "+customer, func(t *testing.T) {
				o := startOvertaking(t, true)
				o.erpSays("X")
				o.ack(o.take("shop", "UPDATE"))
				o.Advance(30 * time.Second)
				o.waiting = []string{o.Send("shop", "Order", `{"externalId": "o", "note": "`+note+`", "customer": `+customer+`}`).At("id").Str}
				o.Advance(time.Hour)
				o.erpSays("C")
				o.Put("shop", "Order", `{"externalId": "o", "note": "`+note+`"}`)
				o.endsWith(last)
			})
		}
	}
}

func TestAnEchoThatOvertakesAnEditStaysAnEcho(t *testing.T) {
	o := startOvertaking(t, true)
	o.erpSays("C")
	crossing := o.take("shop", "UPDATE")
	o.shopWaits("B")
	o.ack(crossing)
	o.shopSays("C")
	o.endsWith("B")
	o.take("shop", "UPDATE").At("payload.data.note").Is(`"B"`)
}

func TestAnOvertakenListGivesWayToTheListAfterIt(t *testing.T) {
	const before = `"lines": [{"externalId": 1, "quantity": 1}], "taxes": [{"rate": 1}]`
	for name, shop := range map[string]string{"sender": waitsForCustomers, "subscriber": waitsForCustomers + ", " + follows("Order")} {
		t.Run(name, func(t *testing.T) {
			o := &overtaking{script: start(t, "", shop, "")}
			o.order = o.Put("shop", "Order", `{"externalId": "o", "note": "A", `+before+`}`)
			o.waiting = []string{o.Send("shop", "Order",
				`{"externalId": "o", "customer": "late", "lines": [{"externalId": 1, "quantity": 5}, {"externalId": 2}], "taxes": [{"rate": 2}]}`).At("id").Str}
			o.Put("shop", "Order", `{"externalId": "o", `+before+`}`, hubtest.Vars{"isSnapshot": true})
			o.endsWith("A")
			o.Record(o.order, "data").At("data.[lines.#.quantity,taxes.#.rate]").Is(`[[1], ["1"]]`)
			o.isDueNothing("shop")
		})
	}
}

func TestARecordWithALongStoredJournalIsNotJudgedAgain(t *testing.T) {
	for repeats, note := range map[int]string{190: "C", 200: "B"} {
		t.Run(note, func(t *testing.T) {
			o := startOvertaking(t, false)
			repeat := hubtest.Vars{"meta": hubtest.Vars{"integrationKey": "shop", "shape": "Order"}, "data": hubtest.Vars{"externalId": "o", "note": "A"}}
			o.Do(`mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { id } }`, hubtest.Vars{"m": slices.Repeat([]hubtest.Vars{repeat}, repeats)})
			o.shopWaits("B")
			o.erpSays("C")
			o.shopSays("B")
			o.endsWith(note)
		})
	}
}
