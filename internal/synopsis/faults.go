package synopsis

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
)

// SharedFaults finds the objects that hold up, or would hold up, more than one deletion, the most widely shared first.
func SharedFaults(deletions []v1alpha1.Deletion) []v1alpha1.SharedFault {
	// A missing object has no UID, and two readers may name one object in different versions.
	type key struct {
		context, namespace, name string
		kind                     schema.GroupKind
		cause                    v1alpha1.Cause
	}
	index := map[key]int{}
	var faults []v1alpha1.SharedFault
	for _, d := range deletions {
		for _, b := range d.Obstacles() {
			if b.Fault == nil {
				continue
			}
			k := key{d.Context, b.Fault.Namespace, b.Fault.Name, b.Fault.GroupKind(), b.Cause}
			if !lo.HasKey(index, k) {
				index[k] = len(faults)
				faults = append(faults, v1alpha1.SharedFault{Cause: b.Cause, Fault: *b.Fault, Context: d.Context, Likely: true, Remedy: b.Remedy})
			}
			f := &faults[index[k]]
			f.Likely = f.Likely && b.Likely
			if f.Remedy.Command != b.Remedy.Command {
				f.Remedy.Command = ""
			}
			if b.Remedy.Repair == nil {
				f.Remedy.Repair = nil
			}
			if lo.LastOrEmpty(f.Targets) != d.Target {
				f.Targets = append(f.Targets, d.Target)
			}
		}
	}
	faults = slices.DeleteFunc(faults, func(f v1alpha1.SharedFault) bool { return len(f.Targets) < 2 })
	slices.SortStableFunc(faults, func(a, b v1alpha1.SharedFault) int { return len(b.Targets) - len(a.Targets) })
	return faults
}

// Repairable returns the causes of a deletion's troubles that fix can repair. whole is true if that is all its troubles.
func Repairable(d v1alpha1.Deletion) (causes []v1alpha1.Cause, whole bool) {
	can, cannot := lo.FilterReject(d.Troubles(), func(b v1alpha1.Blocker, _ int) bool { return b.Remedy.Repair != nil })
	return lo.Uniq(lo.Map(can, func(b v1alpha1.Blocker, _ int) v1alpha1.Cause { return b.Cause })), len(can) > 0 && len(cannot) == 0
}
