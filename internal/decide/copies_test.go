package decide_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

const (
	firstCopy  = `{"externalId": "a", "name": "Bob", "address": {"city": "Bonn"}}`
	secondCopy = `{"externalId": "b", "name": "Robert", "address": {"city": "Köln"}}`
)

// mergedCopies has an admin merge two of the ERP's customers.
func mergedCopies(s *script, options ...func(*model.Meta)) stored {
	kept := s.put("erp", "Customer", firstCopy, options...)
	s.merge(kept, s.put("erp", "Customer", secondCopy, options...))
	return kept
}

func TestNeitherOfTwoMergedCopiesUndoesAnotherSystemsEdit(t *testing.T) {
	for name, options := range map[string][]func(*model.Meta){"plain": nil, "snapshot": {snapshot}} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, nil)
			customer := mergedCopies(s, options...)
			s.put("shop", "Customer", `{"hiveId": "`+customer.hiveID()+`", "name": "Rob", "address": {"city": "Ulm"}}`)
			for range 2 {
				s.put("erp", "Customer", firstCopy, options...).has(`{"name": "Rob", "address": {"city": "Ulm"}}`)
				s.put("erp", "Customer", secondCopy, options...).has(`{"name": "Rob", "address": {"city": "Ulm"}}`)
			}

			s.put("erp", "Customer", `{"externalId": "b", "name": "Rob"}`, options...)
			s.put("erp", "Customer", firstCopy, options...).has(`{"name": "Rob", "address": {"city": "Ulm"}}`)
			s.send("erp", "Customer", `{"externalId": "a", "name": "Bobby"}`, options...).wants("name", model.Written)
		})
	}
}

func TestACopyThatTakesTheOthersOldValueMakesAnEdit(t *testing.T) {
	s := newScript(t, nil)
	s.put("shop", "Customer", `{"hiveId": "`+mergedCopies(s).hiveID()+`", "name": "Rob"}`)

	s.send("erp", "Customer", `{"externalId": "a", "name": "Robert"}`).wants("name", model.Written)
}

func TestNeitherOfTwoMergedCopiesBringsBackItsListOfParts(t *testing.T) {
	s := newScript(t, nil)
	const first, second = `{"externalId": "a", "lines": [{"quantity": 1}]}`, `{"externalId": "b", "lines": [{"quantity": 2}]}`
	order := s.put("erp", "Order", first)
	s.merge(order, s.put("erp", "Order", second))
	s.put("shop", "Order", `{"hiveId": "`+order.hiveID()+`", "lines": [{"quantity": 3}]}`)

	for _, resent := range []string{first, second, first} {
		s.put("erp", "Order", resent).has(`{"lines": [{"quantity": 3}]}`)
	}
}

func TestBetweenItsOwnCopiesASendersLaterMessageCountsButNotItsLaterRow(t *testing.T) {
	s := newScript(t, nil)
	mergedCopies(s)

	s.send("erp", "Customer", firstCopy, snapshot).wants("name", model.Echo)
	s.send("erp", "Customer", firstCopy).wants("name", model.Written)
}

func TestTheRowOfTheCopyThatIsLeftReplacesWhatTheOtherSaid(t *testing.T) {
	for name, remove := range map[string]func(*script){
		"deleted": func(s *script) {
			mergedCopies(s, snapshot)
			s.put("erp", "Customer", `{"externalId": "b", "isDeleted": true}`)
		},
		"merged by its system": func(s *script) {
			s.put("erp", "Customer", firstCopy, snapshot)
			s.put("erp", "Customer", secondCopy, snapshot)
			s.put("erp", "Customer", `{"externalId": ["a", "b"]}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, with{"erp": "merges: true"})
			remove(s)
			s.put("shop", "Customer", `{"externalId": {"integrationKey": "erp", "id": "a"}, "address": {"city": "Ulm"}}`)

			s.put("erp", "Customer", firstCopy, snapshot).has(`{"name": "Bob", "address": {"city": "Ulm"}}`)
		})
	}
}

func TestTwoIDsOfOneCopyShareWhatItSaid(t *testing.T) {
	s := newScript(t, nil)
	customer := s.put("erp", "Customer", `{"externalId": ["a", "b"]}`)
	s.put("erp", "Customer", firstCopy)
	s.put("erp", "Customer", secondCopy)
	s.put("shop", "Customer", `{"hiveId": "`+customer.hiveID()+`", "name": "Rob"}`)

	s.send("erp", "Customer", firstCopy).wants("name", model.Written)
}

func TestAFieldKeepsTheWordOfAHundredCopiesAtMost(t *testing.T) {
	s := newScript(t, nil)
	kept := s.put("crm", "Customer", `{"externalId": "c", "name": "Bob"}`)
	for id := range 110 {
		s.merge(kept, s.put("erp", "Customer", fmt.Sprintf(`{"externalId": %d, "name": "Bob %[1]d"}`, id)))
	}

	equal(t, "claims", len(kept.record().Cell(s.world.Config.Shape("Customer").Field("name").ID).Claims), 101)
}

func TestJudgingAMergedRecordAgainChangesNothing(t *testing.T) {
	forEachStrategy(t, func(t *rapid.T, cfg *config.Config) {
		s, givesIDs := startThings(t, cfg, 2), drawGivers(t)
		words := drawWords(t, nil, 2, givesIDs)
		s.say(words...)
		s.merge(s.byCode["1"], s.byCode["2"])
		words = append(words, drawWords(t, words, 2, givesIDs)...)
		s.say(words...)

		for id := range s.world.LastRecordID {
			if record := s.world.Record(id + 1); record.MergedInto == 0 {
				var fields []config.FieldID
				for _, cell := range record.Cells {
					fields = append(fields, cell.Field)
				}
				equal(t, "what changed", fmt.Sprint(s.world.Redecide(record.ID, fields, "admin")), "[]")
			}
		}
	})
}

func TestASenderWithNoIDsHasOneCopyOfAMergedRecord(t *testing.T) {
	for name, say := range map[string]func(*script, string){
		"a row":       func(s *script, data string) { s.put("erp", "Customer", data, snapshot) },
		"a message":   func(s *script, data string) { s.put("erp", "Customer", data) },
		"a reference": func(s *script, data string) { s.put("erp", "Order", `{"externalId": 1, "customer": `+data+`}`) },
	} {
		for _, resent := range [][2]string{{"Bob", "Robert"}, {"Robert", "Bob"}} {
			for _, id := range []string{"null", `"e"`} {
				t.Run(fmt.Sprint(name, " of ", resent[0], " under ", id), func(t *testing.T) {
					s := newScript(t, nil)
					kept, absorbed := s.put("crm", "Customer", `{"email": "b@x.org"}`), s.put("crm", "Customer", `{"phone": "1"}`)
					sayBoth := func() {
						say(s, `{"email": "b@x.org", "name": "Bob"}`)
						say(s, `{"phone": "1", "name": "Robert"}`)
					}
					sayBoth()
					s.put("shop", "Customer", `{"phone": "1", "name": "Rob"}`)
					sayBoth()
					s.merge(kept, absorbed)

					const named = `{"email": "b@x.org", "phone": "1", "name": %q}`
					first := "Rob"
					if resent[0] == "Bob" && name != "a row" {
						first = "Bob" // It is not what the sender said last.
					}
					for range 2 {
						say(s, fmt.Sprintf(`{"externalId": %s, "phone": "1", "name": %q}`, id, resent[0]))
						kept.has(named, first)
					}
					say(s, fmt.Sprintf(`{"externalId": %s, "phone": "1", "name": %q}`, id, resent[1]))
					kept.has(named, resent[1])
				})
			}
		}
	}
}

func TestAnObjectUnderBothIDsSpeaksForBothCopies(t *testing.T) {
	const both = `{"externalId": ["a", "b"], "name": "Robert"}`
	for name, speak := range map[string]func(*script){
		"in a row that repeats one": func(s *script) { s.put("erp", "Customer", both, snapshot) },
		"for the second time": func(s *script) {
			s.put("erp", "Customer", `{"externalId": ["a", "b"], "name": "Bob"}`)
			s.put("erp", "Customer", firstCopy, snapshot)
			s.put("erp", "Customer", both)
		},
		"before a late message of one": func(s *script) {
			s.put("erp", "Customer", both)
			s.put("erp", "Customer", firstCopy, at(1))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, nil)
			customer := mergedCopies(s)
			speak(s)
			s.put("shop", "Customer", `{"hiveId": "`+customer.hiveID()+`", "name": "Rob"}`)

			s.send("erp", "Customer", `{"externalId": "a", "name": "Robert"}`).wants("name", model.Stale)
		})
	}
}

func TestARowUnderBothIDsIsARepeatThatCanExpire(t *testing.T) {
	s := newScript(t, nil)
	mergedCopies(s)
	for range 2 {
		s.put("erp", "Customer", `{"externalId": ["a", "b"], "name": "Robert"}`, snapshot)
	}

	revisions := s.world.Changes().Revisions
	equal(t, "is a repeat", revisions[len(revisions)-1].IsRepeat, true)
}

func TestACopyThatLeavesARecordIsStillOneCopy(t *testing.T) {
	const row = `{"externalId": "e", "phone": "555-0101", "name": "Robert", "address": {"city": "Köln"}}`
	for name, leave := range map[string]func(*script) stored{
		"by a split": func(s *script) stored {
			s.put("crm", "Customer", `{"externalId": "c", "phone": "555-0101"}`)
			return s.put("erp", "Customer", row, at(2)).split("erp", "e")
		},
		"with an absorbed record": func(s *script) stored {
			absorbed := s.put("crm", "Customer", `{"externalId": "c", "phone": "555-0101"}`)
			s.merge(s.put("crm", "Customer", `{"externalId": "d"}`), absorbed)
			s.put("erp", "Customer", row, at(2))
			return absorbed.unmerge()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, nil)
			customer := leave(s)
			s.put("erp", "Customer", `{"externalId": "e", "name": "Bob", "address": {"city": "Bonn"}}`, at(1))
			s.put("shop", "Customer", `{"hiveId": "`+customer.hiveID()+`", "name": "Rob", "address": {"city": "Ulm"}}`, at(3))

			s.put("erp", "Customer", row, at(4)).has(`{"phone": "555-0101", "name": "Rob", "address": {"city": "Ulm"}}`)
		})
	}
}
