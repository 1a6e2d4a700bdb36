package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/xslices"
)

// mostBrowsed is how many records a Browser holds in memory.
const mostBrowsed = 100_000

// Browser follows references in both directions, among whole records as they stood at one moment.
type Browser struct {
	snapshot *snapshot
	caller   Caller
	loaded   map[model.RecordID]*model.Record
}

// BrowsedConfig returns the published configuration to a caller who may Browse.
func (h *Hub) BrowsedConfig(ctx context.Context, caller Caller) (*config.Config, error) {
	if err := caller.mayBrowse(); err != nil {
		return nil, err
	}
	return h.currentConfig(ctx)
}

func (c Caller) mayBrowse() error { return c.require("read whole records", Admin, Analyst) }

// Browse runs browse, which was made for one configuration and begins with one question.
func (h *Hub) Browse(ctx context.Context, caller Caller, cfg *config.Config, first RecordQuestion, browse func(*Browser) (string, error)) (string, error) {
	if err := caller.mayBrowse(); err != nil {
		return "", err
	}
	return answerInTurn(ctx, h, caller, first, func(s *snapshot) (string, error) {
		if s.config.Version != cfg.Version {
			return "", fault.New(fault.Unavailable, "A new configuration was published during the request. Send it again.")
		}
		return loadAtOnce(s, func() (string, error) { return browse(&Browser{s, caller, map[model.RecordID]*model.Record{}}) })
	})
}

// HiveID returns a record's hiveId.
func (b *Browser) HiveID(id model.RecordID) string { return b.snapshot.hub.hiveIDs.Format(id) }

// Integration returns the integration with a key, or refuses the key.
func (b *Browser) Integration(key string) (*config.Integration, error) {
	return IntegrationNamed(b.snapshot.config, key)
}

// Page returns one page of the records that a question asks for.
func (b *Browser) Page(question RecordQuestion, request PageRequest) (IDPage, error) {
	return b.snapshot.page(b.caller, question, request)
}

// Count returns how many records a question asks for.
func (b *Browser) Count(question RecordQuestion) (int, error) {
	return b.snapshot.count(b.caller, question)
}

// ReferrerPages is Page for each target, among the records that refer to it in a field.
func (b *Browser) ReferrerPages(question RecordQuestion, request PageRequest, field *config.Field, targets []model.RecordID) ([]IDPage, error) {
	checked, err := b.snapshot.pageQuestion(b.caller, question, request)
	if err != nil {
		return nil, err
	}
	pages, err := b.snapshot.ReferrerPages(checked, store.Referred{Field: field, Targets: targets})
	return lookUpEach(pages, targets), err
}

// ReferrerCounts is Count for each target, among the records that refer to it in a field.
func (b *Browser) ReferrerCounts(question RecordQuestion, field *config.Field, targets []model.RecordID) ([]int, error) {
	selection, _, err := b.snapshot.selection(b.caller, question)
	if err != nil {
		return nil, err
	}
	counts, err := b.snapshot.ReferrerCounts(selection, store.Referred{Field: field, Targets: targets})
	return lookUpEach(counts, targets), err
}

func lookUpEach[ID comparable, T any](byID map[ID]T, ids []ID) []T {
	return xslices.Map(ids, func(id ID) T { return byID[id] })
}

// Load returns the records that have these numbers, each once.
func (b *Browser) Load(ids []model.RecordID) ([]*model.Record, error) {
	ids = xslices.SortedSet(slices.Clone(ids))
	missing := slices.DeleteFunc(slices.Clone(ids), func(id model.RecordID) bool { return b.loaded[id] != nil })
	if len(b.loaded)+len(missing) > mostBrowsed {
		return nil, fault.New(fault.TooLarge, "One field of a query reaches at most %d records. Ask for smaller pages.", mostBrowsed)
	}
	records, err := b.snapshot.Records(missing)
	for _, record := range records {
		b.loaded[record.ID] = record
	}
	return slices.DeleteFunc(lookUpEach(b.loaded, ids), func(record *model.Record) bool { return record == nil }), err
}
