package binary_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/oracle"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/moto"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestTheRecordAgreesWithAWS(t *testing.T) {
	// The controller needs the CRD that the package's own server refuses.
	own, err := fixture.Start(t.Context(), fixture.Options{EraseClusters: true})
	fixture.Must(t, err)
	t.Cleanup(own.Stop)
	oracle.Suite{
		Env: own, Target: "test-aws", HostedOnly: true, Fates: oracle.IdentityFates,
		Build: func(t *testing.T, c oracle.Case, spec fixture.Spec) oracle.Site { return seeded(t, own, c, spec) },
	}.Run(t)
}

// seeded makes a case's hosted cluster, in a VPC that is to stay. One that loses its identity is private.
func seeded(t *testing.T, on *fixture.Env, c oracle.Case, spec fixture.Spec) oracle.Site {
	account, user := server.NewAccount(), product.New(t, on.Kubeconfig)
	user.Env = append(user.Env, server.Env()...)
	seed := account.Seed(t, moto.Owned(spec.InfraID))
	vpc := seed.VPC()
	subnet := seed.Subnet(vpc, 0)
	account.Seed(t, nil).Instance(subnet)
	shared := account.Seed(t, nil).SecurityGroup(vpc, "shared")
	stays := account.Live(t)

	group := seed.SecurityGroup(vpc, spec.InfraID+"-default-sg")
	var link fixture.M
	if spec.PrivateLink = c.Fate.Distrusted(); spec.PrivateLink {
		link = addEndpoint(t, seed, vpc, subnet, spec.InfraID)
	} else {
		// The stand-in for HyperShift will report the group deleted, and calls no cloud.
		_, err := account.EC2.DeleteSecurityGroup(t.Context(), &ec2.DeleteSecurityGroupInput{GroupId: &group})
		fixture.Must(t, err)
	}
	fromGuest := map[string]bool{}
	if c.Volume {
		fromGuest[seed.Volume()] = true
	}
	if c.LoadBalancer {
		fromGuest[seed.ClassicBalancer(spec.InfraID+"-web", subnet, shared).ID] = true
	}

	spec.Platform, spec.Account = kinds.AWS, account.ID
	instances := make(chan string, c.Machines)
	for range c.Machines {
		instances <- seed.Instance(subnet)
	}
	spec.Cloud.OnCreate = func(provider.Instance) string { return "aws:///" + moto.Zone + "/" + <-instances }
	spec.Cloud.OnDelete = func(i provider.Instance) error {
		_, err := account.EC2.TerminateInstances(t.Context(), &ec2.TerminateInstancesInput{InstanceIds: i.Resources})
		return err
	}
	customize := spec.Customize
	spec.Customize = func(o *fixture.Object) {
		customize(o)
		switch o.Kind {
		case kinds.HostedCluster, kinds.HostedControlPlane:
			o.Spec["platform"].(fixture.M)["aws"].(fixture.M)["cloudProviderConfig"] = fixture.M{"vpc": vpc, "subnet": fixture.M{"id": subnet}}
			o.Status["platform"] = fixture.M{"aws": fixture.M{"defaultWorkerSecurityGroupID": group}}
		case kinds.AWSEndpointService:
			maps.Copy(o.Status, link)
		}
	}
	file := account.CredentialsFile(t)
	return oracle.Site{
		Cluster: on.Hosted(t, spec), User: user,
		CredentialsFile: file, Credentials: []string{"--aws-creds", file, "--aws-management-account", account.ID},
		Left: func() []oracle.Resource { return leftIn(t, account, stays, fromGuest) },
	}
}

// addEndpoint makes what the control-plane-operator does for an AWSEndpointService, and returns that object's status.
func addEndpoint(t *testing.T, seed moto.Seeder, vpc, subnet, infraID string) fixture.M {
	group, service := seed.SecurityGroup(vpc, infraID+"-vpce-private-router"), "com.amazonaws."+moto.Region+".sts"
	made, err := seed.EC2.CreateVpcEndpoint(t.Context(), &ec2.CreateVpcEndpointInput{
		VpcId: &vpc, ServiceName: &service, VpcEndpointType: ec2types.VpcEndpointTypeInterface, SubnetIds: []string{subnet}, SecurityGroupIds: []string{group},
	})
	fixture.Must(t, err)
	return fixture.M{"endpointID": seed.Tag(*made.VpcEndpoint.VpcEndpointId), "securityGroupID": group}
}

// leftIn lists all in an account that was not to stay. An instance stands for its root volume.
func leftIn(t *testing.T, account *moto.Account, stays, fromGuest map[string]bool) (left []oracle.Resource) {
	live, roots := account.Live(t), map[string][]string{}
	volumes, err := account.EC2.DescribeVolumes(t.Context(), &ec2.DescribeVolumesInput{})
	fixture.Must(t, err)
	for _, volume := range volumes.Volumes {
		for _, attachment := range volume.Attachments {
			roots[*attachment.InstanceId] = append(roots[*attachment.InstanceId], *volume.VolumeId)
			delete(live, *volume.VolumeId)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(live)) {
		if !stays[id] {
			left = append(left, oracle.Resource{ID: id, FromGuest: fromGuest[id], Parts: roots[id]})
		}
	}
	return left
}
