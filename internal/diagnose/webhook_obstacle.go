package diagnose

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/waitgraph"
)

var webhookKinds = []schema.GroupKind{
	{Group: "admissionregistration.k8s.io", Kind: "MutatingWebhookConfiguration"},
	{Group: "admissionregistration.k8s.io", Kind: "ValidatingWebhookConfiguration"},
}

// WebhookObstacle says which webhook would refuse teardown's own writes to an object, as it does its controller's, or returns "".
func WebhookObstacle(g *waitgraph.Graph, uid types.UID) string {
	n := g.Node(uid)
	// Asking a dump for what it lacks would only add a gap.
	if n == nil || !g.Serves(webhookKinds[0]) && !g.Serves(webhookKinds[1]) {
		return ""
	}
	dead, ok := newSubject(g, n, Options{}).deadInterceptor()
	if !ok {
		return ""
	}
	return "for " + n.Object.String() + ", webhook " + dead.name + " of " + dead.configuration.String() + " " + dead.why
}

// interceptor is a webhook that has no server, and that a deletion cannot pass.
type interceptor struct {
	webhook
	why string
}

func (s subject) deadInterceptor() (interceptor, bool) {
	for _, w := range webhooks(s.graph) {
		if w.spec.Get("failurePolicy").Str == "Ignore" {
			continue
		}
		blocked := s.intercepted(w)
		if blocked == "" {
			continue
		}
		if why := serviceDown(s.graph, w.spec.Get("clientConfig.service")); why != "" {
			return interceptor{w, "must admit " + blocked + ", but " + why}, true
		}
	}
	return interceptor{}, false
}
