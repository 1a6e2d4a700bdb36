package hub_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
)

const ordersWithLines = `
shapes:
  Customer: {fields: {email: email}, keys: [{fields: [email]}]}
  Line: {fields: {quantity: integer}}
  Order: {fields: {customer: {ref: Customer}, lines: {ref: Line, list: true, owned: true}}}
integrations:
  shop: {rules: {Order.customer: RETRY_IF_NOT_FOUND}}`

func TestCheckFindsEachKindOfDamageInALiveHub(t *testing.T) {
	// Record 1 is the customer, 2 the order and 3 its line. Message 3 waits.
	for damage, want := range map[string]string{
		"DELETE FROM external_identities WHERE record_id = 1":                                "has an ID from shop that does not lead to it",
		"UPDATE record_keys SET record_id = 2":                                               "has a key value that does not lead to it",
		"UPDATE record_keys SET record_id = NULL, sharers = 1, sum_of_sharers = 2":           "is not counted among its sharers",
		"UPDATE links SET is_agreed = false":                                                 "the index of references does not say so",
		"INSERT INTO links VALUES (999, 1, 1, 1, true)":                                      "0 of keys and 1 of references",
		"DELETE FROM revisions WHERE record_id = 2":                                          "its history ends at 0",
		"DELETE FROM revisions WHERE record_id = 3; DELETE FROM records WHERE id = 3":        "Message 2 was accepted, but its record",
		"UPDATE records SET is_deleted = true WHERE id = 3":                                  "which is missing, deleted or another's",
		"UPDATE records SET owner_id = 1 WHERE id = 3":                                       "is on no list of a live owner",
		"UPDATE records SET owner_id = NULL WHERE id = 3":                                    "is a part that has no owner",
		"UPDATE records SET owner_id = 9 WHERE id = 3":                                       "whose owner is missing",
		"UPDATE records SET merged_into = 9 WHERE id = 1":                                    "which is missing or was absorbed",
		"UPDATE records SET merged_into = 1 WHERE id = 2":                                    "was absorbed, but is still live",
		"UPDATE records SET state = 'x' WHERE id = 1":                                        "record 1 cannot be read",
		"UPDATE revisions SET body = 'x' WHERE id = 2; UPDATE messages SET body = 'x'":       "revision 2 cannot be read.\nThe row of message 1",
		"UPDATE hub_states SET last_record_id = 2":                                           "Record 3 has a number",
		"UPDATE hub_states SET last_message_id = 2, last_revision_id = last_revision_id - 1": "Message 3 has a number that the hub would hand out again.\nRevision 3",
		"UPDATE messages SET due_at = NULL":                                                  "Message 3 waits without a time",
		"DELETE FROM messages WHERE id = 3":                                                  "Message 3 is listed as lacking a record",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			h := hubtest.Start(t, ordersWithLines, hubtest.FakeClock, hubtest.Unchecked)
			h.Put("shop", "Customer", `{"externalId": "c", "email": "c@example.test"}`)
			h.Do(sendOrders, orders(`{"externalId": "o", "customer": "c", "lines": [{"quantity": 1}]}`, `{"externalId": "w", "customer": "d"}`))
			storetest.Exec(t, h.Database(), damage)
			findings, err := hub.Check(t.Context(), h.Database())
			if got := strings.Join(findings.Problems, "\n"); err != nil || !strings.Contains(got, want) {
				t.Errorf("after %s it found: %s (%v)", damage, got, err)
			}
		})
	}
}
