package assess

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Lost returns the data that goes with the delete of a container: a Namespace's
// claims, or a CRD's objects. A plan shows them, and so binds the run to them.
func (a *Assessment) Lost() []v1alpha1.CloudResource {
	target := a.Target()
	if !isContainer(target) {
		return nil
	}
	var lost []v1alpha1.CloudResource
	for _, n := range a.Graph.Target.Children {
		if o := n.Object; n.InScope && !o.Deleting() && (o.Kind == snapshot.Claim || target.Kind == snapshot.CRD) {
			lost = append(lost, v1alpha1.CloudResource{Type: o.Kind.Kind, ID: o.String(), State: v1alpha1.ResourceUnknown, Data: true})
		}
	}
	return lost
}

// refuseUnshownContents keeps a container that has gained data since it was shown, because its delete cannot leave that out.
func (a *Assessment) refuseUnshownContents() error {
	shown := a.Options.Permit.Resources(v1alpha1.ActionDelete)
	for _, r := range a.Lost() {
		if shown != nil && !shown[r.ID] {
			return Refuse("%s holds %s, which the plan did not show; look at it afresh", a.Target(), r.ID)
		}
	}
	return nil
}
