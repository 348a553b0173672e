package snapshot

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Each piece of work runs twice, since the second time its answers are remembered.
func TestMissesAreThoseOfOnePieceOfWork(t *testing.T) {
	api := API{Complete: true, Resources: map[schema.GroupKind]Resource{
		Pod: {Namespaced: true}, Service: {Namespaced: true}, Node: {},
	}}
	s := New(api, []*List{
		{Query: Query{Kind: Service}},
		{Query: Query{Kind: Pod, Namespace: "a"}, Failure: "forbidden"},
		{Query: Query{Kind: Pod, Namespace: "b"}},
		{Query: Query{Kind: Pod, MetadataOnly: true}, Failure: "timed out"},
		{Query: Query{Kind: Node, MetadataOnly: true}, Failure: "forbidden"},
	})
	type key struct{}
	listPods := func() bool {
		_, covered := s.List(Pod, "a")
		return covered
	}
	check := func(name string, work func(), want ...string) {
		for range 2 {
			if got := s.GapsOf(s.MissesOf(work)); !slices.Equal(got, want) {
				t.Errorf("%s misses %q, want %q", name, got, want)
			}
		}
	}
	Memo(s, key{}, listPods)
	check("a list", func() { listPods() }, "Pod in a: forbidden")
	check("a shared value", func() { Memo(s, key{}, listPods) }, "Pod in a: forbidden")
	check("inner work", func() { s.MissesOf(func() { listPods() }) }, "Pod in a: forbidden")
	check("a survey", func() { s.Surveyed("a") }, "Pod in a: forbidden")
	check("a neighbour's survey", func() { s.Surveyed("b") })
	check("everything", func() { s.Everything() }, "Node: forbidden", "Pod: timed out")
	check("a survey within a scan", func() { s.Surveyed("b") }, "Pod: timed out")
}
