package deliver_test

import "testing"

const cancelled = `{"externalId": "c", "lines": [{"externalId": 1, "isDeleted": true}]}`

// orderWithLine is an order of erp's whose one line the crm holds as 1 too.
func orderWithLine(t *testing.T) script {
	t.Helper()
	s := start(t, "", "", follows("Order"))
	order := s.Put("erp", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "quantity": 1}]}`, s.now())
	created := s.take("crm", "CREATE")
	s.ack(created, "c")
	s.Put("crm", "Order", `{"hiveId": "`+order+`", "lines": [{"externalId": 1, "hiveId": "`+created.At("payload.data.lines.0.hiveId").Str+`"}]}`, s.now())
	return s
}

func TestASubscriberWhoseDeletionOfALineLosesIsSentTheList(t *testing.T) {
	s := orderWithLine(t)
	cancelledAt := s.now()
	s.Put("erp", "Order", `{"externalId": "o", "lines": [1, {"externalId": 7, "quantity": 7}]}`, s.now())
	s.ack(s.take("crm", "UPDATE"))
	s.Put("crm", "Order", cancelled, cancelledAt)
	s.take("crm", "UPDATE").At("payload.data.lines.#.quantity").Is(`[1, 7]`)
}

func TestTheEchoOfALinesDeletionIsNotRefused(t *testing.T) {
	s := orderWithLine(t)
	s.Put("erp", "Order", `{"externalId": "o", "lines": [{"externalId": 1, "isDeleted": true}]}`, s.now())
	s.ack(s.take("crm", "UPDATE"))
	order := s.Put("erp", "Order", `{"externalId": "o", "lines": [{"externalId": 7, "quantity": 7}]}`, s.now())
	s.Put("crm", "Order", cancelled, s.now())
	s.Record(order, "data").At("data.lines.#.quantity").Is(`[7]`)
}
