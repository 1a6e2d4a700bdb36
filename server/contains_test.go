package server_test

import (
	"testing"

	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/store/storetest"
)

func TestFiltersIgnoreLetterCaseInAnyLocale(t *testing.T) {
	for _, options := range []string{"", "LOCALE 'C' TEMPLATE template0", "LOCALE_PROVIDER icu ICU_LOCALE 'tr' TEMPLATE template0"} {
		h := hubtest.Start(t, "{shapes: {Customer: {fields: {name: text, email: {type: email, indexed: true}}}}, integrations: {erp: {}}}",
			hubtest.On(storetest.NewDatabaseWith(t, options)))
		h.Put("erp", "Customer", `{"externalId": 1, "name": "Alfreds Futterkiste", "email": "INFO@alfreds.example"}`)
		h.Put("erp", "Customer", `{"externalId": 2, "name": "Große BÄCKEREI", "email": "post@BÄCKEREI.example"}`)
		h.Put("erp", "Customer", `{"externalId": 3, "name": "ΟΔΟΣ", "email": "ΟΔΟΣ@İzmir.example"}`)
		h.Put("erp", "Customer", `{"externalId": 4}`)
		for where, want := range map[string]string{
			`name: {contains: "alfreds f"}`:        `["Alfreds Futterkiste"]`,
			`name: {contains: "bäckerei"}`:         `["Große BÄCKEREI"]`,
			`name: {contains: "GRO"}`:              `["Große BÄCKEREI"]`,
			`name: {contains: "kiste "}`:           `[]`,
			`email: {eq: "info@alfreds.example"}`:  `["Alfreds Futterkiste"]`,
			`email: {eq: "post@bäckerei.example"}`: `["Große BÄCKEREI"]`,
			`email: {eq: "ΟΔΟΣ@İzmir.example"}`:    `["ΟΔΟΣ"]`,
		} {
			h.Do(`{ records(shape: "Customer", where: {` + where + `}) { nodes { data } } }`).At("nodes.#.data.name").Is(want)
		}
	}
}
