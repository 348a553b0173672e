package assess

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// inCluster reports whether a kind's objects are what a cluster is made of, or stand for cloud resources.
func inCluster(kind schema.GroupKind) bool {
	within := func(domain string) bool { return domain != "" && strings.HasSuffix("."+kind.Group, "."+domain) }
	return within(upstream.Cluster.Group) || within(upstream.HyperShiftGroup) || within(upstream.AgentGroup) ||
		slices.ContainsFunc(cloud.Drivers(), func(driver cloud.Driver) bool { return within(driver.Traits().OperatorDomain) })
}

// family is the kinds of one provider in one group. Kinds that the catalog lacks have no provider.
type family struct{ group, provider string }

// BlindSpots names the failed reads that could hide a child, a pause or a live
// cluster, and so make any release unsafe: a cluster's kinds that were asked for
// by name, and the kin of whatever bears a finalizer in the tree. Other failures
// are only gaps, or one broken CRD would stop every deletion in the cluster.
// The answer covers every question asked of the snapshot so far.
func (a *Assessment) BlindSpots() []string {
	g, o := a.Graph, a.Options
	familyOf := func(kind schema.GroupKind) family {
		if known := g.Catalog.Kind(kind); known != nil && len(known.Finalizers) > 0 {
			return family{kind.Group, known.Finalizers[0].Provider}
		}
		return family{group: kind.Group}
	}
	involved := map[family]bool{}
	for _, n := range g.Nodes {
		if kind := n.Object.Kind; len(n.Object.Finalizers) > 0 && strings.Contains(kind.Group, ".") {
			involved[familyOf(kind)] = true
		}
	}
	matters := func(question snapshot.Question) bool {
		kind := question.Query.Kind
		instances := g.Target.Object.Kind == snapshot.CRD && kind.Group == g.Target.Object.Text("spec.group")
		return involved[familyOf(kind)] || (question.Demand == snapshot.Needed && (inCluster(kind) || instances)) ||
			(o.Allows(v1alpha1.GroundsForced) && hidesControlPlane(g.Target.Object, question.Query))
	}

	var blind []string
	for _, question := range unread(g) {
		if matters(question) {
			blind = append(blind, whyUnread(question))
		}
	}
	return blind
}

// unread returns the questions that have no answer. What a dump simply lacks is no failure.
func unread(g *waitgraph.Graph) []snapshot.Question {
	if g.Live() {
		return g.Snapshot.Unanswered()
	}
	return g.Snapshot.Failed()
}

func whyUnread(question snapshot.Question) string {
	if question.Answer == nil {
		return question.Query.String() + ": not read"
	}
	return question.Query.String() + ": " + question.Answer.Failure
}

// unreadControlPlane names a failed read that keeps a HostedCluster's namespace
// from being proven its own, and so out of scope; or nothing.
func (a *Assessment) unreadControlPlane(o *snapshot.Object) string {
	if o.Kind != upstream.HostedCluster {
		return ""
	}
	s, name := a.Graph.Snapshot, upstream.ControlPlaneNamespace(o)
	if namespace, _ := s.Get(snapshot.Namespace, "", name); namespace == nil || upstream.KeepsNamespace(o) {
		return ""
	}
	for _, question := range unread(a.Graph) {
		if question.Query.Namespace == name && question.Query.Kind != snapshot.Event {
			return whyUnread(question)
		}
	}
	return ""
}

// hidesControlPlane reports whether a read covers a hosted cluster's namespace, or a built-in
// kind that holds it up. Without those, force would release the HostedCluster and leave them behind.
func hidesControlPlane(target *snapshot.Object, q snapshot.Query) bool {
	if target.Kind != upstream.HostedCluster {
		return false
	}
	switch namespace := upstream.ControlPlaneNamespace(target); q.Kind {
	case snapshot.Namespace:
		return q.Name == namespace
	case snapshot.Deployment, snapshot.Service, snapshot.Claim, snapshot.Pod:
		return q.Namespace == namespace
	default:
		return false
	}
}
