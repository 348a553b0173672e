// Package dump fills snapshots from files: kubectl's output, the dumps that
// support tools write, and teardown's own captures.
//
// walk visits the files, split cuts each into pieces, and a reading (reading.go) turns
// the pieces into objects. A gathering holds one cluster's objects and works out what
// they cover. A body stays compressed (body.go), and if it is YAML unconverted (lazy.go), until something reads it.
package dump

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

const stdinName = "standard input"

// Dump is what a set of files holds.
type Dump struct {
	// Clusters is never empty, and starts with the management cluster.
	Clusters []*Cluster
	// Gaps names what was damaged or left out.
	Gaps []string
	// Damage is those of Gaps that a sound dump would not have.
	Damage []string
}

// Cluster is one cluster's part of a dump.
type Cluster struct {
	// Name is empty unless the dump's layout names the cluster.
	Name     string
	Snapshot *snapshot.Snapshot
	Subject  Subject
	// CapturedAt is zero if the dump holds no time at all.
	CapturedAt time.Time
	// TimeStated is false when CapturedAt is only a lower bound.
	TimeStated bool

	// gathered is what Snapshot was made from. It is nil for a capture.
	gathered *gathering
	lateGaps gapList
}

// Read reads files, folders and archives as one dump; "-" is stdin. A damaged
// file is a gap if some other file is sound, and an error otherwise.
func Read(paths []string, stdin io.Reader) (*Dump, error) {
	if len(paths) == 0 {
		return nil, errors.New("no dump was named; give a file, a folder or an archive, or - for standard input")
	}
	c := newCollector()
	for _, path := range lo.Uniq(paths) {
		if path == "-" {
			walk.Stream(stdinName, stdin, c.visit)
		} else if err := walk.Path(path, c.visit); err != nil {
			return nil, fmt.Errorf("%s: %w; check the path", path, walk.Cause(err))
		}
	}
	if err := c.verdict(paths); err != nil {
		return nil, err
	}

	d := &Dump{}
	for _, g := range slices.SortedFunc(maps.Values(c.clusters), managementFirst) {
		if len(g.objects)+len(g.empties) > 0 {
			d.Clusters = append(d.Clusters, &Cluster{
				Name: g.id.name, Snapshot: g.snapshot(&c.gaps), gathered: g,
				CapturedAt: lo.Ternary(g.stamp.IsZero(), g.newest, g.stamp).UTC(), TimeStated: !g.stamp.IsZero(),
			})
		}
	}
	for _, capture := range c.captures {
		if len(d.Clusters) > 0 {
			c.gaps.add(capture.Name + ": a capture is not merged with other input; pass it alone")
		}
		d.Clusters = append(d.Clusters, capture)
	}
	d.Gaps = c.gaps.list()
	d.Damage = lo.Without(d.Gaps, c.gaps.caveats...)
	return d, nil
}

// managementFirst puts workload clusters last. Among Cluster API's artifacts the
// management cluster is the one that holds Cluster objects.
func managementFirst(a, b *gathering) int {
	return cmp.Or(
		cmp.Compare(a.id.nesting, b.id.nesting),
		trueFirst(a.manages, b.manages),
		trueFirst(a.id.name == "bootstrap", b.id.name == "bootstrap"),
		cmp.Compare(a.id.name, b.id.name),
	)
}

func trueFirst(a, b bool) int { return cmp.Compare(lo.Ternary(a, 0, 1), lo.Ternary(b, 0, 1)) }
