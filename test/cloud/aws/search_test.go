package aws_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/test/standin/moto"
)

const bootstrapData = "aws.cluster.x-k8s.io/3f1c9a52-7d0e-4b8a-9c61-2e5f8a7b4d10-0"

// plain makes the site a Cluster API cluster's, and returns a seeder with its provider's tag.
func (w *world) plain() moto.Seeder {
	w.site.Hosted = false
	return w.Seed(w.t, moto.Tags{"sigs.k8s.io/cluster-api-provider-aws/cluster/" + infraID: "owned"})
}

func (w *world) surveyByTags(recorded ...v1alpha1.RecordedResource) cloud.Survey {
	w.t.Helper()
	return ok(w.Survey(w.t.Context(), cloud.Scope{Site: w.site, Extent: cloud.ExtentTagged, Recorded: recorded}))(w.t)
}

func wantIDs(t *testing.T, findings []cloud.Finding, want ...string) {
	t.Helper()
	var got []string
	for _, f := range findings {
		got = append(got, f.ID)
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestASearchFindsWhatOutlastsTheVPC(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	capa := w.plain()
	w.site.Network = capa.VPC()
	subnet := capa.Subnet(w.site.Network, 0)
	balancer, group := capa.NetworkBalancer("api", w.site.Network, subnet)
	wantAll(t, w.sweep(v1alpha1.OriginObject, balancer.ID, subnet), absent, "")
	ok(w.EC2.DeleteVpc(t.Context(), &ec2.DeleteVpcInput{VpcId: &w.site.Network}))(t)
	left := []string{group, capa.Address(), capa.Volume(), capa.StoredSecret(bootstrapData)}
	w.stranger.StoredSecret("database")

	found := ok(w.search())(t)
	wantIDs(t, found, left...)
	wantAll(t, ok(w.sweepAll(job{Recorded: recorded(v1alpha1.OriginTags, resourcesOf(found)), IncludeData: true}))(t), absent, "")
	w.wantLive(false, left...)
	wantIDs(t, ok(w.search())(t))
}

func TestOnlyTheClustersBootstrapDataGoesWithoutConsent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	capa := w.plain()
	bootstrap, password := capa.StoredSecret(bootstrapData), capa.StoredSecret("password")
	untagged := w.stranger.StoredSecret(strings.TrimSuffix(bootstrapData, "0") + "1")
	sweep := job{Recorded: recorded(v1alpha1.OriginObject, resources("Secret="+bootstrap, "Secret="+password, "Secret="+untagged)), Began: time.Now()}

	findings := ok(w.sweepAll(sweep))(t)
	wantAll(t, pick(t, findings, bootstrap), absent, "")
	wantSpared(t, pick(t, findings, password), present, "--include-data")
	wantSpared(t, pick(t, findings, untagged), present, "nothing proves")

	sweep.IncludeData = true
	wantAll(t, pick(t, ok(w.sweepAll(sweep))(t), password), absent, "")
	ok(w.SecretsManager.RestoreSecret(t.Context(), &secretsmanager.RestoreSecretInput{SecretId: &password}))(t)
	w.wantLive(false, bootstrap)
	w.wantLive(true, password, untagged)

	w.Inject(moto.Fault{Match: moto.Named("DescribeSecret"), Answer: moto.Forbidden})
	wantAll(t, w.inspect("Secret="+bootstrap), unknown, "not authorized")
}

func TestAVolumeWithoutAClustersTagKeepsASearchFromBeingExhaustive(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.cluster()
	volume := w.Seed(t, moto.Tags{"CSIVolumeName": "pvc-1"}).Volume()
	if survey := w.surveyByTags(); !survey.Exhaustive {
		t.Errorf("the search for a hosted cluster misses %s", survey.Misses)
	}
	w.plain()
	if survey := w.surveyByTags(); survey.Exhaustive || !strings.Contains(survey.Misses, volume) {
		t.Errorf("the search for a plain cluster is exhaustive: %t; it misses %q", survey.Exhaustive, survey.Misses)
	}
	ok(w.EC2.DeleteVolume(t.Context(), &ec2.DeleteVolumeInput{VolumeId: &volume}))(t)
	if survey := w.surveyByTags(); !survey.Exhaustive {
		t.Errorf("without the volume, it misses %s", survey.Misses)
	}
}

func TestTheBalancerControllersResourcesAreListedAndSpared(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	subnet := w.subnet()
	controller := w.Seed(t, moto.Tags{"elbv2.k8s.aws/cluster": infraID})
	balancer, group := controller.NetworkBalancer("k8s-shop", w.site.Network, subnet)
	made := []string{balancer.ID, group, controller.SecurityGroup(w.site.Network, "k8s-traffic")}

	wantIDs(t, ok(w.search())(t), append(made, w.site.Network, subnet)...)
	wantSpared(t, w.sweep(v1alpha1.OriginTags, made...), present, "load balancer controller")
	wantSpared(t, pick(t, ok(w.destroy(job{}))(t), made...), present, "load balancer controller")
	w.wantLive(true, made...)

	named := recorded(v1alpha1.OriginGuest, resources(balancer.Host))
	if !slices.ContainsFunc(w.surveyByTags(named...).Resources, func(r cloud.Resource) bool { return r.ID == balancer.Host }) {
		t.Errorf("the search does not list %s as the record names it", balancer.ID)
	}
}

func TestASearchDoesNotAskForTheZonesOfAnotherAccountsVPC(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.site.Network = w.stranger.VPC()
	w.Inject(moto.Fault{Match: moto.Named("ListHostedZonesByVPC"), Answer: moto.Forbidden})
	_, err := w.search()
	wantError(t, err, "ListHostedZonesByVPC")

	w.Inject(moto.Fault{Match: moto.Named("DescribeVpcs"), Answer: moto.Edited(strings.NewReplacer("<ownerId>"+w.ID, "<ownerId>999999999999").Replace)})
	ok(w.search())(t)
}

func TestASightingProvesTheAccount(t *testing.T) {
	t.Parallel()
	w, wrong := newWorld(t), newWorld(t)
	w.plain()
	instance := w.stranger.Instance(w.stranger.Subnet(w.stranger.VPC(), 0))
	w.stranger.Terminate(instance)
	w.site.Account = ""
	for _, c := range []struct {
		asked  *world
		origin v1alpha1.Origin
		want   string
	}{{w, v1alpha1.OriginObject, w.ID}, {w, v1alpha1.OriginTags, ""}, {wrong, v1alpha1.OriginObject, ""}} {
		clouds := cloud.Providers{v1alpha1.ProviderAWS: c.asked.Provider}
		if got := clouds.ProveAccount(t.Context(), &w.site, recorded(c.origin, resources(instance))); got != c.want {
			t.Errorf("an instance of origin %s, sought in %s, proves %q", c.origin, c.asked.ID, got)
		}
	}
}

func TestAThrottledListOfClassicBalancersIsRetried(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	balancer := w.own.ClassicBalancer("ingress", w.subnet())
	w.Inject(moto.Fault{Match: moto.Named("DescribeLoadBalancers"), Answer: moto.Error(http.StatusBadRequest, "DependencyThrottle", "slow down"), Times: 1})
	wantAll(t, w.inspect(balancer.Host), present, "")
}
