package duplicates

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/skephub/skep/internal/duplicates/duplicatestest"
)

// known is a set with the thing that each of its records stands for.
type known struct {
	*Set
	things []int // by ID
}

func setOf(names []string, rows iter.Seq2[int, []string]) known {
	fields := make([]Field, len(names))
	set := known{Set: NewSet(fields)}
	for thing, values := range rows {
		set.Add(NewRecord(int64(len(set.things)), fields, values))
		set.things = append(set.things, thing)
	}
	return set
}

// namesOf is a set with only the kind's first field.
func namesOf(kind duplicatestest.Kind, plan duplicatestest.Plan) known {
	return setOf(kind.Fields[:1], func(yield func(int, []string) bool) {
		for thing, values := range kind.Rows(plan) {
			if !yield(thing, values[:1]) {
				return
			}
		}
	})
}

func (k known) load(ids []int64) ([]*Record, error) { return k.Load(ids), nil }

// suggested returns the pairs that are more likely than not.
func (k known) suggested(t testing.TB, model *Model) []Pair {
	t.Helper()
	pairs, err := model.Pairs(k.Index(), k.Records(), k.load)
	if err != nil {
		t.Fatal(err)
	}
	for len(pairs) > 0 && pairs[len(pairs)-1].Odds < 0 {
		pairs = pairs[:len(pairs)-1]
	}
	return pairs
}

func (k known) quality(pairs []Pair) (precision, recall float64) {
	right, all := 0, 0
	for _, pair := range pairs {
		if k.things[pair.Low] == k.things[pair.High] {
			right++
		}
	}
	rows := map[int]int{}
	for _, thing := range k.things {
		all += rows[thing]
		rows[thing]++
	}
	return float64(right) / float64(max(len(pairs), 1)), float64(right) / float64(all)
}

func TestTwinsAreFoundAmongThingsOfEveryKind(t *testing.T) {
	// These have so little to tell them apart that one spoilt field can leave a pair in doubt.
	lowerFloors := map[string]float64{"products": 0.9, "papers": 0.85, "places": 0.85, "orders": 0.8}
	plans := map[string]duplicatestest.Plan{
		"a few pairs":  {Seed: 1, Rows: 1000, Copied: 0.04, MostCopies: 1},
		"all in pairs": {Seed: 2, Rows: 600, Copied: 1, MostCopies: 1},
		"up to ten":    {Seed: 3, Rows: 600, Copied: 0.3, MostCopies: 9},
		"a small set":  {Seed: 4, Rows: 40, Copied: 0.3, MostCopies: 2},
	}
	for _, kind := range duplicatestest.Kinds {
		for name, plan := range plans {
			t.Run(kind.Name+"/"+name, func(t *testing.T) {
				t.Parallel()
				set := setOf(kind.Fields, kind.Rows(plan))
				precision, recall := set.quality(set.suggested(t, set.Learn()))
				if min(precision, recall) < cmp.Or(lowerFloors[kind.Name], 0.97) {
					t.Errorf("precision is %.3f and recall %.3f", precision, recall)
				}
			})
		}
	}
}

func TestProductsThatEachSideWordsInItsOwnWayAreFound(t *testing.T) {
	for _, listedTwice := range []float64{0.1, 0.9} {
		set := setOf(duplicatestest.ListingFields, duplicatestest.Listings(1, 400, listedTwice))
		if precision, recall := set.quality(set.suggested(t, set.Learn())); min(precision, recall) < 0.9 {
			t.Errorf("with %v listed twice, precision is %.3f and recall %.3f", listedTwice, precision, recall)
		}
	}
}

func TestANameAloneFindsTwinsAndTellsSizesApart(t *testing.T) {
	for _, kind := range []duplicatestest.Kind{duplicatestest.Companies, duplicatestest.Products, duplicatestest.Papers} {
		set := namesOf(kind, duplicatestest.Plan{Seed: 6, Rows: 600, Copied: 0.2, MostCopies: 1})
		if precision, recall := set.quality(set.suggested(t, set.Learn())); min(precision, recall) < 0.8 {
			t.Errorf("%s: precision is %.3f and recall %.3f", kind.Name, precision, recall)
		}
	}
}

func TestACommonNameAloneIsNoSignOfTwins(t *testing.T) {
	set := namesOf(duplicatestest.People, duplicatestest.Plan{Seed: 6, Rows: 3000})
	for _, pair := range set.suggested(t, set.Learn()) {
		if holders := set.records[pair.Low].cells[0].holders; holders > 3 {
			t.Fatalf("%v is suggested, though %d records have that name", pair, holders)
		}
	}
}

func TestNoPairIsInventedWhereThereAreNoTwins(t *testing.T) {
	for _, kind := range duplicatestest.Kinds {
		for _, rows := range []int{0, 1, 2, 3, 5, 12, 60, 600} {
			t.Run(fmt.Sprint(kind.Name, "/", rows), func(t *testing.T) {
				t.Parallel()
				set := setOf(kind.Fields, kind.Rows(duplicatestest.Plan{Seed: uint64(rows), Rows: rows}))
				if pairs := set.suggested(t, set.Learn()); len(pairs) > 0 {
					t.Errorf("%d pairs are suggested, first %v", len(pairs), pairs[0])
				}
			})
		}
	}
}

func TestFieldsInWhichTwinsNeverAgreeAreLearntToMeanNothing(t *testing.T) {
	kind := duplicatestest.Companies
	random := rand.New(rand.NewPCG(1, 1))
	set := setOf(append([]string{"number", "entered"}, kind.Fields...), func(yield func(int, []string) bool) {
		for thing, values := range kind.Rows(duplicatestest.Plan{Seed: 5, Rows: 800, Copied: 0.2, MostCopies: 2}) {
			if !yield(thing, append([]string{fmt.Sprint(random.Int32()), fmt.Sprint(random.Int64())}, values...)) {
				return
			}
		}
	})
	pairs := set.suggested(t, set.Learn())
	if precision, recall := set.quality(pairs); min(precision, recall) < 0.98 {
		t.Fatalf("precision is %.3f and recall %.3f", precision, recall)
	}
	if bits := pairs[0].Evidence[0]; bits < -0.5 {
		t.Errorf("another number is worth %.1f bits", bits)
	}
}
