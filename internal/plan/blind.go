package plan

import (
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// clusterGroups hold the objects that a cluster is made of.
var clusterGroups = []string{"cluster.x-k8s.io", "hypershift.openshift.io", "agent-install.openshift.io", "azure.com"}

// blindSpots names the failed reads that could hide a child, a pause or a live
// cluster, and so make any release unsafe. Other failures are only gaps: one
// broken CRD of some other product must not stop every deletion in the cluster.
func blindSpots(g *waitgraph.Graph) []string {
	involved := map[string]bool{}
	for _, n := range g.Nodes {
		if group := n.Object.Kind.Group; len(n.Object.Finalizers) > 0 && strings.Contains(group, ".") {
			involved[group] = true
		}
	}
	if target := g.Target.Object; target.Kind == snapshot.CRD {
		involved[target.Text("spec.group")] = true
	}
	matters := func(group string) bool {
		for _, family := range clusterGroups {
			if group == family || strings.HasSuffix(group, "."+family) {
				return true
			}
		}
		return involved[group]
	}

	var blind []string
	for _, question := range g.Snapshot.Questions() {
		if list := question.Answer; list != nil && list.Failure != "" && matters(question.Query.Kind.Group) {
			blind = append(blind, question.Query.String()+": "+list.Failure)
		}
	}
	return blind
}
