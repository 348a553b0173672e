package azure

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// workloadKinds are the types, besides numerous, that a workload cluster makes in its group.
var workloadKinds = []string{kindStorage, kindEndpoint, kindLinkService}

// serviceFrontend matches how the cloud provider names a Service's frontend: "a" and the start of its UID.
var serviceFrontend = regexp.MustCompile(`^a[0-9a-f]{31}`)

// readStrays looks in the whole subscription, because a Service can ask for its address to be made in another group.
func (v *surveyor) readStrays(ctx context.Context) {
	addresses, err := v.arm.listAll(ctx, kindPublicIP, nil)
	if err != nil {
		v.misses = append(v.misses, "the subscription's public IPs could not be listed: "+v.provider.credentials.describe(err))
	}
	for _, address := range addresses {
		if !v.isStray(address) {
			continue
		}
		// The list may go on showing what was deleted.
		if !v.arm.read(ctx, address.id).absent() {
			v.misses = append(v.misses, fmt.Sprintf("%s in resource group %s has the cluster's tag, which there may be a namesake's", address.id, address.id.group))
		}
	}
}

// isStray reports a Service's address outside the cluster's group that no other cluster's load balancer carries.
func (o owner) isStray(address *resource) bool {
	home := o.homeGroup()
	frontend, err := parseID(address.Properties.IPConfiguration.ID)
	carriedElsewhere := err == nil && !strings.EqualFold(frontend.group, home)
	return address.forService() && o.tags(address).ours && !strings.EqualFold(address.id.group, home) && !carriedElsewhere
}

// missed says what a search by tags may have passed over. It is empty if the search was exhaustive.
func (v *surveyor) missed() string {
	if len(v.problems) > 0 {
		return "whatever Azure did not show: " + v.err().Error()
	}
	misses := slices.Clone(v.misses)
	if home, err := groupID(v.subscriptionID(), v.homeGroup()); err == nil && v.items[home.key] != nil {
		misses = append(misses, v.missedIn(home)...)
	}
	return summarize(misses)
}

func (in *inventory) missedIn(home resourceID) (misses []string) {
	index := in.indexes[home.key]
	for _, kind := range workloadKinds {
		if index.rights.hide(kind) {
			misses = append(misses, fmt.Sprintf("the credentials cannot read a %s in resource group %s", kindOf(kind).noun, home.name))
		}
	}
	for _, it := range in.sorted() {
		if it.id.kind == kindGroup || it.id.nested() || !home.contains(it.id.key) {
			continue
		}
		if index.indexed[it.id.key] == nil && index.listed[it.id.key] == nil {
			misses = append(misses, fmt.Sprintf("Azure's lists of resource group %s lag, and lack %s; try again later", home.name, it.id))
		}
		if doubt := in.unattributed(it); doubt != "" {
			misses = append(misses, fmt.Sprintf("%s in resource group %s %s", it.id, home.name, doubt))
		}
	}
	return misses
}

// unattributed says why an item may be the workload cluster's, if it is proven neither to be that nor to be another's.
func (in *inventory) unattributed(it *item) string {
	const nameless = "was made by Kubernetes, and nothing says for which cluster"
	ties := in.ties(it)
	switch {
	case offersProof(ties) && ties.Rival == "":
		return ""
	case it.id.kind == kindStorage && !it.provisioned() && !in.site.Hosted:
		// The Azure File driver takes any account in the group that fits. OpenShift's StorageClass tells it not to.
		return "may hold file shares of the cluster"
	case in.tags(it.resource).other != "", in.usedByAnotherCluster(it):
		return ""
	case it.provisioned(), it.forService():
		return nameless
	case it.hasServiceFrontend() && !slices.ContainsFunc(in.neighbours, func(n neighbour) bool { return n.carriesServices(it.id) }):
		return nameless
	}
	return ""
}

// usedByAnotherCluster reports a disk on another cluster's VM, or a load balancer before its NICs.
func (in *inventory) usedByAnotherCluster(it *item) bool {
	return slices.ContainsFunc(it.users(), func(id string) bool {
		user := in.find(id)
		return user != nil && in.tags(user.resource).other != ""
	})
}

func (r *resource) hasServiceFrontend() bool {
	return r.id.kind == kindLoadBalancer &&
		slices.ContainsFunc(r.Properties.FrontendIPConfigurations, func(p part) bool { return serviceFrontend.MatchString(lastName(p.ID)) })
}
