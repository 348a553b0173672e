package aws_test

import (
	"net/http"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/standin/moto"
)

func TestAnInstanceGoesOnlyWithItsDataVolume(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	for name, tc := range map[string]struct {
		maker     moto.Seeder
		terms     func(volume string) job
		goesAlong bool
		// instanceGoes and volumeGoes are what is wanted.
		instanceGoes, volumeGoes bool
	}{
		"no consent":      {w.own, func(string) job { return job{} }, true, false, false},
		"consent":         {w.own, func(string) job { return job{IncludeData: true} }, true, true, true},
		"merely attached": {w.stranger, func(string) job { return job{} }, false, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			instance, volume := w.own.Instance(subnet), tc.maker.Volume()
			w.own.Attach(volume, instance, tc.goesAlong)
			sweep := tc.terms(volume)
			sweep.Recorded = recorded(v1alpha1.OriginObject, resources(instance))
			findings := ok(w.sweepAll(sweep))(t)
			if f := pick(t, findings, instance)[0]; !tc.instanceGoes && f.Why != v1alpha1.SpareHolds {
				t.Errorf("got %+v", f)
			}
			if live := w.Live(t); live[instance] == tc.instanceGoes || live[volume] == tc.volumeGoes {
				t.Errorf("the instance exists: %t, its volume: %t; %+v", live[instance], live[volume], findings)
			}
		})
	}
}

func TestAnInstanceStaysWhileItsVolumesAreUnread(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// HyperShift's CLI tags its proxy, but not the proxy's root volume.
	instance := w.own.Tag(w.stranger.Instance(w.subnet()))
	w.Inject(moto.Fault{Match: moto.Named("DescribeVolumes"), Answer: moto.Forbidden})
	wantSpared(t, w.sweep(v1alpha1.OriginObject, instance), present, "list Volume")
	w.wantNoWrites()

	w.Heal()
	wantAll(t, ok(w.sweepAll(job{Recorded: recorded(v1alpha1.OriginObject, resources(instance))}))(t), absent, "")
}

func TestAZoneGoesOnlyWithItsRecords(t *testing.T) {
	t.Parallel()
	const domain = "larch." + moto.BaseDomain
	for name, stranger := range map[string]func(w *world, zone, host string) string{
		"none":                  nil,
		"a text under our name": func(w *world, zone, _ string) string { return w.stranger.Value(zone, "api."+domain, "TXT", `"x"`) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			subnet := w.subnet()
			host := w.own.ClassicBalancer("ingress", subnet, w.own.SecurityGroup(w.site.Network, "k8s-elb")).Host
			zone := w.own.HostedZone(domain, w.site.Network)
			own := []string{w.own.Record(zone, "*.apps."+domain, "gone-1."+moto.Region+".elb.amazonaws.com"), w.own.Record(zone, "*.shard."+domain, host)}
			whole := []string{zone, w.site.Network}
			if stranger != nil {
				whole = append(whole, stranger(w, zone, host))
			}
			findings := ok(w.destroy(job{IncludeData: true}))(t)
			if stranger != nil {
				wantSpared(t, pick(t, findings, zone), present, "would take along DNSRecord "+whole[2])
			}
			w.wantLive(false, own...)
			w.wantLive(stranger != nil, whole...)
		})
	}
}

func TestARecordThatComesLateIsNotTakenAlong(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.subnet()
	zone := w.own.HostedZone("larch.hypershift.local", w.site.Network)
	w.own.Value(zone, "api.larch.hypershift.local", "A", "10.0.0.8")
	w.Inject(moto.Fault{Match: moto.IsWrite, Times: 1, Answer: func(out http.ResponseWriter, _ *http.Request, _ moto.Call, pass func(http.ResponseWriter)) {
		w.stranger.Value(zone, "db.larch.hypershift.local", "A", "10.0.0.9")
		pass(out)
	}})
	ok(w.destroy(job{}))(t)
	w.wantLive(true, zone, zone+"/db.larch.hypershift.local")
}

func TestAVPCGoesOnlyWithItsDefaults(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.site.Network = w.own.VPC()
	group := w.Seed(t, moto.Owned("oak")).Tag(defaultGroup(w, w.site.Network))
	wantSpared(t, pick(t, ok(w.destroy(job{}))(t), w.site.Network), present, group)
	w.wantNoWrites()

	ok(w.EC2.DeleteTags(t.Context(), &ec2.DeleteTagsInput{Resources: []string{group}, Tags: moto.EC2Tags(moto.Owned("oak"))}))(t)
	wantAll(t, pick(t, ok(w.destroy(job{}))(t), w.site.Network, group), absent, "")
}

func TestAProfileStaysForAnInstanceInAnotherVPC(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	role := w.stranger.Role(infraID+"-worker-role", "none")
	profile := w.stranger.InstanceProfile(infraID+"-worker", infraID+"-worker-role")
	instance := w.stranger.InstanceUnder(profile, w.stranger.Subnet(w.stranger.VPC(), 0))
	wantSpared(t, pick(t, ok(w.destroy(job{}))(t), profile, role), present, "stays and uses it")
	w.wantNoWrites()

	w.stranger.Terminate(instance)
	wantAll(t, pick(t, ok(w.destroy(job{}))(t), profile, role), absent, "deleted")
}

func TestWhatTheManagementClusterMadeForItself(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	management := w.Seed(t, moto.Owned("management"))
	subnet := management.Subnet(management.VPC(), 0)
	service := v1alpha1.Ref{Kind: "Service", Name: "router", UID: "01234567-89ab-cdef-0123-456789abcdef"}
	claim := v1alpha1.Ref{Kind: "PersistentVolume", Name: "pvc-1"}
	volumeOf := func(name string) string { return w.Seed(t, moto.Tags{"CSIVolumeName": name}).Tag(management.Volume()) }
	balancer, _ := management.NetworkBalancer("a0123456789abcdef0123456789abcde", w.stranger.VPC(), subnet)
	other, _ := management.NetworkBalancer("a0123456789abcdef0123456789abcd0", w.stranger.VPC(), subnet)
	for _, tc := range []struct {
		name   string
		site   v1alpha1.Site
		origin v1alpha1.Origin
		object v1alpha1.Ref
		id     string
		want   v1alpha1.ResourceState
	}{
		{"its own volume", w.site, v1alpha1.OriginObject, claim, volumeOf("pvc-1"), absent},
		{"another's volume", w.site, v1alpha1.OriginObject, claim, volumeOf("pvc-2"), retained},
		{"a guest's word", w.site, v1alpha1.OriginGuest, claim, volumeOf("pvc-1"), retained},
		{"its own balancer, with no site", v1alpha1.Site{Provider: v1alpha1.ProviderAWS}, v1alpha1.OriginObject, service, balancer.Host, absent},
		{"another's balancer", w.site, v1alpha1.OriginObject, service, other.Host, retained},
	} {
		w.site = tc.site
		leak := recorded(tc.origin, resources(tc.id))
		leak[0].Object = &tc.object
		if got := ok(w.sweepAll(job{Recorded: leak, IncludeData: true}))(t); len(got) != 1 || got[0].State != tc.want {
			t.Errorf("%s: got %+v, want %s", tc.name, got, tc.want)
		}
	}
}
