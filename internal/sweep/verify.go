package sweep

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/ledger"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// madeByClusters are the types that a running hosted cluster makes for itself. All else is made for it beforehand.
var madeByClusters = []string{
	"VM", "NIC", "Disk", "PublicIP", "AvailabilitySet", "StorageAccount", "PrivateEndpoint", "PrivateLinkService",
	"Instance", "NetworkInterface", "Volume", "TargetGroup", "SecurityGroup", "Bucket", "VPCEndpointService",
	"LoadBalancer", "Snapshot",
}

// Verify asks the cloud about a record's resources and searches it by the
// cluster's tags. It returns the record as it then is, unsaved, and what could not be searched.
func (s Sweeper) Verify(ctx context.Context, r *record.Record, claims *Claims) (verified *record.Record, gaps []string) {
	book := ledger.New(r.DeepCopy(), false)
	book.Checked(s.Clouds.Inspect(ctx, r.Spec.Site, book.Unproven()), s.Now())

	where, kind := r.Spec.Site, r.Spec.Target.GroupKind()
	wholeClusterGone := r.Status.State == v1alpha1.StateGone && (kind == snapshot.HostedCluster || kind == snapshot.Cluster)
	if wholeClusterGone && where != nil && s.Clouds[where.Provider] != nil {
		if why := s.search(ctx, book, claims); why != "" {
			gaps = append(gaps, fmt.Sprintf("%s: not searched by tags: %s", r.Spec.Target, why))
		}
	}
	book.SettleInfrastructure(s.Now())
	if !book.Unsaved() {
		return r, gaps
	}
	return record.Merge(nil, book.Stamp(s.Now())), gaps
}

// search enters what bears a deleted cluster's tags, or says why it could not.
func (s Sweeper) search(ctx context.Context, book *ledger.Ledger, claims *Claims) (whyNot string) {
	r := book.Record()
	switch {
	case r.Spec.MayHaveMoved:
		return "it was paused or moved, and may run elsewhere"
	case claims != nil && claims.unread != nil:
		return "another cluster may bear them now: " + claims.unread.Error()
	case claims.namesake(r) != nil:
		return "another cluster bears them now"
	}
	found, err := s.Clouds[r.Spec.Site.Provider].Discover(ctx, *r.Spec.Site)
	book.EnterTagged(slices.DeleteFunc(found, func(f cloud.Finding) bool { return supplied(r, f.CloudResource) }), s.Now())
	if err != nil {
		return err.Error()
	}
	book.Condition(metav1.Condition{Type: v1alpha1.ConditionSearchedByTags, Status: metav1.ConditionTrue, Reason: "Searched"}, s.Now())
	return ""
}

// supplied reports infrastructure that the deletion was not meant to remove, although it bears the cluster's tag.
func supplied(r *record.Record, found v1alpha1.CloudResource) bool {
	site := *r.Spec.Site
	switch {
	case meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed) != nil:
		return false
	case refers(site, found.ID):
		// What a provider made and then named in its spec is in the record already.
		return true
	}
	// On Azure, HyperShift's CLI makes a load balancer and an address, and names them for the infraID.
	return site.Hosted && (!slices.Contains(madeByClusters, found.Type) || strings.EqualFold(path.Base(found.ID), site.InfraID))
}
