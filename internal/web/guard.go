package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// The page loads nothing from elsewhere, runs no inline code, cannot be framed,
// and cannot turn a string into markup.
const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard keeps other sites from using the server through their visitors' browsers.
func guard(hosts []string, next http.Handler) http.Handler {
	var origins http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")

		switch host := (&url.URL{Host: r.Host}).Hostname(); {
		case !isOurs(host, hosts):
			refuse(w, invalid(http.StatusForbidden, "this server does not answer to the name %q; see --host in 'ninefold serve --help'", host))
		case origins.Check(r) != nil:
			refuse(w, invalid(http.StatusForbidden, "pages of another origin may not use this server"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs reports whether a request may name a host. Another site can point its own
// name at this machine, but it cannot claim an IP address or localhost.
func isOurs(host string, allowed []string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	isHost := func(name string) bool { return strings.EqualFold(name, strings.TrimSuffix(host, ".")) }
	return isHost("localhost") || slices.ContainsFunc(allowed, isHost)
}
