package deliver_test

import (
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

var (
	firstSeed = flag.Uint64("first-seed", 1, "the simulation's first seed")
	seedCount = flag.Uint64("seeds", 40, "how many seeds the simulation runs")
)

// No key joins records, so every duplicate must be prevented by IDs alone. A label names the real thing, and never changes.
const simulatedCompany = `
shapes:
  Product:
    fields:
      label: text
      name: text
      colour: text
      price: {type: text, authority: {strategy: SELECTED_SOURCE, source: erp}}
  Line: {fields: {label: text, quantity: text}}
  Order:
    fields: {label: text, note: text, product: {ref: Product}, lines: {ref: Line, list: true, owned: true}}
    deletedBy: [erp]
integrations:
  crm: {shapes: {Product: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}}}
  erp: {shapes: {Product: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}}}
  shop: {shapes: {Product: {subscribe: ALL, sees: ALL}, Order: {subscribe: ALL, sees: ALL}}}`

const (
	stepsInSeed = 120
	// seedsOnHub share a database, which costs more to make than a seed to run. Each leaves nothing under way.
	seedsOnHub   = 20
	mostRounds   = 60
	leaseInSeeds = 10 * time.Second
)

var admin = hub.Caller{Role: hub.Admin, Name: "simulation"}

// When people stop editing, traffic stops and nothing exists twice. If all systems stamp their messages and send them in order,
// each then has every record with the last edit in it. Run many seeds with -seeds 10000, and one again with -first-seed N -seeds 1.
func TestSystemsAgreeOnceEditingStops(t *testing.T) {
	seen := map[string]int{}
	end := *firstSeed + *seedCount
	for first, next := *firstSeed, uint64(0); first < end; first = next {
		last := min(first+seedsOnHub, end)
		next = last
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			site := openSite(t)
			for seed := first; seed < last; seed++ {
				next = seed + 1 // A failure ends this hub, and a new one goes on from there.
				newSimulation(site, seed, seen).run()
			}
			if findings, err := hub.Check(t.Context(), site.options.Database); err != nil || findings.ProblemCount > 0 {
				t.Errorf("the database is not sound: %v %v", findings.Problems, err)
			}
		})
	}
	t.Log(seen)
	for _, event := range []string{"CREATE", "UPDATE", "DELETE", "MERGE", "NOTICE", "WAITING", "ECHO", "OUTRANKED", "lost acknowledgement", "restart"} {
		if seen[event] == 0 && *seedCount >= seedsOnHub {
			t.Errorf("no seed came to a %s", event)
		}
	}
}

// In these seeds a system stores a twin's delivery after its lease has ended and the twin was merged.
func TestALateStoreOfATwinsDeliveryStaysAnEcho(t *testing.T) {
	site := openSite(t)
	for _, seed := range []uint64{1115, 3264, 5832} {
		newSimulation(site, seed, map[string]int{}).run()
	}
}

// site is a real hub on a fake clock.
type site struct {
	t       *testing.T
	hub     *hub.Hub
	options hub.Options
	clock   atomic.Int64
}

func openSite(t *testing.T) *site {
	s := &site{t: t}
	s.clock.Store(time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC).UnixMicro())
	s.options = hub.Options{Database: storetest.NewDatabase(t), Now: s.now, Logger: slog.New(slog.NewTextHandler(t.Output(), nil))}
	s.open()
	t.Cleanup(func() { testkit.Must(s.t, s.hub.Close()) })
	_, err := s.hub.Apply(t.Context(), admin, []byte(simulatedCompany), hub.PublishOptions{}, false)
	testkit.Must(s.t, err)
	return s
}

func (s *site) now() time.Time { return time.UnixMicro(s.clock.Load()).UTC() }

func (s *site) open() {
	var err error
	s.hub, err = hub.Open(s.t.Context(), s.options)
	testkit.Must(s.t, err)
}

// simulation is one seed's story.
type simulation struct {
	*site
	seed    uint64
	dice    *rand.Rand
	systems []*system
	// isOrderly is set if all systems stamp their messages and send them in order.
	isOrderly bool
	// truth has each thing, by its label, with the last edits that count.
	truth   map[string]*thing
	counter int
	story   []string
	seen    map[string]int
	// isStirred is set once a message may be waiting.
	isStirred bool
}

func newSimulation(site *site, seed uint64, seen map[string]int) *simulation {
	s := &simulation{site: site, seed: seed, dice: rand.New(rand.NewPCG(seed, 0)), truth: map[string]*thing{}, seen: seen}
	s.isOrderly = !s.chance(25)
	for _, key := range []string{"crm", "erp", "shop"} {
		s.systems = append(s.systems, &system{
			simulation: s, key: key, rows: map[string]*row{}, done: map[string]hub.Acknowledgement{},
			echoes: pick(s, []int{0, 50, 100, 100}), losesAcknowledgements: pick(s, []int{0, 20, 60}), sendsWholeRows: s.chance(70),
			stamps: s.isOrderly || s.chance(50), shuffles: !s.isOrderly && s.chance(50),
		})
	}
	return s
}

func (s *simulation) chance(percent int) bool { return s.dice.IntN(100) < percent }

func pick[T any](s *simulation, choices []T) T { return choices[s.dice.IntN(len(choices))] }

// fresh returns a text that nothing has had. So no edit returns to a value, which could not be told from an echo.
func (s *simulation) fresh(kind string) string {
	s.counter++
	return fmt.Sprintf("%s%d.%d", kind, s.seed, s.counter)
}

func (s *simulation) tell(format string, args ...any) {
	s.story = append(s.story, s.now().Format("04:05.000 ")+fmt.Sprintf(format, args...))
}

func (s *simulation) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("seed %d (orderly: %t): %s\n%s", s.seed, s.isOrderly, fmt.Sprintf(format, args...), strings.Join(s.story, "\n"))
}

func (s *simulation) pass(duration time.Duration) {
	s.clock.Add(duration.Microseconds())
	if s.isStirred && duration >= time.Second {
		testkit.Must(s.t, s.hub.CatchUp(s.t.Context()))
	}
}

func (s *simulation) run() {
	for range stepsInSeed {
		s.step()
	}
	s.quieten()
	s.checkNothingIsTwice()
	if s.isOrderly {
		s.checkAllHaveTheLastEdits()
	}
	s.seen["seed"]++
}

func (s *simulation) step() {
	s.pass(time.Duration(1+s.dice.IntN(200)) * time.Millisecond)
	switch system, roll := pick(s, s.systems), s.dice.IntN(1000); {
	case roll < 180:
		system.edit()
	case roll < 440:
		system.send()
	case roll < 620:
		system.claim()
	case roll < 820:
		system.store()
	case roll < 955:
		system.acknowledge(s.chance(system.losesAcknowledgements))
	case roll < 998:
		s.pass(pick(s, []time.Duration{2 * time.Second, leaseInSeeds, leaseInSeeds, 70 * time.Second}))
	default:
		s.tell("the hub restarts")
		s.seen["restart"]++
		testkit.Must(s.t, s.hub.Close())
		s.open()
	}
}

// quieten lets the systems work on, with nobody editing, until even a long wait brings nothing.
func (s *simulation) quieten() {
	s.tell("editing stops")
	for round, isQuiet := 0, false; ; round++ {
		if round == mostRounds {
			s.fail("traffic does not stop")
		}
		hasWorked := false
		for _, system := range s.systems {
			hasWorked = system.work() || hasWorked
		}
		if !hasWorked && isQuiet {
			return
		}
		if isQuiet = !hasWorked; isQuiet {
			s.pass(2 * time.Minute)
		}
		testkit.Must(s.t, s.hub.CatchUp(s.t.Context()))
	}
}

func (s *simulation) checkNothingIsTwice() {
	for _, label := range slices.Sorted(maps.Keys(s.truth)) {
		thing, records := s.truth[label], map[string]bool{}
		for _, system := range s.systems {
			rows := system.rowsLabelled(label)
			if len(rows) != 1 && !thing.isDeleted || len(rows) != 0 && thing.isDeleted && s.isOrderly || len(rows) > 1 {
				s.fail("%s has %s %d times", system.key, label, len(rows))
			}
			for _, row := range rows {
				record, err := s.hub.RecordByExternalID(s.t.Context(), admin, system.key, thing.shape, row.id)
				if testkit.Must(s.t, err); record == nil {
					s.fail("the hub does not know %s's %s", system.key, row.id)
				}
				records[record.HiveID] = true
				if lines := row.lineLabels(); len(lines) != len(slices.Compact(slices.Sorted(slices.Values(lines)))) {
					s.fail("%s has a line of %s twice: %v", system.key, label, lines)
				}
			}
		}
		if len(records) > 1 {
			s.fail("the hub has %s as %v", label, records)
		}
	}
}

func (s *simulation) checkAllHaveTheLastEdits() {
	for _, system := range s.systems {
		for _, id := range slices.Sorted(maps.Keys(system.rows)) {
			row := system.rows[id]
			if got, want := system.describe(row), s.truth[row.fields["label"]].describe(); got != want {
				s.fail("%s has %s, and not %s", system.key, got, want)
			}
		}
	}
}

func (s *simulation) noteFate(message *model.Message) {
	s.seen[message.Status.String()]++
	s.isStirred = s.isStirred || message.Status == model.Waiting
	var verdicts []string
	for _, object := range message.Objects {
		for _, field := range object.Fields {
			s.seen[field.Verdict.String()]++
			verdicts = append(verdicts, field.Verdict.String())
		}
	}
	s.tell("  %d is %s %v", message.ID, message.Status, verdicts)
	if message.Status == model.Rejected {
		s.fail("a message was rejected: %v", message.Problems)
	}
}
