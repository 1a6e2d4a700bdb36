package deliver_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/hubtest"
)

const twoPeople = `
shapes:
  Address: {fields: {street: text, city: text}}
  Phone: {fields: {number: text}}
  Card: {fields: {kind: text, level: text}, keys: [{fields: [kind]}]}
  Customer:
    fields:
      name: text
      note: text
      address: {ref: Address, owned: true}
      phones: {ref: Phone, owned: true, list: true}
      cards: {ref: Card, owned: true, list: true}
integrations:
  crm: {shapes: {Customer: {subscribe: HELD, sees: ALL}}}
  erp: {shapes: {Customer: {subscribe: HELD, sees: ALL}}}
  shop: {shapes: {Customer: {subscribe: HELD, sees: ALL}}}`

var peopleWhoMayLoseTheirAddress = strings.Replace(twoPeople, "ref: Address,", "ref: Address, authority: {rejectEmptyValues: false},", 1)

var peopleSystems = []string{"crm", "erp", "shop"}

// Two people are merged by mistake and parted again, while systems that keep both copies edit them, resend them and lag behind.
func TestEachSideHasItsLastEditsOnceWrongMergesAreTakenBack(t *testing.T) {
	s := script{hubtest.Start(t, twoPeople, hubtest.FakeClock), t}
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		m := newMixUp(s, seed)
		for range 30 {
			m.step()
		}
		m.check()
	}
}

func TestAnEchoAfterAMergeIsTakenBackOutdatesNoRemovalOfAPart(t *testing.T) {
	for _, arrivals := range [][]string{{"crm", "erp"}, {"erp", "crm"}} {
		for side := range 2 {
			m := newMixUp(script{hubtest.Start(t, peopleWhoMayLoseTheirAddress, hubtest.FakeClock), t}, 1)
			m.mergeOrPart()
			m.quieten()
			edit, editedAt := fmt.Sprintf(`{"externalId": %q, "address": null}`, m.ids[side]), m.now()
			m.owed["erp"] = []func(){func() { m.Send("erp", "Customer", edit, editedAt) }}
			m.send("crm", m.ids[side])
			m.mergeOrPart()
			for _, system := range arrivals {
				m.catchUp(system)
			}
			m.Record(m.hiveIDs[side], "data").At("[data.address.city]").Is("[]")
		}
	}
}

type person map[string]string

var personsPaths = map[string]string{
	"name": "name", "note": "note", "street": "address.street", "city": "address.city", "phone": "phones.0.number", "level": "cards.0.level",
}

// mixUp is one seed's story. A person has one ID in all systems.
type mixUp struct {
	script
	seed    uint64
	dice    *rand.Rand
	ids     [2]string
	hiveIDs [2]string
	truth   map[string]person
	copies  map[string]map[string]person // by system and ID
	// owed has each system's messages that are on their way, in order.
	owed     map[string][]func()
	isMerged bool
	story    []string
}

func newMixUp(s script, seed uint64) *mixUp {
	m := &mixUp{script: s, seed: seed, dice: rand.New(rand.NewPCG(seed, 1)), truth: map[string]person{}, copies: map[string]map[string]person{}, owed: map[string][]func(){}}
	for _, system := range peopleSystems {
		m.copies[system] = map[string]person{}
	}
	for i, letter := range []string{"A", "B"} {
		id := fmt.Sprint(letter, seed)
		m.ids[i], m.truth[id] = id, person{}
		for field := range personsPaths {
			m.truth[id][field] = field + letter
		}
		m.copies["erp"][id] = maps.Clone(m.truth[id])
		m.hiveIDs[i] = m.Put("erp", "Customer", m.dataOf("erp", id), m.now())
		for _, system := range []string{"crm", "shop"} {
			m.Put(system, "Customer", fmt.Sprintf(`{"hiveId": %q, "externalId": %q}`, m.hiveIDs[i], id))
			m.copies[system][id] = person{}
		}
	}
	m.quieten()
	m.story = nil
	return m
}

func (m *mixUp) tell(format string, args ...any) {
	m.story = append(m.story, fmt.Sprintf(format, args...))
}

func (m *mixUp) step() {
	system, id := peopleSystems[m.dice.IntN(3)], m.ids[m.dice.IntN(2)]
	switch roll := m.dice.IntN(100); {
	case roll < 30:
		for _, field := range [][]string{{"name"}, {"note"}, {"street"}, {"street", "city"}, {"phone"}, {"level"}}[m.dice.IntN(6)] {
			edit := fmt.Sprint(field, id[:1], len(m.story))
			m.copies[system][id][field], m.truth[id][field] = edit, edit
		}
		m.send(system, id)
	case roll < 50:
		m.send(system, id)
	case roll < 75:
		m.pull(system)
	default:
		m.mergeOrPart()
	}
	if m.dice.IntN(100) < 60 {
		m.catchUp(system)
	}
}

func (m *mixUp) mergeOrPart() {
	if m.isMerged = !m.isMerged; m.isMerged {
		m.merge(m.hiveIDs[0], m.hiveIDs[1])
	} else {
		m.unmerge(m.hiveIDs[1])
	}
	m.tell("merged: %t", m.isMerged)
}

func (m *mixUp) dataOf(system, id string) string {
	held := m.copies[system][id]
	data, _ := json.Marshal(hubtest.Vars{
		"externalId": id, "name": held["name"], "note": held["note"], "address": hubtest.Vars{"street": held["street"], "city": held["city"]},
		"phones": []hubtest.Vars{{"number": held["phone"]}}, "cards": []hubtest.Vars{{"kind": "bonus", "level": held["level"]}},
	})
	return string(data)
}

func (m *mixUp) send(system, id string) {
	data, stamp, number := m.dataOf(system, id), m.now(), len(m.story)
	m.tell("%s writes %d: %s %v", system, number, id, m.copies[system][id])
	m.owed[system] = append(m.owed[system], func() {
		m.tell("  %d arrives: %s", number, m.Send(system, "Customer", data, stamp).At("objects.#.fields.#.verdict").Raw)
	})
}

func (m *mixUp) catchUp(system string) {
	for _, arrive := range m.owed[system] {
		arrive()
	}
	m.owed[system] = nil
}

func (m *mixUp) pull(system string) (hadAny bool) {
	m.now()
	claimed := m.claim(system)
	for i := range claimed.Array() {
		delivery := claimed.At(fmt.Sprint(i))
		data := delivery.At("payload.data")
		for _, id := range data.Get("externalId").Array() {
			for field, path := range personsPaths {
				m.copies[system][id.Str][field] = data.Get(path).Str
			}
			m.tell("%s stores %s %v", system, id.Str, m.copies[system][id.Str])
			if m.dice.IntN(100) < 30 {
				m.send(system, id.Str)
			}
		}
		m.ack(delivery)
		hadAny = true
	}
	return hadAny
}

func (m *mixUp) quieten() {
	for round, hadAny := 0, true; hadAny; round++ {
		if hadAny = false; round == mostRounds {
			m.t.Fatalf("seed %d: traffic does not stop", m.seed)
		}
		for _, system := range peopleSystems {
			m.catchUp(system)
		}
		for _, system := range peopleSystems {
			hadAny = m.pull(system) || hadAny
		}
	}
}

func (m *mixUp) check() {
	if m.isMerged {
		m.mergeOrPart()
	}
	m.quieten()
	for _, system := range peopleSystems {
		for _, id := range m.ids {
			if held := m.copies[system][id]; !maps.Equal(held, m.truth[id]) {
				m.t.Errorf("seed %d: %s has %v, and not %v\n%s", m.seed, system, held, m.truth[id], strings.Join(m.story, "\n"))
				return
			}
		}
	}
}
