package dump

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

var (
	newEvent = schema.GroupKind{Group: "events.k8s.io", Kind: "Event"}

	looseTime   = regexp.MustCompile(`(":"\d{4}-\d\d-\d\d) (\d\d:\d\d:[\d.]+(?:Z|[+-]\d\d:?\d\d)")`)
	looseOffset = regexp.MustCompile(`(":"\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+[+-]\d\d)(\d\d)"`)
	kindName    = regexp.MustCompile(`^[\w-]+$`)
)

// decode is snapshot.Decode for text that a person or a YAML tool may have touched.
func decode(json string) (*snapshot.Object, error) {
	o, err := snapshot.Decode(json, unnamed)
	if err != nil || o.Created.IsZero() {
		o, err = snapshot.Decode(standardTimes(json), unnamed)
	}
	if err != nil {
		return nil, err
	}
	return o, checkKind(o.Kind)
}

// standardTimes undoes what YAML tools do to an unquoted time: a space for the
// T, or an offset with no colon. A time with no zone is not guessed at.
func standardTimes(json string) string {
	return looseOffset.ReplaceAllString(looseTime.ReplaceAllString(json, "${1}T${2}"), `$1:$2"`)
}

// checkKind refuses a mistyped kind, which would pass for another and hide the object.
func checkKind(kind schema.GroupKind) error {
	mistyped := !kindName.MatchString(kind.Kind)
	if !mistyped && (!isKindName(kind.Kind) || kind.Kind == strings.ToUpper(kind.Kind)) {
		_, mistyped = lo.Find(known(), func(k snapshot.Resource) bool { return strings.EqualFold(k.Kind.String(), kind.String()) })
	}
	if mistyped {
		return fmt.Errorf("%q is not how a kind is spelled", kind.Kind)
	}
	return nil
}

// slim drops a CRD's schemas, which can be most of a dump.
func slim(o *snapshot.Object) *snapshot.Object {
	if o.Kind != snapshot.CRD {
		return o
	}
	return o.WithBody(o.Field(`{"spec":spec.{group,names,scope,conversion,"versions":versions.#.{name,served,storage}},status}`).Raw)
}

// withNamespaceSpec keeps a terminating Namespace that was saved without its spec from passing for one that was
// finalized too early. The API server writes "spec: {}" for that.
func withNamespaceSpec(o *snapshot.Object) *snapshot.Object {
	if o.Kind != snapshot.Namespace || !o.Deleting() || o.Partial || o.Field("spec").Exists() ||
		len(o.Finalizers) > 0 && !o.Condition("NamespaceContentRemaining").True() {
		return o
	}
	return o.WithBody(`{"spec":{"finalizers":["kubernetes"]},"status":` + cmp.Or(o.Field("status").Raw, "{}") + "}")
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
	for key, value := range gjson.Parse(o.Body()).ForEach {
		fields = append(fields, cmp.Or(coreEventFields[key.Str], key.Raw)+":"+value.Raw)
	}
	o = o.WithBody("{" + strings.Join(fields, ",") + "}")
	o.Kind, o.Version = snapshot.Event, "v1"
	return o
}

// coreEventFields maps a field of the newer Event to the core one's name, as JSON.
var coreEventFields = map[string]string{
	"regarding":                `"involvedObject"`,
	"note":                     `"message"`,
	"reportingController":      `"reportingComponent"`,
	"deprecatedSource":         `"source"`,
	"deprecatedCount":          `"count"`,
	"deprecatedFirstTimestamp": `"firstTimestamp"`,
	"deprecatedLastTimestamp":  `"lastTimestamp"`,
}
