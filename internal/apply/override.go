package apply

import (
	"context"
	"fmt"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
)

// withdrawWithin bounds the taking back of an override, which outlives an interrupt.
const withdrawWithin = 10 * time.Second

// Override sets the guard's override on an object, and then calls send, which deletes it. If either fails, the override is taken back.
func (w Writer) Override(ctx context.Context, o *snapshot.Object, send func() error) error {
	err := w.AnnotateTogether(ctx, o, func(current *snapshot.Object) map[string]*string {
		// What a person has set since the object was judged stays theirs.
		if current.HasAnnotation(v1alpha1.AllowDeleteAnnotation) {
			return nil
		}
		return override(new("true"))
	})
	if err == nil {
		err = send()
	}
	if err == nil {
		return nil
	}
	// A patch that failed may have been made all the same.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), withdrawWithin)
	defer cancel()
	if failed := w.WithdrawOverride(ctx, o); failed != nil {
		return fmt.Errorf("%w; it may still have the annotation %s: %w", err, v1alpha1.AllowDeleteAnnotation, failed)
	}
	return err
}

// WithdrawOverride takes teardown's own override off an object that is still live, and leaves a person's.
func (w Writer) WithdrawOverride(ctx context.Context, o *snapshot.Object) error {
	current, err := w.Reread(ctx, o)
	if err != nil {
		return unlessGone(err, "read", o)
	}
	return w.AnnotateTogether(ctx, current, func(current *snapshot.Object) map[string]*string {
		if current.Deleting() || !marks.LeftByTeardown(current.Annotations) {
			return nil
		}
		return override(nil)
	})
}

func override(value *string) map[string]*string {
	return map[string]*string{v1alpha1.AllowDeleteAnnotation: value, v1alpha1.OverriddenAnnotation: value}
}
