package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// setting is the state of HyperShift's clean-up annotation on one object. Its zero value is no annotation.
type setting struct {
	present bool
	value   string
}

var (
	cleanupOn  = setting{true, "true"}
	cleanupOff = setting{true, "false"}
)

func settingOf(o *snapshot.Object) setting {
	value, present := o.Annotations[upstream.CleanupAnnotation]
	return setting{present, value}
}

// annotated is a change to that annotation, kept so that it can be undone.
type annotated struct {
	object   *snapshot.Object
	from, to setting
}

// annotate gives the annotation the setting that choose makes of the one that it has. It reports whether that was a change.
func (j *Job) annotate(ctx context.Context, o *snapshot.Object, choose func(setting) setting) (changed annotated, err error) {
	path := "/metadata/annotations/" + strings.ReplaceAll(upstream.CleanupAnnotation, "/", "~1")
	err = j.patch(ctx, o, func(current *snapshot.Object) []operation {
		from := settingOf(current)
		to := choose(from)
		if to == from {
			return nil
		}
		// A write whose answer is lost may have been made all the same.
		changed = annotated{current, from, to}
		switch {
		case !to.present:
			return []operation{unchanged(current), {Op: "remove", Path: path}}
		case len(current.Annotations) == 0:
			return []operation{unchanged(current), {"add", "/metadata/annotations", map[string]string{upstream.CleanupAnnotation: to.value}}}
		default:
			return []operation{unchanged(current), {"add", path, to.value}}
		}
	})
	if err == nil && changed.object != nil {
		j.unseen = append(j.unseen, written{o, func(seen *snapshot.Object) bool { return settingOf(seen) == changed.from }})
	}
	return changed, unlessGone(err, "annotate", o)
}

// requestCleanup asks HyperShift to clean, if that is due.
func (j *Job) requestCleanup(ctx context.Context) error {
	w := &j.guest
	if !w.annotates() || !j.request.Options.Permit.Allows(v1alpha1.ActionRequestCleanup, j.target.UID) {
		return nil
	}
	declined := false
	change, err := j.annotate(ctx, w.duties.cluster.Hosted, func(now setting) setting {
		if declined = now.present && now != cleanupOn && !w.duties.overrides; declined {
			return now
		}
		return cleanupOn
	})
	w.annotated = append(w.annotated, change)
	switch {
	case err != nil:
		return err
	case declined:
		w.duties.keep(keptByAnnotation)
		j.inform(w.keptNote())
	default:
		j.inform("asked HyperShift to remove the workload cluster's cloud resources")
	}
	return nil
}

// stopHyperShift switches HyperShift's own clean-up off, if that is due. The HostedControlPlane's copy is what
// counts, and once the HostedCluster is deleting the operator copies only "true" to it, so both are written.
func (j *Job) stopHyperShift(ctx context.Context) error {
	w := &j.guest
	if w.stopped || !w.stops() || !j.request.Options.Permit.Covers(j.target.UID) {
		return nil
	}
	d := &w.duties
	// "false" is a wish to keep, which a later run would honour. Where nobody has made one, the annotation only goes.
	wished := d.keeper != noKeeper
	for _, o := range []*snapshot.Object{d.cluster.Hosted, d.controlPlane} {
		if o == nil {
			continue
		}
		change, err := j.annotate(ctx, o, func(now setting) setting {
			switch {
			case wished && (now == cleanupOn || (!now.present && o == d.cluster.Hosted)):
				return cleanupOff
			case now == cleanupOn:
				return setting{}
			}
			return now
		})
		if !wished {
			w.annotated = append(w.annotated, change)
		}
		if err != nil {
			return fmt.Errorf("switch HyperShift's clean-up off: %w", err)
		}
	}
	w.stopped, w.followed = true, false
	j.inform("switched HyperShift's own clean-up of the workload cluster off")
	return nil
}

// restoreAnnotations takes back this run's changes, but for one that somebody has changed again.
func (j *Job) restoreAnnotations(ctx context.Context) error {
	var failures []error
	for _, change := range j.guest.annotated {
		if change.object == nil {
			continue
		}
		current, err := j.reread(ctx, change.object)
		if err == nil {
			_, err = j.annotate(ctx, current, func(now setting) setting {
				if now == change.to {
					return change.from
				}
				return now
			})
		}
		failures = append(failures, unlessGone(err, "restore the annotation of", change.object))
	}
	return errors.Join(failures...)
}
