package judge

import "github.com/teardown/teardown/api/v1alpha1"

// hold is an edge along which one thing's staying keeps another.
type hold struct {
	kept int
	by   holdKind
}

type holdKind int

const (
	// byUse keeps what the thing uses, byMember its container, and byWhole its inseparable parts.
	byUse holdKind = iota
	byMember
	byWhole
)

// spread withdraws each Delete that something which stays forbids, until none is left to withdraw.
func spread(things []Thing, index map[string]int, verdicts []Verdict) {
	holds := make([][]hold, len(things))
	for i := range things {
		t := &things[i]
		link := func(key string, by holdKind) {
			if holder, known := index[key]; known {
				holds[holder] = append(holds[holder], hold{i, by})
			} else if verdicts[i].Delete {
				verdicts[i] = held(by, key, Verdict{Reason: "nothing is known of it"})
			}
		}
		for _, user := range t.UsedBy {
			link(user, byUse)
		}
		for _, member := range t.Takes {
			link(member, byMember)
		}
		if t.Inseparable {
			link(t.Ties.PartOf, byWhole)
		}
	}

	// What stays by design speaks first, so that what it needs is not called a leak.
	for _, byDesign := range []bool{true, false} {
		var queue []int
		for i, v := range verdicts {
			if !v.Delete && staysByDesign(v) == byDesign {
				queue = append(queue, i)
			}
		}
		for ; len(queue) > 0; queue = queue[1:] {
			holder := queue[0]
			for _, h := range holds[holder] {
				if verdicts[h.kept].Delete {
					verdicts[h.kept] = held(h.by, things[holder].Name, verdicts[holder])
					queue = append(queue, h.kept)
				}
			}
		}
	}
}

// staysByDesign leaves out a stranger: what that holds up is still the cluster's, and can go once the stranger has.
func staysByDesign(v Verdict) bool { return v.Lasting && v.Why != v1alpha1.SpareNotOwned }

func held(by holdKind, holder string, its Verdict) Verdict {
	v := Verdict{Concerned: true, Why: v1alpha1.SpareInUse, Lasting: staysByDesign(its)}
	switch by {
	case byUse:
		v.Reason = holder + " stays and uses it"
	case byMember:
		v.Why, v.Reason = v1alpha1.SpareHolds, "it would take along "+holder+", which stays: "+its.Reason
	case byWhole:
		v.Reason = "it goes only with " + holder
	}
	return v
}
