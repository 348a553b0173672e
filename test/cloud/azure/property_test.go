package azure_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/removal"
)

// randomTerms keeps a few resources, and makes each wish and the consent now and then.
func (a *account) randomTerms() judge.Terms {
	terms := judge.Terms{Began: began, IncludeData: a.oneIn(2), Kept: map[string]string{}, Consented: map[string]bool{}}
	for _, wish := range []v1alpha1.Wish{v1alpha1.WishWorkloadResources, v1alpha1.WishResourceGroup} {
		if a.oneIn(5) {
			terms.Wishes = append(terms.Wishes, wish)
		}
	}
	for _, b := range a.all {
		if a.oneIn(40) && !slices.Contains(a.infra.Roles, b.id) {
			terms.Kept[b.id] = "its policy is Retain"
		}
		if b.data && a.oneIn(3) {
			terms.Consented[b.id] = true
		}
	}
	if a.oneIn(20) {
		terms.Elsewhere = v1alpha1.ElsewhereMoved
	}
	return terms
}

// mustGo works out, from how the account was built, which of the wanted resources and their members pass every test.
func (a *account) mustGo(wanted []string, terms judge.Terms) []string {
	for i := 0; i < len(wanted); i++ {
		wanted = append(wanted, a.get(wanted[i]).takes...)
	}
	goes := map[string]bool{}
	for _, id := range wanted {
		b := a.get(id)
		kept := terms.Kept[id] != "" || b.workload && slices.Contains(terms.Wishes, v1alpha1.WishWorkloadResources) ||
			id == a.infra.Group && slices.Contains(terms.Wishes, v1alpha1.WishResourceGroup)
		goes[id] = b.owned && !b.named && !kept && terms.Elsewhere == "" && (!b.data || terms.IncludeData || terms.Consented[id])
	}
	for range a.all {
		for _, b := range a.all {
			goes[b.id] = goes[b.id] && !slices.ContainsFunc(slices.Concat(b.users, b.takes), func(other string) bool { return !goes[other] })
		}
	}
	return slices.DeleteFunc(wanted, func(id string) bool { return !goes[id] })
}

// lag makes one of its two lists wrong about each of a few disks and VMs.
func (a *account) lag() {
	for _, b := range a.all {
		switch {
		case !strings.Contains(b.id, "/disks/") && !strings.Contains(b.id, "/virtualMachines/") || !a.oneIn(4):
		case a.oneIn(2) && b.owned:
			a.LagIndex(b.id)
		default:
			a.LagLists(b.id)
		}
	}
}

func TestExactlyWhatPassesIsDeleted(t *testing.T) {
	t.Parallel()
	const seeds = 12
	for seed := range uint64(seeds) {
		for name, extent := range map[string]cloud.Extent{"sweep": cloud.ExtentRecorded, "infra": cloud.ExtentInfrastructure} {
			run(t, fmt.Sprint(name, " ", seed), func(f *fixture) {
				random := rand.New(rand.NewPCG(seed, uint64(extent)))
				group := pick(random, []string{"", "", "team"})
				if extent == cloud.ExtentInfrastructure && random.IntN(2) == 0 {
					f.options.ResourceGroup = group
				}
				a := newAccount(f, random, group, f.options.ResourceGroup != "")
				a.lag()
				request := removal.Request{Scope: cloud.Scope{Site: f.site, Extent: extent, Neighbours: a.neighbours}, Terms: a.randomTerms()}
				var wanted []string
				for _, b := range a.all {
					// A record may name anything, for any reason.
					recorded := !a.oneIn(4)
					if recorded {
						request.Scope.Recorded = append(request.Scope.Recorded, pick(random, [][]v1alpha1.RecordedResource{
							leaks(v1alpha1.OriginTags, b.id), leaks(v1alpha1.OriginInfrastructure, b.id), namedBy("AzureCluster", "larch", b.id),
						})...)
					}
					if recorded || extent == cloud.ExtentInfrastructure {
						wanted = append(wanted, b.id)
					}
				}

				before := f.IDs()
				outcome, err := removal.Run(f.Context(), f.provider(), request)
				if err != nil {
					f.Error(err)
				}
				f.wantRemoved(before, a.mustGo(wanted, request.Terms)...)
				for _, finding := range outcome.Findings {
					if finding.State != absent && (!finding.Spared || finding.Why == "" || finding.Reason == "") {
						f.Errorf("neither deleted nor spared with a reason: %+v", finding)
					}
				}
			})
		}
	}
}
