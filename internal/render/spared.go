package render

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// spared lists all that a run does not delete, with one line for each reason.
func (s *sheet) spared(all []v1alpha1.Spared) {
	label := "Spared"
	for _, like := range lo.PartitionBy(all, func(one v1alpha1.Spared) string { return one.Reason }) {
		resources := make([]v1alpha1.CloudResource, len(like))
		for i, one := range like {
			resources[i] = one.CloudResource
		}
		s.item(label, yellow, countResources(resources)+" ("+string(like[0].Why)+"): "+like[0].Reason)
		label = ""
		for _, r := range resources {
			s.beside("  " + Text(r.ID))
		}
	}
}
