package engine

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestIntentOfChanges(t *testing.T) {
	release := func(o *snapshot.Object, finalizer string, grounds v1alpha1.Grounds) change {
		return change{o, v1alpha1.ActionRelease, []v1alpha1.Release{{Finalizer: finalizer, Grounds: grounds}}}
	}
	fresh, blocked := &snapshot.Object{Kind: upstream.Machine, UID: "fresh"}, &snapshot.Object{Kind: upstream.Machine, UID: "blocked"}
	retry := release(blocked, "f", v1alpha1.GroundsTimedOut)
	j := &Job{attempts: attempts{}}
	j.attempts.note(retry.key(), errors.New("denied"), time.Time{})
	patching, deleting := Right{Verb: "patch", Kind: upstream.Machine}, Right{Verb: "delete", Kind: upstream.Machine}
	for name, test := range map[string]struct {
		changes []change
		want    Intent
	}{
		"a retry":               {[]change{retry}, Intent{[]Right{patching}, true}},
		"a retry and a new one": {[]change{retry, release(fresh, "f", v1alpha1.GroundsGone)}, Intent{[]Right{patching}, false}},
		"a forced delete":       {[]change{retry, {object: fresh, action: v1alpha1.ActionDelete}}, Intent{[]Right{patching, deleting}, false}},
		"a grace period":        {[]change{release(fresh, assess.GraceFinalizer, v1alpha1.GroundsForced)}, Intent{[]Right{deleting}, false}},
		"our own finalizer":     {[]change{release(fresh, assess.DestroyFinalizer, v1alpha1.GroundsGone)}, Intent{[]Right{patching}, true}},
		"our own, forced":       {[]change{release(fresh, assess.DestroyFinalizer, v1alpha1.GroundsForced)}, Intent{[]Right{patching}, false}},
	} {
		if diff := cmp.Diff(test.want, j.intentOf(test.changes)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
