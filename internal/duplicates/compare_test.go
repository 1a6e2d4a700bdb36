package duplicates

import (
	"math/rand/v2"
	"testing"

	"github.com/hbollon/go-edlib"
)

func TestValuesAreGradedByHowTheyDiffer(t *testing.T) {
	// These make some words common.
	others := []string{"Linen shirt M", "Wool coat M", "Silk tie M", "Linen shirt L", "Wool coat L", "Silk tie L", "Sony radio", "Sony camera"}
	for _, c := range []struct {
		a, b string
		want level
	}{
		{"Müller-Lüdenscheid", "MULLER LUDENSCHEID", same},
		{"(030) 555-0101", "030/5550101", same},
		{"Ｓｏｎｙ", "sony", same},
		{"Katherine", "Kathreine", oneTypo},
		{"Катерина", "Катирина", oneTypo},
		{"東京都千代田区", "東京都千代田", oneTypo},
		{"Katherine", "Catharine", fewTypos},
		{"Berg, Anna Maria", "Anna Maria Berg", allWordsShared},
		{"Acme Anvils Ltd", "Acme Anvils Limited", nearlyAllWordsShared},
		{"Sony turntable PSLX350H", "PS-LX350H belt drive record player, Sony", rarestCodeShared},
		{"Yamaha receiver RXV863BK", "RX-V863 home theatre by Yamaha", rarestCodeShared},
		{"Laptop cushion for home, F8N044ORG", "Laptop cushion for home, F8N044GRN", renumbered},
		{"Oak reading lamp red", "Oak reading lamp white", reworded},
		{"5304218", "5304219", codeOffByOne},
		{"12 Canyon Road", "14 Canyon Road", renumbered},
		{"Cotton vest M", "Cotton vest L", reworded},
		{"Cotton summer vest navy", "Cotton summer vest crimson", reworded},
		{"Oslo", "Lima", different},
		{"Oslo", " - ", missing},
	} {
		set := setOf([]string{"name"}, rowsOf(append([]string{c.a, c.b}, others...)...))
		set.index.Seal()
		for _, order := range [][2]int{{0, 1}, {1, 0}} {
			seen := make([]comparison, 1)
			if set.index.compare(set.fields, set.records[order[0]], set.records[order[1]], seen); seen[0].level != c.want {
				t.Errorf("%q and %q have level %d, want %d", c.a, c.b, seen[0].level, c.want)
			}
		}
	}
}

func TestValuesThatChangedPlacesAgreeAndExactFieldsKnowNoTypos(t *testing.T) {
	fields := []Field{{}, {}, {IsExact: true}}
	a, b := NewRecord(1, fields, []string{"Anna", "Berg", "1.5"}), NewRecord(2, fields, []string{"Berg", "Anna", "15"})
	seen := make([]comparison, len(fields))
	NewIndex().compare(fields, a, b, seen)
	if seen[0].level != misplaced || seen[1].level != misplaced || seen[2].level != different {
		t.Errorf("got %v", seen)
	}
}

func TestEditsAgreeWithAFullTableOfDistances(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		chars := make([]rune, random.IntN(7))
		for at := range chars {
			chars[at] = []rune("abéè東")[random.IntN(5)]
		}
		return string(chars)
	}
	for range 20_000 {
		a, b, limit := text(), text(), random.IntN(4)
		if got, want := edits(a, b, limit), min(edlib.OSADamerauLevenshteinDistance(a, b), limit+1); got != want {
			t.Fatalf("edits(%q, %q, %d) = %d, want %d", a, b, limit, got, want)
		}
	}
}
