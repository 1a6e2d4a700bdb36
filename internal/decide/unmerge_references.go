package decide

import (
	"slices"
	"sort"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// keyReferences tells which of the references to a merged record were made with a key value of the side that leaves.
//
// A reference keeps no key value, but its message has left a statement on the merged record. That expires if it was a repeat,
// so that a busy record's journal stays short. It then had a key value which its sender claimed at the time, and used again later.
type keyReferences struct {
	world            *World
	merged           *model.Record
	joinedAt         joinings
	leavers, stayers *sideIdentifiers

	isLeavers  map[model.Instant]bool // by receipt, for the statements that stand
	lastUsedAt map[senderKey]model.Instant
	claims     touch // as far as they have been heard
	claimed    map[config.IntegrationID][]claimedKeys
}

type senderKey struct {
	sender config.IntegrationID
	digest model.KeyDigest
}

// claimedKeys are a sender's own key values from some time on.
type claimedKeys struct {
	since   model.Instant
	digests []model.KeyDigest
}

func (w *World) newKeyReferences(merged *model.Record, joinedAt joinings, leavers, stayers *sideIdentifiers) *keyReferences {
	return &keyReferences{
		world: w, merged: merged, joinedAt: joinedAt, leavers: leavers, stayers: stayers,
		isLeavers: map[model.Instant]bool{}, lastUsedAt: map[senderKey]model.Instant{},
		claims: touch{record: &model.Record{}}, claimed: map[config.IntegrationID][]claimedKeys{},
	}
}

// hear follows the senders' claims through all of the merged record's statements, in the order of receipt.
func (k *keyReferences) hear(statement model.Statement) {
	shape, sender := k.leavers.shape, statement.Sender
	for _, saying := range statement.Says {
		if field := shape.FieldByID(saying.Field); field != nil {
			judge(k.world.Config, field.Authority, k.claims.cell(field.ID), &statement, saying)
		}
	}
	digests := digestsOf(shape, func(field config.FieldID) value.Value {
		if own := k.claims.cell(field).ClaimOf(sender); own != nil {
			return own.Value
		}
		return value.Value{}
	})
	if past := k.claimed[sender]; len(past) == 0 || !slices.Equal(past[len(past)-1].digests, digests) {
		k.claimed[sender] = append(past, claimedKeys{statement.ReceivedAt, digests})
	}
}

// note takes the statement that a reference has left on the merged record, and the side that its key values found.
func (k *keyReferences) note(statement model.Statement, found *sideIdentifiers) {
	isOnlyLeavers, isNoted := k.isLeavers[statement.ReceivedAt]
	k.isLeavers[statement.ReceivedAt] = found == k.leavers && (isOnlyLeavers || !isNoted)
	for _, digest := range keysSaid(k.leavers.shape, statement) {
		k.lastUsedAt[senderKey{statement.Sender, digest}] = statement.ReceivedAt
	}
}

// meantLeavers reports whether a referrer's statement meant the side that leaves.
func (k *keyReferences) meantLeavers(referring model.Statement) bool {
	sender, at := referring.Sender, referring.ReceivedAt
	if isLeavers, isNoted := k.isLeavers[at]; isNoted {
		return isLeavers
	}
	past := k.claimed[sender]
	next := sort.Search(len(past), func(i int) bool { return past[i].since > at })
	if next == 0 || !k.foundMergedByKey(referring) {
		return false
	}
	used := slices.DeleteFunc(slices.Clone(past[next-1].digests), func(digest model.KeyDigest) bool { return k.lastUsedAt[senderKey{sender, digest}] < at })
	return sideWith(used, k.leavers, k.stayers) == k.leavers
}

// foundMergedByKey reports whether a statement referred by a key to a record that the leaving side was one with by then.
func (k *keyReferences) foundMergedByKey(referring model.Statement) bool {
	for _, saying := range referring.Says {
		for i, target := range value.Targets[model.RecordID](saying.Value) {
			if k.isMergedByKey(referring, saying, i, target) {
				return true
			}
		}
	}
	return false
}

// isMergedByKey is foundMergedByKey for the target at one place in a saying.
func (k *keyReferences) isMergedByKey(referring model.Statement, saying model.Saying, place int, target model.RecordID) bool {
	if target == k.merged.ID {
		target = 0
	}
	return k.joinedAt.wasOneWith(target, referring.ReceivedAt) && place < len(saying.Via) && saying.Via[place] == model.ByKey(k.merged.Shape)
}
