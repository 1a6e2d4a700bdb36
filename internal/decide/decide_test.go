package decide_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/model"
)

func TestAMessageIsStoredWholeOrNotAtAll(t *testing.T) {
	s := newScript(t, with{"shop": "rules: {Order.lines.product: FAIL_IF_NOT_FOUND}"})
	ana := s.put("shop", "Customer", `{"externalId": "c", "name": "Ana"}`)
	before := len(s.world.Changes().Revisions)
	s.send("shop", "Order", `{"externalId": "o", "customer": {"externalId": ["c", "d"], "name": "Bo"}, "lines": [{"product": "p"}, {"product": "q", "quantity": "x"}]}`).
		is(model.Rejected, "NOT_FOUND@lines[0].product", "NOT_FOUND@lines[1].product", "INVALID_VALUE@lines[1].quantity")
	ana.has(`{"name": "Ana"}`)
	changes := s.world.Changes()
	equal(t, "changes", [3]int{len(changes.Records), len(changes.Identities), len(changes.Revisions)}, [3]int{1, 1, before})
}

func TestARuleHoldsThroughRecursionAndIsSatisfiedWithinTheMessage(t *testing.T) {
	s := newScript(t, with{"erp": "rules: {Employee.manager: FAIL_IF_NOT_FOUND}"})
	s.put("erp", "Employee", `{"externalId": 1, "manager": 1}`)
	s.send("erp", "Employee", `{"externalId": 2, "manager": {"externalId": 1, "manager": 3}}`).is(model.Rejected, "NOT_FOUND@manager.manager")
}

func TestAWaitingMessageIsWokenByWhatItLacks(t *testing.T) {
	for _, c := range []struct{ rule, shape, waits, laterShape, later string }{
		{"Order.customer", "Order", `{"externalId": "o", "customer": "c"}`, "Customer", `{"externalId": "c"}`},
		{"Order.customer", "Order", `{"externalId": "o", "customer": {"email": "A@b.test"}}`, "Customer", `{"email": "a@b.test"}`},
		{"Stock", "Stock", `{"product": "p", "site": "north"}`, "Stock", `{"product": {"externalId": "p", "sku": "K"}, "site": "north"}`},
		{"Order.lines", "Order", `{"externalId": "known", "lines": [{"externalId": {"integrationKey": "shop", "id": 1}}]}`, "Order", `{"externalId": "known", "lines": [1]}`},
	} {
		s := newScript(t, with{"shop": "rules: {" + c.rule + ": RETRY_IF_NOT_FOUND}"})
		s.put("shop", "Order", `{"externalId": "known"}`)
		waiting := s.send("shop", c.shape, c.waits)
		equal(t, c.waits, waiting.Status, model.Waiting)
		announced := len(s.world.Changes().Tokens)
		s.world.Config = compile(t, nil, s.world.Config.Catalog)
		s.put("shop", c.laterShape, c.later)
		tokens := s.world.Changes().Tokens[announced:]
		if !slices.ContainsFunc(waiting.Gaps, func(gap model.Gap) bool { return slices.Contains(tokens, gap.Token) }) {
			t.Errorf("%s does not wake %s", c.later, c.waits)
		}
	}
}

func TestAMessageWaitsOnlyIfNothingRejectsIt(t *testing.T) {
	s := newScript(t, with{"shop": "rules: {Order.customer: RETRY_IF_NOT_FOUND}"})
	s.send("shop", "Order", `{"externalId": "o", "customer": "c"}`).is(model.Waiting, "NOT_FOUND@customer")
	s.send("shop", "Order", `{"externalId": "o", "customer": "c", "note": true}`).is(model.Rejected, "NOT_FOUND@customer", "INVALID_VALUE@note")
}

func TestARejectionShowsAmongMoreProblemsThanAreListed(t *testing.T) {
	s := newScript(t, with{"shop": "rules: {Order.lines.product: RETRY_IF_NOT_FOUND, Order.customer: FAIL_IF_NOT_FOUND}"})
	lines := strings.Repeat(`{"product": "p"},`, 2*model.MaxProblems) + "{}"
	refused := s.send("shop", "Order", `{"externalId": "o", "lines": [`+lines+`], "customer": "c"}`)
	equal(t, "status", refused.Status, model.Rejected)
	equal(t, "problems", len(refused.Problems), model.MaxProblems)
	equal(t, "the last", refused.Problems[model.MaxProblems-1].Path, "customer")
}

func TestBadInputIsNamedAtItsPlace(t *testing.T) {
	s := newScript(t, with{"shop": "sends: [Product, Employee, Order], shapes: {Product: {names: {title: name}}}"})
	for data, problem := range map[string]string{
		`[]`:                                     "INVALID_VALUE@",
		`{"sku": "K", "tags": ["a", null]}`:      "INVALID_VALUE@tags[1]",
		`{"sku": "K", "tags": "a"}`:              "INVALID_VALUE@tags",
		`{"sku": "K", "title": "\ud800"}`:        "INVALID_VALUE@title",
		`{"sku": "K", "title": "a", "name": ""}`: "UNKNOWN_FIELD@name",
		`{"sku": "K", "price": 1e999}`:           "TOO_LARGE@price",
		`{"sku": "K", "updatedAt": "soon"}`:      "INVALID_VALUE@updatedAt",
		`{"sku": "K", "isDeleted": "perhaps"}`:   "INVALID_VALUE@isDeleted",
		`{"externalId": ["a", true]}`:            "INVALID_VALUE@externalId[1]",
		`{"externalId": {"id": 1}}`:              "INVALID_VALUE@externalId",
		`{"externalId": "` + strings.Repeat("x", model.MaxIDBytes+1) + `"}`: "TOO_LARGE@externalId",
	} {
		s.send("shop", "Product", data).is(model.Rejected, problem)
	}
	s.send("nobody", "Product", `{}`).is(model.Rejected, "NOT_ALLOWED@")
	s.send("shop", "Customer", `{}`).is(model.Rejected, "NOT_ALLOWED@")
	s.send("erp", "Line", `{}`).is(model.Rejected, "NOT_ALLOWED@")
	s.send("erp", "Prodcut", `{}`).is(model.Rejected, "UNKNOWN_SHAPE@")
}

func TestTheLimitsOnAMessageAreExact(t *testing.T) {
	s := newScript(t, nil)
	nested := func(depth int) string {
		return strings.Repeat(`{"externalId": 1, "manager": `, depth-1) + `{"externalId": 1}` + strings.Repeat("}", depth-1)
	}
	s.put("erp", "Employee", nested(32))
	s.send("erp", "Employee", nested(33)).is(model.Rejected, "TOO_LARGE@"+strings.Repeat("manager.", 31)+"manager")
	order := func(objects int) string {
		return `{"externalId": 1, "lines": [{}` + strings.Repeat(",{}", objects-2) + "]}"
	}
	s.put("erp", "Order", order(model.MaxObjects))
	s.send("erp", "Order", order(model.MaxObjects+1)).is(model.Rejected, "TOO_LARGE@lines[9999]")
}

func TestASuggestionNamesNoFieldThatIsKeptFromTheSender(t *testing.T) {
	s := newScript(t, with{"shop": "shapes: {Product: {sees: [name]}}"})
	for sender, isSuggested := range map[string]bool{"erp": true, "shop": false} {
		sentence := s.send(sender, "Product", `{"sku": "K", "prize": 1}`).Problems[0].Message
		equal(t, sentence, strings.Contains(sentence, `"price"`), isSuggested)
	}
}

func FuzzAMessageIsAcceptedOrLeavesNothing(f *testing.F) {
	f.Add(`{"externalId": ["o", {"integrationKey": "erp", "id": 1}], "customer": {"email": "a@b.test", "address": {"city": ""}}, "lines": [{"product": 1}]}`)
	f.Add(`{"externalId": "o", "isDeleted": true, "updatedAt": 1735725600.5, "lines": [{"externalId": 1, "isDeleted": 1, "product": {"sku": "K", "tags": [1]}}]}`)
	f.Fuzz(func(t *testing.T, data string) {
		s := newScript(t, with{"shop": "merges: true", "Line": "keys: [{fields: [product]}]"})
		s.put("erp", "Order", `{"externalId": 1, "lines": [{"product": {"sku": "K"}}]}`)
		before := len(s.world.Changes().Revisions)
		if first := s.send("shop", "Order", data); first.Status != model.Accepted {
			equal(t, "revisions", len(s.world.Changes().Revisions), before)
			equal(t, "has problems", len(first.Problems) > 0, true)
		}
	})
}
