package aws

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

func TestASearchIsExhaustiveUnlessSomethingMayHaveEscapedIt(t *testing.T) {
	plain := func(s *scene) { s.Site.Hosted = false }
	claim := func(s *scene) { s.add(item{kind: kindVolume, id: otherVolume, tags: tags{csiVolumeTag: "pvc-1"}}) }
	attachTo := func(id string) func(*scene) { return func(s *scene) { s.items[otherVolume].attachedTo = list(id) } }
	mountIn := func(id string) func(*scene) {
		return func(s *scene) { s.add(item{kind: kindInterface, id: otherNIC, vpcs: list(id), fileSystem: "fs-1"}) }
	}
	balancedFor := func(name string) func(*scene) { return retag(router, tags{controllerTag: name}) }
	for name, c := range map[string]struct {
		arrange func(*scene)
		misses  string
	}{
		"a hosted cluster":                        {all(), ""},
		"a hosted cluster, beside a bare volume":  {claim, ""},
		"a plain cluster":                         {plain, ""},
		"a plain cluster, beside a bare volume":   {all(plain, claim), otherVolume},
		"the volume is on the cluster's machine":  {all(plain, claim, attachTo(worker)), otherVolume},
		"the volume is on another machine":        {all(plain, claim, attachTo(otherInstance)), ""},
		"the volume is another cluster's":         {all(plain, claim, tagToo(otherVolume, clusterTagPrefix+"oak", owned)), ""},
		"the volume is in the record":             {all(plain, claim, swept(v1alpha1.OriginGuest, otherVolume)), ""},
		"a plain cluster, beside a bare snapshot": {all(plain, retag(dataSnapshot, tags{csiSnapshotTag: "snapshot-1"})), dataSnapshot},
		"EKS":                                 {all(plain, onEKS), "EKS"},
		"EFS in the VPC":                      {mountIn(vpc), "fs-1"},
		"EFS in another VPC":                  {mountIn(otherVPC), ""},
		"an untagged registry":                {retag(bucket, nil), bucket},
		"a balancer under the cluster's name": {balancedFor(infraID), ""},
		"a balancer under an unknown name":    {balancedFor("oak"), "under the name oak"},
		"a balancer under a neighbour's name": {all(balancedFor("oak"), func(s *scene) {
			s.Neighbours = []v1alpha1.Site{siteOf("oak", "oak-1")}
		}), ""},
	} {
		s := newScene()
		c.arrange(s)
		got := misses(s.inventory(), s.Scope, s.session().mentionsOf(s.Recorded))
		if !strings.Contains(got, c.misses) || (got == "") != (c.misses == "") {
			t.Errorf("%s: misses %q, want %q", name, got, c.misses)
		}
	}
}

func TestTheBalancerControllersTagIsASuspicionInTheClustersVPC(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*scene)
		listed  bool
	}{
		"alone":                      {all(), true},
		"with another name":          {tagToo(targetGroup, controllerTag, "oak"), false},
		"with another cluster's tag": {tagToo(targetGroup, clusterTagPrefix+"oak", owned), false},
		"in another VPC":             {func(s *scene) { s.items[targetGroup].vpcs = list(otherVPC) }, false},
	} {
		s := newScene()
		s.Extent = cloud.ExtentTagged
		all(retag(targetGroup, tags{controllerTag: infraID}), c.arrange)(s)
		listed := slices.ContainsFunc(s.describe(), func(r cloud.Resource) bool { return r.ID == targetGroup && r.Suspected && !r.Surrounding })
		if listed != c.listed {
			t.Errorf("%s: listed is %t", name, listed)
		}
	}
}
