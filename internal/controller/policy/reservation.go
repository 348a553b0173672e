package policy

import (
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// RetryWindow is how long a retry holds a place. If it gets through, the cluster's record counts from then on.
const RetryWindow = 15 * time.Second

// Reserve gives a cluster a place for a term, and reports whether the status has to be
// written. A place that is nearly as long is kept, so that a burst of changes costs one write.
func Reserve(status *v1alpha1.PolicyStatus, cluster types.UID, term time.Duration, now time.Time) bool {
	until := now.Add(term)
	if Place(status, cluster).After(until.Add(-min(term/2, time.Minute))) {
		return false
	}
	Cancel(status, cluster)
	status.Reservations = append(Unexpired(status.Reservations, now), v1alpha1.Reservation{Cluster: cluster, Until: metav1.NewTime(until)})
	return true
}

// Cancel gives a cluster's place back.
func Cancel(status *v1alpha1.PolicyStatus, cluster types.UID) {
	status.Reservations = slices.DeleteFunc(status.Reservations, func(r v1alpha1.Reservation) bool { return r.Cluster == cluster })
}

// Place is when a cluster's reservation ends; zero if it has none.
func Place(status *v1alpha1.PolicyStatus, cluster types.UID) time.Time {
	place, _ := lo.Find(status.Reservations, func(r v1alpha1.Reservation) bool { return r.Cluster == cluster })
	return place.Until.Time
}

// Unexpired returns the reservations that still hold.
func Unexpired(reservations []v1alpha1.Reservation, now time.Time) []v1alpha1.Reservation {
	return slices.DeleteFunc(slices.Clone(reservations), func(r v1alpha1.Reservation) bool { return !r.Until.After(now) })
}
