package deliver_test

import (
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

const documents = `
shapes:
  Author: {fields: {name: text}}
  Document: {fields: {sections: {ref: Section, list: true, owned: true}}}
  Section:
    fields:
      title: text
      draft: text
      author: {ref: Author}
      sections: {ref: Section, list: true, owned: true}
      aside: {ref: Section, owned: true}
integrations:
  erp: {}
  shop:
    shapes:
      Document: {subscribe: ALL, sees: ALL}
      Section: {sees: [title, author.name, sections, aside]}
`

func TestSectionsWithinSectionsAreDeliveredAtAnyDepth(t *testing.T) {
	t.Parallel()
	s := script{hubtest.Start(t, documents, hubtest.FakeClock), t}
	const levels = 10
	around := func(innermost string) string {
		return `{"externalId": "d", "sections": [` + strings.Repeat(`{"externalId": "1", "aside": {"sections": [`, levels) +
			innermost + strings.Repeat(`]}}`, levels) + `]}`
	}
	innermost := "payload.data.sections.0" + strings.Repeat(".aside.sections.0", levels) + ".[title,author.name,draft]"

	s.Put("erp", "Document", around(`{"externalId": "1", "title": "A", "draft": "secret", "author": {"externalId": "a", "name": "Ana"}}`))
	created := s.take("shop", "CREATE")
	created.At(innermost).Is(`["A", "Ana"]`)
	s.ack(created, "s1")

	s.Put("erp", "Document", around(`{"externalId": "1", "title": "B"}`))
	retitled := s.take("shop", "UPDATE")
	retitled.At(innermost).Is(`["B", "Ana"]`)
	s.ack(retitled)

	s.Put("erp", "Author", `{"externalId": "a", "name": "Bo"}`)
	renamed := s.take("shop", "UPDATE")
	renamed.At(innermost).Is(`["B", "Bo"]`)
	s.ack(renamed)

	echo := s.WithKey(hub.Integration, "shop").Send("shop", "Document", renamed.At("payload.data").Raw)
	echo.At(`[status,objects.#(outcome!="UNCHANGED")#]`).Is(`["ACCEPTED", []]`)
	s.isDueNothing("shop")
}
