package v1alpha1

import "slices"

// AllowDeleteAnnotation, with the value "true", lets an object be deleted although something live needs it.
const AllowDeleteAnnotation = "teardown.dev/allow-delete"

// Forecast says how the deletion of a live target would go. It is empty for one that is being deleted.
type Forecast struct {
	// Outlook sums the rest up.
	Outlook Outlook `json:"outlook,omitempty"`
	// WouldBlock is what would hold the deletion up.
	WouldBlock []Blocker `json:"wouldBlock,omitempty"`
	// WouldBreak is what stays, and needs something that the deletion takes. It names a cluster once for each thing that it needs.
	WouldBreak []Breakage `json:"wouldBreak,omitempty"`
	// WouldLeave is what would stay in the cloud even if all went well.
	WouldLeave []Remnant `json:"wouldLeave,omitempty"`
	// Unchecked names what bears on the forecast and could not be read.
	Unchecked []string `json:"unchecked,omitempty"`
}

// Outlook is the worst that a forecast holds.
type Outlook string

// The outlooks, from the worst to the best.
const (
	OutlookWouldBreak Outlook = "WouldBreak"
	OutlookWouldHang  Outlook = "WouldHang"
	// OutlookUnknown means that nothing was found, on a partial view.
	OutlookUnknown Outlook = "Unknown"
	OutlookClear   Outlook = "Clear"
)

// Judged returns the forecast with its outlook filled in.
func (f Forecast) Judged() Forecast {
	switch {
	case len(f.WouldBreak) > 0:
		f.Outlook = OutlookWouldBreak
	case len(f.WouldBlock) > 0:
		f.Outlook = OutlookWouldHang
	case len(f.Unchecked) > 0:
		f.Outlook = OutlookUnknown
	default:
		f.Outlook = OutlookClear
	}
	return f
}

// Causes lists the causes that would hold the deletion up, each once, in the order of AllCauses.
func (f Forecast) Causes() []Cause {
	return slices.DeleteFunc(AllCauses(), func(cause Cause) bool {
		return !slices.ContainsFunc(f.WouldBlock, func(b Blocker) bool { return b.Cause == cause })
	})
}

// Leaves reports whether a kind of remnant would stay.
func (f Forecast) Leaves(kind RemnantKind) bool {
	return slices.ContainsFunc(f.WouldLeave, func(r Remnant) bool { return r.Kind == kind })
}

// Breakage is one user of something that a deletion would take.
type Breakage struct {
	// Needed is the target, or something that goes with it.
	Needed Ref `json:"needed"`
	// User stays, or has yet to finish its own deletion.
	User Ref `json:"user"`
	// Cluster is the cluster that User is, or belongs to.
	Cluster *Ref   `json:"cluster,omitempty"`
	Summary string `json:"summary"`
	Remedy  Remedy `json:"remedy"`
}

// Remnant is something that a successful deletion leaves in the cloud.
type Remnant struct {
	Kind    RemnantKind `json:"kind"`
	Summary string      `json:"summary"`
	// Resources are those of it that the management cluster names.
	Resources []CloudResource `json:"resources,omitempty"`
	// Remedy says how to have it removed too.
	Remedy Remedy `json:"remedy"`
}

// RemnantKind says what sort of thing stays.
type RemnantKind string

// The kinds of remnant.
const (
	// RemnantWorkloadResources are the load balancers and volumes that the workload cluster made.
	RemnantWorkloadResources RemnantKind = "WorkloadResources"
	// RemnantInfrastructure is what was made for a hosted cluster, and only --infra removes.
	RemnantInfrastructure RemnantKind = "Infrastructure"
	// RemnantRetained is what an object tells its controller to keep.
	RemnantRetained RemnantKind = "Retained"
)
