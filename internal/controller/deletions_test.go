package controller

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

func TestWhichDeletionsAreDue(t *testing.T) {
	type objects = []*snapshot.Object
	larch, live := hosted("larch"), hosted("larch")
	live.Deleted = time.Time{}
	cluster, plain := inside(larch), inside(hosted("birch"))
	plain.Annotations = nil
	recorded := func(state v1alpha1.State, clusterID string) *record.Record {
		r := record.New(larch.Ref())
		r.Status.State, r.Spec.ClusterID = state, clusterID
		return r
	}
	for name, test := range map[string]struct {
		target        *snapshot.Object
		present, gone objects
		head          *record.Record
		expired, due  bool
	}{
		"being deleted":                     {target: larch, present: objects{larch}, due: true},
		"live":                              {target: live, present: objects{live}},
		"live, with an open record":         {target: live, present: objects{live}, head: recorded(v1alpha1.StateStuck, "here")},
		"a Cluster of its own":              {target: plain, present: objects{larch, plain}, due: true},
		"a Cluster under a HostedCluster":   {target: cluster, present: objects{larch, cluster}},
		"a Cluster whose owner has gone":    {target: cluster, present: objects{cluster}, gone: objects{larch}, due: true},
		"gone before the first look":        {target: larch, gone: objects{larch}, due: true},
		"gone, and its record has expired":  {target: larch, gone: objects{larch}, expired: true},
		"gone without a deletion":           {target: live, gone: objects{live}},
		"a Cluster gone with its owner":     {target: cluster, gone: objects{larch, cluster}},
		"gone long ago, the record open":    {target: larch, head: recorded(v1alpha1.StateStuck, "here"), due: true},
		"gone long ago, the record closed":  {target: larch, head: recorded(v1alpha1.StateGone, "here")},
		"another management cluster's":      {target: larch, head: recorded(v1alpha1.StateStuck, "elsewhere")},
		"gone long ago, and never recorded": {target: larch},
	} {
		d, key := deletions{subjects: seeing(nil, test.present...)}, fleet.KeyOf(test.target.Ref())
		for _, o := range test.gone {
			d.subjects.fleet.Observe(o, true)
		}
		if test.expired {
			d.subjects.fleet.MarkRecorded(key)
		}
		seen, present := d.subjects.fleet.Cluster(key)
		if due := d.due(seen, present, test.head); due != test.due {
			t.Errorf("%s: due is %t", name, due)
		}
	}
}
