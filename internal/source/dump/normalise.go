package dump

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

var newEvent = schema.GroupKind{Group: "events.k8s.io", Kind: "Event"}

var looseTime = regexp.MustCompile(`":"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:(Z)|([+-]\d\d):?(\d\d))"`)

// standardTimes undoes what YAML tools do to an unquoted time: a space for the
// T, or an offset with no colon. A time with no zone is not guessed at.
func standardTimes(json string) string {
	if !strings.Contains(json, `Timestamp":"`) {
		return json
	}
	return rewriteTimes(json)
}

func rewriteTimes(json string) string {
	return looseTime.ReplaceAllStringFunc(json, func(match string) string {
		part := looseTime.FindStringSubmatch(match)
		zone := part[3]
		if zone == "" {
			zone = part[4] + ":" + part[5]
		}
		return `":"` + part[1] + "T" + part[2] + zone + `"`
	})
}

// checkKind refuses a mistyped kind, which would pass for another and hide the object.
func checkKind(o *snapshot.Object) error {
	name := o.Kind.Kind
	mistyped := strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || r == '.' || !inName(byte(r)) }) //nolint:gosec // r fits
	if !mistyped && (!isKindName(name) || name == strings.ToUpper(name)) {
		_, mistyped = findKnown(func(k knownKind) bool { return k.Kind.Group == o.Kind.Group && strings.EqualFold(k.Kind.Kind, name) })
	}
	if mistyped {
		return fmt.Errorf("%q is not how a kind is spelled", name)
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
		fields = append(fields, cmp.Or(coreEventFields[key.Str], key.Raw)+":"+value.Raw)
		return true
	})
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
