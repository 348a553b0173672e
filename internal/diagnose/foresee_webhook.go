package diagnose

import (
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// gate is a webhook that fails closed, with one request of a deletion that its rules cover.
type gate struct {
	webhook
	operation string
}

// gates returns those for an object's kind. A fleet has few kinds, so each object only tries their selectors.
func (s subject) gates() []gate {
	if !s.graph.Serves(webhookKinds[0]) && !s.graph.Serves(webhookKinds[1]) {
		return nil
	}
	type key schema.GroupKind
	return snapshot.Memo(s.graph.Snapshot, key(s.object.Kind), func() (gates []gate) {
		for _, w := range webhooks(s.graph) {
			for _, operation := range []string{"DELETE", "UPDATE"} {
				if w.spec.Get("failurePolicy").Str != "Ignore" && w.covers(s.graph, s.object, operation) {
					gates = append(gates, gate{w, operation})
				}
			}
		}
		return gates
	})
}

// request names what the object's deletion needs the webhook to admit, or nothing.
func (s subject) request(g gate) string {
	if g.operation == "UPDATE" && len(s.object.Finalizers) == 0 || !g.selects(s.graph, s.object) {
		return ""
	}
	return lo.Ternary(g.operation == "DELETE", "its deletion", "the removal of its finalizers")
}

// foreseenWebhook finds a webhook with no server that would refuse the object's delete, or the removal of its finalizers.
func foreseenWebhook(s subject) *finding {
	type dead schema.GroupKind
	type deadGate struct {
		gate
		why string
	}
	gates := snapshot.Memo(s.graph.Snapshot, dead(s.object.Kind), func() []deadGate {
		return lo.FilterMap(s.gates(), func(g gate, _ int) (deadGate, bool) {
			why := serviceDown(s.graph, g.spec.Get("clientConfig.service"))
			return deadGate{g, why}, why != ""
		})
	})
	for _, g := range gates {
		if request := s.request(g.gate); request != "" {
			return s.oncePerKind(s.serverless(interceptor{g.webhook, "must admit " + request + ", but " + g.why}))
		}
	}
	if s.object.Kind == snapshot.CRD {
		// Its instances cannot be listed, so the graph may lack them.
		return deadConversion(s)
	}
	if !upstream.IsCustom(s.object.Kind) {
		return nil
	}
	type conversion schema.GroupKind
	if snapshot.Memo(s.graph.Snapshot, conversion(s.object.Kind), func() bool { return deadConversion(s) == nil }) {
		return nil
	}
	return s.oncePerKind(deadConversion(s))
}

// oncePerKind drops a finding that an earlier object of the same kind has given, since one webhook can hold all of a namespace's ConfigMaps.
func (s subject) oncePerKind(f *finding) *finding {
	type key struct {
		kind    schema.GroupKind
		summary string
	}
	first := waitgraph.Memo(s.graph, key{s.object.Kind, f.summary}, func() *snapshot.Object { return s.object })
	return lo.Ternary(first == s.object, f, nil)
}
