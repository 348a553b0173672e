package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// subjectAnnotation holds a policy.Subject on a record. A cluster's last labels,
// its namespace's and its opt-out must still count once both have gone.
const subjectAnnotation = "teardown.dev/last-seen"

// head returns a cluster's record without its lists, or nil. The caller must not change it.
func (c *controller) head(ctx context.Context, key fleet.Key) *record.Record {
	head := &record.Record{}
	if c.cached.Get(ctx, client.ObjectKey{Name: record.Name(key.Ref())}, head, client.UnsafeDisableDeepCopy) != nil {
		return nil
	}
	return head
}

// heads returns the records of this management cluster, leaving out any restored from another's backup.
func (c *controller) heads(ctx context.Context) ([]*record.Record, error) {
	var list v1alpha1.TeardownRecordList
	if err := c.cached.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	var heads []*record.Record
	for i := range list.Items {
		if c.local(&list.Items[i]) {
			heads = append(heads, &list.Items[i])
		}
	}
	return heads, nil
}

// local does not compare addresses: one server has another inside a Pod than outside.
func (c *controller) local(r *record.Record) bool {
	return r.Spec.ClusterID == "" || c.runner.clusterID == "" || r.Spec.ClusterID == c.runner.clusterID
}

func (c *controller) inShard(s policy.Subject) bool { return c.Shard.Matches(labels.Set(s.Labels)) }

func namespaceLabels(ctx context.Context, from client.Reader, name string) (map[string]string, error) {
	if name == "" {
		return nil, nil
	}
	namespace := metadataOf(namespaceKind)
	err := from.Get(ctx, client.ObjectKey{Name: name}, namespace)
	return namespace.Labels, client.IgnoreNotFound(err)
}

// subjectOf describes a cluster from the caches. Either of cluster and head may be nil.
func (c *controller) subjectOf(ctx context.Context, cluster *snapshot.Object, head *record.Record) policy.Subject {
	s := c.lastSeen(ctx, cluster, head)
	if head == nil {
		return s
	}
	// While the cluster is there its own marks are newer than those that a run stored.
	stored := cluster == nil && (head.Spec.Keep.Has(v1alpha1.WishOptOut) || head.Spec.Keep.Has(v1alpha1.WishProtect))
	s.OptedOut = s.OptedOut || stored || policy.OptedOut(head.Annotations, head.Labels)
	return s
}

// lastSeen leaves out the record's own opt-out, which speaks for itself and can be taken back.
func (c *controller) lastSeen(ctx context.Context, cluster *snapshot.Object, head *record.Record) policy.Subject {
	var s policy.Subject
	var namespace string
	if head != nil {
		namespace = head.Spec.Target.Namespace
		if saved, ok := head.Annotations[subjectAnnotation]; !ok {
			s.Labels = head.Spec.TargetLabels
		} else if json.Unmarshal([]byte(saved), &s) != nil {
			s = policy.Subject{Labels: head.Spec.TargetLabels, OptedOut: true}
		}
	}
	if cluster != nil {
		namespace = cluster.Namespace
		switch owner, known := c.ownerOf(ctx, cluster); {
		case known:
			s = owner
		case s.OwnerNamespace == "":
			s.Labels, s.OptedOut, s.OwnerUnknown = cluster.Labels, false, c.fleet.WasHosted(cluster)
		}
		for _, bearer := range append(c.fleet.ClustersOf(cluster), cluster) {
			s.OptedOut = s.OptedOut || policy.OptedOut(bearer.Annotations, bearer.Labels)
		}
	}
	// Unread labels stay unknown, which allows nothing.
	if current, _ := namespaceLabels(ctx, c.cached, cmp.Or(s.OwnerNamespace, namespace)); current != nil {
		s.NamespaceLabels = current
	}
	return s
}

// ownerOf describes a Cluster's HostedCluster, which may have gone before it.
func (c *controller) ownerOf(ctx context.Context, cluster *snapshot.Object) (s policy.Subject, known bool) {
	if !c.fleet.WasHosted(cluster) {
		return s, false
	}
	if hosted := c.fleet.Owner(cluster); hosted != nil {
		s = c.subjectOf(ctx, hosted, c.head(ctx, fleet.KeyOf(hosted.Ref())))
		s.OwnerNamespace = hosted.Namespace
		return s, true
	}
	heads, _ := c.heads(ctx) // without them the owner is unknown, which allows nothing
	head := ownersRecord(heads, cluster)
	if head == nil {
		return s, false
	}
	s = c.subjectOf(ctx, nil, head)
	s.OwnerNamespace = head.Spec.Target.Namespace
	return s, true
}

// ownersRecord finds the newest record of a Cluster's HostedCluster. One that only the CLI has kept does not know its namespace's labels.
func ownersRecord(heads []*record.Record, cluster *snapshot.Object) (newest *record.Record) {
	for _, head := range heads {
		target, site := head.Spec.Target, head.Spec.Site
		if target.GroupKind() == upstream.HostedCluster && target.Namespace+"/"+target.Name == cluster.Annotations[upstream.HostedClusterAnnotation] &&
			(site == nil || site.InfraID == cluster.Name) && (newest == nil || record.Began(head).After(record.Began(newest))) {
			newest = head
		}
	}
	if newest == nil || newest.Annotations[subjectAnnotation] == "" {
		return nil
	}
	return newest
}

// subjectOfRecord describes a record's target, present or gone.
func (c *controller) subjectOfRecord(ctx context.Context, head *record.Record) policy.Subject {
	cluster, _ := c.fleet.Cluster(fleet.KeyOf(head.Spec.Target))
	return c.subjectOf(ctx, cluster, head)
}

// remember writes the subject onto the record, if it has changed.
func (c *controller) remember(ctx context.Context, cluster *snapshot.Object, head *record.Record) error {
	text, err := json.Marshal(c.lastSeen(ctx, cluster, head))
	if err != nil || head.Annotations[subjectAnnotation] == string(text) {
		return err
	}
	changed := head.DeepCopy()
	if changed.Annotations == nil {
		changed.Annotations = map[string]string{}
	}
	changed.Annotations[subjectAnnotation] = string(text)
	if err := client.IgnoreNotFound(c.cached.Patch(ctx, changed, client.MergeFrom(head))); err != nil {
		return fmt.Errorf("annotate teardownrecord/%s: %w", head.Name, err)
	}
	return nil
}

func resolve(ctx context.Context, from client.Reader, s policy.Subject) (policy.Effective, error) {
	var list v1alpha1.TeardownPolicyList
	if err := from.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		return policy.Effective{}, fmt.Errorf("list teardownpolicies: %w", err)
	}
	return policy.Resolve(list.Items, s), nil
}
