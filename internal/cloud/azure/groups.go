package azure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// group is a resource group that may hold the cluster's infrastructure.
type group struct {
	name string
	// named is true if the user or the spec gave the name, and so expects it to exist.
	named bool
	// main groups are those that --preserve-resource-group keeps.
	main bool
}

func (v *survey) groups() []group {
	o := v.cluster()
	var groups []group
	for _, g := range []group{
		{name: v.infra.ResourceGroup, named: true, main: true},
		{name: o.site.ResourceGroup, named: true, main: true},
		{name: o.mainGroup(), main: true},
		{name: o.networkGroup()},
		{name: o.securityGroup()},
	} {
		if g.name != "" && !slices.ContainsFunc(groups, func(seen group) bool { return strings.EqualFold(seen.name, g.name) }) {
			groups = append(groups, g)
		}
	}
	return groups
}

// keepGroup says why a group is not to be deleted whole, from what is known without asking.
func (v *survey) keepGroup(g group, id resourceID) string {
	switch {
	case g.main && v.infra.PreserveResourceGroup:
		return "it is to be preserved"
	case !v.cluster().madeByHyperShift(g.name) && !strings.EqualFold(g.name, v.infra.ResourceGroup):
		return "HyperShift did not name it; name it with --resource-group-name to delete it whole"
	case v.referrer(id) != "":
		return "cluster " + v.referrer(id) + " refers to it"
	}
	for _, retained := range v.infra.Retained {
		if strings.HasPrefix(strings.ToLower(retained), id.key+"/") {
			return "it holds " + retained + ", which is meant to outlive the cluster"
		}
	}
	return ""
}

func (v *survey) surveyGroups(ctx context.Context) {
	if named, own := v.infra.ResourceGroup, v.site.ResourceGroup; named != "" && own != "" && !strings.EqualFold(named, own) {
		v.warn("resource group %s was named, but the cluster's own is %s", named, own)
	}
	for _, g := range v.groups() {
		id, err := groupID(v.subscription, g.name)
		if err != nil {
			v.problem(fmt.Errorf("%q is not the name of a resource group", g.name))
		} else if err := v.surveyGroup(ctx, g, id); err != nil {
			v.problem(err)
			v.unreadGroup(g, id, err)
		}
	}
}

// unreadGroup accounts for a group that could not be read, and reports whether it was to go whole.
func (v *survey) unreadGroup(g group, id resourceID, cause error) (whole bool) {
	v.unknown(id, cause)
	keep := v.keepGroup(g, id)
	if t := v.targets[len(v.targets)-1]; keep != "" {
		t.retain(keep)
		t.Unlisted = true
	}
	return keep == ""
}

func (v *survey) surveyGroup(ctx context.Context, g group, id resourceID) error {
	a := v.read(ctx, id)
	if a.err != nil {
		return fmt.Errorf("reading resource group %s: %w", g.name, a.err)
	}
	if a.absent() {
		if g.named {
			v.warn("resource group %s does not exist", g.name)
		}
		v.targets = append(v.targets, &target{Finding: newFinding(id, v1alpha1.ResourceAbsent, a.how), id: id, rank: v.rank(id)})
		return nil
	}
	contents, err := v.contents(ctx, id)
	if err != nil {
		return err
	}
	t := v.add(a.resource, "it bears the name that HyperShift gives it")
	if !v.madeByHyperShift(g.name) {
		t.Reason = "it was named for deletion"
	}
	keep := v.keepGroup(g, id)
	if keep == "" {
		keep = v.groupObjection(a.resource, contents)
	}
	switch {
	case keep != "":
		t.retain(keep)
		if !g.main || !v.infra.PreserveResourceGroup {
			v.warn("only the cluster's own resources are removed from resource group %s: %s", g.name, keep)
		}
	case v.allowed != nil && !v.allowed[id.key]:
		t.spare("it was not in the plan that was reviewed")
	default:
		t.Reason += fmt.Sprintf("; everything in it goes too (%d resources)", len(contents))
		if n := len(slices.DeleteFunc(contents, func(r *resource) bool { return !r.holdsData() })); n > 0 {
			v.warn("resource group %s holds data that goes with it: %d volumes, snapshots or storage accounts", g.name, n)
		}
		return nil
	}
	v.surveyMembers(ctx, id, contents)
	return nil
}

// surveyMembers picks the cluster's own resources out of a group that stays.
func (v *survey) surveyMembers(ctx context.Context, group resourceID, contents []*resource) {
	traces := v.traces(contents, v.madeByHyperShift(group.name) && v.referrer(group) == "")
	for _, r := range contents {
		if v.tags(r).objection() != "" {
			continue
		}
		zone := r.id.kind == kindPrivateZone && hasToken(r.id.name, v.site.Name)
		reviewed := r.isOSDisk() && v.allowed[r.id.key]
		if traces[r.id.key] == "" && !zone && !reviewed && !hasToken(r.id.name, v.site.InfraID) {
			continue
		}
		if !slices.Contains(numerous, r.id.kind) {
			a := v.read(ctx, r.id)
			if a.resource != nil {
				a.err = v.loadLinks(ctx, a.resource)
			}
			if a.err != nil {
				v.problem(fmt.Errorf("reading %s: %w", r.id, a.err))
				v.unknown(r.id, a.err)
			}
			if r = a.resource; r == nil || a.err != nil {
				continue
			}
		}
		proof := traces[r.id.key]
		if proof == "" && (v.isNamedForCluster(r) || reviewed) {
			proof = "is named for the cluster"
		}
		v.judgeMember(r, proof)
	}
}

func (v *survey) judgeMember(r *resource, proof string) {
	if v.rival(r) != "" && !v.tags(r).ours && r.id.kind != kindPrivateZone {
		return
	}
	t := v.add(r, proof)
	switch {
	case v.referrer(r.id) != "":
		t.retain("cluster " + v.referrer(r.id) + " refers to it")
	case v.rival(r) != "":
		t.retain("it could as well belong to cluster " + v.rival(r))
	case v.foreignLink(r) != "":
		t.retain("it also serves the network " + v.foreignLink(r))
	case proof == "":
		t.spare("its name suggests the cluster, but nothing proves that it is the cluster's")
	case containsFold(v.infra.Retained, r.ID):
		t.retain("it is meant to outlive the cluster")
	case r.holdsData():
		t.spare("it holds data")
	}
}
