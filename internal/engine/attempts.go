package engine

import (
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	mostTries = 3
	// retryLater is when an unattended job goes back to what it gave up on.
	retryLater = 5 * time.Minute
)

// attempts counts the writes to each object, so that one which fails, or which
// succeeds and changes nothing, is not repeated for ever.
type attempts map[attemptKey]attempt

type attemptKey struct {
	action v1alpha1.Action
	uid    types.UID
}

type attempt struct {
	tries int
	at    time.Time
	err   error
}

// next says when a write may be tried; ok is false once it has been given up.
func (a attempts) next(key attemptKey, patient bool) (at time.Time, ok bool) {
	switch was := a[key]; {
	case was.tries < mostTries:
		return was.at.Add(time.Duration(was.tries) * 500 * time.Millisecond), true
	case patient:
		return was.at.Add(retryLater), true
	default:
		return time.Time{}, false
	}
}

func (a attempts) note(key attemptKey, err error, now time.Time) {
	a[key] = attempt{tries: a[key].tries + 1, at: now, err: err}
}

// forgive forgets the writes that succeeded, once the deletion has moved on.
func (a attempts) forgive() {
	maps.DeleteFunc(a, func(_ attemptKey, was attempt) bool { return was.err == nil })
}

// failures lists the errors that no later try has mended.
func (a attempts) failures() []string {
	var failures []string
	for _, was := range a {
		if was.err != nil {
			failures = append(failures, was.err.Error())
		}
	}
	slices.Sort(failures)
	return failures
}
