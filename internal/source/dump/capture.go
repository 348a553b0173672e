package dump

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	captureVersion = "teardown.dev/v1alpha1"
	captureKind    = "Snapshot"
)

var errNewerCapture = errors.New("this version of teardown reads only " + captureVersion)

// capture is the format of teardown snapshot. Every later version must read it,
// so fields are only ever added. The objects follow under "items", list by
// list, which lets a large capture be read like any other list.
type capture struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	CapturedAt time.Time `json:"capturedAt"`
	Subject
	API   capturedAPI    `json:"api"`
	Lists []capturedList `json:"lists"`
}

// Subject says what a capture was taken of. It is empty for any other dump, and for a capture that names no target.
type Subject struct {
	Targets []v1alpha1.Ref `json:"targets,omitempty"`
	// Inexact is true when the diagnosis rested on a value that the capture withholds.
	Inexact bool `json:"inexact,omitempty"`
}

type capturedAPI struct {
	Resources []capturedResource `json:"resources"`
	Complete  bool               `json:"complete"`
	Broken    map[string]string  `json:"broken,omitempty"`
}

type capturedResource struct {
	Group      string   `json:"group,omitempty"`
	Kind       string   `json:"kind"`
	Version    string   `json:"version,omitempty"`
	Plural     string   `json:"plural"`
	ShortNames []string `json:"shortNames,omitempty"`
	Namespaced bool     `json:"namespaced"`
}

type capturedList struct {
	Group        string `json:"group,omitempty"`
	Kind         string `json:"kind"`
	Namespace    string `json:"namespace,omitempty"`
	Name         string `json:"name,omitempty"`
	MetadataOnly bool   `json:"metadataOnly,omitempty"`
	Failure      string `json:"failure,omitempty"`
	// Count says how many of the items are this list's.
	Count int `json:"count"`
	// Partial holds the positions in this list of the objects that are only metadata.
	Partial []int `json:"partial,omitempty"`
	// Abridged and Absent are those of snapshot.List.
	Abridged bool     `json:"abridged,omitempty"`
	Absent   []string `json:"absent,omitempty"`
}

func isCapture(apiVersion, kind string) bool {
	return kind == captureKind && strings.HasPrefix(apiVersion, "teardown.dev/")
}

// Write saves what has been asked of a snapshot, so that the same questions put
// to what Read returns get the same answers and leave the same gaps.
// It writes each object as it is; explain's Capture chooses what may leave.
func Write(w io.Writer, s *snapshot.Snapshot, at time.Time, subject Subject) error {
	lists := s.Consulted()
	whole := struct {
		capture
		Items []*snapshot.Object `json:"items"`
	}{describeCapture(s.API(), lists, at, subject), lo.FlatMap(lists, func(l *snapshot.List, _ int) []*snapshot.Object { return l.Objects })}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(whole); err != nil {
		return fmt.Errorf("write the capture: %w", err)
	}
	return nil
}

func describeCapture(api snapshot.API, lists []*snapshot.List, at time.Time, subject Subject) capture {
	c := capture{
		APIVersion: captureVersion, Kind: captureKind, CapturedAt: at.UTC(), Subject: subject,
		API: capturedAPI{Complete: api.Complete, Broken: api.Broken},
	}
	for _, kind := range slices.SortedFunc(maps.Keys(api.Resources), func(a, b schema.GroupKind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	}) {
		r := api.Resources[kind]
		c.API.Resources = append(c.API.Resources, capturedResource{kind.Group, kind.Kind, r.Version, r.Plural, r.ShortNames, r.Namespaced})
	}
	for _, list := range lists {
		q := list.Query
		l := capturedList{
			Group: q.Kind.Group, Kind: q.Kind.Kind, Namespace: q.Namespace, Name: q.Name, MetadataOnly: q.MetadataOnly,
			Failure: list.Failure, Count: len(list.Objects), Abridged: list.Abridged, Absent: list.Absent,
		}
		for i, o := range list.Objects {
			if o.Partial {
				l.Partial = append(l.Partial, i)
			}
		}
		c.Lists = append(c.Lists, l)
	}
	return c
}

// addCapture takes the pending objects as the items of a capture.
func (f *reading) addCapture(head string) error {
	items := f.pending
	f.pending = nil
	// Every body is converted now, because a capture is sound as a whole or not at all.
	before := len(f.into.late)
	for _, item := range items {
		item.Body()
	}
	if late := f.into.late[before:]; len(late) > 0 {
		return fmt.Errorf("the capture is damaged: %w", late[0].cause)
	}
	cluster, err := readCapture(head, items)
	if err != nil {
		return err
	}
	cluster.Name = f.path
	f.collector.captures = append(f.collector.captures, cluster)
	f.lists++
	return nil
}

func readCapture(head string, items []found) (*Cluster, error) {
	var c capture
	err := json.Unmarshal([]byte(standardTimes(head)), &c)
	// The version comes first, because another one's fields need not fit.
	if c.APIVersion != captureVersion {
		return nil, fmt.Errorf("the capture's format is %s, and %w", c.APIVersion, errNewerCapture)
	}
	if err != nil {
		return nil, fmt.Errorf("the capture is damaged: %w", err)
	}
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}, Complete: c.API.Complete, Broken: c.API.Broken}
	for _, r := range c.API.Resources {
		kind := schema.GroupKind{Group: r.Group, Kind: r.Kind}
		api.Resources[kind] = snapshot.Resource{Kind: kind, Version: r.Version, Plural: r.Plural, ShortNames: r.ShortNames, Namespaced: r.Namespaced}
	}
	errMismatch := errors.New("the capture is damaged: its items do not match its lists")
	var lists []*snapshot.List
	for _, l := range c.Lists {
		list, ok := l.fill(items)
		if !ok {
			return nil, errMismatch
		}
		lists, items = append(lists, list), items[l.Count:]
	}
	if len(items) > 0 {
		return nil, errMismatch
	}
	return &Cluster{Snapshot: snapshot.New(api, lists), Subject: c.Subject, CapturedAt: c.CapturedAt, TimeStated: true}, nil
}

func (l capturedList) fill(items []found) (*snapshot.List, bool) {
	if l.Count < 0 || l.Count > len(items) {
		return nil, false
	}
	q := snapshot.Query{Kind: schema.GroupKind{Group: l.Group, Kind: l.Kind}, Namespace: l.Namespace, Name: l.Name, MetadataOnly: l.MetadataOnly}
	var objects []*snapshot.Object
	for _, o := range items[:l.Count] {
		if o.Kind != q.Kind {
			return nil, false
		}
		objects = append(objects, o.Object)
	}
	for _, i := range l.Partial {
		if i < 0 || i >= len(objects) {
			return nil, false
		}
		objects[i].Partial = true
	}
	list := snapshot.NewList(q, objects)
	list.Failure, list.Abridged, list.Absent = l.Failure, l.Abridged, l.Absent
	return list, true
}
