package server

import (
	"encoding/json"
	"net"
	"net/http"
	"strings"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
)

const maxSignInBytes = 64 << 10

var (
	errNoCredential = fault.New(fault.Unauthenticated, `This needs a token. Send it in the header "Authorization: Bearer TOKEN".`)
	errOtherOrigin  = fault.New(fault.Forbidden, "A sign-in counts only on the hub's own pages. From other origins, send a token.")
	// sameOrigin trusts no other origin, not even those that CORS allows: they have tokens of their own.
	sameOrigin = http.NewCrossOriginProtection()
)

// authenticated refuses a request without a valid credential, and gives the others their caller.
func (s *server) authenticated(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller, err := s.callerOf(r)
		if err != nil {
			s.writeError(w, r, err)
			return
		}
		next(w, r.WithContext(graph.WithCaller(r.Context(), caller)))
	})
}

func (s *server) callerOf(r *http.Request) (hub.Caller, error) {
	if header := r.Header.Get("Authorization"); header != "" {
		scheme, token, _ := strings.Cut(header, " ")
		if !strings.EqualFold(scheme, "Bearer") {
			return hub.Caller{}, errNoCredential
		}
		return s.hub.Authenticate(r.Context(), token)
	}
	cookie, err := r.Cookie(cookieName(r))
	if err != nil {
		return hub.Caller{}, errNoCredential
	}
	if sameOrigin.Check(r) != nil {
		return hub.Caller{}, errOtherOrigin
	}
	return s.hub.AuthenticateSession(r.Context(), cookie.Value)
}

// showSession answers 200 also when nobody is signed in, since a browser logs every 401 as an error.
func (s *server) showSession(w http.ResponseWriter, r *http.Request) {
	switch caller, err := s.callerOf(r); {
	case err == nil:
		writeJSON(w, http.StatusOK, []byte(`{"role":"`+caller.Role+`"}`))
	case fault.CodeOf(err) == fault.Unauthenticated:
		writeJSON(w, http.StatusOK, []byte(`{"role":null}`))
	default:
		s.writeError(w, r, err)
	}
}

func (s *server) signIn(w http.ResponseWriter, r *http.Request) {
	secret, err := s.openSession(w, r)
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	setCookie(w, r, secret, int(hub.SessionLifetime.Seconds()))
}

func (s *server) openSession(w http.ResponseWriter, r *http.Request) (secret string, err error) {
	if sameOrigin.Check(r) != nil {
		return "", errOtherOrigin
	}
	body, err := readBody(w, r, maxSignInBytes)
	if err != nil {
		return "", err
	}
	var given struct{ Token string }
	if json.Unmarshal(body, &given) != nil {
		return "", fault.New(fault.Invalid, `To sign in, send {"token": "…"}.`)
	}
	return s.hub.OpenSession(r.Context(), given.Token)
}

func (s *server) signOut(w http.ResponseWriter, r *http.Request) {
	if sameOrigin.Check(r) != nil {
		s.writeError(w, r, errOtherOrigin)
		return
	}
	if cookie, err := r.Cookie(cookieName(r)); err == nil {
		if err := s.hub.CloseSession(r.Context(), cookie.Value); err != nil {
			s.writeError(w, r, err)
			return
		}
	}
	setCookie(w, r, "", -1)
}

func setCookie(w http.ResponseWriter, r *http.Request, secret string, maxAge int) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // It is Secure wherever the page is.
		Name: cookieName(r), Value: secret, Path: "/", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		// Behind a proxy that ends TLS, the browser's Origin still tells.
		Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https://"),
	})
	w.WriteHeader(http.StatusNoContent)
}

// cookieName has the port in it, because browsers share cookies between the ports of a host, and so between its hubs.
func cookieName(r *http.Request) string {
	_, port, _ := net.SplitHostPort(r.Host)
	return "skep_session" + port
}
