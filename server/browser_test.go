package server_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/server"
)

const (
	askRole   = `{"query": "{ viewer { role } }"}`
	elsewhere = "https://other.example"
)

// signIn returns the cookie as a browser sends it back.
func signIn(t *testing.T, browser *hubtest.Client, token string) string {
	t.Helper()
	set := browser.Request(http.MethodPost, "/session", `{"token": "`+token+`"}`).Header.Get("Set-Cookie")
	wantIn(t, set, "HttpOnly; SameSite=Strict")
	wantNotIn(t, set, token)
	cookie, _, _ := strings.Cut(set, ";")
	return cookie
}

func TestASignInEndsWithSignOutRevocationOrTime(t *testing.T) {
	h := hubtest.Start(t, "", hubtest.FakeClock)
	browser, analyst := h.As(""), h.WithKey(hub.Analyst, "")
	wantRole := func(cookie, role string) {
		t.Helper()
		wantIn(t, browser.Request(http.MethodGet, "/session", "", "Cookie", cookie).Body, role)
		if response := browser.Request(http.MethodPost, "/graphql", askRole, "Cookie", cookie); role != "null" {
			wantIn(t, response.Body, role)
		} else if response.Status != http.StatusUnauthorized {
			t.Errorf("got %d", response.Status)
		}
	}
	left, revoked, old := signIn(t, browser, h.Token), signIn(t, browser, analyst.Token), signIn(t, browser, h.Token)
	h.Restart()
	wantRole(left, "ADMIN")
	wantRole(revoked, "ANALYST")

	browser.Request(http.MethodDelete, "/session", "", "Cookie", left)
	wantRole(left, "null")
	h.Do(`mutation($id: ID!) { revokeApiKey(id: $id) { id } }`, hubtest.Vars{"id": analyst.Do(`{ viewer { keyId } }`).At("keyId").Str})
	wantRole(revoked, "null")
	wantRole(old, "ADMIN")
	h.Advance(hub.SessionLifetime)
	wantRole(old, "null")

	if response := browser.Request(http.MethodPost, "/session", `{"token": "wrong"}`); response.Status != http.StatusUnauthorized {
		t.Errorf("a wrong token was answered with %d", response.Status)
	}
}

func TestTheCookieCountsOnlyFromTheHubsOwnPages(t *testing.T) {
	h := hubtest.Start(t, "", hubtest.With(func(_ *hub.Options, o *server.Options) { o.AllowedOrigins = []string{elsewhere} }))
	browser := h.As("")
	cookie := signIn(t, browser, h.Token)
	wantIn(t, browser.Request(http.MethodPost, "/graphql", askRole, "Cookie", cookie, "Origin", h.URL).Body, "ADMIN")
	for _, header := range [][2]string{{"Origin", elsewhere}, {"Sec-Fetch-Site", "same-site"}} {
		for _, route := range [][2]string{{http.MethodPost, "/graphql"}, {http.MethodPost, "/session"}, {http.MethodDelete, "/session"}} {
			if response := browser.Request(route[0], route[1], askRole, "Cookie", cookie, header[0], header[1]); response.Code() != fault.Forbidden {
				t.Errorf("%v with %v was answered with %s", route, header, response.Body)
			}
		}
	}
}

func TestOnlyListedOriginsGetACORSGrant(t *testing.T) {
	for _, test := range []struct {
		allowed []string
		grant   string
	}{{nil, ""}, {[]string{"https://app.example"}, ""}, {[]string{elsewhere}, elsewhere}} {
		h := hubtest.Start(t, "", hubtest.With(func(_ *hub.Options, o *server.Options) { o.AllowedOrigins = test.allowed }))
		for _, response := range []hubtest.Response{
			h.Request(http.MethodPost, "/graphql", askRole, "Origin", elsewhere),
			h.As("").Request(http.MethodOptions, "/graphql", "", "Origin", elsewhere,
				"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type"),
		} {
			if got := response.Header.Get("Access-Control-Allow-Origin"); got != test.grant || response.Header.Get("Access-Control-Allow-Credentials") != "" {
				t.Errorf("with %v allowed, the headers were %v", test.allowed, response.Header)
			}
		}
	}
}

func TestPagesAreServedWithTheirPolicyAndCaching(t *testing.T) {
	pages := server.NewPages(fstest.MapFS{
		"index.html":         {Data: []byte(`app nonce="__CSP_NONCE__"`)},
		"assets/a-1.js":      {Data: []byte(strings.Repeat("script();", 1000))},
		"console/index.html": {Data: []byte("console")},
	})
	get := func(path string) *httptest.ResponseRecorder {
		request, recorder := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip")
		request.Header.Set("Accept", "text/html,*/*")
		pages.ServeHTTP(recorder, request)
		return recorder
	}
	page := get("/explorer/Product/A1")
	nonce := regexp.MustCompile(`^app nonce="(\w{26})"$`).FindStringSubmatch(page.Body.String())
	if nonce == nil {
		t.Fatalf("a path of the app gave %q", page.Body)
	}
	wantIn(t, page.Header().Get("Content-Security-Policy"), "'nonce-"+nonce[1]+"'")
	wantNotIn(t, page.Header().Get("Content-Security-Policy"), "unsafe")
	wantNotIn(t, get("/index.html").Body.String(), nonce[1], "__CSP_NONCE__")

	console := get("/console")
	wantIn(t, console.Body.String(), "console")
	wantIn(t, console.Header().Get("Content-Security-Policy"), "script-src 'self';")

	script := get("/assets/a-1.js").Header()
	wantIn(t, script.Get("Cache-Control"), "immutable")
	wantIn(t, script.Get("Content-Encoding"), "gzip")
	if status := get("/assets/gone.js").Code; status != http.StatusNotFound {
		t.Errorf("a missing script was answered with %d", status)
	}
}
