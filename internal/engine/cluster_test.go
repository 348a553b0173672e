package engine_test

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// lateFinalizer is one that no controller removes.
const lateFinalizer = "example.test/late"

// cluster is a management cluster in memory: an API server, the garbage collector, and a controller for each kind.
// Objects and the slices that hold them are replaced and never changed, so a copy of a cluster is independent.
type cluster struct {
	now     time.Time
	objects []*snapshot.Object
	gone    []*snapshot.Object
	// pace is how long each kind's controller takes over a deletion. One that is not listed is dead or failing.
	pace map[string]time.Duration
	// collects is false while the garbage collector is down.
	collects bool
	// The API server refuses to list one kind, refuses writes to one, and accepts writes to one without effect.
	unlisted, denied, ignored string
}

func (c *cluster) get(uid types.UID) *snapshot.Object {
	return lo.FindOrElse(c.objects, nil, func(o *snapshot.Object) bool { return o.UID == uid })
}

func (c *cluster) where(wanted func(*snapshot.Object) bool) []*snapshot.Object {
	return lo.Filter(c.objects, func(o *snapshot.Object, _ int) bool { return wanted(o) })
}

func (c *cluster) contents(namespace *snapshot.Object) []*snapshot.Object {
	return c.where(func(o *snapshot.Object) bool { return o.Namespace == namespace.Name })
}

// edit changes an object, if it exists, and removes it once nothing holds its deletion.
func (c *cluster) edit(uid types.UID, change func(*snapshot.Object)) {
	i := slices.Index(c.objects, c.get(uid))
	if i < 0 {
		return
	}
	o := *c.objects[i]
	change(&o)
	o.ResourceVersion += "+"
	c.objects = slices.Clone(c.objects)
	c.objects[i] = &o
	if o.Deleting() && len(o.AllFinalizers()) == 0 && o.GracePeriod == 0 {
		c.objects, c.gone = slices.Delete(c.objects, i, i+1), append(slices.Clip(c.gone), &o)
	}
}

func (c *cluster) delete(objects ...*snapshot.Object) {
	for _, o := range objects {
		if current := c.get(o.UID); current != nil && !current.Deleting() {
			c.edit(o.UID, func(o *snapshot.Object) { o.Deleted = c.now })
		}
	}
}

func (c *cluster) addFinalizer(uid types.UID, finalizer string) {
	c.edit(uid, func(o *snapshot.Object) { o.Finalizers = append(slices.Clip(o.Finalizers), finalizer) })
}

func (c *cluster) release(uid types.UID, finalizers ...string) {
	c.edit(uid, func(o *snapshot.Object) {
		o.Finalizers = lo.Without(o.Finalizers, finalizers...)
		if o.Kind == snapshot.Namespace && slices.Contains(finalizers, "kubernetes") {
			*o = *o.WithBody(`{"spec":{"finalizers":[]}}`)
		}
	})
}

// annotate sets HyperShift's clean-up annotation. A nil value removes it.
func (c *cluster) annotate(uid types.UID, value func(current *snapshot.Object) *string) {
	c.edit(uid, func(o *snapshot.Object) {
		to := value(new(*o))
		o.Annotations = lo.OmitByKeys(o.Annotations, []string{upstream.CleanupAnnotation})
		if to != nil {
			o.Annotations[upstream.CleanupAnnotation] = *to
		}
	})
}

// awaited is what an object's controller deletes and waits for next.
func (c *cluster) awaited(parent *snapshot.Object) []*snapshot.Object {
	switch parent.Kind {
	case snapshot.Namespace:
		return c.contents(parent)
	case upstream.HostedCluster:
		namespace := upstream.ControlPlaneNamespace(parent)
		clusters := c.where(func(o *snapshot.Object) bool { return o.Kind == upstream.Cluster && o.Namespace == namespace })
		if len(clusters) > 0 {
			return clusters
		}
		return c.where(func(o *snapshot.Object) bool { return o.Kind == snapshot.Namespace && o.Name == namespace })
	}
	return c.where(func(o *snapshot.Object) bool {
		return slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return owner.UID == parent.UID })
	})
}

// reconcile gives the garbage collector and each controller one pass, and reports whether that changed anything.
func (c *cluster) reconcile() bool {
	before := c.objects
	for _, o := range before {
		owned := slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return c.get(owner.UID) != nil })
		if c.collects && len(o.Owners) > 0 && !owned {
			c.delete(o)
		}
		pace, running := c.pace[o.Kind.Kind]
		own := lo.Without(o.AllFinalizers(), upstream.DestroyFinalizer, lateFinalizer)
		if !running || !o.Deleting() || len(own) == 0 || c.now.Sub(o.Deleted) < pace {
			continue
		}
		if awaited := c.awaited(o); len(awaited) > 0 {
			c.delete(awaited...)
		} else {
			c.release(o.UID, own...)
		}
	}
	return !slices.Equal(before, c.objects)
}

// settle lets the controllers do all that they ever will.
func (c *cluster) settle() {
	for changed := true; changed; changed = c.reconcile() {
		c.now = c.now.Add(time.Hour)
	}
}
