//go:build linux

package system

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

const retailer = `
shapes:
  Product:
    fields: {sku: text, ean: text, name: {type: text%s}, brand: text, price: decimal, stock: integer, active: boolean, launch: date}
    keys: [{fields: [sku]}%s]
  Line: {fields: {product: {ref: Product}, quantity: integer, price: decimal}}
  Order: {fields: {placed: timestamp, gift: {ref: Product}, lines: {ref: Line, list: true, owned: true}}}
integrations:
  erp: {}
  shop: {rules: {Order.gift: RETRY_IF_NOT_FOUND}, retry: {first: 1h}}`

func startRetailer(b *testing.B) *process {
	b.Helper()
	p := startHub(b, storetest.NewDatabase(b))
	p.configure(fmt.Sprintf(retailer, "", ""))
	return p
}

// scattered gives IDs no order, as most systems' have none.
func scattered(n int) string { return strconv.FormatUint(uint64(n+1)*0x9E3779B97F4A7C15, 36) }

func messageOf(sender, shape, format string, args ...any) client.Message {
	return client.Message{Meta: client.Meta{IntegrationKey: sender, Shape: shape}, Data: json.RawMessage(fmt.Sprintf(format, args...))}
}

func product(sender string, n, stock int) client.Message {
	return messageOf(sender, "Product",
		`{"externalId": %q, "sku": "K-%07d", "ean": "40%011[2]d", "name": "%s jug %[1]s", "brand": "Works %[4]d", "price": "%[4]d.90", "stock": %d, "active": true, "launch": "2025-01-31"}`,
		scattered(n), n, sender, n%300, stock)
}

// load is how messages are sent.
type load struct{ batch, connections int }

var (
	oneByOne  = load{1, 32}
	inBatches = load{500, 4}
)

// send sends count messages, which must all get one status.
func (l load) send(b *testing.B, to *client.Client, count int, want client.Status, message func(n int) client.Message) {
	b.Helper()
	var taken atomic.Int64
	var connections sync.WaitGroup
	for range l.connections {
		connections.Go(func() {
			for !b.Failed() {
				var messages []client.Message
				end := int(taken.Add(int64(l.batch)))
				for n := end - l.batch; n < min(end, count); n++ {
					messages = append(messages, message(n))
				}
				if len(messages) == 0 {
					return
				}
				var answer json.RawMessage
				err := to.Mutate(b.Context(), `mutation($m: [MessageInput!]!) { ingestBatch(messages: $m) { status } }`, client.Variables{"m": messages}, &answer)
				if statuses := gjson.GetBytes(answer, `ingestBatch.#(status=="`+string(want)+`")#|#`); int(statuses.Int()) != len(messages) {
					b.Errorf("got %.200s, %v", answer, err)
				}
			}
		})
	}
	connections.Wait()
	if b.Failed() {
		b.FailNow()
	}
}

func (p *process) stock(b *testing.B, sender string, count int) {
	b.Helper()
	inBatches.send(b, p.Client, count, client.Accepted, func(n int) client.Message { return product(sender, n, 0) })
}

// ask runs an operation, and returns the value of its first field.
func (p *process) ask(format string, args ...any) gjson.Result {
	p.t.Helper()
	var answer json.RawMessage
	testkit.Must(p.t, p.Mutate(p.t.Context(), fmt.Sprintf(format, args...), nil, &answer))
	return gjson.GetBytes(answer, "@values.0")
}

// await asks until a path in the answer has a value.
func (p *process) await(query, path, want string) {
	p.t.Helper()
	for deadline := time.Now().Add(20 * time.Minute); p.ask("%s", query).Get(path).Raw != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s never gave %s", query, want)
		}
	}
}

// megabytes returns one of the figures in the process's status: VmRSS is its memory now, VmHWM at its peak.
func (p *process) megabytes(figure string) float64 {
	p.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	testkit.Must(p.t, err)
	kilobytes, err := strconv.Atoi(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]))
	testkit.Must(p.t, err)
	return float64(kilobytes) / 1024
}
