package controller

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimemetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
)

// stateUnrecorded counts deletions that have no record, as when it cannot be written.
const stateUnrecorded v1alpha1.State = "Unrecorded"

// metrics counts what this process does, and works the gauges out from the caches at each scrape.
type metrics struct {
	c       *controller
	elected <-chan struct{}

	releases                          *prometheus.CounterVec
	timeouts, pruned, swept, failures prometheus.Counter

	leader, deletions, oldest, held, leaks, used, limit, exhausted, ready *prometheus.Desc
}

func newMetrics(c *controller, elected <-chan struct{}) *metrics {
	counter := func(name, help string) prometheus.Counter {
		return prometheus.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	gauge := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc(name, help, labels, nil)
	}
	m := &metrics{
		c: c, elected: elected,
		releases: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "teardown_releases_total", Help: "Finalizers released."}, []string{"grounds"}),
		timeouts: counter("teardown_cleanup_timeouts_total", "Workload cluster clean-ups that timed out."),
		pruned:   counter("teardown_nodes_pruned_total", "Nodes deleted because their Machine was gone."),
		swept:    counter("teardown_swept_resources_total", "Leaked cloud resources deleted."),
		failures: counter("teardown_job_failures_total", "Jobs that ended in an error and were started again."),

		leader:    gauge("teardown_leader", "1 on the process that is doing the work. Only it exports the other gauges."),
		deletions: gauge("teardown_deletions", "Cluster deletions under way.", "state", "cause"),
		oldest:    gauge("teardown_oldest_deletion_age_seconds", "Age of the oldest cluster deletion under way; 0 if there is none."),
		held:      gauge("teardown_held", "Clusters with a change that is due and not allowed.", "reason"),
		leaks:     gauge("teardown_open_leaks", "Cloud resources that should be gone and are not known to be."),
		used:      gauge("teardown_budget_used", "Clusters acted on in the last hour.", "policy"),
		limit:     gauge("teardown_budget_limit", "The policy's maxClustersPerHour.", "policy"),
		exhausted: gauge("teardown_budget_exhausted", "1 if the policy has no room for another cluster.", "policy"),
		ready:     gauge("teardown_policy_ready", "0 if the policy's selectors or credentials cannot be used.", "policy"),
	}
	// A series that starts at 1 shows no increase.
	for _, grounds := range v1alpha1.AllGrounds() {
		m.releases.WithLabelValues(string(grounds))
	}
	return m
}

func (m *metrics) register() error {
	var errs []error
	for _, collector := range []prometheus.Collector{m, m.releases, m.timeouts, m.pruned, m.swept, m.failures} {
		errs = append(errs, runtimemetrics.Registry.Register(collector))
	}
	return errors.Join(errs...)
}

// Describe implements prometheus.Collector.
func (m *metrics) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{m.leader, m.deletions, m.oldest, m.held, m.leaks, m.used, m.limit, m.exhausted, m.ready} {
		out <- desc
	}
}

type setGauge func(desc *prometheus.Desc, value float64, labels ...string)

// Collect implements prometheus.Collector.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	set := func(desc *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	}
	leading := false
	select {
	case <-m.elected:
		leading = m.c.watcher.Synced()
	default:
	}
	if set(m.leader, truth(leading)); !leading {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	m.collectDeletions(ctx, set)
	if err := errors.Join(m.collectRecords(ctx, set), m.collectPolicies(ctx, set)); err != nil {
		out <- prometheus.NewInvalidMetric(m.leaks, err)
	}
}

func (m *metrics) collectDeletions(ctx context.Context, set setGauge) {
	type class struct {
		state v1alpha1.State
		cause v1alpha1.Cause
	}
	counts := map[class]int{{state: v1alpha1.StateProgressing}: 0, {state: stateUnrecorded}: 0}
	for _, cause := range v1alpha1.AllCauses() {
		counts[class{v1alpha1.StateStuck, cause}] = 0
	}
	var oldest time.Duration
	for _, o := range m.c.fleet.Deleting() {
		if m.c.fleet.Top(o) != o || !m.c.inShard(m.c.subjectOf(ctx, o, m.c.head(ctx, fleet.KeyOf(o.Ref())))) {
			continue
		}
		oldest = max(oldest, m.c.kube.Now().Sub(o.DeletingSince()))
		switch head := m.c.head(ctx, fleet.KeyOf(o.Ref())); {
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
		set(m.deletions, float64(n), string(k.state), string(k.cause))
	}
	set(m.oldest, oldest.Seconds())
}

func (m *metrics) collectRecords(ctx context.Context, set setGauge) error {
	heads, err := m.c.heads(ctx)
	if err != nil {
		return err
	}
	leaks, held := 0, map[string]int{}
	for _, head := range heads {
		c := meta.FindStatusCondition(head.Status.Conditions, v1alpha1.ConditionHeld)
		holding := c != nil && c.Status == metav1.ConditionTrue
		if (!holding && head.Status.Leaks == 0) || !m.c.inShard(m.c.subjectOfRecord(ctx, head)) {
			continue
		}
		if leaks += head.Status.Leaks; holding {
			held[c.Reason]++
		}
	}
	set(m.leaks, float64(leaks))
	for _, reason := range []string{
		v1alpha1.HeldNoPolicy, v1alpha1.HeldObserving, v1alpha1.HeldOptedOut, v1alpha1.HeldPolicyInvalid,
		v1alpha1.HeldBudgetExhausted, v1alpha1.HeldNotPermitted, v1alpha1.HeldUnconfirmed,
		v1alpha1.HeldOwnerUnknown, v1alpha1.HeldClaimsUnread,
	} {
		set(m.held, float64(held[reason]), reason)
	}
	return nil
}

func (m *metrics) collectPolicies(ctx context.Context, set setGauge) error {
	var list v1alpha1.TeardownPolicyList
	now := m.c.kube.Now()
	acts, err := m.c.gate.acts(ctx, now)
	if err = errors.Join(err, m.c.cached.List(ctx, &list, client.UnsafeDisableDeepCopy)); err != nil {
		return err
	}
	for i := range list.Items {
		p := &list.Items[i]
		if !policy.Reaches(p, m.c.Shard) {
			continue
		}
		usage := policy.Use(p, acts, now)
		set(m.used, float64(usage.Used()), p.Name)
		set(m.limit, float64(usage.Limit), p.Name)
		set(m.exhausted, truth(usage.Exhausted()), p.Name)
		set(m.ready, truth(!meta.IsStatusConditionFalse(p.Status.Conditions, v1alpha1.ConditionReady)), p.Name)
	}
	return nil
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
