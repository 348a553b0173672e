package cloud_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/provider"
	pods "github.com/teardown/teardown/test/standin/workload"
)

// forceFirstMachine leaves a machine's resources behind while its cluster stays.
func (s *scene) forceFirstMachine() {
	s.t.Helper()
	machine := s.Machines[0]
	env.Delete(s.t, machine)
	s.run("finish machine/" + machine.Name + " -n " + machine.Namespace + " --yes" + force).Expect(0)
}

func TestASweepTakesWhatAStandingClustersMachineLeft(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2, Provider: provider.Behaviour{Mode: provider.Forbidden}})
	s.forceFirstMachine()

	env.Annotate(t, s.Target, v1alpha1.OptOutAnnotation, "true")
	s.run("leaks sweep --yes"+creds).Expect(0, v1alpha1.OptOutAnnotation)
	s.wantNoDeletesInAzure()

	env.Annotate(t, s.Target, v1alpha1.OptOutAnnotation, "false")
	s.run("leaks sweep --yes --fail-on-leaks" + creds).Expect(0)
	s.wantInAzure(false, s.Instances[0].Resources...)
	s.wantInAzure(true, s.Instances[1].Resources...)
}

func TestASweepSparesAStaleCopysMachine(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env, Static: true, Machines: 1})
	env.EditStatus(t, s.Deployment("kube-apiserver"), func(o *standin.Object) { pods.PutAvailable(o, false) })
	s.forceFirstMachine()
	s.run("leaks sweep --yes"+creds).Expect(0, "restored elsewhere")
	s.wantNoDeletesInAzure()
}

func TestDestroyRefusesTheInfrastructureOfAProtectedClusterThatHasGone(t *testing.T) {
	t.Parallel()
	s := abandoned(t, fixture.Spec{Machines: 1, Annotations: map[string]string{v1alpha1.ProtectAnnotation: "true"}})
	s.run("destroy TARGET --yes"+infra).Expect(1, v1alpha1.ProtectAnnotation, "finish --infra")
	s.wantNoDeletesInAzure()
	s.run("finish TARGET --yes" + infra).Expect(0)
	s.wantInAzure(false, ownInfra(s.infra)...)
}

func TestInfraFromARecordSparesALaterCluster(t *testing.T) {
	t.Parallel()
	s := abandoned(t, fixture.Spec{Machines: 1})
	later := s.cloud.AddMachine(azure.Machine{Group: s.ResourceGroup, Name: "later", Cluster: s.InfraID, Created: time.Now().Add(time.Hour)}).All()
	s.run("destroy TARGET --yes"+infra).Expect(0, "after the deletion began")
	s.wantInAzure(true, later...)
	s.wantInAzure(false, s.Resources()...)
}
