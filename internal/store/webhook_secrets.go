package store

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// WebhookSecrets are the secrets that sign an integration's deliveries.
type WebhookSecrets struct {
	Current, Former string
	RotatedAt       model.Instant // 0 until an admin has been shown one
}

// WebhookSecrets returns a published integration's secrets, which are empty at first.
func (r *Reader) WebhookSecrets(id config.IntegrationID) (WebhookSecrets, error) {
	row, err := r.ent.Integration.Get(r.ctx, int64(id))
	if err != nil {
		return WebhookSecrets{}, err
	}
	return WebhookSecrets{row.WebhookSecret, row.FormerWebhookSecret, model.Instant(row.RotatedAt)}, nil
}

// SetWebhookSecrets replaces an integration's secrets.
func (tx *Tx) SetWebhookSecrets(id config.IntegrationID, secrets WebhookSecrets) error {
	return tx.ent.Integration.UpdateOneID(int64(id)).SetWebhookSecret(secrets.Current).
		SetFormerWebhookSecret(secrets.Former).SetRotatedAt(int64(secrets.RotatedAt)).Exec(tx.ctx)
}
