package server

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

const (
	noncePlaceholder = "__CSP_NONCE__"
	basePolicy       = "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
	appPolicy        = basePolicy + "style-src 'self' 'nonce-" + noncePlaceholder + "'; img-src 'self'; font-src 'self'"
	// The console's editor writes styles that carry no nonce, and has its fonts inside its style sheet.
	consolePolicy = basePolicy + "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; worker-src 'self'"
)

// pages serves the admin app and the API console. They hold no data, so they need no credential.
type pages struct{ files fs.FS }

func newPages(files fs.FS) http.Handler { return gzhttp.GzipHandler(pages{files}) }

func (p pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
	app, policy := "", appPolicy
	if name == "console" || strings.HasPrefix(name, "console/") {
		app, policy = "console/", consolePolicy
	}
	nonce := rand.Text()
	header := w.Header()
	header.Set("Content-Security-Policy", strings.Replace(policy, noncePlaceholder, nonce, 1))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")

	info, err := fs.Stat(p.files, name)
	isFile, isAsset := err == nil && !info.IsDir() && path.Ext(name) != ".html", strings.HasPrefix(name, app+"assets/")
	switch {
	case isFile && isAsset: // Its name has a hash of its content.
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
		http.ServeFileFS(w, r, p.files, name)
	case isFile:
		header.Set("Cache-Control", "no-cache")
		http.ServeFileFS(w, r, p.files, name)
	case isAsset, !wantsHTML(r) && name != strings.TrimSuffix(app, "/"):
		refuseUnknownRoute(w, r)
	default: // Every other path is one of the app's own.
		p.servePage(w, r, app+"index.html", nonce)
	}
}

func (p pages) servePage(w http.ResponseWriter, r *http.Request, name, nonce string) {
	page, err := fs.ReadFile(p.files, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(bytes.ReplaceAll(page, []byte(noncePlaceholder), []byte(nonce))) // If the caller has gone, there is nobody to tell.
}
