package dump

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/split"
)

var errIncomplete = errors.New("an object has no kind or no name, so it was cut short or edited")

// value takes an object, or whatever wraps some: an array, a list or a watch event.
func (out *parsed) value(json string, listed schema.GroupVersionKind, depth int) error {
	const maxWrappers = 5
	if depth > maxWrappers || json == "" || (json[0] != '{' && json[0] != '[') {
		out.foreign = true
		return nil
	}
	if json[0] == '[' {
		if depth == 0 {
			out.list = &listHead{}
		}
		return out.items(gjson.Parse(json), listed, depth)
	}
	o, err := snapshot.Decode(json, listed)
	if errors.Is(err, snapshot.ErrNotAnObject) {
		return out.wrapper(gjson.Parse(json), depth)
	}
	if err != nil || o.Created.IsZero() {
		if mended := standardTimes(json); mended != json {
			json = mended
			o, err = snapshot.Decode(json, listed)
		}
	}
	if err == nil {
		err = checkKind(o)
	}
	if err != nil {
		return err
	}
	out.size += len(json)
	newest := newestIn(o, o.Body(), gjson.Get(json, "metadata.managedFields").Raw)
	out.objects = append(out.objects, found{Object: slim(o), newest: newest})
	return nil
}

func (out *parsed) items(items gjson.Result, listed schema.GroupVersionKind, depth int) (err error) {
	if items.IsArray() {
		items.ForEach(func(_, item gjson.Result) bool {
			err = out.value(item.Raw, listed, depth+1)
			return err == nil
		})
	}
	return err
}

func (out *parsed) wrapper(doc gjson.Result, depth int) error {
	apiVersion, kind, items := strings.Clone(doc.Get("apiVersion").Str), strings.Clone(doc.Get("kind").Str), doc.Get("items")
	switch {
	case isCapture(apiVersion, kind) && depth == 0:
		out.list = &listHead{capture: doc.Raw}
		return out.items(items, unnamed, depth)
	case items.Exists() && (kind == "" || strings.HasSuffix(kind, "List")):
		return out.listOf(doc, schema.FromAPIVersionAndKind(apiVersion, strings.TrimSuffix(kind, "List")), depth)
	case kind == "" && doc.Get("object").IsObject() && doc.Get("type").Exists():
		return out.watchEvent(doc, depth)
	case kind == "Table" && doc.Get("columnDefinitions").Exists():
		return split.ErrTable
	case kind == "Status" && doc.Get("status").Str == "Failure":
		return fmt.Errorf("it is the API server's refusal (%d %s), not its objects", doc.Get("code").Int(), doc.Get("reason").Str)
	case looksCut(doc, kind):
		return errIncomplete
	default:
		out.foreign = true
		return nil
	}
}

// looksCut tells the start of an object from a file that only borrows the
// form, such as a kubeconfig, a kustomization or a Helm chart.
func looksCut(doc gjson.Result, kind string) bool {
	fields := doc.Map()
	_, hasMetadata := fields["metadata"]
	_, hasName := fields["name"]
	if _, hasVersion := fields["apiVersion"]; !hasVersion {
		return false
	}
	// A cut would have taken the spec before the name.
	if _, hasSpec := fields["spec"]; hasSpec && kind != "" {
		return doc.Get("metadata.uid").Exists()
	}
	return hasMetadata || fields["items"].Exists() || (kind == "" && !hasName) || (len(fields) == 2 && kind != "")
}

func (out *parsed) listOf(doc gjson.Result, of schema.GroupVersionKind, depth int) error {
	listed := of
	if of.Kind == "" || of.Kind == "PartialObjectMetadata" {
		of, listed = schema.GroupVersionKind{}, unnamed
	}
	items := doc.Get("items")
	if depth == 0 {
		out.list = &listHead{of: of, paged: doc.Get("metadata.continue").Str != ""}
	} else if !items.Get("0").Exists() {
		out.empty = append(out.empty, of)
	}
	return out.items(items, listed, depth)
}

func (out *parsed) watchEvent(event gjson.Result, depth int) error {
	kind := event.Get("type").Str
	if kind == "BOOKMARK" || kind == "ERROR" {
		return nil
	}
	first := len(out.objects)
	err := out.value(event.Get("object").Raw, unnamed, depth+1)
	for i := range out.objects[first:] {
		out.objects[first+i].gone = kind == "DELETED"
	}
	return err
}
