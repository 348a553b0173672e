package controller

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
)

func TestWhatStopsAJob(t *testing.T) {
	for name, test := range map[string]struct {
		settings                       policy.Settings
		allowed, present, due, stopped bool
	}{
		"nothing has changed":          {allowed: true, present: true, due: true},
		"permission is withdrawn":      {present: true, due: true, stopped: true},
		"the settings have changed":    {settings: policy.Settings{GuestCleanup: true}, allowed: true, present: true, due: true, stopped: true},
		"it is no longer due":          {allowed: true, present: true, stopped: true},
		"it has a record yet to close": {},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := newSupervisor(func(ctx context.Context, _ job) v1alpha1.Result {
				<-ctx.Done()
				return v1alpha1.Result{}
			}, func(v1alpha1.Result) { t.Errorf("%s: a stopped job was reported", name) }, logr.Discard())
			s.open(t.Context())
			s.supervise(fleet.Key{}, job{}, true, true, true)
			s.supervise(fleet.Key{}, job{settings: test.settings}, test.allowed, test.present, test.due)
			synctest.Wait()
			if s.isRunning(fleet.Key{}) == test.stopped {
				t.Errorf("%s: stopped is %t", name, !test.stopped)
			}
		})
	}
}

func TestAJobThatPanicsStartsAgainEverLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var outcomes []v1alpha1.Outcome
		report := func(result v1alpha1.Result) { outcomes = append(outcomes, result.Outcome) }
		s := newSupervisor(func(context.Context, job) v1alpha1.Result { panic("odd") }, report, logr.Discard())
		s.open(t.Context())
		for i, want := range []time.Duration{time.Second, 2 * time.Second, 4 * time.Second} {
			s.supervise(fleet.Key{}, job{}, true, true, true)
			synctest.Wait()
			if pause := s.supervise(fleet.Key{}, job{}, true, true, true); pause != want || len(outcomes) != i+1 || outcomes[i] != v1alpha1.OutcomeFailed {
				t.Fatalf("want a failure and a pause of %s, got %v and %s", want, outcomes, pause)
			}
			time.Sleep(want)
		}
	})
}
