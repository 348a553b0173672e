package kube

import (
	"bytes"
	"io"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/snapshot"
)

// cacheUnreadyText is in the 429 with which the API server refuses a watch, or a list with a selector, until the kind's
// watch cache is filled. That never happens while objects of an older version wait for a dead conversion webhook.
const cacheUnreadyText = "storage is (re)initializing"

func cacheUnready(err error) bool {
	return apierrors.IsTooManyRequests(err) && strings.Contains(err.Error(), cacheUnreadyText)
}

func saysCacheUnready(response *http.Response) bool {
	return response.StatusCode == http.StatusTooManyRequests && bytes.Contains(peek(response), []byte(cacheUnreadyText))
}

// peek returns the start of a reply's body, and leaves that whole for its next reader.
func peek(response *http.Response) []byte {
	const enough = 4096
	start, _ := io.ReadAll(io.LimitReader(response.Body, enough))
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(start), response.Body), response.Body}
	return start
}

// pastCache reads a named object with no selector, which the server passes on to etcd, and picks it out here.
func pastCache(q snapshot.Query, how paging) (snapshot.Query, paging) {
	name, trim := q.Name, how.trim
	q.Name, how.size = "", PageSize
	how.trim = func(o *snapshot.Object) *snapshot.Object {
		switch {
		case o.Name != name:
			return nil
		case trim != nil:
			return trim(o)
		}
		return o
	}
	return q, how
}
