package hub_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/model"
)

const pauseShop = `mutation { pauseIntegration(integrationKey: "shop", messages: true) { __typename } }`

func TestAPausedSenderCanResendAMessageThatCannotBeReadYet(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	h.Do(pauseShop)
	m1 := hubtest.Vars{"messageId": "m1"}
	h.Send("shop", "Invoice", `{"externalId": 1}`, m1).At("[id,status,isDuplicate]").Is(`["1", "WAITING", false]`)
	h.Send("shop", "Invoice", `{"externalId": 1}`, m1).At("[id,status,isDuplicate]").Is(`["1", "WAITING", true]`)
	h.Send("shop", "Refund", `{"externalId": 1}`, m1).At("problems.#.code").Is(`["MESSAGE_ID_REUSED"]`)
}

func TestAPauseHoldsNoMessageWhoseIDIsNone(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	h.Do(pauseShop)
	for id, code := range map[string]string{strings.Repeat("x", 513): "TOO_LARGE", "a\x00b": "INVALID_VALUE"} {
		h.Send("shop", "Order", orderOfC, hubtest.Vars{"messageId": id}).At("[status,problems.0.code]").Is(`["REJECTED", "` + code + `"]`)
	}
}

func TestDroppingAPausedSenderRejectsItsMessages(t *testing.T) {
	h := hubtest.Start(t, waitingOrders, hubtest.FakeClock)
	h.Do(pauseShop)
	id := h.Send("shop", "Order", orderOfC).At("id").Str
	refusesNaming(t, h, "{integrations: {crm: {}}}", `"shop"`, "allowDrop")
	h.Do(`mutation { applyConfig(document: {integrations: {crm: {}}}, allowDrop: true) { isPublished } }`)
	h.Advance(0)
	h.Message(id, "status problems { code }").Is(`{"status": "REJECTED", "problems": [{"code": "NOT_ALLOWED"}]}`)
}

const resumeShop = `mutation { pauseIntegration(integrationKey: "shop", messages: false) { __typename } }`

// backlog has the paused shop send customers, which are numbered from 1.
func backlog(t *testing.T, h *hubtest.Hub, count int) {
	t.Helper()
	payloads := make([]model.Payload, count)
	for i := range payloads {
		payloads[i] = model.Payload{Meta: model.Meta{IntegrationKey: "shop", Shape: "Customer"}, Data: fmt.Sprintf(`{"externalId": %d}`, i+1)}
	}
	if _, err := h.Core.Ingest(t.Context(), hub.Caller{Role: hub.Admin}, payloads); err != nil {
		t.Fatal(err)
	}
}

const namedCustomers = `{shapes: {Customer: {fields: {name: text}}}, integrations: {shop: {}, crm: {}}}`

func TestNewMessagesGoInAfterTheBacklogOfAPause(t *testing.T) {
	for count, status := range map[int]string{0: "ACCEPTED", 1000: "WAITING"} {
		h := hubtest.Start(t, namedCustomers, hubtest.FakeClock)
		customer := h.Put("shop", "Customer", `{"externalId": "c", "name": "First"}`)
		h.Do(pauseShop)
		backlog(t, h, count)
		h.Send("shop", "Customer", `{"externalId": "c", "name": "Earlier"}`)
		h.Put("crm", "Customer", `{"hiveId": "`+customer+`", "name": "Last"}`)
		h.Do(resumeShop)
		h.Restart()
		repeat := h.Send("shop", "Customer", `{"externalId": "c", "name": "Earlier"}`)
		repeat.At("status").Is(`"` + status + `"`)

		h.Advance(0)
		h.Message(repeat.At("id").Str, "status retries").Is(`{"status": "ACCEPTED", "retries": 0}`)
		h.Record(customer, "data").At("data.name").Is(`"Last"`)
		h.Put("shop", "Customer", `{"externalId": "c"}`)
	}
}

func TestASenderThatKeepsSendingWorksOffItsBacklog(t *testing.T) {
	h := hubtest.Start(t, namedCustomers, hubtest.FakeClock) // No worker runs.
	h.Do(pauseShop)
	backlog(t, h, 1000)
	h.Do(resumeShop)
	for range 2 {
		backlog(t, h, 500)
	}
	h.Put("shop", "Customer", `{"externalId": "c"}`)
}
