package dump

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/split"
)

// maxWrappers bounds the lists, arrays and watch events around an object.
const maxWrappers = 5

var (
	// unnamed stands for an item's kind until its list's is known: YAML sorts kind after items.
	unnamed = schema.GroupVersionKind{Kind: "object"}

	errIncomplete = errors.New("an object has no kind or no name, so it was cut short or edited")
)

// found is an object with what its text said beside it.
type found struct {
	*snapshot.Object
	// body is nil unless the object's is lazy.
	body   *lazyBody
	newest time.Time
	// gone marks the last state of an object that a watch saw deleted.
	gone bool
}

// lazyYAML reports whether reading the body takes a conversion.
func (o found) lazyYAML() bool { return o.body != nil && o.body.yaml != nil }

func (f *reading) parse(piece split.Piece) error {
	var json string
	var err error
	if f.place.tool == bundleKit {
		// The kit writes this for an empty string.
		piece.Text = bytes.ReplaceAll(piece.Text, []byte(" \"null\"\n"), []byte(" \"\"\n"))
	}
	switch {
	case piece.Cut:
		return split.ErrCut
	case piece.JSON:
		// kubectl's indentation is most of the text.
		c := f.collector
		c.scratch = pretty.UglyInPlace(append(c.scratch[:0], piece.Text...))
		json = withKnownCounts(string(c.scratch))
		err = checkDepth(gjson.Parse(json), split.MaxDepth)
	case f.holdLazily(piece):
		return nil
	default:
		json, err = yamlToJSON(piece.Text)
	}
	if err != nil {
		return err
	}
	return f.value(gjson.Parse(json), 0)
}

// value takes an object, or whatever wraps some: an array, a list or a watch event.
func (f *reading) value(value gjson.Result, depth int) error {
	switch {
	case depth > maxWrappers || value.Type != gjson.JSON:
		f.foreign++
		return nil
	case value.IsArray():
		return f.list(value, schema.GroupVersionKind{}, depth)
	}
	o, err := decode(value.Raw)
	if errors.Is(err, snapshot.ErrNotAnObject) {
		return f.wrapper(value, depth)
	}
	if err == nil {
		f.hold(found{Object: slim(o), newest: newestIn(o, o.Body(), value.Get("metadata.managedFields").Raw)}, len(value.Raw))
	}
	return err
}

func (f *reading) wrapper(doc gjson.Result, depth int) error {
	apiVersion, kind, items := strings.Clone(doc.Get("apiVersion").Str), strings.Clone(doc.Get("kind").Str), doc.Get("items")
	switch {
	case isCapture(apiVersion, kind):
		if err := f.each(items, depth); err != nil {
			return err
		}
		return f.addCapture(doc.Raw)
	case items.Exists() && (kind == "" || strings.HasSuffix(kind, "List")):
		if doc.Get("metadata.continue").Str != "" {
			f.collector.gaps.add(f.path + ": it is one page of a longer list")
			f.into.losses = append(f.into.losses, loss{reason: f.path + " is one page of a longer list", scopes: f.seen})
		}
		return f.list(items, schema.FromAPIVersionAndKind(apiVersion, strings.TrimSuffix(kind, "List")), depth)
	case kind == "" && doc.Get("object").IsObject() && doc.Get("type").Exists():
		return f.watchEvent(doc.Get("type").Str, doc.Get("object"), depth)
	case kind == "Table" && doc.Get("columnDefinitions").Exists():
		return split.ErrTable
	case kind == "Status" && doc.Get("status").Str == "Failure":
		return fmt.Errorf("it is the API server's refusal (%d %s), not its objects", doc.Get("code").Int(), doc.Get("reason").Str)
	case looksCut(doc, kind):
		return errIncomplete
	default:
		f.foreign++
		return nil
	}
}

// list takes the items that the splitter left in a list, and ends it.
func (f *reading) list(items gjson.Result, of schema.GroupVersionKind, depth int) error {
	if of.Kind == "" || of.Kind == "PartialObjectMetadata" {
		of = schema.GroupVersionKind{}
	}
	err := f.each(items, depth)
	f.endList(of)
	return err
}

func (f *reading) each(items gjson.Result, depth int) error {
	for _, item := range items.Array() {
		f.items++
		if err := f.value(item, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (f *reading) watchEvent(eventType string, object gjson.Result, depth int) error {
	if eventType == "BOOKMARK" || eventType == "ERROR" {
		return nil
	}
	before := len(f.pending)
	err := f.value(object, depth+1)
	if len(f.pending) > before {
		f.pending[before].gone = eventType == "DELETED"
	}
	return err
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

// checkDepth bounds the recursion of whatever walks an object.
func checkDepth(value gjson.Result, room int) (err error) {
	if value.Type != gjson.JSON || strings.Count(value.Raw, "{")+strings.Count(value.Raw, "[") <= room {
		return nil
	}
	if room == 0 {
		return split.ErrTooDeep
	}
	value.ForEach(func(_, child gjson.Result) bool {
		err = checkDepth(child, room-1)
		return err == nil
	})
	return err
}
