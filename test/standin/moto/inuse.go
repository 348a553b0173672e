package moto

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
)

// unlessInUse answers DependencyViolation while something uses the resource that the parameter names.
func (a *Account) unlessInUse(param, message string) Answer {
	return func(w http.ResponseWriter, r *http.Request, c Call, pass func(http.ResponseWriter)) {
		id := c.Params.Get(param)
		switch used, err := a.inUse(r.Context()); {
		case err != nil:
			Error(http.StatusInternalServerError, "InternalError", err.Error())(w, r, c, pass)
		case used[id]:
			Error(http.StatusBadRequest, "DependencyViolation", fmt.Sprintf(message, id))(w, r, c, pass)
		default:
			pass(w)
		}
	}
}

// inUse returns the security groups, subnets and VPCs that something holds.
// moto itself refuses only a VPC that has a subnet or a second route table.
func (a *Account) inUse(ctx context.Context) (map[string]bool, error) {
	instances, err1 := a.EC2.DescribeInstances(ctx, &ec2.DescribeInstancesInput{})
	groups, err2 := a.EC2.DescribeSecurityGroups(ctx, &ec2.DescribeSecurityGroupsInput{})
	nats, err3 := a.EC2.DescribeNatGateways(ctx, &ec2.DescribeNatGatewaysInput{})
	gateways, err4 := a.EC2.DescribeInternetGateways(ctx, &ec2.DescribeInternetGatewaysInput{})
	classic, err5 := a.ELB.DescribeLoadBalancers(ctx, &elb.DescribeLoadBalancersInput{})
	balancers, err6 := a.ELBv2.DescribeLoadBalancers(ctx, &elbv2.DescribeLoadBalancersInput{})
	if err := errors.Join(err1, err2, err3, err4, err5, err6); err != nil {
		return nil, err
	}
	used := map[string]bool{}
	use := func(ids ...string) {
		for _, id := range ids {
			used[id] = true
		}
	}
	for _, reservation := range instances.Reservations {
		for _, instance := range reservation.Instances {
			if instance.State.Name == ec2types.InstanceStateNameTerminated {
				continue
			}
			use(aws.ToString(instance.SubnetId))
			for _, group := range instance.SecurityGroups {
				use(aws.ToString(group.GroupId))
			}
		}
	}
	for _, group := range groups.SecurityGroups {
		if aws.ToString(group.GroupName) != "default" {
			use(aws.ToString(group.VpcId))
		}
		use(namedByRules(group)...)
	}
	for _, nat := range nats.NatGateways {
		if nat.State != ec2types.NatGatewayStateDeleted {
			use(aws.ToString(nat.SubnetId))
		}
	}
	for _, gateway := range gateways.InternetGateways {
		for _, attachment := range gateway.Attachments {
			use(aws.ToString(attachment.VpcId))
		}
	}
	for _, balancer := range classic.LoadBalancerDescriptions {
		use(balancer.SecurityGroups...)
		use(balancer.Subnets...)
	}
	for _, balancer := range balancers.LoadBalancers {
		use(balancer.SecurityGroups...)
		for _, zone := range balancer.AvailabilityZones {
			use(aws.ToString(zone.SubnetId))
		}
	}
	return used, nil
}

// namedByRules lists the other groups that a group's rules name.
func namedByRules(group ec2types.SecurityGroup) (ids []string) {
	for _, rule := range append(group.IpPermissions, group.IpPermissionsEgress...) {
		for _, pair := range rule.UserIdGroupPairs {
			if id := aws.ToString(pair.GroupId); id != aws.ToString(group.GroupId) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
