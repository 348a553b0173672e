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

// outline is the text of one YAML object, cut by its indentation.
type outline struct {
	// head holds apiVersion, kind and metadata, less managedFields.
	head, managedFields, body []byte
	// regular is false if a line of the body fits no mapping, as after a bad edit.
	regular bool
}

func outlineOf(piece split.Piece) outline {
	text := piece.Text
	if piece.Item {
		text = bytes.Replace(text, []byte("-"), []byte(" "), 1)
	}
	top := indentOf(text)
	var o outline
	o.head, o.body = cutFields(text, top, "apiVersion:", "kind:", "metadata:")
	o.managedFields, o.head = cutFields(o.head, top+2, "managedFields:")
	for line := range bytes.Lines(o.body) {
		if column := indentOf(line); column <= top && !isBlank(line[column:]) && (column < top || !opensField(line[column:])) {
			return o
		}
	}
	o.regular = true
	return o
}

const anyColumn = -1

// cutFields takes out the fields that start at a column with one of the keys.
// In the rest, a comment stands for each line taken, so that errors name the right line.
func cutFields(text []byte, at int, keys ...string) (taken, rest []byte) {
	const none = -1
	taking := none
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

// lazyBody is the YAML of an object's body, and the line of the file at which the object starts.
type lazyBody struct {
	text string
	line int
}

func (b *lazyBody) toJSON() (string, error) {
	json, err := yamlToJSON([]byte(b.text))
	if err != nil || json == "null" {
		return "{}", err
	}
	return json, nil
}

// lateDamage is a body that proved damaged when it was read.
type lateDamage struct {
	*damage
	id   identity
	body *lazyBody
}

// withLazyBody returns the object with a body that is converted on demand.
func (g *gathering) withLazyBody(o found, file string) *snapshot.Object {
	id, body := identify(o.Object), o.body
	return o.WithLazyBody(func() string {
		json, err := body.toJSON()
		if err != nil {
			g.late = append(g.late, lateDamage{&damage{path: file, line: lineOf(err, body.line), cause: err}, id, body})
		}
		return json
	})
}

// Read puts a pure function's questions to the cluster. If a body that it read proves damaged, that object
// becomes unknown and the function runs again, so that no answer rests on an empty body.
func (c *Cluster) Read(_ context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	for {
		s := snapshot.New(c.Snapshot.API(), c.Snapshot.Lists())
		decide(s)
		g := c.gathered
		if g == nil || len(g.late) == 0 {
			return s, nil
		}
		for _, late := range g.late {
			c.lateGaps.add(late.Error())
			// Another copy of the object may have taken the place of the damaged one.
			if g.objects[late.id].body == late.body {
				delete(g.objects, late.id)
				g.losses = append(g.losses, loss{reason: late.path + " is damaged", scopes: map[scope]bool{late.id.scope: true}})
			}
		}
		g.late = nil
		c.Snapshot = g.snapshot(c.brokenArchives, new(gapList))
	}
}

// Gaps names the damage that Read has found, which is not among the Dump's gaps.
func (c *Cluster) Gaps() []string { return c.lateGaps.list() }
