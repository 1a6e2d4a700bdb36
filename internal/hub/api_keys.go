package hub

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

const (
	tokenStart      = "skep_"
	shownOfToken    = len(tokenStart) + 4
	maxKeyNameBytes = 200
)

// APIKeys lists the keys, newest first: all, or those of one integration.
func (h *Hub) APIKeys(ctx context.Context, caller Caller, integrationKey string, includeRevoked bool) ([]model.APIKey, error) {
	if err := caller.require("list keys", Admin); err != nil {
		return nil, err
	}
	return readResult(ctx, h, func(s *snapshot) ([]model.APIKey, error) {
		keys, err := s.APIKeys()
		return slices.DeleteFunc(keys, func(key model.APIKey) bool {
			return key.RevokedAt != 0 && !includeRevoked || integrationKey != "" && s.config.IntegrationKey(key.Integration) != integrationKey
		}), err
	})
}

// CreateAPIKey issues a key. Its token cannot be had again.
func (h *Hub) CreateAPIKey(ctx context.Context, caller Caller, role Role, integrationKey, name string) (key model.APIKey, token string, err error) {
	if err := caller.require("issue keys", Admin); err != nil {
		return key, "", err
	}
	if (role == Integration) != (integrationKey != "") {
		return key, "", fault.New(fault.Invalid, "An INTEGRATION key needs an integrationKey, and no other key can have one.")
	}
	key = model.APIKey{Role: string(role)}
	if key.Name, err = keyName(cmp.Or(strings.TrimSpace(name), fault.Cut(integrationKey), strings.ToLower(string(role)))); err != nil {
		return key, "", err
	}
	err = h.write(ctx, func(w *work) (err error) {
		if key.Integration, err = integrationID(w.config, integrationKey); err == nil {
			token, err = w.issue(&key, caller.Name)
		}
		return err
	})
	return key, token, err
}

func (w *work) issue(key *model.APIKey, actor string) (token string, err error) {
	token = tokenStart + rand.Text() + rand.Text()[:shownOfToken-len(tokenStart)] // The prefix gives none of the 128 bits away.
	key.Prefix, key.CreatedAt = token[:shownOfToken], w.world.Tick()
	if err := w.AddAPIKey(key, digestOf(token)); err != nil {
		return "", err
	}
	return token, w.auditKey(actor, "Issued", *key, "")
}

func (w *work) auditKey(actor, verb string, key model.APIKey, more string) error {
	role := strings.TrimSpace(key.Role + " " + w.config.IntegrationKey(key.Integration))
	return w.audit(actor, model.AuditEntry{Action: model.AuditKey, Summary: fmt.Sprintf("%s the key %q (%s, %s…)%s.", verb, key.Name, role, key.Prefix, more)})
}

func keyName(name string) (string, error) {
	if name = strings.TrimSpace(name); name == "" || len(name) > maxKeyNameBytes || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fault.New(fault.Invalid, "A key's name is one line of 1 to %d bytes.", maxKeyNameBytes)
	}
	return name, nil
}

// FirstAdminToken issues an admin key if no admin has a way in, and otherwise returns "".
func (h *Hub) FirstAdminToken(ctx context.Context) (token string, err error) {
	err = h.write(ctx, func(w *work) error {
		hasAdmin, err := w.hasAdmin()
		if err == nil && !hasAdmin {
			token, err = w.issue(&model.APIKey{Role: string(Admin), Name: "first admin"}, "Skep")
		}
		return err
	})
	return token, err
}

func (w *work) hasAdmin() (bool, error) {
	keys, err := w.APIKeys()
	return strings.TrimSpace(w.hub.options.AdminToken) != "" ||
		slices.ContainsFunc(keys, func(key model.APIKey) bool { return Role(key.Role) == Admin && key.RevokedAt == 0 }), err
}

// RenameAPIKey gives a key another name.
func (h *Hub) RenameAPIKey(ctx context.Context, caller Caller, id model.APIKeyID, name string) (model.APIKey, error) {
	return h.changeAPIKey(ctx, caller, id, func(w *work, key *model.APIKey) (err error) {
		before := *key
		if key.Name, err = keyName(name); err != nil {
			return err
		}
		if err := w.auditKey(caller.Name, "Renamed", before, fmt.Sprintf(" to %q", key.Name)); err != nil {
			return err
		}
		return w.UpdateAPIKey(key)
	})
}

// RevokeAPIKey ends a key and its sessions, in every process at once.
func (h *Hub) RevokeAPIKey(ctx context.Context, caller Caller, id model.APIKeyID) (model.APIKey, error) {
	return h.changeAPIKey(ctx, caller, id, func(w *work, key *model.APIKey) error {
		if key.RevokedAt != 0 {
			return nil
		}
		if err := w.revoke(key, caller.Name, ""); err != nil {
			return err
		}
		if hasAdmin, err := w.hasAdmin(); hasAdmin || err != nil {
			return err
		}
		return fault.New(fault.Conflict, "This is the last admin key. Issue another one first.")
	})
}

func (w *work) revoke(key *model.APIKey, actor, why string) error {
	key.RevokedAt = w.world.Tick()
	if err := w.auditKey(actor, "Revoked", *key, why); err != nil {
		return err
	}
	return w.UpdateAPIKey(key)
}

// revokeKeysOfDropped leaves keys only to the integrations that stay, so that none works again when a name returns.
func (w *work) revokeKeysOfDropped(previous *config.Config, actor string) error {
	keys, err := w.APIKeys()
	if err != nil {
		return err
	}
	for _, key := range keys {
		stays := previous.IntegrationByID(key.Integration) != nil && w.config.IntegrationByID(key.Integration) != nil
		if key.Integration == 0 || key.RevokedAt != 0 || stays {
			continue
		}
		if err := w.revoke(&key, actor, ", since its integration was dropped"); err != nil {
			return err
		}
	}
	w.afterCommit = append(w.afterCommit, w.hub.keyCache.forget)
	return nil
}

func (h *Hub) changeAPIKey(ctx context.Context, caller Caller, id model.APIKeyID, change func(*work, *model.APIKey) error) (changed model.APIKey, err error) {
	if err := caller.require("change keys", Admin); err != nil {
		return changed, err
	}
	defer h.keyCache.forget()
	err = h.write(ctx, func(w *work) error {
		key, err := w.APIKey(id)
		if err != nil {
			return err
		}
		if key == nil {
			return fault.New(fault.NotFound, "There is no key with that ID.")
		}
		changed = *key
		return change(w, &changed)
	})
	return changed, err
}
