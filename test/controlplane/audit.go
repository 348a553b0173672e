package controlplane

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- level: None
  users: [admin, "system:apiserver", "system:kube-controller-manager"]
- level: Metadata
`

// Request is one request that the API server answered.
type Request struct {
	Time                       time.Time
	User, Verb, URI, UserAgent string
	// These are empty for discovery.
	Group, Resource, Subresource, Namespace, Name string
	Code                                          int
}

// IsWrite reports whether the request could change an object, dry runs included.
func (r Request) IsWrite() bool {
	return slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb)
}

func (cp *ControlPlane) auditLog() string { return filepath.Join(cp.Dir, "audit.log") }

// Requests returns a user's requests so far, oldest first; a watch counts once,
// when it opens. It needs Options.Audit. Requests through ControlPlane.Config
// are not logged: give the code under test an Admin or User of its own.
func (cp *ControlPlane) Requests(user string) ([]Request, error) {
	log, err := os.ReadFile(cp.auditLog())
	if err != nil {
		return nil, fmt.Errorf("read the audit log, which needs Options.Audit: %w", err)
	}
	var requests []Request
	// The server may be halfway through the last line.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		// Decoding only the user's lines keeps a poll cheap when many tests share the log.
		if !bytes.Contains(line, []byte(user)) {
			continue
		}
		var e struct {
			Stage, Verb, RequestURI, UserAgent string
			RequestReceivedTimestamp           time.Time
			User                               struct{ Username string }
			ObjectRef                          struct{ APIGroup, Resource, Subresource, Namespace, Name string }
			ResponseStatus                     struct{ Code int }
		}
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, fmt.Errorf("read the audit log: %w", err)
		}
		if e.User.Username != user || (e.Verb == "watch" && e.Stage != "ResponseStarted") {
			continue
		}
		o := e.ObjectRef
		requests = append(requests, Request{
			Time: e.RequestReceivedTimestamp, User: user, Verb: e.Verb, URI: e.RequestURI, UserAgent: e.UserAgent,
			Group: o.APIGroup, Resource: o.Resource, Subresource: o.Subresource, Namespace: o.Namespace, Name: o.Name,
			Code: e.ResponseStatus.Code,
		})
	}
	return requests, nil
}
