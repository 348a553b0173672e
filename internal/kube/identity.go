package kube

import (
	"context"
	"net/http"

	"github.com/tidwall/gjson"
)

// ClusterID is the UID of kube-system, which outlasts a change of address. It is
// empty when the user may not read it.
func (c *Client) ClusterID(ctx context.Context) string {
	var body []byte
	_ = Retry(ctx, func() (err error) {
		body, err = c.rest.Get().AbsPath("/api/v1/namespaces/kube-system").Timeout(requestTimeout).DoRaw(ctx)
		return err
	})
	return gjson.GetBytes(body, "metadata.uid").Str
}

// User is the name that the server knows the caller by, or empty if it does not say.
func (c *Client) User(ctx context.Context) string {
	body, _ := c.rest.Verb(http.MethodPost).
		AbsPath("/apis/authentication.k8s.io/v1/selfsubjectreviews").
		SetHeader("Content-Type", "application/json").
		Body([]byte(`{"apiVersion":"authentication.k8s.io/v1","kind":"SelfSubjectReview"}`)).
		Timeout(requestTimeout).
		DoRaw(ctx)
	return gjson.GetBytes(body, "status.userInfo.username").Str
}
