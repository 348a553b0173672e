package snapshot

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unique"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// lastApplied repeats the whole object, a Secret's data included.
const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// ErrNotAnObject means that the JSON has no kind or no name.
var ErrNotAnObject = errors.New("not a Kubernetes object: it has no kind or no metadata.name")

// Decode parses one object from valid JSON and keeps no reference to it. Items
// of typed and metadata-only lists do not name their kind; it comes from listed.
// A Secret's data and annotations are dropped here, so no later code can leak them.
func Decode(json string, listed schema.GroupVersionKind) (*Object, error) {
	return new(Decoder).Decode(json, listed)
}

// Decoder decodes the items of one list. Neighbours are mostly siblings, and share the maps that they have in common.
type Decoder struct{ labels, annotations lastMap }

type lastMap struct {
	raw     string
	decoded map[string]string
}

func (l *lastMap) decode(object gjson.Result) map[string]string {
	if object.Raw != l.raw {
		l.raw, l.decoded = object.Raw, stringMap(object)
	}
	return l.decoded
}

// Decode parses one object as the function Decode does. The Decoder, though not the object, keeps a reference to the JSON.
func (d *Decoder) Decode(json string, listed schema.GroupVersionKind) (*Object, error) {
	var apiVersion, kind string
	var metadata gjson.Result
	var rest []string
	gjson.Parse(json).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "apiVersion":
			apiVersion = value.Str
		case "kind":
			kind = value.Str
		case "metadata":
			metadata = value
		default:
			rest = append(rest, key.Raw, ":", value.Raw, ",")
		}
		return true
	})

	o := &Object{Partial: kind == "PartialObjectMetadata"}
	gvk := listed
	if kind != "" && !o.Partial {
		gvk = schema.FromAPIVersionAndKind(intern(apiVersion), intern(kind))
	}
	o.Kind, o.Version = gvk.GroupKind(), gvk.Version
	if err := d.metadata(o, metadata); err != nil {
		return nil, fmt.Errorf("%s: %w", o, err)
	}
	if o.Kind.Kind == "" || o.Name == "" {
		return nil, ErrNotAnObject
	}
	if o.Kind == Secret {
		o.Annotations = nil
	}
	if MetadataOnly(o.Kind) {
		o.Partial = false
	} else if len(rest) > 0 {
		rest[0], rest[len(rest)-1] = "{"+rest[0], "}"
		o.body = strings.Join(rest, "")
	}
	return o, nil
}

func (d *Decoder) metadata(o *Object, metadata gjson.Result) (err error) {
	var managedFields gjson.Result
	metadata.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "name":
			o.Name = strings.Clone(value.String())
		case "namespace":
			o.Namespace = intern(value.String())
		case "uid":
			o.UID = types.UID(strings.Clone(value.String()))
		case "resourceVersion":
			o.ResourceVersion = strings.Clone(value.String())
		case "labels":
			o.Labels = d.labels.decode(value)
		case "annotations":
			o.Annotations = d.annotations.decode(value)
		case "finalizers":
			o.Finalizers = stringsOf(value)
		case "ownerReferences":
			o.Owners = owners(value)
		case "creationTimestamp":
			o.Created = value.Time()
		case "deletionTimestamp":
			// Read as unset, a damaged timestamp would hide a deletion.
			o.Deleted = value.Time()
			if o.Deleted.IsZero() && value.String() != "" {
				err = fmt.Errorf("metadata.deletionTimestamp %q is not an RFC 3339 time", value.String())
			}
		case "deletionGracePeriodSeconds":
			o.GracePeriod = time.Duration(value.Int()) * time.Second
		case "managedFields":
			managedFields = value
		}
		return true
	})
	if o.Deleting() && len(o.Finalizers) > 0 {
		o.Managers = finalizerManagers(managedFields)
	}
	return err
}

func finalizerManagers(managedFields gjson.Result) map[string]string {
	var managers map[string]string
	managedFields.ForEach(func(_, entry gjson.Result) bool {
		if !strings.Contains(entry.Raw, `"f:finalizers"`) {
			return true
		}
		entry.Get("fieldsV1.f:metadata.f:finalizers").ForEach(func(key, _ gjson.Result) bool {
			if name, ok := strings.CutPrefix(key.Str, "v:"); ok {
				if managers == nil {
					managers = map[string]string{}
				}
				managers[intern(strings.Trim(name, `"`))] = intern(entry.Get("manager").Str)
			}
			return true
		})
		return true
	})
	return managers
}

func owners(list gjson.Result) []Owner {
	var all []Owner
	list.ForEach(func(_, item gjson.Result) bool {
		all = append(all, owner(item))
		return true
	})
	return all
}

func owner(reference gjson.Result) (o Owner) {
	var apiVersion, kind string
	reference.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "apiVersion":
			apiVersion = intern(value.Str)
		case "kind":
			kind = intern(value.Str)
		case "name":
			o.Name = strings.Clone(value.String())
		case "uid":
			o.UID = types.UID(strings.Clone(value.String()))
		case "controller":
			o.Controller = value.Bool()
		case "blockOwnerDeletion":
			o.Blocks = value.Bool()
		}
		return true
	})
	gvk := schema.FromAPIVersionAndKind(apiVersion, kind)
	o.Kind, o.Version = gvk.GroupKind(), gvk.Version
	return o
}

func stringMap(object gjson.Result) map[string]string {
	if !object.IsObject() {
		return nil
	}
	m := map[string]string{}
	object.ForEach(func(key, value gjson.Result) bool {
		if key.Str != lastApplied {
			m[intern(key.Str)] = intern(value.String())
		}
		return true
	})
	return m
}

func stringsOf(list gjson.Result) []string {
	if !list.IsArray() {
		return nil
	}
	var all []string
	list.ForEach(func(_, item gjson.Result) bool {
		all = append(all, intern(item.String()))
		return true
	})
	return all
}

// intern shares the strings that thousands of siblings repeat, and frees the page they came in.
func intern(s string) string { return unique.Make(s).Value() }
