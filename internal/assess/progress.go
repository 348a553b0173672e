package assess

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
)

// Progress tracks when an object, a finalizer or a deletionTimestamp last
// appeared or went. Conditions never count: a failing provider rewrites them for ever.
type Progress struct {
	// At is the time of the last progress, which at first is read off the timestamps.
	At time.Time
	// Witnessed is At if that happened between two looks, and otherwise zero.
	Witnessed time.Time
	seen      map[types.UID]string
}

// Observe compares an assessment with the one before, and reports whether there was progress.
func (p *Progress) Observe(a *Assessment) bool {
	seen := map[types.UID]string{}
	newest := time.Time{}
	for _, n := range newForest(a.Graph).nodes {
		o := n.Object
		// Pods come and go for as long as their owners live.
		if o.Kind == snapshot.Pod && !slices.ContainsFunc(n.Parents, deleting) {
			continue
		}
		seen[o.UID] = strconv.FormatBool(o.Deleting()) + strings.Join(o.AllFinalizers(), ",")
		newest = lo.Latest(newest, o.DeletingSince())
	}
	first := p.seen == nil
	changed := !first && !maps.Equal(seen, p.seen)
	p.seen = seen
	switch {
	case first:
		p.At = lo.Latest(p.At, newest)
	case changed:
		p.At, p.Witnessed = a.Now, a.Now
	}
	return changed
}

// Remaining counts the objects that still hold the deletion up.
func (p *Progress) Remaining() int { return len(p.seen) }
