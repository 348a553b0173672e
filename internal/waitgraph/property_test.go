package waitgraph_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// randomObjects have cycles of owners, and owners that do not exist.
func randomObjects(r *rand.Rand) string {
	size := 2 + r.IntN(12)
	var text strings.Builder
	for i := range size {
		var owners []string
		for range r.IntN(3) {
			owners = append(owners, fmt.Sprintf("Box.acme.test/b%d", r.IntN(size+1)))
		}
		age := ""
		if i == 0 || r.IntN(3) > 0 {
			age = "1h"
		}
		finalizer := []string{"acme.test/box", "foregroundDeletion"}[r.IntN(2)]
		fmt.Fprintf(&text, "Box.acme.test n/b%d {age: %q, finalizers: [%s], owners: [%s]}\n", i, age, finalizer, strings.Join(owners, ","))
	}
	return text.String()
}

func describe(g *waitgraph.Graph) []string {
	lines := []string{names(g.Roots(), nil)}
	for _, n := range g.Nodes {
		lines = append(lines, fmt.Sprint(n.Object.Name, n.InScope, names(n.Children, nil), "|", names(n.WaitsFor, nil)))
	}
	return lines
}

func TestRandomGraphs(t *testing.T) {
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := randomObjects(r)
		objects := graphtest.Objects(t, text)
		target := objects[0]
		g := waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), target)
		fail := func(format string, args ...any) {
			t.Fatalf("seed %d: %s\n%s", seed, fmt.Sprintf(format, args...), text)
		}

		if len(g.Roots()) == 0 {
			fail("a deletion has no root blocker")
		}
		for _, root := range g.Roots() {
			if !root.Object.Deleting() || len(root.WaitsFor) > 0 && len(root.Cycle) == 0 {
				fail("%s is live, or merely waiting", root.Object)
			}
		}
		for i, n := range g.Nodes {
			for _, child := range n.Children {
				if slices.Index(g.Nodes, child) <= i || !slices.Contains(child.Parents, n) {
					fail("%s does not come before its child %s", n.Object, child.Object)
				}
			}
			for _, ref := range n.Object.Owners {
				exists := slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.UID == ref.UID })
				if owner := g.Node(ref.UID); n.InScope && n != g.Target && exists && (owner == nil || !owner.InScope) {
					fail("%s is in scope, but its owner %s is not", n.Object, ref.Name)
				}
			}
		}

		objects = graphtest.Shuffled(r, objects)
		if diff := cmp.Diff(describe(g), describe(waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), objects[0]))); diff != "" {
			fail("the order of the input matters:\n%s", diff)
		}
	}
}
