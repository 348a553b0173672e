package binary_test

import (
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/moto"
	"github.com/teardown/teardown/test/standin/provider"
)

const finish = "finish TARGET --yes --grounds Gone --grace-period 1s"

func TestGoneNeedsTheRightAccountToSayAbsent(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2, Provider: provider.Behaviour{Mode: provider.Silent}})
	finalizer := kinds.ProviderFinalizer(kinds.AWS.Machine())
	s.Delete(t)
	s.WaitStuck(t)
	s.aws.Seed(t, nil).Terminate(s.Instances[0].Resources[0])

	stranger := " --aws-creds " + server.NewAccount().CredentialsFile(t)
	s.run("explain TARGET"+stranger).Expect(0, "ValidAWSIdentityProvider=Unknown", "teardown's own")
	s.run(finish + stranger).Expect(3)
	s.record().WantCondition(v1alpha1.ConditionValidAWSIdentity, "Unknown/WrongAccount")
	for _, answer := range []moto.Answer{moto.Forbidden, moto.Throttled(600)} {
		s.aws.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: answer})
		s.run(finish + s.creds).Expect(3)
		s.aws.Heal()
	}
	env.AssertHeld(t, finalizer, s.InfraMachines...)

	s.aws.Inject(moto.Fault{Match: moto.Named("DescribeInstances"), Answer: moto.Throttled(1), Times: 1})
	s.run(finish + s.creds).Expect(3)
	env.AssertGone(t, s.InfraMachines[0])
	env.AssertHeld(t, finalizer, s.InfraMachines[1])

	s.aws.Seed(t, nil).Terminate(s.Instances[1].Resources[0])
	s.run("finish TARGET --yes --grounds Gone --sts-creds " + s.aws.STSCredentialsFile(t) + " --role-arn " + s.aws.RoleARN("reader")).Expect(0)
	r := s.record()
	r.WantReleases(map[string]int{"Gone AWSMachine": 2})
	r.WantCondition(v1alpha1.ConditionValidAWSIdentity, "True/AsExpected")
	s.wantNoWrites()
}

func TestAnEndpointServiceIsGoneOnlyFromTheManagementAccount(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{PrivateLink: true})
	link := kinds.PrivateLinks[kinds.AWS]
	s.SetOperator(hypershift.Operator{PrivateLinkStuck: true})
	s.Kill(t, standin.Operator)
	env.Delete(t, s.PrivateLinkObject)
	line := "finish awsendpointservice/" + s.PrivateLinkObject.Name + " -n " + s.CAPINamespace + " --yes --grace-period 1s"
	s.run(line + s.creds).Expect(3)
	env.AssertHeld(t, link.ControlPlaneOperator, s.PrivateLinkObject)

	// The endpoint is the cluster's own. The service is in neither account.
	_, err := s.aws.EC2.DeleteVpcEndpoints(t.Context(), &ec2.DeleteVpcEndpointsInput{VpcEndpointIds: []string{s.infra.Endpoint}})
	fixture.Must(t, err)
	management := server.NewAccount()
	s.run(line+s.creds).Expect(3, "(Gone)")
	s.run(line + s.creds + " --aws-management-account " + management.ID).Expect(3)
	env.AssertHeld(t, link.Operator, s.PrivateLinkObject)

	s.run(line + " --aws-creds " + management.CredentialsFile(t) + " --aws-management-account " + management.ID).Expect(0)
	s.record().WantReleases(map[string]int{"Gone AWSEndpointService": 2})
	s.record().WantLeaks()
}

func TestGoneReleasesAnInfrastructureClusterOnceItsVPCIsMissing(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	name, vpc := env.Name("p"), s.aws.Seed(t, nil).VPC()
	// Only this identity proves the account once the VPC has gone.
	identity := env.Create(t, fixture.Object{Kind: roleIdentity, Name: name, Spec: fixture.M{"roleARN": s.aws.RoleARN("capa")}})
	s.Cluster = env.Plain(t, fixture.Spec{Name: name, Platform: kinds.AWS, Provider: provider.Behaviour{HoldCluster: true}, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.AWS.Cluster() {
			o.Spec["identityRef"] = fixture.M{"kind": identity.Kind.Kind, "name": name}
			o.Spec["network"] = fixture.M{"vpc": fixture.M{"id": vpc, "tags": fixture.M{"sigs.k8s.io/cluster-api-provider-aws/cluster/" + name: "owned"}}}
		}
	}})
	s.Delete(t)
	env.WaitDeleting(t, s.InfraCluster)
	s.run(finish + s.creds).Expect(3)
	s.run(finish + " --aws-creds " + server.NewAccount().CredentialsFile(t)).Expect(3)
	env.AssertHeld(t, kinds.ProviderFinalizer(s.InfraCluster.Kind), s.InfraCluster)

	_, err := s.aws.EC2.DeleteVpc(t.Context(), &ec2.DeleteVpcInput{VpcId: &vpc})
	fixture.Must(t, err)
	s.run("finish TARGET --yes" + s.creds).Expect(0)
	s.record().WantReleases(map[string]int{"Gone AWSCluster": 1})
}
