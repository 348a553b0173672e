package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/samber/lo"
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

// subjects describes clusters as policies see them. It reads only caches.
type subjects struct {
	cache client.Reader
	heads heads
	fleet *fleet.Fleet
	shard labels.Selector
}

func (s subjects) inShard(subject policy.Subject) bool {
	return s.shard.Matches(labels.Set(subject.Labels))
}

// of describes a cluster. Either of cluster and head may be nil.
func (s subjects) of(ctx context.Context, cluster *snapshot.Object, head *record.Record) policy.Subject {
	return withMarksOfRecord(s.lastSeen(ctx, cluster, head), cluster, head)
}

// ofRecord describes a record's target, present or gone.
func (s subjects) ofRecord(ctx context.Context, head *record.Record) policy.Subject {
	cluster, _ := s.fleet.Cluster(fleet.KeyOf(head.Spec.Target))
	return s.of(ctx, cluster, head)
}

// lastSeen is what subjectAnnotation is to hold. It leaves out the record's own opt-out, which can be taken back.
func (s subjects) lastSeen(ctx context.Context, cluster *snapshot.Object, head *record.Record) policy.Subject {
	subject, known := s.owner(ctx, cluster)
	if !known {
		subject = remembered(head)
	}
	return s.updated(ctx, subject, cluster, head)
}

// owner describes a Cluster's HostedCluster, which may have gone before it.
func (s subjects) owner(ctx context.Context, cluster *snapshot.Object) (subject policy.Subject, known bool) {
	if cluster == nil || !s.fleet.WasHosted(cluster) {
		return subject, false
	}
	var head *record.Record
	hosted := s.fleet.Owner(cluster)
	if hosted != nil {
		head = s.heads.get(ctx, fleet.KeyOf(hosted.Ref()))
	} else {
		all, _ := s.heads.all(ctx) // without them the owner is unknown, which allows nothing
		head = ownersRecord(all, cluster)
	}
	if hosted == nil && head == nil {
		return subject, false
	}
	subject = withMarksOfRecord(s.updated(ctx, remembered(head), hosted, head), hosted, head)
	subject.OwnerNamespace = namespaceOf(hosted, head)
	return subject, true
}

// updated adds to a subject what the caches show now.
func (s subjects) updated(ctx context.Context, subject policy.Subject, cluster *snapshot.Object, head *record.Record) policy.Subject {
	if cluster != nil {
		// A Cluster that goes by its HostedCluster keeps that one's labels and opt-out.
		if subject.OwnerNamespace == "" {
			subject.Labels, subject.OptedOut, subject.OwnerUnknown = cluster.Labels, false, s.fleet.WasHosted(cluster)
		}
		for _, bearer := range append(s.fleet.ClustersOf(cluster), cluster) {
			subject.OptedOut = subject.OptedOut || policy.OptedOut(bearer.Annotations, bearer.Labels)
		}
	}
	// Unread labels stay unknown, which allows nothing.
	if current, _ := namespaceLabels(ctx, s.cache, cmp.Or(subject.OwnerNamespace, namespaceOf(cluster, head))); current != nil {
		subject.NamespaceLabels = current
	}
	return subject
}

// acts returns the recorded acts of the last hour, those of other shards and of the CLI included.
func (s subjects) acts(ctx context.Context, now time.Time) (policy.Acts, error) {
	all, err := s.heads.all(ctx)
	acts := policy.Acts{}
	for _, head := range all {
		target, at := head.Spec.Target, head.Status.LastActedAt
		if at != nil && upstream.IsCluster(target.GroupKind()) && now.Sub(at.Time) < policy.Window && at.After(acts[target.UID].At) {
			acts[target.UID] = policy.Act{Subject: func() policy.Subject { return s.ofRecord(ctx, head) }, At: at.Time}
		}
	}
	return acts, err
}

// remembered reads subjectAnnotation. One that does not parse may have held an opt-out, and counts as one.
func remembered(head *record.Record) (subject policy.Subject) {
	if head == nil {
		return subject
	}
	saved, annotated := head.Annotations[subjectAnnotation]
	if !annotated || json.Unmarshal([]byte(saved), &subject) != nil {
		return policy.Subject{Labels: head.Spec.TargetLabels, OptedOut: annotated}
	}
	return subject
}

func withMarksOfRecord(subject policy.Subject, cluster *snapshot.Object, head *record.Record) policy.Subject {
	if head != nil {
		// While the cluster is there its own marks are newer than those that a run stored.
		stored := cluster == nil && (head.Spec.Keep.Has(v1alpha1.WishOptOut) || head.Spec.Keep.Has(v1alpha1.WishProtect))
		subject.OptedOut = subject.OptedOut || stored || policy.OptedOut(head.Annotations, head.Labels)
	}
	return subject
}

// ownersRecord finds the newest record of a Cluster's HostedCluster.
// One that only the CLI has kept does not know its namespace's labels, and is of no use.
func ownersRecord(all []*record.Record, cluster *snapshot.Object) *record.Record {
	owner := cluster.Annotations[upstream.HostedClusterAnnotation]
	newest := lo.LatestBy(lo.Filter(all, func(head *record.Record, _ int) bool {
		target, site := head.Spec.Target, head.Spec.Site
		return target.GroupKind() == upstream.HostedCluster && target.Namespace+"/"+target.Name == owner &&
			(site == nil || site.InfraID == cluster.Name)
	}), record.Began)
	if newest == nil || newest.Annotations[subjectAnnotation] == "" {
		return nil
	}
	return newest
}

func namespaceOf(cluster *snapshot.Object, head *record.Record) string {
	switch {
	case cluster != nil:
		return cluster.Namespace
	case head != nil:
		return head.Spec.Target.Namespace
	default:
		return ""
	}
}

func namespaceLabels(ctx context.Context, from client.Reader, name string) (map[string]string, error) {
	if name == "" {
		return nil, nil
	}
	namespace := metadataOf(namespaceKind)
	err := from.Get(ctx, client.ObjectKey{Name: name}, namespace)
	return namespace.Labels, client.IgnoreNotFound(err)
}
