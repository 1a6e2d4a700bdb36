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
