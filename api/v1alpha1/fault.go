package v1alpha1

import "slices"

// SharedFault is one object that holds up several deletions, so that one remedy clears them all.
type SharedFault struct {
	Cause Cause `json:"cause"`
	Fault Ref   `json:"fault"`
	// Context is that of the deletions.
	Context string `json:"context,omitempty"`
	// Likely is true if the cause is only inferred for every one of them.
	Likely  bool  `json:"likely,omitempty"`
	Targets []Ref `json:"targets"`
	// Remedy has no command if the deletions need different ones.
	Remedy Remedy `json:"remedy"`
}

// Early returns the leaves whose fault is known although they are still within their time.
// Until then Unknown only means that nothing is wrong yet, and a deliberate wait is no fault.
func (d Deletion) Early() []Blocker {
	return slices.DeleteFunc(slices.Clone(d.Awaiting), func(b Blocker) bool { return !b.IsEarly() })
}

// IsEarly reports whether a leaf that is awaited belongs to Early.
func (b Blocker) IsEarly() bool { return b.Cause != "" && b.Cause != CauseUnknown && b.Until == nil }

// Troubles returns the root blockers, and then the Early leaves.
func (d Deletion) Troubles() []Blocker { return slices.Concat(d.Blockers, d.Early()) }
