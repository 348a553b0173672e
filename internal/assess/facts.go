package assess

import (
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// ObjectFinalizer is one finalizer on one object.
type ObjectFinalizer struct {
	UID       types.UID
	Finalizer string
}

// Facts are what a run knows beyond the current snapshot. The zero value knows nothing.
type Facts struct {
	// Cloud holds the cloud's answers, by id.
	Cloud map[string]cloud.Finding
	// Failed holds each failed delete seen so far, because the condition flaps.
	Failed map[ObjectFinalizer][]v1alpha1.Evidence
	// ProviderRan is when each namespace's capi-provider was last seen available.
	ProviderRan map[string]time.Time
	// ProviderDown is when each namespace's capi-provider was first seen in its present outage.
	ProviderDown map[string]time.Time
	// freed holds each object that was seen to wait for another. Its time is when it stopped, and zero while it waits.
	freed map[types.UID]time.Time
	// controlPlanes are the Namespaces that the last look proved to be hosted clusters' own.
	controlPlanes []types.UID
}

// Clone returns facts that can change while f stays as it is.
func (f Facts) Clone() Facts {
	f.Cloud, f.Failed, f.freed = maps.Clone(f.Cloud), maps.Clone(f.Failed), maps.Clone(f.freed)
	f.ProviderRan, f.ProviderDown = maps.Clone(f.ProviderRan), maps.Clone(f.ProviderDown)
	return f
}

// Available reports whether a Deployment has a replica that serves.
func Available(deployment *snapshot.Object) bool {
	return deployment.Field("status.availableReplicas").Int() > 0
}

// Remember notes what a later snapshot may no longer show.
func (f *Facts) Remember(g *waitgraph.Graph, now time.Time) {
	if f.Failed == nil {
		f.Failed, f.ProviderRan = map[ObjectFinalizer][]v1alpha1.Evidence{}, map[string]time.Time{}
	}
	if len(g.ControlPlanes) > 0 {
		f.controlPlanes = g.ControlPlanes
	}
	f.rememberWaits(g, now)
	for _, n := range g.Nodes {
		o := n.Object
		if o.Kind == snapshot.Deployment && o.Name == upstream.ProviderDeployment && Available(o) {
			f.ProviderRan[o.Namespace] = now
			delete(f.ProviderDown, o.Namespace)
		}
		if !o.Deleting() || !g.IsInfraMachine(o) {
			continue
		}
		for _, finalizer := range g.ProviderFinalizers(o) {
			if failure, ok := diagnose.Failure(g, o, finalizer); ok && !failure.Transient {
				f.Failed[ObjectFinalizer{o.UID, finalizer}] = failure.Evidence
			}
		}
	}
}

func (f *Facts) rememberWaits(g *waitgraph.Graph, now time.Time) {
	if f.freed == nil {
		f.freed = map[types.UID]time.Time{}
	}
	for _, n := range g.Nodes {
		if uid := n.Object.UID; len(n.WaitsFor) > 0 {
			f.freed[uid] = time.Time{}
		} else if at := f.Freed(uid, now); !at.IsZero() {
			f.freed[uid] = at
		}
	}
}

// Freed says when an object that waits for nothing was first seen so, having been seen to wait. Otherwise it is zero.
func (f *Facts) Freed(uid types.UID, now time.Time) time.Time {
	at, waited := f.freed[uid]
	if waited && at.IsZero() {
		return now
	}
	return at
}

// Watch notes when each provider's outage was first seen. A look that shows the
// provider running, or that cannot tell, starts the count again.
func (f *Facts) Watch(a *Assessment) {
	if f.ProviderDown == nil {
		f.ProviderDown = map[string]time.Time{}
	}
	for namespace, down := range a.Outages {
		if !down {
			delete(f.ProviderDown, namespace)
		} else if f.ProviderDown[namespace].IsZero() {
			f.ProviderDown[namespace] = a.Now
		}
	}
}

// Guarded returns what a finalizer guards, with the states that the cloud has given.
func (f *Facts) Guarded(g *waitgraph.Graph, o *snapshot.Object, finalizer string) []v1alpha1.CloudResource {
	return f.WithStates(g, o, g.Guards(o, finalizer).Resources)
}

// WithStates returns a copy of the resources that an object names, with the states that the cloud has given.
func (f *Facts) WithStates(g *waitgraph.Graph, o *snapshot.Object, resources []v1alpha1.CloudResource) []v1alpha1.CloudResource {
	leaves := append([]v1alpha1.CloudResource{}, resources...)
	if len(leaves) == 0 {
		return leaves
	}
	for i, r := range leaves {
		leaves[i].Management = r.Management || upstream.IsBuiltIn(o.Kind)
		if finding, ok := f.Cloud[r.ID]; Moved(g, o) {
			leaves[i].State = v1alpha1.ResourceRetained
		} else if ok && r.State != v1alpha1.ResourceRetained {
			leaves[i].State = finding.State
		}
	}
	return leaves
}

// Learn takes in the cloud's answers.
func (f *Facts) Learn(findings []cloud.Finding) {
	if f.Cloud == nil {
		f.Cloud = map[string]cloud.Finding{}
	}
	for _, finding := range findings {
		f.Cloud[finding.ID] = finding
	}
}

// InQuestion returns what the root blockers guard: the resources worth asking the cloud about.
func (a *Assessment) InQuestion() []v1alpha1.CloudResource {
	if !a.Target().Deleting() {
		return nil
	}
	var resources []v1alpha1.CloudResource
	for _, o := range a.Candidates() {
		for _, finalizer := range o.Finalizers {
			for _, r := range a.Facts.Guarded(a.Graph, o, finalizer) {
				if r.State != v1alpha1.ResourceRetained {
					resources = append(resources, r)
				}
			}
		}
	}
	return resources
}
