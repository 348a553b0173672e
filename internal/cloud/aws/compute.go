package aws

import (
	"context"
	"slices"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

// pageSize keeps answers small: without one EC2 sends everything at once, and may time out.
const pageSize = 500

func describeInstances(ctx context.Context, a *account, q query) ([]types.Instance, error) {
	in := &ec2.DescribeInstancesInput{Filters: q.filters("instance-id"), MaxResults: sdk.Int32(pageSize)}
	return collect(ctx, ec2.NewDescribeInstancesPaginator(a.ec2, in), func(p *ec2.DescribeInstancesOutput) (all []types.Instance) {
		for _, r := range p.Reservations {
			all = append(all, r.Instances...)
		}
		return all
	})
}

func listInstances(ctx context.Context, a *account, q query) ([]*item, error) {
	all, err := describeInstances(ctx, a, q)
	return each(all, func(v types.Instance) *item {
		it := &item{
			id: sdk.ToString(v.InstanceId), tags: ec2Tags(v.Tags), created: sdk.ToTime(v.LaunchTime),
			vpcs: ids(v.VpcId), uses: ids(v.SubnetId),
		}
		if v.State != nil {
			it.state = string(v.State.Name)
			it.gone = v.State.Name == types.InstanceStateNameTerminated
			it.going = v.State.Name == types.InstanceStateNameShuttingDown
		}
		if v.IamInstanceProfile != nil {
			it.uses = append(it.uses, ids(v.IamInstanceProfile.Arn)...)
		}
		it.uses = append(it.uses, groupIDs(v.SecurityGroups)...)
		for _, nic := range v.NetworkInterfaces {
			it.uses = slices.Concat(it.uses, ids(nic.SubnetId), groupIDs(nic.Groups))
			it.parts = append(it.parts, ids(nic.NetworkInterfaceId)...)
		}
		return it
	}), err
}

func groupIDs(groups []types.GroupIdentifier) []string {
	return each(groups, func(g types.GroupIdentifier) string { return sdk.ToString(g.GroupId) })
}

// removeInstance takes one at a time, since a single protected instance fails a whole batch.
func removeInstance(ctx context.Context, it *item) error {
	_, err := it.seenBy.ec2.TerminateInstances(ctx, &ec2.TerminateInstancesInput{InstanceIds: []string{it.id}})
	return err
}

func listVolumes(ctx context.Context, a *account, q query) ([]*item, error) {
	in := &ec2.DescribeVolumesInput{Filters: q.filters("volume-id"), MaxResults: sdk.Int32(pageSize)}
	all, err := collect(ctx, ec2.NewDescribeVolumesPaginator(a.ec2, in), func(p *ec2.DescribeVolumesOutput) []types.Volume { return p.Volumes })
	if err != nil {
		return nil, err
	}
	// Only a search reports volumes that nobody has classed yet.
	var roots map[string]bool
	if len(q.ids) == 0 {
		if roots, err = rootVolumes(ctx, a, all); err != nil {
			return nil, err
		}
	}
	return each(all, func(v types.Volume) *item {
		it := &item{
			id: sdk.ToString(v.VolumeId), tags: ec2Tags(v.Tags), created: sdk.ToTime(v.CreateTime), state: string(v.State),
			gone: v.State == types.VolumeStateDeleted, going: v.State == types.VolumeStateDeleting,
		}
		it.data = !roots[it.id]
		for _, attachment := range v.Attachments {
			if attachment.State == types.VolumeAttachmentStateDetached {
				continue
			}
			it.attachedTo = append(it.attachedTo, sdk.ToString(attachment.InstanceId))
			if sdk.ToBool(attachment.DeleteOnTermination) {
				it.parent = sdk.ToString(attachment.InstanceId)
			}
		}
		return it
	}), nil
}

// rootVolumes asks the instances. Nothing says that a detached volume was a root, so it counts as data.
func rootVolumes(ctx context.Context, a *account, volumes []types.Volume) (map[string]bool, error) {
	var holders []string
	for _, v := range volumes {
		for _, attachment := range v.Attachments {
			holders = append(holders, ids(attachment.InstanceId)...)
		}
	}
	slices.Sort(holders)
	roots := map[string]bool{}
	for batch := range slices.Chunk(slices.Compact(holders), filterBatch) {
		instances, err := describeInstances(ctx, a, query{ids: batch})
		if err != nil {
			return nil, err
		}
		for _, instance := range instances {
			for _, disk := range instance.BlockDeviceMappings {
				if disk.Ebs != nil && sdk.ToString(disk.DeviceName) == sdk.ToString(instance.RootDeviceName) {
					roots[sdk.ToString(disk.Ebs.VolumeId)] = true
				}
			}
		}
	}
	return roots, nil
}

func removeVolume(ctx context.Context, it *item) error {
	_, err := it.seenBy.ec2.DeleteVolume(ctx, &ec2.DeleteVolumeInput{VolumeId: &it.id})
	return err
}

func listSnapshots(ctx context.Context, a *account, q query) ([]*item, error) {
	in := &ec2.DescribeSnapshotsInput{Filters: q.filters("snapshot-id"), OwnerIds: []string{a.id}, MaxResults: sdk.Int32(pageSize)}
	all, err := collect(ctx, ec2.NewDescribeSnapshotsPaginator(a.ec2, in), func(p *ec2.DescribeSnapshotsOutput) []types.Snapshot { return p.Snapshots })
	return each(all, func(v types.Snapshot) *item {
		return &item{
			id: sdk.ToString(v.SnapshotId), owner: sdk.ToString(v.OwnerId), tags: ec2Tags(v.Tags),
			created: sdk.ToTime(v.StartTime), state: string(v.State), data: true,
		}
	}), err
}

func removeSnapshot(ctx context.Context, it *item) error {
	_, err := it.seenBy.ec2.DeleteSnapshot(ctx, &ec2.DeleteSnapshotInput{SnapshotId: &it.id})
	return err
}
