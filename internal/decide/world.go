package decide

import (
	"cmp"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// Source is the stored state that a World begins from. Each method leaves out what does not exist.
type Source interface {
	Records(ids []model.RecordID) ([]*model.Record, error)
	Identities(identities []model.Identity) (map[model.Identity]model.RecordID, error)
	KeyHolders(digests []model.KeyDigest) (map[model.KeyDigest]model.KeyHolder, error)
	// Referrers returns the records that have a link to target.
	Referrers(target model.RecordID) ([]model.RecordID, error)
	// Journal returns all of a record's revisions, oldest first.
	Journal(id model.RecordID) ([]*model.Revision, error)
	IsJournalLonger(id model.RecordID, than int) (bool, error)
	// EachRevisionQuoting visits at least the revisions that hold any of these external IDs or key marks, each with its record's shape.
	// For an ID such as "1" that is most of them. visit must not call the Source.
	EachRevisionQuoting(identifiers []string, visit func(*model.Revision, config.ShapeID)) error
	Feeds(keys []model.FeedKey) ([]*model.Feed, error)
	// LastLeasedCreate returns, of the CREATEs that were leased by a moment and still are now, the one whose lease ends last.
	LastLeasedCreate(subscriber config.IntegrationID, shape config.ShapeID, leasedBy, now model.Instant) (*model.Feed, error)
	// FirstWaiting returns, for each token, the earliest waiting message that has it among its gaps.
	FirstWaiting(tokens []model.Token) (map[model.Token]model.MessageID, error)
}

// World is the stored state with the effect of every step so far laid over it.
//
// If the Source fails, the World goes on as if nothing had been found, and Err reports it:
// whatever was decided is then void.
type World struct {
	Config  *config.Config
	HiveIDs model.HiveIDs
	// LastRecordID and Clock are the latest number and moment handed out.
	LastRecordID model.RecordID
	Clock        model.Instant
	// HasErasures is set if any record was ever erased. Only then is an ID that finds nothing tried in its sealed form.
	HasErasures bool

	source     Source
	err        error
	records    map[model.RecordID]*slot
	identities index[model.Identity, model.RecordID]
	keys       index[model.KeyDigest, keyEntry]
	changed    []*slot
	revisions  []*model.Revision
	tokens     []model.Token
	// referrers adds to the Source's. It may list too many.
	referrers map[model.RecordID][]model.RecordID

	lastStoredID model.RecordID
	feeds        map[model.FeedKey]*feedSlot
	changedFeeds []*model.Feed
	lastLeased   map[subscriberShape]*model.Feed
	queues       queues
}

// slot is a record's place in the World.
type slot struct {
	record    *model.Record // nil if there is none
	stored    *model.Record // as the Source has it, once it is changed; nil if it is new
	isChanged bool
	revisions []*model.Revision
	lastSaid  map[senderField]model.MessageID // nil until it is asked for
}

type keyEntry struct {
	model.KeyHolder
	shape config.ShapeID
}

// NewWorld returns a World in which nothing has happened yet.
func NewWorld(source Source, cfg *config.Config, hiveIDs model.HiveIDs, lastRecordID model.RecordID, clock model.Instant, hasErasures bool) *World {
	return &World{
		Config: cfg, HiveIDs: hiveIDs, LastRecordID: lastRecordID, Clock: clock, HasErasures: hasErasures, source: source, lastStoredID: lastRecordID,
		records: map[model.RecordID]*slot{}, referrers: map[model.RecordID][]model.RecordID{},
	}
}

// Err returns the Source's first error.
func (w *World) Err() error { return w.err }

// Tick returns a moment later than all that were handed out before.
func (w *World) Tick() model.Instant {
	w.Clock++
	return w.Clock
}

// Record returns the record with this number, or nil. The caller must not change it.
func (w *World) Record(id model.RecordID) *model.Record {
	if id == 0 {
		return nil
	}
	if w.records[id] == nil {
		w.LoadRecords([]model.RecordID{id})
	}
	return w.records[id].record
}

// Survivor returns the record with this number or, if it was absorbed, the one that was kept.
func (w *World) Survivor(id model.RecordID) *model.Record {
	record := w.Record(id)
	for record != nil && record.MergedInto != 0 {
		record = w.Record(record.MergedInto)
	}
	return record
}

func (w *World) survivors(ids []model.RecordID) []*model.Record {
	w.LoadRecords(ids)
	records := make([]*model.Record, len(ids))
	for i, id := range ids {
		records[i] = w.Survivor(id)
	}
	return xslices.Distinct(records)
}

// named is Survivor for a hiveId as it was written.
func (w *World) named(hiveID string) *model.Record {
	if hiveID == "" {
		return nil
	}
	id, _ := w.HiveIDs.Parse(hiveID)
	return w.Survivor(id)
}

// LoadRecords fetches in one call those of the records that are not here yet.
func (w *World) LoadRecords(ids []model.RecordID) {
	var missing []model.RecordID
	for _, id := range ids {
		if id != 0 && w.records[id] == nil {
			w.records[id] = &slot{}
			missing = append(missing, id)
		}
	}
	for _, record := range ask(w, missing, w.source.Records) {
		w.records[record.ID].record = record
	}
}

// Identified returns the record that has this identity, or nil.
func (w *World) Identified(identity model.Identity) *model.Record {
	id := w.holderOf(identity)
	if id == 0 && w.HasErasures {
		id = w.holderOf(w.sealed(identity))
	}
	return w.Survivor(id)
}

func (w *World) holderOf(identity model.Identity) model.RecordID {
	if !w.identities.knows(identity) {
		w.askIdentities([]model.Identity{identity})
	}
	return w.identities.get(identity)
}

// LoadIdentities fetches at once all that Identified needs for these.
func (w *World) LoadIdentities(identities []model.Identity) {
	if w.askIdentities(identities); !w.HasErasures {
		return
	}
	var sealed []model.Identity
	for _, identity := range identities {
		if w.identities.get(identity) == 0 {
			sealed = append(sealed, w.sealed(identity))
		}
	}
	w.askIdentities(sealed)
}

func (w *World) askIdentities(identities []model.Identity) {
	for identity, id := range ask(w, w.identities.expect(identities), w.source.Identities) {
		w.identities.learn(identity, id)
	}
}

func (w *World) keyHolder(digest model.KeyDigest) model.KeyHolder {
	if !w.keys.knows(digest) {
		w.loadKeys([]model.KeyDigest{digest})
	}
	return w.keys.get(digest).KeyHolder
}

func (w *World) loadKeys(digests []model.KeyDigest) {
	for digest, holder := range ask(w, w.keys.expect(digests), w.source.KeyHolders) {
		w.keys.learn(digest, keyEntry{KeyHolder: holder})
	}
}

// Referrers returns the records that may have a value or a claim that refers to target.
func (w *World) Referrers(target model.RecordID) []*model.Record {
	ids, err := w.source.Referrers(target)
	w.note(err)
	ids = xslices.Distinct(append(ids, w.referrers[target]...))
	w.LoadRecords(ids)
	referrers := make([]*model.Record, 0, len(ids))
	for _, id := range ids {
		if record := w.Record(id); record != nil {
			referrers = append(referrers, record)
		}
	}
	return referrers
}

func ask[Question, Answer any](w *World, questions []Question, source func([]Question) (Answer, error)) (answer Answer) {
	if len(questions) > 0 && w.err == nil {
		answer, w.err = source(questions)
	}
	return answer
}

func (w *World) note(err error) { w.err = cmp.Or(w.err, err) }

// Stored returns a record as it was before this World's steps, or nil if they created it.
func (w *World) Stored(id model.RecordID) *model.Record {
	record := w.Record(id)
	if slot := w.records[id]; slot.isChanged {
		return slot.stored
	}
	return record
}

// SetLooping marks a record as looping, or lifts the mark.
func (w *World) SetLooping(record *model.Record, isLooping bool) {
	s := w.begin(model.Cause{})
	s.edit(record).record.IsLooping = isLooping
	s.settle()
}
