package grounds_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const scaledToZero = `Deployment c-h/capi-provider {spec: {replicas: 0}, status: {conditions: [{type: Available, status: "True", lastTransitionTime: "@3h"}]}}`

func lastRenewed(ago string) string {
	return "\nLease c-h/controller-leader-election-capz {spec: {holderIdentity: a, leaseDurationSeconds: 60, renewTime: '@" + ago + "'}}"
}

func TestWhatDatesAnOutage(t *testing.T) {
	const provider = "Deployment c-h/capi-provider "
	for name, tc := range map[string]struct {
		provider string
		dated    bool
	}{
		"scaled to zero":                      {provider: scaledToZero},
		"scaled to zero, with a Lease":        {provider: scaledToZero + lastRenewed("1h"), dated: true},
		"a Lease from before it last came up": {provider: scaledToZero + lastRenewed("5h")},
		"missing":                             {},
		"missing, with a Lease":               {provider: lastRenewed("1h"), dated: true},
		"unavailable":                         {provider: provider + `{status: {conditions: [{type: Available, status: "False", lastTransitionTime: "@1h"}]}}`, dated: true},
		"unavailable at no stated time":       {provider: provider + `{status: {conditions: [{type: Available, status: "False"}]}}`},
		"no replica, and no condition":        {provider: provider + "{status: {replicas: 1, unavailableReplicas: 1}}"},
		"no replica, and a lagging condition": {provider: provider + `{status: {unavailableReplicas: 1, conditions: [{type: Available, status: "True", lastTransitionTime: "@3h"}]}}`},
	} {
		t.Run(name, func(t *testing.T) {
			objects := graphtest.Vary(t, fixture.Stuck, fixture.Denied, "", fixture.ProviderRuns, tc.provider)
			live := fixture.Assess(t, objects, assess.Defaults(), &assess.Facts{})
			dumped := plan.Assess(graphtest.Dump(objects), graphtest.Rules(t), objects[0], assess.Defaults(), &assess.Facts{}, graphtest.Now)
			for _, a := range []*assess.Assessment{live, dumped} {
				if released := len(a.Deletion.Releases) == 1; released != tc.dated {
					t.Errorf("live=%t: grounds are %v", a.Graph.Live(), fixture.ReleasedOn(a))
				}
				withheld := a.Deletion.Withheld
				if said := len(withheld) == 1 && withheld[0].Reason == v1alpha1.WithheldOutageUndated; said == tc.dated {
					t.Errorf("live=%t: withheld %+v", a.Graph.Live(), withheld)
				}
			}
			if expired := live.Grace(assess.Moments{}).Expired; expired != tc.dated || !dumped.Countdown.IsZero() {
				t.Errorf("the grace period has expired: %t; the dump counts down to %v", expired, dumped.Countdown)
			}
		})
	}
}

func TestAnUndatedOutageCountsFromItsFirstSighting(t *testing.T) {
	type look struct {
		ago               time.Duration
		provider, unknown string
	}
	down := func(ago time.Duration) look { return look{ago: ago, provider: scaledToZero} }
	for name, tc := range map[string]struct {
		looks []look
		left  time.Duration
	}{
		"never seen before":     {left: 10 * time.Minute},
		"watched for a while":   {looks: []look{down(9 * time.Minute), down(time.Minute)}, left: time.Minute},
		"watched long enough":   {looks: []look{down(10 * time.Minute), down(time.Minute)}},
		"it ran in between":     {looks: []look{down(20 * time.Minute), {ago: 15 * time.Minute, provider: fixture.ProviderRuns}, down(4 * time.Minute)}, left: 6 * time.Minute},
		"not read for a moment": {looks: []look{down(20 * time.Minute), {ago: 5 * time.Minute, provider: scaledToZero, unknown: "Deployment"}}, left: 10 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			facts := &assess.Facts{}
			var a *assess.Assessment
			for _, l := range append(tc.looks, down(0)) {
				objects := graphtest.Vary(t, fixture.Stuck, fixture.Denied, "", fixture.ProviderRuns, l.provider)
				a = plan.Assess(graphtest.Live(objects, l.unknown), graphtest.Rules(t), objects[0], assess.Defaults(), facts, graphtest.Now.Add(-l.ago))
				facts.Remember(a.Graph, a.Now)
				facts.Watch(a)
			}
			if released := len(a.Deletion.Releases) == 1; released != (tc.left == 0) {
				t.Errorf("grounds are %v", fixture.ReleasedOn(a))
			}
			if ends := a.Grace(assess.Moments{}).Ends; tc.left > 0 && !ends.Equal(graphtest.Now.Add(tc.left)) {
				t.Errorf("the grace period ends at %v, want in %v", ends, tc.left)
			}
		})
	}
}
