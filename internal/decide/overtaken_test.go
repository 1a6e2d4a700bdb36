package decide_test

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
)

// received is a message with its place in the order of receipt.
type received struct {
	model.Payload
	decide.Receipt
}

// nameAfter decides messages about one product in this order, and returns the product's data.
func nameAfter(t *rapid.T, additions with, messages []received) string {
	s := newScript(t, additions)
	product := s.put("pim", "Product", `{"sku": "K"}`)
	began := s.world.Clock
	s.world.Clock += model.Instant(len(messages))
	for _, message := range messages {
		message.Message, message.At = message.Message+s.last, message.At+began
		sent{s, s.world.Decide(decide.Parse(s.world.Config, message.Payload), message.Receipt)}.root()
	}
	return product.data()
}

func TestMessagesGiveEqualValuesHoweverLongEachWaits(t *testing.T) {
	testkit.SeedRapid(t)
	const subscribes = "shapes: {Product: {subscribe: HELD, sees: ALL}}"
	for name, additions := range map[string]with{
		"senders":     nil,
		"subscribers": {"shop": subscribes, "erp": subscribes},
		"by record":   {"shop": subscribes, "name": "authority: {strategy: LATEST_RECORD}"},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			messages := make([]received, rapid.IntRange(2, 8).Draw(t, "count"))
			for i := range messages {
				meta := model.Meta{IntegrationKey: rapid.SampledFrom([]string{"shop", "shop", "erp"}).Draw(t, "sender"), Shape: "Product"}
				meta.IsSnapshot = rapid.Bool().Draw(t, "isSnapshot")
				messages[i] = received{
					model.Payload{Meta: meta, Data: `{"sku": "K"` + maybe(t, "name", `"a"`, `"b"`, `"c"`) + "}"},
					decide.Receipt{Message: model.MessageID(i + 1), At: model.Instant(i + 1)},
				}
			}
			equal(t, "values", nameAfter(t, additions, rapid.Permutation(messages).Draw(t, "order")), nameAfter(t, additions, messages))
		}))
	}
}

func TestAFirstRowUndoesNoEditThatWaited(t *testing.T) {
	const placed = `"note": "Unpaid", "lines": [{"product": {"sku": "A"}, "quantity": 2}]}`
	s := newScript(t, with{"Line": "keys: [{fields: [product]}]"})
	order := s.put("shop", "Order", `{"externalId": 1, `+placed)
	s.last++
	waited := decide.Receipt{Message: s.last, At: s.world.Tick()}
	s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", `+placed, snapshot)

	edit := `{"externalId": 1, "note": "Paid", "lines": [{"product": {"sku": "A"}, "quantity": 3}, {"product": {"sku": "B"}, "quantity": 7}]}`
	payload := model.Payload{Meta: model.Meta{IntegrationKey: "shop", Shape: "Order"}, Data: edit}
	s.world.Decide(decide.Parse(s.world.Config, payload), waited)
	for range 2 {
		equal(t, "the order", gjson.Get(order.data(), "[note,lines.#.quantity]").Raw, `["Paid",[3,7]]`)
		s.put("erp", "Order", `{"hiveId": "`+order.hiveID()+`", `+placed, snapshot)
	}
}

type countsJournals struct {
	nothingStored
	reads, stored int
}

func (c *countsJournals) IsJournalLonger(_ model.RecordID, than int) (bool, error) {
	return c.stored > than, nil
}

func (c *countsJournals) Journal(model.RecordID) ([]*model.Revision, error) {
	c.reads++
	return nil, nil
}

// backlog is messages about the product K that all go in after one that the shop sent later.
type backlog struct {
	additions with
	live      string
	data      func(i int) string
	stored    int // revisions
}

// reads returns how often a backlog of this length reads a journal. Each judging again does.
func (b backlog) reads(t *testing.T, length int) int {
	t.Helper()
	s, source := newScript(t, b.additions), &countsJournals{stored: b.stored}
	s.world = decide.NewWorld(source, s.world.Config, s.world.HiveIDs, 0, s.world.Clock, false)
	s.put("erp", "Product", `{"sku": "K", "name": "N"}`)
	s.put("shop", "Product", `{"sku": "K", "stock": 0}`, at(-length-1))
	first := decide.Receipt{Message: s.last, At: s.world.Clock}
	s.last, s.world.Clock = s.last+model.MessageID(length), s.world.Clock+model.Instant(length)
	s.put("shop", "Product", b.live)

	for i := 1; i <= length; i++ {
		payload := model.Payload{Meta: model.Meta{IntegrationKey: "shop", Shape: "Product"}, Data: b.data(i)}
		receipt := decide.Receipt{Message: first.Message + model.MessageID(i), At: first.At + model.Instant(i)}
		sent{s, s.world.Decide(decide.Parse(s.world.Config, payload), receipt)}.root()
	}
	return source.reads
}

func changesStock(i int) string { return fmt.Sprintf(`{"sku": "K", "stock": %d}`, i%3) }

func TestAQueueOfEditsReadsTheJournalOnce(t *testing.T) {
	equal(t, "reads of the journal", backlog{live: `{"sku": "K"}`, data: changesStock}.reads(t, 20), 1)
}

func TestAnOutrankedQueueReadsNoJournal(t *testing.T) {
	const named = `{"sku": "K", "name": "M"}`
	outranked := backlog{with{"name": "authority: {strategy: SELECTED_SOURCE, source: erp}"}, named, func(int) string { return named }, 0}
	equal(t, "reads of the journal", outranked.reads(t, 20), 0)
}

func TestALongerBacklogIsJudgedAgainNoMoreOften(t *testing.T) {
	newestFirst := func(i int) string {
		return fmt.Sprintf(`{"sku": "K", "name": "M", "updatedAt": %d}`, 1_700_000_000-i)
	}
	subscribes := with{"shop": "shapes: {Product: {subscribe: HELD, sees: ALL}}"}
	for name, b := range map[string]backlog{
		"stamped, newest first":           {nil, `{"sku": "K", "name": "M"}`, newestFirst, 0},
		"edits before an edit":            {nil, `{"sku": "K", "stock": 1}`, changesStock, 0},
		"edits before a repeat":           {nil, `{"sku": "K", "stock": 0}`, changesStock, 0},
		"a subscriber's, before its edit": {subscribes, `{"sku": "K", "stock": 1}`, changesStock, 0},
		"a subscriber's, before its echo": {subscribes, `{"sku": "K", "stock": 0}`, changesStock, 0},
	} {
		t.Run(name, func(t *testing.T) { equal(t, "reads of the journal", b.reads(t, 600), b.reads(t, 300)) })
	}
}

func TestARecordIsJudgedAgainUpToTwoHundredStatements(t *testing.T) {
	for statements, name := range map[int]string{200: "C", 201: "B"} {
		s := newScript(t, nil)
		product := s.put("shop", "Product", `{"sku": "K"}`)
		for range statements - 4 {
			s.put("pim", "Product", `{"sku": "K"}`)
		}
		s.last++
		waited := decide.Receipt{Message: s.last, At: s.world.Tick()}
		s.put("erp", "Product", `{"sku": "K", "name": "C"}`)
		edit := model.Payload{Meta: model.Meta{IntegrationKey: "shop", Shape: "Product"}, Data: `{"sku": "K", "name": "B"}`}
		s.put("shop", "Product", edit.Data)
		s.world.Decide(decide.Parse(s.world.Config, edit), waited)
		product.has(`{"sku": "K", "name": %q}`, name)
	}
}

func TestALongStoredJournalIsNotRead(t *testing.T) {
	equal(t, "reads of the journal", backlog{live: `{"sku": "K", "stock": 1}`, data: changesStock, stored: 201}.reads(t, 20), 0)
}
