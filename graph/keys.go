package graph

import (
	"context"

	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (r queryResolver) Viewer(ctx context.Context) (*wire.Viewer, error) {
	caller := CallerOf(ctx)
	return &wire.Viewer{
		Role: wire.Role(caller.Role), Name: caller.Name, KeyID: optionalID(caller.Key), HubVersion: r.version,
		IntegrationKey: optional(r.hub.Config().IntegrationKey(caller.Integration)),
	}, nil
}

func (r queryResolver) APIKeys(ctx context.Context, integrationKey *string, includeRevoked *bool) ([]*wire.APIKey, error) {
	keys, err := r.hub.APIKeys(ctx, CallerOf(ctx), given(integrationKey), given(includeRevoked))
	return xslices.Map(keys, r.apiKey), err
}

func (r mutationResolver) CreateAPIKey(ctx context.Context, role wire.Role, integrationKey, name *string) (*wire.NewAPIKey, error) {
	key, token, err := r.hub.CreateAPIKey(ctx, CallerOf(ctx), hub.Role(role), given(integrationKey), given(name))
	return &wire.NewAPIKey{ID: formatID(key.ID), Token: token, Key: r.apiKey(key)}, err
}

func (r mutationResolver) RenameAPIKey(ctx context.Context, id, name string) (*wire.APIKey, error) {
	key, err := r.hub.RenameAPIKey(ctx, CallerOf(ctx), parseID[model.APIKeyID](id), name)
	return r.apiKey(key), err
}

func (r mutationResolver) RevokeAPIKey(ctx context.Context, id string) (*wire.APIKey, error) {
	key, err := r.hub.RevokeAPIKey(ctx, CallerOf(ctx), parseID[model.APIKeyID](id))
	return r.apiKey(key), err
}

func (r *resolver) apiKey(key model.APIKey) *wire.APIKey {
	return &wire.APIKey{
		ID: formatID(key.ID), Name: key.Name, Role: wire.Role(key.Role), Prefix: key.Prefix,
		IntegrationKey: optional(r.hub.Config().IntegrationKey(key.Integration)),
		CreatedAt:      key.CreatedAt.Time(), RevokedAt: optionalTime(key.RevokedAt),
	}
}
