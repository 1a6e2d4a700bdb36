package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
)

// Record is a record in one caller's hands. Its methods give that caller only what it may see.
type Record struct {
	HiveID    string
	Shape     *config.Shape
	Version   int
	IsDeleted bool
	IsErased  bool

	stored *model.Record
	set    *recordSet
}

// whole gives what tells of the whole record, which an integration may not see. It holds the set's mutex meanwhile.
func whole[T any](r *Record, get func(*recordSet) (T, error)) (result T, err error) {
	if err := r.set.caller.require("read more of a record than its own `view`", Admin, Analyst); err != nil {
		return result, err
	}
	r.set.mutex.Lock()
	defer r.set.mutex.Unlock()
	return get(r.set)
}

// Data returns every field that has a value, as JSON.
func (r *Record) Data() ([]byte, error) {
	return whole(r, func(s *recordSet) ([]byte, error) { return s.writer(s.find).Data(r.stored), nil })
}

// IsPlaceholder reports whether references made the record, and it has never had a value.
func (r *Record) IsPlaceholder() (bool, error) {
	return whole(r, func(*recordSet) (bool, error) { return r.stored.IsPlaceholder, nil })
}

// View returns the record as an integration sees it, as JSON.
func (r *Record) View(ctx context.Context, integrationKey string) ([]byte, error) {
	integration, err := r.set.caller.readsAs(r.set.config, integrationKey)
	if err != nil {
		return nil, err
	}
	r.set.mutex.Lock()
	defer r.set.mutex.Unlock()
	return r.set.view(ctx, r.stored, integration)
}

func (s *recordSet) view(ctx context.Context, record *model.Record, integration *config.Integration) ([]byte, error) {
	err := s.loadView(ctx, integration)
	return s.writer(s.find).Message(record, integration), err
}

func (s *recordSet) loadView(ctx context.Context, integration *config.Integration) error {
	return s.loadOnce(ctx, integration, func(member *model.Record, find filter.Finder) { s.writer(find).Reach(member, integration) })
}

// IntegrationView is a record as one integration sees it.
type IntegrationView struct {
	IntegrationKey string
	JSON           []byte
}

// Views returns the view of each integration that has a copy of the record or a claim on it, or follows it.
func (r *Record) Views(ctx context.Context) ([]IntegrationView, error) {
	return whole(r, func(s *recordSet) (views []IntegrationView, err error) {
		err = s.loadOnce(ctx, "followers", func(member *model.Record, find filter.Finder) { s.concerned(member, find) })
		if err != nil {
			return nil, err
		}
		for _, integration := range s.concerned(r.stored, s.find) {
			view, err := s.view(ctx, r.stored, integration)
			if err != nil {
				return nil, err
			}
			views = append(views, IntegrationView{integration.Key, view})
		}
		return views, nil
	})
}

func (s *recordSet) concerned(record *model.Record, find filter.Finder) (concerned []*config.Integration) {
	for _, integration := range s.config.Integrations {
		if record.HasCopyIn(integration.ID) ||
			slices.ContainsFunc(record.Cells, func(cell model.Cell) bool { return cell.ClaimOf(integration.ID) != nil }) ||
			s.hub.holdsOrFollows(s.config, integration, record, find) {
			concerned = append(concerned, integration)
		}
	}
	return concerned
}

// ExternalIdentity is the ID that one integration has for a record.
type ExternalIdentity struct {
	IntegrationKey string
	ExternalID     string
	IsDeleted      bool
}

// Identities returns the record's external IDs. An integration gets only its own. Those of an erased record cannot be read.
func (r *Record) Identities() (identities []ExternalIdentity) {
	caller, cfg := r.set.caller, r.set.config
	for _, held := range r.stored.Copies {
		isShown := caller.Role != Integration || held.Integration == caller.Integration
		if isShown && !r.IsErased && held.ExternalID != "" && cfg.IntegrationByID(held.Integration) != nil {
			identities = append(identities, ExternalIdentity{cfg.IntegrationKey(held.Integration), held.ExternalID, held.IsDeleted})
		}
	}
	return identities
}

// Owner returns the record that a part belongs to, or nil.
func (r *Record) Owner(ctx context.Context) (*Record, error) {
	return whole(r, func(s *recordSet) (*Record, error) {
		owners, err := s.related(ctx, "owners", func(member *model.Record) []model.RecordID { return []model.RecordID{member.Owner} })
		return owners[r.stored.Owner], err
	})
}

// Link is the records in one reference field.
type Link struct {
	Field   *config.Field
	Records []*Record
}

// Links returns the records that this one refers to, and its parts.
func (r *Record) Links(ctx context.Context) ([]Link, error) {
	return whole(r, func(s *recordSet) (links []Link, err error) {
		targets, err := s.related(ctx, "targets", func(member *model.Record) (ids []model.RecordID) {
			for _, field := range s.config.ShapeByID(member.Shape).Fields {
				ids = append(ids, member.Targets(field.ID)...)
			}
			return ids
		})
		for _, field := range r.Shape.Fields {
			link := Link{Field: field}
			for _, id := range r.stored.Targets(field.ID) {
				if target := targets[id]; target != nil {
					link.Records = append(link.Records, target)
				}
			}
			if link.Records != nil {
				links = append(links, link)
			}
		}
		return links, err
	})
}
