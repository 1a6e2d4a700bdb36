package hub_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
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
	h.Do(`mutation { applyConfig(document: {integrations: {crm: {}}}, allowDrop: true) { isPublished } }`)
	h.Advance(0)
	h.Message(id, "status problems { code }").Is(`{"status": "REJECTED", "problems": [{"code": "NOT_ALLOWED"}]}`)
}
