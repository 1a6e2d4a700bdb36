package demo_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/skephub/skep/client"
	"github.com/skephub/skep/internal/demo"
	"github.com/skephub/skep/internal/hubtest"
)

func TestTheCompanyKeepsWorkingAndIDsComeBack(t *testing.T) {
	h := hubtest.Start(t, "")
	hub := client.New(h.URL, h.Token)
	if err := demo.Populate(t.Context(), hub); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- demo.Run(ctx, hub, 40*time.Millisecond) }()

	holders := func(shape, where string) hubtest.Value {
		return h.Do(`query($shape: String!, $where: JSON) { records(shape: $shape, where: $where) { nodes { identities { integrationKey } } } }`,
			hubtest.Vars{"shape": shape, "where": hubtest.Raw(where)}).At("nodes.#.identities.#.integrationKey")
	}
	for _, want := range [][3]string{
		{"Product", `{"sku": {"eq": "EDITION-1"}}`, `[["SapS4","shopify_nz_integration"]]`},
		{"SalesOrder", `{"number": {"eq": "NZ1072"}, "status": {"eq": "shipped"}}`, `[["shopify_nz_integration","SapS4"]]`},
		{"Customer", `{"email": {"eq": "orders@cafe1.example.test"}}`, `[["shopify_nz_integration","crm"]]`},
	} {
		h.Eventually(func() bool { return holders(want[0], want[1]).Raw == want[2] })
	}
	h.Eventually(func() bool {
		return h.Do(`{ feeds(integrationKey: "crm", state: FAILING) { nodes { id } } }`).At("nodes.#").Int() == 1
	})
	h.Do(`{ messages(status: REJECTED) { totalCount } }`).At("totalCount").Is("4")
	if stop(); !errors.Is(<-ended, context.Canceled) {
		t.Error("it did not run until it was stopped")
	}
}
