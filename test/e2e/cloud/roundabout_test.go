package cloud_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	pods "github.com/teardown/teardown/test/standin/workload"
)

func TestAStaleCopysNodePoolIsNotDestroyed(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env, Static: true, Machines: 1})
	pool := " nodepool/" + s.NodePool.Name + " -n " + s.NodePool.Namespace
	s.run("destroy" + pool + " --dry-run").Expect(0)

	env.EditStatus(t, s.Deployment("kube-apiserver"), func(o *standin.Object) { pods.PutAvailable(o, false) })
	s.run("destroy"+pool+" --yes").Expect(1, "stale copy")
	env.Delete(t, s.NodePool)
	s.run("finish"+pool+" --yes"+force).Expect(0, "restored elsewhere")
	s.run("leaks sweep --yes" + creds)
	s.wantNoDeletesInAzure()
}

func TestAMarkDuringCleanupStopsTheDestroy(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env, Static: true})
	service := w.service("192.0.2.32")
	run := s.start("destroy TARGET --yes --cleanup-by teardown")
	w.WaitDeleting(t, service)
	env.Annotate(t, s.Target, v1alpha1.ProtectAnnotation, "true")
	run.Wait().Expect(1, v1alpha1.ProtectAnnotation, "the cluster stays")

	w.AssertGone(t, blocker)
	if standin.Deleting(env.Get(t, s.Target)) {
		t.Error("the cluster was deleted")
	}
}

func TestAWishOutlivesItsHostedCluster(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	s.run("destroy TARGET --yes --destroy-cloud-resources=false --grace-period 1s").Expect(3)
	env.Edit(t, s.Target, func(o *standin.Object) { o.SetFinalizers(nil) })
	s.run("destroy cluster/"+s.InfraID+" -n "+s.CAPINamespace+" --destroy-cloud-resources --dry-run").Expect(0, "an earlier run had")
}
