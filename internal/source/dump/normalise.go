package dump

import (
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

var newEvent = schema.GroupKind{Group: "events.k8s.io", Kind: "Event"}

// slim drops a CRD's schemas, which can be most of a dump.
func slim(o *snapshot.Object) *snapshot.Object {
	if o.Kind != snapshot.CRD {
		return o
	}
	return o.WithBody(o.Field(`{"spec":spec.{group,names,scope,conversion,"versions":versions.#.{name,served,storage}},status}`).Raw)
}

// withKind completes an item that did not name its kind.
func withKind(o *snapshot.Object, gvk schema.GroupVersionKind) *snapshot.Object {
	o.Kind, o.Version = gvk.GroupKind(), gvk.Version
	if o.Kind == snapshot.Secret {
		o.Annotations = nil
	}
	if snapshot.MetadataOnly(o.Kind) {
		o.Partial = false
		return o.WithBody("")
	}
	return slim(o)
}

// coreEvent renames the fields of an events.k8s.io Event: both APIs serve the same objects.
func coreEvent(o *snapshot.Object) *snapshot.Object {
	var fields []string
	gjson.Parse(o.Body()).ForEach(func(key, value gjson.Result) bool {
		fields = append(fields, coreEventField(key)+":"+value.Raw)
		return true
	})
	o = o.WithBody("{" + strings.Join(fields, ",") + "}")
	o.Kind, o.Version = snapshot.Event, "v1"
	return o
}

func coreEventField(key gjson.Result) string {
	switch key.Str {
	case "regarding":
		return `"involvedObject"`
	case "note":
		return `"message"`
	case "reportingController":
		return `"reportingComponent"`
	case "deprecatedSource":
		return `"source"`
	case "deprecatedCount":
		return `"count"`
	case "deprecatedFirstTimestamp":
		return `"firstTimestamp"`
	case "deprecatedLastTimestamp":
		return `"lastTimestamp"`
	default:
		return key.Raw
	}
}
