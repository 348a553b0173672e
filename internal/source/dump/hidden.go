package dump

import (
	"regexp"
	"slices"

	"github.com/teardown/teardown/internal/snapshot"
)

// hiddenCount matches a count of replicas that was hidden. The API leaves out a zero, so there was at least one.
var hiddenCount = regexp.MustCompile(`("(?:availableReplicas|readyReplicas)":)"\d*` + snapshot.Mask.String() + `[^"]*"`)

func withKnownCounts(json string) string {
	if !snapshot.Hidden(json) {
		return json
	}
	return hiddenCount.ReplaceAllString(json, "${1}1")
}

// unmask keeps the hidden parts of an object's metadata from passing for real ones.
func (f *reading) unmask(o *snapshot.Object) {
	if snapshot.Hidden(string(o.UID)) {
		o.UID = ""
	}
	for i, owner := range o.Owners {
		if snapshot.Hidden(string(owner.UID)) {
			o.Owners[i].UID = ""
		}
	}
	if snapshot.Hidden(o.Namespace) && f.place.namespace != "" {
		o.Namespace = f.place.namespace
	}
	lost := loss{reason: "the support bundle hides some of their names"}
	switch {
	case snapshot.Hidden(o.Namespace):
		lost.kinds = []string{o.Kind.Kind}
	case snapshot.Hidden(o.Name):
		lost.kinds, lost.namespace = []string{o.Kind.Kind}, o.Namespace
	default:
		return
	}
	// Objects that differ only in what is hidden must not merge.
	if _, taken := f.into.objects[o.ID()]; taken && o.UID != "" && f.into.objects[o.ID()].UID != o.UID {
		o.Name += "-" + string(o.UID)
	}
	// It may be the very object that another one names.
	if !slices.ContainsFunc(f.into.losses, func(l loss) bool {
		return l.reason == lost.reason && l.namespace == lost.namespace && slices.Equal(l.kinds, lost.kinds)
	}) {
		f.into.losses = append(f.into.losses, lost)
	}
}
