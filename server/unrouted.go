package server

import (
	"net/http"
	"strings"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/skephub/skep/internal/fault"
)

// unrouted takes what fits none of the routes in mux: a page, or else a mistake.
func unrouted(mux *http.ServeMux, pages http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
		// /import is both a page and a route.
		isPage := isRead && wantsHTML(r) && !strings.HasPrefix(r.URL.Path, "/graphql")
		switch allowed := strings.Join(methodsAt(mux, r), ", "); {
		case allowed != "" && !isPage:
			w.Header().Set("Allow", allowed)
			refuseRoute(w, http.StatusMethodNotAllowed, fault.Invalid,
				fault.Quote(r.URL.Path)+" takes "+allowed+", not "+fault.Cut(r.Method)+". To try the API in a browser, open /console/.")
		case isRead:
			pages.ServeHTTP(w, r)
		default:
			refuseUnknownRoute(w, r)
		}
	})
}

// methodsAt lists the methods for which a request's path has a route.
func methodsAt(mux *http.ServeMux, r *http.Request) (methods []string) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		if _, pattern := mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); strings.HasPrefix(pattern, method) {
			methods = append(methods, method)
		}
	}
	return methods
}

// wantsHTML tells a browser's navigation from a program, to which a page with the status 200 would look like success.
func wantsHTML(r *http.Request) bool { return strings.Contains(r.Header.Get("Accept"), "text/html") }

func refuseUnknownRoute(w http.ResponseWriter, r *http.Request) {
	refuseRoute(w, http.StatusNotFound, fault.NotFound, "The hub has no route "+fault.Quote(r.URL.Path)+
		". At the root of its address are /graphql, /graphql/data, /ingest/{Shape}, /import, /export/{Shape}, /healthz, /readyz and /metrics.")
}

func refuseRoute(w http.ResponseWriter, status int, code fault.Code, sentence string) {
	writeErrors(w, status, gqlerror.List{{Message: sentence, Extensions: map[string]any{"code": code}}}, nil)
}
