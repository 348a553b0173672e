package synopsis

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// Branch is a set of like objects at one place in a wait tree.
type Branch struct {
	// First is the first of the Count objects, which share a kind and a cause.
	First v1alpha1.Ref
	Count int
	Cause v1alpha1.Cause
	// Likely is true if the cause is only inferred.
	Likely   bool
	Children []*Branch
}

// Label returns "Cluster larch-spr4g" for one object and "40 Machines" for several.
func (b *Branch) Label() string {
	if b.Count == 1 {
		return b.First.Kind + " " + b.First.Name
	}
	return humanize.Count(b.Count, b.First.Kind)
}

// Fold merges like siblings, and then their children, in one pass over the wait
// tree. The root is the target. A node without a valid parent hangs from the root.
func Fold(d v1alpha1.Deletion) *Branch {
	root := &Branch{First: d.Target, Count: 1}
	type place struct {
		parent *Branch
		kind   schema.GroupKind
		cause  v1alpha1.Cause
		likely bool
	}
	likely := map[v1alpha1.Ref]bool{}
	for _, b := range slices.Concat(d.Blockers, d.Awaiting, d.WouldBlock) {
		likely[b.Object] = b.Likely
	}
	branches := map[place]*Branch{}
	branchOf := make([]*Branch, len(d.Tree))
	for i, node := range d.Tree {
		if i == 0 {
			root.Cause, root.Likely, branchOf[0] = node.Cause, likely[node.Object], root
			continue
		}
		parent := root
		if node.Parent >= 0 && node.Parent < i {
			parent = branchOf[node.Parent]
		}
		at := place{parent, node.Object.GroupKind(), node.Cause, likely[node.Object]}
		b := branches[at]
		if b == nil {
			b = &Branch{First: node.Object, Cause: node.Cause, Likely: at.likely}
			branches[at] = b
			parent.Children = append(parent.Children, b)
		}
		b.Count++
		branchOf[i] = b
	}
	return root
}

// Chain joins b with its only child, and so on, for as long as fits allows:
// "MachineDeployment workers › MachineSet › 40 Machines". It returns the label
// and the last branch in it. Blockers, clusters and namespaces stand alone.
func (b *Branch) Chain(fits func(label string) bool) (string, *Branch) {
	const longest = 4
	label, last := b.Label(), b
	for n := 1; n < longest && len(last.Children) == 1; n++ {
		next := last.Children[0]
		if last.standsAlone() || next.standsAlone() {
			break
		}
		step := next.Label()
		if next.Count == 1 && strings.HasPrefix(next.First.Name, last.First.Name) {
			step = next.First.Kind // a generated name adds nothing to its parent's
		}
		if !fits(label + " › " + step) {
			break
		}
		label, last = label+" › "+step, next
	}
	return label, last
}

func (b *Branch) standsAlone() bool {
	kind := b.First.Kind
	return b.Cause != "" || kind == "Cluster" || kind == "HostedCluster" || kind == "Namespace"
}
