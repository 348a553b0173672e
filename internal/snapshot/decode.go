package snapshot

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unique"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// lastApplied repeats the whole object, a Secret's data included.
const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// ErrNotAnObject means that the JSON has no kind or no name.
var ErrNotAnObject = errors.New("not a Kubernetes object: it has no kind or no metadata.name")

// Decode parses one object from valid JSON and keeps no reference to it. Items
// of typed and metadata-only lists do not name their kind; it comes from listed.
// A Secret's data, and its annotations but for the guard's override, are dropped here, so no later code can leak them.
func Decode(json string, listed schema.GroupVersionKind) (*Object, error) {
	var apiVersion, kind string
	var metadata gjson.Result
	// rest holds the pieces of the body, each field with the separator before it.
	var rest []string
	for key, value := range gjson.Parse(json).ForEach {
		switch key.Str {
		case "apiVersion":
			apiVersion = value.Str
		case "kind":
			kind = value.Str
		case "metadata":
			metadata = value
		default:
			rest = append(rest, ",", key.Raw, ":", value.Raw)
		}
	}

	o, err := decodeMetadata(metadata.Map())
	o.Partial = kind == "PartialObjectMetadata"
	gvk := listed
	if kind != "" && !o.Partial {
		gvk = schema.FromAPIVersionAndKind(intern(apiVersion), intern(kind))
	}
	o.Kind, o.Version = gvk.GroupKind(), gvk.Version
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o, err)
	}
	if o.Kind.Kind == "" || o.Name == "" {
		return nil, ErrNotAnObject
	}
	// A nil map must go on meaning that there are none, or a patch would replace those that were dropped.
	if o.Kind == Secret && o.Annotations != nil {
		o.Annotations = lo.PickByKeys(o.Annotations, []string{v1alpha1.AllowDeleteAnnotation, v1alpha1.OverriddenAnnotation})
	}
	if MetadataOnly(o.Kind) {
		o.Partial = false
	} else if len(rest) > 0 {
		rest[0] = "{"
		o.body = strings.Join(append(rest, "}"), "")
	}
	if o.Deleting() {
		o.conditions = &parsedConditions{}
	}
	return o, nil
}

// decodeMetadata is laxer than metav1.ObjectMeta, which refuses a label that a YAML tool left unquoted.
func decodeMetadata(metadata map[string]gjson.Result) (*Object, error) {
	o := &Object{
		Name:            strings.Clone(metadata["name"].String()),
		Namespace:       intern(metadata["namespace"].String()),
		UID:             types.UID(strings.Clone(metadata["uid"].String())),
		ResourceVersion: strings.Clone(metadata["resourceVersion"].String()),
		Labels:          stringMap(metadata["labels"]),
		Annotations:     stringMap(metadata["annotations"]),
		Finalizers:      stringsOf(metadata["finalizers"]),
		Created:         metadata["creationTimestamp"].Time(),
		Deleted:         metadata["deletionTimestamp"].Time(),
		GracePeriod:     time.Duration(metadata["deletionGracePeriodSeconds"].Int()) * time.Second,
	}
	for _, reference := range metadata["ownerReferences"].Array() {
		o.Owners = append(o.Owners, decodeOwner(reference.Map()))
	}
	if o.Deleting() && len(o.Finalizers) > 0 {
		o.Managers, o.PausedBy = finalizerManagers(metadata["managedFields"]), pauseManager(metadata["managedFields"])
		o.StatusWritten = statusWritten(metadata["managedFields"])
	}
	// Read as unset, a damaged timestamp would hide a deletion.
	if text := metadata["deletionTimestamp"].String(); text != "" && !o.Deleting() {
		return o, fmt.Errorf("metadata.deletionTimestamp %q is not an RFC 3339 time", text)
	}
	return o, nil
}

func finalizerManagers(managedFields gjson.Result) map[string]string {
	managers := map[string]string{}
	for _, entry := range managedFields.Array() {
		for key := range entry.Get("fieldsV1.f:metadata.f:finalizers").Map() {
			if name, ok := strings.CutPrefix(key, "v:"); ok {
				managers[intern(strings.Trim(name, `"`))] = intern(entry.Get("manager").Str)
			}
		}
	}
	return managers
}

func pauseManager(managedFields gjson.Result) string {
	for _, entry := range managedFields.Array() {
		if entry.Get("fieldsV1.f:spec.f:paused").Exists() {
			return intern(entry.Get("manager").Str)
		}
	}
	return ""
}

func statusWritten(managedFields gjson.Result) (last time.Time) {
	for _, entry := range managedFields.ForEach {
		if entry.Get("subresource").Str == "status" {
			last = lo.Latest(last, entry.Get("time").Time())
		}
	}
	return last
}

func decodeOwner(reference map[string]gjson.Result) Owner {
	gvk := schema.FromAPIVersionAndKind(intern(reference["apiVersion"].Str), intern(reference["kind"].Str))
	return Owner{
		Kind: gvk.GroupKind(), Version: gvk.Version,
		Name: intern(reference["name"].String()), UID: types.UID(intern(reference["uid"].String())),
		Controller: reference["controller"].Bool(), Blocks: reference["blockOwnerDeletion"].Bool(),
	}
}

func stringMap(object gjson.Result) map[string]string {
	if !object.IsObject() {
		return nil
	}
	m := map[string]string{}
	for key, value := range object.ForEach {
		if key.Str != lastApplied {
			m[intern(key.Str)] = intern(value.String())
		}
	}
	return m
}

func stringsOf(list gjson.Result) (all []string) {
	if list.IsArray() {
		for _, item := range list.Array() {
			all = append(all, intern(item.String()))
		}
	}
	return all
}

// intern shares the strings that thousands of siblings repeat, and frees the page they came in.
func intern(s string) string { return unique.Make(s).Value() }
