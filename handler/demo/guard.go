package demo

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

// guard keeps other sites out: any page that a browser opens can send requests
// to a loopback address, or point a name of its own at one.
func guard(host string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isOwnHost(r, host) || !isOwnOrigin(r) {
			http.Error(w, "The playground answers its own page only. Open the address that the command printed.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// isOwnHost accepts the name that was asked for, localhost, and the address at
// which the request arrived. Any port will do, so that a tunnel works.
func isOwnHost(r *http.Request, host string) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if ok && local.IP.Equal(net.ParseIP(name)) {
		return true
	}
	return name != "" && (strings.EqualFold(name, host) || strings.EqualFold(name, "localhost"))
}

// isOwnOrigin lets another site do one thing only: link to the page.
func isOwnOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return false
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return true
	}
	return r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Mode") == "navigate"
}
