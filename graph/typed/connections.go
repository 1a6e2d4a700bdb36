package typed

import (
	"strconv"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/graph/wire"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// listing is one page of records for each object at a place in the answer.
// Nothing is read until a field asks for it.
type listing struct {
	count  int
	pages  func() ([]hub.IDPage, error)
	totals func() ([]int, error)
}

func rootListing(browser *hub.Browser, question hub.RecordQuestion, page hub.PageRequest) listing {
	return listing{1, sync.OnceValues(func() ([]hub.IDPage, error) {
		found, err := browser.Page(question, page)
		return []hub.IDPage{found}, err
	}), sync.OnceValues(func() ([]int, error) {
		total, err := browser.Count(question)
		return []int{total}, err
	})}
}

func referrerListing(browser *hub.Browser, question hub.RecordQuestion, page hub.PageRequest, field *config.Field, targets []model.RecordID) listing {
	return listing{
		len(targets),
		sync.OnceValues(func() ([]hub.IDPage, error) { return browser.ReferrerPages(question, page, field, targets) }),
		sync.OnceValues(func() ([]int, error) { return browser.ReferrerCounts(question, field, targets) }),
	}
}

// connections returns the JSON of each page of a listing.
func (r *run) connections(o *object, parent graphql.CollectedField, listed listing) ([]string, error) {
	return r.objects(listed.count, parent, o.connection, func(field graphql.CollectedField) ([]string, error) {
		if field.Name == "totalCount" {
			totals, err := listed.totals()
			return xslices.Map(totals, strconv.Itoa), err
		}
		pages, err := listed.pages()
		switch {
		case err != nil:
			return nil, err
		case field.Name == "nodes":
			return r.recordLists(o, field, xslices.Map(pages, func(page hub.IDPage) []model.RecordID { return page.IDs }))
		default:
			return r.pageInfos(field, pages)
		}
	})
}

func (r *run) pageInfos(parent graphql.CollectedField, pages []hub.IDPage) ([]string, error) {
	return r.objects(len(pages), parent, pageInfoType, func(field graphql.CollectedField) ([]string, error) {
		return xslices.Map(pages, func(page hub.IDPage) string {
			switch {
			case field.Name == "hasNextPage":
				return strconv.FormatBool(page.HasNext)
			case page.EndCursor == "":
				return "null"
			default:
				return quoted(page.EndCursor)
			}
		}), nil
	})
}

// question reads a field's arguments, which the engine has checked against their types.
func (r *run) question(o *object, field graphql.CollectedField) (hub.RecordQuestion, hub.PageRequest) {
	arguments := field.ArgumentMap(r.operation.Variables)
	where, _ := arguments["where"].(wire.JSON)
	question := hub.RecordQuestion{Shape: o.shape.Name, Where: string(where), Spellings: r.layout.spellings}
	question.Search, _ = arguments["search"].(string)
	question.TimeZone, _ = arguments["timeZone"].(string)
	question.IncludeDeleted, _ = arguments["includeDeleted"].(bool)
	for _, entry := range graphql.CoerceList(arguments["orderBy"]) {
		members, _ := entry.(map[string]any)
		var order filter.Order
		order.Field, _ = members["field"].(string)
		order.Descending, _ = members["descending"].(bool)
		question.OrderBy = append(question.OrderBy, order)
	}
	page := hub.PageRequest{First: graph.DefaultPage}
	if first, ok := arguments["first"].(int64); ok {
		page.First = int(first)
	}
	page.After, _ = arguments["after"].(string)
	return question, page
}
