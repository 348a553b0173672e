package binary_test

import (
	"os"
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/moto"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestInterruptedInfraResumesAndReportsTheVolumes(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{})
	line := "destroy TARGET --yes --infra"
	s.run(line+" --aws-creds "+server.NewAccount().CredentialsFile(t)).Expect(1, "before any change", s.aws.ID)
	s.aws.Inject(moto.Fault{Match: moto.Named("DescribeSubnets"), Answer: moto.Forbidden})
	s.run(line+s.creds).Expect(1, "before any change")
	s.aws.Heal()
	s.wantLive()
	s.wantNoWrites()

	s.aws.Inject(moto.Fault{Match: moto.Named("DeleteSubnet"), Answer: moto.Hang})
	run := s.user.Start(s.args(line + s.creds)...)
	fixture.WaitUntil(t, "the subnets are due", func() bool { return len(s.aws.Calls(moto.Named("DeleteSubnet"))) > 0 || !run.Running() })
	run.Signal(os.Interrupt)
	run.Wait().Expect(1, "resume")
	env.AssertHeld(t, "openshift.io/destroy-cluster", s.Target)

	s.aws.Heal()
	s.run(line + s.creds).Expect(0)
	env.AssertGone(t, s.Target)
	data := []string{s.infra.Bucket, s.infra.DataVolume, s.infra.VolumeSnapshot}
	s.wantInAWS(false, slices.DeleteFunc(s.infra.Infrastructure(), func(id string) bool { return id == s.infra.Bucket })...)
	s.record().WantLeaks(data...)
	s.run("leaks sweep --yes"+s.creds).Expect(0, "Deleted 0")
	s.wantInAWS(true, data...)
	s.run("leaks sweep --yes --include-data --fail-on-leaks"+s.creds).Expect(0, "Deleted 3")
	s.wantInAWS(true, s.infra.Site.PublicZoneID)
}

func TestAHealthyClusterWithInfraEndsClean(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2})
	// The workload cluster's own clean-up removes its data before the infrastructure is due.
	s.aws.Seed(t, nil).RemoveData(s.infra)
	s.run("destroy TARGET --yes --infra --fail-on-leaks" + s.creds).Expect(0)
	s.wantInAWS(false, s.infra.Infrastructure()...)
	s.record().WantLeaks()
}

func TestHyperShiftCommandFromFlagsAloneSparesABystander(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	name := env.Name("gone")
	cluster := s.aws.SeedCluster(t, name, name+"-1")
	bystander := s.aws.SeedBystander(t, cluster.Network)
	data := fixture.M{"baseDomain": []byte(moto.BaseDomain)}
	for key, value := range s.aws.Secret() {
		data[key] = value
	}
	namespace := env.Name("ci")
	env.EnsureNamespace(t, namespace)
	env.Create(t, fixture.Object{Kind: kinds.Secret, Namespace: namespace, Name: "aws", Fields: fixture.M{"data": data}})

	s.run("hypershift destroy cluster aws --name " + name + " --namespace " + namespace + " --infra-id " + name + "-1 --preserve-iam" +
		" --secret-creds aws --role-arn " + s.aws.RoleARN("destroyer")).Expect(0)
	s.wantInAWS(false, append(cluster.Instances, cluster.Ingress.ID, cluster.Wildcard)...)
	s.wantInAWS(true, slices.Concat(bystander.IDs(), cluster.Roles, []string{cluster.VPC, cluster.PrivateSubnet, cluster.Bucket})...)
	s.run("leaks").Expect(0, cluster.VPC)
}

func TestForcedInfraWithADeadCloudIsRecordedAndThenSwept(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2, Provider: provider.Behaviour{Mode: provider.Silent}})
	s.aws.Inject(moto.Fault{Answer: moto.Drop})
	s.run("hypershift destroy cluster aws --force --cluster-grace-period 1s --settle 1s --name "+s.Name+s.creds).Expect(0, "going on because of --force")
	env.AssertGone(t, s.Target)
	s.record().WantState(v1alpha1.ResourceUnknown, append(s.Resources(), s.infra.VPC)...)

	s.aws.Heal()
	s.run("leaks sweep --yes --include-data" + s.creds).Expect(0)
	s.wantInAWS(false, s.infra.Infrastructure()...)
	s.record().WantCondition(v1alpha1.ConditionInfrastructureDestroyed, "True/Swept")
}

func TestWithoutInfraTheNetworkIsNoLeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{})
	s.run("destroy TARGET --yes" + s.creds).Expect(0)
	s.run("leaks verify"+s.creds).Expect(0, s.infra.Ingress.ID, s.infra.DataVolume)
	s.run("leaks sweep --dry-run" + s.creds).Expect(0)
	s.wantNoWrites()

	s.run("leaks sweep --yes --include-data" + s.creds).Expect(0)
	s.wantInAWS(false, append(s.infra.Instances, s.infra.Ingress.ID, s.infra.DataVolume)...)
	supplied := slices.Concat(s.infra.IDs(), s.infra.Roles, []string{s.infra.Site.PrivateZoneID, s.infra.OIDCProvider})
	s.wantInAWS(true, supplied...)
	for _, id := range s.record().Leaks() {
		if slices.Contains(supplied, id) {
			t.Errorf("%s was there before the cluster, but is a leak", id)
		}
	}
}
