package faultproxy

import (
	"io"
	"net/http"
	"net/url"
	"strings"
)

// Request is one request from the product. Hooks must not change it.
type Request struct {
	Method string
	URL    *url.URL
	Header http.Header
	Body   []byte
	// InFlight counts the unanswered requests when this one came, itself included.
	InFlight int
	// Abandoned is closed when the client stops waiting.
	Abandoned <-chan struct{}

	// These are empty for discovery, and for a server other than Kubernetes.
	Resource, Subresource, Namespace, Name string
	Watch                                  bool
}

func parse(in *http.Request) (*Request, error) {
	body, err := io.ReadAll(in.Body)
	r := &Request{Method: in.Method, URL: in.URL, Header: in.Header, Body: body, Watch: in.URL.Query().Get("watch") == "true"}
	r.Abandoned = in.Context().Done()
	var rest []string
	switch parts := strings.Split(strings.Trim(in.URL.Path, "/"), "/"); {
	case parts[0] == "api" && len(parts) > 2:
		rest = parts[2:]
	case parts[0] == "apis" && len(parts) > 3:
		rest = parts[3:]
	}
	if len(rest) > 2 && rest[0] == "namespaces" && rest[2] != "finalize" && rest[2] != "status" {
		r.Namespace, rest = rest[1], rest[2:]
	}
	rest = append(rest, "", "", "")
	r.Resource, r.Name, r.Subresource = rest[0], rest[1], rest[2]
	return r, err
}

// IsWrite reports whether the request could change something. Asking who one is cannot.
func (r *Request) IsWrite() bool {
	return r.Method != http.MethodGet && r.Resource != "selfsubjectreviews"
}

// IsList reports whether the request reads a collection once.
func (r *Request) IsList() bool {
	return r.Method == http.MethodGet && r.Resource != "" && r.Name == "" && !r.Watch
}

// IsRecord reports whether the request is about TeardownRecords.
func (r *Request) IsRecord() bool { return r.Resource == "teardownrecords" }

func (r *Request) String() string { return r.Method + " " + r.URL.Path }
