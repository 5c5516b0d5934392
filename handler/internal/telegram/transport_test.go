package telegram

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestUploadsDoNotShareAConnectionWithText(t *testing.T) {
	requests := make(chan *http.Request, 2)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		requests <- r
		_, _ = io.WriteString(w, `{"ok":true,"result":{}}`)
	}))
	server.EnableHTTP2 = true
	server.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	server.StartTLS()
	defer server.Close()

	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())
	line := NewTransport().(transport)
	line.text.TLSClientConfig = &tls.Config{RootCAs: roots}
	line.uploads.TLSClientConfig = &tls.Config{RootCAs: roots}
	client := New("1:a", server.URL, &http.Client{Transport: line})

	if _, err := client.Identity(t.Context()); err != nil {
		t.Fatal(err)
	}
	if err := client.TryUpload(t.Context(), make([]byte, 50_000)); err != nil {
		t.Fatal(err)
	}
	text := <-requests
	upload := <-requests
	if text.ProtoMajor != 2 || upload.ProtoMajor != 1 || text.RemoteAddr == upload.RemoteAddr {
		t.Errorf("text: %s from %s; upload: %s from %s", text.Proto, text.RemoteAddr, upload.Proto, upload.RemoteAddr)
	}
}
