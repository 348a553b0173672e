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
	"github.com/teardown/teardown/test/standin/moto"
)

func (w *world) sweep(origin v1alpha1.Origin, ids ...string) []cloud.Finding {
	return w.Sweep(w.t.Context(), cloud.Sweep{Site: w.site, Began: time.Now(), Resources: recorded(origin, resources(ids...))})
}

func TestDiscover(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.cluster()
	w.SeedBystander(t, c.Network)
	w.Seed(t, moto.Owned(infraID+"2")).Volume()
	w.Seed(t, moto.Tags{"kubernetes.io/cluster/" + infraID: "shared"}).Address()
	w.own.Subnet(w.stranger.VPC(), 0)
	byCAPA := w.Seed(t, moto.Tags{"sigs.k8s.io/cluster-api-provider-aws/cluster/" + infraID: "owned"}).Address()
	w.own.Terminate(w.own.Instance(c.PrivateSubnet))

	findings := ok(w.Discover(t.Context(), w.site))(t)
	wantAll(t, findings, present, "")
	var got, data []string
	roots := 0
	for _, f := range findings {
		if f.Data {
			data = append(data, f.ID)
		}
		if f.Type == "Volume" && !f.Data {
			roots++
		} else {
			got = append(got, f.ID)
		}
	}
	want := append(without(reported(c), append(c.Roles, c.Profile, c.OIDCProvider, c.Wildcard)...), c.DataVolume, c.VolumeSnapshot, byCAPA)
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("discovered (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]string{c.Bucket, c.DataVolume, c.VolumeSnapshot}, data); diff != "" || roots != len(c.Instances) {
		t.Errorf("%d root volumes; data (-want +got):\n%s", roots, diff)
	}
	w.wantNoWrites()

	w.Inject(moto.Fault{Match: moto.Named("DescribeVolumes"), Answer: moto.Forbidden})
	findings, err := w.Discover(t.Context(), w.site)
	wantError(t, err, "list Volume")
	pick(t, findings, c.Ingress.ID)
}

func TestEmptySearchOfAnUnprovenAccountIsNotClean(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	if findings := ok(w.Discover(t.Context(), w.site))(t); len(findings) > 0 {
		t.Errorf("found %+v", findings)
	}
	w.site.Account = ""
	_, err := w.Discover(t.Context(), w.site)
	wantError(t, err, "nothing proves")
}

func TestSweepChecksOwnershipAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	outside := w.stranger.Subnet(w.stranger.VPC(), 0)
	oak := w.Seed(t, moto.Owned("oak"))
	shared := w.Seed(t, moto.Tags{"kubernetes.io/cluster/" + infraID: "shared"})
	for _, tc := range []struct {
		name   string
		origin v1alpha1.Origin
		id     string
		// spared is the reason, or empty if it is to go.
		spared string
	}{
		{"tagged", v1alpha1.OriginTags, w.own.Instance(subnet), ""},
		{"no longer tagged", v1alpha1.OriginTags, w.stranger.Instance(subnet), "not tagged"},
		{"untagged, named by a machine", v1alpha1.OriginObject, w.stranger.Instance(subnet), ""},
		{"another cluster's, named by a machine", v1alpha1.OriginObject, oak.Instance(subnet), "cluster oak"},
		{"tagged for both", v1alpha1.OriginTags, oak.Tag(w.own.Volume()), "cluster oak"},
		{"tagged as shared", v1alpha1.OriginObject, shared.Volume(), "shared"},
		{"a namesake's, in another VPC", v1alpha1.OriginTags, w.own.Instance(outside), "the cluster is in " + w.site.Network},
		{"a group that the user supplied", v1alpha1.OriginObject, w.stranger.SecurityGroup(w.site.Network, "supplied"), "not tagged"},
		{"a Service's balancer", v1alpha1.OriginGuest, w.own.ClassicBalancer("ours", subnet).Host, ""},
		{"a name now another cluster's", v1alpha1.OriginGuest, "LoadBalancer=" + oak.ClassicBalancer("reused", subnet).ID, "cluster oak"},
		{"any volume that a guest names", v1alpha1.OriginGuest, w.stranger.Volume(), "not tagged"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			writes := len(w.Calls(moto.IsWrite))
			got := w.sweep(tc.origin, tc.id)
			if tc.spared == "" {
				wantAll(t, got, absent, "deleted")
				wantAll(t, w.inspect(tc.id), absent, "")
				return
			}
			if wantSpared(t, got, present, tc.spared); len(w.Calls(moto.IsWrite)) != writes {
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
	sweep := cloud.Sweep{Site: w.site, Began: time.Now().Add(-time.Hour), Resources: recorded(v1alpha1.OriginInfrastructure,
		resources(w.own.Instance(subnet), w.own.Volume(), lb.Host, record, w.own.Role(infraID+"-node-pool", "none")))}
	wantSpared(t, w.Sweep(t.Context(), sweep), present, "after the deletion began")

	sweep.Began, sweep.DryRun = time.Now(), true
	for _, f := range w.Sweep(t.Context(), sweep) {
		if f.State != present || f.Spared {
			t.Errorf("a dry run gave %+v", f)
		}
	}
	w.wantNoWrites()

	sweep.DryRun = false
	wantAll(t, w.Sweep(t.Context(), sweep), absent, "deleted")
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
	w.wantOrder([]string{"TerminateInstances", "ReleaseAddress", "DeleteVolume"})
}

func TestSweepSparesRetainedAndNamesakes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.subnet()
	volume := w.own.Volume()
	kept := recorded(v1alpha1.OriginGuest, resources(volume))
	kept[0].State = retained
	wantSpared(t, w.Sweep(t.Context(), cloud.Sweep{Site: w.site, Resources: append(kept, recorded(v1alpha1.OriginTags, resources(volume))...)}), retained, "outlive")

	namesake := w.own.VPC()
	wantSpared(t, w.sweep(v1alpha1.OriginTags, volume), present, namesake)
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
