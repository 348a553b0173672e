package workload

import (
	"fmt"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Inventory is what a workload cluster holds in the cloud.
type Inventory struct {
	// Resources are Unknown, since the cloud was not asked, or else Retained. One
	// that an earlier reading held and whose object has gone is Absent.
	Resources []v1alpha1.RecordedResource
	// Gaps names what could not be read, and so may hide resources.
	Gaps []v1alpha1.Gap
}

var classOfKind = map[string]Class{
	RegistryKind.Kind:        ClassRegistry,
	"Service":                ClassLoadBalancers,
	"PersistentVolume":       ClassVolumes,
	SnapshotContentKind.Kind: ClassSnapshots,
}

// update lays a new reading over the inventory. No resource is ever dropped.
func (inv Inventory) update(found *Contents, provider string, target Target) Inventory {
	var next Inventory
	gap := func(message string) {
		next.Gaps = append(next.Gaps, v1alpha1.Gap{Kind: v1alpha1.GapWorkloadUnread, Message: "workload cluster: " + message})
	}
	for _, class := range classes {
		if err := found.Unread[class]; err != nil {
			gap(err.Error())
		}
	}

	type key struct{ kind, id string }
	var order []key
	latest := map[key]v1alpha1.RecordedResource{}
	for _, r := range inv.Resources {
		k := key{r.Type, r.ID}
		order, latest[k] = append(order, k), r
	}

	standing, named := map[types.UID]bool{}, map[key]bool{}
	for _, h := range holders(found, target) {
		standing[h.object.UID] = true
		if len(h.ids) == 0 && !h.deleting {
			gap(h.object.String() + " names no cloud resource yet")
		}
		for _, id := range h.ids {
			k := key{h.kind, id}
			earlier := latest[k]
			order = append(order, k)
			// Two objects or two readings can name one resource, and one that retains it has the last word.
			if h.retained != "" || (!earlier.Left && earlier.State != v1alpha1.ResourceRetained && !named[k]) {
				latest[k] = h.resource(provider, id)
			}
			named[k] = true
		}
	}

	for _, k := range lo.Uniq(order) {
		r := latest[k]
		if !named[k] && r.IsPending() && r.Object != nil && !standing[r.Object.UID] {
			if class, ours := classOfKind[r.Object.Kind]; ours && found.Unread[class] == nil {
				r.State, r.Reason = v1alpha1.ResourceAbsent, fmt.Sprintf("the workload cluster's controller finished removing %s", r.Object)
			}
		}
		next.Resources = append(next.Resources, r)
	}
	return next
}

// Left marks everything that is still awaited as left behind, which makes it a leak.
func (inv Inventory) Left(reason string) Inventory {
	return inv.leave(reason, func(string) bool { return true })
}

func (inv Inventory) leave(reason string, chosen func(id string) bool) Inventory {
	inv.Resources = slices.Clone(inv.Resources)
	for i := range inv.Resources {
		if r := &inv.Resources[i]; r.IsPending() && chosen(r.ID) {
			r.Left, r.Reason = true, reason
		}
	}
	return inv
}
