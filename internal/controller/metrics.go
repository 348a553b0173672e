package controller

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
)

// stateUnrecorded counts deletions that have no record, as when it cannot be written.
const stateUnrecorded v1alpha1.State = "Unrecorded"

// counters count what this process does.
type counters struct {
	releases                          *prometheus.CounterVec
	timeouts, pruned, swept, failures prometheus.Counter
}

func newCounters(registry prometheus.Registerer) counters {
	registered := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return registered.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	releases := prometheus.CounterOpts{Name: "teardown_releases_total", Help: "Finalizers released."}
	c := counters{
		releases: registered.NewCounterVec(releases, []string{"grounds"}),
		timeouts: counter("teardown_cleanup_timeouts_total", "Workload cluster clean-ups that timed out."),
		pruned:   counter("teardown_nodes_pruned_total", "Nodes deleted because their Machine was gone."),
		swept:    counter("teardown_swept_resources_total", "Leaked cloud resources deleted."),
		failures: counter("teardown_job_failures_total", "Jobs that ended in an error and were started again."),
	}
	// A series that starts at 1 shows no increase.
	for _, grounds := range v1alpha1.AllGrounds() {
		c.releases.WithLabelValues(string(grounds))
	}
	return c
}

// gauges are worked out from the caches at each scrape.
type gauges struct {
	subjects subjects
	leading  func() bool
	now      func() time.Time

	all                                                                   []*prometheus.Desc
	leader, deletions, oldest, held, leaks, used, limit, exhausted, ready *prometheus.Desc
}

func newGauges(s subjects, leading func() bool, now func() time.Time) *gauges {
	g := &gauges{subjects: s, leading: leading, now: now}
	gauge := func(name, help string, labels ...string) *prometheus.Desc {
		desc := prometheus.NewDesc(name, help, labels, nil)
		g.all = append(g.all, desc)
		return desc
	}
	g.leader = gauge("teardown_leader", "1 on the process that is doing the work. Only it exports the other gauges.")
	g.deletions = gauge("teardown_deletions", "Cluster deletions under way.", "state", "cause")
	g.oldest = gauge("teardown_oldest_deletion_age_seconds", "Age of the oldest cluster deletion under way; 0 if there is none.")
	g.held = gauge("teardown_held", "Clusters with a change that is due and not allowed.", "reason")
	g.leaks = gauge("teardown_open_leaks", "Cloud resources that should be gone and are not known to be.")
	g.used = gauge("teardown_budget_used", "Clusters acted on in the last hour.", "policy")
	g.limit = gauge("teardown_budget_limit", "The policy's maxClustersPerHour.", "policy")
	g.exhausted = gauge("teardown_budget_exhausted", "1 if the policy has no room for another cluster.", "policy")
	g.ready = gauge("teardown_policy_ready", "0 if the policy's selectors or credentials cannot be used.", "policy")
	return g
}

// Describe implements prometheus.Collector.
func (g *gauges) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range g.all {
		out <- desc
	}
}

type setGauge func(desc *prometheus.Desc, value float64, labels ...string)

// Collect implements prometheus.Collector.
func (g *gauges) Collect(out chan<- prometheus.Metric) {
	set := func(desc *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	}
	leading := g.leading()
	set(g.leader, truth(leading))
	if !leading {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	g.collectDeletions(ctx, set)
	if err := errors.Join(g.collectRecords(ctx, set), g.collectPolicies(ctx, set)); err != nil {
		out <- prometheus.NewInvalidMetric(g.leaks, err)
	}
}

func (g *gauges) collectDeletions(ctx context.Context, set setGauge) {
	type class struct {
		state v1alpha1.State
		cause v1alpha1.Cause
	}
	counts := map[class]int{{state: v1alpha1.StateProgressing}: 0, {state: stateUnrecorded}: 0}
	for _, cause := range v1alpha1.AllCauses() {
		counts[class{v1alpha1.StateStuck, cause}] = 0
	}
	var oldest time.Duration
	for _, o := range g.subjects.fleet.Deleting() {
		head := g.subjects.heads.get(ctx, fleet.KeyOf(o.Ref()))
		if g.subjects.fleet.Top(o) != o || !g.subjects.inShard(g.subjects.of(ctx, o, head)) {
			continue
		}
		oldest = max(oldest, g.now().Sub(o.DeletingSince()))
		switch {
		case head == nil:
			counts[class{state: stateUnrecorded}]++
		case head.Status.State != v1alpha1.StateStuck:
			counts[class{state: v1alpha1.StateProgressing}]++
		case slices.Contains(v1alpha1.AllCauses(), head.Status.Cause):
			counts[class{v1alpha1.StateStuck, head.Status.Cause}]++
		default:
			counts[class{v1alpha1.StateStuck, v1alpha1.CauseUnknown}]++
		}
	}
	for k, n := range counts {
		set(g.deletions, float64(n), string(k.state), string(k.cause))
	}
	set(g.oldest, oldest.Seconds())
}

func (g *gauges) collectRecords(ctx context.Context, set setGauge) error {
	all, err := g.subjects.heads.all(ctx)
	if err != nil {
		return err
	}
	leaks, held := 0, map[string]int{}
	for _, head := range all {
		c := meta.FindStatusCondition(head.Status.Conditions, v1alpha1.ConditionHeld)
		isHeld := c != nil && c.Status == metav1.ConditionTrue
		if (!isHeld && head.Status.Leaks == 0) || !g.subjects.inShard(g.subjects.ofRecord(ctx, head)) {
			continue
		}
		leaks += head.Status.Leaks
		if isHeld {
			held[c.Reason]++
		}
	}
	set(g.leaks, float64(leaks))
	for _, reason := range []string{
		v1alpha1.HeldNoPolicy, v1alpha1.HeldObserving, v1alpha1.HeldOptedOut, v1alpha1.HeldPolicyInvalid,
		v1alpha1.HeldBudgetExhausted, v1alpha1.HeldNotPermitted, v1alpha1.HeldUnconfirmed,
		v1alpha1.HeldOwnerUnknown, v1alpha1.HeldClaimsUnread,
	} {
		set(g.held, float64(held[reason]), reason)
	}
	return nil
}

func (g *gauges) collectPolicies(ctx context.Context, set setGauge) error {
	now := g.now()
	acts, actsErr := g.subjects.acts(ctx, now)
	policies, err := listPolicies(ctx, g.subjects.cache)
	if err := errors.Join(actsErr, err); err != nil {
		return err
	}
	for i := range policies {
		p := &policies[i]
		if !policy.Reaches(p, g.subjects.shard) {
			continue
		}
		usage := policy.Use(p, acts, now)
		set(g.used, float64(usage.Used()), p.Name)
		set(g.limit, float64(usage.Limit), p.Name)
		set(g.exhausted, truth(usage.Exhausted()), p.Name)
		set(g.ready, truth(!meta.IsStatusConditionFalse(p.Status.Conditions, v1alpha1.ConditionReady)), p.Name)
	}
	return nil
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
