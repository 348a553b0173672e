// Package record holds the rules of the write-ahead account of each deletion. It does no I/O and reads no clock.
//
// A record only grows: a store merges it with what is stored, so two runs on one
// target, or a run and the controller, never erase each other's entries.
package record

import (
	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Kind is the kind of a stored record.
const Kind = "TeardownRecord"

// Record is the account of one deletion.
type Record = v1alpha1.TeardownRecord

// New starts the record of a target.
func New(target v1alpha1.Ref) *Record {
	return &Record{
		TypeMeta:   v1alpha1.TypeOf(Kind),
		ObjectMeta: metav1.ObjectMeta{Name: Name(target)},
		Spec:       v1alpha1.RecordSpec{Target: target},
	}
}

// SameCluster compares two clusters by id, or by address when an id is not known.
func SameCluster(serverA, idA, serverB, idB string) bool {
	if idA != "" && idB != "" {
		return idA == idB
	}
	return serverA == serverB
}

// Latest picks the newest record of a target on the given cluster, or nil. A target without a UID stands for any namesake.
func Latest(records []*Record, target v1alpha1.Ref, server, clusterID string) *Record {
	own := lo.Filter(records, func(r *Record, _ int) bool {
		t := r.Spec.Target
		return t.GroupKind() == target.GroupKind() && t.Namespace == target.Namespace && t.Name == target.Name &&
			(target.UID == "" || t.UID == target.UID) && SameCluster(r.Spec.Server, r.Spec.ClusterID, server, clusterID)
	})
	return lo.LatestBy(own, Began)
}
