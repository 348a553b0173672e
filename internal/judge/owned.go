package judge

import (
	"cmp"
	"time"

	"github.com/samber/lo"
)

// Ties are the facts that bear on whose a thing is. Each string is a clause that a reason can quote.
type Ties struct {
	// Tagged is true if the cluster's own tag says owned, in a place where that tag cannot be a namesake's.
	Tagged bool
	// Derived says that the thing has the exact id which its maker derives from the
	// cluster's object or infraID. It is set only for a type that this maker never tags.
	Derived string
	// Provisioned is true if a CSI driver or the cloud provider made the thing for some
	// cluster, and OwnGroup if it lies in a group made for this cluster alone. Both are needed.
	Provisioned, OwnGroup bool
	// Chosen is true if the user named this very thing for deletion.
	Chosen bool
	// PartOf is the key of the thing that this one was made as a part of, and whose owner it shares.
	PartOf string
	// Proven is the proof of an earlier judgement in this run, whose evidence may have been deleted since.
	Proven string

	// Hint is a tie that proves nothing, such as a name that looks right or an object that mentions the id.
	Hint string
	// Rival says why the thing is someone else's, or shared. It outweighs every proof.
	Rival string
}

// Ownership is the answer of the test Owned.
type Ownership struct {
	Owned bool
	// Reason is the proof, or what speaks against it.
	Reason string
	// Stranger is true if nothing suggests that the thing is the cluster's alone.
	Stranger bool
}

// Owners applies the test Owned to each thing, in order. began is as in Terms.
func Owners(things []Thing, began time.Time) []Ownership {
	index := indexOf(things)
	return lo.Times(len(things), func(i int) Ownership { return owner(things, index, i, began) })
}

// owner climbs from a part to its whole until something speaks for or against it.
func owner(things []Thing, index map[string]int, i int, began time.Time) Ownership {
	own := &things[i]
	through := ""
	// The bound ends a cycle of parts.
	for range things {
		t := &things[i]
		if t.Ties.Rival != "" {
			return Ownership{Reason: through + t.Ties.Rival, Stranger: true}
		}
		// The API server keeps whole seconds.
		if !began.IsZero() && t.Created.Truncate(time.Second).After(began) {
			return Ownership{Reason: through + "it was created at " + t.Created.UTC().Format(time.RFC3339) + ", after the deletion began"}
		}
		if proof := t.Ties.proof(); proof != "" {
			return Ownership{Owned: true, Reason: through + proof}
		}
		whole, known := index[t.Ties.PartOf]
		if !known {
			break
		}
		i, through = whole, "it is part of "+things[whole].Name+", and "
	}
	const unproven = "nothing proves that it is the cluster's"
	if hint := cmp.Or(own.Ties.Hint, things[i].Ties.Hint); hint != "" {
		return Ownership{Reason: hint + ", but " + unproven}
	}
	return Ownership{Reason: unproven, Stranger: true}
}

func (t Ties) proof() string {
	switch {
	case t.Tagged:
		return "it is tagged as the cluster's own"
	case t.Derived != "":
		return t.Derived
	case t.Provisioned && t.OwnGroup:
		return "Kubernetes made it in a group that is this cluster's alone"
	case t.Chosen:
		return "it was named for deletion"
	default:
		return t.Proven
	}
}

func indexOf(things []Thing) map[string]int {
	index := make(map[string]int, len(things))
	for i := range things {
		index[things[i].Key] = i
	}
	return index
}
