package columns_test

import (
	"testing"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/testkit"
)

func TestASampleTakesWordsButNoLettersForBooleans(t *testing.T) {
	sample, err := columns.SampleOf(t.Context(), load(t, target(t, "erp", "Product"), "sku;active;size\na;WAHR;F\nb;FALSCH;T\n"))
	testkit.Must(t, err)
	const want = `[{"sku":"a","active":true,"size":"F"},{"sku":"b","active":false,"size":"T"}]`
	if got := string(sample.JSON(nil)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
