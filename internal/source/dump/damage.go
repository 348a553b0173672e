package dump

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/source/dump/split"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

// damage is the first thing wrong with a file.
type damage struct {
	path  string
	line  int
	cause error
}

func (d *damage) Error() string {
	if d.line > 0 {
		return fmt.Sprintf("%s: line %d: %v", d.path, d.line, d.cause)
	}
	return fmt.Sprintf("%s: %v", d.path, d.cause)
}

func (d *damage) Unwrap() error { return d.cause }

func (d *damage) nextStep() string {
	_, syntax := errors.AsType[*syntaxError](d.cause)
	switch {
	case syntax, errors.Is(d.cause, split.ErrNotJSON):
		return "correct that line, or save the objects again with kubectl get -o yaml"
	case errors.Is(d.cause, split.ErrBinary), errors.Is(d.cause, split.ErrBareCR):
		return "save it as UTF-8 with LF or CRLF line endings, or save the objects again with kubectl get -o yaml"
	case errors.Is(d.cause, errValues):
		return "save the objects again with kubectl get -o json"
	case errors.Is(d.cause, fs.ErrPermission):
		return "make it readable"
	case errors.Is(d.cause, walk.ErrBomb):
		return "if you trust it, unpack it and pass the folder"
	case errors.Is(d.cause, walk.ErrRepack):
		return "unpack it and pass the folder"
	case errors.Is(d.cause, errNewerCapture):
		return "upgrade teardown to read it"
	case errors.Is(d.cause, split.ErrTable), errors.Is(d.cause, split.ErrDescribe), errors.Is(d.cause, errForeign), errors.Is(d.cause, errKindless):
		return "save the objects with kubectl get -o yaml"
	default:
		return "get a fresh copy, or save the objects again with kubectl get -o yaml"
	}
}

func (c *collector) report(d *damage) {
	if c.firstDamage == nil {
		c.firstDamage = d
	}
	c.gaps.add(d.Error())
}

type archiveSet map[string]bool

// reaches reports whether an archive is in the set, or inside one that is.
func (set archiveSet) reaches(archive string) bool {
	for !set[archive] {
		slash := strings.LastIndexByte(archive, '/')
		if slash < 0 {
			return false
		}
		archive = archive[:slash]
	}
	return true
}

// verdict fails unless some file was read in full, from outside any broken archive.
func (c *collector) verdict(paths []string) error {
	if c.tooMuch != nil {
		return fmt.Errorf("%w; pass only the folders of the namespaces in question", c.tooMuch)
	}
	for archive := range c.sound {
		if !c.brokenArchives.reaches(archive) {
			return nil
		}
	}
	if d := c.firstDamage; d != nil {
		return fmt.Errorf("%w; %s", d, d.nextStep())
	}
	names := slices.Clone(paths)
	if i := slices.Index(names, "-"); i >= 0 {
		names[i] = stdinName
	}
	return fmt.Errorf("%s: %w; pass a dump, or the output of kubectl get -o yaml", strings.Join(names, ", "), errForeign)
}

// loss says which objects a damaged file may have held. Where it reaches, an
// object that the dump lacks is unknown rather than missing.
type loss struct {
	reason string
	scopes map[scope]bool
	// kinds are lost in the namespace, or in all if it is empty. So is the resource.
	kinds     []string
	resource  schema.GroupResource
	namespace string
	// folder loses whatever is kept there one object to a file.
	folder string
	// anyKind extends the loss to every kind in the namespaces of scopes.
	anyKind bool
}

func (f *reading) loss() loss {
	l := loss{
		reason: f.path + " is damaged", scopes: f.scopes, folder: path.Dir(f.path),
		kinds: f.kinds, resource: f.place.resource,
		anyKind: f.lastFailed && (f.listed || f.objects > 0) && f.place.resource.Resource == "",
	}
	if f.place.single || f.place.resource.Resource != "" {
		l.namespace = f.place.namespace
	}
	return l
}

// kindsIn finds the kind of an object that cannot be parsed: the least indented
// one, for the others are references.
func kindsIn(text []byte) (kinds []string) {
	least := len(text)
	for line := range bytes.Lines(text) {
		before, after, ok := bytes.Cut(line, []byte("kind"))
		after = bytes.TrimLeft(after, `"' `)
		if !ok || len(before) > least || !bytes.HasPrefix(after, []byte(":")) {
			continue
		}
		name := bytes.TrimLeft(after[1:], `"' `)
		if end := bytes.IndexAny(name, "\"', \n}"); end >= 0 {
			name = name[:end]
		}
		if len(before) < least {
			least, kinds = len(before), nil
		}
		if len(kinds) < maxDamaged && len(name) < 100 {
			kinds = append(kinds, strings.TrimSuffix(string(name), "List"))
		}
	}
	return kinds
}

// gapList keeps a dump of thousands of damaged files from burying the answer.
type gapList struct {
	gaps []string
	more int
}

func (l *gapList) add(gap string) {
	const maxGaps = 50
	switch {
	case slices.Contains(l.gaps, gap):
	case len(l.gaps) < maxGaps:
		l.gaps = append(l.gaps, gap)
	default:
		l.more++
	}
}

func (l *gapList) list() []string {
	if l.more > 0 {
		return append(l.gaps, fmt.Sprintf("and %d more", l.more))
	}
	return l.gaps
}
