package dump

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/split"
)

// unnamed stands for an item's kind until its list's is known: YAML sorts kind after items.
var unnamed = schema.GroupVersionKind{Kind: "object"}

// found is an object with what its text said beside it.
type found struct {
	*snapshot.Object
	// body is nil if the object has been converted whole.
	body   *lazyBody
	newest time.Time
	// gone marks the last state of an object that a watch saw deleted.
	gone bool
}

// parsed is what one piece holds.
type parsed struct {
	objects []found
	// size is the length of the objects' text.
	size int
	// list is set if the piece is itself a list, whose items may have come before it.
	list *listHead
	// empty holds the kinds of the empty lists inside the piece.
	empty []schema.GroupVersionKind
	// foreign is true if some of it was no Kubernetes object.
	foreign bool
	err     error
	// kinds is what the text of a damaged piece seems to have held.
	kinds []string
}

type listHead struct {
	// of is the items' kind, or zero if the list does not say.
	of    schema.GroupVersionKind
	paged bool
	// capture is the JSON of a capture, without its items.
	capture string
}

func parse(piece split.Piece) parsed {
	var out parsed
	var err error
	if piece.JSON {
		err = out.fromJSON(piece)
	} else {
		err = out.fromYAML(piece)
	}
	// kubectl prints a list's kind after its items, so a list that has none was cut.
	kindless := bytes.HasPrefix(piece.Text, []byte("apiVersion:")) && !bytes.Contains(piece.Text, []byte("\nkind:"))
	if err == nil && piece.Open && out.list != nil && kindless {
		err = split.ErrCut
	}
	if err != nil {
		out.err, out.kinds, out.list = err, kindsIn(piece.Text), nil
	}
	return out
}

func (out *parsed) fromJSON(piece split.Piece) error {
	// kubectl's indentation is most of the text.
	json := string(pretty.Ugly(piece.Text))
	if err := checkDepth(json); err != nil {
		return err
	}
	return out.value(json, unnamed, 0)
}

func (out *parsed) fromYAML(piece split.Piece) error {
	text := piece.Text
	// An alias ties the parts of a piece together, and only a parser can tell whether a ragged piece was cut.
	if !piece.Ragged && len(piece.Anchors) == 0 && !split.HasAnchor(text) {
		parts := outlineOf(piece)
		switch o, size := decodeHead(parts.head); {
		case o == nil:
		case o.Kind == snapshot.CRD:
			_, text = cutFields(text, anyColumn, "openAPIV3Schema:")
		case parts.regular && bodyCanWait(o):
			out.addLazily(o, parts, piece.Line)
			out.size += size
			return nil
		}
	}
	json, err := yamlToJSON(text)
	if err != nil && len(piece.Anchors) > 0 {
		if all, allErr := yamlToJSON(slices.Concat(piece.Anchors, text)); allErr == nil {
			json, err = gjson.Get(all, "@reverse.0").Raw, nil
		}
	}
	if err != nil {
		return err
	}
	return out.value(json, unnamed, 0)
}

// decodeHead returns nil for anything but a sound object. Converting the whole piece then tells what it is.
func decodeHead(head []byte) (o *snapshot.Object, size int) {
	json, err := yamlToJSON(head)
	if err == nil {
		o, err = snapshot.Decode(json, unnamed)
	}
	if err != nil || checkKind(o) != nil {
		return nil, 0
	}
	return o, len(json)
}

// bodyCanWait is false for an object that is sure to be read, or that has to be rewritten:
// one that lacks its kind, is an Event of the newer API, or has times that the API server did not write.
func bodyCanWait(o *snapshot.Object) bool {
	return !o.Deleting() && o.Version != "" && o.Kind != newEvent && !o.Created.IsZero()
}

func (out *parsed) addLazily(o *snapshot.Object, parts outline, line int) {
	lazy, body := found{Object: o}, ""
	if !snapshot.MetadataOnly(o.Kind) {
		body = string(parts.body)
		lazy.body = &lazyBody{text: body, line: line}
	}
	lazy.newest = newestIn(o, body, string(parts.managedFields))
	out.objects, out.size = append(out.objects, lazy), out.size+len(body)
}

// checkDepth bounds the recursion of whatever walks an object.
func checkDepth(text string) error {
	if strings.Count(text, "{")+strings.Count(text, "[") <= split.MaxDepth {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	depth := 0
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if depth > split.MaxDepth {
			return split.ErrTooDeep
		}
	}
	return nil
}
