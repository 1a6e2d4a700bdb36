package store

import (
	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/apikey"
	"github.com/skephub/skep/ent/predicate"
	"github.com/skephub/skep/ent/session"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func apiKeyOf(row *ent.APIKey) model.APIKey {
	return model.APIKey{
		ID: model.APIKeyID(row.ID), Name: row.Name, Role: string(row.Role), Integration: config.IntegrationID(row.IntegrationID),
		Prefix: row.Prefix, CreatedAt: model.Instant(row.CreatedAt), RevokedAt: model.Instant(row.RevokedAt),
	}
}

// APIKeys returns all keys, also the revoked ones, newest first.
func (r *Reader) APIKeys() ([]model.APIKey, error) {
	rows, err := r.ent.APIKey.Query().Order(ent.Desc(apikey.FieldID)).All(r.ctx)
	return xslices.Map(rows, apiKeyOf), err
}

// APIKey returns a key, or nil.
func (r *Reader) APIKey(id model.APIKeyID) (*model.APIKey, error) {
	return r.apiKeyWhere(apikey.ID(int64(id)))
}

// APIKeyWithDigest returns the key of a token, or nil.
func (r *Reader) APIKeyWithDigest(digest model.SecretDigest) (*model.APIKey, error) {
	return r.apiKeyWhere(apikey.Digest(digest[:]))
}

func (r *Reader) apiKeyWhere(condition predicate.APIKey) (*model.APIKey, error) {
	row, err := r.ent.APIKey.Query().Where(condition).First(r.ctx)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	return new(apiKeyOf(row)), nil
}

// AddAPIKey stores a key, and gives it its ID.
func (tx *Tx) AddAPIKey(key *model.APIKey, digest model.SecretDigest) error {
	key.ID = model.APIKeyID(tx.nextRowID())
	return tx.ent.APIKey.Create().SetID(int64(key.ID)).SetDigest(digest[:]).SetPrefix(key.Prefix).SetName(key.Name).
		SetRole(apikey.Role(key.Role)).SetIntegrationID(int32(key.Integration)).SetCreatedAt(int64(key.CreatedAt)).Exec(tx.ctx)
}

// UpdateAPIKey stores a key's name and its revocation.
func (tx *Tx) UpdateAPIKey(key *model.APIKey) error {
	return tx.ent.APIKey.Update().Where(apikey.ID(int64(key.ID))).SetName(key.Name).SetRevokedAt(int64(key.RevokedAt)).Exec(tx.ctx)
}

// SessionKey returns the key with which a session was opened, if that session is still open.
func (r *Reader) SessionKey(digest model.SecretDigest, now model.Instant) (id model.APIKeyID, isOpen bool, err error) {
	row, err := r.ent.Session.Query().Where(session.Digest(digest[:]), session.ExpiresAtGT(int64(now))).First(r.ctx)
	if err != nil {
		return 0, false, ent.MaskNotFound(err)
	}
	return model.APIKeyID(row.KeyID), true, nil
}

// AddSession stores a session.
func (tx *Tx) AddSession(digest model.SecretDigest, key model.APIKeyID, expiresAt model.Instant) error {
	return tx.ent.Session.Create().SetID(tx.nextRowID()).SetDigest(digest[:]).SetKeyID(int64(key)).SetExpiresAt(int64(expiresAt)).Exec(tx.ctx)
}

// RemoveSession ends a session, if there is one.
func (tx *Tx) RemoveSession(digest model.SecretDigest) error {
	_, err := tx.ent.Session.Delete().Where(session.Digest(digest[:])).Exec(tx.ctx)
	return err
}
