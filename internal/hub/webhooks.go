package hub

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// secretOverlap is how long the former secret signs too, so that a receiver can change over without a gap.
const secretOverlap = 24 * time.Hour

func newWebhookSecret() string {
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // It never fails.
	return "whsec_" + base64.StdEncoding.EncodeToString(secret)
}

// RotateWebhookSecret gives an integration a new secret, and returns it. Nothing shows it again.
func (h *Hub) RotateWebhookSecret(ctx context.Context, caller Caller, integrationKey string) (string, error) {
	secret := newWebhookSecret()
	err := h.manage(ctx, caller, "rotate a webhook's secret", integrationKey, func(w *work, integration *config.Integration) error {
		old, err := w.WebhookSecrets(integration.ID)
		if err != nil {
			return err
		}
		if old.RotatedAt == 0 {
			old.Current = "" // Nobody knows it.
		}
		if err := w.auditIntegration(caller, "Gave the webhook of %s a new secret.", integration.Key); err != nil {
			return err
		}
		return w.SetWebhookSecrets(integration.ID, store.WebhookSecrets{Current: secret, Former: old.Current, RotatedAt: w.world.Tick()})
	})
	if err != nil {
		return "", err
	}
	return secret, nil
}

// addressOf returns where an integration's deliveries are posted, and what signs them. None goes out unsigned.
func (w *work) addressOf(id config.IntegrationID) (deliver.Post, error) {
	integration := w.config.IntegrationByID(id)
	if integration == nil || integration.Webhook == "" {
		return deliver.Post{}, fault.New(fault.Invalid, "%s has no webhook in the published configuration.", w.config.IntegrationKey(id))
	}
	secrets, err := w.WebhookSecrets(id)
	if err == nil && secrets.Current == "" {
		secrets.Current = newWebhookSecret()
		err = w.SetWebhookSecrets(id, secrets)
	}
	post := deliver.Post{URL: integration.Webhook, Secrets: []string{secrets.Current}}
	if secrets.Former != "" && w.world.Clock < secrets.RotatedAt.Add(secretOverlap) {
		post.Secrets = append(post.Secrets, secrets.Former)
	}
	return post, err
}

// TestWebhook posts a signed notice about nothing to an integration's webhook.
func (h *Hub) TestWebhook(ctx context.Context, caller Caller, integrationKey string) (deliver.Reply, error) {
	var address deliver.Post
	err := h.manage(ctx, caller, "test a webhook", integrationKey, func(w *work, integration *config.Integration) (err error) {
		address, err = w.addressOf(integration.ID)
		return err
	})
	if err == nil && h.options.Courier == nil {
		err = fault.New(fault.Invalid, "This hub posts to no webhooks.")
	}
	if err != nil {
		return deliver.Reply{}, err
	}
	return h.post(ctx, address, "test-"+rand.Text(), deliver.Handed{Action: model.Notice, Payload: `{"isTest":true,"problems":[]}`}), nil
}
