package telegram

import (
	"net/http"
	"time"
)

// largestText is the size of a request above which it is taken for an upload.
const largestText = 12 << 10

// transport keeps uploads apart from other calls. Some networks freeze a connection
// that carries a large request, and under HTTP/2 every call would freeze with it.
type transport struct {
	text    *http.Transport
	uploads *http.Transport
}

// NewTransport returns the HTTP transport for calls to the Bot API. It honours HTTPS_PROXY.
func NewTransport() http.RoundTripper {
	text := newPool()
	text.ForceAttemptHTTP2 = true
	// Without pings, a connection that died silently would be used for minutes.
	text.HTTP2 = &http.HTTP2Config{SendPingTimeout: 15 * time.Second}

	// Under HTTP/1 a call that times out closes its connection, so the next gets a new one.
	uploads := newPool()
	uploads.Protocols = new(http.Protocols)
	uploads.Protocols.SetHTTP1(true)
	return transport{text: text, uploads: uploads}
}

func newPool() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 16, // a move's calls go out together
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 20 * time.Second,
	}
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.ContentLength > largestText {
		return t.uploads.RoundTrip(request)
	}
	return t.text.RoundTrip(request)
}
