package hub

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// SessionLifetime is how long a sign-in lasts.
const SessionLifetime = 14 * 24 * time.Hour

var (
	errWrongToken   = fault.New(fault.Unauthenticated, "The token is wrong, or its key was revoked.")
	errSessionEnded = fault.New(fault.Unauthenticated, "The sign-in has ended. Sign in again.")
	// givenAdmin is who has the token in Options.
	givenAdmin = Caller{Role: Admin, Name: "SKEP_ADMIN_TOKEN"}
)

// digestOf needs no salt or slow hash: what it stores are 128 random bits, which no one can guess.
func digestOf(secret string) model.SecretDigest { return sha256.Sum256([]byte(secret)) }

// keyCache holds valid keys by their digest, where this is the only process that can revoke one.
// Forgetting swaps the whole map, so a lookup that raced with a revocation fills one that nobody reads.
type keyCache struct{ keys atomic.Pointer[sync.Map] }

func (c *keyCache) forget() { c.keys.Store(new(sync.Map)) }

// Authenticate returns the caller who has this token.
func (h *Hub) Authenticate(ctx context.Context, token string) (Caller, error) {
	digest := digestOf(strings.TrimSpace(token))
	if given := strings.TrimSpace(h.options.AdminToken); given != "" {
		if wanted := digestOf(given); subtle.ConstantTimeCompare(digest[:], wanted[:]) == 1 {
			return givenAdmin, nil
		}
	}
	cache := h.keyCache.keys.Load()
	cached, _ := cache.Load(digest)
	key, isCached := cached.(*model.APIKey)
	if !isCached {
		var err error
		if key, err = readResult(ctx, h, func(s *snapshot) (*model.APIKey, error) { return s.APIKeyWithDigest(digest) }); err != nil {
			return Caller{}, err
		}
		if key != nil && !h.store.IsShared() {
			cache.Store(digest, key)
		}
	}
	return h.callerWith(key, errWrongToken)
}

func (h *Hub) callerWith(key *model.APIKey, ifInvalid error) (Caller, error) {
	switch {
	case key == nil || key.RevokedAt != 0:
		return Caller{}, ifInvalid
	case key.Integration != 0 && h.Config().IntegrationByID(key.Integration) == nil:
		return Caller{}, fault.New(fault.Unauthenticated, "The key's integration is no longer in the configuration.")
	default:
		return Caller{Role: Role(key.Role), Integration: key.Integration, Name: key.Name, Key: key.ID}, nil
	}
}

// refuseIfRevoked is for a call that waits, and would otherwise get what was stored after its key was revoked.
func (c Caller) refuseIfRevoked(w *work) error {
	if c.Key == 0 {
		return nil
	}
	key, err := w.APIKey(c.Key)
	if err == nil && (key == nil || key.RevokedAt != 0) {
		return errWrongToken
	}
	return err
}

// sessionDigest depends on the admin token in Options, so that replacing that token ends the sign-ins made with it.
func (h *Hub) sessionDigest(secret string) model.SecretDigest {
	return digestOf(secret + " " + h.options.AdminToken)
}

// OpenSession signs the holder of a token in. The secret stands in for the token until the session ends.
func (h *Hub) OpenSession(ctx context.Context, token string) (secret string, err error) {
	caller, err := h.Authenticate(ctx, token)
	if err != nil {
		return "", err
	}
	secret = rand.Text()
	return secret, h.write(ctx, func(w *work) error {
		return w.AddSession(h.sessionDigest(secret), caller.Key, h.now().Add(SessionLifetime))
	})
}

// AuthenticateSession returns the caller who has this secret.
func (h *Hub) AuthenticateSession(ctx context.Context, secret string) (Caller, error) {
	return readResult(ctx, h, func(s *snapshot) (Caller, error) {
		id, isOpen, err := s.SessionKey(h.sessionDigest(secret), h.now())
		switch {
		case err != nil:
			return Caller{}, err
		case !isOpen:
			return Caller{}, errSessionEnded
		case id == 0:
			return givenAdmin, nil
		}
		key, err := s.APIKey(id)
		if err != nil {
			return Caller{}, err
		}
		return h.callerWith(key, errSessionEnded)
	})
}

// CloseSession ends a session.
func (h *Hub) CloseSession(ctx context.Context, secret string) error {
	// Anyone can ask this, so only a real session may take the write lock.
	if _, err := h.AuthenticateSession(ctx, secret); fault.CodeOf(err) == fault.Unauthenticated {
		return nil
	}
	return h.write(ctx, func(w *work) error { return w.RemoveSession(h.sessionDigest(secret)) })
}
