package azure

import (
	"errors"
	"net/http"
	"slices"
	"testing"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

func noConsent(s *scene) { s.terms.IncludeData = false }

func TestDataNeedsConsent(t *testing.T) {
	const data, scaleSet = v1alpha1.SpareData, home + compute + "virtualMachineScaleSets/pool"
	cases := []twins{
		{"a volume", volume, nil, noConsent, data, "--include-data"},
		{"an OS disk that was recorded as data", osDisk, all(noConsent, without(vm), namedBy("AzureMachine", "w", osDisk)), func(s *scene) { s.Recorded[0].Data = true }, data, ""},
		{"a managed disk named like an OS disk", osDisk, all(noConsent, without(vm), namedBy("AzureMachine", "w", osDisk)), func(s *scene) { s.Recorded[0].Managed = true }, data, ""},
		{
			"a scale set with data disks", scaleSet, all(noConsent, with(scaleSet, ownedBy(infraID), nil)),
			set(scaleSet, "virtualMachineProfile", object{"storageProfile": object{"dataDisks": []object{{}}}}), data, "",
		},
	}
	for _, id := range []string{database, account, home + compute + "snapshots/s", home + "/providers/Microsoft.ContainerService/managedClusters/aks"} {
		cases = append(cases, twins{lastName(id), id, with(id, ownedBy(infraID), nil), noConsent, data, "--include-data"})
	}
	testTwins(t, cases)
}

func TestTheBootImagesAccountGoesWithItsImage(t *testing.T) {
	madeFrom := func(name string) step {
		return with(image, nil, object{"storageProfile": object{"osDisk": object{"blobUri": "https://" + name + ".blob.core.windows.net/vhd/" + bootImage}}})
	}
	old := all(noConsent, without(volume), with(account, nil, nil), madeFrom("clusterq2x8z"), func(s *scene) {
		s.read[account] = func(it *item) { it.onlyBootImage = true }
	})
	testTwins(t, []twins{
		{"an image from another account", account, old, madeFrom("clusterother"), notOwned, unproven},
		{"a user's blobs beside it", account, old, func(s *scene) { delete(s.read, account) }, v1alpha1.SpareData, ""},
	})
}

func TestAWishKeepsItsOwnAndNoMore(t *testing.T) {
	wish := func(w v1alpha1.Wish) step { return func(s *scene) { s.terms.Wishes = []v1alpha1.Wish{w} } }
	workload, group := wish(v1alpha1.WishWorkloadResources), wish(v1alpha1.WishResourceGroup)
	const kept, internal = v1alpha1.SpareKept, balancer + "-internal"
	testTwins(t, []twins{
		{"the main group", home, wish(v1alpha1.WishIdentities), group, kept, "preserved"},
		{"not the security group's group", nsgGroup, group, func(s *scene) { s.options.ResourceGroup = lastName(nsgGroup) }, kept, "preserved"},
		{"a volume", volume, group, workload, kept, "workload cluster's"},
		{"a Service's address", serviceIP, group, workload, kept, "workload cluster's"},
		{"the registry's storage", account, all(group, with(account, ownedBy(infraID), nil)), workload, kept, "workload cluster's"},
		{"the internal balancer", internal, all(group, with(internal, nil, nil)), workload, kept, "workload cluster's"},
		{
			"the public balancer, while it carries a Service", balancer, all(workload, without(serviceIP)),
			with(serviceIP, tags{"k8s-azure-service": "default/router"}, nil), kept, "workload cluster's",
		},
		{"what the workload cluster names", vm, all(workload, swept(v1alpha1.OriginTags, vm)), swept(v1alpha1.OriginGuest, vm), kept, ""},
	})
}

func TestASearchLeavesOutWhatHyperShiftMade(t *testing.T) {
	s := newScene()
	s.Extent = cloud.ExtentTagged
	s.add(database, nil, nil)
	got := lo.FilterMap(s.survey().result().Resources, func(r cloud.Resource, _ int) (string, bool) { return r.ID, !r.Surrounding })
	if want := []string{volume, osDisk, vm, nic, serviceIP}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyARMsOwnWordProvesAbsence(t *testing.T) {
	for _, c := range []struct {
		id     string
		status int
		code   string
		want   bool
	}{
		{vm, http.StatusNotFound, "ResourceNotFound", true},
		{vm, http.StatusBadRequest, "ResourceNotFound", false},
		{vm, http.StatusNotFound, "SubscriptionNotFound", false},
		{vm, http.StatusNotFound, "", false},
		{home, http.StatusNotFound, codeGroupNotFound, true},
		{home, http.StatusNotFound, "ResourceNotFound", false},
		{ingressRole, http.StatusNotFound, "RoleAssignmentNotFound", true},
		{ingressRole, http.StatusNotFound, "ResourceNotFound", false},
		{subnet, http.StatusNotFound, "NotFound", true},
		{database, http.StatusNotFound, "NotFound", false},
		{account, http.StatusNotFound, "StorageAccountNotFound", true},
		{vm, http.StatusNotFound, "StorageAccountNotFound", false},
	} {
		if got := provesAbsent(&azcore.ResponseError{StatusCode: c.status, ErrorCode: c.code}, lo.Must(parseID(c.id))); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestRightsThatFallShortHideMembers(t *testing.T) {
	for _, c := range []struct {
		role          role
		disks, anyone bool
	}{
		{role{Actions: []string{"*"}}, false, false},
		{role{Actions: []string{"*/read"}}, false, false},
		{role{Actions: []string{"*"}, NotActions: []string{"Microsoft.Authorization/*/Delete"}}, false, false},
		{role{Actions: []string{"*"}, NotActions: []string{"Microsoft.KeyVault/*"}}, false, true},
		{role{Actions: []string{"*"}, NotActions: []string{"Microsoft.Compute/disks/read"}}, true, true},
		{role{Actions: []string{"Microsoft.Compute/*"}}, false, true},
		{role{Actions: []string{"Microsoft.Network/*"}}, true, true},
	} {
		if all := (rights{c.role}); all.hide(kindDisk) != c.disks || all.hide("*") != c.anyone {
			t.Errorf("%+v: hides disks: %t, some type: %t", c.role, all.hide(kindDisk), all.hide("*"))
		}
	}
}

func TestADeadCloudPresumesOnlyTheClustersOwnGroups(t *testing.T) {
	s := newScene()
	all(inTeam, nextTo(func(n *v1alpha1.Site) { n.Network = network }))(s)
	v := new(Provider).newSurveyor(s.Scope)
	v.presume(errors.New("no answer"))
	for id, want := range map[string]v1alpha1.ResourceState{
		home: v1alpha1.ResourceUnknown, nsgGroup: v1alpha1.ResourceUnknown, team: v1alpha1.ResourceRetained, networkGroup: v1alpha1.ResourceRetained,
	} {
		if got := findingOf(v.unseen, keyOf(id)); got.State != want || got.Unlisted != (want == v1alpha1.ResourceRetained) {
			t.Errorf("%s: got %+v, want %s", id, got, want)
		}
	}
}
