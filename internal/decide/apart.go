package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Dispute is a key value that would make an object one with a record, or with another object, although IDs say otherwise.
type Dispute struct {
	Path   string         // the object's
	Holder model.RecordID // 0 if no stored record has the value

	digest model.KeyDigest
	shape  config.ShapeID
}

// DecideApart is Decide for a message whose conflicts an admin has answered with "these are two things".
// It marks each key value in dispute as shared, and returns those disputes with the result.
func (w *World) DecideApart(message *Parsed, receipt Receipt) (result Result, settled []Dispute) {
	// One conflict can hide another.
	for result = w.Decide(message, receipt); len(result.disputes) > 0; result = w.Decide(message, receipt) {
		hasNew := false
		for _, dispute := range result.disputes {
			hasNew = hasNew || !w.keyHolder(dispute.digest).IsShared
			w.keys.set(dispute.digest, keyEntry{w.keyHolder(dispute.digest).SharedWith(), dispute.shape})
		}
		if !hasNew {
			break
		}
		settled = append(settled, result.disputes...)
	}
	return result, settled
}

func (d *decision) dispute(o *object, digest model.KeyDigest, holder model.RecordID) {
	d.disputes = append(d.disputes, Dispute{Path: o.path, Holder: holder, digest: digest, shape: o.shape().ID})
}

// noteDisputes notes the key values that hold a refused thing together against its IDs.
// Where no ID speaks, or IDs contradict each other, sharing a key settles nothing.
func (l *linker) noteDisputes(t *thing, isAmbiguous bool) {
	byID := map[int][]model.RecordID{} // by the group of objects that IDs join
	for _, o := range t.objects {
		for _, f := range l.finds[o.index] {
			if group := l.byID.of(o.index); !f.byKey && !slices.Contains(byID[group], f.record.ID) {
				byID[group] = append(byID[group], f.record.ID)
			}
		}
	}
	firstGroupWith := map[model.KeyDigest]int{}
	for _, o := range t.objects {
		group := l.byID.of(o.index)
		if isKnown := len(byID[group]) == 1; !isKnown && (isAmbiguous || len(o.externalIDs) == 0) {
			continue
		}
		for _, digest := range l.matches[o.index].digests {
			holder := l.keyHolder(digest).Record
			first, isSeen := firstGroupWith[digest]
			if holder != 0 && !slices.Contains(byID[group], holder) || holder == 0 && isSeen && first != group {
				l.dispute(o, digest, holder)
			}
			if !isSeen {
				firstGroupWith[digest] = group
			}
		}
	}
}
