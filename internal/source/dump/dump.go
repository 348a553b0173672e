// Package dump fills snapshots from files: kubectl's output, the dumps that
// support tools write, and teardown's own captures.
//
// One goroutine walks the files and cuts them into pieces (feed.go), several
// parse the pieces (parse.go), and one takes the results in their original
// order (collect.go), so that the outcome does not depend on timing. The body
// of a YAML object waits until something reads it (lazy.go).
package dump

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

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
}

// Cluster is one cluster's part of a dump.
type Cluster struct {
	// Name is empty unless the dump's layout names the cluster.
	Name     string
	Snapshot *snapshot.Snapshot
	Subject  Subject
	// CapturedAt is zero if the dump holds no time at all.
	CapturedAt time.Time
	// TimeSource says how CapturedAt is known.
	TimeSource string
	// TimeStated is false when CapturedAt is only a lower bound.
	TimeStated bool

	logs []*logFile
	// gathered and brokenArchives are what Snapshot was made from. A capture has neither.
	gathered       *gathering
	brokenArchives archiveSet
	lateGaps       gapList
}

// Read reads files, folders and archives as one dump; "-" is stdin. A damaged
// file is a gap if some other file is sound, and an error otherwise.
func Read(paths []string, stdin io.Reader) (*Dump, error) {
	if len(paths) == 0 {
		return nil, errors.New("no dump was named; give a file, a folder or an archive, or - for standard input")
	}
	c := newCollector()
	f := startFeed(c)
	err := feedAll(f, paths, stdin)
	f.finish()
	if err == nil {
		err = c.verdict(paths)
	}
	if err != nil {
		return nil, err
	}

	d := &Dump{}
	for _, g := range slices.SortedFunc(maps.Values(c.clusters), managementFirst) {
		if len(g.objects)+len(g.empties) == 0 {
			continue
		}
		cluster := &Cluster{Name: g.id.name, logs: f.logs.byCluster[g.id], gathered: g, brokenArchives: c.brokenArchives}
		cluster.Snapshot = g.snapshot(c.brokenArchives, &c.gaps)
		cluster.CapturedAt, cluster.TimeSource = captureTime(f.stamps[g.id], g.newest)
		cluster.TimeStated = !f.stamps[g.id].IsZero()
		d.Clusters = append(d.Clusters, cluster)
	}
	for _, capture := range c.captures {
		if len(d.Clusters) > 0 {
			c.gaps.add(capture.Name + ": a capture is not merged with other input; pass it alone")
		}
		d.Clusters = append(d.Clusters, capture)
	}
	d.Gaps = c.gaps.list()
	return d, nil
}

func feedAll(f *feed, paths []string, stdin io.Reader) error {
	for i, path := range paths {
		switch {
		case slices.Contains(paths[:i], path):
		case path == "-" && stdin == nil:
			return errors.New("there is no standard input to read; name a file instead")
		case path == "-":
			walk.Stream(stdinName, stdin, f)
		default:
			if err := walk.Path(path, f); err != nil {
				return fmt.Errorf("%s: %w; check the path", path, walk.Cause(err))
			}
		}
	}
	return nil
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

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}
