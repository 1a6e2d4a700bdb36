package hub

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// Role is what a credential may do.
type Role string

// The roles.
const (
	Admin       Role = "ADMIN"
	Analyst     Role = "ANALYST"
	Integration Role = "INTEGRATION"
)

// Caller is who asks. The zero Caller may do nothing.
type Caller struct {
	Role        Role
	Integration config.IntegrationID // for the role Integration
	Name        string               // as history shows it
	Key         model.APIKeyID       // 0 for the token in Options
}

// require refuses a caller who has none of the roles. action completes "This key may not …".
func (c Caller) require(action string, roles ...Role) error {
	if slices.Contains(roles, c.Role) {
		return nil
	}
	return fault.New(fault.Forbidden, "An %s key may not %s.", c.Role, action)
}

// actsFor reports whether the caller may act as an integration, which may be nil.
func (c Caller) actsFor(integration *config.Integration) bool {
	return c.Role == Admin || c.Role == Integration && integration != nil && integration.ID == c.Integration
}

// readsAs returns the integration whose side of things a caller asks for. An integration may ask only for its own.
func (c Caller) readsAs(cfg *config.Config, key string) (*config.Integration, error) {
	if err := c.require("read", Admin, Analyst, Integration); err != nil {
		return nil, err
	}
	if c.Role == Integration && !c.actsFor(cfg.Integration(key)) {
		return nil, fault.New(fault.Forbidden, "This key reads only as %s, not as %s.", fault.Quote(cfg.IntegrationKey(c.Integration)), fault.Quote(key))
	}
	return IntegrationNamed(cfg, key)
}

// narrowsTo returns the integration to which a list is limited: the one that was asked for, or the caller's own, or nil.
func (c Caller) narrowsTo(cfg *config.Config, key string) (*config.Integration, error) {
	if key == "" && c.Role != Integration {
		return nil, c.require("read", Admin, Analyst)
	}
	if key == "" {
		key = cfg.IntegrationKey(c.Integration)
	}
	return c.readsAs(cfg, key)
}

// MaySend refuses a caller who may send no messages, before it uploads a file of them.
func (h *Hub) MaySend(caller Caller) error {
	return caller.require("send messages", Admin, Integration)
}
