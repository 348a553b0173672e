package explain

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Narrowed returns the diagnosis of what has the labels and one of the causes. It counts the other deletions.
func (r *Report) Narrowed(selector labels.Selector, causes targeting.Causes) v1alpha1.Diagnosis {
	d := r.Diagnosis
	d.Deletions = []v1alpha1.Deletion{}
	for i, deletion := range r.Diagnosis.Deletions {
		if labelled(r.Assessments[i].Graph, selector) && causes.Match(deletion) {
			d.Deletions = append(d.Deletions, deletion)
		} else {
			d.Unmatched++
		}
	}
	d.Leftovers = slices.DeleteFunc(slices.Clone(d.Leftovers), func(b v1alpha1.Blocker) bool {
		o, _ := targeting.Find(r.Snapshot, b.Object)
		return !causes.Has(b.Cause) || (o != nil && !selector.Matches(labels.Set(o.Labels)))
	})
	return d
}

// labelled reports whether a deletion's target has the labels. A cluster that is listed under
// something else, such as its Namespace, answers for that too, since finish -l would select it.
func labelled(g *waitgraph.Graph, selector labels.Selector) bool {
	return slices.ContainsFunc(g.Nodes, func(n *waitgraph.Node) bool {
		o := n.Object
		answers := n == g.Target || (n.InScope && o.Deleting() && upstream.IsCluster(o.Kind) && g.TopCluster(o) == o)
		return answers && selector.Matches(labels.Set(o.Labels))
	})
}
