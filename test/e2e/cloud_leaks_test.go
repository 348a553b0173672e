package e2e_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
)

func TestVerifyAndSweep(t *testing.T) {
	t.Parallel()
	s := abandoned(t, fixture.Spec{Machines: 3})
	swept, reused, vanished := s.Instances[0], s.Instances[1], s.Instances[2]
	s.cloud.Remove(slices.Concat(reused.Resources, vanished.Resources)...)
	s.cloud.AddMachine(azure.Machine{Group: s.ResourceGroup, Name: reused.Name, Cluster: s.InfraID, Created: time.Now()})
	volume := s.cloud.AddVolume(s.ResourceGroup, "pvc-1", s.InfraID)
	address := s.cloud.AddServiceIP(s.ResourceGroup, "web", s.InfraID, "192.0.2.7", s.infra.LoadBalancer)
	bystander := s.cloud.AddMachine(azure.Machine{Group: s.ResourceGroup, Name: "billing", Cluster: "billing"}).All()
	// Without --infra this is the user's, whatever its tags say.
	network := s.cloud.Add(azure.Resource{ID: s.cloud.ID(s.ResourceGroup, "Microsoft.Network/virtualNetworks", "own"), Tags: azure.OwnedBy(s.InfraID)})

	s.record().WantState(v1alpha1.ResourceUnknown, s.Resources()...)
	s.run("leaks --fail-on-leaks").Expect(4)
	rows, err := csv.NewReader(strings.NewReader(s.run("leaks -o csv").Expect(0).Stdout)).ReadAll()
	if err != nil || len(rows) != 1+len(s.Resources()) {
		t.Errorf("got the rows %v, and %v", rows, err)
	}

	s.run("leaks verify" + creds).Expect(0)
	s.record().WantState(v1alpha1.ResourceAbsent, vanished.Resources...)
	s.record().WantLeaks(slices.Concat(swept.Resources, reused.Resources, []string{volume, address})...)

	s.run("leaks sweep --yes").Expect(1, "credentials")
	s.run("leaks sweep"+creds).Expect(1, "no terminal")
	s.run("leaks sweep --dry-run"+creds).Expect(0, "would delete 4")
	s.wantNoDeletesInAzure()

	s.run("leaks sweep --yes"+creds).Expect(0, "Deleted 4", "after the deletion began", "--include-data")
	s.wantInAzure(false, append(swept.Resources, address)...)
	s.wantInAzure(true, volume)
	s.run("leaks sweep --yes --include-data"+creds).Expect(0, "Deleted 1")
	s.wantInAzure(false, volume)
	s.wantInAzure(true, slices.Concat(reused.Resources, bystander, ownInfra(s.infra), []string{network})...)

	s.run("leaks dismiss "+reused.Resources[0]).Expect(2, "--reason")
	s.run("leaks dismiss "+reused.Resources[0]+" --reason reused").Expect(0, "Dismissed 1 leak.")
	s.record().WantLeaks(reused.Resources[1:]...)
	s.run("leaks dismiss hc/" + s.Name + " --reason reused").Expect(0)
	s.run("leaks --fail-on-leaks").Expect(0)
}

func TestSweepSparesWhatALiveClusterNames(t *testing.T) {
	t.Parallel()
	s := abandoned(t, fixture.Spec{Machines: 1})
	// A restore from a backup takes over the same machines, which are older than the deletion.
	s.addHosted(fixture.Spec{Name: s.Name, Namespace: env.Name("restored"), Machines: 1, Static: true})
	s.cloud.AddVolume(s.ResourceGroup, "pvc-1", s.InfraID)
	s.run("leaks sweep --yes --include-data"+creds).Expect(0, "refers to it", "another cluster bears them")

	s.run("leaks sweep --local --yes"+creds).Expect(0, "refers to it")
	connected := s.user.Env
	s.user.Env = append(slices.Clone(connected), "KUBECONFIG=")
	s.run("leaks verify"+creds).Expect(0, "--local")
	s.run("leaks sweep --yes"+creds).Expect(1, "--local")
	s.record().WantLeaks(s.Resources()...)
	s.wantNoDeletesInAzure()
}

func TestSweepSparesAClusterThatMayRunElsewhere(t *testing.T) {
	t.Parallel()
	for name, moved := range map[string]bool{"paused": false, "moved": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := plain(t, fixture.Spec{Machines: 1, Static: true})
			s.cloud.AddVolume(s.ResourceGroup, "pvc-1", s.Name)
			env.Edit(t, s.Target, func(o *standin.Object) { standin.Set(o, true, "spec", "paused") })
			if moved {
				env.Annotate(t, s.Target, "clusterctl.cluster.x-k8s.io/delete-for-move", "")
			}
			s.run("destroy TARGET --yes" + force).Expect(0)
			s.run("leaks sweep --yes --include-data"+creds).Expect(0, "may run")
			s.wantNoDeletesInAzure()

			s.run("leaks sweep --yes --include-paused" + creds).Expect(0)
			s.wantInAzure(moved, s.Resources()...)
			s.wantInAzure(true, s.cloud.GroupID(s.ResourceGroup))
		})
	}
}

func TestOtherCloudsAreListedAsUnchecked(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.Cluster = env.Hosted(t, quick(fixture.Spec{Platform: kinds.GCP, Machines: 1, Static: true}))
	s.run("destroy TARGET --yes"+infra).Expect(1, "GCP")
	s.run("destroy TARGET --yes" + force).Expect(0)
	s.run("leaks").Expect(0, s.Instances[0].Name, "unchecked")
	s.run("leaks sweep --yes --fail-on-leaks"+creds).Expect(4, "unchecked")
	s.run("leaks dismiss hc/" + s.Name + " --reason deleted-by-hand").Expect(0)
	s.run("leaks --fail-on-leaks").Expect(0)
	s.run("leaks --all -o json").Expect(0, "deleted-by-hand")
}

func TestASweepTakesWhatAStandingClustersMachineLeft(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2, Provider: forbidden})
	env.Delete(t, s.Machines[0])
	s.run("finish machine/" + s.Machines[0].Name + " -n " + s.CAPINamespace + " --yes" + force).Expect(0)

	env.Annotate(t, s.Target, v1alpha1.OptOutAnnotation, "true")
	s.run("leaks sweep --yes"+creds).Expect(0, v1alpha1.OptOutAnnotation)
	s.wantNoDeletesInAzure()

	env.Annotate(t, s.Target, v1alpha1.OptOutAnnotation, "false")
	s.run("leaks sweep --yes --fail-on-leaks" + creds).Expect(0)
	s.wantInAzure(false, s.Instances[0].Resources...)
	s.wantInAzure(true, s.Instances[1].Resources...)
}
