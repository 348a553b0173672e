package v1alpha1

// Totals sums a plan up. Each target counts under one of Releasing, Forcing, MayRelease, Waiting, Refused and Gone.
type Totals struct {
	Targets int `json:"targets"`
	// Releasing counts the targets with a release that has grounds now, and Releases those finalizers.
	Releasing int `json:"releasing"`
	Releases  int `json:"releases"`
	// Forced is true if force may follow those releases.
	Forced bool `json:"forced"`
	// Forcing counts the others that are forced if they outlast the grace period.
	Forcing int `json:"forcing"`
	// MayRelease counts the others that get a release if grounds come to hold.
	MayRelease int `json:"mayRelease"`
	// Waiting counts those of which no finalizer is released.
	Waiting int `json:"waiting"`
	Refused int `json:"refused"`
	Gone    int `json:"gone"`
	// Live counts the targets whose deletion the run begins.
	Live int `json:"live"`
	// Fleet sums up the forecasts of the targets that are live, refused or not.
	Fleet *Fleet `json:"fleet,omitempty"`

	// Leaves is what the releases that have grounds now may leave, and AtWorst what all releases may.
	Leaves  Losses `json:"leaves"`
	AtWorst Losses `json:"atWorst"`

	// Fixable counts the targets that fix could clear instead, with FixCommands.
	Fixable     int      `json:"fixable"`
	FixCommands []string `json:"fixCommands,omitempty"`
}

// Losses is what some releases may leave.
type Losses struct {
	Resources []TypeCount `json:"resources,omitempty"`
	// Unnamed counts the releases that may leave something which has no id, and Unknown those whose loss is not known.
	Unnamed int `json:"unnamed"`
	Unknown int `json:"unknown"`
}

// TypeCount is a number of cloud resources of one type.
type TypeCount struct {
	Type  string `json:"type"`
	Count int    `json:"count"`
}
