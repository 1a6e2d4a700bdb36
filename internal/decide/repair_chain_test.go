package decide_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
)

// chain plays repairs, and any messages. Those that are refused change nothing, and are passed over.
type chain struct {
	*script
	t *rapid.T
}

// records returns the things, also the absorbed ones.
func (c chain) records() (all []stored) {
	for id := range c.world.LastRecordID {
		if c.world.Record(id+1).Owner == 0 {
			all = append(all, stored{c.script, id + 1})
		}
	}
	return all
}

func (c chain) drawRecord() stored {
	all := c.records()
	drawn := all[rapid.IntRange(0, len(all)-1).Draw(c.t, "place")]
	c.t.Log("record", drawn.id)
	return drawn
}

func (c chain) drawMessage() {
	n := rapid.IntRange(1, 3).Draw(c.t, "thing")
	sender, name := rapid.SampledFrom(senders).Draw(c.t, "sender"), `"code": "%d"`
	partners := []string{"", "", `{"code": "1"}`, `{"code": "2"}`}
	if sender != "shop" {
		partners = append(partners, "1", "2")
		name = rapid.SampledFrom([]string{`"externalId": %d`, `"externalId": %d, "code": "%[1]d"`, `"externalId": [%d, 1]`}).Draw(c.t, "name")
	}
	data := "{" + fmt.Sprintf(name, n) + maybe(c.t, "name", `"a"`, `"b"`) +
		maybe(c.t, "address", `{"city": "a"}`, `{"street": "b"}`) + maybe(c.t, "partner", partners...) + maybe(c.t, "isDeleted", "true", "false", "") + "}"
	result := c.send(sender, "Thing", data)
	c.t.Log(sender, data, result.Status, result.Record)
}

func (c chain) drawSteps() {
	c.put("crm", "Thing", `{"externalId": 1}`)
	since := c.world.Tick()
	send := func(*rapid.T) { c.drawMessage() }
	c.t.Repeat(map[string]func(*rapid.T){
		"send": send, "send more": send, "send still more": send,
		"merge":   func(*rapid.T) { _, _ = c.world.Merge(c.drawRecord().id, c.drawRecord().id, "admin") },
		"unmerge": func(*rapid.T) { _, _ = c.world.Unmerge(c.drawRecord().id, "admin") },
		"split": func(t *rapid.T) {
			_, _ = c.drawRecord().trySplit(rapid.SampledFrom(senders).Draw(t, "whose"), fmt.Sprint(rapid.IntRange(1, 3).Draw(t, "ID")))
		},
		"undo": func(t *rapid.T) { c.undo(rapid.SampledFrom(senders).Draw(t, "whose"), since) },
	})
}

func (c chain) state() (state string) {
	for _, thing := range c.records() {
		if record := thing.record(); record.ID == thing.id {
			var copies []string
			for _, held := range record.Copies {
				copies = append(copies, fmt.Sprint(held.Integration, ":", held.ExternalID, ":", held.IsDeleted))
			}
			state += fmt.Sprintln(thing.id, thing.hiveID(), record.IsDeleted, slices.Sorted(slices.Values(copies)), value.CanonicalJSON(thing.data()), thing.parts(false))
		}
	}
	return state
}

func TestAfterAnyRepairsAMergeCanBeTakenBack(t *testing.T) {
	testkit.SeedRapid(t)
	cfg := promiseConfig(t, config.LatestChange)
	rapid.Check(t, func(t *rapid.T) {
		c := chain{newScript(t, nil), t}
		c.world.Config = cfg
		c.drawSteps()
		c.put("erp", "Thing", `{"externalId": "other"}`)
		before, kept, absorbed := c.state(), c.drawRecord().record(), c.drawRecord().record()
		if kept == absorbed {
			return
		}
		c.merge(stored{c.script, kept.ID}, stored{c.script, absorbed.ID})
		if _, err := c.world.Unmerge(absorbed.ID, "admin"); err == nil {
			equal(t, "the things", "\n"+c.state(), "\n"+before)
		}
	})
}

func TestARecordThatRefersToItselfReturnsFromAMergeAsItWas(t *testing.T) {
	s := newScript(t, nil)
	s.world.Config = promiseConfig(t, config.LatestChange)
	thing := s.put("crm", "Thing", `{"externalId": 1, "code": "1", "partner": 1}`)
	s.put("shop", "Thing", `{"code": "1", "partner": {"code": "2"}}`)
	before := s.put("crm", "Thing", `{"externalId": 1, "partner": {"code": "1"}}`).data()

	s.merge(s.put("erp", "Thing", `{"externalId": 1}`), thing)
	thing.unmerge().has("%s", before)
}

func TestARecordThatOneMessageMergesAndDeletesStaysDeleted(t *testing.T) {
	s := newScript(t, with{"crm": "merges: true"})
	s.put("crm", "Customer", `{"externalId": 1}`)
	s.put("crm", "Customer", `{"externalId": 2, "isDeleted": true}`)
	deleted := s.put("crm", "Customer", `{"externalId": [1, 2], "isDeleted": true}`).isDeleted(true)

	s.merge(s.put("erp", "Customer", `{"externalId": 1}`), deleted)
	deleted.unmerge().isDeleted(true)
}

func TestARecordThatALateMessageMergesStaysLiveThroughLaterRepairs(t *testing.T) {
	s := newScript(t, with{"erp": "merges: true"})
	kept := s.put("erp", "Product", `{"externalId": 1, "sku": "a"}`)
	s.put("erp", "Product", `{"externalId": 2, "sku": "b"}`)
	s.last++
	receipt := decide.Receipt{Message: s.last, At: s.world.Tick()}
	s.put("pim", "Product", `{"sku": "b", "isDeleted": true}`).isDeleted(true)
	merging := model.Payload{Meta: model.Meta{IntegrationKey: "erp", Shape: "Product"}, Data: `{"externalId": [1, 2]}`}
	sent{s, s.world.Decide(decide.Parse(s.world.Config, merging), receipt)}.root().isDeleted(false)

	since := s.world.Tick()
	s.put("crm", "Product", `{"sku": "b", "name": "Junk"}`).is(kept)
	s.undo("crm", since)
	kept.isDeleted(false)
}

func TestAMergeThatOneMessageMakesDoesNotOutlastItsDeletion(t *testing.T) {
	s := newScript(t, with{"erp": "merges: true"})
	s.put("erp", "Product", `{"externalId": 1}`)
	s.put("erp", "Product", `{"externalId": 2, "sku": "b"}`)
	s.put("pim", "Product", `{"sku": "b", "isDeleted": true}`)
	deleted := s.put("erp", "Product", `{"externalId": [1, 2], "isDeleted": true}`).isDeleted(true)

	s.merge(s.put("crm", "Product", `{"externalId": 1}`), deleted)
	deleted.unmerge().isDeleted(true)
}
