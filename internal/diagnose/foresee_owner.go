package diagnose

import (
	"cmp"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// loginGoesWithOwner finds credentials that have the same owner as their cluster, as when one application has made both.
// Kubernetes deletes the two at once. That is only likely if the owner has a finalizer, since its controller may keep an order.
func loginGoesWithOwner(s subject) *finding {
	if s.targetNamespace() != "" || s.graph.OwnCluster() != nil || !s.hasNeeds() {
		return nil
	}
	user := cmp.Or(s.graph.TopCluster(s.object), s.object)
	for _, login := range s.graph.CredentialsOf(s.object) {
		owner := s.commonOwner(login, user)
		if owner == nil || !s.graph.Collected(login) {
			continue
		}
		f := found(v1alpha1.CauseDependencyMissing, "Its controller needs "+login.String()+", which would go at once with "+owner.String()+".",
			cite(login, "metadata.ownerReferences", owner.String()+" owns both it and "+user.String()))
		f.likely = len(owner.Finalizers) > 0
		f.remedy = s.remedy(Offer{Command: OfferDestroy, Target: user},
			"Have "+user.String()+" deleted first, and "+s.graph.Target.Object.String()+" only once that has gone.", "This command previews the first step.")
		return f.blame(login.Ref())
	}
	return nil
}

// commonOwner returns an owner of both objects that goes with the target, or nil. A login that a cluster also owns outlasts it.
func (s subject) commonOwner(login, user *snapshot.Object) *snapshot.Object {
	var common *waitgraph.Node
	for _, ref := range login.Owners {
		owner := s.graph.Node(ref.UID)
		if owner == nil || owner.Object.UID == user.UID || s.graph.TopCluster(owner.Object) != nil {
			return nil
		}
		if slices.ContainsFunc(user.Owners, func(other snapshot.Owner) bool { return other.UID == ref.UID }) {
			common = owner
		}
	}
	if common == nil {
		return nil
	}
	return common.Object
}
