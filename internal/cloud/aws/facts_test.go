package aws

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

func TestDataNeedsConsent(t *testing.T) {
	noConsent := func(s *scene) { s.terms.IncludeData = false }
	consentTo := func(id string) func(*scene) { return func(s *scene) { s.terms.Consented = map[string]bool{id: true} } }
	going := func(is bool) func(*scene) { return func(s *scene) { s.items[dataVolume].going = is } }
	outlives := func(s *scene) { s.items[worker].disks, s.items[worker].root = nil, "" }
	const data = v1alpha1.SpareData
	testTwins(t, []twins{
		{"a volume", dataVolume, nil, noConsent, data, "--include-data"},
		{"a snapshot", dataSnapshot, nil, noConsent, data, "--include-data"},
		{"a bucket", bucket, nil, noConsent, data, "--include-data"},
		{"consent to one volume", dataVolume, all(noConsent, consentTo("aws://us-east-1a/"+dataVolume)), consentTo(otherVolume), data, ""},
		{"a volume that AWS is deleting", dataVolume, all(noConsent, going(true)), going(false), data, ""},
		{"a root volume that is to outlive its instance", rootVolume, all(noConsent, retag(rootVolume, ownedBy(infraID))), outlives, data, ""},
	})
}

func TestAWishKeepsItsOwnAndNoMore(t *testing.T) {
	wish := func(w v1alpha1.Wish) func(*scene) { return func(s *scene) { s.terms.Wishes = []v1alpha1.Wish{w} } }
	workload, identities := wish(v1alpha1.WishWorkloadResources), wish(v1alpha1.WishIdentities)
	const kept = v1alpha1.SpareKept
	cases := []twins{
		{"the API's balancer", router, all(workload, tagToo(router, capaTagPrefix+infraID, owned)), retag(router, ownedBy(infraID)), kept, ""},
		{"the workers' group", workerGroup, workload, rename(workerGroup, "k8s-traffic"), kept, ""},
		{
			"a machine's further disk", dataVolume, all(workload, func(s *scene) { s.items[worker].disks = list(rootVolume, dataVolume) }),
			tagToo(dataVolume, csiVolumeTag, "pvc-1"), kept, "",
		},
		{"what the workload cluster names", worker, all(workload, swept(v1alpha1.OriginTags, worker)), swept(v1alpha1.OriginGuest, worker), kept, ""},
	}
	for _, id := range list(dataVolume, dataSnapshot, bucket, ingress, targetGroup, elbGroup) {
		cases = append(cases, twins{id, id, identities, workload, kept, "workload cluster's"})
	}
	for _, id := range list(profile, poolRole, issuer) {
		cases = append(cases, twins{id, id, workload, identities, kept, "identities"})
	}
	testTwins(t, cases)
}

func TestWhatARunningClusterMakesIsNotMadeBeforehand(t *testing.T) {
	var got []string
	for _, r := range newScene().describe() {
		if !r.Beforehand {
			got = append(got, r.Key)
		}
	}
	want := list(worker, endpoint, service, router, ingress, targetGroup, bucket, rootVolume, dataVolume, dataSnapshot,
		defaultGroup, workerGroup, elbGroup)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWhatCouldNotBeReadIsPresumed(t *testing.T) {
	const role = "arn:aws:iam::" + ownAccount + ":role/" + poolRole
	dead := func(kind) error { return errors.New("no answer") }
	for name, c := range map[string]struct {
		options   Options
		unread    func(kind) error
		arrange   func(*scene)
		vpc, role bool
	}{
		"a dead cloud":         {Options{}, dead, all(), true, true},
		"a cloud that is read": {Options{}, func(kind) error { return nil }, all(), false, false},
		"preserved identities": {Options{PreserveIAM: true}, dead, all(), true, false},
		"a neighbour's VPC":    {Options{}, dead, neighbour(func(n *v1alpha1.Site) { n.Network = vpc }), false, true},
	} {
		s := newScene()
		c.arrange(s)
		findings := (&Provider{options: c.options}).presumed(s.Scope, c.unread)
		has := func(id string) bool {
			return slices.ContainsFunc(findings, func(f cloud.Finding) bool { return f.ID == id && f.State == v1alpha1.ResourceUnknown })
		}
		if has(vpc) != c.vpc || has(role) != c.role {
			t.Errorf("%s: got %+v", name, findings)
		}
	}
}
