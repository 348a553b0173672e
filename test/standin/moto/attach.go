package moto

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	route53types "github.com/aws/aws-sdk-go-v2/service/route53/types"
)

// Attach gives an instance its one data volume. If goesAlong is true, termination deletes that.
func (s Seeder) Attach(volume, instance string, goesAlong bool) {
	device := aws.String("/dev/sdf")
	call(s.t, s.EC2.AttachVolume, &ec2.AttachVolumeInput{VolumeId: &volume, InstanceId: &instance, Device: device})
	if goesAlong {
		call(s.t, s.EC2.ModifyInstanceAttribute, &ec2.ModifyInstanceAttributeInput{
			InstanceId: &instance,
			BlockDeviceMappings: []ec2types.InstanceBlockDeviceMappingSpecification{{
				DeviceName: device, Ebs: &ec2types.EbsInstanceBlockDeviceSpecification{DeleteOnTermination: aws.Bool(true)},
			}},
		})
	}
}

// RootVolume returns the volume that an instance boots from.
func (a *Account) RootVolume(t T, instance string) string {
	t.Helper()
	out := call(t, a.EC2.DescribeInstances, &ec2.DescribeInstancesInput{InstanceIds: []string{instance}})
	return *out.Reservations[0].Instances[0].BlockDeviceMappings[0].Ebs.VolumeId
}

// InstanceProfile makes a profile that holds the named role, and returns its ARN.
func (s Seeder) InstanceProfile(name, role string) string {
	profile := call(s.t, s.IAM.CreateInstanceProfile, &iam.CreateInstanceProfileInput{InstanceProfileName: &name, Tags: s.iamTags()}).InstanceProfile
	call(s.t, s.IAM.AddRoleToInstanceProfile, &iam.AddRoleToInstanceProfileInput{InstanceProfileName: &name, RoleName: &role})
	return *profile.Arn
}

// InstanceUnder runs one instance under an instance profile.
func (s Seeder) InstanceUnder(profile, subnet string) string {
	in := s.runInput(subnet)
	in.IamInstanceProfile = &ec2types.IamInstanceProfileSpecification{Arn: &profile}
	return *call(s.t, s.EC2.RunInstances, in).Instances[0].InstanceId
}

// Value makes a record that is no alias, and returns "ZONE/NAME".
func (s Seeder) Value(zone, name string, recordType route53types.RRType, value string) string {
	return s.upsert(zone, name, route53types.ResourceRecordSet{
		Type: recordType, TTL: aws.Int64(60), ResourceRecords: []route53types.ResourceRecord{{Value: &value}},
	})
}

func (s Seeder) upsert(zone, name string, set route53types.ResourceRecordSet) string {
	set.Name = aws.String(name + ".")
	call(s.t, s.Route53.ChangeResourceRecordSets, &route53.ChangeResourceRecordSetsInput{HostedZoneId: &zone, ChangeBatch: &route53types.ChangeBatch{
		Changes: []route53types.Change{{Action: route53types.ChangeActionUpsert, ResourceRecordSet: &set}},
	}})
	return zone + "/" + name
}
