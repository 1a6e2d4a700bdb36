package store

import (
	"fmt"

	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/draft"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

const draftID = 1

// Signature is who saved or published a configuration, and when.
type Signature struct {
	At model.Instant
	By string
}

// Draft is the hub's one place for unpublished changes.
type Draft struct {
	Signature
	Document    *config.Document // nil if there are none
	BaseVersion int
	Saves       int // how often this place has changed
}

// Draft returns the place for unpublished changes.
func (r *Reader) Draft() (Draft, error) {
	row, err := r.ent.Draft.Get(r.ctx, draftID)
	if err != nil {
		return Draft{}, ent.MaskNotFound(err)
	}
	stored := Draft{Signature: Signature{model.Instant(row.SavedAt), row.SavedBy}, BaseVersion: row.BaseVersion, Saves: row.Saves}
	if row.Document != "" {
		if stored.Document, err = config.ParseStored([]byte(row.Document)); err != nil {
			return Draft{}, fmt.Errorf("the draft cannot be read: %s", err.Error())
		}
	}
	return stored, nil
}

// SaveDraft replaces the draft.
func (tx *Tx) SaveDraft(saved Draft) error {
	document := ""
	if saved.Document != nil {
		document = string(saved.Document.JSON())
	}
	return tx.ent.Draft.Create().SetID(draftID).SetSaves(saved.Saves).SetDocument(document).SetBaseVersion(saved.BaseVersion).
		SetSavedAt(int64(saved.At)).SetSavedBy(saved.By).OnConflictColumns(draft.FieldID).UpdateNewValues().Exec(tx.ctx)
}
