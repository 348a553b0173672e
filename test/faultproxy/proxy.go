// Package faultproxy stands between the product and a server on loopback. It
// injects faults, calls hooks around each request, and lets a Referee judge
// every write before the server sees it.
//
//	proxy := faultproxy.Kubernetes(t, env.Config)
//	proxy.Set(faultproxy.Rules{Before: faultproxy.NewSchedule(seed).Next, PageSize: 1})
//	product.New(t, proxy.Kubeconfig).Run("finish", ...)
package faultproxy

import (
	"bytes"
	"context"
	"encoding/pem"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// placeholderToken keeps a client from asking for a password.
const placeholderToken = "unused"

// Rules say what a proxy does to requests. The zero value passes everything on.
type Rules struct {
	// Before chooses a request's fault. It may block, or change the cluster.
	Before func(*Request) Fault
	// After runs once the server has answered, while the client still waits.
	After func(r *Request, status int)
	// PageSize lowers the limit of every list.
	PageSize int
	// ClockShift is added to the Date of every reply.
	ClockShift time.Duration
}

// Proxy is safe for concurrent use.
type Proxy struct {
	URL string
	// Kubeconfig is a file that leads to a Kubernetes proxy.
	Kubeconfig string
	// Check sees each request that is about to reach the server. Set it before the first.
	Check func(*Request)

	upstream  string
	transport http.RoundTripper
	server    *httptest.Server
	// serving is held by each handler, since closing a server does not wait for those of HTTP/2.
	serving sync.RWMutex
	closed  bool

	mu       sync.Mutex
	rules    Rules
	requests []*Request
	inFlight int
	injected map[Fault]int
	// away is the fault of an outage. After one, starting is the fault until started.
	away, starting Fault
	started        time.Time
}

// New serves TLS with httptest's certificate until the test ends. The
// upstream's address is replaced in replies, so that links lead back here.
func New(t testing.TB, upstream string, transport http.RoundTripper) *Proxy {
	p := &Proxy{upstream: upstream, transport: transport, injected: map[Fault]int{}}
	server := httptest.NewUnstartedServer(http.HandlerFunc(p.serve))
	server.EnableHTTP2 = true
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	p.URL = "https://" + server.Listener.Addr().String()
	server.StartTLS()
	p.server = server
	t.Cleanup(p.Close)
	return p
}

// CA is the certificate that a client has to trust, as PEM.
func (p *Proxy) CA() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.server.Certificate().Raw})
}

// Kubernetes is New for an API server. Every client acts as the config's user.
func Kubernetes(t testing.TB, config *rest.Config) *Proxy {
	t.Helper()
	transport, err := rest.TransportFor(config)
	if err != nil {
		t.Fatal(err)
	}
	p := New(t, config.Host, transport)
	p.Kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
	err = clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"proxy": {Server: p.URL, CertificateAuthorityData: p.CA()}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"proxy": {Token: placeholderToken}},
		Contexts:       map[string]*clientcmdapi.Context{"proxy": {Cluster: "proxy", AuthInfo: "proxy"}},
		CurrentContext: "proxy",
	}, p.Kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Close returns once no request is being served. Calling it again does nothing.
func (p *Proxy) Close() {
	p.server.CloseClientConnections()
	p.server.Close()
	p.serving.Lock()
	defer p.serving.Unlock()
	p.closed = true
}

// Set replaces the rules for the requests that follow.
func (p *Proxy) Set(rules Rules) { p.locked(func() { p.rules = rules }) }

// Requests returns every request so far, oldest first.
func (p *Proxy) Requests() (all []*Request) {
	p.locked(func() { all = slices.Clone(p.requests) })
	return all
}

// Injected counts the faults so far.
func (p *Proxy) Injected() (counts map[Fault]int) {
	p.locked(func() { counts = maps.Clone(p.injected) })
	return counts
}

func (p *Proxy) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *Proxy) serve(w http.ResponseWriter, in *http.Request) {
	p.serving.RLock()
	defer p.serving.RUnlock()
	r, err := parse(in)
	if err != nil || p.closed {
		abort()
	}
	var rules Rules
	// A request has landed before its reply begins, so the count is never above the client's own.
	landed := sync.OnceFunc(func() { p.locked(func() { p.inFlight-- }) })
	defer landed()
	p.locked(func() {
		p.inFlight++
		rules, r.InFlight, p.requests = p.rules, p.inFlight, append(p.requests, r)
	})
	fault := p.outage(r)
	if fault == None && rules.Before != nil {
		fault = rules.Before(r)
	}
	if fault != None {
		p.locked(func() { p.injected[fault]++ })
	}
	if fault == Silent {
		<-r.Abandoned
		abort()
	}
	stamp := func() { w.Header().Set("Date", time.Now().Add(rules.ClockShift).UTC().Format(http.TimeFormat)) }
	if fault.refuses() {
		landed()
		stamp()
		fault.refuse(w)
		return
	}

	if p.Check != nil {
		p.Check(r)
	}
	if r.Watch {
		landed() // the client may give it up, and send another, before the server has answered
	}
	response, err := p.forward(in.Context(), r, rules.PageSize)
	if err != nil {
		abort()
	}
	defer response.Body.Close()
	for name := range response.Header {
		w.Header().Set(name, strings.ReplaceAll(response.Header.Get(name), p.upstream, p.URL))
	}
	w.Header().Del("Content-Length")
	if r.Watch {
		stamp()
		stream(w, response, fault)
		return
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		abort()
	}
	if rules.After != nil {
		rules.After(r, response.StatusCode)
	}
	landed()
	stamp()
	fault.deliver(w, response.StatusCode, bytes.ReplaceAll(body, []byte(p.upstream), []byte(p.URL)))
}

func (p *Proxy) forward(ctx context.Context, r *Request, pageSize int) (*http.Response, error) {
	query := r.URL.Query()
	uri := r.URL.RequestURI()
	if limit, _ := strconv.Atoi(query.Get("limit")); pageSize > 0 && limit > pageSize {
		query.Set("limit", strconv.Itoa(pageSize))
		uri = r.URL.EscapedPath() + "?" + query.Encode()
	}
	if !r.Watch {
		// A write that has been sent is applied even if its sender has died.
		ctx = context.WithoutCancel(ctx)
	}
	out, err := http.NewRequestWithContext(ctx, r.Method, p.upstream+uri, bytes.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	out.Header = r.Header.Clone()
	out.Header.Del("Accept-Encoding")
	// The transport adds its own token only to a request that has none.
	if out.Header.Get("Authorization") == "Bearer "+placeholderToken {
		out.Header.Del("Authorization")
	}
	return p.transport.RoundTrip(out)
}

// abort resets the stream without a reply.
func abort() { panic(http.ErrAbortHandler) }
