package apply

import (
	"context"
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
)

// Scale sets a Deployment's size, and in the same write merges annotations into it. A nil value removes one.
func (w Writer) Scale(ctx context.Context, deployment *snapshot.Object, replicas int, annotations map[string]*string) error {
	err := w.patch(ctx, deployment, func(current *snapshot.Object) []operation {
		return append(mergeAnnotations(current, annotations), operation{"add", "/spec/replicas", replicas})
	})
	return unlessGone(err, "scale", deployment)
}

// AnnotateTogether merges what edit returns into the annotations, in one write. A nil value
// removes one. edit is called again if the object has changed meanwhile.
func (w Writer) AnnotateTogether(ctx context.Context, o *snapshot.Object, edit func(current *snapshot.Object) map[string]*string) error {
	err := w.patch(ctx, o, func(current *snapshot.Object) []operation { return mergeAnnotations(current, edit(current)) })
	return unlessGone(err, "annotate", o)
}

// mergeAnnotations writes key by key, because an Object does not hold kubectl's last-applied annotation.
func mergeAnnotations(current *snapshot.Object, changes map[string]*string) []operation {
	if len(changes) == 0 {
		return nil
	}
	operations := []operation{unchanged(current)}
	if current.Annotations == nil {
		operations = append(operations, operation{"add", "/metadata/annotations", map[string]string{}})
	}
	for key, value := range changes {
		path := "/metadata/annotations/" + strings.ReplaceAll(key, "/", "~1")
		if value != nil {
			operations = append(operations, operation{"add", path, *value})
		} else if current.HasAnnotation(key) {
			operations = append(operations, operation{Op: "remove", Path: path})
		}
	}
	return operations
}
