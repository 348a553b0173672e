package forecast

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// unchecked names what this target's forecast could not see. What only a neighbour asked for is not among the misses.
func unchecked(a *assess.Assessment, missed snapshot.Misses) []string {
	gaps := slices.Concat(a.Graph.Snapshot.GapsOf(missed), undiscovered(a.Graph), unseen(a))
	for _, failure := range missed.FailedRules() {
		gaps = append(gaps, assess.AnyRuleFailed(failure).Message)
	}
	if doubt := a.Impact().Doubt; len(gaps) == 0 && doubt.Withholds() {
		gaps = append(gaps, doubt.String())
	}
	return gaps
}

// undiscovered names the API groups whose discovery failed, and that could hold a part of the target or a user of it.
func undiscovered(g *waitgraph.Graph) []string {
	emptied := func(n *waitgraph.Node) bool { return n.InScope && n.Object.Kind == snapshot.Namespace }
	var gaps []string
	for group, reason := range g.Snapshot.API().Broken {
		described := func(e *catalog.Entry) bool { return e.DescribesGroup(group) }
		if upstream.MakesCluster(schema.GroupKind{Group: group}) || slices.ContainsFunc(g.Nodes, emptied) || slices.ContainsFunc(g.Catalog.Entries(), described) {
			gaps = append(gaps, "API group "+group+": "+reason)
		}
	}
	slices.Sort(gaps)
	return gaps
}

// unseen names what is out of sight although no read has failed. A dump knows only the kinds and namespaces that it holds.
func unseen(a *assess.Assessment) []string {
	switch target := a.Target(); {
	case target.Kind == snapshot.Namespace && waitgraph.SystemNamespace(target.Name):
		return []string{"the contents of " + target.String() + ": teardown does not go through a system namespace"}
	case a.Graph.Live():
		return nil
	case assess.IsContainer(target):
		return []string{"the contents of " + target.String() + ", and their users: a dump may not hold them all"}
	case a.Impact().Shareable:
		return []string{"the users of " + target.String() + ": a dump may not hold them all"}
	}
	return nil
}

// askForParts asks a dump for the machines and the providers' objects of what is in the scope.
// The graph takes whichever of them it finds, and so would not miss a kind that the dump lacks.
func askForParts(g *waitgraph.Graph) {
	if g.Live() {
		return
	}
	for _, n := range g.Nodes {
		o, kind := n.Object, g.Catalog.Kind(n.Object.Kind)
		if !n.InScope || kind == nil {
			continue
		}
		switch {
		case o.Kind == upstream.HostedCluster:
			g.Select(upstream.NodePool, o.Namespace, snapshot.WithField("spec.clusterName", o.Name))
			g.Get(upstream.Cluster, upstream.ControlPlaneNamespace(o), o.Text("spec.infraID"))
		case o.Kind == upstream.NodePool:
			if _, hosted := g.ClusterOf(o); hosted != nil {
				g.Select(upstream.Machine, upstream.ControlPlaneNamespace(hosted), waitgraph.OfCluster(hosted.Text("spec.infraID")))
			}
		case o.Kind == upstream.Cluster || upstream.IsPool(o.Kind):
			g.Select(upstream.Machine, o.Namespace, waitgraph.OfCluster(g.ClusterName(o)))
		}
		for _, link := range kind.Children {
			askForRoles(g, g.Names(o, link))
		}
	}
}

func askForRoles(g *waitgraph.Graph, refs []waitgraph.Reference) {
	for _, ref := range refs {
		if g.Role(&snapshot.Object{Kind: ref.Kind}) != "" {
			g.Get(ref.Kind, ref.Namespace, ref.Name)
		}
	}
}
