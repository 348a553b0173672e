package workload

import (
	"fmt"
	"slices"

	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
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
	IngressKind.Kind:         ClassIngresses,
	GatewayKind.Kind:         ClassGateways,
	"Service":                ClassLoadBalancers,
	"PersistentVolume":       ClassVolumes,
	SnapshotContentKind.Kind: ClassSnapshots,
}

// update lays a new reading over the inventory. No resource is ever dropped.
func (inv Inventory) update(found *Contents, provider string, target Target) Inventory {
	var next Inventory
	gap := func(kind v1alpha1.GapKind, message string) {
		next.Gaps = append(next.Gaps, v1alpha1.Gap{Kind: kind, Message: "workload cluster: " + message})
	}
	for _, class := range classes {
		if err := found.Unread[class]; err != nil {
			gap(lo.Ternary(class.isEntrance() && apierrors.IsForbidden(err), v1alpha1.GapIngressUnknown, v1alpha1.GapWorkloadUnread), err.Error())
		}
	}
	all, standing := holders(found, target), map[types.UID]bool{}
	for _, e := range entrances(found, inv) {
		if e.holds() {
			all = append(all, e.holder)
		}
		if len(e.unexplained) > 0 {
			gap(v1alpha1.GapIngressUnknown, fmt.Sprintf("%s is served at %s, which may be a load balancer of its own", e.object, humanize.List(e.unexplained)))
		}
	}

	type key struct{ kind, id string }
	var order []key
	latest := map[key]v1alpha1.RecordedResource{}
	for _, r := range inv.Resources {
		k := key{r.Type, r.ID}
		order, latest[k] = append(order, k), r
	}

	named := map[key]bool{}
	for _, h := range all {
		standing[h.object.UID] = true
		if len(h.ids) == 0 && !h.deleting {
			gap(v1alpha1.GapWorkloadUnread, h.object.String()+" names no cloud resource yet")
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
		// With no finalizer, an Ingress or Gateway goes whether or not its load balancer does.
		unguarded := OfEntrance(r) && r.Finalizer == ""
		if !named[k] && r.IsPending() && r.Object != nil && !standing[r.Object.UID] && !unguarded {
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
