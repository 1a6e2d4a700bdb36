package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/querysql"
)

const till = `
shapes:
  Sale: {fields: {at: timestamp, day: date, total: decimal}}
integrations:
  erp: {timeZone: Europe/Berlin}
  bank: {shapes: {Sale: {subscribe: ALL, where: {at: {gte: "2025-04-01"}}, sees: ALL}}}
  tax: {timeZone: Europe/Berlin, shapes: {Sale: {subscribe: ALL, where: {at: {gte: "2025-04-01"}}, sees: ALL}}}
`

func TestAMonthBeginsAtMidnightInTheAskersZone(t *testing.T) {
	h := hubtest.Start(t, till)
	// The clocks went forward on 30 March.
	for i, at := range []string{"2025-02-28 23:59:59.9", "2025-03-01 00:00", "2025-03-31 23:59:59", "2025-04-01 00:00"} {
		h.Put("erp", "Sale", fmt.Sprintf(`{"externalId": %d, "at": %q, "day": %q, "total": 1e%[1]d}`, i, at, at[:10]))
	}
	h.Put("erp", "Sale", `{"externalId": "undated"}`)
	sums := func(arguments string) hubtest.Value {
		return h.Do(`{ aggregate(shape: "Sale", sum: "total", ` + arguments + `) { group sum } }`).At(`#.[group.@values.0,sum.total]`)
	}
	const local = `[["2025-02", "1"], ["2025-03", "110"], ["2025-04", "1000"], [null, "0"]]`
	sums(`groupBy: "at.month", timeZone: "Europe/Berlin"`).Is(local)
	sums(`groupBy: "day.month", timeZone: "America/Lima"`).Is(local)
	sums(`groupBy: "at.month"`).Is(`[["2025-02", "11"], ["2025-03", "1100"], [null, "0"]]`)

	const march = `where: {at: {gte: "2025-03-01", lt: "2025-04-01"}}, timeZone: "Europe/Berlin"`
	sums(`groupBy: "at.day", ` + march).Is(`[["2025-03-01", "10"], ["2025-03-31", "100"]]`)
	h.Do(`{ records(shape: "Sale", ` + march + `) { nodes { data } } }`).At("nodes.#.data.day").Is(`["2025-03-01", "2025-03-31"]`)

	h.At("/graphql/data").Do(`{ Sale(` + march + `) { nodes { day } } }`).At("nodes.#.day").Is(`["2025-03-01", "2025-03-31"]`)

	h.WithKey(hub.Integration, "tax").Do(`{ records(shape: "Sale") { totalCount } }`).At("totalCount").Is(`1`)
	h.Do(`mutation { claimDeliveries(integrationKey: "tax") { payload } }`).At("#.payload.data.day").Is(`["2025-04-01"]`)
	// The asker's zone does not widen what a subscriber follows.
	h.WithKey(hub.Integration, "bank").Do(`{ records(shape: "Sale", timeZone: "Asia/Tokyo") { totalCount } }`).At("totalCount").Is(`0`)
	wantIn(t, h.Refused(fault.Invalid, `{ aggregate(shape: "Sale", timeZone: "CEST") { count } }`), `timeZone: "CEST" is not a time zone`)
}

func TestADateStandsForItsWholeDay(t *testing.T) {
	h := hubtest.Start(t, strings.Replace(till, `gte: "2025-04-01"`, `eq: "2025-03-30"`, 1))
	// 30 March had 23 hours in Berlin.
	for i, at := range []string{"2025-03-29 23:59:59.999999999", "2025-03-30 00:00", "2025-03-30 23:59:59.999999999", "2025-03-31 00:00"} {
		h.Put("erp", "Sale", fmt.Sprintf(`{"externalId": %d, "at": %q, "total": 1e%[1]d}`, i, at))
	}
	h.Put("erp", "Sale", `{"externalId": "undated", "total": 10000}`)
	for test, want := range map[string]string{
		`eq: "2025-03-30"`: "110", `neq: "2025-03-30"`: "11001", `in: ["2025-03-29", "2025-03-31 00:00"]`: "1001",
		`gt: "2025-03-30"`: "1000", `gte: "2025-03-30"`: "1110", `lt: "2025-03-30"`: "1", `lte: "2025-03-30"`: "111",
		`eq: "2025-03-30 00:00"`: "10",
	} {
		h.Do(`{ aggregate(shape: "Sale", sum: "total", timeZone: "Europe/Berlin", where: {at: {` + test + `}}) { sum } }`).At("0.sum.total").Is(`"` + want + `"`)
	}
	const inUTC = `["1e2", "1e3"]`
	h.At("/graphql/data").Do(`{ Sale(where: {at: {eq: "2025-03-30"}}) { nodes { total } } }`).At("nodes.#.total").Is(inUTC)
	h.WithKey(hub.Integration, "bank").Do(`{ records(shape: "Sale") { nodes { view(integrationKey: "bank") } } }`).At("nodes.#.view.data.total").Is(inUTC)
}

func TestTheMostDaysCanBeAskedOfAListBehindAReference(t *testing.T) {
	h := hubtest.Start(t, `{shapes: {Door: {fields: {opened: {type: timestamp, list: true}, next: {ref: Door}}}}, integrations: {erp: {}}}`)
	h.Put("erp", "Door", `{"externalId": 1, "next": {"externalId": 2, "opened": ["2025-06-01T12:00:00Z"]}}`)
	days := func(count int) hubtest.Vars {
		dates := each(count, func(i int) string { return time.Date(2025, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly) })
		return hubtest.Vars{"where": hubtest.Vars{"next.opened": hubtest.Vars{"in": dates}}}
	}
	const count = `query($where: JSON) { records(shape: "Door", where: $where) { totalCount } }`
	h.Do(count, days(filter.MaxDays)).At("totalCount").Is(`1`)
	wantIn(t, h.Refused(fault.TooLarge, count, days(filter.MaxDays+1)), "at most 500 single days")
}

func TestAPeriodInAZoneCountsMoreMomentsThanAnAnswerHasGroups(t *testing.T) {
	const batches, size = querysql.MaxGroups/1000 + 1, 1000
	h := hubtest.Start(t, strings.Split(till, "  bank:")[0])
	for batch := range batches {
		messages := make([]hubtest.Vars, size)
		for i := range messages {
			second := time.Date(2025, 6, 1, 0, 0, batch*size+i, 0, time.UTC).Unix()
			messages[i] = hubtest.Vars{"meta": hubtest.Vars{"integrationKey": "erp", "shape": "Sale"}, "data": hubtest.Vars{"externalId": second, "at": second}}
		}
		h.Do(`mutation($all: [MessageInput!]!) { ingestBatch(messages: $all) { id } }`, hubtest.Vars{"all": messages})
	}
	h.Do(`{ aggregate(shape: "Sale", groupBy: "at.year", timeZone: "Asia/Kathmandu") { count } }`).Is(fmt.Sprintf(`[{"count": %d}]`, batches*size))
}

func TestPartsAreFilteredByTheirOwner(t *testing.T) {
	h := startTrader(t)
	sold := func(where string) hubtest.Value {
		return h.Do(`{ aggregate(shape: "Line", where: ` + where + `, groupBy: "article", sum: "quantity") { group sum } }`).At(`#.[group.article,sum.quantity]`)
	}
	sold(`{Order: {placed: {lt: "2025-02-01"}}}`).Is(`[["Jug", "1"], ["Teapot", "3"]]`)
	sold(`{Order: {customer: {country: {eq: "Germany"}}}, article: {eq: "Jug"}}`).Is(`[["Jug", "3"]]`)
	sold(`{not: {Order: {number: {eq: "A"}}}}`).Is(`[["Jug", "2"]]`)
	h.Do(`query($where: JSON) { records(shape: "Line", where: $where) { totalCount } }`,
		hubtest.Vars{"where": hubtest.Raw(`{"Order.customer.country": {"eq": "Germany"}}`)}).At("totalCount").Is(`3`)

	wantIn(t, h.Refused(fault.Invalid, `{ records(shape: "Line", where: {order: {}}) { totalCount } }`), `Did you mean "Order"?`)
	wantIn(t, h.Refused(fault.Invalid, `{ aggregate(shape: "Line", integrationKey: "erp") { count } }`), "systems hold only its owner")
	h.Refused(fault.Invalid, `{ records(shape: "Customer", where: {Order: {}}) { totalCount } }`)
}

func TestPartsAreGroupedMeasuredAndSortedByTheirOwner(t *testing.T) {
	h := startTrader(t)
	h.Do(`{ aggregate(shape: "Line", groupBy: ["article", "Order.placed.month"], sum: "quantity * Order.freight") { group sum } }`).Is(`[
		{"group": {"article": "Jug", "Order.placed.month": "2025-01"}, "sum": {"quantity * Order.freight": "0.10"}},
		{"group": {"article": "Jug", "Order.placed.month": "2025-02"}, "sum": {"quantity * Order.freight": "200"}},
		{"group": {"article": "Teapot", "Order.placed.month": "2025-01"}, "sum": {"quantity * Order.freight": "0.30"}}]`)
	h.Do(`{ aggregate(shape: "Line", groupBy: "Order.customer.country", maximum: "Order.placed") { group count maximum } }`).
		Is(`[{"group": {"Order.customer.country": "Germany"}, "count": 3, "maximum": {"Order.placed": "2025-02-01"}}]`)
	orders := h.Do(`{ records(shape: "Order", first: 2) { nodes { hiveId } } }`).At("nodes.#.hiveId")
	h.Do(`{ aggregate(shape: "Line", groupBy: "Order") { group } }`).At("#.group.Order.hiveId").Is(orders.String())

	const sorted = `query($after: String) { records(shape: "Line", orderBy: [{field: "Order.placed", descending: true}, {field: "article"}], first: 2, after: $after) {
		nodes { data } pageInfo { endCursor } } }`
	first := h.Do(sorted)
	first.At("nodes.#.data.price").Is(`["5", "0.20"]`)
	h.Do(sorted, hubtest.Vars{"after": first.At("pageInfo.endCursor").String()}).At("nodes.#.data.price").Is(`["19.99"]`)

	wantIn(t, h.Refused(fault.Invalid, `{ aggregate(shape: "Line", groupBy: "order.placed") { count } }`), `Did you mean "Order"?`)
	wantIn(t, h.Refused(fault.Invalid, `{ aggregate(shape: "Line", sum: "Order.lines.price") { count } }`), "a list of the owner's")
	h.Refused(fault.Invalid, `{ aggregate(shape: "Order", sum: "lines.Order.freight") { count } }`)
}

func TestAPathGoesUpThroughSeveralOwnersAndOnlyToThoseOfItsShape(t *testing.T) {
	h := hubtest.Start(t, `
shapes:
  Tax: {fields: {amount: integer}}
  Line: {fields: {taxes: {ref: Tax, list: true, owned: true}}}
  Order: {fields: {number: text, lines: {ref: Line, list: true, owned: true}}}
  Quote: {fields: {number: text, lines: {ref: Line, list: true, owned: true}}}
integrations: {erp: {}}`)
	h.Put("erp", "Order", `{"externalId": 1, "number": "A", "lines": [{"taxes": [{"amount": 1}, {"amount": 2}]}]}`)
	h.Put("erp", "Quote", `{"externalId": 1, "number": "A", "lines": [{"taxes": [{"amount": 4}]}]}`)
	h.Do(`{ aggregate(shape: "Tax", groupBy: "Line.Order.number", sum: "amount") { group sum } }`).
		Is(`[{"group": {"Line.Order.number": "A"}, "sum": {"amount": "3"}}, {"group": {"Line.Order.number": null}, "sum": {"amount": "4"}}]`)
}
