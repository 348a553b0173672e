package aws_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/test/standin/moto"
)

// moto takes seconds for one account, so only a few run by default.
var accounts = flag.Uint64("accounts", 2, "how many random accounts each extent gets")

func TestExactlyWhatPassesIsDeleted(t *testing.T) {
	t.Parallel()
	for name, extent := range map[string]cloud.Extent{"sweep": cloud.ExtentRecorded, "infra": cloud.ExtentInfrastructure} {
		for seed := range *accounts {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				g := &generator{world: newWorld(t), random: rand.New(rand.NewPCG(seed, uint64(extent)))}
				g.generate()
				j, passes := g.terms(extent)
				settle(g.all, passes)
				g.check(ok(g.remove(extent, j))(t), passes)
			})
		}
	}
}

// terms makes a random job, and says which resources pass the tests that concern them alone.
func (g *generator) terms(extent cloud.Extent) (job, map[*built]bool) {
	j := job{IncludeData: g.chance(60), Kept: map[string]string{}, Consented: map[string]bool{}}
	for _, wish := range []v1alpha1.Wish{v1alpha1.WishWorkloadResources, v1alpha1.WishIdentities} {
		if g.chance(25) {
			j.Wishes = append(j.Wishes, wish)
		}
	}
	neighbour := v1alpha1.Site{Provider: v1alpha1.ProviderAWS, Name: "oak", InfraID: "oak"}
	asked, passes := map[*built]bool{}, map[*built]bool{}
	for _, b := range g.all {
		asked[b] = !b.member && (extent == cloud.ExtentInfrastructure || g.chance(95))
		if asked[b] && (extent == cloud.ExtentRecorded || g.chance(30)) {
			j.Recorded = append(j.Recorded, recorded(g.origin(b), resources(b.name))...)
		}
		kept, named := g.chance(3), g.chance(3)
		if kept {
			j.Kept[b.id] = "it is marked"
		}
		if named {
			neighbour.References = append(neighbour.References, b.id)
		}
		j.Consented[b.id] = g.chance(30)
		mayLose := !b.data || j.IncludeData || j.Consented[b.id]
		passes[b] = b.ours && mayLose && !kept && !named && !slices.Contains(j.Wishes, b.wish)
	}
	for _, b := range g.all {
		for _, member := range b.takes {
			asked[member] = asked[member] || asked[b]
		}
	}
	for _, b := range g.all {
		passes[b] = passes[b] && asked[b]
	}
	j.Neighbours = []v1alpha1.Site{neighbour}
	return j, passes
}

func (g *generator) origin(b *built) v1alpha1.Origin {
	origins := []v1alpha1.Origin{v1alpha1.OriginObject, v1alpha1.OriginTags, v1alpha1.OriginInfrastructure}
	if b.wish == v1alpha1.WishWorkloadResources {
		origins = append(origins, v1alpha1.OriginGuest)
	}
	return origins[g.random.IntN(len(origins))]
}

// settle fails whatever is used by, would take along, or is a part of something that stays.
func settle(all []*built, passes map[*built]bool) {
	stays := func(b *built) bool { return b != nil && !passes[b] }
	for range all {
		for _, b := range all {
			if stays(b.whole) || slices.ContainsFunc(b.takes, stays) {
				passes[b] = false
			}
			for _, used := range b.uses {
				passes[used] = passes[used] && passes[b]
			}
		}
	}
}

func (g *generator) check(findings []cloud.Finding, passes map[*built]bool) {
	live, writes := g.Live(g.t), g.Calls(moto.IsWrite)
	for _, b := range g.all {
		if b.id != "" && live[b.id] == passes[b] {
			g.t.Errorf("%s (ours: %t, data: %t) exists: %t", b.name, b.ours, b.data, live[b.id])
		}
		// moto refuses some deletes that should never have been sent.
		tried := func(c moto.Call) bool { return c.Service == "ec2" && c.Mentions(b.id) }
		if b.id != "" && !b.ours && b != g.vpc && slices.ContainsFunc(writes, tried) {
			g.t.Errorf("a write named %s, which is a stranger's", b.name)
		}
	}
	for _, f := range findings {
		if f.Spared && (f.Why == "" || f.Reason == "") {
			g.t.Errorf("%s was spared without a reason", f.ID)
		}
		if g.t.Failed() {
			g.t.Logf("%s is %s: %s", f.ID, f.State, f.Reason)
		}
	}
}
