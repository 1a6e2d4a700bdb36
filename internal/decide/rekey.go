package decide

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// KeySharers are two records with one key value.
type KeySharers [2]model.RecordID

// IndexKeys enters stored records' keys into an index that lacks them, and returns those that clash.
// For owners, CheckPartKeys does the like.
func (w *World) IndexKeys(ids []model.RecordID) []KeySharers {
	var digests []model.KeyDigest
	for _, id := range ids {
		digests = append(digests, w.heldKeys(w.Record(id))...)
	}
	w.loadKeys(digests)
	var sharers []KeySharers
	for _, id := range ids {
		record := w.Record(id)
		for _, digest := range w.heldKeys(record) {
			if holder := w.keyHolder(digest); holder.Record != 0 && holder.Record != id {
				sharers = append(sharers, KeySharers{holder.Record, id})
			} else if holder.IsShared {
				w.keys.set(digest, keyEntry{holder.SharedWith(id), record.Shape})
			} else {
				w.keys.set(digest, keyEntry{model.KeyHolder{Record: id}, record.Shape})
			}
		}
	}
	return sharers
}

// CheckPartKeys returns the parts under a field of stored records that have a key value of an earlier part on their list.
func (w *World) CheckPartKeys(owners []model.RecordID, field *config.Field) []KeySharers {
	w.LoadParts(slices.Clone(owners))
	var sharers []KeySharers
	for _, id := range owners {
		owner, holders := w.Record(id), map[model.KeyDigest]model.RecordID{}
		if owner.IsDeleted {
			continue
		}
		for _, part := range owner.Targets(field.ID) {
			for _, digest := range KeyDigests(field.Target, w.Record(part)) {
				if holder := holders[digest]; holder != 0 {
					sharers = append(sharers, KeySharers{holder, part})
				}
				holders[digest] = part
			}
		}
	}
	return sharers
}

// SharedKey writes out the key value that sharers have in common.
func (w *World) SharedKey(shape *config.Shape, sharers KeySharers) string {
	first, second := w.Record(sharers[0]), w.Record(sharers[1])
	for _, key := range shape.Keys {
		if slices.ContainsFunc(key.Fields, func(field *config.Field) bool {
			text := key.Text(first.Value(field.ID))
			return text == "" || text != key.Text(second.Value(field.ID))
		}) {
			continue
		}
		values := make([]string, len(key.Fields))
		for i, field := range key.Fields {
			text := second.Value(field.ID).Text()
			if field.Type == value.Ref {
				text = w.HiveIDs.Format(second.Targets(field.ID)[0])
			}
			values[i] = field.Name + " " + fault.Quote(text)
		}
		return strings.Join(values, " and ")
	}
	return ""
}
