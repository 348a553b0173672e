package aws

import (
	"context"
	"slices"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

func listSecurityGroups(ctx context.Context, a *account, q query) ([]*item, error) {
	in := &ec2.DescribeSecurityGroupsInput{Filters: q.filters("group-id"), GroupIds: q.directIDs(), MaxResults: q.page()}
	all, err := collect(ctx, ec2.NewDescribeSecurityGroupsPaginator(a.ec2, in),
		func(p *ec2.DescribeSecurityGroupsOutput) []types.SecurityGroup { return p.SecurityGroups })
	return each(all, func(v types.SecurityGroup) *item {
		it := &item{
			id: sdk.ToString(v.GroupId), owner: sdk.ToString(v.OwnerId), tags: ec2Tags(v.Tags), vpcs: ids(v.VpcId),
			name: sdk.ToString(v.GroupName), ingress: v.IpPermissions, egress: v.IpPermissionsEgress,
		}
		if it.name == "default" {
			it.parent = sdk.ToString(v.VpcId)
		}
		for _, rule := range slices.Concat(it.ingress, it.egress) {
			for _, pair := range rule.UserIdGroupPairs {
				it.uses = append(it.uses, ids(pair.GroupId)...)
			}
		}
		return it
	}), err
}

// removeSecurityGroup revokes only the rules that name the group, which lets groups that name each other go.
// A referrer that is to stay holds the group, so its rules are never touched.
func removeSecurityGroup(ctx context.Context, it *item) error {
	for _, from := range it.referrers {
		for _, rule := range rulesNaming(from.ingress, it.id) {
			in := &ec2.RevokeSecurityGroupIngressInput{GroupId: &from.id, IpPermissions: []types.IpPermission{rule}}
			if _, err := from.seenBy.ec2.RevokeSecurityGroupIngress(ctx, in); ignoreNotFound(err) != nil {
				return err
			}
		}
		for _, rule := range rulesNaming(from.egress, it.id) {
			in := &ec2.RevokeSecurityGroupEgressInput{GroupId: &from.id, IpPermissions: []types.IpPermission{rule}}
			if _, err := from.seenBy.ec2.RevokeSecurityGroupEgress(ctx, in); ignoreNotFound(err) != nil {
				return err
			}
		}
	}
	_, err := it.seenBy.ec2.DeleteSecurityGroup(ctx, &ec2.DeleteSecurityGroupInput{GroupId: &it.id})
	return err
}

func rulesNaming(rules []types.IpPermission, group string) []types.IpPermission {
	var naming []types.IpPermission
	for _, rule := range rules {
		for _, pair := range rule.UserIdGroupPairs {
			if sdk.ToString(pair.GroupId) == group {
				naming = append(naming, types.IpPermission{
					IpProtocol: rule.IpProtocol, FromPort: rule.FromPort, ToPort: rule.ToPort,
					UserIdGroupPairs: []types.UserIdGroupPair{{GroupId: pair.GroupId, UserId: pair.UserId}},
				})
			}
		}
	}
	return naming
}
