package fault_test

import (
	"testing"

	"github.com/skephub/skep/internal/fault"
)

func TestOnlyASlipOfANameGetsASuggestion(t *testing.T) {
	names := []string{"firstName", "email", "shipDate", "shippingAddress", "externalId", "updatedAt"}
	for written, meant := range map[string]string{
		"emial": "email", "E-Mail": "email", "FIRST_NAME": "firstName", "ship dat": "shipDate", "shipingAdress": "shippingAddress",
		"lastName": "", "shipName": "", "createdAt": "", "internalId": "", "detail": "", "": "",
	} {
		want := ""
		if meant != "" {
			want = ` Did you mean "` + meant + `"?`
		}
		if got := fault.DidYouMean(written, names); got != want {
			t.Errorf("%q got %q, want %q", written, got, want)
		}
	}
}
