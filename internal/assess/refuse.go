package assess

import (
	"fmt"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Refusal is a reason not to act. It says what to do instead.
type Refusal struct{ Reason string }

func (r *Refusal) Error() string { return r.Reason }

// Refuse makes a Refusal.
func Refuse(format string, args ...any) error { return &Refusal{Reason: fmt.Sprintf(format, args...)} }

// firstRefusal stops at the first check that refuses, so that the later ones read nothing.
func firstRefusal(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// RefuseFinish stops finish from starting a deletion, or from working where it must not.
func (a *Assessment) RefuseFinish() error {
	return firstRefusal(a.refuseLiveTarget, a.refuseSystemNamespace, a.RefuseSelected, a.refuseRepair)
}

// RefuseDestroy stops a delete that would come undone, or take along what is to stay.
func (a *Assessment) RefuseDestroy() error {
	err := firstRefusal(a.refuseSystemNamespace, a.RefuseSelected, a.refuseProtected, a.refuseRepair)
	if err != nil || a.Target().Deleting() {
		return err
	}
	return firstRefusal(a.refuseRecreated, a.refuseLiveContents, a.refuseVitalPart, a.refuseMarkedContents,
		a.refuseSuspended, a.refusePartOfSuspended, a.refuseStrangersData, a.refuseInUse, a.refuseUnshownContents)
}

// RefuseForce stops force where it would harm a cluster that nobody asked to delete.
func (a *Assessment) RefuseForce() error {
	if err := firstRefusal(a.refuseManagement, a.refuseLiveCluster, a.refuseMarkedContents, a.refuseStrangersData); err != nil {
		return Refuse("--force is refused: %v", err)
	}
	return nil
}

func (a *Assessment) refuseLiveTarget() error {
	if target := a.Target(); !target.Deleting() && !Recreated(target) {
		return Refuse("%s is not being deleted, and finish never starts a deletion; to delete it, use destroy", target)
	}
	return nil
}

func (a *Assessment) refuseSystemNamespace() error {
	if target := a.Target(); target.Kind == snapshot.Namespace && waitgraph.SystemNamespace(target.Name) {
		return Refuse("%s is a system namespace, which teardown never changes", target)
	}
	return nil
}

func (a *Assessment) refuseManagement() error {
	for _, uid := range a.Options.Management {
		if top := a.Graph.OwnCluster(); top != nil && top.UID == uid && top.Deleting() {
			return Refuse("%s is the management cluster itself", top)
		}
		if n := a.Graph.Node(uid); n != nil && n.InScope {
			return Refuse("%s is the management cluster itself", n.Object)
		}
	}
	return nil
}

func (a *Assessment) refuseRecreated() error {
	if work := a.Graph.Recreator(); work != nil {
		return Refuse("%s would be made again by %s, which is live; delete that instead, where it is managed", a.Target(), work)
	}
	return nil
}

func (a *Assessment) refuseStrangersData() error {
	if why := a.Graph.StrangersData(a.Target()); why != "" {
		return Refuse("%s is a control plane namespace, but %s; move or delete that first", a.Target(), why)
	}
	return nil
}

// isContainer reports whether deleting an object takes along whatever is in it, whoever owns that.
func isContainer(o *snapshot.Object) bool {
	return o.Kind == snapshot.Namespace || o.Kind == snapshot.CRD
}

func isCluster(o *snapshot.Object) bool {
	return o.Kind == upstream.HostedCluster || o.Kind == upstream.Cluster
}
