package judge

import "github.com/teardown/teardown/api/v1alpha1"

// edge is a way in which one thing's staying keeps another.
type edge struct {
	kept int
	by   edgeKind
}

type edgeKind int

const (
	// byUse keeps what the thing uses, byMember its container, and byWhole its inseparable parts.
	byUse edgeKind = iota
	byMember
	byWhole
)

// link returns the edges that leave each thing. It withdraws the Delete of whatever depends on a thing that is not known.
func link(things []Thing, index map[string]int, verdicts []Verdict) [][]edge {
	edges := make([][]edge, len(things))
	for i := range things {
		t := &things[i]
		add := func(key string, by edgeKind) {
			if keeper, known := index[key]; known {
				edges[keeper] = append(edges[keeper], edge{i, by})
			} else if verdicts[i].Delete {
				verdicts[i] = withdrawn(by, key, Verdict{Reason: "nothing is known of it"})
			}
		}
		for _, user := range t.UsedBy {
			add(user, byUse)
		}
		for _, member := range t.Takes {
			add(member, byMember)
		}
		if t.Inseparable {
			add(t.Ties.PartOf, byWhole)
		}
	}
	return edges
}

// spread withdraws each Delete that something which stays forbids, until none is left to withdraw.
func spread(things []Thing, edges [][]edge, verdicts []Verdict) {
	// What stays by design speaks first, so that what it needs is not called a leak.
	for _, byDesign := range []bool{true, false} {
		var queue []int
		for i, v := range verdicts {
			if !v.Delete && staysByDesign(v) == byDesign {
				queue = append(queue, i)
			}
		}
		for ; len(queue) > 0; queue = queue[1:] {
			keeper := queue[0]
			for _, e := range edges[keeper] {
				if verdicts[e.kept].Delete {
					verdicts[e.kept] = withdrawn(e.by, things[keeper].Name, verdicts[keeper])
					queue = append(queue, e.kept)
				}
			}
		}
	}
}

// staysByDesign leaves out a stranger: what that blocks is still the cluster's, and can go once the stranger has.
func staysByDesign(v Verdict) bool { return v.Lasting && v.Why != v1alpha1.SpareNotOwned }

func withdrawn(by edgeKind, keeper string, its Verdict) Verdict {
	v := Verdict{Concerned: true, Why: v1alpha1.SpareInUse, Lasting: staysByDesign(its)}
	switch by {
	case byUse:
		v.Reason = keeper + " stays and uses it"
	case byMember:
		v.Why, v.Reason = v1alpha1.SpareHolds, "it would take along "+keeper+", which stays: "+its.Reason
	case byWhole:
		v.Reason = "it goes only with " + keeper
	}
	return v
}
