package refuse

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

func management(a *assess.Assessment) error {
	for _, uid := range a.Options.Management {
		if top := a.Graph.OwnCluster(); top != nil && top.UID == uid && top.Deleting() {
			return Because(Elsewhere, "%s is the management cluster itself", top)
		}
		if n := a.Graph.Node(uid); n != nil && n.InScope {
			return Because(Elsewhere, "%s is the management cluster itself", n.Object)
		}
	}
	return nil
}

// ForceOnSelf is for a cluster that a run has found to be the management cluster itself.
func ForceOnSelf(cluster v1alpha1.Ref) error {
	return Because(Elsewhere, "--force is refused: %s is the management cluster itself; "+
		"move its objects to another management cluster, and delete it from there", cluster)
}

// LivesOn is for a live cluster that shows a sign of running elsewhere. Its controllers here would delete that cluster's machines.
func LivesOn(cluster workload.Target, sign workload.Sign, commands shell.Commands) error {
	top := cluster.Ref()
	if sign.Elsewhere == v1alpha1.ElsewhereSelf {
		return Because(Elsewhere, "%s is the management cluster itself, and would take down the controllers that are deleting it; "+
			"move its objects to another management cluster, and destroy it from there", top)
	}
	stop := commands.KubectlOn("patch", top, "--type", "merge", "-p", `{"spec":{"paused":true}}`)
	if cluster.Hosted != nil {
		stop = commands.KubectlOn("patch", top, "--type", "merge", "-p", `{"spec":{"pausedUntil":"true"}}`) + ", then " +
			commands.Kubectl("scale", "deployment", "--all", "--replicas", "0", "-n", upstream.ControlPlaneNamespace(cluster.Hosted))
	}
	return Because(Elsewhere, "%s may be the stale copy of a cluster that runs elsewhere: %s. Deleting it could take that cluster's machines and data. "+
		"To remove only the copy, stop its controllers with %s; then run %s and %s",
		top, sign.Evidence, stop, commands.KubectlOn("delete", top, "--wait=false"), commands.TeardownOn("finish", top, "--force"))
}
