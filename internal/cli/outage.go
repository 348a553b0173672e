package cli

import (
	"fmt"
	"time"

	"github.com/samber/lo"
	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/render"
)

// leastPatience lets a run with a short grace period, or none, outlast an ordinary restart of the API server.
const leastPatience = time.Minute

// patience is how long a run waits through each outage of the management API.
func (o *runOptions) patience() time.Duration {
	return max(ptr.Deref(o.judging.GracePeriod, assess.UsualGrace), leastPatience)
}

// outageEvent tells of the beginning or the end of an outage. It has no target, since it is said once for all.
func (o *runOptions) outageEvent(outage kube.Outage) v1alpha1.Event {
	event := v1alpha1.Event{Type: v1alpha1.EventWarning}
	event.Time.Time = outage.From
	event.Message = fmt.Sprintf("waiting up to %s for the API server: %v", o.patience(), outage.Cause)
	if !outage.To.IsZero() {
		event.Type, event.Time.Time = v1alpha1.EventInfo, outage.To
		event.Message = fmt.Sprintf("the API server is back after %s", outage.To.Sub(outage.From).Round(time.Second))
	}
	return event
}

// sayOutage is for the times before and after a run's own progress.
func (o *runOptions) sayOutage(a *app) func(kube.Outage) {
	return func(outage kube.Outage) {
		progress := render.NewProgress(a.ErrOut, lo.Ternary(o.progress == "json", "json", "plain"), render.StyleFor(a.ErrOut))
		defer progress.Close()
		progress.Event(o.outageEvent(outage))
	}
}
