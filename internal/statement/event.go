package statement

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Events returns an object's events since a time, newest first. A warning is Failing, and any other Routine.
func Events(s *snapshot.Snapshot, o *snapshot.Object, since time.Time) []Statement {
	involved := func(event *snapshot.Object) []string {
		about := event.Field("involvedObject")
		return []string{about.Get("kind").Str + "/" + about.Get("name").Str}
	}
	events, _ := s.Select(snapshot.Event, cmp.Or(o.Namespace, "default"), snapshot.Keyed("involved object", involved, o.Kind.Kind+"/"+o.Name))
	var all []Statement
	for _, event := range events {
		uid := event.Text("involvedObject.uid")
		if (uid == "" || o.UID == "" || uid == string(o.UID)) && !lastSeen(event).Before(since) {
			all = append(all, ofEvent(event))
		}
	}
	slices.SortStableFunc(all, func(a, b Statement) int { return b.At.Compare(a.At) })
	return all
}

// PartEvent is an event about what may be a part of another object.
type PartEvent struct {
	Statement
	About snapshot.ID
}

// EventsOfParts returns the events that tell of the deletion of objects whose names start with another's, as the names of its parts do.
func EventsOfParts(s *snapshot.Snapshot, namespace, name string) []PartEvent {
	wholes := func(event *snapshot.Object) (names []string) {
		if !deletion.MatchString(event.Text("reason")) {
			return nil
		}
		part := event.Text("involvedObject.name")
		for i, r := range part + "-" {
			if r == '-' {
				names = append(names, part[:i])
			}
		}
		return names
	}
	events, _ := s.Select(snapshot.Event, cmp.Or(namespace, "default"), snapshot.Keyed("whole of the deleted part", wholes, name))
	return lo.Map(events, func(event *snapshot.Object, _ int) PartEvent {
		kind := schema.FromAPIVersionAndKind(event.Text("involvedObject.apiVersion"), event.Text("involvedObject.kind")).GroupKind()
		return PartEvent{ofEvent(event), snapshot.ID{Kind: kind, Namespace: namespace, Name: event.Text("involvedObject.name")}}
	})
}

func ofEvent(event *snapshot.Object) Statement {
	reason := event.Text("reason")
	text := reason + ": " + snapshot.WithoutLogins(event.Text("message"))
	return Statement{
		Evidence: v1alpha1.Evidence{Object: event.Ref(), Field: "message", Text: text}, Text: text, Reason: reason,
		Tone: lo.Ternary(event.Text("type") == "Warning", Failing, Routine), At: lastSeen(event),
	}
}

func lastSeen(event *snapshot.Object) time.Time {
	at := event.Created
	for _, field := range []string{"eventTime", "lastTimestamp", "series.lastObservedTime"} {
		if t := event.Field(field).Time(); !t.IsZero() {
			at = t
		}
	}
	return at
}
