package columns_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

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

func TestALateLeadingZeroMakesAColumnText(t *testing.T) {
	file := load(t, target(t, "erp", "Product"), "zip,count\n"+strings.Repeat("12345,1\n", 300)+"01234,00\n")
	sample, err := columns.SampleOf(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	if first := gjson.GetBytes(sample.JSON([]string{"00"}), "0").Raw; first != `{"zip":"12345","count":1}` {
		t.Errorf("the first object is %s", first)
	}
}
