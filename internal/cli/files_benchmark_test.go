package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"testing"

	"github.com/skephub/skep/internal/cli"
	"github.com/skephub/skep/internal/hubtest"
)

const benchmarkRows = 50_000

// benchmarkFiles give the header and the nth row of each kind of file.
var benchmarkFiles = []struct {
	name, shape, header string
	row                 func(n int) string
}{
	{"csv", "Product", "externalId;sku;name;price;launch\n", func(n int) string {
		return fmt.Sprintf("%d;SKU-%[1]d;Water jug no. %[1]d;1.234,50;31.01.2025\n", n)
	}},
	{"ndjson", "Product", "", func(n int) string {
		return fmt.Sprintf(`{"externalId":%d,"sku":"SKU-%[1]d","name":"Water jug no. %[1]d","price":1234.50,"launch":"2025-01-31"}`+"\n", n)
	}},
	{"scattered parts", "Order", "externalId,lines.externalId,lines.product,lines.quantity\n", func(n int) string {
		return fmt.Sprintf("%d,%d,%d,2\n", n%(benchmarkRows/5), n, n%100)
	}},
}

func fileOf(header string, row func(int) string) []byte {
	file := []byte(header)
	for n := range benchmarkRows {
		file = append(file, row(n)...)
	}
	return file
}

func mustRun(b *testing.B, h *hubtest.Hub, input []byte, args ...string) {
	b.Helper()
	var errs bytes.Buffer
	terminal := cli.Terminal{In: bytes.NewReader(input), Out: io.Discard, Err: &errs}
	if cli.Run(b.Context(), append(args, "--url", h.URL, "--token", h.Token), terminal, "") != 0 {
		b.Fatal(errs.String())
	}
}

func reportRows(b *testing.B) {
	b.ReportMetric(float64(benchmarkRows*b.N)/b.Elapsed().Seconds(), "rows/s")
}

func BenchmarkImport(b *testing.B) {
	for _, kind := range benchmarkFiles {
		b.Run(kind.name, func(b *testing.B) {
			file := fileOf(kind.header, kind.row)
			for b.Loop() {
				b.StopTimer()
				h := hubtest.Start(b, company)
				b.StartTimer()
				mustRun(b, h, file, "import", "-", "--integration", "erp", "--shape", kind.shape)
			}
			reportRows(b)
		})
	}
}

// BenchmarkImportAgain is a nightly file in which nothing has changed: orders with an address, a gift inside and three lines.
func BenchmarkImportAgain(b *testing.B) {
	h := hubtest.Start(b, company)
	file := fileOf("externalId,note,shipTo.city,gift.externalId,gift.name,lines.externalId,lines.product,lines.quantity\n", func(n int) string {
		return fmt.Sprintf("%d,Order %[1]d,Graz,G%d,Gift %[2]d,%d,%d,2\n", n/3, n/3%4000, n%3, n%100)
	})
	arguments := []string{"import", "-", "--integration", "erp", "--shape", "Order"}
	mustRun(b, h, file, arguments...)
	for b.Loop() {
		mustRun(b, h, file, arguments...)
	}
	reportRows(b)
}

func BenchmarkExport(b *testing.B) {
	h, products := hubtest.Start(b, company), benchmarkFiles[0]
	mustRun(b, h, fileOf(products.header, products.row), "import", "-", "--integration", "erp", "--shape", "Product")
	for _, format := range []string{"csv", "ndjson"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				mustRun(b, h, nil, "export", "--shape", "Product", "--format", format)
			}
			reportRows(b)
		})
	}
}
