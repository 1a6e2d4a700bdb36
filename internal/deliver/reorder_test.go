package deliver_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hubtest"
)

func TestAnEchoInAnotherOrderDeletesNoNewLine(t *testing.T) {
	for name, isEchoFirst := range map[string]bool{"after the edit": false, "while the edit is on its way": true} {
		t.Run(name, func(t *testing.T) {
			s := start(t, follows("Order"), "", "")
			const two = `{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 2}`
			order := s.Put("shop", "Order", `{"externalId": "o", "lines": [`+two+`]}`, s.now())
			created := s.take("erp", "CREATE")
			s.ack(created, "e")
			var lines []string
			for _, at := range []int{1, 0} {
				lines = append(lines, fmt.Sprintf(`{"hiveId": %q}`, created.At(fmt.Sprint("payload.data.lines.", at, ".hiveId")).Str))
			}
			edit := func(meta hubtest.Vars) {
				s.Put("shop", "Order", `{"externalId": "o", "lines": [`+two+`, {"externalId": 3, "quantity": 3}]}`, meta)
			}
			editedAt := s.now()
			if !isEchoFirst {
				edit(editedAt)
			}
			s.Put("erp", "Order", `{"externalId": "e", "lines": [`+strings.Join(lines, ",")+`]}`, s.now())
			if isEchoFirst {
				s.Record(order, "data").At("data.lines.#.quantity").Is(`[2, 1]`)
				edit(editedAt)
			}
			s.Record(order, "data").At("data.lines.#.quantity").Is(`[1, 2, 3]`)
			s.take("erp", "UPDATE").At("payload.data.lines.#.quantity").Is(`[1, 2, 3]`)
		})
	}
}

func TestARowThatOnlySortsItsLinesItsOwnWayIsNotCorrected(t *testing.T) {
	s := start(t, "", follows("Order"), "")
	const row = `{"externalId": "o", "lines": [{"externalId": 1, "quantity": 1}, {"externalId": 2, "quantity": 2}]}`
	s.row("Order", row)
	stored := s.Do(`{ records(shape: "Order") { nodes { data hiveId } } }`).At("nodes.0")
	order, first, second := stored.At("hiveId").Raw, stored.At("data.lines.0.hiveId").Raw, stored.At("data.lines.1.hiveId").Raw
	list := func(lines string) {
		s.Advance(time.Minute)
		s.Put("erp", "Order", `{"hiveId": `+order+`, "lines": [`+lines+`]}`)
		s.ack(s.take("shop", "UPDATE"))
	}
	list(`{"hiveId": ` + second + `}, {"hiveId": ` + first + `}`)
	s.row("Order", row).Is(`"ECHO"`)
	s.isDueNothing("shop")

	list(`{"hiveId": ` + second + `}`)
	s.row("Order", row).Is(`"ECHO"`)
	s.take("shop", "UPDATE").At("payload.data.lines.#.quantity").Is(`[2]`)
}
