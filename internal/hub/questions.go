package hub

import (
	"cmp"
	"context"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/search"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
)

// mostQuestions is how many questions run at once. It is below the store's number of readers, so
// that long questions leave connections for the reads that a message needs.
const mostQuestions = 10

// RecordQuestion asks for records of one shape.
type RecordQuestion struct {
	Shape          string
	IntegrationKey string // if set, only those that this integration holds or follows
	IncludeDeleted bool
	Where          string // JSON, or ""
	Search         string
	TimeZone       string // an IANA name, or "" for UTC
	OrderBy        []filter.Order
	// Spellings are second names of fields, which Where and OrderBy may use.
	Spellings map[config.FieldID]string
}

func (q RecordQuestion) isSearch() bool { return strings.TrimSpace(q.Search) != "" }

// IDPage is the numbers of one page's records.
type IDPage = store.IDPage

// Records returns a page of the records that a question asks for.
func (h *Hub) Records(ctx context.Context, caller Caller, question RecordQuestion, request PageRequest) (Page[*Record], error) {
	return answerInTurn(ctx, h, caller, question, func(s *snapshot) (shown Page[*Record], err error) {
		// A page is a Portion already, but its records' weights say nothing of how large their parts are.
		_, err = halveToFit(request.First, func(count int) (int, error) {
			request.First = count
			page, err := s.page(caller, question, request)
			if err != nil {
				return 0, err
			}
			shown.HasNext, shown.EndCursor = page.HasNext, page.EndCursor
			return len(page.IDs), s.InOnePortion(len(page.IDs), func() error {
				records, err := s.Records(page.IDs)
				if err == nil {
					shown.Items, err = s.show(caller, inOrder(records, page.IDs))
				}
				return err
			})
		})
		return shown, err
	})
}

// CountRecords returns how many records a question asks for.
func (h *Hub) CountRecords(ctx context.Context, caller Caller, question RecordQuestion) (int, error) {
	return answerInTurn(ctx, h, caller, question, func(s *snapshot) (int, error) { return s.count(caller, question) })
}

// answerInTurn is answer for a question that may take long, or search.
func answerInTurn[T any](ctx context.Context, h *Hub, caller Caller, question RecordQuestion, do func(*snapshot) (T, error)) (result T, err error) {
	if question.isSearch() && (caller.Role == Admin || caller.Role == Analyst) {
		if err := h.indexer.catchUp(ctx); err != nil {
			return result, err
		}
	}
	select {
	case h.questions <- struct{}{}:
		defer func() { <-h.questions }()
	case <-ctx.Done():
		return result, ctx.Err()
	}
	return readResult(ctx, h, func(s *snapshot) (T, error) {
		if err := s.TuneForQuestions(); err != nil {
			return result, err
		}
		return do(s)
	})
}

// inOrder returns the records in the order of their numbers in ids.
func inOrder(records []*model.Record, ids []model.RecordID) []*model.Record {
	place := make(map[model.RecordID]int, len(ids))
	for i, id := range ids {
		place[id] = i
	}
	ordered := make([]*model.Record, len(records))
	for _, record := range records {
		ordered[place[record.ID]] = record
	}
	return ordered
}

func (s *snapshot) page(caller Caller, question RecordQuestion, request PageRequest) (IDPage, error) {
	checked, err := s.pageQuestion(caller, question, request)
	if err != nil {
		return IDPage{}, err
	}
	return s.Page(checked)
}

func (s *snapshot) count(caller Caller, question RecordQuestion) (int, error) {
	selection, _, err := s.selection(caller, question)
	if err != nil {
		return 0, err
	}
	return s.Count(selection)
}

func (s *snapshot) pageQuestion(caller Caller, question RecordQuestion, request PageRequest) (store.PageQuestion, error) {
	selection, scope, err := s.selection(caller, question)
	if err == nil {
		err = checkPageSize(request.First)
	}
	if err != nil {
		return store.PageQuestion{}, err
	}
	order, err := scope.OrderBy(question.OrderBy)
	return store.PageQuestion{
		Selection: selection, Order: order, First: request.First, After: request.After, IsTrial: request.IsTrial, HiveIDs: s.hub.hiveIDs,
	}, err
}

// selection checks which records a question is about. The scope is for reading the rest of it.
func (s *snapshot) selection(caller Caller, question RecordQuestion) (selection store.Selection, scope filter.Scope, err error) {
	integration, err := caller.narrowsTo(s.config, question.IntegrationKey)
	if err != nil {
		return selection, scope, err
	}
	shape, err := shapeNamed(s.config, question.Shape)
	if err != nil {
		return selection, scope, err
	}
	scope = filter.Scope{Shape: shape, HiveIDs: s.hub.hiveIDs, Spellings: question.Spellings}
	selection = store.Selection{Shape: shape, IncludeDeleted: question.IncludeDeleted}
	if integration != nil {
		if selection.Reach, err = reachOf(integration, scope); err != nil {
			return selection, scope, err
		}
	}
	if caller.Role == Integration {
		if shape.IsPart {
			return selection, scope, fault.New(fault.Forbidden, "%s is a part. An integration reads parts in the view of their owner.", shape.Name)
		}
		scope.Sees = func(path filter.Path) bool { return view.AlwaysShows(integration, shape, path) }
	}
	if integration != nil && shape.IsPart { // Only the parts that have its IDs would count.
		return selection, scope, fault.New(fault.Invalid, "integrationKey: %s is a part, and systems hold only its owner. Ask about that.", shape.Name)
	}
	scope.Shapes = s.config.Shapes
	if scope.Zone, err = value.ReadZone(cmp.Or(question.TimeZone, "UTC")); err != nil {
		return selection, scope, fault.New(fault.Invalid, "timeZone: %s.", err)
	}
	if selection.Where, err = scope.Where(question.Where); err == nil && question.isSearch() {
		err = s.addSearch(&selection, caller, question.Search)
	}
	return selection, scope, err
}

// reachOf returns the records that an integration holds or follows.
func reachOf(integration *config.Integration, scope filter.Scope) (reach *store.Reach, err error) {
	reach = &store.Reach{Holder: integration.ID, Follows: filter.Any{}}
	if mapping := integration.Mapping(scope.Shape); mapping.Subscribe == config.SubscribeAll {
		reach.Follows, err = filter.OfSubscription(integration, scope.Shape, scope.HiveIDs)
	}
	return reach, err
}

// addSearch narrows a selection to what a search finds. The index mixes all fields and all
// systems' IDs, so an integration finds a record only by its hiveId or by an ID of its own.
func (s *snapshot) addSearch(selection *store.Selection, caller Caller, text string) error {
	terms, err := search.Terms(text)
	if err != nil {
		return err
	}
	if selection.Shape.IsPart {
		return fault.New(fault.Invalid, "search: %s is a part, and a search for its values finds its owner. Search there.", selection.Shape.Name)
	}
	world := s.trialWorld()
	named := []*model.Record{world.Survivor(s.hub.RecordID(text))}
	if caller.Role == Integration {
		id, _ := decide.CleanID(s.config.IntegrationByID(caller.Integration), text) // What is no ID finds nothing.
		terms, named = nil, append(named, world.Identified(model.Identity{Integration: caller.Integration, Shape: selection.Shape.ID, ExternalID: id}))
	}
	var ids []model.RecordID
	for _, record := range named {
		if record != nil {
			ids = append(ids, record.ID)
		}
	}
	if world.Err() != nil {
		return world.Err()
	}
	selection.Search, err = s.Search(selection.Shape, terms, ids)
	return err
}
