package e2e_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
)

func TestInfraTakesDataOnlyWithConsent(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{})
	// There is no workload cluster to say what its policy is.
	volume := s.cloud.AddVolume(s.ResourceGroup, "pvc-1", s.InfraID)

	var plan v1alpha1.Plan
	s.run("destroy TARGET --dry-run -o json" + infra).Expect(0).JSON(&plan)
	if !slices.ContainsFunc(plan.Targets[0].Spared, func(one v1alpha1.Spared) bool { return one.ID == volume && one.Why == v1alpha1.SpareData }) {
		t.Errorf("the plan spares %+v", plan.Targets[0].Spared)
	}
	s.run("destroy TARGET --yes --fail-on-leaks"+infra).Expect(4, "Spared", volume, "--include-data")
	s.wantInAzure(true, volume, s.infra.Group)
	s.wantInAzure(false, ownInfra(s.infra)...)

	s.run("destroy TARGET --yes --include-data" + infra).Expect(0)
	s.wantInAzure(false, volume, s.infra.Group)
	s.record().WantLeaks()
}

func TestAWishOutlivesItsRun(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		flags         string
		volume, group bool
	}{
		"no wish":   {},
		"the flag":  {flags: " --destroy-cloud-resources=false", volume: true, group: true},
		"the group": {flags: " --preserve-resource-group" + infra, group: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := hosted(t, fixture.Spec{})
			volume := s.cloud.AddVolume(s.ResourceGroup, "pvc-1", s.InfraID)
			s.run("destroy TARGET --yes" + c.flags).Expect(0)

			s.run("destroy TARGET --yes --include-data --infra-id " + s.InfraID + infra).Expect(0)
			s.run("leaks sweep --yes --include-data" + creds).Expect(0)
			s.wantInAzure(c.volume, volume)
			s.wantInAzure(c.group, s.infra.Group)
			s.wantInAzure(false, ownInfra(s.infra)...)
		})
	}
}

func TestInfraIDIsNoConsent(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	env.Edit(t, s.Target, func(o *standin.Object) { standin.Set(o, "true", "spec", "pausedUntil") })
	s.Delete(t)
	s.run("finish TARGET --yes" + force).Expect(0)

	for _, target := range []string{"TARGET", "hc/another-name -n clusters"} {
		s.run("destroy "+target+" --yes --include-data --infra-id "+s.InfraID+infra).Expect(1, "--include-paused")
	}
	s.wantNoDeletesInAzure()
	s.run("destroy TARGET --yes --include-paused" + infra).Expect(0)
	s.wantInAzure(false, ownInfra(s.infra)...)
}

func TestInfraRefusesWhatTheManagementClusterRunsOn(t *testing.T) {
	t.Parallel()
	s, name := newScene(t), env.Name("self")
	ids := s.cloud.AddHosted(azure.Hosted{Name: name, InfraID: name + "-1"})
	machine := s.cloud.AddMachine(azure.Machine{Group: ids.GroupName, Name: "node", Cluster: name + "-1"})
	node := env.Create(t, fixture.Object{Kind: kind("", "Node"), Name: name, Spec: fixture.M{"providerID": "azure://" + machine.VM}})
	env.SetCondition(t, node, standin.Condition{Type: "Ready", Status: "True"})

	line := "destroy hc/" + name + " -n clusters --yes --include-paused --infra-id " + name + "-1" + infra
	s.run(line).Expect(1, "management cluster itself")
	s.wantNoDeletesInAzure()
	env.Delete(t, node)
	s.run(line).Expect(0)
	s.wantInAzure(false, ids.Group)
}

func TestASharedRecordFolder(t *testing.T) {
	t.Parallel()
	s := abandoned(t, fixture.Spec{Machines: 1})
	// The record of a namesake under another management cluster, with a machine of its own.
	text, err := json.Marshal(s.record().Record)
	fixture.Must(t, err)
	theirs := &record.Record{}
	fixture.Must(t, json.Unmarshal([]byte(strings.ReplaceAll(string(text), s.InfraID, "prod-1")), theirs))
	theirs.Spec.ClusterID, theirs.Spec.Server, theirs.Spec.Target.UID = "prod", "https://127.0.0.1:1", "theirs"
	theirs.Name = record.Name(theirs.Spec.Target)
	files := store.Files{Dir: filepath.Join(s.user.StateDir, "teardown", "records")}
	_, err = files.Save(t.Context(), theirs)
	fixture.Must(t, err)
	s.cloud.AddGroup(theirs.Spec.Site.ResourceGroup)
	machine := s.cloud.AddMachine(azure.Machine{Group: theirs.Spec.Site.ResourceGroup, Name: s.Instances[0].Name, Cluster: "prod-1"}).All()
	before, err := os.ReadFile(files.Locations(theirs.Name)[0])
	fixture.Must(t, err)

	connected := s.user.Env
	s.user.Env = append(slices.Clone(connected), "KUBECONFIG=")
	s.run("leaks sweep --local --yes"+creds).Expect(1, "several management clusters")
	s.run("leaks dismiss TARGET --local --reason closed").Expect(1, "several management clusters")
	s.wantNoDeletesInAzure()

	s.user.Env = connected
	s.run("leaks verify" + creds).Expect(0)
	s.run("leaks sweep --local --yes"+creds).Expect(0, "another management cluster")
	s.run("leaks dismiss TARGET --reason closed").Expect(0, "left alone")
	s.wantInAzure(false, s.Resources()...)
	s.wantInAzure(true, machine...)
	if after, _ := os.ReadFile(files.Locations(theirs.Name)[0]); string(after) != string(before) {
		t.Errorf("the other management cluster's record has changed:\n%s", after)
	}

	s.run("leaks sweep --local --management-cluster prod --yes" + creds).Expect(0)
	s.wantInAzure(false, machine...)
	s.run("leaks --local --record-dir mistyped --fail-on-leaks").Expect(1, "--record-dir")
}
