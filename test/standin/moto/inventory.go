package moto

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
)

// Live returns the id of everything in the account, as the seeding functions spell it.
// It shares no code with the product, so tests can hold the product's findings against it.
func (a *Account) Live(t T) map[string]bool {
	t.Helper()
	live := map[string]bool{}
	note := func(id *string, state ...string) {
		if len(state) == 0 || (state[0] != "terminated" && !strings.EqualFold(state[0], "deleted")) {
			live[*id] = true
		}
	}
	for _, r := range call(t, a.EC2.DescribeInstances, &ec2.DescribeInstancesInput{}).Reservations {
		for _, v := range r.Instances {
			note(v.InstanceId, string(v.State.Name))
		}
	}
	for _, v := range call(t, a.EC2.DescribeVolumes, &ec2.DescribeVolumesInput{}).Volumes {
		note(v.VolumeId)
	}
	for _, v := range call(t, a.EC2.DescribeSnapshots, &ec2.DescribeSnapshotsInput{}).Snapshots {
		note(v.SnapshotId)
	}
	for _, v := range call(t, a.EC2.DescribeVpcs, &ec2.DescribeVpcsInput{}).Vpcs {
		note(v.VpcId)
	}
	for _, v := range call(t, a.EC2.DescribeSubnets, &ec2.DescribeSubnetsInput{}).Subnets {
		note(v.SubnetId)
	}
	for _, v := range call(t, a.EC2.DescribeRouteTables, &ec2.DescribeRouteTablesInput{}).RouteTables {
		note(v.RouteTableId)
	}
	for _, v := range call(t, a.EC2.DescribeSecurityGroups, &ec2.DescribeSecurityGroupsInput{}).SecurityGroups {
		note(v.GroupId)
	}
	for _, v := range call(t, a.EC2.DescribeDhcpOptions, &ec2.DescribeDhcpOptionsInput{}).DhcpOptions {
		note(v.DhcpOptionsId)
	}
	for _, v := range call(t, a.EC2.DescribeInternetGateways, &ec2.DescribeInternetGatewaysInput{}).InternetGateways {
		note(v.InternetGatewayId)
	}
	for _, v := range call(t, a.EC2.DescribeNatGateways, &ec2.DescribeNatGatewaysInput{}).NatGateways {
		note(v.NatGatewayId, string(v.State))
	}
	for _, v := range call(t, a.EC2.DescribeAddresses, &ec2.DescribeAddressesInput{}).Addresses {
		note(v.AllocationId)
	}
	for _, v := range call(t, a.EC2.DescribeVpcEndpoints, &ec2.DescribeVpcEndpointsInput{}).VpcEndpoints {
		note(v.VpcEndpointId, string(v.State))
	}
	for _, v := range call(t, a.EC2.DescribeVpcEndpointServiceConfigurations, &ec2.DescribeVpcEndpointServiceConfigurationsInput{}).ServiceConfigurations {
		note(v.ServiceId)
	}
	for _, v := range call(t, a.ELB.DescribeLoadBalancers, &elb.DescribeLoadBalancersInput{}).LoadBalancerDescriptions {
		note(v.LoadBalancerName)
	}
	for _, v := range call(t, a.ELBv2.DescribeLoadBalancers, &elbv2.DescribeLoadBalancersInput{}).LoadBalancers {
		note(v.LoadBalancerArn)
	}
	for _, v := range call(t, a.ELBv2.DescribeTargetGroups, &elbv2.DescribeTargetGroupsInput{}).TargetGroups {
		note(v.TargetGroupArn)
	}
	for _, v := range call(t, a.S3.ListBuckets, &s3.ListBucketsInput{}).Buckets {
		note(v.Name)
	}
	for _, v := range call(t, a.SecretsManager.ListSecrets, &secretsmanager.ListSecretsInput{}).SecretList {
		note(v.Name)
	}
	for _, v := range call(t, a.IAM.ListRoles, &iam.ListRolesInput{}).Roles {
		note(v.Arn)
	}
	for _, v := range call(t, a.IAM.ListInstanceProfiles, &iam.ListInstanceProfilesInput{}).InstanceProfiles {
		note(v.Arn)
	}
	for _, v := range call(t, a.IAM.ListOpenIDConnectProviders, &iam.ListOpenIDConnectProvidersInput{}).OpenIDConnectProviderList {
		note(v.Arn)
	}
	for _, v := range call(t, a.RAM.GetResourceShares, &ram.GetResourceSharesInput{ResourceOwner: "SELF"}).ResourceShares {
		note(v.ResourceShareArn, string(v.Status))
	}
	for _, zone := range call(t, a.Route53.ListHostedZones, &route53.ListHostedZonesInput{}).HostedZones {
		id := strings.TrimPrefix(*zone.Id, "/hostedzone/")
		live[id] = true
		for _, set := range call(t, a.Route53.ListResourceRecordSets, &route53.ListResourceRecordSetsInput{HostedZoneId: &id}).ResourceRecordSets {
			if set.Type != "NS" && set.Type != "SOA" {
				live[id+"/"+strings.ReplaceAll(strings.TrimSuffix(*set.Name, "."), `\052`, "*")] = true
			}
		}
	}
	return live
}
