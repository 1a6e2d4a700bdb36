package duplicates

import (
	"iter"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/skephub/skep/internal/duplicates/duplicatestest"
)

// rowsOf takes each row as its values with | between them.
func rowsOf(rows ...string) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for at, row := range rows {
			if !yield(at, strings.Split(row, "|")) {
				return
			}
		}
	}
}

func TestAHandfulOfRecordsIsJudgedAsAPersonWould(t *testing.T) {
	const anna, omar, mei = "Anna Berg|anna.berg@example.com|Oslo", "Omar Haddad|omar@example.org|Oslo", "Mei Tanaka|mei.t@example.net|Kyoto"
	for name, c := range map[string]struct {
		rows     []string
		areTwins bool // the first two
	}{
		"two equal records":        {[]string{anna, anna}, true},
		"a typo among three":       {[]string{anna, "Ana Berg|anna.berg@example.com|Oslo", omar}, true},
		"two typos among four":     {[]string{anna, "Anna Breg|anna.berg@exmaple.com|OSLO", omar, mei}, true},
		"one city":                 {[]string{anna, omar}, false},
		"one first name and city":  {[]string{anna, "Anna Lindqvist|al@example.org|Oslo", omar, mei}, false},
		"nothing but common flags": {[]string{"Anna|NO|NOK|active", "Omar|NO|NOK|active"}, false},
		"no values":                {[]string{"||", "||"}, false},
	} {
		set := setOf(strings.Split(c.rows[0], "|"), rowsOf(c.rows...))
		pairs := set.suggested(t, set.Learn())
		if c.areTwins && (len(pairs) != 1 || pairs[0].High != 1) || !c.areTwins && len(pairs) > 0 {
			t.Errorf("%s: got %v", name, pairs)
		}
	}
}

func learntPeople() (known, *Model) {
	kind := duplicatestest.People
	set := setOf(kind.Fields, kind.Rows(duplicatestest.Plan{Seed: 7, Rows: 400, Copied: 0.2, MostCopies: 2}))
	return set, set.Learn()
}

func TestTheEvidenceAddsUpToTheOdds(t *testing.T) {
	set, model := learntPeople()
	pairs := set.suggested(t, model)
	if len(pairs) == 0 {
		t.Fatal("nothing is suggested")
	}
	for _, pair := range pairs {
		if math.Abs(model.priorBits(400)+sum(pair.Evidence)-pair.Odds) > 1e-9 {
			t.Fatalf("%v does not add up", pair)
		}
	}
}

func TestARareValueSaysMoreThanACommonOne(t *testing.T) {
	_, model := learntPeople()
	lastName := &model.Weights[1]
	rare, common := lastName.bits(comparison{level: same, length: 6, holders: 2}, 400), lastName.bits(comparison{level: same, length: 6, holders: 50}, 400)
	if rare < common+4 || common < 0 {
		t.Errorf("a rare name is worth %.1f bits, and a common one %.1f", rare, common)
	}
}

func TestAStoredModelScoresAChangedRecordAsTheFullRunDid(t *testing.T) {
	set, model := learntPeople()
	all := set.suggested(t, model)
	var stored *Model
	if text, err := json.Marshal(model); err != nil || json.Unmarshal(text, &stored) != nil {
		t.Fatal("the model does not survive JSON:", err)
	}
	for _, want := range all {
		subject := set.records[want.High]
		set.index.Add(subject)
		pairs, err := stored.Pairs(set.index, []*Record{subject}, set.load)
		if err != nil || !slices.ContainsFunc(pairs, func(got Pair) bool { return reflect.DeepEqual(got, want) }) {
			t.Fatalf("%v is not among %v: %v", want, pairs, err)
		}
	}
}

func TestIDsMayBeLargeAndInAnyOrder(t *testing.T) {
	fields := make([]Field, 2)
	set := known{Set: NewSet(fields)}
	set.Add(NewRecord(math.MaxInt64, fields, []string{"Anna Berg", "anna.berg@example.com"}))
	set.Add(NewRecord(1<<46, fields, []string{"Anna Berg", "anna.berg@example.com"}))
	if pairs := set.suggested(t, set.Learn()); len(pairs) != 1 || pairs[0].Low != 1<<46 || pairs[0].High != math.MaxInt64 {
		t.Errorf("got %v", pairs)
	}
}

func TestACrowdOfEqualRecordsCostsEachOnlyAFewPairs(t *testing.T) {
	const crowd = 3000
	set := setOf([]string{"name", "city"}, rowsOf(slices.Repeat([]string{"Guest|Unknown"}, crowd)...))
	set.index.Seal()
	for _, record := range set.records {
		if count := len(set.index.candidates(record)); count == 0 || count > mostCandidates {
			t.Fatalf("record %d has %d candidates", record.ID, count)
		}
	}
}
