package store

import (
	"strconv"

	"github.com/skephub/skep/ent/externalidentity"
	"github.com/skephub/skep/ent/link"
	"github.com/skephub/skep/ent/record"
	"github.com/skephub/skep/ent/recordkey"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

var (
	recordRows = &bulk{
		table: record.Table, columns: append([]string{record.FieldWeight, record.FieldHolders}, recordColumns...),
		conflict: []string{record.FieldID}, update: append([]string{record.FieldWeight, record.FieldHolders}, recordColumns[2:]...),
	}
	revisionRows = &bulk{table: revision.Table, columns: revisionColumns}
	identityRows = &bulk{
		table: externalidentity.Table, columns: []string{externalidentity.FieldID, externalidentity.FieldIntegrationID, externalidentity.FieldRecordID},
		conflict: []string{externalidentity.FieldID}, update: []string{externalidentity.FieldRecordID},
	}
	keyRows = &bulk{
		table:    recordkey.Table,
		columns:  []string{recordkey.FieldID, recordkey.FieldShapeID, recordkey.FieldRecordID, recordkey.FieldSharers, recordkey.FieldSumOfSharers},
		conflict: []string{recordkey.FieldID}, update: []string{recordkey.FieldRecordID, recordkey.FieldSharers, recordkey.FieldSumOfSharers},
	}
	linkRows = &bulk{
		table: link.Table, columns: []string{link.FieldID, link.FieldTargetID, link.FieldFieldID, link.FieldSourceID, link.FieldIsAgreed},
	}
)

// Save stores changes to records, and wakes the messages that waited for them.
// It reports whether there were any such messages.
func (tx *Tx) Save(changes *model.Changes) (hasWoken bool, err error) {
	for _, save := range []func(*model.Changes) error{tx.saveRecords, tx.saveRevisions, tx.saveIdentities, tx.saveKeys, tx.saveLinks, tx.saveFeeds, tx.saveSuggestions} {
		if err := save(changes); err != nil {
			return false, err
		}
	}
	return tx.Wake(changes.Tokens)
}

// bodyRoom is about what one body takes, so that a buffer seldom has to grow.
const bodyRoom = 256

func (tx *Tx) saveRecords(changes *model.Changes) error {
	values := make([]any, 0, len(changes.Records)*len(recordRows.columns))
	buffer := make([]byte, 0, len(changes.Records)*bodyRoom)
	var data, state []byte
	for _, r := range changes.Records {
		data = appendData(data[:0], r)
		state, buffer = encode(buffer, func(c *codec) { c.record(r, "") })
		values = append(values, weight(r, len(data)+len(state)), holders(r),
			int64(r.ID), int64(r.Shape), orNull(r.Owner), int64(r.Version), r.IsDeleted, orNull(r.MergedInto), string(data), state)
	}
	return recordRows.write(tx, values)
}

// holders lists the integrations that hold a record, like " 2 5 ".
func holders(r *model.Record) string {
	var buffer [32]byte
	list := append(buffer[:0], ' ')
	for _, held := range r.Copies {
		if !held.IsDeleted {
			list = append(strconv.AppendInt(list, int64(held.Integration), 10), ' ')
		}
	}
	return string(list)
}

func (tx *Tx) saveRevisions(changes *model.Changes) error {
	values := make([]any, 0, len(changes.Revisions)*len(revisionColumns))
	buffer := make([]byte, 0, len(changes.Revisions)*bodyRoom)
	var body []byte
	for _, r := range changes.Revisions {
		tx.State.LastRevisionID++
		r.ID = tx.State.LastRevisionID
		body, buffer = encode(buffer, func(c *codec) { c.revision(r) })
		values = append(values, r.ID, int64(r.Record), int64(r.Version), int64(r.At), int64(r.Cause.Sender), int64(r.Cause.Message), r.IsNewVersion, r.IsRepeat, body)
	}
	return revisionRows.write(tx, values)
}

func (tx *Tx) saveIdentities(changes *model.Changes) error {
	values := make([]any, 0, len(changes.Identities)*len(identityRows.columns))
	var detached []any
	for _, change := range changes.Identities {
		if change.Record == 0 {
			detached = append(detached, change.Name())
		} else {
			values = append(values, change.Name(), int64(change.Integration), int64(change.Record))
		}
	}
	if err := tx.deleteIn(externalidentity.Table, externalidentity.FieldID, detached); err != nil {
		return err
	}
	return identityRows.write(tx, values)
}

func (tx *Tx) saveKeys(changes *model.Changes) error {
	var values, freed []any
	for i := range changes.Keys {
		if change := &changes.Keys[i]; change.KeyHolder == (model.KeyHolder{}) {
			freed = append(freed, change.Digest[:])
		} else {
			values = append(values, change.Digest[:], int64(change.Shape), orNull(change.Record), int64(change.Sharers), int64(change.SumOfSharers))
		}
	}
	if err := tx.deleteIn(recordkey.Table, recordkey.FieldID, freed); err != nil {
		return err
	}
	return keyRows.write(tx, values)
}

func (tx *Tx) saveLinks(changes *model.Changes) error {
	for _, l := range changes.Unlinks {
		if err := tx.deleteWhere(link.Table, linkRows.columns[1:], l.Target, l.Field, l.Source); err != nil {
			return err
		}
	}
	values := make([]any, 0, len(changes.Links)*len(linkRows.columns))
	for _, l := range changes.Links {
		values = append(values, tx.nextRowID(), int64(l.Target), int64(l.Field), int64(l.Source), l.IsAgreed)
	}
	return linkRows.write(tx, values)
}

// DropKeys empties the index of a shape's key values. Those that are marked as shared stay so, with no sharer yet.
func (tx *Tx) DropKeys(shape config.ShapeID) error {
	_, err := tx.ent.RecordKey.Delete().Where(recordkey.ShapeID(int32(shape)), recordkey.RecordIDNotNil()).Exec(tx.ctx)
	if err != nil {
		return err
	}
	return tx.ent.RecordKey.Update().Where(recordkey.ShapeID(int32(shape))).SetSharers(0).SetSumOfSharers(0).Exec(tx.ctx)
}
