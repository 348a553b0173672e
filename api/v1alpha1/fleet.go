package v1alpha1

// Fleet sums up the output of check. Each target counts under one outlook, or as Progressing.
type Fleet struct {
	Targets    int `json:"targets"`
	WouldBreak int `json:"wouldBreak"`
	WouldHang  int `json:"wouldHang"`
	Unknown    int `json:"unknown"`
	Clear      int `json:"clear"`
	// Progressing counts the named targets whose deletion has begun and is not stuck. A stuck one counts as WouldHang.
	Progressing int `json:"progressing,omitempty"`
	// Causes has the commonest first. A target counts under each cause that would hold it up, whatever its outlook.
	Causes []CauseCount `json:"causes"`
	// Remnants counts the targets that would leave each kind of thing in the cloud.
	Remnants []RemnantCount `json:"remnants"`
	// Deleting counts the matches of a selector that were left out because their deletion has begun.
	Deleting int `json:"deleting,omitempty"`
}

// CauseCount is a number of targets that one cause would hold up.
type CauseCount struct {
	Cause Cause `json:"cause"`
	Count int   `json:"count"`
}

// RemnantCount is a number of targets that would leave one kind of thing.
type RemnantCount struct {
	Kind  RemnantKind `json:"kind"`
	Count int         `json:"count"`
}

// Obstacles returns what holds a deletion up or, for a live target, what would.
func (d Deletion) Obstacles() []Blocker {
	if d.State == StateNotDeleting {
		return d.WouldBlock
	}
	return d.Troubles()
}
