package aws_test

import (
	"slices"
	"testing"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/test/standin/moto"
)

func TestSearch(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	w.SeedBystander(t, c.Network)
	w.Seed(t, moto.Owned(infraID+"2")).Volume()
	w.Seed(t, moto.Tags{"kubernetes.io/cluster/" + infraID: "shared"}).Address()
	w.own.Subnet(w.stranger.VPC(), 0)
	byCAPA := w.Seed(t, moto.Tags{"sigs.k8s.io/cluster-api-provider-aws/cluster/" + infraID: "owned"}).Address()
	w.own.Terminate(w.own.Instance(c.PrivateSubnet))

	findings := ok(w.search())(t)
	wantAll(t, findings, present, "")
	var got, data []string
	for _, f := range findings {
		got = append(got, f.ID)
		if f.Data {
			data = append(data, f.ID)
		}
	}
	// A search by tags does not look in IAM or the public zone, and leaves out the parts of a VPC or a zone.
	want := without(c.Infrastructure(), append(c.Roles, c.Profile, c.OIDCProvider, c.Wildcard, c.PublicTable, c.APIRecord)...)
	want = append(want, c.DataVolume, c.VolumeSnapshot, byCAPA)
	want = append(want, w.RootVolume(t, c.Instances[0]), w.RootVolume(t, c.Instances[1]))
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("discovered (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]string{c.Bucket, c.DataVolume, c.VolumeSnapshot}, data); diff != "" {
		t.Errorf("data (-want +got):\n%s", diff)
	}
	w.wantNoWrites()

	w.Inject(moto.Fault{Match: moto.Named("DescribeVolumes"), Answer: moto.Forbidden})
	findings, err := w.search()
	wantError(t, err, "list Volume")
	pick(t, findings, c.Ingress.ID)
}

func TestEmptySearchOfAnUnprovenAccountIsNotClean(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	if findings := ok(w.search())(t); len(findings) > 0 {
		t.Errorf("found %+v", findings)
	}
	w.site.Account = ""
	w.own.Volume()
	namesakes, err := w.search()
	wantError(t, err, "nothing proves")
	wantIDs(t, namesakes)
}

func TestSweepChecksOwnershipAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	outside := w.stranger.Subnet(w.stranger.VPC(), 0)
	oak := w.Seed(t, moto.Owned("oak"))
	for _, tc := range []struct {
		name   string
		origin v1alpha1.Origin
		id     string
		want   v1alpha1.ResourceState
		reason string
	}{
		{"tagged", v1alpha1.OriginTags, w.own.Instance(subnet), absent, "deleted"},
		{"no longer tagged", v1alpha1.OriginTags, w.stranger.Instance(subnet), present, "nothing proves"},
		{"another cluster's, named by a machine", v1alpha1.OriginObject, oak.Instance(subnet), retained, "cluster oak"},
		{"a namesake's, in another VPC", v1alpha1.OriginTags, w.own.Instance(outside), retained, "the cluster is in " + w.site.Network},
		{"a Service's balancer", v1alpha1.OriginGuest, w.own.ClassicBalancer("ours", subnet).Host, absent, "deleted"},
		{"an untagged balancer that a guest names", v1alpha1.OriginGuest, w.stranger.ClassicBalancer("theirs", subnet).Host, present, "nothing proves"},
		{"a name now another cluster's", v1alpha1.OriginGuest, "LoadBalancer=" + oak.ClassicBalancer("reused", subnet).ID, retained, "cluster oak"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			writes := len(w.Calls(moto.IsWrite))
			got := w.sweep(tc.origin, tc.id)
			if tc.want == absent {
				wantAll(t, got, absent, tc.reason)
				wantAll(t, w.inspect(tc.id), absent, "")
				return
			}
			if wantSpared(t, got, tc.want, tc.reason); len(w.Calls(moto.IsWrite)) != writes {
				t.Error("changed the account")
			}
		})
	}
}

func TestSweepSparesWhatIsNewer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	lb := w.own.ClassicBalancer("ingress", subnet)
	record := w.own.Record(w.stranger.HostedZone(moto.BaseDomain, ""), "*.apps.larch."+moto.BaseDomain, lb.Host)
	sweep := job{IncludeData: true, Began: time.Now().Add(-time.Hour), Recorded: recorded(v1alpha1.OriginInfrastructure,
		resources(w.own.Instance(subnet), w.own.Volume(), lb.Host, record, w.own.Role(infraID+"-node-pool", "none")))}
	wantSpared(t, ok(w.sweepAll(sweep))(t), present, "after the deletion began")

	sweep.Began = time.Now()
	for _, f := range ok(removal.Preview(t.Context(), w.Provider, w.request(cloud.ExtentRecorded, sweep)))(t).Findings {
		if f.State != present || f.Spared {
			t.Errorf("a dry run gave %+v", f)
		}
	}
	w.wantNoWrites()

	wantAll(t, ok(w.sweepAll(sweep))(t), absent, "")
}

func TestSweepSparesWhatIsAttached(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	instance, volume, address := w.own.Instance(w.subnet()), w.own.Volume(), w.own.Address()
	ok(w.EC2.AttachVolume(t.Context(), &ec2.AttachVolumeInput{VolumeId: &volume, InstanceId: &instance, Device: sdk.String("/dev/sdf")}))(t)
	ok(w.EC2.AssociateAddress(t.Context(), &ec2.AssociateAddressInput{AllocationId: &address, InstanceId: &instance}))(t)

	wantSpared(t, w.sweep(v1alpha1.OriginTags, volume, address), present, instance)
	w.wantNoWrites()
	wantAll(t, w.sweep(v1alpha1.OriginTags, volume, address, instance), absent, "deleted")
	w.wantOrder([]string{"TerminateInstances", "DeleteVolume", "ReleaseAddress"})
}

func TestSweepSparesRetainedAndNamesakes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.subnet()
	volume := w.own.Volume()
	leak := recorded(v1alpha1.OriginTags, resources(volume))
	kept := map[string]string{"aws://" + moto.Zone + "/" + volume: "it is to outlive the cluster"}
	wantSpared(t, ok(w.sweepAll(job{Recorded: leak, IncludeData: true, Kept: kept}))(t), retained, "outlive")
	wantSpared(t, ok(w.sweepAll(job{Recorded: leak, IncludeData: true, Neighbours: []v1alpha1.Site{w.site}}))(t), present, "bears the same tags")

	namesake := w.own.VPC()
	wantSpared(t, w.sweep(v1alpha1.OriginTags, volume), present, namesake)
	wantSpared(t, w.sweep(v1alpha1.OriginGuest, volume), present, namesake)
	_, err := w.search()
	wantError(t, err, "cannot tell whose Volume")
	w.wantNoWrites()
	wantAll(t, w.sweep(v1alpha1.OriginObject, volume), absent, "deleted")
}

func TestSweepAgainstARefusingCloud(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	volume, address := w.own.Volume(), w.own.Address()

	w.Inject(moto.Fault{Match: moto.Named("DescribeVolumes"), Answer: moto.Forbidden})
	wantAll(t, w.sweep(v1alpha1.OriginTags, volume), unknown, "UnauthorizedOperation")
	w.wantNoWrites()

	w.Heal()
	w.Inject(moto.Fault{Match: moto.Named("ReleaseAddress"), Answer: moto.Forbidden})
	got := w.sweep(v1alpha1.OriginTags, address, volume, "AutoScalingGroup=pool", neverWas)
	wantAll(t, got[:1], present, "UnauthorizedOperation")
	wantAll(t, got[1:2], absent, "deleted")
	wantAll(t, got[2:3], unknown, "cannot check")
	wantAll(t, got[3:], absent, "not in account")
	if got[0].Spared {
		t.Error("a failure is marked as spared")
	}
}
