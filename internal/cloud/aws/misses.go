package aws

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// searchProvisioned reads what any cluster's EBS CSI driver has made. OpenShift
// always has that driver add the cluster's tag; as it comes, the driver adds none.
func (s *session) searchProvisioned(ctx context.Context, v *inventory) {
	if s.site.Hosted {
		return
	}
	var wg sync.WaitGroup
	wg.Go(func() { v.search(ctx, s.home(), kindVolume, query{tagKeys: []string{csiVolumeTag}}) })
	v.search(ctx, s.home(), kindSnapshot, query{tagKeys: []string{csiSnapshotTag}})
	wg.Wait()
}

// misses says what the workload cluster may have made that its tags do not lead to, or nothing. It does no I/O.
func misses(v *inventory, scope cloud.Scope, mentions mentions) string {
	if scope.Site.ManagedName != "" {
		return "what EKS and its add-ons make under tags of their own"
	}
	live := v.live()
	own := lo.FilterMap(live, func(it *item, _ int) (string, bool) { return it.id, readTags(scope.Site, it).ours })
	doubts := lo.FilterMap(live, func(it *item, _ int) (string, bool) {
		doubt := doubtAbout(it, scope, own)
		return doubt, doubt != "" && len(mentions.of(it)) == 0
	})
	if len(doubts) > 1 {
		return fmt.Sprintf("%s, and %d more", doubts[0], len(doubts)-1)
	}
	return lo.FirstOrEmpty(doubts)
}

// doubtAbout names an item that may be the workload cluster's, or lead to what is. own holds the ids of what bears its tag.
func doubtAbout(it *item, scope cloud.Scope, own []string) string {
	site := scope.Site
	m := readTags(site, it)
	inVPC := slices.Contains(it.vpcs, site.Network) || lo.Some(own, it.vpcs)
	balancedFor := it.tags[controllerTag]
	isNeighbour := func(n v1alpha1.Site) bool { return balancedFor == kubernetesName(n) || balancedFor == n.Name }
	switch {
	case it.fileSystem != "" && inVPC:
		return "access points and directories in EFS file system " + it.fileSystem
	case !m.none() || m.suspected:
		return ""
	case balancedFor != "" && inVPC && !slices.ContainsFunc(scope.Neighbours, isNeighbour):
		return fmt.Sprintf("%s, which a load balancer controller made in the cluster's VPC under the name %s", it, balancedFor)
	case it.kind == kindBucket && isRegistryBucket(site, it.id):
		return fmt.Sprintf("%s, which is named like the image registry's and has no cluster's tag", it)
	case !site.Hosted && it.tags[csiVolumeTag]+it.tags[csiSnapshotTag] != "" && lo.Every(own, it.attachedTo):
		// A volume that another cluster's machine has attached is that cluster's.
		return fmt.Sprintf("%s, which a CSI driver made without any cluster's tag", it)
	default:
		return ""
	}
}
