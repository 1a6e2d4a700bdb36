//go:build unix

package server_test

import (
	"cmp"
	"database/sql"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/server"
)

var (
	benchRecords  = flag.Int("records", 10_000, "how many products BenchmarkQuestions asks about")
	benchDatabase = flag.String("database", "", "a database that BenchmarkQuestions fills once and keeps")
)

const catalogue = `
shapes:
  Product:
    fields:
      sku: {type: text, indexed: true}
      price: {type: decimal, indexed: true}
      name: text
      origin: text
      weight: decimal
      stock: integer
      buyer: email
  Line: {fields: {unitPrice: decimal, quantity: integer, discount: decimal}}
  Order:
    fields: {product: {ref: Product}, placed: date, lines: {ref: Line, list: true, owned: true}}
integrations: {erp: {}}`

// startCatalogue returns a hub with the products, and a tenth as many orders of three lines.
func startCatalogue(b *testing.B, products int) *hubtest.Hub {
	b.Helper()
	h := hubtest.Start(b, catalogue, hubtest.With(func(options *hub.Options, _ *server.Options) { options.Database = *benchDatabase }))
	if h.Do(`{ records(shape: "Product") { totalCount } }`).At("totalCount").Int() == 0 {
		load(b, h.Core, "Product", products, func(i int) string {
			return fmt.Sprintf(`{"externalId": "P%07d", "sku": "SKU-%07d", "name": "Stoneware jug %07d", "origin": "Land%02d",
				"price": "%d.90", "weight": "%d.%02d", "stock": %d, "buyer": "buyer%[8]d@example.com"}`,
				i, i, i, i%20, i*7919%100, i*7919%997, i%100, i%500)
		})
		load(b, h.Core, "Order", products/10, func(i int) string {
			line := fmt.Sprintf(`{"unitPrice": "%d.95", "quantity": %d, "discount": "0.%02d"}`, i%300, 1+i%9, i%25)
			return fmt.Sprintf(`{"externalId": %d, "product": "P%07d", "placed": "2025-%02d-15", "lines": [%[4]s, %[4]s, %[4]s]}`, i, i*7919%products, 1+i%12, line)
		})
	}
	h.Do(`{ records(shape: "Product", search: "all that is not indexed yet") { totalCount } }`)
	if store.IsPostgres(h.Database()) {
		storetest.Exec(b, h.Database(), "VACUUM ANALYZE") // as the server does by itself within minutes
	}
	return h
}

// BenchmarkQuestions is for comparing two sizes, and each scan with the same in hand-written SQLite:
//
//	go test ./server -run '^$' -bench Questions -records 1000000
func BenchmarkQuestions(b *testing.B) {
	h := startCatalogue(b, *benchRecords)
	page := func(arguments string) string {
		return `records(shape: "Product", ` + arguments + `) { nodes { data } pageInfo { endCursor } }`
	}
	const byPrice = `orderBy: {field: "price", descending: true}`
	halfway := h.Do(`{` + page(byPrice+`, where: {price: {lte: 50}}`) + `}`).At("pageInfo.endCursor").Raw

	// The hand-written SQL takes decimals for floats, as a person in a hurry would.
	for _, question := range []struct{ name, graphQL, sql string }{
		{"lookup", `recordByExternalId(integrationKey: "erp", shape: "Product", externalId: "P0004711") { data }`, ""},
		{"search/code", page(`search: "sku-0004711"`), ""},
		{"search/name", page(`search: "stoneware jug 0004711"`), ""},
		{"search/common", page(`search: "land07"`), ""},
		{"indexed/equal", page(`where: {sku: {eq: "SKU-0004711"}}`), ""},
		{"indexed/frequent", page(`where: {price: {eq: 19.9}}`), ""},
		{"indexed/range", page(`where: {price: {gt: 90}}`), ""},
		{"indexed/sorted", page(byPrice), ""},
		{"indexed/halfway", page(byPrice + `, after: ` + halfway), ""},
		{"indexed/through", `records(shape: "Order", where: {product: {sku: {eq: "SKU-0007919"}}}) { nodes { data } }`, ""},
		{
			"scan/text", `records(shape: "Product", where: {name: {contains: "4711"}}) { totalCount }`,
			`SELECT count(*) FROM records r WHERE {Product} AND instr(lower(r.data ->> {name}), '4711')`,
		},
		{
			"scan/email", `records(shape: "Product", where: {buyer: {eq: "Buyer7@example.com"}}) { totalCount }`,
			`SELECT count(*) FROM records r WHERE {Product} AND lower(r.data ->> {buyer}) = 'buyer7@example.com'`,
		},
		{
			"scan/decimal", `records(shape: "Product", where: {weight: {gt: 500}}) { totalCount }`,
			`SELECT count(*) FROM records r WHERE {Product} AND CAST(r.data ->> {weight} AS REAL) > 500`,
		},
		{
			"scan/sorted", page(`orderBy: {field: "weight"}`),
			`SELECT data FROM records r WHERE {Product} ORDER BY CAST(r.data ->> {weight} AS REAL) NULLS LAST, id LIMIT 50`,
		},
		{
			"scan/through", `records(shape: "Order", where: {product: {origin: {eq: "Land07"}}}) { totalCount }`,
			`SELECT count(*) FROM records r JOIN records p ON p.id = r.data ->> {product} WHERE {Order} AND p.data ->> {origin} = 'Land07'`,
		},
		{
			"aggregate/total", `aggregate(shape: "Product", sum: ["weight"]) { count sum }`,
			`SELECT count(*), sum(r.data ->> {weight}) FROM records r WHERE {Product}`,
		},
		{
			"aggregate/grouped", `aggregate(shape: "Product", groupBy: ["origin"], sum: ["weight * stock"]) { group count sum }`,
			`SELECT r.data ->> {origin}, count(*), sum((r.data ->> {weight}) * (r.data ->> {stock})) FROM records r WHERE {Product} GROUP BY 1`,
		},
		{
			"aggregate/revenue", `aggregate(shape: "Order", groupBy: ["product.origin", "placed.month"],
				sum: ["lines.unitPrice * lines.quantity * (1 - lines.discount)"]) { group count sum }`,
			`SELECT p.data ->> {origin}, substr(r.data ->> {placed}, 1, 7), count(DISTINCT r.id),
				sum((l.data ->> {unitPrice}) * (l.data ->> {quantity}) * (1 - (l.data ->> {discount})))
			FROM records r JOIN records p ON p.id = r.data ->> {product}, json_each(r.data, {lines}) i JOIN records l ON l.id = i.value
			WHERE {Order} GROUP BY 1, 2`,
		},
	} {
		b.Run(question.name, func(b *testing.B) {
			if answer := h.Do("{" + question.graphQL + "}"); slices.Contains([]string{"null", "[]", "0"}, cmp.Or(answer.At("nodes").Raw, answer.At("totalCount").Raw, answer.Raw)) {
				b.Fatalf("nothing was found: %s", answer.Raw)
			}
			repeat(b, func() { h.Do("{" + question.graphQL + "}") })
		})
		if question.sql != "" && !store.IsPostgres(h.Database()) {
			b.Run(question.name+"-by-hand", func(b *testing.B) { runByHand(b, h.Database(), withNumbers(question.sql, h.Core.Config())) })
		}
	}
}

// withNumbers replaces {Shape} by the condition for its live records, and {field} by its JSON path.
func withNumbers(statement string, cfg *config.Config) string {
	meanings := map[string]string{}
	for _, shape := range cfg.Shapes {
		meanings["{"+shape.Name+"}"] = "r.is_deleted = false AND r.shape_id = " + strconv.Itoa(int(shape.ID))
		for _, field := range shape.Fields {
			meanings["{"+field.Name+"}"] = fmt.Sprintf("'$.f%d'", field.ID)
		}
	}
	return regexp.MustCompile(`\{\w+}`).ReplaceAllStringFunc(statement, func(name string) string { return meanings[name] })
}

func runByHand(b *testing.B, file, statement string) {
	db, err := sql.Open("sqlite3", "file:"+file+"?mode=ro")
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	repeat(b, func() {
		rows, err := db.QueryContext(b.Context(), statement)
		if err != nil {
			b.Fatal(err)
		}
		count := 0
		for rows.Next() {
			count++
		}
		if err := rows.Err(); err != nil || count == 0 {
			b.Fatalf("%d rows: %v", count, err)
		}
	})
}

// repeat also reports this process's time on a processor, which other work on the machine disturbs less.
func repeat(b *testing.B, do func()) {
	used := func() int64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a wrong argument.
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := used()
	for b.Loop() {
		do()
	}
	b.ReportMetric(float64(used()-before)/1e6/float64(b.N), "cpu-ms/op")
}
