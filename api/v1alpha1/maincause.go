package v1alpha1

import "slices"

// MainCause returns the commonest cause among the blockers, or "" if there are
// none. A tie goes to the cause that AllCauses lists first, so never to Unknown.
func (d Deletion) MainCause() Cause {
	counts := map[Cause]int{}
	for i := range d.Blockers {
		counts[d.Blockers[i].Cause]++
	}
	order := AllCauses()
	var main Cause
	for i := range d.Blockers {
		c := d.Blockers[i].Cause
		if counts[c] > counts[main] || counts[c] == counts[main] && slices.Index(order, c) < slices.Index(order, main) {
			main = c
		}
	}
	return main
}
