package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// An order's row goes on naming its customer by the address of the day of the sale, and its product by an SKU that is long gone.
// Looked up afresh, these would move the order to a new and empty record.

// earlierTarget returns the record that a reference has led to so far, where its key values would now do harm: make
// that record a second time, or write its unchanged values into the key's next holder. Otherwise it returns nil.
// A snapshot also stays with a deleted record, and where no record would be made.
func (l *linker) earlierTarget(o *object) *model.Record {
	if o.parent == nil || o.hiveID != "" || len(o.identities) > 0 || len(o.digests) == 0 {
		return nil
	}
	referrer := l.firstFound(o.referrer())
	if referrer == nil {
		return nil
	}
	var holder model.RecordID
	var isShared bool
	for _, digest := range o.digests {
		holder, isShared = cmp.Or(holder, l.keyHolder(digest).Record), isShared || l.keyHolder(digest).IsShared
	}
	isSnapshot, wouldOverwrite := l.message.payload.Meta.IsSnapshot, holder != 0 && mayChange(o, l.Survivor(holder))
	wouldCreate := holder == 0 && !isShared && mayCreate(o)
	if !isSnapshot && !wouldOverwrite && !wouldCreate {
		return nil
	}
	earlier := l.earlierTargetsOf(referrer, o.node.Field)
	if earlier.has[holder] {
		return nil
	}
	switch target := earlier.all(o.digests); {
	case target == nil:
		return nil
	case holder == 0 && (isSnapshot || !target.IsDeleted), wouldOverwrite && l.isAsLastTime(o, referrer, target):
		return target
	case isSnapshot:
		return earlier.deleted(o.digests)
	default:
		return nil
	}
}

// mayChange reports whether an object has parts, or a value outside its keys that a record has not.
func mayChange(o *object, record *model.Record) bool {
	return slices.ContainsFunc(o.properties, func(p property) bool {
		return !p.isIgnored() && !o.shape().IsInKey(p.field) && (len(p.targets) > 0 || !p.value.Equal(record.Value(p.field.ID)))
	})
}

type referrerField struct {
	referrer model.RecordID
	field    config.FieldID
}

// earlierTargets is where a reference of a record, or of its parts, has led. It is worked out once for all of a message's lines.
type earlierTargets struct {
	has          map[model.RecordID]bool
	all, deleted keyFinder
}

func (l *linker) earlierTargetsOf(referrer *model.Record, field *config.Field) earlierTargets {
	key := referrerField{referrer.ID, field.ID}
	if earlier, isKnown := l.earlier[key]; isKnown {
		return earlier
	}
	var all, deleted []*model.Record
	has := map[model.RecordID]bool{}
	for _, target := range l.claimedTargets(referrer, field) {
		has[target.ID] = true
		if target.IsUndone() {
			continue
		}
		all = append(all, target)
		if target.IsDeleted {
			deleted = append(deleted, target)
		}
	}
	if l.earlier == nil {
		l.earlier = map[referrerField]earlierTargets{}
	}
	l.earlier[key] = earlierTargets{has, l.finderAmong(field.Target, all), l.finderAmong(field.Target, deleted)}
	return l.earlier[key]
}

// claimedTargets returns what the sender last gave for a reference of a record, or of its parts.
func (l *linker) claimedTargets(referrer *model.Record, field *config.Field) []*model.Record {
	var ids []model.RecordID
	for records := []*model.Record{referrer}; len(records) > 0; records = records[1:] {
		for i := range records[0].Cells {
			cell := &records[0].Cells[i]
			// A subscriber's echo leaves no claim.
			last := value.Targets[model.RecordID](cmp.Or(cell.ClaimOf(l.sender.ID), &cell.Agreed).Value)
			if cell.Field == field.ID {
				ids = append(ids, last...)
			} else if len(last) > 0 && l.Config.Catalog.IsOwned(cell.Field) {
				records = append(records, l.survivors(last)...)
			}
		}
	}
	return l.survivors(ids)
}

// keyFinder returns a record that the sender has known by one of some key values, or nil.
type keyFinder func([]model.KeyDigest) *model.Record

func (l *linker) finderAmong(shape *config.Shape, targets []*model.Record) keyFinder {
	byLastKey := indexWhenAsked(targets, func(target *model.Record) []model.KeyDigest {
		lastSaid := func(field config.FieldID) value.Value { return lastOfCopy(target.Cell(field), l.sender.ID, target.ID) }
		return slices.Concat(digestsOf(shape, target.Value), digestsOf(shape, lastSaid))
	})
	// Only if the sender has changed the key itself is the journal needed.
	byFormerKey := indexWhenAsked(targets, func(target *model.Record) []model.KeyDigest { return l.keysInJournal(shape, target) })
	return func(digests []model.KeyDigest) *model.Record {
		if target := byLastKey(digests); target != nil {
			return target
		}
		return byFormerKey(digests)
	}
}

// indexWhenAsked lets the first of two records with one key value count.
func indexWhenAsked(records []*model.Record, keysOf func(*model.Record) []model.KeyDigest) keyFinder {
	var index map[model.KeyDigest]*model.Record
	return func(digests []model.KeyDigest) (found *model.Record) {
		if index == nil {
			index = map[model.KeyDigest]*model.Record{}
			for _, record := range records {
				for _, digest := range keysOf(record) {
					index[digest] = cmp.Or(index[digest], record)
				}
			}
		}
		for _, digest := range digests {
			found = cmp.Or(found, index[digest])
		}
		return found
	}
}

func (l *linker) keysInJournal(shape *config.Shape, target *model.Record) (digests []model.KeyDigest) {
	for _, statement := range l.saidBefore(target) {
		digests = append(digests, digestsOf(shape, func(field config.FieldID) value.Value { return sayingOn(statement, field) })...)
	}
	return digests
}
