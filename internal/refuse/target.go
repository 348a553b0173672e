package refuse

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

func liveTarget(a *assess.Assessment) error {
	if target := a.Target(); !target.Deleting() && !assess.Recreated(target) {
		return Because(NotDeleting, "%s is not being deleted, and finish never starts a deletion; to delete it, use destroy", target)
	}
	return nil
}

func systemNamespace(a *assess.Assessment) error {
	if target := a.Target(); target.Kind == snapshot.Namespace && waitgraph.SystemNamespace(target.Name) {
		return Because(SystemNamespace, "%s is a system namespace, which teardown never changes", target)
	}
	return nil
}

func recreated(a *assess.Assessment) error {
	if work := a.Graph.Recreator(); work != nil {
		return Because(WouldComeBack, "%s would be made again by %s, which is live; delete that instead, where it is managed", a.Target(), work)
	}
	return nil
}

// Namesake is for a run that finds another object under its target's name.
func Namesake(target v1alpha1.Ref, found *snapshot.Object) error {
	return Because(NotShown, "%s is another object than the one that was chosen (UID %s, not %s); look at it afresh", target, found.UID, target.UID)
}

// unshownContents keeps a container that has gained data since it was shown, because its delete cannot leave that out.
func unshownContents(a *assess.Assessment) error {
	shown := a.Options.Permit.Resources(v1alpha1.ActionDelete)
	for _, r := range a.Lost() {
		if shown != nil && !shown[r.ID] {
			return Because(NotShown, "%s holds %s, which the plan did not show; look at it afresh", a.Target(), r.ID)
		}
	}
	return nil
}
