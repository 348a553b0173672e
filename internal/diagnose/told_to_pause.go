package diagnose

import (
	"maps"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph"
)

// toldToPause finds a pause in an operator's own spelling. Not every operator holds a deletion for one, so it is only likely.
func toldToPause(s subject) *finding {
	if !waitgraph.Foreign(s.object.Kind) {
		return nil
	}
	const summary = "It is paused, which likely stops its deletion too."
	for _, key := range slices.Sorted(maps.Keys(s.object.Annotations)) {
		if strings.Contains(strings.ToLower(key), "pause") && strings.EqualFold(s.object.Annotations[key], "true") {
			return found(v1alpha1.CausePaused, summary, citeAnnotation(s.object, key)).
				ask("Find out why it was paused, then remove the annotation.", s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-")).inferred()
		}
	}
	if s.object.Field("spec.paused").Bool() {
		return found(v1alpha1.CausePaused, summary, cite(s.object, "spec.paused", "spec.paused is true")).
			ask("Find out why it was paused, then unpause it.", s.Commands.KubectlOn("patch", s.object.Ref(), "--type=merge", "-p", `{"spec":{"paused":false}}`)).inferred()
	}
	return nil
}
