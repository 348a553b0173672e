package dump

import (
	"bytes"
	"context"
	"slices"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/split"
)

// A diagnosis reads the metadata of every object and the body of few, and converting YAML is most of the cost
// of a dump. So the lines of an object are cut in two, and the body is converted when it is first read.

// holdLazily takes a YAML object by its head alone. It returns false for a piece that has to be converted whole.
func (f *reading) holdLazily(piece split.Piece) bool {
	text, top := piece.Text, indentOf(piece.Text)
	// An alias ties the parts together, and only a parser can tell whether a piece that ends in mid-line was cut.
	if bytes.Contains(text, []byte(": &")) || bytes.Contains(text, []byte("- &")) || !bytes.HasSuffix(text, []byte("\n")) {
		return false
	}
	head, body := cutFields(text, top, "apiVersion:", "kind:", "metadata:")
	managedFields, head := cutFields(head, top+2, "managedFields:")
	json, err := yamlToJSON(head)
	if err != nil || !isMapping(body, top) {
		return false
	}
	o, err := decode(json)
	// An object cannot wait if it is sure to be read, lacks its kind, is to be rewritten, or was not written by an API server.
	if err != nil || o.Deleting() || o.Version == "" || o.Kind == newEvent || o.Created.IsZero() {
		return false
	}
	if snapshot.MetadataOnly(o.Kind) {
		body = nil
	}
	if o.Kind == snapshot.CRD {
		_, body = cutFields(body, anyColumn, "openAPIV3Schema:")
	}
	origin := &yamlOrigin{into: f.into, file: f.source, line: piece.Line}
	lazy := &lazyBody{packed: f.collector.packer.pack(o.Kind, body), yaml: origin}
	origin.object = o.WithLazyBody(lazy)
	f.hold(found{Object: origin.object, body: lazy, newest: newestIn(o, string(body), string(managedFields))}, len(json)+len(body))
	return true
}

// isMapping is false if a line fits no mapping at that column, as after a bad edit.
func isMapping(text []byte, top int) bool {
	for line := range bytes.Lines(text) {
		if column := indentOf(line); column <= top && !isBlank(line[column:]) && (column < top || !opensField(line[column:])) {
			return false
		}
	}
	return true
}

const anyColumn = -1

// cutFields takes out the fields that start at a column with one of the keys.
// In the rest, a comment stands for each line taken, so that errors name the right line.
func cutFields(text []byte, at int, keys ...string) (taken, rest []byte) {
	const none = -1
	taking := none
	taken, rest = make([]byte, 0, len(text)), make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		column := indentOf(line)
		content := line[column:]
		// The dashes of a field's list may stand in the column of its key.
		inside := taking != none && (column > taking || isBlank(content) || (column == taking && content[0] == '-'))
		if !inside {
			taking = none
			named := func(key string) bool { return bytes.HasPrefix(content, []byte(key)) }
			if (at == column || at == anyColumn) && slices.ContainsFunc(keys, named) {
				taking = column
			}
		}
		if taking == none {
			rest = append(rest, line...)
		} else {
			taken, rest = append(taken, line...), append(rest, "#\n"...)
		}
	}
	return taken, rest
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

func isBlank(content []byte) bool {
	return len(content) == 0 || content[0] == '\n' || content[0] == '#'
}

func opensField(content []byte) bool {
	return content[0] == '-' || (content[0] >= 'a' && content[0] <= 'z' && bytes.Contains(content, []byte(":")))
}

// lateDamage is a body that proved damaged when it was read.
type lateDamage struct {
	damage
	object *snapshot.Object
}

// yamlOrigin is where a YAML body came from, for reporting its damage.
type yamlOrigin struct {
	into   *gathering
	object *snapshot.Object
	file   *source
	// line is where the object starts.
	line int
}

func (from *yamlOrigin) convert(yaml []byte) string {
	json, err := yamlToJSON(yaml)
	if err != nil {
		from.into.late = append(from.into.late, lateDamage{damage{from.file.path, lineOf(err, from.line), err}, from.object})
	}
	if err != nil || json == "null" {
		return "{}"
	}
	return json
}

// Read puts a pure function's questions to the cluster. If a body that it read proves damaged, that object
// becomes unknown and the function runs again, so that no answer rests on an empty body.
func (c *Cluster) Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	for {
		s := snapshot.New(c.Snapshot.API(), c.Snapshot.Lists())
		if err := s.Decide(ctx, decide); err != nil {
			return nil, err
		}
		g := c.gathered
		if g == nil || len(g.late) == 0 {
			return s, nil
		}
		for _, late := range g.late {
			c.lateGaps.add(late.Error())
			// Another copy of the object may have taken the place of the damaged one.
			if id := late.object.ID(); g.objects[id].Object == late.object {
				delete(g.objects, id)
				g.losses = append(g.losses, loss{reason: late.path + " is damaged", scopes: map[scope]bool{scopeOf(late.object): true}})
			}
		}
		g.late = nil
		c.Snapshot = g.snapshot(new(gapList))
	}
}

// Gaps names the damage that Read has found, which is not among the Dump's gaps.
func (c *Cluster) Gaps() []string { return c.lateGaps.list() }
