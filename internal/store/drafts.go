package store

import (
	"fmt"

	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/configversion"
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
		if stored.Document, err = config.Parse([]byte(row.Document)); err != nil {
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

// Publication is a published version with its signature.
type Publication struct {
	Signature
	Config *config.Config
}

// Publications returns the versions below one, newest first.
func (r *Reader) Publications(limit, before int) ([]Publication, error) {
	rows, err := r.ent.ConfigVersion.Query().Where(configversion.IDLT(int64(before))).
		Order(ent.Desc(configversion.FieldID)).Limit(limit).All(r.ctx)
	publications := make([]Publication, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		publications[i].Signature = signatureOf(rows[i])
		publications[i].Config, err = versionOf(rows[i])
	}
	return publications, err
}

// Signature returns who published a version. Version 0 has none.
func (r *Reader) Signature(version int) (Signature, error) {
	row, err := r.ent.ConfigVersion.Query().Where(configversion.ID(int64(version))).
		Select(configversion.FieldPublishedAt, configversion.FieldPublishedBy).First(r.ctx)
	if err != nil {
		return Signature{}, ent.MaskNotFound(err)
	}
	return signatureOf(row), nil
}

func signatureOf(row *ent.ConfigVersion) Signature {
	return Signature{model.Instant(row.PublishedAt), row.PublishedBy}
}
