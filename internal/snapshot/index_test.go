package snapshot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"
)

func TestAnIndexThatIsBroughtAlongPicksWhatASearchWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(n int) string { return fmt.Sprint(random.IntN(n)) }
	list, all := NewList(Query{Kind: Pod}, nil), map[ID]*Object{}
	for round := range 300 {
		changes := map[ID]*Object{}
		for range 1 + random.IntN(6) {
			o := &Object{Kind: Pod, Namespace: word(2), Name: word(12), Labels: map[string]string{"l": word(3)}}
			o.Owners = []Owner{{UID: types.UID(word(3))}, {UID: types.UID(word(3))}}
			changes[o.ID()] = lo.Ternary(random.IntN(3) == 0, nil, o)
			all[o.ID()] = changes[o.ID()]
		}
		earlier, before := list, slices.Clone(list.pick("", Labelled("l", "0")))
		list = list.With(changes)
		if !slices.Equal(earlier.pick("", Labelled("l", "0")), before) {
			t.Fatalf("round %d: the earlier list has changed", round)
		}

		key, namespace := word(3), []string{"", "0", "1"}[random.IntN(3)]
		for name, test := range map[string]struct {
			sel   Selector
			picks func(*Object) bool
		}{
			"all":   {Selector{}, func(*Object) bool { return true }},
			"name":  {Named(key), func(o *Object) bool { return o.Name == key }},
			"label": {Labelled("l", key), func(o *Object) bool { return o.Labels["l"] == key }},
			"owner": {OwnedBy(types.UID(key)), func(o *Object) bool { return slices.Contains(o.Owners, Owner{UID: types.UID(key)}) }},
		} {
			want := lo.Filter(lo.Values(all), func(o *Object, _ int) bool {
				return o != nil && test.picks(o) && (namespace == "" || o.Namespace == namespace)
			})
			slices.SortFunc(want, Compare)
			if got := list.pick(namespace, test.sel); !slices.Equal(got, want) {
				t.Fatalf("round %d, %s %s in %q: got %v, want %v", round, name, key, namespace, got, want)
			}
		}
	}
}

func TestAChangeFilesOnlyTheObjectsThatChanged(t *testing.T) {
	filed := 0
	sel := Matching("counted", func(*Object) bool { filed++; return true })
	objects := lo.Times(100, func(i int) *Object { return &Object{Kind: Pod, Namespace: "n", Name: fmt.Sprint(i)} })
	list := NewList(Query{Kind: Pod, Namespace: "n"}, objects)
	list.pick("n", sel)
	filed = 0
	list = list.With(map[ID]*Object{objects[7].ID(): new(*objects[7])})
	if picked := list.pick("n", sel); len(picked) != 100 || filed != 2 {
		t.Errorf("picked %d objects and filed %d, want 100, and the two states of one", len(picked), filed)
	}
}
