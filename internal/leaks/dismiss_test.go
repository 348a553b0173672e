package leaks

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	"github.com/teardown/teardown/internal/record"
)

func TestDismiss(t *testing.T) {
	for name, c := range map[string]struct {
		arg         string
		change      func(*record.Record)
		leaks, gaps int
	}{
		"a target that is gone":        {arg: "hc/larch", leaks: 2, gaps: 1},
		"a target that is still there": {arg: "hc/larch", change: func(r *record.Record) { r.Status.State = v1alpha1.StateStuck }, leaks: 2},
		"one id":                       {arg: instance, leaks: 1},
		"another management cluster's": {arg: "hc/larch", change: func(r *record.Record) { r.Spec.Server = "https://prod" }},
	} {
		t.Run(name, func(t *testing.T) {
			r := gone()
			r.Status.Resources = append(r.Status.Resources, v1alpha1.RecordedResource{CloudResource: cloudtest.Owned(aws, another, 1).CloudResource, Left: true})
			r.Status.SetGaps([]v1alpha1.Gap{{Kind: v1alpha1.GapUnread, Message: "unread"}})
			if c.change != nil {
				c.change(r)
			}
			s := newScene(t, r, account())
			s.args = []string{c.arg}
			closed, gaps, err := s.Dismiss(t.Context(), s.selection(), "me", "by hand")
			got := []int{closed, gaps, len(leaks(s.stored())), len(record.OpenGaps(s.stored()))}
			if want := []int{c.leaks, c.gaps, 2 - c.leaks, 1 - c.gaps}; err != nil || !slices.Equal(got, want) {
				t.Errorf("leaks and gaps closed, then open: got %v and %v, want %v", got, err, want)
			}
		})
	}
}
