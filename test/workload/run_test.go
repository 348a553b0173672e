package workload_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// record drives Cleanup on a clock of its own, and keeps its State as a record would.
type record struct {
	w      *world
	client *remote.Client
	now    time.Time
	// tick is added to the clock at each reading.
	tick  time.Duration
	state workload.State
	saves int
	log   []string
	// onSave runs before a State is stored, and onLine after a line is logged.
	onSave func(workload.State) error
	onLine func(string)
	// always stands in for the workload cluster's controllers; it runs at each reading of the clock.
	always func()
	// confirm comes between a pass's reading and its deletes.
	confirm func(context.Context) error
}

func (w *world) record() *record {
	w.t.Helper()
	return &record{w: w, client: w.connect(), now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), confirm: func(context.Context) error { return nil }}
}

func (r *record) run() error {
	ctx, stop := context.WithTimeout(r.w.t.Context(), 2*time.Minute)
	defer stop()
	return r.client.Cleanup(ctx, remote.CleanupOptions{
		Provider: v1alpha1.ProviderAWS, Interval: 20 * time.Millisecond, State: r.state,
		Confirm: r.confirm, Judged: func(workload.Judgement) {},
		Now: func() time.Time {
			if r.always != nil {
				r.always()
			}
			r.now = r.now.Add(r.tick)
			return r.now
		},
		Save: func(_ context.Context, s workload.State) error {
			if r.onSave != nil {
				if err := r.onSave(s); err != nil {
					return err
				}
			}
			r.saves++
			text, err := json.Marshal(s)
			if err != nil {
				return err
			}
			r.state = workload.State{}
			return json.Unmarshal(text, &r.state)
		},
		Progress: func(line string) {
			r.log = append(r.log, line)
			if r.onLine != nil {
				r.onLine(line)
			}
		},
	})
}

// whenRemaining acts each time that the status changes without ending.
func (r *record) whenRemaining(act func()) {
	r.onLine = func(line string) {
		if strings.HasPrefix(line, "workload cluster clean-up: Remaining resources") {
			act()
		}
	}
}

// ends runs clean-up and checks how it ended.
func (r *record) ends(reason string, texts ...string) {
	r.w.t.Helper()
	if err := r.run(); err != nil {
		r.w.t.Fatalf("%v; log: %q", err, r.log)
	}
	c := meta.FindStatusCondition(r.state.Conditions, v1alpha1.ConditionCloudResourcesDestroyed)
	if c == nil || c.Reason != reason || (c.Status == metav1.ConditionTrue) != (reason == v1alpha1.ReasonCloudResourcesDestroyed) {
		r.w.t.Fatalf("got %+v, want %s; log: %q", c, reason, r.log)
	}
	for _, text := range texts {
		if !strings.Contains(c.Message, text) {
			r.w.t.Errorf("the message %q lacks %q", c.Message, text)
		}
	}
}

func (r *record) lastLine(prefix string) {
	r.w.t.Helper()
	if last := r.log[len(r.log)-1]; !strings.HasPrefix(last, prefix) {
		r.w.t.Errorf("the last line is %q, want %q", last, prefix)
	}
}

func resources(inv workload.Inventory) (all []string) {
	for _, r := range inv.Resources {
		line := fmt.Sprint(r.Type, " ", r.ID, " ", r.State)
		if r.IsLeak() {
			line += " leak"
		}
		all = append(all, line)
	}
	return all
}
