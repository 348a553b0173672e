package controller

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestWhyAClusterIsUnchecked(t *testing.T) {
	secrets := func(demand snapshot.Demand) []snapshot.Question {
		return []snapshot.Question{{Query: snapshot.Query{Kind: snapshot.Secret, Namespace: "n"}, Demand: demand}}
	}
	const refused, timedOut, ownKind = "Secret in n: forbidden", "Pod in n: timed out", "Machine in n: forbidden"
	for name, test := range map[string]struct {
		gaps, blind []string
		failed      []snapshot.Question
		want        uncheckedReason
		unread      []string
	}{
		"all was read":           {},
		"Secrets are surveyed":   {gaps: []string{refused}, failed: secrets(snapshot.Surveyed), want: reasonOtherKindsForbidden},
		"a Secret is needed":     {gaps: []string{refused}, failed: secrets(snapshot.Needed), want: reasonSecretsForbidden},
		"a read fails too":       {gaps: []string{refused, timedOut}, failed: secrets(snapshot.Needed), want: reasonUnread, unread: []string{timedOut}},
		"its own kind is denied": {gaps: []string{ownKind}, blind: []string{ownKind}, want: reasonUnread, unread: []string{ownKind}},
	} {
		if got, unread := whyUnchecked(test.gaps, test.blind, test.failed); got != test.want || !slices.Equal(unread, test.unread) {
			t.Errorf("%s: got %q with %q, want %q with %q", name, got, unread, test.want, test.unread)
		}
	}
}

func TestOnlyLiveClustersOfTheShardCount(t *testing.T) {
	alive := func(name string, labels map[string]string) *snapshot.Object {
		return &snapshot.Object{Kind: upstream.Cluster, Version: "v1beta2", Namespace: "n", Name: name, UID: hosted(name).UID, Labels: labels}
	}
	ours, theirs, gone, deleting := alive("ours", nil), alive("theirs", otherShard), alive("gone", nil), hosted("deleting")
	f := forecaster{subjects: seeing(holding().Build(), ours, theirs, deleting)}
	f.subjects.fleet.Observe(gone, true)
	for _, o := range []*snapshot.Object{ours, theirs, gone, deleting} {
		if got := f.counts(t.Context(), o.Ref()); got != (o == ours) {
			t.Errorf("%s counts: %t", o, got)
		}
	}
}

// serving is a source with no objects.
type serving snapshot.API

func (api serving) Read(_ context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	s := snapshot.New(snapshot.API(api), nil)
	decide(s)
	return s, nil
}

func TestUndiscoveredClustersAreNotCountedAsNone(t *testing.T) {
	f := forecaster{catalog: graphtest.Rules(t), subjects: seeing(holding().Build())}
	for group, fails := range map[string]bool{upstream.ClusterAPIGroup: true, upstream.HyperShiftGroup: true, "metrics.k8s.io": false} {
		api := serving{Complete: true, Resources: map[schema.GroupKind]snapshot.Resource{}, Broken: map[string]string{group: "timed out"}}
		if _, err := f.clusters(t.Context(), api); (err != nil) != fails {
			t.Errorf("without %s, the check got %v", group, err)
		}
	}
}

type series struct {
	gauge *prometheus.Desc
	label string
}

func collected(c *checks) map[series]float64 {
	all := map[series]float64{}
	c.collect(func(gauge *prometheus.Desc, value float64, labels ...string) {
		all[series{gauge, strings.Join(labels, ",")}] = value
	})
	return all
}

func TestCountsAreMissingThenStandThroughAFailureAndReturnToZero(t *testing.T) {
	now := noon
	c := &checks{interval: time.Hour, synced: func() bool { return true }, now: func() time.Time { return now }}
	if got := collected(c); len(got) > 0 {
		t.Errorf("without checks: %v", got)
	}
	c.last.Store(&lastCheck{at: now})
	age, paused, unread := series{gauge: ageGauge}, series{wouldHangGauge, "Paused"}, series{uncheckedGauge, "Unread"}
	hanging := prospect{unchecked: reasonUnread, deletion: v1alpha1.Deletion{
		State: v1alpha1.StateNotDeleting, Forecast: v1alpha1.Forecast{WouldBlock: []v1alpha1.Blocker{{Cause: v1alpha1.CausePaused}}}.Judged(),
	}}
	const missing = -1
	away := errors.New("away")
	for i, step := range []struct {
		found         []prospect
		err           error
		age, clusters float64
	}{
		{err: away, age: 3600, clusters: missing},
		{found: []prospect{hanging, hanging}, clusters: 2},
		{err: away, age: 3600, clusters: 2},
		{clusters: 0},
	} {
		now = now.Add(time.Hour)
		c.check = func(context.Context) (tally, error) { return tallyOf(step.found), step.err }
		result, err := c.reconcile(t.Context(), fleet.Key{})
		if !errors.Is(err, step.err) || err == nil && result.RequeueAfter != c.interval {
			t.Errorf("step %d: %+v, %v", i, result, err)
		}
		got := collected(c)
		for s, want := range map[series]float64{age: step.age, paused: step.clusters, unread: step.clusters} {
			if value, shown := got[s]; shown != (want != missing) || shown && value != want {
				t.Errorf("step %d: %v is %v (shown: %t), want %v", i, s, value, shown, want)
			}
		}
	}
}
