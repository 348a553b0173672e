package dump

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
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

type archiveSet map[string]bool

// reaches reports whether an archive is in the set, or inside one that is.
func (set archiveSet) reaches(archive string) bool {
	return lo.SomeBy(lo.Keys(set), func(broken string) bool { return strings.HasPrefix(archive+"/", broken+"/") })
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

func (l loss) reaches(at scope, resource schema.GroupResource) bool {
	named := resource == l.resource || slices.Contains(l.kinds, at.kind.Kind)
	return l.scopes[at] || named && (l.namespace == "" || l.namespace == at.namespace) ||
		l.anyKind && lo.SomeBy(lo.Keys(l.scopes), func(other scope) bool { return other.namespace == at.namespace })
}

// kindField matches up to the first kind on each line.
var kindField = regexp.MustCompile(`(?m)^(.*?)kind["' ]*:["' ]*(\w{1,100})`)

// kindsIn finds the kind of an object that cannot be parsed: the least indented
// one, for the others are references.
func kindsIn(text []byte) (kinds []string) {
	const mostMatches = 1000
	least := len(text)
	for _, match := range kindField.FindAllSubmatch(text, mostMatches) {
		indent := len(match[1])
		if indent < least {
			least, kinds = indent, nil
		}
		if indent == least {
			kinds = append(kinds, strings.TrimSuffix(string(match[2]), "List"))
		}
	}
	return kinds
}

// gapList keeps a dump of thousands of damaged files from burying the answer.
type gapList struct {
	gaps []string
	more int
	// caveats are those of the gaps that are no damage.
	caveats []string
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

// caveat adds a gap that a sound dump has too, such as what its tool never saves.
func (l *gapList) caveat(gap string) {
	if !slices.Contains(l.caveats, gap) {
		l.caveats = append(l.caveats, gap)
		l.add(gap)
	}
}

func (l *gapList) list() []string {
	if l.more > 0 {
		return append(l.gaps, fmt.Sprintf("and %d more", l.more))
	}
	return l.gaps
}
