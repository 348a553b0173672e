package azure

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// Discover searches only the cluster's own resource group. Tags hold just a name,
// and a namesake in another group is another cluster.
func (p *Provider) Discover(ctx context.Context, site v1alpha1.Site) ([]cloud.Finding, error) {
	findings, err := p.discover(ctx, site)
	if err != nil {
		return findings, errors.New("searching Azure: " + p.credentials.describe(err))
	}
	return findings, nil
}

func (p *Provider) discover(ctx context.Context, site v1alpha1.Site) ([]cloud.Finding, error) {
	if site.InfraID == "" {
		return nil, errors.New("the cluster has no infraID to search for")
	}
	s, err := p.open(ctx, site, "")
	if err != nil {
		return nil, err
	}
	home, err := s.home()
	if err != nil {
		return nil, err
	}
	group := s.read(ctx, home)
	if group.resource == nil {
		return nil, group.err
	}
	all, err := s.contents(ctx, home)
	exclusive := s.madeByHyperShift(home.name) || s.tags(group.resource).ours
	traces := s.traces(all, exclusive)

	var ids []resourceID
	for _, r := range all {
		if traces[r.id.key] != "" {
			ids = append(ids, r.id)
		}
	}
	// The index goes on listing what was deleted.
	answers := s.lookup(ctx, ids)
	var findings []cloud.Finding
	for _, id := range ids {
		switch a := answers[id.key]; {
		case a.resource != nil:
			findings = append(findings, a.resource.finding(traces[id.key]))
		case a.err != nil:
			err = cmp.Or(err, a.err)
		}
	}
	return findings, err
}

// traces says, by key, why each of a group's resources is thought to be the cluster's.
// An exclusive group was made for this cluster and holds no other.
func (o owner) traces(all []*resource, exclusive bool) map[string]string {
	owned := map[string]bool{}
	for _, r := range all {
		c := o.tags(r)
		owned[r.id.key] = c.ours && c.objection() == ""
		exclusive = exclusive && c.other == ""
	}
	traces := map[string]string{}
	for _, r := range all {
		machine, _ := parseID(r.ManagedBy)
		switch c := o.tags(r); {
		case c.objection() != "":
		case c.ours:
			traces[r.id.key] = "bears the cluster's tag"
		case o.isServiceBalancer(r.id):
			traces[r.id.key] = "is named as the cloud provider names the cluster's load balancers"
		case owned[machine.key] && (r.isOSDisk() || r.provisioned()):
			traces[r.id.key] = "is attached to the cluster's " + machine.String()
		case r.isOSDisk() && r.ManagedBy == "" && (owned[firstNIC(r.id, "-nic")] || owned[firstNIC(r.id, "-nic-0")]):
			traces[r.id.key] = "is named after the same machine as one of the cluster's NICs"
		case exclusive && (r.provisioned() || r.forService() || r.isOSDisk() && r.ManagedBy == ""):
			traces[r.id.key] = "was made by Kubernetes in the cluster's own resource group"
		}
	}
	return traces
}

// firstNIC is the key of the NIC that CAPZ makes for the machine of an OS disk.
func firstNIC(disk resourceID, suffix string) string {
	return disk.member(kindNIC, strings.TrimSuffix(strings.ToLower(disk.name), "_osdisk")+suffix).key
}
